import { once } from '../base/memo.ts';
import { bytesOfText, textOfBytes } from '../base/text/byte-text.ts';
import { quoted } from '../base/text/visible.ts';
import { shownValue } from '../compare/json.ts';
import { bytesDifference, textDifference } from '../compare/text.ts';
import { BUILT_IN_FILTERS } from '../filter/create.ts';
import { isObject, member } from '../json/value.ts';
import {
  ENDING_KEYS,
  EXPECTED_CONTENT_KEYS,
  FILTER_KEYS,
  JSON_RESPONSE_KEYS,
  type Keys,
  MASKS_KEY,
  STDOUT_KEY,
} from '../judge/expect-keys.ts';
import {
  amongAnswers,
  contentFileWith,
  contentParts,
  expectedBytes,
  expectedProblem,
  expectedUses,
  fileRecorder,
  inlineValues,
  responseName,
} from '../judge/expected.ts';
import { FilterChain, hasTextMasks, maskText } from '../judge/filtering.ts';
import { jsonResponseReader } from '../judge/json-response.ts';
import { BadResponse } from '../judge/judge.ts';
import type { Expectation, Judgement, Kind, Observation, PreparedCase } from '../judge/kind.ts';
import { jsonMutants, textMutants } from '../judge/mutants.ts';
import { contentOf, isTemplate } from '../suite/cases/content.ts';
import { optional, text as textKey } from '../suite/formats/schema-parts.ts';

const BYTES_KEYS = { ...ENDING_KEYS, ...STDOUT_KEY, ...EXPECTED_CONTENT_KEYS, ...FILTER_KEYS };
const TEXT_KEYS = { ...BYTES_KEYS, ...MASKS_KEY };
const FIELD_KEYS = {
  ...TEXT_KEYS,
  ...JSON_RESPONSE_KEYS,
  field: optional(textKey, 'The key of the JSON response that holds the text.'),
};
type TextExpect = Keys<typeof FIELD_KEYS>;
type TextReader = (observation: Observation) => Promise<string>;

/** The kind `bytes` is `text` with nothing forgiven. Byte-text loses no byte, so the two can share their steps. */
function isExact({ testCase }: PreparedCase): boolean {
  return testCase.expect.kind === 'bytes';
}

/** The response's text, before the filters that take text. */
async function textReader(prepared: PreparedCase<TextExpect>, filters: FilterChain): Promise<TextReader> {
  const { field } = prepared.testCase.expect;
  if (field === undefined) return async ({ stdout }) => textOfBytes(await filters.onBytes(stdout));
  const parse = await jsonResponseReader(prepared);
  return async ({ stdout }) => {
    const response = await parse(await filters.onBytes(stdout));
    const value = isObject(response) ? member(response, field) : undefined;
    if (typeof value === 'string') return value;
    throw new BadResponse(
      'bad-output',
      `expected text under the key ${quoted(field)}, got ${value === undefined ? `no such key in ${shownValue(response)}` : shownValue(value)}`,
    );
  };
}

/**
 * Line ends are converted before the filters run, so that no filter sees CRLF. They are converted only once, because a
 * second pass would let CR CR LF equal LF.
 */
function withLineFeeds(prepared: PreparedCase, text: string): string {
  return isExact(prepared) ? text : text.replaceAll('\r\n', '\n');
}

async function comparable(prepared: PreparedCase<TextExpect>, text: string): Promise<string> {
  // A filter may give text that no bytes would, such as a lone surrogate.
  if (isExact(prepared)) return textOfBytes(bytesOfText(text));
  const masked = await maskText(prepared, text);
  let end = masked.length;
  while (masked[end - 1] === '\n') end--;
  return masked.slice(0, end);
}

