import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { printing, runScripts, surprises } from '../support/scripts.ts';

const saying = (answer) => ['sh', '-c', `echo '${JSON.stringify(answer)}'`];
const [REACHED, MISSED] = [
  saying({ verdict: 'reached', metrics: { error: 0, steps: 3 } }),
  saying({ verdict: 'not_reached', metrics: { error: 2 } }),
];
const judged = (id, keys, own) => printing(id, '{"n":1}', { kind: 'evaluate', ...keys }, own);

test('the verdict and the metrics decide, and are kept', async () => {
  const ran = await runScripts([
    judged('passed/default', { evaluators: [REACHED, REACHED], metrics: { error: 0 } }),
    judged('passed/expected-miss', { evaluator: MISSED, verdict: 'not_reached' }),
    judged('verdict/miss', { evaluator: MISSED }),
    judged('mismatch/metrics', { evaluator: REACHED, metrics: { steps: 4 } }),
  ]);
  expect(surprises(ran)).toEqual({});
  expect(ran.results['verdict/miss']).toMatchObject({ verdict: 'not_reached', metrics: { error: 2 } });
  expect(ran.results['passed/default']).toMatchObject({ verdict: 'reached', metrics: { error: 0, steps: 3 } });
});

test("an evaluator that breaks, hangs or disagrees is the suite's fault", async () => {
  const ran = await runScripts([
    judged('suite-error/exit', { evaluator: ['sh', '-c', `${REACHED[2]}; exit 1`] }),
    judged('suite-error/missing', { evaluator: 'no-such-evaluator' }),
    judged('suite-error/silent', { evaluator: 'true' }),
    judged('suite-error/no-verdict', { evaluator: saying({ ok: true }) }),
    judged('suite-error/hangs', { evaluator: ['sh', '-c', 'sleep 30'] }, { timeout: 1 }),
    judged('suite-error/verdicts', { evaluators: [REACHED, MISSED] }),
    judged('suite-error/metrics', {
      evaluators: [REACHED, saying({ verdict: 'reached', metrics: { error: 1 } })],
      metrics: { error: 0 },
    }),
  ]);
  expect(surprises(ran)).toEqual({});
});

test('a response that fails the schema is malformed, and reaches no evaluator', async () => {
  const keys = { evaluator: ['sh', '-c', 'touch ran'], schema: 'schema.json' };
  const ran = await runScripts(
    [judged('schema/a', keys), judged('passed/a', { ...keys, verdict: 'malformed' })],
    {},
    { 'schema.json': { required: ['m'] } },
  );
  expect(surprises(ran)).toEqual({});
  expect([ran.results['schema/a'].verdict, existsSync(join(ran.root, 'ran'))]).toEqual(['malformed', false]);
});

test('strict holds without a schema, and what is no JSON is not malformed', async () => {
  const answering = (id, stdout, keys) => printing(id, stdout, { kind: 'evaluate', evaluator: REACHED, ...keys });
  const cases = [
    answering('passed/lax', '9007199254740993'),
    answering('bad-output/strict', '9007199254740993', { strict: true }),
    answering('bad-output/no-json', 'oops', { schema: 'schema.json', verdict: 'malformed' }),
  ];
  expect(surprises(await runScripts(cases, {}, { 'schema.json': { required: ['m'] } }))).toEqual({});
});

test("an evaluator runs in the case's folder, with its arguments, its input and the response", async () => {
  const evaluator = `printf '{"verdict":"reached","metrics":{"saw":"%s %s %s %s"}}' "$2" "$(cat)" "$(cat "$CONFORM_INPUT")" "$(cat note)"`;
  const expectation = { kind: 'evaluate', evaluator: 'sh judge.sh', metrics: { saw: 'word out in left' } };
  const testCase = {
    id: 'passed',
    args: ['echo out; echo left > note', 'word'],
    stdin: 'in',
    isolate: true,
    expect: expectation,
  };
  expect(surprises(await runScripts([testCase], {}, { 'judge.sh': evaluator }))).toEqual({});
});
