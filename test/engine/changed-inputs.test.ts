import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, read, run, suite } from '../support/conform.ts';

const TOOL = `#!/bin/sh
case $1 in
  edit) echo new > "$2" ;;
  same) cp "$2" "$2.new"; mv "$2.new" "$2" ;;
  stray) echo new > data/in.txt ;;
  remove) rm "$2" ;;
  first) while [ ! -e started ]; do sleep 0.02; done; echo new > "$2"; : > written ;;
  second) : > started; while [ ! -e written ]; do sleep 0.02; done ;;
  hold) echo new > "$2"; : > written; while [ ! -e released ]; do sleep 0.02; done ;;
  await) while [ ! -e written ]; do sleep 0.02; done ;;
  release) : > released ;;
esac
`;
const FILES = { tool: TOOL, 'data/in.txt': 'old\n', 'data/other.txt': 'old\n' };
const IN = { file: 'data/in.txt' };
const make = (cases) => suite(cases, { defaults: { expect: { kind: 'exit-only' } } }, FILES);
const inTurn = (root) => run(root, ['--impl', './tool', '-j', '1']);

test('each later case that reads a changed file is a suite-error, however it names it', async () => {
  const root = make([
    { id: 'a-before', args: ['read', IN] },
    { id: 'b-edit', args: ['edit', IN] },
    { id: 'c-argument', args: ['read', 'data/in.txt'] },
    { id: 'c-copy', fixture_dir: 'data', isolate: true },
    { id: 'c-expected', expect: { kind: 'text', ...IN } },
    { id: 'c-link', args: ['read', { file: 'data/link.txt' }] },
    { id: 'c-stdin', stdin: IN },
    { id: 'd-other', fixture_dir: 'data', args: ['read', 'other.txt'] },
  ]);
  symlinkSync('in.txt', join(root, 'data/link.txt'));
  const { code, verdicts, results, manifest } = await inTurn(root);
  expect(code).toBe(1);
  expect(Object.keys(verdicts).filter((id) => verdicts[id] === 'passed')).toEqual(['a-before', 'b-edit', 'd-other']);
  expect(Object.values(verdicts).filter((verdict) => verdict === 'suite-error')).toHaveLength(5);
  const sentence = expect.stringMatching(/^data\/in.txt was changed while "b-edit" ran; .*isolate/);
  expect(results['c-stdin'].problems).toEqual([sentence]);
  expect(manifest.warnings).toEqual([sentence]);
});

test.each([
  ['edit', /while "b" ran/],
  ['remove', /while "b" ran/],
  ['stray', /during the run/],
])('a change by %s that no later case reads passes, and is named', async (how, when) => {
  const { code, stdout } = await inTurn(
    make([
      { id: 'a', stdin: IN },
      { id: 'b', args: how === 'stray' ? [how] : [how, IN] },
    ]),
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/warning: data\/in.txt was changed .*isolate/);
  expect(stdout).toMatch(when);
});

test('the same bytes written again, and an isolated edit, change nothing', async () => {
  const { code, manifest } = await inTurn(
    make([
      { id: 'a', args: ['same', IN] },
      { id: 'b', args: ['edit', 'in.txt'], fixture_dir: 'data', isolate: true },
      { id: 'c', args: ['read', IN] },
    ]),
  );
  expect([code, manifest.warnings]).toEqual([0, []]);
});

test('of two cases that had the file while it changed, neither is trusted', async () => {
  const root = make([
    { id: 'a', args: ['first', IN] },
    { id: 'b', args: ['second', IN] },
  ]);
  const { verdicts } = await run(root, ['--impl', './tool', '-j', '2']);
  expect(verdicts).toEqual({ a: 'suite-error', b: 'suite-error' });
});

test('a copy that is made while the writer still runs is not trusted', async () => {
  const root = make([
    { id: 'a', args: ['hold', IN] },
    { id: 'b', args: ['await'] },
    { id: 'c', fixture_dir: 'data', isolate: true },
    { id: 'd', args: ['release'] },
  ]);
  const { verdicts } = await run(root, ['--impl', './tool', '-j', '2']);
  expect(verdicts).toEqual({ a: 'passed', b: 'passed', c: 'suite-error', d: 'passed' });
});

test.each([
  ['after', '1', 'edit', 'read'],
  ['during', '2', 'first', 'second'],
])('a case whose service has the file is a suite-error %s the change', async (_, jobs, writer, reader) => {
  const root = suite(
    [
      { id: 'a', args: [writer, IN, '{url:data}'] },
      { id: 'b', args: [reader, '{url:data}/in.txt'] },
      { id: 'c', args: ['read', '{url:other}/in.txt'] },
    ],
    { defaults: { expect: { kind: 'exit-only' } }, services: { data: { serve: 'data' }, other: { serve: 'other' } } },
    { ...FILES, 'other/in.txt': 'old\n' },
  );
  const { verdicts } = await run(root, ['--impl', './tool', '-j', jobs]);
  expect(verdicts).toEqual({ a: 'passed', b: 'suite-error', c: 'passed' });
});

test('golden records nothing from a changed input, and takes its own writes for no change', async () => {
  const text = (name) => ({ kind: 'text', file: `out/${name}` });
  const root = suite(
    [
      { id: 'a', args: ['-c', 'echo one'], expect: text('a') },
      { id: 'b', args: ['-c', 'echo new > "$0"; echo two', IN], expect: text('b') },
      { id: 'c', args: ['-c', 'cat "$0"', IN], expect: text('c') },
    ],
    {},
    { ...FILES, 'out/a': 'stale\n', 'out/c': 'old\n' },
  );
  const { code, stdout, stderr } = await conform(root, ['golden', '--impl', 'sh', '-j', '1']);
  expect([code, read(root, 'out/a'), read(root, 'out/c')]).toEqual([1, 'one\n', 'old\n']);
  expect(stdout + stderr).toContain('data/in.txt was changed');
  expect(stdout + stderr).not.toContain('out/a was changed');
});
