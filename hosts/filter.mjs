// Calls a suite's module filter for conform: see src/filter/module.ts.
//
//   filter.mjs FILE MARK
//
// Each line of stdin is a JSON value. Each answer is a line that starts with MARK, so the module is free to print.
// In both directions, a string that starts with MARK stands for a number that JSON.parse would change.

import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const [file, mark] = process.argv.splice(2);
const write = process.stdout.write.bind(process.stdout);

function revived(_key, value) {
  return typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value;
}

/** JSON.stringify would write null for NaN and {} for every Map, and so make different results equal. */
function exact(_key, value) {
  if (typeof value === 'bigint') return mark + value;
  if (Object.is(value, -0)) return `${mark}-0`;
  const type = Object.prototype.toString.call(value).slice(8, -1);
  if (type === 'Number' && !Number.isFinite(value)) throw `it yielded ${value}, which is not JSON`;
  if (['Null', 'Undefined', 'Boolean', 'Number', 'String', 'Array', 'Object'].includes(type)) return value;
  throw `it yielded a ${type}, which is not JSON`;
}

function send(answer) {
  write(`\n${mark}${JSON.stringify(answer, exact)}\n`);
}

async function load() {
  const { default: exported } = await import(pathToFileURL(file).href);
  // What is compiled to CommonJS has its default export one level down.
  const filter = [exported, exported?.default].find((each) => typeof each === 'function');
  if (!filter) throw 'its default export is no function; write "export default (value) => …"';
  send({});
  return filter;
}

const filter = await load().catch((error) => send({ problem: String(error) }));
for await (const line of createInterface({ input: process.stdin })) {
  try {
    const output = await filter(JSON.parse(line, revived));
    send(output === undefined ? { problem: 'it yielded nothing' } : { output });
  } catch (error) {
    send({ problem: String(error) });
  }
}
process.exit();
