import { logSafe, visibleLines } from '../base/text/visible.ts';
import { printTo } from '../report/print.ts';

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

/** Escapes `##[`, which a workflow's runner takes for a command even inside a line. The JSON means the same. */
export function printJson(pieces: readonly string[]): Promise<void> {
  return print(pieces.map((piece) => piece.replaceAll('##[', '#\\u0023[')));
}

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');
}
