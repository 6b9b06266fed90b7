import { rmSync } from 'node:fs';
import { build } from 'esbuild';

/** The tests start the command some 700 times, and as one bundle it starts in a third of the time. */
export default async function setup() {
  rmSync('build/quick', { recursive: true, force: true });
  await build({
    entryPoints: { cli: 'src/cli/main.ts', action: 'src/action/main.ts' },
    outdir: 'build/quick',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
  });
}
