import { SetupError } from '../base/errors.ts';
import { excerpt, quoted } from '../base/visible.ts';
import type { RunContext } from '../engine/context.ts';
import { folderPlan, type Invocation, prepareCase } from '../engine/prepare.ts';
import { judgementOf } from '../engine/result.ts';
import { withObservation } from '../engine/run-case.ts';
import { skipNote } from '../engine/skips.ts';
import { acceptsExit, failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import type { Case } from '../suite/model.ts';
import type { Implementation } from './probe.ts';

const ENOUGH_CASES = 10;

/** A program that fails at start-up refuses everything, and must not be credited with the must-reject cases. */
export class BrokenBuildWatch {
  private first?: Observation;
  private alike = 0;
  /** Once true, the implementation is known not to be broken in this way. */
  differed = false;
  private readonly failed = new Set<Case>();

  private isAlike({ ending, stderr }: Observation): boolean {
    const { ending: firstEnding, stderr: firstStderr } = this.first as Observation;
    const sameCode = ending.type === 'exit' && firstEnding.type === 'exit' && ending.code === firstEnding.code;
    return sameCode && ending.code !== 0 && stderr.length > 0 && stderr.equals(firstStderr);
  }

  see(testCase: Case, observation: Observation, failed: boolean): void {
    if (this.differed) return;
    this.first ??= observation;
    this.differed = !this.isAlike(observation);
    this.alike++;
    if (failed) this.failed.add(testCase);
  }

  get suspicious(): boolean {
    return !this.differed && this.alike >= ENOUGH_CASES;
  }

  async check(context: RunContext, implementation: Implementation): Promise<void> {
    // Fewer cases are weak evidence, but a small shard or selection must not be green for that.
    const enough = this.suspicious || this.failed.size === 0;
    if (!this.first || this.differed || !enough || context.stopped) return;
    const witness =
      (await firstToSucceed(context, implementation, [...this.failed], 1))[0] ??
      (await this.tryOthers(context, implementation));
    if (!witness || context.stopped) return;
    const { ending, stderr } = this.first;
    throw new SetupError(
      `the implementation ${quoted(implementation.label)} seems broken: every case exited with ` +
        `${ending.type === 'exit' && ending.code} and the same message, and so does ${quoted(witness.id)}, which should succeed. ` +
        `Check the command and its build. It said:\n${excerpt(context.secrets.hideBytes(stderr))}`,
    );
  }

  /** For a selection of must-reject cases alone. Weak evidence takes more witnesses, as one may just be a failing case. */
  private async tryOthers(context: RunContext, implementation: Implementation): Promise<Case | undefined> {
    const runnable = context.suite.cases.filter(
      (testCase) => skipNote(context, implementation, testCase) === undefined,
    );
    const witnesses = await firstToSucceed(context, implementation, runnable, this.suspicious ? 1 : ENOUGH_CASES);
    const failsAlike = async (invocation: Invocation, observation: Observation): Promise<boolean> =>
      this.isAlike(observation) && (await judgementOf(context, invocation, observation)).failure !== undefined;
    for (const testCase of witnesses) {
      if (!(await withObservation(context, testCase, implementation, failsAlike))) return undefined;
    }
    return witnesses[0];
  }
}

/** The first cases that can be run and expect exit 0. */
async function firstToSucceed(
  context: RunContext,
  implementation: Implementation,
  cases: Case[],
  most: number,
): Promise<Case[]> {
  const found: Case[] = [];
  for (const testCase of cases) {
    if (implementation.takesTool && testCase.command === undefined) continue;
    try {
      folderPlan(context.suite, testCase, implementation);
      const { exitCodes } = await kindOf(testCase).prepare(prepareCase(context, testCase, implementation));
      if (acceptsExit(exitCodes, 0) && found.push(testCase) === most) break;
    } catch (error) {
      // Throws again unless the case itself is at fault.
      failureOf(error);
    }
  }
  return found;
}
