import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, read, run } from '../support/conform.ts';

const STORED = join(import.meta.dirname, 'format-1/schemas');

test('a format 1 lock opens that pins files no reference reaches, and lacks one that a reference does reach', async () => {
  const pinned = Object.keys(JSON.parse(read(STORED, 'conform.lock')).files);
  expect(pinned).toEqual(expect.arrayContaining(['shapes/price.json', 'shapes/retired.json']));
  expect(pinned).not.toContain('shapes/parts/price.json');

  const { code, manifest } = await run(STORED, ['--impl', 'shell', '--baseline', 'manifest.json']);
  expect(code).toBe(0);
  expect(manifest.summary).toEqual(JSON.parse(read(STORED, 'manifest.json')).summary);
  expect(manifest.changes).toEqual({ regressed: [], fixed: [], added: [], removed: [] });
  expect(await conform(STORED, ['check'])).toMatchObject({ code: 0 });
});
