import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { LIMITS, MIB } from '../base/limits.ts';
import { shownPath } from '../base/paths.ts';
import type { Change } from '../exec/folders/work-folders.ts';
import type { ProcessResult } from '../exec/process/process.ts';
import { cannotStart, type Implementation } from '../implementation/probe.ts';
import type { FileChange, Observation } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import type { Case } from '../suite/model.ts';
import type { RunContext } from './context.ts';
import { folderPlan, type Invocation, invocationOf } from './prepare.ts';

function readable(change: Change): FileChange {
  if (change.type !== 'written') return change;
  const { name, size, path } = change;
  if (size > LIMITS.jsonBytes)
    return { name, type: 'special', what: `a file of more than ${LIMITS.jsonBytes / MIB} MiB` };
  return { name, type: 'written', size, read: () => readFileSync(path) };
}

function start({ prepared, launch, implementation }: Invocation): ProcessResult | Promise<Observation> {
  const cause = implementation.absence(launch.argv[0] as string);
  if (cause)
    return {
      ending: { type: 'not-started', problem: cause },
      stdout: Buffer.alloc(0),
      stderr: Buffer.alloc(0),
      durationMs: 0,
    };
  return kindOf(prepared.testCase).observe?.(prepared, launch) ?? prepared.launcher.run(launch, prepared.stdin);
}

/** Completes what a process did with what it left in its folder. */
export function observed({ prepared, launch, implementation }: Invocation, outcome: Observation): Observation {
  const { ending, stdout, stderr } = outcome;
  if (ending.type === 'not-started') {
    if (!implementation.toolIsProgram && !ending.ofThisCase)
      throw cannotStart(implementation, launch.argv, ending.problem);
    const program = launch.argv[0] as string;
    return {
      ...outcome,
      ending: { ...ending, problem: `${isAbsolute(program) ? shownPath(program) : program}: ${ending.problem}` },
    };
  }
  const { folder, testCase } = prepared;
  if (!folder) return outcome;
  const changes = kindOf(testCase).seesFiles && ending.type === 'exit' ? folder.changes().map(readable) : undefined;
  return { ...outcome, stdout: prepared.namePaths(stdout), stderr: prepared.namePaths(stderr), changes };
}

/** Runs the case in a process of its own, and keeps its folder until `work` is done. Throws a SuiteError if it cannot. */
export async function withObservation<T>(
  context: RunContext,
  testCase: Case,
  implementation: Implementation,
  work: (invocation: Invocation, observation: Observation) => Promise<T>,
  legacy: boolean | undefined = kindOf(testCase).isLegacy?.(testCase, context.suite),
): Promise<T> {
  const folder = testCase.isolate
    ? context.folders.acquire({ ...folderPlan(context.suite, testCase, implementation), legacy })
    : undefined;
  let endedByItself = false;
  try {
    const invocation = invocationOf(context, testCase, implementation, folder);
    const observation = observed(invocation, await start(invocation));
    endedByItself = observation.ending.type === 'exit';
    return await work(invocation, observation);
  } finally {
    folder?.release(!endedByItself);
  }
}
