import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/json/digest.ts';
import { run, suite } from '../support/conform.ts';
import { runScripts, SHELL, script, surprises } from '../support/scripts.ts';

const ECHOES = [
  { request: 'a\n', response: 'a\n', comment: 'other keys are ignored' },
  { request: 'b\u2028c\n', response: 'b\u2028c\n' },
];
const talk = (id, text, keys = {}, own = {}) => script(id, text, { kind: 'dialogue', exchanges: ECHOES, ...keys }, own);

test('a process that stalls, dies, closes stdout, says too much or never ends its line gets its true reason', async () => {
  const first = 'read l; echo $l; ';
  const cases = [
    talk('passed/echo', 'cat'),
    talk('mismatch/wrong', `${first}read l; echo wrong; sleep 30`),
    talk('mismatch/more', 'cat; echo more'),
    talk('timeout/stalls', `${first}sleep 30`, {}, { timeout: 1 }),
    talk('timeout/no-line-end', `${first}printf b; sleep 30`, {}, { timeout: 1 }),
    talk('timeout/never-ends', 'cat; sleep 30', {}, { timeout: 1 }),
    talk('crash/dies', `${first}kill -SEGV $$`),
    talk('crash/after-a-wrong-line', 'echo oops; kill -SEGV $$'),
    talk('crash/wrapped-after-a-wrong-line', 'echo oops; exit 139'),
    talk('bad-output/quits', first),
    talk('bad-output/closes-stdout', `${first}exec >&-; sleep 30`),
    talk('exit-code/at-the-end', 'cat; exit 3'),
    talk('output-limit/floods', 'cat; yes'),
  ];
  const ran = await runScripts(cases, {}, {}, ['--max-output', '100000', '-j', '4']);
  expect(surprises(ran)).toEqual({});
  expect(ran.results['mismatch/wrong'].problems[0]).toMatch(/^exchange 2 of 2/);
  expect(ran.results['mismatch/wrong'].diff).toContain('  → a\n  ← a\n  → b‹U+2028›c\n  ← wrong');
  expect(ran.results['timeout/no-line-end'].problems[1]).toBe('exchange 2 of 2: the response never ended its line: b');
});

test('responses compare as JSON, and a request may have none', async () => {
  const exchanges = [{ request: 'ignored\n' }, { request: '{"b":2, "a":1.0}\n', response: { json: { a: 1 } } }];
  const cases = [
    talk('passed/subset', 'read l; cat', { exchanges, compare: 'json-subset' }),
    talk('mismatch/exact', 'read l; cat', { exchanges, compare: 'json-exact' }),
    talk('bad-output/not-json', 'cat', { exchanges, compare: 'json-subset' }),
    talk('suite-error/no-newline', 'cat', { exchanges: [{ request: 'a\n', response: 'a' }] }),
  ];
  expect(surprises(await runScripts(cases))).toEqual({});
});

test('a promised file must be whole when the response arrives', async () => {
  const promising = (file) => ({ exchanges: [{ request: 'go\n', response: 'done\n', files: { out: file } }] });
  const cases = [
    talk('passed/content', 'read l; echo x > out; echo done', promising('x\n')),
    talk('passed/digest', 'read l; echo x > out; echo done', promising({ sha256: sha256('x\n') })),
    talk('mismatch/late', 'read l; echo done; read l; echo x > out', promising('x\n')),
    talk('mismatch/other', 'read l; echo y > out; echo done', promising({ sha256: sha256('x\n') })),
  ];
  expect(surprises(await runScripts(cases))).toEqual({});
});

test("the implementation's substitutions go over the suite's, and are replaced once", async () => {
  const exchanges = [{ request: '@SDK@\n', response: '@ROOT@ own-mine-@ROOT@\n' }];
  const settings = {
    substitutions: { '@ROOT@': '{cwd}', '@SDK@': 'suite' },
    implementations: { mine: { run: 'sh -c', substitutions: { '@SDK@': 'own-{impl}-@ROOT@' } } },
  };
  const root = suite(
    [
      talk('a', 'read l; echo $PWD $l', { exchanges: [{ ...exchanges[0], response: '@ROOT@ @SDK@\n' }] }),
      talk('b', 'cat', { exchanges }),
    ],
    settings,
  );
  const { results } = await run(root, ['--impl', 'mine']);
  expect(results.a.status).toBe('passed');
  expect(results.b.diff).toContain('- {cwd} own-mine-{cwd}\n+ own-mine-@ROOT@');
});

test("a promised file is read through a fixture's link", async () => {
  const exchanges = [{ request: 'go\n', response: 'done\n', files: { 'current/out.txt': 'hi' } }];
  const text = 'read l; printf hi > current/out.txt; echo done';
  const root = suite([talk('a', text, { exchanges }, { fixture_dir: 'in' })], {}, { 'in/v1/keep': '' });
  symlinkSync('v1', join(root, 'in/current'));
  expect((await run(root, SHELL)).verdicts).toEqual({ a: 'passed' });
});
