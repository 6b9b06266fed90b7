import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, write } from '../../support/conform.ts';

const SUITE = ['--suite', 'examples/worker'];

const IDS = Object.entries({
  'canonical/accepted': ['escapes', 'key-order', 'numbers', 'same-key-in-two-objects', 'utf-16-order'],
  'canonical/refused/duplicate_key': ['escaped', 'plain'],
  'canonical/refused/invalid_unicode': ['lone-surrogate', 'lone-surrogate-in-key', 'not-utf-8'],
  'canonical/refused/syntax': ['nan', 'trailing-comma'],
  'canonical/refused/unsafe_number': ['fraction', 'overflow', 'too-large', 'too-small'],
  errors: ['bad_frame', 'bad_request', 'not_found', 'refused'],
  identity: ['job', 'not-ascii', 'other-type', 'respelled'],
  lint: ['clean', 'duplicate_key'],
  seed: ['job', 'largest', 'last-bit-kept', 'later-bits-dropped'],
  session: ['any-layout', 'malformed-frames', 'overwrite', 'whole'],
}).flatMap(([group, names]) => names.map((name) => `${group}/${name}`));

test('the suite has no faults', async () => {
  expect(await conform(ROOT, ['check', ...SUITE])).toMatchObject({ code: 0 });
});

test('both workers pass every case, with one digest at one job and at four', async () => {
  const runs = await Promise.all([
    run(ROOT, [...SUITE, '--impl', 'javascript', '-j', '1']),
    run(ROOT, [...SUITE, '--impl', 'python', '-j', '4']),
  ]);
  for (const { code, verdicts } of runs) {
    expect(verdicts).toEqual(Object.fromEntries(IDS.map((id) => [id, 'passed'])));
    expect(code).toBe(0);
  }
  expect(runs[0].manifest.digest).toMatch(/^sha256:/);
  expect(runs[1].manifest.digest).toBe(runs[0].manifest.digest);
});

test('a worker that answers before it has written its file fails', async () => {
  const { code, verdicts, results } = await run(ROOT, [...SUITE, '--impl', 'hasty', 'session']);
  expect(verdicts).toEqual({
    'session/any-layout': 'mismatch',
    'session/malformed-frames': 'passed',
    'session/overwrite': 'mismatch',
    'session/whole': 'mismatch',
  });
  expect(results['session/whole'].problems[0]).toMatch(/exchange 2.*out\.json/);
  expect(results['session/overwrite'].problems[0]).toMatch(/exchange 1.*out\.json/);
  expect(code).toBe(1);
});

test('a worker on file descriptors 3 and 4 passes by the recipe, and not with its chatter in the talk', async () => {
  const { verdicts } = await run(ROOT, [...SUITE, '--impl', 'chatty']);
  expect(verdicts).toEqual(Object.fromEntries(IDS.map((id) => [id, 'passed'])));
  const copy = folder();
  cpSync(join(ROOT, 'examples/worker'), copy, { recursive: true });
  write(copy, { 'conform.yaml': read(copy, 'conform.yaml').replace(' 1>&2', '') });
  expect((await run(copy, ['--impl', 'chatty', 'session/whole'])).verdicts).toEqual({ 'session/whole': 'mismatch' });
});

test('a worker that writes no file has made no report, even of a clean document', async () => {
  const { verdicts } = await run(ROOT, [...SUITE, '--impl', 'forgetful', 'lint', 'session/any-layout']);
  expect(verdicts).toEqual({
    'lint/clean': 'bad-output',
    'lint/duplicate_key': 'bad-output',
    'session/any-layout': 'mismatch',
  });
});

test.each([
  ['writes other JSON', 'worker.mjs', 'output, text)', "output, '[]')", 'session/any-layout'],
  ["names another worker's SDK", 'worker.mjs', 'worker-js/1.0', 'worker-py/1.0', 'session/whole'],
  ['names the wrong folder', 'worker.mjs', 'process.cwd()', "'@ROOT@'", 'session/whole'],
  ['writes another file than it describes', 'worker.mjs', 'output, text)', "output, text + ' ')", 'session/whole'],
  ['gives details unasked', 'worker.mjs', 'wantsDetails = false', 'wantsDetails = true', 'errors/not_found'],
  ['rounds a seed', 'worker.mjs', '>> 3n)', ') / 8', 'seed/largest'],
  ['sorts no keys', 'canonical.mjs', '.sort()', '', 'canonical/accepted/key-order'],
])('a worker that %s fails', async (_fault, file, right, wrong, id) => {
  const copy = folder();
  cpSync(join(ROOT, 'examples/worker'), copy, { recursive: true });
  const path = `workers/javascript/${file}`;
  write(copy, { [path]: read(copy, path).replace(right, wrong) });
  expect((await run(copy, ['--impl', 'javascript', id])).verdicts).toEqual({ [id]: 'mismatch' });
});
