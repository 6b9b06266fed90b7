import { readFileSync } from 'node:fs';

const lines = readFileSync(process.argv[2], 'utf8').trimEnd().split(/\r?\n/);
console.log(lines.sort().join('\n'));
