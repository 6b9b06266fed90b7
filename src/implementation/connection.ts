import { isAbsolute } from 'node:path';
import { MIB } from '../base/limits.ts';
import { shownPath } from '../base/paths.ts';
import type { Launch, ProcessResult } from '../exec/process/process.ts';
import type { Observation, PreparedCase, Talk } from '../judge/kind.ts';
import { inlineBytes } from '../suite/cases/content.ts';
import type { Case, Suite } from '../suite/model.ts';
import type { Implementation } from './implementation.ts';
import { isPlain } from './implementation.ts';
import type { Host } from './probe.ts';
import { cannotStart } from './probe.ts';

/** One case, as the implementation is asked it. */
export interface Invocation {
  prepared: PreparedCase;
  implementation: Implementation;
  /** The case as a process of its own. */
  launch: Launch;
  /** What follows the command: the prefix, and the case's own. */
  args: string[];
  talk?: Talk<unknown>;
}

/** The one way in which the engine reaches an implementation. */
export interface Connection {
  /** How many cases may be under way at once. */
  concurrency: number;
  /** Throws a SetupError if the program cannot be started at all. */
  invoke(invocation: Invocation): Promise<Observation>;
  /** Says that the last case has been invoked. Resolves once nothing of the connection runs. */
  close(): Promise<void>;
}

const NOTHING = Buffer.alloc(0);
/** How far requests are sent ahead of each batch worker's answers, and how many bytes of input in all. */
const AHEAD_PER_WORKER = 256;
const AHEAD_BYTES = 32 * MIB;

/** A program that cannot be started ends the run, unless that says nothing of the other cases. */
function started<T extends ProcessResult>({ implementation, launch }: Invocation, result: T): T {
  const { ending } = result;
  if (ending.type !== 'not-started') return result;
  if (!implementation.toolIsProgram && !ending.ofThisCase)
    throw cannotStart(implementation, launch.argv, ending.problem);
  const program = launch.argv[0] as string;
  const problem = `${isAbsolute(program) ? shownPath(program) : program}: ${ending.problem}`;
  return { ...result, ending: { ...ending, problem } };
}

/** A process for each case. */
export function processConnection({ launcher, jobs }: Host): Connection {
  const start = ({ prepared, launch, implementation, talk }: Invocation): Observation | Promise<Observation> => {
    const problem = implementation.absenceProblem(launch.argv[0] as string);
    if (problem) return { ending: { type: 'not-started', problem }, stdout: NOTHING, stderr: NOTHING, durationMs: 0 };
    return talk ? talk.hold(prepared, () => launcher.open(launch)) : launcher.run(launch, prepared.stdin);
  };
  return {
    concurrency: jobs,
    invoke: async (invocation) => started(invocation, await start(invocation)),
    close: async () => {},
  };
}

function stdinSize({ stdin = '', fixture_dir }: Case, { files }: Suite): number {
  if (typeof stdin === 'string') return stdin.length;
  return stdin.file === undefined
    ? inlineBytes(stdin).length
    : (files.entry(files.pathOf(stdin.file, fixture_dir)).size ?? 0);
}

/** Long-lived `COMMAND batch` workers. */
async function batchConnection(
  { suite, launcher, jobs, maxOutput }: Host,
  implementation: Implementation,
  cases: Case[],
): Promise<Connection> {
  const { BatchPool } = await import('../exec/batch/pool.ts');
  const worker = { argv: implementation.argv('batch'), cwd: process.cwd(), env: implementation.plainEnv, maxOutput };
  const pool = new BatchPool(launcher, { worker, jobs, warn: (message) => implementation.warnings.push(message) });
  const largest = cases.reduce((most, testCase) => Math.max(most, stdinSize(testCase, suite)), 1);
  return {
    concurrency: Math.max(jobs, Math.min(AHEAD_PER_WORKER * jobs, Math.floor(AHEAD_BYTES / largest))),
    async invoke(invocation): Promise<Observation> {
      const { prepared, launch, args } = invocation;
      const { id: name, command = null } = prepared.testCase;
      return started(invocation, await pool.call({ name, command, args, stdin: prepared.stdin, launch }));
    },
    close: () => pool.close(),
  };
}

/** Shares the cases out among the connections that can serve them. */
export async function connect(
  host: Host,
  implementation: Implementation,
  cases: Case[],
): Promise<[Connection, Case[]][]> {
  // One worker serves one command line, so that line may not depend on the case.
  const batches = implementation.batch && !implementation.takesVariant && !implementation.toolIsProgram;
  const batched = batches ? cases.filter(isPlain) : [];
  if (batched.length === 0) return [[processConnection(host), cases]];
  return [
    [await batchConnection(host, implementation, batched), batched],
    [processConnection(host), cases.filter((testCase) => !isPlain(testCase))],
  ];
}
