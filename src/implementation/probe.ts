import * as z from 'zod/mini';
import { textOfBytes } from '../base/byte-text.ts';
import { SetupError } from '../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../base/limits.ts';
import { clip, quoted, visible } from '../base/visible.ts';
import type { RunContext } from '../engine/context.ts';
import type { Environment } from '../exec/environment.ts';
import { layered } from '../exec/environment.ts';
import { describeEnding, exitProblem } from '../exec/process/describe.ts';
import type { Launch, ProcessResult } from '../exec/process/process.ts';
import { JsonSyntaxError, parseJsonBytes } from '../json/parse.ts';
import { isObject, type JsonObject, plain } from '../json/value.ts';
import { type MessageReader, messageReader } from '../kinds/findings/messages.ts';
import { name } from '../suite/formats/schema-parts.ts';
import type { Case } from '../suite/model.ts';
import { crashPattern } from './crash-pattern.ts';
import { type Placeholders, placeholders } from './placeholders.ts';
import { NO_SHELL, type Program, programOf } from './program.ts';

export interface Implementation extends Program {
  label: string;
  manifest: Record<string, unknown> | null;
  /** Empty claims everything. */
  capabilities: string[];
  batch: boolean;
  isReference: boolean;
  prefixArgs: string[];
  placeholders: Placeholders;
  /** The whole environment of a case that adds nothing to it. */
  plainEnv: Environment;
  crashMatches?: RegExp;
  messages: MessageReader;
  warnings: string[];
}

const answerSchema = z.object({
  id: name,
  version: name,
  capabilities: z.nullish(z.array(z.string())),
  batch: z.optional(z.unknown()),
});
type Answer = z.output<typeof answerSchema>;

export function cannotStart(program: Program, argv: readonly string[], cause: string): SetupError {
  return new SetupError(
    `cannot start ${quoted(argv[0] as string)}: ${visible(cause)}${program.hint}`,
    program.settings?.locate(['run']),
  );
}

function objectIn({ ending, stdout }: ProcessResult): JsonObject | undefined {
  try {
    const value = ending.type === 'exit' && ending.code === 0 ? parseJsonBytes(stdout) : undefined;
    return isObject(value) ? value : undefined;
  } catch (error) {
    if (error instanceof JsonSyntaxError) return undefined;
    throw error;
  }
}

async function askManifest(
  context: RunContext,
  program: Program,
  launch: Launch,
  warnings: string[],
): Promise<{ answer: Answer; whole: JsonObject } | undefined> {
  const outcome = await context.launcher.run(launch, Buffer.alloc(0));
  const { ending } = outcome;
  if (ending.type === 'not-started' && !program.toolIsProgram) throw cannotStart(program, launch.argv, ending.problem);
  if (ending.type === 'timeout')
    warnings.push(`the "manifest" call ${describeEnding(outcome, launch)}; answer it, or set "manifest: false"`);
  const whole = objectIn(outcome);
  const { data: answer } = answerSchema.safeParse(whole);
  if (whole && answer) return { answer, whole };
  if (whole?.capabilities !== undefined || whole?.batch !== undefined)
    warnings.push(
      'the answer to "manifest" was ignored: it needs an id, a version, and capabilities as a list of names',
    );
  return undefined;
}

async function versionLine(context: RunContext, launch: Launch, warnings: string[]): Promise<string | undefined> {
  const outcome = await context.launcher.run(launch, Buffer.alloc(0));
  const problem = exitProblem(outcome, launch);
  if (problem) warnings.push(`the "version" command ${problem}`);
  // Some programs print their version on stderr.
  const line = problem ? undefined : /\S.*/.exec(textOfBytes(Buffer.concat([outcome.stdout, outcome.stderr])))?.[0];
  return line && clip(context.secrets.hide(line).trim(), 200);
}

/** Finds out what the implementation calls itself and what it claims. It gets as long for that as the slowest of `cases`. */
export async function probeImplementation(
  context: RunContext,
  asked: { impl?: string; name?: string; crashMatches?: string },
  cases: readonly Case[],
): Promise<Implementation> {
  const { suite, maxOutput, secrets } = context;
  const program = programOf(suite, asked.impl);
  const { settings } = program;
  const messages = await messageReader(settings);
  const tokens = { ...suite.settings.substitutions, ...settings?.substitutions };
  const envWith = (fill: Placeholders): Environment => layered(suite.env, fill.inValues(program.env, process.cwd()));
  const longest =
    cases.reduce((most, { timeout = DEFAULT_TIMEOUT_SECONDS }) => Math.max(most, timeout), 0) ||
    DEFAULT_TIMEOUT_SECONDS;
  const env = envWith(placeholders(suite.root, program.name ?? asked.name ?? program.typed, tokens));
  const conditions = { cwd: process.cwd(), env, timeoutMs: (context.timeout ?? longest) * 1000, maxOutput };
  const warnings = program.shellSyntax.map(
    (word) => `${quoted(word)} is passed to the implementation as it is: ${NO_SHELL}`,
  );
  const said =
    suite.settings.manifest === false
      ? undefined
      : await askManifest(context, program, { ...conditions, argv: program.argv('manifest') }, warnings);
  const ownLabel = async (): Promise<string> => {
    if (said) return `${said.answer.id}@${said.answer.version}`;
    const version =
      program.versionArgv && (await versionLine(context, { ...conditions, argv: program.versionArgv }, warnings));
    return (program.name ?? program.typed) + (version ? `@${version}` : '');
  };
  const label = secrets.hide(asked.name ?? (await ownLabel()));
  const isReference = program.name !== undefined && program.name === suite.settings.reference;
  const fill = placeholders(suite.root, program.name ?? label, tokens);
  return {
    ...program,
    label,
    manifest: said ? secrets.hideIn(plain(said.whole) as Record<string, unknown>) : null,
    capabilities: settings?.capabilities ?? said?.answer.capabilities ?? [],
    batch: settings?.batch ?? said?.answer.batch === true,
    isReference,
    prefixArgs: (!isReference && suite.settings.prefix_args) || [],
    placeholders: fill,
    plainEnv: envWith(fill),
    crashMatches: crashPattern(settings?.crash_matches, asked.crashMatches),
    messages,
    warnings,
  };
}
