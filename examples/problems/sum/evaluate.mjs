import { readFileSync } from 'node:fs';

const { values, offset } = JSON.parse(readFileSync(process.env.CONFORM_INPUT, 'utf8'));
const answer = JSON.parse(readFileSync(0, 'utf8'));

// Neumaier's summation: `lost` gathers what each addition rounds away.
let total = offset;
let lost = 0;
for (const value of values) {
  const next = total + value;
  lost += Math.abs(total) >= Math.abs(value) ? total - next + value : value - next + total;
  total = next;
}

const error = Math.abs(answer.sum - (total + lost));
let verdict = error <= 1e-9 ? 'reached' : 'not_reached';
if (answer.count !== values.length) verdict = 'invalid';
console.log(JSON.stringify({ verdict, metrics: { error } }));
