import { readFileSync } from 'node:fs';
import { SuiteError } from '../base/errors.ts';
import { LIMITS, MIB } from '../base/limits.ts';
import { withSlashes } from '../base/paths.ts';
import { replaceInBytes } from '../base/text/regex.ts';
import { quoted } from '../base/text/visible.ts';
import type { Change } from '../exec/folders/changes.ts';
import type { WorkFolder } from '../exec/folders/work-folders.ts';
import type { Services } from '../exec/services/services.ts';
import type { Connection } from '../implementation/connection.ts';
import { caseFor, type Implementation, type Invocation, placeholdersOf } from '../implementation/implementation.ts';
import { failureOf, judge } from '../judge/judge.ts';
import type { FileChange, Judgement, Observation, Observing, PreparedCase } from '../judge/kind.ts';
import { KINDS, kindOf } from '../kinds/table.ts';
import { responseFilesOf } from '../suite/cases/nested.ts';
import type { Case } from '../suite/model.ts';
import { refuseWrongFiles } from './case-input.ts';
import type { RunContext } from './context.ts';
import { withShownEnding } from './crashes.ts';
import { folderPlan, prepareInvocation, servicesOf } from './prepare.ts';

// One case's whole story: prepare, invoke, judge, release.

/** What runs cases against one implementation. */
export interface Runner {
  context: RunContext;
  implementation: Implementation;
  connection: Connection;
}

/** What the implementation was asked, and what it did. */
export interface Exchange {
  invocation: Invocation;
  observation: Observation;
  /** The services as the case saw them, since it may have had some of its own. */
  services: Services;
}

export interface CaseRun {
  testCase: Case;
  /** There is no exchange if the suite's fault kept the case from starting. */
  exchange?: Exchange;
  judgement: Judgement;
  /** Why the case has no verdict, if the library never saw its input. */
  skip?: string;
}

function readable(change: Change): FileChange {
  if (change.type !== 'written') return change;
  const { name, size, path } = change;
  if (size > LIMITS.jsonBytes)
    return { name, type: 'special', what: `a file of more than ${LIMITS.jsonBytes / MIB} MiB` };
  return { name, type: 'written', size, read: () => readFileSync(path) };
}

/** Adds what the process left in its folder, and writes the folder's paths back as names. */
function withFolder(observation: Observation, prepared: PreparedCase, observing: Observing): Observation {
  const { folder, namePaths, testCase, conditions } = prepared;
  if (!folder) return observation;
  const { ending, stdout, stderr } = observation;
  const changes = observing.files && ending.type === 'exit' ? folder.changes().map(readable) : undefined;
  const responseFiles = new Map(
    responseFilesOf(testCase, KINDS).map((name) => [name, folder.left(name, conditions.maxOutput)]),
  );
  // Even among real paths, a copy of a file of the suite reads as that file.
  const originals = new Map(folder.copies ? [[withSlashes(folder.copies), withSlashes(prepared.suite.root)]] : []);
  const named = observing.realPaths ? (bytes: Buffer): Buffer => replaceInBytes(bytes, originals) : namePaths;
  return { ...observation, stdout: named(stdout), stderr: named(stderr), changes, responseFiles };
}

/** Puts the case to the implementation, and gathers all that it did. */
export function observe(connection: Connection, invocation: Invocation, observing: Observing): Promise<Observation> {
  return connection
    .invoke(invocation)
    .then((observed) => withShownEnding(invocation, withFolder(observed, invocation.prepared, observing)));
}

/** Sends the answer of a round trip back, in the same work folder. */
async function withReadBack(
  { context, implementation, connection }: Runner,
  invocation: Invocation,
  observation: Observation,
  observing: Observing,
): Promise<Observation> {
  const { ending, stdout } = observation;
  if (!observing.readBack || ending.type !== 'exit' || ending.code !== 0) return observation;
  const { testCase, folder } = invocation.prepared;
  const { command, args } = observing.readBack;
  const second = { ...testCase, command, args, path_args: false, stdin: { base64: stdout.toString('base64') } };
  const readBack = await observe(connection, prepareInvocation(context, second, implementation, folder), observing);
  return { ...observation, readBack, durationMs: observation.durationMs + readBack.durationMs };
}

function withSecretsHidden({ hideObserved }: RunContext['secrets'], observation: Observation): Observation | undefined {
  const first = hideObserved(observation);
  const readBack = observation.readBack && hideObserved(observation.readBack);
  return readBack ? { ...(first ?? observation), readBack } : first;
}

