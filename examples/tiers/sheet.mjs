// Reads, edits and sums a sheet: a file of "name = number" lines.
import { readFileSync, writeFileSync } from 'node:fs';

const saves = process.argv[2] === '--save';
const [command, file, name, value] = process.argv.slice(saves ? 3 : 2);
const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
const cells = new Map(lines.map((line) => line.split(' = ')));
const sum = [...cells.values()].reduce((total, each) => total + Number(each), 0);

if (command === 'set') {
  const text = [...cells.set(name, value)].map((cell) => `${cell.join(' = ')}\n`).join('');
  if (saves) writeFileSync(file, text);
  process.stdout.write(text);
} else console.log(String({ get: cells.get(name), sum, average: sum / cells.size }[command]));
