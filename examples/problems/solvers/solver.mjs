// Usage: node solver.mjs VARIANT PROBLEM [--out FILE | --serve FILE] < input
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const problems = {
  sum({ values, offset }) {
    const sum = values.reduce((total, value) => total + value, offset);
    const count = values.length;
    return {
      correct: { sum, count },
      'missing-field': { sum },
      'wrong-type': { sum: String(sum), count },
      inexact: { sum: sum + 0.5, count },
      'breaks-rule': { sum, count: count + 1 },
    };
  },

  argmin({ values }) {
    const minimum = Math.min(...values);
    const index = values.indexOf(minimum);
    return {
      correct: { minimum, index },
      'missing-field': { minimum },
      'wrong-type': { minimum: String(minimum), index },
      inexact: { minimum: minimum + 0.5, index },
      'breaks-rule': { minimum, index: values.lastIndexOf(minimum) },
    };
  },
};

const [variant, problem, mode, file] = process.argv.slice(2);
const answer = (input) => JSON.stringify(problems[problem](JSON.parse(input))[variant]);

if (mode === undefined) console.log(answer(readFileSync(0, 'utf8')));
else {
  const inputs = mode === '--serve' ? createInterface(process.stdin) : [readFileSync(0, 'utf8')];
  for await (const input of inputs) {
    writeFileSync(file, answer(input));
    console.log('done');
  }
}
