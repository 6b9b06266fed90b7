import { appendFileSync, existsSync, lstatSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, read, run, suite, write } from '../support/conform.ts';
import { SHELL, script } from '../support/scripts.ts';

const failing = (id, text, keys) => script(id, `${text}; exit 1`, undefined, keys);
const keeping = (root, kept, flags = [], options) => run(root, [...SHELL, '--keep', kept, ...flags], options);
const namesBelow = (path) => readdirSync(path, { recursive: true }).sort();

test('the whole streams and the work folder of each failing case are kept, with secrets hidden', async () => {
  const text = 'seq 5000; echo "$KEY" >&2; mkdir d; echo "$KEY" > "d/$KEY"; ln -s "$KEY" link; chmod 0 d; mkfifo pipe';
  const cases = [
    failing('a/b', text, { isolate: true, live: true }),
    script('cut', 'printf %.12s "$KEY"; kill -9 $$', undefined, { live: true }),
    script('passes', 'echo fine'),
  ];
  const kept = join(folder(), 'new');
  const env = { KEY: 'a-very-secret-value' };
  const { code, manifest } = await keeping(suite(cases, { secrets: ['KEY'] }), kept, ['--allow-live'], { env });
  expect(code).toBe(1);
  expect(read(kept, 'a/b/stdout').split('\n')).toHaveLength(5001);
  expect([read(kept, 'a/b/stderr'), read(kept, 'a/b/work/d/***'), read(kept, 'cut/stdout')]).toEqual([
    '***\n',
    '***\n',
    '***',
  ]);
  expect(readlinkSync(join(kept, 'a/b/work/link'))).toBe('***');
  expect(readdirSync(kept).sort()).toEqual(['.conform-kept', 'a', 'cut']);
  expect(read(kept, '.conform-kept')).not.toContain('secret');
  expect(manifest.warnings).toEqual(['--keep could not keep "a/b/work/pipe" (it is a FIFO)']);
});

test('half a secret is hidden in what was read back too', async () => {
  const back = { args: ['printf %.12s "$KEY"; kill -9 $$'], expect: { kind: 'exit-only' } };
  const root = suite([script('a', 'echo', { round_trip: back }, { live: true })], { secrets: ['KEY'] });
  const kept = join(folder(), 'new');
  await keeping(root, kept, ['--allow-live'], { env: { KEY: 'a-very-secret-value' } });
  expect(read(kept, 'a/read-back')).toBe('***');
});

test('no two ids share a place, and none leaves the folder', async () => {
  const ids = ['a', 'A', 'a/stdout', 'a/read-back', 'a/work/x', '..\\up', '.conform-kept', 'n'.repeat(300)];
  const root = suite(ids.map((id, at) => failing(id, `echo ${at}; echo > x`, { isolate: true })));
  const above = folder();
  const { manifest } = await keeping(root, join(above, 'kept'));
  expect(manifest.warnings ?? []).toEqual([]);
  expect(readdirSync(above)).toEqual(['kept']);
  const printed = namesBelow(above).filter((name) => name.endsWith('/stdout'));
  expect(printed.map((name) => Number(read(above, name))).sort()).toEqual([...ids.keys()]);
});

test("an earlier run's files go, even if this run has no verdict, and a user's stay", async () => {
  const root = suite([failing('a/one', 'echo > made', { isolate: true }), failing('b/two', ':'), failing('c', ':')]);
  const kept = folder({ 'mine.txt': 'mine' });
  await keeping(root, kept);
  write(kept, { 'a/one/work/notes': 'mine too' });
  await keeping(root, kept, ['c']);
  const mine = ['a', 'a/one', 'a/one/work', 'a/one/work/notes'];
  expect(namesBelow(kept)).toEqual(['.conform-kept', ...mine, 'c', 'c/stderr', 'c/stdout', 'mine.txt']);
  expect((await keeping(root, kept, ['no-such-case'])).code).toBe(2);
  expect(namesBelow(kept)).toEqual(['.conform-kept', ...mine, 'mine.txt']);
});

test('a kept file that was edited stops the next run, and stays', async () => {
  const [root, kept] = [suite([failing('a', 'echo out')]), folder()];
  await keeping(root, kept);
  write(kept, { 'a/stdout': 'edited' });
  const { code, stderr } = await keeping(root, kept);
  expect([code, read(kept, 'a/stdout')]).toEqual([2, 'edited']);
  expect(stderr).toContain('a/stdout  was changed after --keep wrote it');
});

test('nothing is overwritten, and nothing is written or removed through a link', async () => {
  const outside = folder({ stdout: '' });
  const root = suite([
    failing('linked', ':'),
    failing('taken', ':'),
    failing('z', `ln -s ${outside} out`, { isolate: true }),
  ]);
  const kept = folder({ 'taken/stdout': 'mine' });
  symlinkSync(outside, join(kept, 'linked'));
  const { code, manifest } = await keeping(root, kept);
  expect([code, read(kept, 'taken/stdout')]).toEqual([1, 'mine']);
  expect(manifest.warnings).toEqual([expect.stringMatching(/"linked\/stderr" .* is in the way\), nor 2 others$/)]);
  expect(lstatSync(join(kept, 'z/work/out')).isSymbolicLink()).toBe(true);

  const empty = JSON.parse(read(kept, '.conform-kept').match(/^\["z\/stdout".*/m)[0])[1];
  for (const name of ['linked/stdout', `../${outside.split('/').at(-1)}/stdout`])
    appendFileSync(join(kept, '.conform-kept'), `${JSON.stringify([name, empty])}\n`);
  expect((await keeping(root, kept, ['taken'])).code).toBe(1);
  expect(existsSync(join(kept, 'z'))).toBe(false);
  expect(readdirSync(outside)).toEqual(['stdout']);
});

test('a place that is no folder is refused before any case runs', async () => {
  const root = suite([failing('a', 'touch ran')], {}, { file: 'mine' });
  const { code, stderr } = await keeping(root, 'file');
  expect([code, existsSync(join(root, 'ran')), read(root, 'file')]).toEqual([2, false, 'mine']);
  expect(stderr).toContain('cannot be used for --keep');
});
