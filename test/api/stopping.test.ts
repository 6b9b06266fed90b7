import { expect, test } from 'vitest';
import { run } from '../../build/api/index.js';
import { suite } from '../support/conform.ts';
import { script } from '../support/scripts.ts';

test('an onResult that rejects stops the run, which rejects with its error', async () => {
  const root = suite([script('a', 'true'), script('b', 'sleep 30')]);
  const onResult = () => Promise.reject(new Error('mine'));
  await expect(run({ suite: root, impl: 'sh -c', jobs: 1, onResult })).rejects.toThrow('mine');
});

test('a signal that is already aborted gives a manifest for a large suite too', async () => {
  const root = suite(Array.from({ length: 2500 }, (_, id) => script(id, 'true')));
  const { summary } = await run({ suite: root, impl: 'sh -c', signal: AbortSignal.abort() });
  expect(summary.not_run).toBe(2500);
});
