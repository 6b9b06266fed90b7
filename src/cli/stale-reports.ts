import { realpathSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '../base/errors.ts';
import { isFile } from '../base/paths.ts';
import type { Command } from './flags.ts';
import { safeLine } from './output.ts';

/**
 * After a command that ended with no verdict, the reports of an earlier one must not pass for its own. The command line
 * may be the very fault, so only the flags that name reports are read. Every other word or value may be an input.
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
