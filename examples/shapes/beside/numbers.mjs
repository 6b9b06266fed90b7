import { text } from 'node:stream/consumers';

const numbers = (await text(process.stdin)).match(/\S+/g).map(Number);
if (numbers.some(Number.isNaN)) process.exit(1);
console.log(JSON.stringify(numbers));
