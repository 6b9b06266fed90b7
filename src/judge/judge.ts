import { SetupError, SuiteError } from '../base/errors.ts';
import { textOfBytes } from '../base/text/byte-text.ts';
import { compileRegex } from '../base/text/regex.ts';
import { clip, visible } from '../base/text/visible.ts';
import { firstProblems } from '../compare/text.ts';
import { GuardedRegex } from '../exec/expressions/regex.ts';
import { describeEnding } from '../exec/process/endings.ts';
import type { Ending } from '../exec/process/process.ts';
import type { Path } from '../json/pointer.ts';
import { nestedCase } from '../suite/cases/nested.ts';
import type { ExitCodes } from '../suite/formats/schema-parts.ts';
import type { Case } from '../suite/model.ts';
import type { Keys, STDERR_KEY, STDOUT_KEY } from './expect-keys.ts';
import type { Expectation, Failure, Judgement, Kind, Kinds, Observation, PreparedCase } from './kind.ts';

const REASONS = {
  signal: 'crash',
  crash: 'crash',
  timeout: 'timeout',
  'output-limit': 'output-limit',
  'not-started': 'not-runnable',
  interrupted: 'not-runnable',
  skipped: 'not-runnable',
} as const;

const NEXT_STEPS: Record<string, string> = {
  timeout: '; if it needs longer, raise --timeout',
  'output-limit': '; if that much is right, raise --max-output',
};

/** The response cannot even be compared. It is thrown, so that the steps that read a response need not check each other. */
export class BadResponse extends Error {
  readonly failure: Failure;

  constructor(reason: Failure['reason'], ...problems: string[]) {
    super(problems[0]);
    this.failure = { reason, problems };
  }
}

/** The failure that an error stands for. Any other error is conform's own, and is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof BadResponse) return error.failure;
  if (!(error instanceof SuiteError || error instanceof SetupError)) throw error;
  return {
    reason: 'suite-error',
    problems: firstProblems(error.message.split('\n').map((line) => visible(clip(line, 1000)))),
  };
}

/** How a wrapper script, or Windows, reports a crash. */
export function isCrashCode(code: number): boolean {
  return (code >= 129 && code <= 192) || code > 255 || code < 0;
}

export function acceptsExit(codes: ExitCodes, code: number): boolean {
  if (codes === 'nonzero') return (code >= 1 && code <= 125) || (code >= 193 && code <= 255);
  return Array.isArray(codes) ? codes.includes(code) : codes === code;
}

export const NONZERO_CODES = Array.from({ length: 256 }, (_, code) => code).filter((code) =>
  acceptsExit('nonzero', code),
);

export function exitCodesText(codes: ExitCodes): string {
  if (codes === 'nonzero') return 'an exit code of 1 to 125, or 193 to 255';
  const all = [codes].flat();
  const others = all.filter((code) => !acceptsExit('nonzero', code));
  const words = NONZERO_CODES.every((code) => all.includes(code)) ? [...others, '1 to 125', '193 to 255'] : all;
  return `exit code ${words.join(', ').replace(/, (?=[^,]+$)/, ' or ')}`;
}

export function streamHolds(
  { suite, conditions }: PreparedCase,
  patterns: RegExp[],
  what: string,
  stream: Buffer,
): Promise<boolean> {
  return new GuardedRegex(what, ...patterns).apply(
    suite.expressions,
    'test',
    textOfBytes(stream),
    conditions.timeoutMs,
  );
}

/** The hint is left out where the case should succeed, since declaring the error would not mend that. */
function declarationHints(ending: Ending, codes: ExitCodes | undefined): string[] {
  if (ending.type !== 'crash' || !ending.undeclared) return [];
  if (codes !== undefined && !acceptsExit(codes, ending.code ?? 1)) return [];
  return [`if that error is how it refuses input, and no bug, ${visible(ending.undeclared.step)}`];
}

