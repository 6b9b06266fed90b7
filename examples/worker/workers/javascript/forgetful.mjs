// The same worker with one fault: it never writes a file.
import fs from 'node:fs';

fs.writeFileSync = () => {};

await import('./worker.mjs');
