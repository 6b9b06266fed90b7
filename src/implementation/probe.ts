import * as z from 'zod/mini';
import { SetupError } from '../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../base/limits.ts';
import { textOfBytes } from '../base/text/byte-text.ts';
import { nearest } from '../base/text/nearest.ts';
import { withoutPasswords } from '../base/text/passwords.ts';
import { clip, quoted } from '../base/text/visible.ts';
import { describeEnding, exitProblem } from '../exec/process/endings.ts';
import type { Launch, Launcher } from '../exec/process/process.ts';
import type { Services } from '../exec/services/services.ts';
import { WorkerProcess } from '../exec/worker/worker.ts';
import { parseJsonOr } from '../json/parse.ts';
import { isObject, type JsonObject, plain } from '../json/value.ts';
import { name } from '../suite/formats/schema-parts.ts';
import type { Case, Suite } from '../suite/model.ts';
import { hostLaunch, loadProblem } from './function.ts';
import type { Implementation, ImplementationOptions } from './implementation.ts';
import { implementationOf, placeholdersOf, plainEnvironment } from './implementation.ts';
import { cannotStart, NO_SHELL, type Program, placeOf, programOf } from './program.ts';
import type { Secrets } from './secrets.ts';

export interface LaunchOptions {
  /** Under `conform debug`, the implementation gets the terminal, and is started for its one case alone. */
  debug?: boolean;
  failFast?: boolean;
  /** Hears the words that start the implementation, before they do. */
  onWords?(words: string[]): void;
}

/** What starting the implementation needs of the run. */
export interface LaunchContext {
  options: LaunchOptions;
  suite: Suite;
  launcher: Launcher;
  jobs: number;
  /** This many seconds replace every case's own timeout. */
  timeout?: number;
  maxOutput: number;
  secrets: Secrets;
  services: Services;
  /** Where cases run that have no folder of their own. Default: the current folder. */
  scratch?: string;
  /** Hosts that were started while the suite loaded, by the JSON of their words. */
  earlyWorkers: Map<string, WorkerProcess>;
}

const answerSchema = z.object({
  id: name,
  version: name,
  capabilities: z.nullish(z.array(z.string())),
  batch: z.optional(z.unknown()),
});

const IGNORED = 'the answer to "manifest" was ignored: it needs an id, a version, and capabilities as a list of names';

/** Returns the JSON that the program printed. Any other output is no fault, since answering is optional. */
async function askManifest(
  context: LaunchContext,
  program: Program,
  launch: Launch,
  warnings: string[],
): Promise<unknown> {
  const outcome = await context.launcher.run(launch, Buffer.alloc(0));
  const { ending, stdout } = outcome;
  if (ending.type === 'not-started' && !program.toolIsProgram) throw cannotStart(program, launch.argv, ending.problem);
  if (ending.type === 'timeout')
    warnings.push(`the "manifest" call ${describeEnding(outcome, launch)}; answer it, or set "manifest: false"`);
  return ending.type === 'exit' && ending.code === 0 ? parseJsonOr(stdout, () => undefined) : undefined;
}

async function versionLine(context: LaunchContext, launch: Launch, warnings: string[]): Promise<string | undefined> {
  const outcome = await context.launcher.run(launch, Buffer.alloc(0));
  const problem = exitProblem(outcome, launch);
  if (problem) warnings.push(`the "version" command ${problem}`);
  // Some programs print their version on stderr.
  const line = problem ? undefined : /\S.*/.exec(textOfBytes(Buffer.concat([outcome.stdout, outcome.stderr])))?.[0];
  return line && clip(context.secrets.hide(line).trim(), 200);
}

/** Throws a SetupError if the file does not load. The worker that shows that it does goes on to answer cases. */
async function loadFunction(
  context: LaunchContext,
  program: Program,
  env: Launch['env'],
): Promise<{ worker: WorkerProcess; manifest?: unknown }> {
  const launch = hostLaunch(context, program.argv(undefined), env);
  const key = JSON.stringify(launch.argv);
  const early = program.settings ? undefined : context.earlyWorkers.get(key);
  if (early) context.earlyWorkers.delete(key);
  const worker = early ?? new WorkerProcess(context.launcher, launch);
  const { failure, manifest } = await worker.loading;
  if (!failure || failure.ending.type === 'interrupted') return { worker, manifest };
  if (failure.ending.type === 'not-started') throw cannotStart(program, launch.argv, failure.ending.problem);
  throw new SetupError(loadProblem(launch, failure, program.functionFile), placeOf(program));
}

