import { json } from 'node:stream/consumers';

const { range, value } = await json(process.stdin);
console.log(range.from <= value && value < range.below);
