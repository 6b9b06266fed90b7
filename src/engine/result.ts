import { textOfBytes } from '../base/byte-text.ts';
import { anyOf, replaceInBytes } from '../base/replace-all.ts';
import { excerpt } from '../base/visible.ts';
import { plain } from '../json/value.ts';
import { failureOf, judge } from '../judge/judge.ts';
import type { Expectation, Failure, Judgement, Observation } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import type { Result, Status } from '../manifest/schema.ts';
import { uncaughtError } from '../manifest/uncaught.ts';
import type { Case } from '../suite/model.ts';
import type { RunContext } from './context.ts';
import { pathNames } from './path-names.ts';
import type { Invocation } from './prepare.ts';
import { reproduceLine } from './reproduce.ts';

/** A case's result, with what only scoring needs. */
export interface Judged {
  result: Result;
  found?: string[];
}

export function requirementsOf(testCase: Case): string[] | undefined {
  const covered = kindOf(testCase).covers?.(testCase.expect);
  return covered?.length ? [...new Set([...(testCase.requirements ?? []), ...covered])] : testCase.requirements;
}

function isOk(status: Status): boolean {
  return status === 'passed' || status === 'skipped' || status === 'known-failure';
}

export function resultOf(testCase: Case, status: Status, details?: Partial<Result>): Result {
  const { id, tier = null, description, tags } = testCase;
  return {
    id,
    tier,
    ok: isOk(status),
    status,
    ...details,
    description,
    tags,
    requirements: requirementsOf(testCase),
    duration_ms: details?.duration_ms ?? 0,
  };
}

export function failureDetails(
  testCase: Case,
  { reason, problems, diff, place = testCase.locate() }: Failure,
): Partial<Result> {
  return { reason, problems, diff, location: { file: place.file, line: place.line } };
}

/** A message may quote part of a secret, where no search finds it. So the words come from output with none in it. */
async function redactJudgement(
  context: RunContext,
  { prepared }: Invocation,
  expectation: Expectation,
  observation: Observation,
  real: Judgement,
): Promise<Judgement> {
  const hidden = context.secrets.hideObserved(observation);
  if (!hidden) return real;
  const { failure, unmapped } = await judge(prepared, expectation, hidden);
  const words = failure ?? { problems: ['the difference lies in the value of a secret'] };
  return { ...real, unmapped, failure: real.failure && { ...words, reason: real.failure.reason } };
}

export async function judgementOf(
  context: RunContext,
  invocation: Invocation,
  observation: Observation,
): Promise<Judgement> {
  try {
    const expectation = await kindOf(invocation.prepared.testCase).prepare(invocation.prepared);
    const real = await judge(invocation.prepared, expectation, observation);
    return real.failure || real.unmapped
      ? await redactJudgement(context, invocation, expectation, observation, real)
      : real;
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** Nothing that a passing case printed is kept, but the type of an uncaught error. */
export async function judged(context: RunContext, invocation: Invocation, observation: Observation): Promise<Judged> {
  const { testCase } = invocation.prepared;
  const { secrets } = context;
  const { failure, verdict, metrics, found, unmapped } = await judgementOf(context, invocation, observation);
  const details: Partial<Result> = {};
  if (failure) {
    // Temporary paths would make two equal runs differ.
    const names = pathNames(invocation.prepared.folder);
    const shown = (text: string): string =>
      secrets.hide(text).replace(anyOf(names.keys()), (path) => names.get(path) as string);
    Object.assign(
      details,
      failureDetails(testCase, {
        ...failure,
        problems: failure.problems.map(shown),
        diff: failure.diff && shown(failure.diff),
      }),
    );
    if (observation.ending.type === 'exit' && !observation.cutShort) details.exit_code = observation.ending.code;
    if (!failure.showsStderr)
      details.stderr = secrets.hide(excerpt(secrets.hideBytes(replaceInBytes(observation.stderr, names)))) || undefined;
    details.reproduce = secrets.hide(reproduceLine(context, invocation));
  } else if (observation.stderr.length > 0) {
    details.uncaught = uncaughtError(textOfBytes(secrets.hideBytes(observation.stderr)));
  }
  if (verdict !== undefined)
    Object.assign(details, { verdict: secrets.hide(verdict), metrics: metrics && secrets.hideIn(plain(metrics)) });
  if (unmapped) details.unmapped = unmapped;
  details.duration_ms = Math.round(observation.durationMs);
  return { result: resultOf(testCase, failure ? 'failed' : 'passed', details), found: secrets.hideIn(found) };
}
