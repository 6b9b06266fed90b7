import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/support/build.mjs',
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/checks/**'], testTimeout: 60_000 } },
      // These need more than Node: corpora, other programs, a browser.
      { test: { name: 'checks', include: ['test/checks/**/*.test.ts'], testTimeout: 400_000, hookTimeout: 400_000 } },
    ],
  },
});