function exitFailure(code: number, codes: ExitCodes | undefined): Failure | undefined {
  if (codes === undefined ? !isCrashCode(code) : acceptsExit(codes, code)) return undefined;
  if (isCrashCode(code))
    return { reason: 'crash', problems: [`the implementation exited with ${code}, which is how a crash is reported`] };
  const problem = `expected ${exitCodesText(codes as ExitCodes)}, got ${code}`;
  if (code !== 0) return { reason: 'exit-code', problems: [problem] };
  return { reason: 'exit-code', problems: [`a must-reject case was accepted: ${problem}`], accepted: true };
}

/** Without `codes`, any exit code will do that is no sign of a crash. */
export function endingFailure(
  prepared: PreparedCase,
  observation: Observation,
  codes?: ExitCodes,
): Failure | undefined | Promise<Failure | undefined> {
  const { ending, stderr } = observation;
  if (ending.type !== 'exit') {
    const problem = `the implementation ${describeEnding(observation, prepared.conditions)}${NEXT_STEPS[ending.type] ?? ''}`;
    return { reason: REASONS[ending.type], problems: [problem, ...declarationHints(ending, codes)] };
  }
  if (prepared.crashMatches.length === 0 || stderr.length === 0) return exitFailure(ending.code, codes);
  const problems = [`the implementation exited with ${ending.code}, and its stderr matches crash_matches`];
  return streamHolds(prepared, prepared.crashMatches, 'crash_matches', stderr).then((holds) =>
    holds ? { reason: 'crash', problems } : exitFailure(ending.code, codes),
  );
}

async function patternFailure(prepared: PreparedCase, observation: Observation): Promise<Failure | undefined> {
  const { expect, locate } = prepared.testCase as Case<Keys<typeof STDOUT_KEY & typeof STDERR_KEY>>;
  for (const stream of ['stdout', 'stderr'] as const) {
    const key = `${stream}_matches` as const;
    const pattern = expect[key];
    if (pattern === undefined || (await streamHolds(prepared, [compileRegex(pattern)], key, observation[stream])))
      continue;
    const problems = [`${stream} does not match /${visible(pattern)}/`];
    return { reason: 'mismatch', problems, place: locate(['expect', key]) };
  }
  return undefined;
}

export async function judge(
  prepared: PreparedCase,
  expectation: Expectation,
  observation: Observation,
): Promise<Judgement> {
  try {
    const ending = observation.cutShort ? undefined : await endingFailure(prepared, observation, expectation.exitCodes);
    if (ending) {
      const more = await expectation.explain?.(observation);
      const place = ending.reason === 'exit-code' ? expectation.exitPlace : undefined;
      const problems = [expectation.endingHeading ?? [], ending.problems, more?.problems ?? []].flat();
      return { failure: { ...more, ...ending, problems, place } };
    }
    const judgement = await expectation.judge(observation);
    const { expect } = prepared.testCase;
    if (judgement.failure || !('stdout_matches' in expect || 'stderr_matches' in expect)) return judgement;
    const failure = await patternFailure(prepared, observation);
    return failure ? { ...judgement, failure } : judgement;
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** An expectation that is nested in a case's own, at a path that its kind's `nested` gives. */
export class NestedExpectation {
  readonly kind: Kind;
  readonly prepared: PreparedCase;

  constructor(outer: PreparedCase, path: Path, kinds: Kinds) {
    this.prepared = { ...outer, testCase: nestedCase(outer.testCase, path) };
    this.kind = kinds[this.prepared.testCase.expect.kind] as Kind;
  }

  /** The observation as it would be if this expectation stood alone. Another one may have kept the real paths in it. */
  view(observation: Observation): Observation {
    const { suite, testCase, namePaths } = this.prepared;
    if (this.kind.observing?.(testCase, suite).realPaths) return observation;
    return { ...observation, stdout: namePaths(observation.stdout), stderr: namePaths(observation.stderr) };
  }

  /** Throws a SuiteError. The result's `judge` takes every step, from the exit code on, and gives a fault as a failure. */
  async load(): Promise<Expectation> {
    const expectation = await this.kind.expectation(this.prepared);
    return {
      ...expectation,
      judge: (observation): Promise<Judgement> => judge(this.prepared, expectation, this.view(observation)),
      leniency: (right, wrong) => expectation.leniency(this.view(right), this.view(wrong)),
    };
  }
}
