import { isAbsolute } from 'node:path';
import { shownPath } from '../base/paths.ts';
import { NOTHING } from '../base/text/byte-text.ts';
import type { ProcessResult } from '../exec/process/process.ts';
import { type LateFailure, type PoolCall, WorkerPool } from '../exec/worker/pool.ts';
import { callAlone, WorkerProcess, workerSession } from '../exec/worker/worker.ts';
import type { Observation } from '../judge/kind.ts';
import type { Case } from '../suite/model.ts';
import { hostLaunch, launchIn } from './function.ts';
import { type Implementation, type Invocation, isPlain, reportsInFile } from './implementation.ts';
import type { LaunchContext } from './probe.ts';
import { cannotStart } from './program.ts';

/** Returns the same connection, but it throws a SuiteError unless the case's services were up both before it and after it. */
function withServices({ services, secrets }: LaunchContext, connection: Connection): Connection {
  if (services.urls.size === 0) return connection;
  const waiting = new Set<Promise<void>>();
  return {
    ...connection,
    async invoke(invocation, onTurn): Promise<Observation> {
      const names = invocation.services;
      const started = services.start(names);
      waiting.add(started);
      await started;
      waiting.delete(started);
      return services.whileUp(names, secrets.hideBytes, () => connection.invoke(invocation, onTurn));
    },
    async close(): Promise<void> {
      // The cases that wait for a service have yet to be passed on.
      await Promise.allSettled(waiting);
      await connection.close();
    },
  };
}

/** The one way in which the engine reaches an implementation. */
export interface Connection {
  /** How many cases may be under way at once, as things stand. */
  concurrency(): number;
  /** Throws a SetupError if the program cannot be started at all. `onTurn` hears each time that the case's clock starts. */
  invoke(invocation: Invocation, onTurn?: () => void): Promise<Observation>;
  /** Says that the last case has been invoked. Resolves once nothing of the connection runs. */
  close(): Promise<void>;
  /** Once it is closed, this has the workers that ended uncleanly after their cases had been answered. */
  lateFailures?: LateFailure[];
  isBatched?: boolean;
}

/** How far requests are sent ahead of each batch worker's answers. */
const AHEAD_PER_WORKER = 256;

/** Throws if the program cannot be started, unless the cause is this case's own, such as its tool or arguments. */
function started<T extends ProcessResult>({ implementation, launch }: Invocation, result: T): T {
  const { ending } = result;
  if (ending.type !== 'not-started') return result;
  if (!implementation.toolIsProgram && !ending.ofThisCase)
    throw cannotStart(implementation, launch.argv, ending.problem);
  const program = launch.argv[0] as string;
  const problem = `${isAbsolute(program) ? shownPath(program) : program}: ${ending.problem}`;
  return { ...result, ending: { ...ending, problem } };
}

/** Starts a worker for the plain cases, or else for this one alone. */
export function startWorker(context: LaunchContext, implementation: Implementation, own?: Invocation): WorkerProcess {
  const { launcher, maxOutput, scratch } = context;
  const env = own?.launch.env ?? implementation.plainEnv;
  if (!implementation.isFunction) {
    const [argv, cwd] = [implementation.argv('batch'), scratch ?? process.cwd()];
    return new WorkerProcess(launcher, { argv, env, cwd, maxOutput, timeoutMs: 0, greets: false });
  }
  const spare = own ? undefined : implementation.spareWorkers?.shift();
  if (spare?.takesRequests) return spare;
  const folder = own?.prepared.folder?.cwd ?? scratch;
  const launch = hostLaunch(context, implementation.argv(undefined), env);
  return new WorkerProcess(launcher, launchIn(folder, implementation, launch));
}

export function callOf({ prepared: { testCase, stdin }, launch, args }: Invocation, onTurn?: () => void): PoolCall {
  const { id: caseId, command = null } = testCase;
  return { caseId, command, args, stdin, timeoutMs: launch.timeoutMs, launch, onTurn };
}

/** Gives each case a process of its own. */
export function processConnection(context: LaunchContext, implementation: Implementation): Connection {
  const { launcher, options, maxOutput } = context;
  async function observe(invocation: Invocation, onTurn?: () => void): Promise<Observation> {
    const { prepared, launch, talk } = invocation;
    if (options.debug) return (await import('./terminal.ts')).invokeOnTerminal(invocation, callOf(invocation));
    if (implementation.isFunction) {
      // A function is called in the same way, batched or not, so each case gets a worker.
      const worker = startWorker(context, implementation, isPlain(prepared.testCase) ? undefined : invocation);
      const call = callOf(invocation, onTurn);
      return talk ? talk.hold(prepared, async () => workerSession(worker, call, maxOutput)) : callAlone(worker, call);
    }
    const problem = implementation.absenceProblem(launch.argv[0] as string);
    if (problem) return { ending: { type: 'not-started', problem }, stdout: NOTHING, stderr: NOTHING, durationMs: 0 };
    if (!talk) return launcher.run(launch, prepared.stdin, onTurn);
    onTurn?.();
    return talk.hold(prepared, () => launcher.open(launch));
  }
  return withServices(context, {
    concurrency: () => (options.debug ? 1 : context.jobs),
    invoke: async (invocation, onTurn) => started(invocation, await observe(invocation, onTurn)),
    close: async () => {},
  });
}

/** Sends the cases to long-lived workers, which are a function's hosts or `COMMAND batch`. */
function batchConnection(context: LaunchContext, implementation: Implementation): Connection {
  const pool = new WorkerPool({
    startWorker: () => startWorker(context, implementation),
    jobs: context.jobs,
    growsSlowly: implementation.isFunction,
    warn: (message) => implementation.warnings.push(message),
  });
  return {
    concurrency: () => AHEAD_PER_WORKER * context.jobs,
    invoke(invocation, onTurn): Promise<Observation> {
      const call = callOf(invocation, onTurn);
      if (!implementation.isFunction) call.asProcess = () => context.launcher.run(call.launch, call.stdin);
      return pool.call(call).then((result) => started(invocation, result));
    },
    close: () => pool.close(),
    isBatched: true,
    lateFailures: pool.lateFailures,
  };
}

/** Shares the cases out among the connections that can serve them. */
export async function connect(
  context: LaunchContext,
  implementation: Implementation,
  cases: Case[],
  batchWorkers: number = context.jobs,
): Promise<[Connection, Case[]][]> {
  const { debug, failFast } = context.options;
  // One worker serves one command line, so that line may not depend on the case.
  const batches = implementation.batch && !debug && !implementation.takesVariant && !implementation.toolIsProgram;
  const needsNoProcess = (testCase: Case): boolean => isPlain(testCase) && !reportsInFile(implementation, testCase);
  const batched = batches ? cases.filter(needsNoProcess) : [];
  const alone = processConnection(context, implementation);
  // The launcher keeps neither hosts nor dialogues to the number of jobs, and a work folder may be large.
  const sendsAhead = !implementation.isFunction && !debug && !failFast && cases.every(needsNoProcess);
  if (batched.length === 0) return [[sendsAhead ? { ...alone, concurrency: context.launcher.room } : alone, cases]];
  return [
    [withServices(context, batchConnection({ ...context, jobs: batchWorkers }, implementation)), batched],
    [alone, cases.filter((testCase) => !needsNoProcess(testCase))],
  ];
}
