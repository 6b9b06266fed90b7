import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, run } from '../support/conform.ts';
import { step } from './step.ts';

test("a new owner's suite passes both steps of its workflow, and fails a wrong implementation", async () => {
  const root = join(folder(), 'new');
  await conform(folder(), ['init', root]);
  const [check, reference, wrong] = await Promise.all([
    step(root, { mode: 'check' }),
    step(root, { implementation: 'reference' }),
    run(root, ['--impl', 'true']),
  ]);
  expect([check.code, check.warnings]).toEqual([0, []]);
  expect([reference.code, reference.outputs.passed]).toEqual([0, '6']);
  expect(wrong.manifest.summary).toMatchObject({ total: 6, failed: 6 });
});
