import { expect, test } from 'vitest';
import { countsText, percent } from '../../src/report/figures.ts';
import { manifest, many, result } from './manifests.ts';

test.each([
  [2499, 2500, '99.9%'],
  [999_999, 1_000_000, '99.9%'],
  [7, 7, '100%'],
  [2, 3, '66.7%'],
  [1, 1_000_000, '<0.1%'],
  [0, 7, '0%'],
  [0, 0, 'unknown'],
])('%i of %i is %s', (part, whole, text) => {
  expect(percent(part, whole)).toBe(text);
});

test('skipped and known-failing cases are in the denominator', () => {
  const { summary } = manifest([result('a'), ...many(8, 's', 'skipped'), result('k', 'known-failure')]);
  expect(countsText(summary)).toBe('1 of 10 passed (10%), 1 known failure, 8 skipped');
});
