import { accessSync, constants, mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, messageOf, SetupError } from '../base/errors.ts';
import { shownPath, statOf } from '../base/paths.ts';
import { logSafe, visibleLines } from '../base/visible.ts';
import { chunked } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';

/** A reader that has seen enough, as `head` does, is no fault. A full disk is. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const chunk of chunked(pieces)) {
    const error = await new Promise((settle) => process.stdout.write(chunk, settle));
    if (errorCode(error) === 'EPIPE') return;
    if (error) throw new SetupError(`stdout cannot be written: ${messageOf(error)}`);
  }
}

/** The command also runs in workflows, where a line of a log can be a command to the runner. */
export function safeLine(line: string): string {
  return `${logSafe(visibleLines(line))}\n`;
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map(safeLine));
}

export function printJson(pieces: readonly string[]): Promise<void> {
  return print(pieces.map((piece) => piece.replaceAll('##[', '#\\u0023[')));
}

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');
}

export async function printRun(manifest: Manifest, pretty: boolean, verbose: boolean): Promise<void> {
  if (pretty)
    await print(
      (await import('../report/formats/terminal.ts')).terminalLines(manifest, { color: wantsColor(), verbose }),
    );
  else await print((await import('../report/formats/tap.ts')).tapLines(manifest));
}

/** Before a long run, not after it. */
export function refuseUnwritable(file: string): void {
  const existing = statOf(file);
  try {
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (existing && !existing.isFile()) return void accessSync(file, constants.W_OK);
    mkdirSync(dirname(file), { recursive: true });
    rmdirSync(mkdtempSync(join(dirname(file), '.conform-')));
  } catch (error) {
    throw new SetupError(`cannot be written: ${messageOf(error)}; choose another place`, { file: shownPath(file) });
  }
}
