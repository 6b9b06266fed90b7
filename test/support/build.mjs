import { rmSync } from 'node:fs';
import { build } from 'esbuild';

/** The tests start the command some 700 times, and as one bundle it starts in a third of the time. */
export default async function setup() {
  rmSync('build/quick', { recursive: true, force: true });
  await build({
    entryPoints: {
      'quick/cli': 'src/cli/main.ts',
      'quick/action': 'src/action/main.ts',
      'worker/index': 'src/worker/main.ts',
    },
    outdir: 'build',
    chunkNames: 'quick/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
  });
}
