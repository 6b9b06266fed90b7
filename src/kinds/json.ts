import { SuiteError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import { type Comparison, compareJson, describeComparison, jsonLeniency, shownPointer } from '../compare/json.ts';
import { parseJsonOr } from '../json/parse.ts';
import { child } from '../json/pointer.ts';
import { type Json, stringifyJson } from '../json/value.ts';
import {
  ENDING_KEYS,
  EXPECTED_JSON_KEYS,
  FILTER_KEYS,
  JSON_RESPONSE_KEYS,
  type Keys,
  MASKS_KEY,
  NUMBER_KEYS,
  numbersProblem,
  STDOUT_KEY,
} from '../judge/expect-keys.ts';
import {
  amongAnswers,
  answerParts,
  expectedJson,
  expectedProblem,
  expectedUses,
  fileRecorder,
  jsonContent,
  jsonFileWith,
  recordedJson,
  responseName,
} from '../judge/expected.ts';
import { FilterChain, rulesOf } from '../judge/filtering.ts';
import { jsonResponseReader, LISTED_FILES_KEY } from '../judge/json-response.ts';
import type { Expectation, ExpectedPart, Judgement, Kind, Observation, PreparedCase } from '../judge/kind.ts';
import { jsonMutants } from '../judge/mutants.ts';
import type { Document } from '../suite/formats/document.ts';
import { json, keys, name as nameKey, optional } from '../suite/formats/schema-parts.ts';

const KEYS = {
  ...ENDING_KEYS,
  ...STDOUT_KEY,
  ...EXPECTED_JSON_KEYS,
  ...FILTER_KEYS,
  ...MASKS_KEY,
  ...NUMBER_KEYS,
  ...JSON_RESPONSE_KEYS,
  ...LISTED_FILES_KEY,
  align: optional(
    keys({ filter: nameKey, with: optional(json, 'Any value, for the filter.') }),
    '{filter, with}: the filter gets {expected, response, with}, and gives the {expected, response} to compare.',
  ),
};
type JsonExpect = Keys<typeof KEYS>;

async function normalized(filters: FilterChain, { value, locate }: Document): Promise<Document> {
  if (!filters.takes('bytes')) return { value: await filters.onJson(value), locate };
  const refuse = (message: string): never => {
    throw new SuiteError(`on the expected side, the filter did not print JSON: ${message}`);
  };
  return { value: parseJsonOr(await filters.onBytes(Buffer.from(`${stringifyJson(value)}\n`)), refuse), locate };
}

async function responseReader(
  prepared: PreparedCase<JsonExpect>,
  project?: string,
  normalize?: string,
): Promise<(observation: Observation) => Json | Promise<Json>> {
  const parse = await jsonResponseReader(prepared);
  if (project === undefined && normalize === undefined) return ({ stdout }) => parse(stdout);
  const filters = new FilterChain(prepared, 'response', project, normalize);
  return async ({ stdout }) => filters.onJson(await parse(await filters.onBytes(stdout)));
}

/** Once a filter has rounded a wrong number, it may equal the right one. */
function refuseRounding({ suite, testCase }: PreparedCase<JsonExpect>): void {
  const { numbers, project, normalize, align } = testCase.expect;
  const name =
    numbers &&
    [project, normalize, align?.filter].find((each) => each !== undefined && suite.filters.get(each)?.rounds);
  if (!name) return;
  throw new SuiteError(
    `the filter ${quoted(name)} reads decimals as binary64, so "numbers: exact" cannot hold; use a jsonata or run filter`,
  );
}

/** Returns the two values that `align` gives to compare, each of which may depend on both sides. */
async function aligned(
  prepared: PreparedCase,
  align: NonNullable<JsonExpect['align']>,
  expected: Json,
  response: Json,
): Promise<[Json, Json]> {
  const filter = new FilterChain(prepared, 'response', align.filter);
  const input = { expected, response, with: align.with ?? null };
  const pair = filter.takes('json') ? await filter.onJson(input) : undefined;
  const [left, right] = [child(pair, 'expected'), child(pair, 'response')];
  if (left !== undefined && right !== undefined) return [left, right];
  throw new SuiteError(`${quoted(align.filter)} must be a jsonata or module filter that gives {expected, response}`);
}

async function expectation(prepared: PreparedCase<JsonExpect>, subset: boolean): Promise<Expectation> {
  refuseRounding(prepared);
  const { exit_code, project, normalize, one_of, align } = prepared.testCase.expect;
  const answers =
    normalize === undefined
      ? expectedJson(prepared)
      : await Promise.all(
          expectedJson(prepared).map((answer) => normalized(new FilterChain(prepared, 'expected', normalize), answer)),
        );
  const read = await responseReader(prepared, project, normalize);
  const rules = rulesOf(prepared, subset);
  return {
    exitCodes: exit_code ?? 0,
    async judge(observation): Promise<Judgement> {
      const response = await read(observation);
      const pairs = align && (await Promise.all(answers.map(({ value }) => aligned(prepared, align, value, response))));
      const comparisons = pairs
        ? pairs.map((pair) => compareJson(...pair, rules))
        : answers.map(({ value }) => compareJson(value, response, rules));
      if (comparisons.some(({ count }) => count === 0)) return {};
      const [{ value, locate }, comparison] = [answers[0] as Document, comparisons[0] as Comparison];
      const place = locate(comparison.differences[0]?.path);
      const described = describeComparison(pairs?.[0] ? pairs[0][0] : value, comparison);
      return { failure: amongAnswers({ reason: 'mismatch', ...described, place }, answers) };
    },
    async leniency(right, wrong): Promise<string> {
      if (align) return 'filter';
      const [before, after] = [await read(right), await read(wrong)];
      const sameAnswer = answers.some(({ value }) =>
        [before, after].every((response) => compareJson(value, response, rules).count === 0),
      );
      return one_of && !sameAnswer ? 'one_of' : jsonLeniency(before, after, rules);
    },
  };
}

function jsonKind(subset: boolean): Kind<JsonExpect> {
  return {
    keys: KEYS,
    problem: (testCase) => expectedProblem(testCase) ?? numbersProblem(testCase.expect),
    uses: expectedUses,
    expectation: (prepared) => expectation(prepared, subset),
    expected(written): ExpectedPart[] {
      const what = subset ? 'JSON with at least' : responseName(written);
      const answers = expectedJson(written).map(({ value, locate }) => ({
        what,
        content: jsonContent(value),
        place: locate([]),
      }));
      return answerParts(written.testCase.expect, answers);
    },
    mutants: ({ stdout }) => jsonMutants(stdout),
    answers: {
      async read(prepared, observation): Promise<Json> {
        const { project, normalize } = prepared.testCase.expect;
        return (await responseReader(prepared, project, normalize))(observation);
      },
      rules: (prepared) => rulesOf(prepared, false),
      expect: async (prepared, observation) => ({
        // As a subset, it would pass an answer that differs only in an extra key.
        kind: 'json-exact',
        value: await (await responseReader(prepared, prepared.testCase.expect.project))(observation),
      }),
    },
    recorder: fileRecorder(async (prepared, observation) => {
      // The response is stored without normalising, because the expected file is normalised each time it is read.
      const response = await (await responseReader(prepared, prepared.testCase.expect.project))(observation);
      const old = recordedJson(prepared);
      if (old === undefined) return jsonFileWith(prepared, response);
      const { lacking, amended } = compareJson(old, response, rulesOf(prepared, subset));
      if (!subset || !lacking) return jsonFileWith(prepared, amended);
      const step = 'if that is right, delete the key from the expected file';
      return { reason: 'mismatch', problems: [`the response lacks ${shownPointer(lacking)}; ${step}`] };
    }),
  };
}

export const jsonSubset = jsonKind(true);
export const jsonExact = jsonKind(false);