/** A claim that is nearly one that the suite requires is most likely a slip. */
function capabilityWarnings(capabilities: string[], cases: readonly Case[]): string[] {
  const required = new Set(
    capabilities.length ? cases.flatMap((testCase) => testCase.requires_capabilities ?? []) : [],
  );
  const unclaimed = [...required].filter((needed) => !capabilities.includes(needed));
  return capabilities.flatMap((claim) => {
    const near = required.has(claim) ? undefined : nearest(claim, unclaimed);
    return near === undefined
      ? []
      : [`the implementation claims ${quoted(claim)}, which no case requires; did you mean ${quoted(near)}?`];
  });
}

/** Finds out what the implementation calls itself and what it claims. It gets as long for that as the slowest case. */
export async function probeImplementation(
  context: LaunchContext,
  options: ImplementationOptions,
): Promise<Implementation> {
  const { suite, maxOutput, secrets, services } = context;
  const program = programOf(suite, options);
  secrets.learn(program.written);
  context.options.onWords?.(
    [...new Set(suite.cases.map(({ command }) => command))].flatMap((each) => program.argv(each)),
  );
  const longest = suite.cases.reduce((most, { timeout = DEFAULT_TIMEOUT_SECONDS }) => Math.max(most, timeout), 0);
  const fill = placeholdersOf(suite, program, options.name ?? program.typed, services.urls);
  const env = plainEnvironment(suite, program, fill);
  // A program may use an address in its environment as soon as it starts. An outage is for the cases to report.
  await services.start(fill.servicesIn(Object.values(program.env)));
  const conditions = { cwd: process.cwd(), env, timeoutMs: (context.timeout ?? longest) * 1000, maxOutput };
  const warnings = program.shellSyntax.map(
    (word) => `${quoted(word)} is passed to the implementation as it is: ${NO_SHELL}`,
  );
  const loaded = program.isFunction && !context.options.debug ? await loadFunction(context, program, env) : undefined;
  let whole: unknown;
  if (suite.settings.manifest !== false && !context.options.debug) {
    const launch = { ...conditions, argv: program.argv('manifest') };
    whole = loaded ? loaded.manifest : await askManifest(context, program, launch, warnings);
  }
  const said = isObject(whole) ? answerSchema.safeParse(whole).data : undefined;
  const isMeant = loaded ? whole != null : isObject(whole) && ('capabilities' in whole || 'batch' in whole);
  if (isMeant && !said) warnings.push(IGNORED);
  const ownLabel = async (): Promise<string> => {
    if (said) return `${said.id}@${said.version}`;
    const version =
      program.versionArgv && (await versionLine(context, { ...conditions, argv: program.versionArgv }, warnings));
    return (program.name ?? program.typed) + (version ? `@${version}` : '');
  };
  const label = secrets.hide(withoutPasswords(options.name ?? (await ownLabel())));
  const capabilities = program.settings?.capabilities ?? said?.capabilities ?? [];
  const identity = {
    label,
    manifest: said ? secrets.hideIn(plain(whole as JsonObject) as Record<string, unknown>) : null,
    capabilities,
    batch: loaded ? said?.batch !== false : said?.batch === true,
    warnings: [...warnings, ...capabilityWarnings(capabilities, suite.cases)],
  };
  const implementation = await implementationOf(suite, program, identity, options, services.urls);
  if (!loaded) return implementation;
  // A variable may hold {impl}, which was not known when the worker started.
  const serves = Object.entries(implementation.plainEnv).every(([key, value]) => env[key] === value);
  if (!serves) await loaded.worker.end();
  return { ...implementation, spareWorkers: serves ? [loaded.worker] : [] };
}
