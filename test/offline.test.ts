import { expect, test } from 'vitest';
import { start } from './support/conform.ts';

test("what a test starts may fetch only from files, and not into the user's cache", async () => {
  const { stdout } = await start(['sh', '-c', 'echo "$GIT_ALLOW_PROTOCOL $CONFORM_CACHE"']).done;
  expect(stdout).toMatch(/^file .*test-cache-/);
});
