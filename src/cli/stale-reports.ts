import { realpathSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '../base/errors.ts';
import { isFile } from '../base/paths.ts';
import type { Command } from './flags.ts';
import { safeLine } from './output.ts';

/**
 * Removes earlier reports after a command that gave no verdict, so that nobody takes them for its results. The command
 * line may be what is wrong, so it is read leniently here. A file that any other argument names may be an input, and stays.
 */
export function removeStaleReports(argv: string[], reports: NonNullable<Command['reports']>): void {
  const options = Object.fromEntries(Object.keys(reports).map((flag) => [flag, { type: 'string' } as const]));
  const given = parseArgs({ args: argv, options, strict: false, tokens: true }).tokens.flatMap((token) => {
    const find = token.kind === 'option' && Object.hasOwn(reports, token.name) ? reports[token.name] : undefined;
    return 'value' in token && token.value ? [{ value: token.value, find }] : [];
  });
  const inputs = new Set(
    given.flatMap(({ value, find }) => (!find && isFile(value) ? realpathSync.native(value) : [])),
  );
  for (const { value, find } of given) {
    try {
      const files = find?.(value).map((file) => realpathSync.native(file)) ?? [];
      for (const file of files) if (!inputs.has(file)) rmSync(file, { force: true });
    } catch (error) {
      process.stderr.write(safeLine(`${value}  may hold an earlier run's reports, which stay: ${messageOf(error)}`));
    }
  }
}
