// The least that gives these inputs to these functions: one process, and nothing compared.
import { readFileSync } from 'node:fs';

const [inputs, ...files] = process.argv.slice(2);
const texts = readFileSync(inputs, 'utf8').trimEnd().split('\n').map(JSON.parse);
for (const file of files) {
  const { default: render } = await import(file);
  for (const text of texts) render({ text });
}
console.log(`${texts.length} rendered`);
