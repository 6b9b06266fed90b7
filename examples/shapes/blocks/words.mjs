import { text } from 'node:stream/consumers';

for (const word of (await text(process.stdin)).match(/\S+/g) ?? []) console.log(`| ${word}`);
