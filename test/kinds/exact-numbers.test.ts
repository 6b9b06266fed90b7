import { expect, test } from 'vitest';
import { compareJson } from '../../src/compare/json.ts';
import { numberSpelled } from '../../src/json/value.ts';
import { conform, folder, run } from '../support/conform.ts';

test.each([
  ['0.1', '0.10000000000000000001', false],
  ['0', '-0', false],
  ['0.0', '1e-999', false],
  ['1e-999', '1e-998', false],
  ['1e22', '10000000000000000000001', false],
  ['1.5', '-1.5', false],
  ['1.5', '15', false],
  ['-0', '-0.0e5', true],
  ['100', '1.00E+2', true],
  ['0.00120', '12e-4', true],
])('exactly, %s and %s are equal: %s', (left, right, equal) => {
  const agree = (a, b) =>
    compareJson(numberSpelled(a), numberSpelled(b), { subset: false, numbers: 'exact' }).count === 0;
  expect([agree(left, right), agree(right, left)]).toEqual([equal, equal]);
});

const SETTINGS = `
manifest: false
filters: {first: {jsonata: "$[0]"}, sorted: {jsonata: "$sort($distinct($))"}, same: {module: same.mjs}}
defaults: {expect: {tolerance: {abs: 1}, kind: json-exact}}`;

function suiteOf(cases) {
  const lines = Object.entries(cases).map(
    ([id, [stdin, keys]]) => `- {id: ${id}, ${stdin && `stdin: '${stdin}', `}expect: {${keys}}}`,
  );
  return folder({
    'conform.yaml': SETTINGS,
    'same.mjs': 'export default (x) => x',
    'cases/a.case.yaml': lines.join('\n'),
  });
}

test('numbers: exact displaces an inherited tolerance, and no filter rounds it away', async () => {
  const long = '0.10000000000000000001';
  const root = suiteOf({
    loose: [long, 'value: 0.5'],
    long: [long, 'value: 0.1, numbers: exact'],
    same: [long, `value: ${long}0, numbers: exact`],
    zero: ['0', 'value: -0, numbers: exact'],
    picked: [`[${long}, 0.1]`, `value: ${long}, numbers: exact, project: first`],
    'picked-wrong': [`[${long}, 0.1]`, 'value: 0.1, numbers: exact, project: first'],
    'picked-zero': ['[-0, 0]', 'value: 0, numbers: exact, project: first'],
    'picked-huge': [
      '[9007199254740994.5, 9007199254740994]',
      'value: 9007199254740994, numbers: exact, project: first',
    ],
    'sorted-huge': [
      '[9007199254740994.5, 9007199254740994.50, 9007199254740994, 1e16, 9007199254740993.75, -9007199254740994.5]',
      'value: [-9007199254740994.5, 9007199254740993.75, 9007199254740994, 9007199254740994.5, 1e16], numbers: exact, project: sorted',
    ],
    tagged: [
      '{"type":"float","value":"-0"}',
      'value: {type: float, value: "0"}, numbers: exact, normalize: toml-tagged',
    ],
    module: [long, 'value: 0.1, numbers: exact, normalize: same'],
    'module-project': [long, 'value: 0.1, numbers: exact, project: same'],
    metrics: [
      `{"verdict":"reached","metrics":{"a":${long}}}`,
      'kind: evaluate, evaluator: cat, metrics: {a: 0.1}, numbers: exact',
    ],
    dialogue: [
      '',
      `kind: dialogue, compare: json-exact, numbers: exact, exchanges: [{request: "${long}\\n", response: "0.1\\n"}]`,
    ],
  });
  expect((await run(root, ['--impl', 'cat'])).verdicts).toEqual({
    loose: 'passed',
    long: 'mismatch',
    same: 'passed',
    zero: 'mismatch',
    picked: 'passed',
    'picked-wrong': 'mismatch',
    'picked-zero': 'mismatch',
    'picked-huge': 'mismatch',
    'sorted-huge': 'passed',
    tagged: 'suite-error',
    module: 'suite-error',
    'module-project': 'suite-error',
    metrics: 'mismatch',
    dialogue: 'mismatch',
  });
});

test('numbers and tolerance are not taken together', async () => {
  const { stdout } = await conform(suiteOf({ a: ['1', 'value: 1, numbers: exact, tolerance: {abs: 1}'] }), ['check']);
  expect(stdout).toContain('give only one of numbers and tolerance');
});
