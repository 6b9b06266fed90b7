import type { Options } from '../operations/options/options.ts';
import { oneOf } from '../operations/options/values.ts';
import { REPORTER_NAMES, type Screen } from '../report/reporters.ts';
import { wantsColor } from './output.ts';

/** `--reporter` is checked here, because the table of options is loaded by every command and the reporters are not. */
export function screenOf({ reporter, verbose = false }: Options): Screen {
  const name = oneOf(REPORTER_NAMES).parse('--reporter', reporter ?? (process.stdout.isTTY ? 'pretty' : 'tap'));
  return { name, stream: process.stdout, color: wantsColor(), verbose };
}
