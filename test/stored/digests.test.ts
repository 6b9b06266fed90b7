import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read, run } from '../support/conform.ts';

test('a suite that uses every key of format 1 keeps its digest and its verdicts', async () => {
  const root = join(import.meta.dirname, 'format-1/every-key');
  const stored = JSON.parse(read(root, 'manifest.json'));
  const { code, manifest, stdout, stderr } = await run(root, []);
  expect(code, stdout + stderr).toBe(0);
  expect(manifest).toMatchObject({ suite: stored.suite, digest: stored.digest, scores: stored.scores });
});
