// Builds dist/, which runs with no node_modules.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleInto, ROOT } from './bundler.mjs';
import { declarations } from './declarations.mjs';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await bundleInto('dist', { minify: true });
writeFileSync(join(ROOT, 'dist/api/index.d.ts'), await declarations());
