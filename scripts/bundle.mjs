// Builds dist/: the command and the action, each with its libraries, to run with no node_modules.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';

const SHEBANG = '#!/usr/bin/env node\n';
const LICENSES = 'licenses.txt';

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** ncc minifies only the entry file, and parsing the chunks that it imports is a third of a small run. */
function minifyChunk(source) {
  // V8 parses a module's function twice, unless it is written as `(function`.
  const eager = String(source).replace(/^\/\*\*\*\/ \(\((.*)\) => \{$/gm, '(function ($1) {');
  return transformSync(eager, { minify: true, legalComments: 'none', target: 'node20' }).code;
}

async function bundle(name, { executable }) {
  const { code, assets } = await ncc(resolve('build', name, 'main.js'), {
    cache: false,
    minify: true,
    quiet: true,
    license: LICENSES,
    target: 'es2022',
    // ncc copies any file that the code seems to read. Nothing lies below this folder, so it copies none.
    filterAssetBase: resolve('dist'),
  });
  const program = executable && !code.startsWith('#!') ? SHEBANG + code : code;
  write(join('dist', name, 'index.js'), program, executable ? 0o755 : 0o644);
  for (const [file, { source }] of Object.entries(assets)) {
    write(join('dist', name, file), file.endsWith('.index.js') ? minifyChunk(source) : source);
  }
}

process.chdir(resolve(import.meta.dirname, '..'));
for (const folder of ['build', 'dist']) rmSync(folder, { recursive: true, force: true });
// ncc cannot read TypeScript 7's sources, so it bundles the compiler's output.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
await bundle('cli', { executable: true });
await bundle('action', { executable: false });
await bundle('worker', { executable: false });
