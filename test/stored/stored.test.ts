import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, read, run } from '../support/conform.ts';

const FORMATS = readdirSync(import.meta.dirname).filter((name) => name.startsWith('format-'));

test.each(FORMATS)('the suite, golden, lock, known failures and manifest of %s still open', async (name) => {
  const root = join(import.meta.dirname, name);
  const stored = JSON.parse(read(root, 'manifest.json'));
  const flags = ['--known-failures', 'known.txt', '--baseline', 'manifest.json'];
  const { code, manifest } = await run(root, flags);
  expect(code).toBe(0);
  expect(manifest).toMatchObject({ summary: stored.summary, suite: stored.suite, digest: stored.digest });
  expect(manifest.changes).toEqual({ regressed: [], fixed: [], added: [], removed: [] });
  for (const command of ['merge', 'report']) {
    expect(await conform(root, [command, 'manifest.json', '--out', folder()])).toMatchObject({ code: 0, stderr: '' });
  }
});
