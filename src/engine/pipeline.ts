import pLimit from 'p-limit';
import { SetupError } from '../base/errors.ts';
import { MIB } from '../base/limits.ts';
import { excerpt, plural, quoted } from '../base/text/visible.ts';
import { nowMs } from '../exec/clock.ts';
import { describeOwnEnding } from '../exec/process/endings.ts';
import type { ProcessResult } from '../exec/process/process.ts';
import { type Connection, callOf, connect, startWorker } from '../implementation/connection.ts';
import type { Implementation, ImplementationOptions, Invocation } from '../implementation/implementation.ts';
import { probeImplementation } from '../implementation/probe.ts';
import { kindOf } from '../kinds/table.ts';
import type { Case } from '../suite/model.ts';
import { type CaseSelection, selectCases } from '../suite/select.ts';
import { Acceptance } from './acceptance.ts';
import { ChangedInputs } from './changed-inputs.ts';
import type { RunContext } from './context.ts';
import { prepareInvocation } from './prepare.ts';
import { type CaseRun, type Runner, runCase } from './run-case.ts';
import { refuseUnsetSecrets, skipNote } from './skips.ts';

/**
 * Finds the cases that make a worker end uncleanly, by running halves of them in new workers. Each is given with how its
 * worker ended. Throws a SetupError if there is none, since the run must not pass.
 */
async function causesOfLateFailure(
  context: RunContext,
  implementation: Implementation,
  cases: Case[],
  late: ProcessResult,
): Promise<[Case, ProcessResult][]> {
  const inTurn = pLimit(context.jobs);
  const crashAfter = async (some: Case[]): Promise<ProcessResult | undefined> => {
    const worker = startWorker(context, implementation);
    worker.ask(some.map((each) => ({ ...callOf(prepareInvocation(context, each, implementation)), answer: () => {} })));
    const failure = await worker.end();
    return failure?.ending.type === 'crash' ? failure : undefined;
  };
  const causesAmong = async (some: Case[]): Promise<[Case, ProcessResult][]> => {
    const failure = await inTurn(crashAfter, some);
    if (!failure) return [];
    if (some.length <= 1) return some.map((each) => [each, failure]);
    const middle = some.length >> 1;
    return (await Promise.all([some.slice(0, middle), some.slice(middle)].map(causesAmong))).flat();
  };

  // A worker that ends so without any case would do it after each.
  const always = await crashAfter([]);
  const causes = always ? cases.map((each): [Case, ProcessResult] => [each, always]) : await causesAmong(cases);
  if (causes.length > 0 || context.stopped.aborted) return causes;
  throw lateFailureError(
    context,
    implementation,
    late,
    `after ${plural(cases.length, 'case')}, none of which causes that alone`,
  );
}

function lateFailureError(
  { secrets }: RunContext,
  { label }: Implementation,
  late: ProcessResult,
  when: string,
): SetupError {
  const said = excerpt(secrets.hideBytes(late.stderr));
  return new SetupError(
    `a worker of ${quoted(label)} did not end cleanly ${when}: it ${describeOwnEnding(late.ending)}. ` +
      `Look for work or state that a call leaves behind.${said && ` It said:\n${said}`}`,
  );
}

const MOST_HELD_BYTES = 32 * MIB;

/** Knows which cases the implementation is working on, as against those that wait in a worker's queue. */
export class Progress {
  /** How many invocations have been answered. */
  ended = 0;
  private readonly startedAt = new Map<Invocation, number>();

  /** Returns the same connection, but timed. */
  timing(connection: Connection): Connection {
    const invoke: Connection['invoke'] = async (invocation) => {
      try {
        return await connection.invoke(invocation, () => this.startedAt.set(invocation, nowMs()));
      } finally {
        this.startedAt.delete(invocation);
        this.ended++;
      }
    };
    return { ...connection, invoke };
  }

  /** The case that has run longest comes first. */
  underWay(): { id: string; elapsedMs: number; timeoutMs: number }[] {
    const now = nowMs();
    return Array.from(this.startedAt, ([{ prepared, launch }, startedAt]) => ({
      id: prepared.testCase.id,
      elapsedMs: now - startedAt,
      timeoutMs: launch.timeoutMs,
    })).sort((a, b) => b.elapsedMs - a.elapsedMs);
  }
}

// This is the one path from a suite to judged cases, which `run`, `golden` and `audit` all take.

/** What an operation does along the way. */
interface PipelineHooks {
  /** The implementation, if the operation has had to probe it already. */
  probed?: Implementation;
  /** Gives the cases once for each round. Every round has one new worker, which hears them in that order. */
  rounds?(cases: Case[]): Iterable<Case[]>;
  /** Is told which cases the implementation is working on. */
  progress?: Progress;
  /** `skips` has the note of each case that will not be run. */
  onStart?(implementation: Implementation, skips: ReadonlyMap<Case, string>): void | Promise<void>;
  onSkipped(testCase: Case, note: string): void | Promise<void>;
  /** Hears the cases in the order in which they end, and no more once the run is stopped. The case's work folder is still there. */
  onJudged(run: CaseRun, acceptance: Acceptance): void | Promise<void>;
  /** Replaces the verdict of a case that turns out to make its worker end uncleanly. Without this hook, that is an error. */
  onCrashedLate?(run: CaseRun): void;
  /** This is called after the last case, and before the check for a broken build. */
  onEnd?(): void;
  /** Whether that check may try this case of the suite on the implementation. Default: any. */
  serves?(testCase: Case): boolean;
  /** Whether files will be written from the results, which a broken build must not cause. */
  stores?: boolean;
}

