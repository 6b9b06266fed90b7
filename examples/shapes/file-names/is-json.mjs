import { text } from 'node:stream/consumers';

try {
  JSON.parse(await text(process.stdin));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
