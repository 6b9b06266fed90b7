// Builds dist/, which runs with no node_modules.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleInto, ROOT } from './bundler.mjs';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await bundleInto('dist', { minify: true });
