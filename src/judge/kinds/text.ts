import { bytesOfText, textOfBytes } from '../../base/byte-text.ts';
import { quoted } from '../../base/visible.ts';
import { isObject, member } from '../../json/value.ts';
import { optional, text as textKey } from '../../suite/schema-parts.ts';
import { jsonMutants } from '../audit/json-mutants.ts';
import {
  ENDING_KEYS,
  EXPECTED_CONTENT_KEYS,
  FILTER_KEYS,
  JSON_RESPONSE_KEYS,
  type Keys,
  MASKS_KEY,
} from '../expect-keys.ts';
import {
  amongAnswers,
  CONTENT_KIND,
  contentFileWith,
  expectedBytes,
  expectedProblem,
  fileRecorder,
} from '../expected.ts';
import { FilterChain } from '../filtering.ts';
import { shownValue } from '../json-compare.ts';
import { jsonResponseReader } from '../json-response.ts';
import { Rejection } from '../judge.ts';
import type { Expectation, Judgement, Kind, Observation, Trial } from '../kind.ts';
import { maskText } from '../masks.ts';
import { textDifference } from '../text-diff.ts';

const TEXT_KEYS = { ...ENDING_KEYS, ...EXPECTED_CONTENT_KEYS, ...FILTER_KEYS, ...MASKS_KEY };
const FIELD_KEYS = {
  ...TEXT_KEYS,
  ...JSON_RESPONSE_KEYS,
  field: optional(textKey, 'The key of the JSON response that holds the text.'),
};
type TextExpect = Keys<typeof FIELD_KEYS>;

/** The response's text, before the filters that take text. */
async function textReader(
  trial: Trial<TextExpect>,
  filters: FilterChain,
): Promise<(observation: Observation) => Promise<string>> {
  const { field } = trial.testCase.expect;
  if (field === undefined) return async ({ stdout }) => textOfBytes(await filters.onBytes(stdout));
  const parse = await jsonResponseReader(trial);
  return async ({ stdout }) => {
    const response = await parse(await filters.onBytes(stdout));
    const value = isObject(response) ? member(response, field) : undefined;
    if (typeof value === 'string') return value;
    throw new Rejection(
      'bad-output',
      `expected text under the key ${quoted(field)}, got ${value === undefined ? `no such key in ${shownValue(response)}` : shownValue(value)}`,
    );
  };
}

/** Done before the filters, so that none of them sees a difference of line ends; and once, or CR CR LF would pass. */
function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

async function comparable(trial: Trial<TextExpect>, text: string): Promise<string> {
  const masked = await maskText(trial, text);
  let end = masked.length;
  while (masked[end - 1] === '\n') end--;
  return masked.slice(0, end);
}

async function prepare(trial: Trial<TextExpect>): Promise<Expectation> {
  const { exit_code, project, normalize, field } = trial.testCase.expect;
  const expectedFilters = new FilterChain(trial, 'expected', normalize);
  const sources = expectedBytes(trial);
  const answers: string[] = [];
  for (const { bytes } of sources)
    answers.push(
      await comparable(
        trial,
        await expectedFilters.onText(withLineFeeds(textOfBytes(await expectedFilters.onBytes(bytes)))),
      ),
    );
  const filters = new FilterChain(trial, 'response', project, normalize);
  const read = await textReader(trial, filters);
  const filtered = async (observation: Observation): Promise<string> =>
    filters.onText(withLineFeeds(await read(observation)));
  return {
    exitCodes: exit_code ?? 0,
    async judge(observation): Promise<Judgement> {
      const response = await comparable(trial, await filtered(observation));
      if (answers.includes(response)) return {};
      const { summary, diff, line } = textDifference(answers[0] as string, response);
      const problem = `${field === undefined ? 'stdout' : quoted(field)} ${summary}${normalize === undefined ? '' : `, after the filter ${quoted(normalize)}`}`;
      // The lines of filtered text are not the file's.
      const place = sources[0]?.placeOf(normalize === undefined ? line : 1);
      return { failure: amongAnswers({ reason: 'mismatch', problems: [problem], diff, place }, answers) };
    },
    async leniency(right, wrong): Promise<string> {
      if (field !== undefined && (await read(right)) === (await read(wrong))) return 'field';
      const [before, after] = [await filtered(right), await filtered(wrong)];
      if (before === after) return 'filter';
      return (await comparable(trial, before)) === (await comparable(trial, after)) ? 'mask' : 'one_of';
    },
  };
}

export const text: Kind<TextExpect> = {
  keys: TEXT_KEYS,
  ...CONTENT_KIND,
  prepare,
  recorder: fileRecorder(async (trial, observation) => {
    const filters = new FilterChain(trial, 'response', trial.testCase.expect.project);
    const read = await textReader(trial, filters);
    return contentFileWith(trial, bytesOfText(await filters.onText(await read(observation))));
  }),
};

export const jsonFieldText: Kind<TextExpect> = {
  ...text,
  keys: FIELD_KEYS,
  problem: (testCase) =>
    testCase.expect.field === undefined ? 'the kind json-field-text needs expect.field' : expectedProblem(testCase),
  mutants: ({ stdout }) => jsonMutants(stdout, (changed) => ({ stdout: changed })),
};
