import { expect } from 'vitest';
import { conform, folder } from '../support/conform.ts';

/** A suite of one rule, whose cases need no `expect`. */
export function ruled(each, template, files = {}, settings = {}) {
  const defaults = { expect: { kind: 'exit-only' } };
  const generate = [{ each, case: template }];
  return folder({ 'conform.json': { manifest: false, defaults, generate, ...settings }, ...files });
}

/** One key of each case, by id. */
export async function listed(root, key) {
  const { stdout, stderr } = await conform(root, ['list', '--json']);
  expect(stderr).toBe('');
  return Object.fromEntries(JSON.parse(stdout).map((testCase) => [testCase.id, testCase[key]]));
}

export async function refusal(root) {
  const { code, stderr } = await conform(root, ['list']);
  expect(code).toBe(2);
  return stderr;
}

export async function checkWarnings(root) {
  const { code, stdout } = await conform(root, ['check']);
  expect(code, stdout).toBe(0);
  return stdout.split('\n').filter((line) => line.includes('warning: '));
}
