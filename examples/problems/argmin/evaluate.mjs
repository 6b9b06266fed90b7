import { readFileSync } from 'node:fs';

const { values } = JSON.parse(readFileSync(process.env.CONFORM_INPUT, 'utf8'));
const { minimum, index } = JSON.parse(readFileSync(0, 'utf8'));

// Checks the claim without solving the problem: all values before the index are larger, and none after it is smaller.
const isFirstMinimum = values.every((value, at) => (at < index ? value > values[index] : value >= values[index]));

const error = Math.abs(minimum - Math.min(...values));
let verdict = error <= 1e-9 ? 'reached' : 'not_reached';
if (!isFirstMinimum) verdict = 'invalid';
console.log(JSON.stringify({ verdict, metrics: { error } }));
