import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conform, folder, ROOT, read, run } from '../../support/conform.ts';

const SUITE = ['--suite', 'examples/problems'];
const IDS = [
  'argmin/tied',
  'argmin/unique',
  'files/result',
  'files/talk',
  'sum/empty',
  'sum/mixed-signs',
  'sum/rounding',
];
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();

/** Runs the suite as it is, with a `node` and a `python3` on PATH that note each start. */
async function solve(impl, ...flags) {
  const spy = (program) => `#!/bin/sh\necho "$1" >> "\${0%/*}/log"\nexec '${program}' "$@"\n`;
  const bin = folder({ node: spy(process.execPath), python3: spy(PYTHON), log: '' });
  const ended = await run(ROOT, [...SUITE, '--impl', impl, ...flags], {
    env: { PATH: bin + delimiter + process.env.PATH },
  });
  const started = {};
  for (const line of read(join(bin, 'log')).trim().split('\n')) {
    const name = /\w+\/evaluate\.\w+$|solver(?=\.\w+$)/.exec(line)[0];
    started[name] = (started[name] ?? 0) + 1;
  }
  const outcomes = Object.fromEntries(
    ended.manifest.results.map(({ id, status, reason, verdict, metrics }) => [
      id,
      [reason ?? status, verdict, metrics],
    ]),
  );
  return { ...ended, started, outcomes };
}

const everyCase = (outcome) => Object.fromEntries(IDS.map((id) => [id, outcome]));

const EVALUATED = {
  solver: 7,
  'argmin/evaluate.mjs': 2,
  'argmin/evaluate.py': 2,
  'sum/evaluate.mjs': 5,
  'sum/evaluate.py': 5,
};

test('the suite has no faults', async () => {
  expect(await conform(ROOT, ['check', ...SUITE])).toMatchObject({ code: 0 });
});

// JavaScript's solver adds from the left, and is one unit in the last place over 0.6. Python's sum is exact.
describe.each([
  ['javascript', { correct: 2 ** -53, inexact: 0.5 + 2 ** -53 }],
  ['python', { correct: 0, inexact: 0.5 }],
])('the solver in %s', (language, rounding) => {
  test('reaches every target, by both evaluators', async () => {
    const { code, outcomes, started } = await solve(language);
    expect(outcomes).toEqual({
      ...everyCase(['passed', 'reached', { error: 0 }]),
      'sum/rounding': ['passed', 'reached', { error: rounding.correct }],
    });
    expect(started).toEqual(EVALUATED);
    expect(code).toBe(0);
  });

  test.each(['missing-field', 'wrong-type'])('is malformed with a %s, and no evaluator runs', async (variant) => {
    const { code, outcomes, started } = await solve(`${language}-${variant}`);
    expect(outcomes).toEqual(everyCase(['schema', 'malformed', undefined]));
    expect(started).toEqual({ solver: 7 });
    expect(code).toBe(1);
  });

  test('does not reach the target with a wrong number, and keeps its metrics', async () => {
    const { code, outcomes } = await solve(`${language}-inexact`);
    expect(outcomes).toEqual({
      ...everyCase(['verdict', 'not_reached', { error: 0.5 }]),
      'sum/rounding': ['verdict', 'not_reached', { error: rounding.inexact }],
    });
    expect(code).toBe(1);
  });

  test('is invalid with a wrong count or a later tied index, though the error is zero', async () => {
    const { code, outcomes } = await solve(`${language}-breaks-rule`);
    expect(outcomes).toEqual({
      ...everyCase(['verdict', 'invalid', { error: 0 }]),
      'argmin/unique': ['passed', 'reached', { error: 0 }],
      'sum/rounding': ['verdict', 'invalid', { error: rounding.correct }],
    });
    expect(code).toBe(1);
  });
});

test('the digest is the same at one job and at four', async () => {
  const [one, four] = await Promise.all(['1', '4'].map((jobs) => solve('python-breaks-rule', '-j', jobs)));
  expect(one.manifest.summary).toMatchObject({ passed: 1, failed: 6 });
  expect(four.manifest.digest).toBe(one.manifest.digest);
});