/** Returns the cases that were asked for, in all shards. Throws a SetupError if there are none, or they lack a secret. */
export function selectToRun(context: RunContext, selection: CaseSelection): Case[] {
  const cases = selectCases(context.suite, selection);
  refuseUnsetSecrets(context, cases);
  return cases;
}

/** Runs the cases, several at a time. An error stops the run, and is thrown once the cases under way have ended. */
async function runAll(runner: Runner, cases: Case[], use: (run: CaseRun) => void | Promise<void>): Promise<void> {
  const { context, connection } = runner;
  const errors: unknown[] = [];
  let closed: Promise<void> | undefined;
  let [next, lanes, underWay, heldBytes] = [0, 0, 0, 0];
  // A round trip's second request comes after the last case has begun.
  const closesEarly = !cases.some((testCase) => kindOf(testCase).observing?.(testCase, context.suite).readBack);

  // Each lane runs one case after another. It counts the input and output that its case holds, and waits while all
  // lanes together hold too much. Each job may always have a case, however large.
  const waiting: (() => void)[] = [];
  const lane = async (): Promise<void> => {
    let held = 0;
    const hold = (bytes: number): void => {
      held += bytes;
      heldBytes += bytes;
    };
    const invoke: Connection['invoke'] = (invocation) => {
      hold(invocation.prepared.stdin.length);
      return connection.invoke(invocation).then((observation) => {
        hold(observation.stdout.length + observation.stderr.length);
        return observation;
      });
    };
    const counted = { ...runner, connection: { ...connection, invoke } };
    for (lanes++; lanes <= connection.concurrency(); addLanes()) {
      while (heldBytes > MOST_HELD_BYTES && underWay >= context.jobs)
        await new Promise<void>((wake) => waiting.push(wake));
      const testCase = cases[next++];
      if (!testCase || context.stopped.aborted) break;
      underWay++;
      const ended = runCase(counted, testCase, use);
      if (next === cases.length && closesEarly) closed = connection.close();
      try {
        await ended;
      } catch (error) {
        errors.push(error);
        context.stop();
      }
      underWay--;
      hold(-held);
      for (const wake of waiting.splice(0)) wake();
    }
    lanes--;
  };
  const started: Promise<void>[] = [];
  const addLanes = (): void => {
    while (lanes < connection.concurrency() && next < cases.length && !context.stopped.aborted) started.push(lane());
  };
  addLanes();
  for (const each of started) await each;
  await (closed ?? connection.close());
  if (errors.length > 0) throw errors[0];
}

/** Lays each worker's unclean end on the cases that cause it. */
async function blameLateFailures(runner: Runner, cases: Case[], { onCrashedLate }: PipelineHooks): Promise<void> {
  const { context, implementation, connection } = runner;
  for (const { caseIds, failure } of connection.lateFailures ?? []) {
    const ids = new Set(caseIds);
    const suspects = cases.filter(({ id }) => ids.has(id));
    for (const [testCase, crash] of await causesOfLateFailure(context, implementation, suspects, failure)) {
      if (!onCrashedLate) throw lateFailureError(context, implementation, crash, `after ${quoted(testCase.id)}`);
      await runCase({ ...runner, connection: { ...connection, invoke: async () => crash } }, testCase, onCrashedLate);
    }
  }
}

/** Probes the implementation, then skips or runs each case. Throws a SetupError if the build turns out to be broken. */
export async function runPipeline(
  context: RunContext,
  options: ImplementationOptions,
  cases: Case[],
  hooks: PipelineHooks,
): Promise<Implementation> {
  const implementation = hooks.probed ?? (await probeImplementation(context, options));
  const skips = new Map<Case, string>();
  for (const testCase of cases) {
    const note = skipNote(context, implementation, testCase);
    if (note !== undefined) skips.set(testCase, note);
  }
  await hooks.onStart?.(implementation, skips);
  for (const [testCase, note] of skips) await hooks.onSkipped(testCase, note);

  const acceptance = new Acceptance(context, implementation);
  const use = (run: CaseRun): void | Promise<void> => {
    const { testCase, exchange, judgement, skip } = run;
    if (context.stopped.aborted || skips.has(testCase)) return;
    if (skip !== undefined) {
      // A case that is repeated is skipped once.
      skips.set(testCase, skip);
      return hooks.onSkipped(testCase, skip);
    }
    if (exchange) acceptance.see(testCase, exchange.observation, !judgement.failure, judgement.exitCodes);
    return hooks.onJudged(run, acceptance);
  };
  const runnable = cases.filter((testCase) => !skips.has(testCase));
  const inputs = new ChangedInputs(context.suite);
  for (const round of hooks.rounds?.(runnable) ?? [runnable]) {
    for (const [connection, served] of await connect(context, implementation, round, hooks.rounds && 1)) {
      const runner = {
        context,
        implementation,
        connection: inputs.guarding(hooks.progress?.timing(connection) ?? connection),
      };
      await runAll(runner, served, use);
      if (!context.stopped.aborted) await blameLateFailures(runner, served, hooks);
    }
    if (context.stopped.aborted) break;
  }
  for (const worker of implementation.spareWorkers?.splice(0) ?? []) await worker.end();
  if (!context.stopped.aborted) inputs.refuseUnblamedChanges();

  hooks.onEnd?.();
  if (!context.options.debug)
    await acceptance.refuseBrokenBuild(context.suite.cases.filter(hooks.serves ?? (() => true)), hooks.stores ?? false);
  return implementation;
}
