import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, read, run } from '../support/conform.ts';

const STORED = join(import.meta.dirname, 'format-1/goldens');

function copy() {
  const root = folder();
  cpSync(STORED, root, { recursive: true, verbatimSymlinks: true });
  return root;
}

test('goldens of format 1 pass untouched, with their lock and their digest', async () => {
  const stored = JSON.parse(read(STORED, 'manifest.json'));
  const { code, manifest } = await run(STORED, ['--baseline', 'manifest.json']);
  expect(code).toBe(0);
  expect(manifest).toMatchObject({ summary: stored.summary, suite: stored.suite, digest: stored.digest });
  expect((await conform(copy(), ['golden'])).stdout).toContain('0 added, 0 changed, 11 unchanged');
});
