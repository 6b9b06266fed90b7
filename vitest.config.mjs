import { defineConfig } from 'vitest/config';
import { vitePlugin as browserScript } from './scripts/browser-script.mjs';

const plugins = [browserScript];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: ['test/support/offline.mjs', 'test/support/build.mjs'],
    projects: [
      {
        plugins,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/checks/**'], testTimeout: 180_000 },
      },
      // These need more than Node: corpora, other programs, a browser.
      {
        plugins,
        test: { name: 'checks', include: ['test/checks/**/*.test.ts'], testTimeout: 400_000, hookTimeout: 400_000 },
      },
    ],
  },
});
