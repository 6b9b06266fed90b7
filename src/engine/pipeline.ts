import { SuiteError } from '../base/errors.ts';
import type { BatchJob } from '../exec/batch/pool.ts';
import type { Implementation } from '../implementation/probe.ts';
import { failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import type { Case } from '../suite/model.ts';
import { inLanes, type RunContext } from './context.ts';
import { type Invocation, invocationOf, isPlain } from './prepare.ts';
import { failureDetails, type Judged, judged, resultOf } from './result.ts';
import { observed, withObservation } from './run-case.ts';

export interface Execution {
  implementation: Implementation;
  batch: boolean;
  /** Without an observation, the case could not even be started. Not called once the context is stopped. */
  onJudged(testCase: Case, judged: Judged, observation?: Observation): void;
}

/** Runs the cases and judges them. */
export async function execute(
  context: RunContext,
  cases: readonly Case[],
  { implementation, batch, onJudged }: Execution,
): Promise<void> {
  const conclude = async (invocation: Invocation, observation: Observation): Promise<void> => {
    if (context.stopped) return;
    const outcome = await judged(context, invocation, observation);
    if (!context.stopped) onJudged(invocation.prepared.testCase, outcome, observation);
  };

  const abandon = (testCase: Case, error: unknown): void => {
    if (!(error instanceof SuiteError)) throw error;
    if (!context.stopped)
      onJudged(testCase, { result: resultOf(testCase, 'failed', failureDetails(testCase, failureOf(error))) });
  };

  // One worker serves one command line, so that line may not depend on the case.
  const batching = batch && !implementation.takesVariant && !implementation.toolIsProgram;
  const batched = batching ? cases.filter(isPlain) : [];
  let position = 0;
  const nextJob = (): BatchJob | undefined => {
    while (position < batched.length && !context.stopped) {
      const testCase = batched[position++] as Case;
      try {
        const invocation = invocationOf(context, testCase, implementation);
        const { args, launch, prepared } = invocation;
        const done: BatchJob['done'] = async (outcome) => conclude(invocation, observed(invocation, outcome));
        return { name: testCase.id, command: testCase.command ?? null, args, stdin: prepared.stdin, launch, done };
      } catch (error) {
        abandon(testCase, error);
      }
    }
    return undefined;
  };

  if (batched.length) {
    const { runBatches } = await import('../exec/batch/pool.ts');
    const worker = {
      argv: implementation.argv('batch'),
      cwd: process.cwd(),
      env: implementation.plainEnv,
      maxOutput: context.maxOutput,
    };
    await runBatches(
      context.launcher,
      { worker, jobs: context.jobs, warn: (message) => implementation.warnings.push(message) },
      nextJob,
    );
  }
  await inLanes(context, batching ? cases.filter((testCase) => !isPlain(testCase)) : cases, (testCase) =>
    withObservation(context, testCase, implementation, conclude).catch((error) => abandon(testCase, error)),
  );
}
