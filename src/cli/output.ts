import { formatFault, messageOf, SetupError } from '../base/errors.ts';
import { logSafe, visibleLines } from '../base/text/visible.ts';
import { printTo } from '../report/print.ts';

const MOST_FAULTS = 50;

export function print(pieces: Iterable<string>): Promise<void> {
  return printTo(process.stdout, pieces);
}

/** The command also runs in workflows, where a line of a log can be a command to the runner. */
export function safeLine(line: string): string {
  return `${logSafe(visibleLines(line))}\n`;
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map(safeLine));
}

/** To standard error, since standard output may be TAP, JSON or a list of ids. */
export function tell(message: string): void {
  process.stderr.write(safeLine(message));
}

function errorLines(error: unknown): string[] {
  if (!(error instanceof SetupError))
    return [`conform could not go on: ${(process.env.CONFORM_DEBUG && (error as Error).stack) || messageOf(error)}`];
  const left = error.faults.length - MOST_FAULTS;
  return [...error.faults.slice(0, MOST_FAULTS).map(formatFault), ...(left > 0 ? [`and ${left} more`] : [])];
}

export function printError(error: unknown): void {
  process.stderr.write(errorLines(error).map(safeLine).join(''));
}

/** Escapes `##[`, which a workflow's runner takes for a command even inside a line. The JSON means the same. */
export function printJson(pieces: readonly string[]): Promise<void> {
  return print(pieces.map((piece) => piece.replaceAll('##[', '#\\u0023[')));
}

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');
}
