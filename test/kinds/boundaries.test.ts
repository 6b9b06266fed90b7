import { expect, test } from 'vitest';
import { printing, runScripts, script, surprises } from '../support/scripts.ts';

const within = (tolerance) => (id, value, response) => printing(id, String(response), { value, tolerance });

test('the tolerance is the larger of abs and rel, and not their sum', async () => {
  const near = within({ abs: 2, rel: 0.25 });
  const ran = await runScripts([
    near('passed/by-abs', 4.5, 6.5),
    near('mismatch/past-abs', 4.5, 6.75),
    near('passed/by-rel', 16, 20),
    near('mismatch/past-rel', 16, 21),
  ]);
  expect(surprises(ran)).toEqual({});
});

test('rel is a part of the expected number, so a response cannot widen its own margin', async () => {
  const near = within({ rel: 0.5 });
  const ran = await runScripts([
    near('passed/below', 100, 50),
    near('passed/negative', -100, -150),
    near('mismatch/above', 100, 151),
    near('mismatch/fraction', 0.5, 1),
  ]);
  expect(surprises(ran)).toEqual({});
});

test('exit codes from 129 to 192 are crashes, and their neighbours are not', async () => {
  const exiting = (verdict, code) =>
    script(`${verdict}/${code}`, `exit ${code}`, { kind: 'exit-only', exit_code: 'nonzero' });
  const ran = await runScripts([
    ...[129, 160, 161, 192].map((code) => exiting('crash', code)),
    ...[126, 128].map((code) => exiting('exit-code', code)),
    ...[125, 193, 255].map((code) => exiting('passed', code)),
  ]);
  expect(surprises(ran)).toEqual({});
});

test('JSON has four characters of white space', async () => {
  const padded = (verdict) => (space, index) => printing(`${verdict}/${index}`, `[${space}1]`, { value: [1] });
  const ran = await runScripts([
    ...[...' \t\r\n'].map(padded('passed')),
    ...[...'\0\b\v\f\x1f\x85\xa0\u2028\u3000\ufeff'].map(padded('bad-output')),
  ]);
  expect(surprises(ran)).toEqual({});
});