const RETURNED_NOTHING = 'the function returned nothing; return the answer, since what it prints is stderr';

/** Judges as the suite now is. It starts filters and evaluators, never the implementation, so it can be done again. */
export async function judgeExchange(
  { secrets }: RunContext,
  { invocation, observation }: Exchange,
): Promise<Judgement> {
  const { prepared } = invocation;
  try {
    const expectation = await kindOf(prepared.testCase).expectation(prepared);
    const real = await judge(prepared, expectation, observation);
    real.exitCodes = expectation.exitCodes;
    const { ending, stdout } = observation;
    const isSilent = invocation.implementation.isFunction && ending.type === 'exit' && !ending.code && !stdout.length;
    if (isSilent && (real.failure?.reason === 'mismatch' || real.failure?.reason === 'bad-output'))
      real.failure = { ...real.failure, problems: [...real.failure.problems, RETURNED_NOTHING] };
    const hidden = (real.failure || real.unmapped) && withSecretsHidden(secrets, observation);
    return hidden ? redactJudgement(real, await judge(prepared, expectation, hidden)) : real;
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/**
 * A message may quote part of a secret, which a search for the whole secret would miss. So the message comes from
 * judging the output with its secrets hidden, and the verdict from judging the real output.
 */
function redactJudgement(real: Judgement, { failure, unmapped }: Judgement): Judgement {
  const words = failure ?? { problems: ['the difference lies in the value of a secret'] };
  if (!real.failure) return { ...real, unmapped };
  const { reason, accepted, responseFile } = real.failure;
  return { ...real, unmapped, failure: { ...words, reason, accepted, responseFile } };
}

/** Returns the same runner, but with a new address for each of these services. */
async function withOwnServices({ context, implementation, connection }: Runner, names: string[]): Promise<Runner> {
  const services = await context.services.withOwn(names);
  const placeholders = placeholdersOf(context.suite, implementation, implementation.label, services.urls);
  const invoke: Connection['invoke'] = async (invocation) => {
    await services.start(names, invocation.launch.cwd);
    const shared = invocation.services.filter((name) => !names.includes(name));
    return services.whileUp(names, context.secrets.hideBytes, () =>
      connection.invoke({ ...invocation, services: shared }),
    );
  };
  return {
    context: { ...context, services },
    implementation: { ...implementation, placeholders },
    connection: { ...connection, invoke },
  };
}

/** Runs and judges the case, and keeps its work folder until `use` is done with the run. */
export async function runCase<T>(
  shared: Runner,
  testCase: Case,
  use: (run: CaseRun) => T | Promise<T>,
  observing: Observing = kindOf(testCase).observing?.(testCase, shared.context.suite) ?? {},
): Promise<T> {
  let runner = shared;
  let folder: WorkFolder | undefined;
  let exchange: Exchange | undefined;
  try {
    let judgement: Judgement;
    try {
      const { suite, services } = shared.context;
      refuseWrongFiles(suite, testCase);
      const asRun = caseFor(shared.implementation, testCase, suite);
      const own = servicesOf(suite, asRun, shared.implementation).filter((name) => services.isPerCase(name));
      if (own[0] && !asRun.isolate)
        throw new SuiteError(`the service ${quoted(own[0])} starts in a work folder; give the case "isolate: true"`);
      if (own[0]) runner = await withOwnServices(shared, own);
      const { context, implementation } = runner;
      if (asRun.isolate)
        folder = context.folders.acquire({
          ...folderPlan(context.suite, testCase, implementation),
          legacy: observing.legacy,
        });
      const invocation = prepareInvocation(context, asRun, implementation, folder, observing);
      let observation = await observe(runner.connection, invocation, observing);
      if (observing.readBack) observation = await withReadBack(runner, invocation, observation, observing);
      if (observation.ending.type === 'skipped')
        return await use({ testCase, judgement: {}, skip: observation.ending.note });
      exchange = { invocation, observation, services: context.services };
      judgement = await judgeExchange(context, exchange);
    } catch (error) {
      if (!(error instanceof SuiteError)) throw error;
      judgement = { failure: failureOf(error) };
    }
    return await use({ testCase, exchange, judgement });
  } finally {
    if (runner !== shared) await runner.context.services.endOwn();
    // A process that did not end by itself may not be done with its folder.
    folder?.release(exchange?.observation.ending.type !== 'exit');
  }
}
