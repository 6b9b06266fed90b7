import fc from 'fast-check';
import { expect, test } from 'vitest';
import { visibleLines } from '../../src/base/text/visible.ts';
import { tapLines } from '../../src/report/formats/tap.ts';
import { joined, manifest, mixedRun, result, runFullOf, WRONG_NUMBER } from './manifests.ts';
import { anyText, HOSTILE, readTap, workflowCommands } from './readers.ts';

const tap = (run) => joined(tapLines(run));

test('each status has its own kind of test point', () => {
  const { points, end, errors } = readTap(tap(mixedRun()));
  expect(points.map(({ name, ok, skip, todo }) => [name, ok, skip, todo])).toEqual([
    ['a/crash', false, false, false],
    ['a/exponent', false, false, false],
    ['a/x', true, false, false],
    ['b/full', true, 'there is no /dev/full', false],
    ['b/known', false, false, 'rounding'],
    ['b/x', false, false, false],
  ]);
  expect([end.ok, errors]).toEqual([false, []]);
});

test('a failure carries its evidence as YAML', () => {
  const { problems, diff, stderr, reproduce, location } = WRONG_NUMBER;
  expect(readTap(tap(mixedRun())).points[1].diag).toMatchObject({
    reason: 'mismatch',
    message: problems[0],
    at: location,
    diff,
    stderr,
    reproduce,
  });
});

test('comments name the run, its warnings and its totals', () => {
  const lines = tap(manifest([result('a')], { warnings: ['slow'] })).split('\n');
  expect(lines).toEqual([
    'TAP version 14',
    '# conform: calc@1.2.0 on sums 2.0',
    '1..1',
    'ok 1 - a',
    '# warning: slow',
    '# 1 of 1 passed (100%)',
    '',
  ]);
});

test('a stopped run reports every case that ran, and then bails out', () => {
  const { points, end } = readTap(tap(manifest([result('a'), result('b', 'not-run'), result('c')])));
  expect(points.map(({ name }) => name)).toEqual(['a', 'c']);
  expect(end).toMatchObject({ ok: false, bailout: expect.stringContaining('1 case did not run') });
});

test('an empty shard is green only if it is complete', () => {
  expect(readTap(tap(manifest([]))).end.ok).toBe(true);
  expect(readTap(tap(manifest([], { complete: false }))).end.ok).toBe(false);
});

test('an id cannot turn its failure into a skip', () => {
  const [point] = readTap(tap(manifest([result('a\\# SKIP', 'failed')]))).points;
  expect(point).toMatchObject({ name: 'a\\# SKIP', ok: false, skip: false });
});

test('any bytes leave TAP valid, its values whole and a workflow log safe', () => {
  const holds = (text) => {
    const output = tap(runFullOf(text));
    const { points, errors } = readTap(output);
    expect(errors).toEqual([]);
    expect(points.map(({ ok, skip, todo }) => (skip && 'skip') || (todo && 'todo') || ok)).toEqual([
      false,
      false,
      true,
      'skip',
      'todo',
      false,
    ]);
    expect(points[0].diag.stderr ?? '').toBe(visibleLines(text));
    expect(workflowCommands(output)).toEqual([]);
  };
  fc.assert(fc.property(anyText, holds), { seed: 8, numRuns: 100, examples: HOSTILE.map((text) => [text]) });
});
