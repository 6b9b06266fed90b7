// How esbuild bundles each program with its libraries, for dist/ and for the tests. bundle.mjs has ncc bundle dist/action.
import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { esbuildPlugin as browserScript } from './browser-script.mjs';

export const ROOT = resolve(import.meta.dirname, '..');

/** What is imported on demand stays in files of its own. Some libraries are CommonJS, and need a `require`. */
const MODULES = {
  format: 'esm',
  splitting: true,
  banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
};

/** Node starts one CommonJS file sooner than many modules. What is imported on demand is still run only then. */
const ONE_FILE = {
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename).href;" },
};

/** The programs share one copy of each. Inside the command's one file, badge-maker alone would add 20 ms to each start. */
export const SHARED_LIBRARIES = ['badge-maker', 'chokidar', 'send'];

/** Each becomes NAME/index.js, and finds the others and the package's root by that. */
const PROGRAMS = {
  command: ['src/cli/main.ts', ONE_FILE],
  action: ['src/action/main.ts', MODULES],
  worker: ['src/worker/main.ts', MODULES],
  api: ['src/index.ts', MODULES],
  ...Object.fromEntries(SHARED_LIBRARIES.map((name) => [name, [name, ONE_FILE]])),
};

const sharedLibraries = {
  name: 'shared-libraries',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${SHARED_LIBRARIES.join('|')})$`) }, ({ kind, path }) =>
      kind === 'entry-point' ? undefined : { path: `../${path}/index.js`, external: true },
    );
  },
};

/** junit-report-builder's CommonJS build starts all of lodash and of semver, which is a twentieth of a small run. */
const SLIM_IMPORTS = {
  lodash:
    "import forEach from 'lodash/forEach.js'; import isDate from 'lodash/isDate.js'; export default { forEach, isDate };",
  // Only the library's `writeTo` needs this, and conform writes its files itself.
  'make-dir': 'export default undefined;',
};

const slimJunit = {
  name: 'slim-junit',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(lodash|make-dir)$/ }, ({ path, importer }) =>
      importer.includes('junit-report-builder') ? { path, namespace: 'slim' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'slim' }, ({ path }) => ({ contents: SLIM_IMPORTS[path], resolveDir: ROOT }));
  },
};

/** Node reads ASCII five times as fast. esbuild escapes the rest, except in regular expressions and tagged templates. */
function inAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * `folder` is directly below the root. `except` names a program that is not to be bundled. `onBundled` gets each
 * program's name, and the files that went into it.
 */
export async function bundleInto(folder, { minify, except, onBundled }) {
  const bundle = async ([name, [entry, form]]) => {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: { index: entry },
      outdir: join(folder, name),
      bundle: true,
      ...form,
      platform: 'node',
      target: 'node20',
      // Paths go into the names of chunks, and must not depend on where node_modules really is.
      preserveSymlinks: true,
      legalComments: 'none',
      metafile: true,
      alias: { 'junit-report-builder': 'junit-report-builder/dist/index.es.js' },
      plugins: [browserScript, sharedLibraries, slimJunit],
      minify,
    });
    onBundled?.(name, Object.keys(metafile.inputs));
    const type = form.format === 'esm' ? 'module' : 'commonjs';
    writeFileSync(join(ROOT, folder, name, 'package.json'), `${JSON.stringify({ type })}\n`);
  };
  await Promise.all(
    Object.entries(PROGRAMS)
      .filter(([name]) => name !== except)
      .map(bundle),
  );
  const main = join(ROOT, folder, 'command/index.js');
  writeFileSync(main, `(function (require, __filename) {${inAscii(readFileSync(main, 'utf8'))}})\n`);
  const MAIN_HASH = JSON.stringify(hash('sha256', readFileSync(main)).slice(0, 16));
  await bundle(['cli', ['src/cli/start.ts', { ...ONE_FILE, define: { ...ONE_FILE.define, MAIN_HASH } }]]);
}
