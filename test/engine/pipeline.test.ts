import { expect, test } from 'vitest';
import { conform, read, suite } from '../support/conform.ts';

/** It is `cat`, and notes each of its starts. */
const WORKER = `#!/bin/sh
echo "$1" >> starts
[ "$1" = batch ] || exec cat
exec sed 's/"command.*"stdin/"exit_code":0,"stdout/'
`;

const cases = ['a', 'b', 'c'].map((id) => ({
  id,
  stdin: id,
  expect: { kind: 'text', file: 'want/all.json', baseline_field: id },
}));

test('golden and audit send their cases to batch workers, as run does', async () => {
  const root = suite(
    cases,
    { implementations: { cat: { run: './cat', batch: true } }, reference: 'cat' },
    { cat: WORKER },
  );
  expect((await conform(root, ['golden', '-j1'])).stdout).toContain('3 added');
  expect(Object.entries(JSON.parse(read(root, 'want/all.json')))).toEqual(cases.map(({ id }) => [id, id]));
  const batched = await conform(root, ['audit', '-j1', '--json']);
  expect(read(root, 'starts')).toBe('batch\nbatch\n');
  expect(JSON.parse(batched.stdout).tried).toBeGreaterThan(3);
  expect((await conform(root, ['audit', '--no-batch', '--json'])).stdout).toBe(batched.stdout);
  expect(read(root, 'starts')).toBe('batch\nbatch\n\n\n\n');
});
