import { text } from 'node:stream/consumers';

const terms = (await text(process.stdin)).split(' ').map(Number);
console.log(terms.reduce((sum, term) => sum + term));
