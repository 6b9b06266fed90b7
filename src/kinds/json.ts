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
import { type JsonReader, jsonResponseReader, LISTED_FILES_KEY } from '../judge/json-response.ts';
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

/** Puts the response through `project` and, unless it is to be stored, through `normalize`. */
function filtered(prepared: PreparedCase<JsonExpect>, parse: JsonReader, normalize?: string): JsonReader {
  const { project } = prepared.testCase.expect;
  if (project === undefined && normalize === undefined) return parse;
  const filters = new FilterChain(prepared, 'response', project, normalize);
  return async (bytes) => filters.onJson(await parse(await filters.onBytes(bytes)));
}

async function responseOf(
  prepared: PreparedCase<JsonExpect>,
  { stdout }: Observation,
  normalize?: string,
): Promise<Json> {
  return filtered(prepared, await jsonResponseReader(prepared), normalize)(stdout);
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
async function aligned(prepared: PreparedCase<JsonExpect>, expected: Json, response: Json): Promise<[Json, Json]> {
  const align = prepared.testCase.expect.align as NonNullable<JsonExpect['align']>;
  const filter = new FilterChain(prepared, 'response', align.filter);
  const input = { expected, response, with: align.with ?? null };
  const pair = filter.takes('json') ? await filter.onJson(input) : undefined;
  const [left, right] = [child(pair, 'expected'), child(pair, 'response')];
  if (left !== undefined && right !== undefined) return [left, right];
  throw new SuiteError(`${quoted(align.filter)} must be a jsonata or module filter that gives {expected, response}`);
}

async function expectation(prepared: PreparedCase<JsonExpect>, subset: boolean): Promise<Expectation> {
  refuseRounding(prepared);
  const { exit_code, normalize, one_of, align } = prepared.testCase.expect;
  const answers =
    normalize === undefined
      ? expectedJson(prepared)
      : await Promise.all(
          expectedJson(prepared).map((answer) => normalized(new FilterChain(prepared, 'expected', normalize), answer)),
        );
  const read = filtered(prepared, await jsonResponseReader(prepared), normalize);
  const rules = rulesOf(prepared, subset);
  return {
    exitCodes: exit_code ?? 0,
    async judge(observation): Promise<Judgement> {
      const response = await read(observation.stdout);
      const pairs = align && (await Promise.all(answers.map(({ value }) => aligned(prepared, value, response))));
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
      const [before, after] = [await read(right.stdout), await read(wrong.stdout)];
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
      read: (prepared, observation) => responseOf(prepared, observation, prepared.testCase.expect.normalize),
      rules: (prepared) => rulesOf(prepared, false),
      expect: async (prepared, observation) => ({
        // As a subset, it would pass an answer that differs only in an extra key.
        kind: 'json-exact',
        value: await responseOf(prepared, observation),
      }),
    },
    recorder: fileRecorder(async (prepared, observation) => {
      // The response is stored without normalising, because the expected file is normalised each time it is read.
      const response = await responseOf(prepared, observation);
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
