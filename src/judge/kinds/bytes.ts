import { ENDING_KEYS, EXPECTED_CONTENT_KEYS, FILTER_KEYS, type Keys } from '../expect-keys.ts';
import { amongAnswers, CONTENT_KIND, contentFileWith, expectedBytes, fileRecorder } from '../expected.ts';
import { FilterChain } from '../filtering.ts';
import type { Expectation, Judgement, Kind, Trial } from '../kind.ts';
import { bytesDifference } from '../text-diff.ts';

const KEYS = { ...ENDING_KEYS, ...EXPECTED_CONTENT_KEYS, ...FILTER_KEYS };
type BytesExpect = Keys<typeof KEYS>;

async function prepare(trial: Trial<BytesExpect>): Promise<Expectation> {
  const { exit_code, project, normalize } = trial.testCase.expect;
  const expectedFilters = new FilterChain(trial, 'expected', normalize);
  const sources = expectedBytes(trial);
  const answers: Buffer[] = [];
  for (const source of sources) answers.push(await expectedFilters.onAll(source.bytes));
  const filters = new FilterChain(trial, 'response', project, normalize);
  return {
    exitCodes: exit_code ?? 0,
    async judge({ stdout }): Promise<Judgement> {
      const response = await filters.onAll(stdout);
      if (answers.some((answer) => answer.equals(response))) return {};
      const { summary, diff, line } = bytesDifference(answers[0] as Buffer, response);
      const place = sources[0]?.placeOf(normalize === undefined ? line : 1);
      return { failure: amongAnswers({ reason: 'mismatch', problems: [`stdout ${summary}`], diff, place }, answers) };
    },
    leniency: async (right, wrong) =>
      (await filters.onAll(right.stdout)).equals(await filters.onAll(wrong.stdout)) ? 'filter' : 'one_of',
  };
}

export const bytes: Kind<BytesExpect> = {
  keys: KEYS,
  ...CONTENT_KIND,
  prepare,
  recorder: fileRecorder(async (trial, { stdout }) =>
    contentFileWith(trial, await new FilterChain(trial, 'response', trial.testCase.expect.project).onAll(stdout)),
  ),
};
