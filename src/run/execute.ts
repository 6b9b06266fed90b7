import { SuiteError } from '../base/errors.ts';
import type { BatchJob } from '../exec/batch.ts';
import { failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import type { Case } from '../suite/model.ts';
import { type Attempt, attemptOf, isPlain } from './attempt.ts';
import type { Implementation } from './implementation.ts';
import { observed, withObservation } from './observe.ts';
import { failureDetails, type Judged, judged, resultOf } from './result.ts';
import { inLanes, type Stage } from './stage.ts';

export interface Execution {
  implementation: Implementation;
  batch: boolean;
  /** Without an observation, the case could not even be started. Not called once the stage is stopped. */
  onJudged(testCase: Case, judged: Judged, observation?: Observation): void;
}

/** Runs the cases and judges them. */
export async function execute(
  stage: Stage,
  cases: readonly Case[],
  { implementation, batch, onJudged }: Execution,
): Promise<void> {
  const conclude = async (attempt: Attempt, observation: Observation): Promise<void> => {
    if (stage.stopped) return;
    const outcome = await judged(stage, attempt, observation);
    if (!stage.stopped) onJudged(attempt.trial.testCase, outcome, observation);
  };

  const abandon = (testCase: Case, error: unknown): void => {
    if (!(error instanceof SuiteError)) throw error;
    if (!stage.stopped)
      onJudged(testCase, { result: resultOf(testCase, 'failed', failureDetails(testCase, failureOf(error))) });
  };

  // One worker serves one command line, so that line may not depend on the case.
  const batching = batch && !implementation.takesVariant && !implementation.toolIsProgram;
  const batched = batching ? cases.filter(isPlain) : [];
  let position = 0;
  const nextJob = (): BatchJob | undefined => {
    while (position < batched.length && !stage.stopped) {
      const testCase = batched[position++] as Case;
      try {
        const attempt = attemptOf(stage, testCase, implementation);
        const { args, launch, trial } = attempt;
        const done: BatchJob['done'] = async (outcome) => conclude(attempt, observed(attempt, outcome));
        return { name: testCase.id, command: testCase.command ?? null, args, stdin: trial.stdin, launch, done };
      } catch (error) {
        abandon(testCase, error);
      }
    }
    return undefined;
  };

  if (batched.length) {
    const { runBatches } = await import('../exec/batch.ts');
    const worker = {
      argv: implementation.argv('batch'),
      cwd: process.cwd(),
      env: implementation.plainEnv,
      maxOutput: stage.maxOutput,
    };
    await runBatches(
      stage.launcher,
      { worker, jobs: stage.jobs, warn: (message) => implementation.warnings.push(message) },
      nextJob,
    );
  }
  await inLanes(stage, batching ? cases.filter((testCase) => !isPlain(testCase)) : cases, (testCase) =>
    withObservation(stage, testCase, implementation, conclude).catch((error) => abandon(testCase, error)),
  );
}
