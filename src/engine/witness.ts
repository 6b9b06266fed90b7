import { type BrokenBuildWatch, ENOUGH_CASES } from '../implementation/broken-build.ts';
import { processConnection } from '../implementation/connection.ts';
import type { Implementation } from '../implementation/implementation.ts';
import { acceptsExit, failureOf } from '../judge/judge.ts';
import { kindOf } from '../kinds/table.ts';
import type { Case } from '../suite/model.ts';
import type { RunContext } from './context.ts';
import { folderPlan, prepareInvocation } from './prepare.ts';
import type { CaseRun } from './run-case.ts';
import { runCase } from './run-case.ts';
import { skipNote } from './skips.ts';

// A witness is a case that should succeed, and ends as all the refusals did. It shows that the build is broken.

/**
 * The first cases that can be run and accept exit 0. One that also accepts `refusal` may pass on a broken build, so it
 * is taken only if there is no other.
 */
async function firstToSucceed(
  context: RunContext,
  implementation: Implementation,
  cases: Case[],
  refusal: number,
  most: number,
): Promise<Case[]> {
  const found: Case[] = [];
  const mayRefuse: Case[] = [];
  for (const testCase of cases) {
    try {
      folderPlan(context.suite, testCase, implementation);
      const { prepared } = prepareInvocation(context, testCase, implementation);
      const { exitCodes } = await kindOf(testCase).expectation(prepared);
      if (acceptsExit(exitCodes, 0)) (acceptsExit(exitCodes, refusal) ? mayRefuse : found).push(testCase);
      if (found.length === most) break;
    } catch (error) {
      // Throws again unless the case itself is at fault.
      failureOf(error);
    }
  }
  return found.length ? found : mayRefuse.slice(0, most);
}

/** Among the cases that ran, or else among the `others`, which are then run and not reported. */
export async function findWitness(
  context: RunContext,
  implementation: Implementation,
  watch: BrokenBuildWatch,
  others: Case[],
): Promise<Case | undefined> {
  const [failed] = await firstToSucceed(context, implementation, watch.failed, watch.exitCode, 1);
  if (failed) return failed;
  const runnable = others.filter((testCase) => skipNote(context, implementation, testCase) === undefined);
  // If few cases ran, several must fail alike, since a single failure may be an ordinary bug.
  const candidates = await firstToSucceed(
    context,
    implementation,
    runnable,
    watch.exitCode,
    watch.suspicious ? 1 : ENOUGH_CASES,
  );
  const failsAlike = ({ seen, judgement }: CaseRun): boolean =>
    Boolean(seen && judgement.failure && watch.isAlike(seen.observation));
  const runner = { context, implementation, connection: processConnection(context, implementation) };
  for (const testCase of candidates) if (!(await runCase(runner, testCase, failsAlike))) return undefined;
  return candidates[0];
}
