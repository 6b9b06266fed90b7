import { json } from 'node:stream/consumers';

const table = await json(process.stdin);
const key = process.argv[2];
const found = Object.hasOwn(table, key);
console.log(JSON.stringify(found ? { result: table[key] } : { error: 'no-such-key' }));
process.exitCode = found ? 0 : 1;
