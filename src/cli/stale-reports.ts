import { realpathSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../base/errors.ts';
import { isFile, isFolder, pathWithin } from '../base/paths.ts';
import type { Command } from './flags.ts';
import { safeLine } from './output.ts';

/** These may name a folder, even one that holds `--out`, but no report is read from it. */
const READ_NO_REPORTS = ['--suite', '--cases', '--impl', '--name'];

/** A link counts both where it lies and where it leads. */
function liesIn(input: string, file: string): boolean {
  return [file, dirname(file)].some((path) => pathWithin(input, realpathSync.native(path)) !== undefined);
}

/**
 * Removes earlier reports after a command that gave no verdict, so that nobody takes them for its results. The command
 * line may be what is wrong, so it is read leniently here. A file or folder that another argument names may be an input,
 * and stays whole.
 */
export function removeStaleReports(argv: string[], reports: NonNullable<Command['reports']>): void {
  const options = Object.fromEntries(Object.keys(reports).map((flag) => [flag, { type: 'string' } as const]));
  const given = parseArgs({ args: argv, options, strict: false, tokens: true }).tokens.flatMap((token) => {
    const flag = token.kind === 'option' ? token.rawName : argv[token.index - 1];
    if (flag && READ_NO_REPORTS.includes(flag)) return [];
    const find = token.kind === 'option' && Object.hasOwn(reports, token.name) ? reports[token.name] : undefined;
    return 'value' in token && token.value ? [{ value: token.value, find }] : [];
  });
  const inputs = given.flatMap(({ value, find }) =>
    !find && (isFile(value) || isFolder(value)) ? realpathSync.native(value) : [],
  );
  for (const { value, find } of given) {
    try {
      const stale = find?.(value).filter((file) => !inputs.some((input) => liesIn(input, file))) ?? [];
      for (const file of stale) rmSync(file, { force: true });
    } catch (error) {
      process.stderr.write(safeLine(`${value}  may hold an earlier run's reports, which stay: ${messageOf(error)}`));
    }
  }
}
