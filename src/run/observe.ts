import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { LIMITS, MIB } from '../base/limits.ts';
import { shownPath } from '../base/paths.ts';
import type { Outcome } from '../exec/process.ts';
import type { Change } from '../exec/work-folders.ts';
import type { FileChange, Observation } from '../judge/kind.ts';
import { kindOf } from '../judge/kinds.ts';
import type { Case } from '../suite/model.ts';
import { type Attempt, attemptOf, folderPlan } from './attempt.ts';
import { cannotStart, type Implementation } from './implementation.ts';
import type { Stage } from './stage.ts';

function readable(change: Change): FileChange {
  if (change.type !== 'written') return change;
  const { name, size, path } = change;
  if (size > LIMITS.jsonBytes)
    return { name, type: 'special', what: `a file of more than ${LIMITS.jsonBytes / MIB} MiB` };
  return { name, type: 'written', size, read: () => readFileSync(path) };
}

function start({ trial, launch, implementation }: Attempt): Outcome | Promise<Observation> {
  const cause = implementation.absence(launch.argv[0] as string);
  if (cause)
    return { ending: { type: 'not-started', cause }, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), durationMs: 0 };
  return kindOf(trial.testCase).observe?.(trial, launch) ?? trial.launcher.run(launch, trial.stdin);
}

/** Completes what a process did with what it left in its folder. */
export function observed({ trial, launch, implementation }: Attempt, outcome: Observation): Observation {
  const { ending, stdout, stderr } = outcome;
  if (ending.type === 'not-started') {
    if (!implementation.toolIsProgram && !ending.tooLong) throw cannotStart(implementation, launch.argv, ending.cause);
    const program = launch.argv[0] as string;
    return {
      ...outcome,
      ending: { ...ending, cause: `${isAbsolute(program) ? shownPath(program) : program}: ${ending.cause}` },
    };
  }
  const { folder, testCase } = trial;
  if (!folder) return outcome;
  const changes = kindOf(testCase).seesFiles && ending.type === 'exit' ? folder.changes().map(readable) : undefined;
  return { ...outcome, stdout: trial.namePaths(stdout), stderr: trial.namePaths(stderr), changes };
}

/** Runs the case in a process of its own, and keeps its folder until `work` is done. Throws a SuiteError if it cannot. */
export async function withObservation<T>(
  stage: Stage,
  testCase: Case,
  implementation: Implementation,
  work: (attempt: Attempt, observation: Observation) => Promise<T>,
  legacy: boolean | undefined = kindOf(testCase).isLegacy?.(testCase, stage.suite),
): Promise<T> {
  const folder = testCase.isolate
    ? stage.folders.acquire({ ...folderPlan(stage.suite, testCase, implementation), legacy })
    : undefined;
  let endedByItself = false;
  try {
    const attempt = attemptOf(stage, testCase, implementation, folder);
    const observation = observed(attempt, await start(attempt));
    endedByItself = observation.ending.type === 'exit';
    return await work(attempt, observation);
  } finally {
    folder?.release(!endedByItself);
  }
}
