import { SuiteError } from '../../base/errors.ts';
import { JsonSyntaxError, parseJsonBytes } from '../../json/parse.ts';
import { stringifyJson } from '../../json/stringify.ts';
import type { Json } from '../../json/value.ts';
import type { Document } from '../../suite/document.ts';
import { jsonMutants } from '../audit/json-mutants.ts';
import {
  ENDING_KEYS,
  EXPECTED_JSON_KEYS,
  FILTER_KEYS,
  JSON_MASKS_KEY,
  JSON_RESPONSE_KEYS,
  type Keys,
  TOLERANCE_KEY,
} from '../expect-keys.ts';
import {
  amongAnswers,
  expectedJson,
  expectedProblem,
  expectedUses,
  fileRecorder,
  jsonFileWith,
  recordedJson,
} from '../expected.ts';
import { FilterChain } from '../filtering.ts';
import {
  type Comparison,
  compareJson,
  describeComparison,
  jsonLeniency,
  type Rules,
  shownPointer,
} from '../json-compare.ts';
import { jsonResponseReader } from '../json-response.ts';
import type { Expectation, Judgement, Kind, Observation, Trial } from '../kind.ts';
import { pointerMasks } from '../masks.ts';

const KEYS = {
  ...ENDING_KEYS,
  ...EXPECTED_JSON_KEYS,
  ...FILTER_KEYS,
  ...JSON_MASKS_KEY,
  ...TOLERANCE_KEY,
  ...JSON_RESPONSE_KEYS,
};
type JsonExpect = Keys<typeof KEYS>;

async function normalized(filters: FilterChain, { value, locate }: Document): Promise<Document> {
  if (!filters.takes('bytes')) return { value: await filters.onJson(value), locate };
  try {
    return { value: parseJsonBytes(await filters.onBytes(Buffer.from(`${stringifyJson(value)}\n`))), locate };
  } catch (error) {
    throw error instanceof JsonSyntaxError
      ? new SuiteError(`on the expected side, the filter did not print JSON: ${error.message}`)
      : error;
  }
}

async function responseReader(
  trial: Trial<JsonExpect>,
  ...names: (string | undefined)[]
): Promise<(observation: Observation) => Promise<Json>> {
  const parse = await jsonResponseReader(trial);
  if (!names.some(Boolean)) return ({ stdout }) => parse(stdout);
  const filters = new FilterChain(trial, 'response', ...names);
  return async ({ stdout }) => filters.onJson(await parse(await filters.onBytes(stdout)));
}

function rulesOf(trial: Trial<JsonExpect>, subset: boolean): Rules {
  return { subset, masks: pointerMasks(trial), tolerance: trial.testCase.expect.tolerance };
}

async function prepare(trial: Trial<JsonExpect>, subset: boolean): Promise<Expectation> {
  const { exit_code, project, normalize, one_of } = trial.testCase.expect;
  const answers =
    normalize === undefined
      ? expectedJson(trial)
      : await Promise.all(
          expectedJson(trial).map((answer) => normalized(new FilterChain(trial, 'expected', normalize), answer)),
        );
  const read = await responseReader(trial, project, normalize);
  const rules = rulesOf(trial, subset);
  return {
    exitCodes: exit_code ?? 0,
    async judge(observation): Promise<Judgement> {
      const response = await read(observation);
      const comparisons = answers.map(({ value }) => compareJson(value, response, rules));
      if (comparisons.some(({ count }) => count === 0)) return {};
      const [{ value, locate }, comparison] = [answers[0] as Document, comparisons[0] as Comparison];
      const place = locate(comparison.differences[0]?.path);
      return {
        failure: amongAnswers({ reason: 'mismatch', ...describeComparison(value, comparison), place }, answers),
      };
    },
    async leniency(right, wrong): Promise<string> {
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
    problem: expectedProblem,
    uses: expectedUses,
    prepare: (trial) => prepare(trial, subset),
    mutants: ({ stdout }) => jsonMutants(stdout, (changed) => ({ stdout: changed })),
    recorder: fileRecorder(async (trial, observation) => {
      // Not normalised: that is done to the file whenever it is read.
      const response = await (await responseReader(trial, trial.testCase.expect.project))(observation);
      const old = recordedJson(trial);
      if (old === undefined) return jsonFileWith(trial, response);
      const { lacking, amended } = compareJson(old, response, rulesOf(trial, subset));
      if (!subset || !lacking) return jsonFileWith(trial, amended);
      return {
        reason: 'mismatch',
        problems: [
          `the response lacks ${shownPointer(lacking)}; if that is right, delete the key from the expected file`,
        ],
      };
    }),
  };
}

export const jsonSubset = jsonKind(true);
export const jsonExact = jsonKind(false);