/** `sources` are the right answers as they are written. */
async function filteringExpectation(
  prepared: PreparedCase<TextExpect>,
  sources: ReturnType<typeof expectedBytes>,
): Promise<Expectation> {
  const { exit_code, project, normalize, field } = prepared.testCase.expect;
  const expectedFilters = new FilterChain(prepared, 'expected', normalize);
  const answers: string[] = [];
  for (const { bytes } of sources) {
    const text = withLineFeeds(prepared, textOfBytes(await expectedFilters.onBytes(bytes)));
    answers.push(await comparable(prepared, await expectedFilters.onText(text)));
  }
  const filters = new FilterChain(prepared, 'response', project, normalize);
  const read = await textReader(prepared, filters);
  const filtered = async (observation: Observation): Promise<string> =>
    filters.onText(withLineFeeds(prepared, await read(observation)));
  return {
    exitCodes: exit_code ?? 0,
    async judge(observation): Promise<Judgement> {
      const response = await comparable(prepared, await filtered(observation));
      if (answers.includes(response)) return {};
      const first = answers[0] as string;
      const { summary, diff, line } = isExact(prepared)
        ? bytesDifference(bytesOfText(first), bytesOfText(response))
        : textDifference(first, response);
      const problem = `${field === undefined ? responseName(prepared) : quoted(field)} ${summary}${normalize === undefined ? '' : `, after the filter ${quoted(normalize)}`}`;
      // The lines of filtered text are not the file's.
      const place = sources[0]?.placeOf(normalize === undefined ? line : 1);
      return { failure: amongAnswers({ reason: 'mismatch', problems: [problem], diff, place }, answers) };
    },
    async leniency(right, wrong): Promise<string> {
      if (field !== undefined && (await read(right)) === (await read(wrong))) return 'field';
      const [before, after] = [await filtered(right), await filtered(wrong)];
      if (before === after) return 'filter';
      return (await comparable(prepared, before)) === (await comparable(prepared, after)) ? 'mask' : 'one_of';
    },
  };
}

function textExpectation(prepared: PreparedCase<TextExpect>): Expectation | Promise<Expectation> {
  const { exit_code, project, normalize, field } = prepared.testCase.expect;
  const sources = expectedBytes(prepared);
  const filtering = once(() => filteringExpectation(prepared, sources));
  // A built-in filter cannot fail on text, and gives both sides the same, so equal bytes pass without it. Otherwise a
  // fault of the expected side must be known before the case is judged.
  const isBuiltIn = normalize === undefined || prepared.suite.filters.get(normalize) === BUILT_IN_FILTERS[normalize];
  if (!isBuiltIn || project !== undefined || field !== undefined || hasTextMasks(prepared)) return filtering();
  return {
    exitCodes: exit_code ?? 0,
    judge: (observation) =>
      sources.some(({ bytes }) => bytes.equals(observation.stdout))
        ? {}
        : filtering().then(({ judge }) => judge(observation)),
    leniency: async (right, wrong) => (await filtering()).leniency(right, wrong),
  };
}

async function responseText(
  prepared: PreparedCase<TextExpect>,
  observation: Observation,
  normalize?: string,
): Promise<string> {
  const filters = new FilterChain(prepared, 'response', prepared.testCase.expect.project, normalize);
  const read = await textReader(prepared, filters);
  return filters.onText(withLineFeeds(prepared, await read(observation)));
}

export const text: Kind<TextExpect> = {
  keys: TEXT_KEYS,
  problem: expectedProblem,
  uses: (testCase, suite) => expectedUses(testCase, suite, inlineValues(testCase.expect)),
  observing: ({ expect }) => ({ realPaths: inlineValues(expect).some(isTemplate) }),
  mutants: ({ stdout }) => textMutants(stdout),
  expectation: textExpectation,
  expected: contentParts,
  answers: {
    read: async (prepared, observation) =>
      comparable(prepared, await responseText(prepared, observation, prepared.testCase.expect.normalize)),
    expect: async (prepared, observation) => ({
      value: contentOf(bytesOfText(await responseText(prepared, observation))),
    }),
  },
  recorder: fileRecorder(async (prepared, observation) => {
    const filters = new FilterChain(prepared, 'response', prepared.testCase.expect.project);
    const read = await textReader(prepared, filters);
    return contentFileWith(prepared, bytesOfText(await filters.onText(await read(observation))));
  }),
};

export const jsonFieldText: Kind<TextExpect> = {
  ...text,
  keys: FIELD_KEYS,
  expected: (written) =>
    contentParts(written, `JSON with this text under ${quoted(written.testCase.expect.field ?? '')}`),
  problem: (testCase) =>
    testCase.expect.field === undefined ? 'the kind json-field-text needs expect.field' : expectedProblem(testCase),
  mutants: ({ stdout }) => jsonMutants(stdout),
};

export const bytes: Kind<TextExpect> = { ...text, keys: BYTES_KEYS };
