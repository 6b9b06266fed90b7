import { textOfBytes } from '../base/text/byte-text.ts';
import { compileRegex } from '../base/text/regex.ts';
import { isNamed, sanitizerReport, type Uncaught, uncaughtError } from '../base/uncaught.ts';
import type { Ending } from '../exec/process/process.ts';
import type { Invocation } from '../implementation/implementation.ts';
import { streamHolds } from '../judge/judge.ts';
import type { Observation, PreparedCase } from '../judge/kind.ts';
import { KINDS, kindOf } from '../kinds/table.ts';
import { withNested } from '../suite/cases/nested.ts';
import type { Case } from '../suite/model.ts';

// Most runtimes exit 1 on a bug, as a program does to refuse. So the exit code alone does not show a refusal.

/** A pattern that this satisfies asks for some message, and not for a stack trace. */
const ANY_MESSAGE = Buffer.from('Error: error in File at line 1, column 1\n');

async function asksForTrace(prepared: PreparedCase, { runtime, type }: Uncaught, stderr: Buffer): Promise<boolean> {
  const { testCase } = prepared;
  const recorded = uncaughtError(kindOf(testCase).expectedStderr?.(prepared)?.toString() ?? '');
  if (recorded?.runtime === runtime && recorded.type === type) return true;
  for (const { expect } of withNested(testCase as Case<{ stderr_matches?: string }>, KINDS)) {
    if (expect.stderr_matches === undefined) continue;
    const patterns = [compileRegex(expect.stderr_matches)];
    const holds = (stream: Buffer): Promise<boolean> => streamHolds(prepared, patterns, 'stderr_matches', stream);
    if ((await holds(stderr)) && !(await holds(ANY_MESSAGE))) return true;
  }
  return false;
}

async function shownEnding({ implementation, prepared }: Invocation, observation: Observation): Promise<Ending> {
  const { ending, stdout, stderr } = observation;
  const { refusals, isFunction } = implementation;
  const said = textOfBytes(stderr);
  const code = ending.type === 'exit' ? ending.code : undefined;
  const report = sanitizerReport(said);
  if (report) return { type: 'crash', problem: `has a sanitizer's report: ${report}`, code };
  if (ending.type === 'crash' && ending.undeclared && isNamed(ending.undeclared.type, refusals))
    return { type: 'exit', code: 1 };

  // A function's host tells a refusal from a crash itself, whatever the library has logged.
  if (!code || isFunction) return ending;
  // PHP reports on stdout, and so does any program under 2>&1. There a trace may also be an echo of the input.
  const onStdout = (): Uncaught | undefined =>
    uncaughtError(prepared.stdin.toString()) ? undefined : uncaughtError(stdout.toString());
  const error = (said ? uncaughtError(said) : undefined) ?? (stdout.length > 0 ? onStdout() : undefined);
  if (!error) return ending;
  const { runtime, type } = error;
  if ((type && isNamed(type, refusals)) || (await asksForTrace(prepared, error, stderr))) return ending;
  const name = type && /[\w]+$/.exec(type)?.[0];
  const undeclared =
    name && !type.includes(' ') ? { type, step: `add --refusals ${[...refusals, name].join(',')}` } : undefined;
  return { type: 'crash', problem: `ended with an uncaught ${type ?? `${runtime} error`}`, code, undeclared };
}

/** Returns the same observation, but as a crash if what was printed shows one, and a refusal if `refusals` names the error. */
export function withShownEnding(invocation: Invocation, observation: Observation): Observation | Promise<Observation> {
  const { ending, stderr, cutShort } = observation;
  const isQuietSuccess = ending.type === 'exit' && ending.code === 0 && stderr.length === 0;
  if (isQuietSuccess || cutShort || (ending.type !== 'exit' && ending.type !== 'crash')) return observation;
  return shownEnding(invocation, observation).then((shown) => ({ ...observation, ending: shown }));
}
