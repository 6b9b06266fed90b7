import { SetupError } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import { Acceptance } from '../../engine/acceptance.ts';
import type { RunContext } from '../../engine/context.ts';
import { folderPlan, prepareInvocation } from '../../engine/prepare.ts';
import { observe, type Runner } from '../../engine/run-case.ts';
import { type Connection, connect, processConnection } from '../../implementation/connection.ts';
import { caseFor, type Implementation } from '../../implementation/implementation.ts';
import { probeImplementation } from '../../implementation/probe.ts';
import type { ProgramOptions } from '../../implementation/program.ts';
import type { FileChange, Observation, PreparedCase } from '../../judge/kind.ts';
import { kindOf } from '../../kinds/table.ts';
import type { Case } from '../../suite/model.ts';
import type { Options } from '../options/options.ts';
import { type Input, stdinOf } from './inputs.ts';
import { exitCodesOf } from './origins.ts';

/** What one implementation did with an input. */
export interface Response {
  /** Its case is the one that says how answers are compared. */
  prepared: PreparedCase;
  observation: Observation;
}

/** `impl`, `function` or `worker` comes from a file of options, and only where the lists are empty. */
function programsOf({ suite }: RunContext, options: Options): ProgramOptions[] {
  const { impl, implName, function: file, worker, impls, functions, workers, interpreter } = options;
  if (impl ?? file ?? worker) return [{ impl, implName, function: file, worker, interpreter }];
  const { implementations: named } = suite.settings;
  return [
    ...functions.map((each) => ({ function: each, interpreter })),
    ...workers.map((each) => ({ worker: each })),
    ...(impls.length + functions.length + workers.length > 0 ? impls : [...named.keys()]).map((each) => ({
      impl: each,
      interpreter: named.get(each)?.function === undefined ? undefined : interpreter,
    })),
  ];
}

export async function probeAll(context: RunContext, options: Options): Promise<Implementation[]> {
  const { crashMatches, refusals, batch } = options;
  const programs = programsOf(context, options);
  if (programs.length === 0)
    throw new SetupError(
      `the suite ${quoted(context.suite.name)} names no implementation; give one or more with --impl or --function`,
    );
  const implementations: Implementation[] = [];
  for (const program of programs) {
    const implementation = await probeImplementation(context, { ...program, crashMatches, refusals, batch });
    // The worker that loaded the function is not in the scratch folder.
    for (const worker of implementation.spareWorkers?.splice(0) ?? []) await worker.end();
    implementations.push(implementation);
  }
  return implementations;
}

async function connectionsOf(...given: Parameters<typeof connect>): Promise<Map<Case, Connection>> {
  const shares = await connect(...given);
  return new Map(shares.flatMap(([connection, served]) => served.map((testCase) => [testCase, connection])));
}

/** The work folder is gone by the time that answers are compared. */
function readNow(change: FileChange): FileChange {
  if (change.type !== 'written') return change;
  const bytes = change.read();
  return { ...change, read: () => bytes };
}

/** Unlike `runCase`, this judges nothing: no answer is expected of a new input, and judging would run slow filters. */
async function respond({ context, implementation, connection }: Runner, input: Input): Promise<Response> {
  const { testCase: own, model = own } = input.origin;
  const testCase = caseFor(implementation, { ...own, stdin: stdinOf(input), expect: model.expect }, context.suite);
  const observing = { files: kindOf(model).observing?.(model, context.suite).files };
  const folder = testCase.isolate ? context.folders.acquire(folderPlan(context.suite, own, implementation)) : undefined;
  try {
    const invocation = prepareInvocation(context, testCase, implementation, folder, observing);
    const observation = await observe(connection, invocation, observing);
    return {
      prepared: { ...invocation.prepared, testCase: { ...model, expect: testCase.expect } },
      observation: { ...observation, changes: observation.changes?.map(readNow) },
    };
  } finally {
    folder?.release(true);
  }
}

/**
 * Which processes are asked: those of the `search`, the workers that are set aside for `findings` and see nothing else,
 * or `fresh` ones, which have seen no other input.
 */
type Processes = 'search' | 'findings' | 'fresh';

/** The implementations that are compared, each of which is asked every input. */
export interface Implementations {
  /** How many inputs each has been sent. */
  sent: number;
  labels: string[];
  /** The position of the suite's reference, or -1. */
  reference: number;
  /** How many inputs may be under way at once. */
  concurrency: number;
  ask(input: Input, processes: Processes): Promise<Response[]>;
  /** Builds that are broken refuse everything, and so would agree on everything. */
  refuseBrokenBuilds(): Promise<void>;
  close(): Promise<void>;
}

export async function connectAll(
  shared: RunContext,
  probed: Implementation[],
  cases: Case[],
): Promise<Implementations> {
  const members = await Promise.all(
    probed.map(async (implementation) => {
      const context = { ...shared, scratch: shared.folders.acquire({ files: new Map(), full: [] }).cwd };
      // All answer at the same time, so they share the processors.
      const search = await connectionsOf(context, implementation, cases, Math.ceil(shared.jobs / probed.length));
      const findings = await connectionsOf(context, implementation, cases, 1);
      return { context, implementation, search, findings, acceptance: new Acceptance(context, implementation) };
    }),
  );
  const connections = (processes: 'search' | 'findings'): Connection[] => [
    ...new Set(members.flatMap((member) => [...member[processes].values()])),
  ];
  const all: Implementations = {
    sent: 0,
    // One implementation may be named twice.
    labels: probed.map(({ label }, at) =>
      probed.findIndex((other) => other.label === label) === at ? label : `${label} (${at + 1})`,
    ),
    reference: probed.findIndex(({ isReference }) => isReference),
    concurrency: Math.min(...connections('search').map(({ concurrency }) => concurrency())),
    async ask(input, processes): Promise<Response[]> {
      const { testCase } = input.origin;
      shared.stopped.throwIfAborted();
      all.sent++;
      const responses = members.map(async (member) => {
        const { context, implementation, acceptance } = member;
        const connection =
          processes === 'fresh' ? processConnection(context, implementation) : member[processes].get(testCase);
        const response = await respond({ context, implementation, connection: connection as Connection }, input);
        // A process that was killed has given no answer.
        shared.stopped.throwIfAborted();
        acceptance.see(testCase, response.observation, false, exitCodesOf(testCase));
        return response;
      });
      return Promise.all(responses);
    },
    async refuseBrokenBuilds(): Promise<void> {
      for (const { acceptance } of members) await acceptance.refuseBrokenBuild(shared.suite.cases, true);
    },
    async close(): Promise<void> {
      await Promise.all([...connections('search'), ...connections('findings')].map((connection) => connection.close()));
    },
  };
  return all;
}
