// The same worker with one fault: it answers at once, and writes its files only as it exits.
import fs from 'node:fs';

const write = fs.writeFileSync;
fs.writeFileSync = (path, text) => process.on('exit', () => write(path, text));

await import('./worker.mjs');
