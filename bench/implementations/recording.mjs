// commonmark.js, but it also writes down every input that it is sent.
import { appendFileSync } from 'node:fs';
import render from './commonmark.mjs';

export default ({ text }) => {
  appendFileSync(process.env.BENCH_INPUTS, `${JSON.stringify(text)}\n`);
  return render({ text });
};
