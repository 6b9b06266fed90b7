// The least that checks the examples: one process, no normalising, no report.
import { readFileSync } from 'node:fs';
import render from './commonmark.mjs';

const examples = JSON.parse(readFileSync(process.argv[2], 'utf8'));
console.log(`${examples.filter(({ markdown, html }) => render({ text: markdown }) === html).length} passed`);
