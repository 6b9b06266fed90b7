import { execFileSync } from 'node:child_process';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT, run, suite } from '../../support/conform.ts';

// A version manager's shim would cost more per case than Python itself.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
const PYTHON = `'${python}' examples/jcs/jcs.py`;

const bundled = (...args) => run(ROOT, ['--suite', 'bundled', ...args]);
const notPassed = ({ manifest }) => manifest.results.filter(({ status }) => status !== 'passed');

test('the Python example passes every case, with one digest batched and not', async () => {
  const alone = await bundled('--impl', PYTHON);
  const batched = await bundled('--impl', PYTHON, '--batch');
  expect(notPassed(alone)).toEqual([]);
  expect(alone.code).toBe(0);
  expect(batched.manifest.digest).toBe(alone.manifest.digest);
  expect(batched.manifest.warnings ?? []).toEqual([]);
});

test('jq passes some cases and fails some in each tier', async () => {
  const { code, verdicts } = await bundled('--impl', 'jq -cjS .');
  expect(verdicts).toMatchObject({
    'sorting/letters': 'passed',
    'sorting/utf-16-order': 'mismatch',
    'refuse/syntax/array-trailing-comma': 'passed',
    'refuse/duplicates/different-values': 'exit-code',
  });
  expect(code).toBe(1);
});

test.each([
  ['Python', PYTHON],
  ['JavaScript', 'node examples/jcs/jcs.mjs'],
])('the %s example agrees with canonicalize on random documents', async (_, impl) => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true });
  const document = fc.tuple(
    fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }),
    number,
    fc.double({ min: 1e-8, max: 1e22, noNaN: true }),
  );
  const cases = fc.sample(document, { seed: 8785, numRuns: 1000 }).map((value, index) => ({
    id: `random/${index}`,
    stdin: JSON.stringify(value, null, 1),
    expect: { kind: 'bytes', value: canonicalize(value) },
  }));
  const ran = await run(ROOT, ['--suite', suite(cases), '--impl', impl, '--batch']);
  expect(notPassed(ran)).toEqual([]);
  expect(ran.manifest.summary.passed).toBe(cases.length);
});
