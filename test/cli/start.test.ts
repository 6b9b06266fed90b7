import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, suite } from '../support/conform.ts';
import { script } from '../support/scripts.ts';

const root = suite([script('a', 'true')]);
const list = (cache) => conform(root, ['list'], { env: { CONFORM_CACHE: cache } });
const LISTED = { code: 0, stdout: 'a\n', stderr: '' };

test('the command keeps its compiled code in the cache, and replaces a damaged copy', async () => {
  const cache = folder();
  expect(await list(cache)).toMatchObject(LISTED);
  const [file] = readdirSync(join(cache, 'compiled'));
  expect(await list(cache)).toMatchObject(LISTED);
  const damaged = readFileSync(join(cache, 'compiled', file)).fill(0, 100_000, 104_096);
  writeFileSync(join(cache, 'compiled', file), damaged);
  expect(await list(cache)).toMatchObject(LISTED);
  expect(readFileSync(join(cache, 'compiled', file)).equals(damaged)).toBe(false);
});

test('what --help compiled does not stand in for a real run, and goes once it is a week old', async () => {
  const cache = folder();
  const files = () => readdirSync(join(cache, 'compiled'));
  await conform(root, ['list', '--help'], { env: { CONFORM_CACHE: cache } });
  const [ofHelp] = files();
  await list(cache);
  expect(files()).toHaveLength(2);
  utimesSync(join(cache, 'compiled', ofHelp), 0, 0);
  await conform(root, ['show', 'a'], { env: { CONFORM_CACHE: cache } });
  expect(files()).toHaveLength(2);
  expect(files()).not.toContain(ofHelp);
});

test('the command works where the cache cannot be written', async () => {
  expect(await list(join(folder({ file: '' }), 'file'))).toMatchObject(LISTED);
});
