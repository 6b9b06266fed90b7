import { groupBy } from '../base/group.ts';
import { compareIds } from '../base/text/id-order.ts';
import { ShellLine } from '../base/text/shell-line.ts';
import { plural } from '../base/text/visible.ts';
import type { Result } from './schema.ts';
import { signsOf, type Uncaught } from './uncaught.ts';

/** Stored manifests hold these words, and `merge` knows a shard's warning by them. */
const OPENING = 'the score may be too high: ';
const MOST_TYPES = 8;

export function isUncaughtWarning(warning: string): boolean {
  return warning.startsWith(OPENING);
}

function countsByType(errors: Uncaught[]): string {
  const types = [...groupBy(errors, ({ runtime, type = 'error' }) => `${runtime} ${type}`)].sort(
    ([a, these], [b, those]) => those.length - these.length || compareIds(a, b),
  );
  const others = types.slice(MOST_TYPES).reduce((sum, [, { length }]) => sum + length, 0);
  const named = types.slice(0, MOST_TYPES).map(([type, { length }]) => `${length} ${type}`);
  return [...named, ...(others ? [`${others} of other types`] : [])].join(', ');
}

/** It ends in a flag to paste into a shell. That flag takes the place of `crashMatches`, so it holds that too. */
export function uncaughtWarning(results: readonly Result[], crashMatches?: string): string | undefined {
  const errors = results.flatMap(({ uncaught }) => uncaught ?? []);
  if (errors.length === 0) return undefined;
  const signs = signsOf(new Set(errors.map(({ runtime }) => runtime)));
  const expression = [...(crashMatches ? [crashMatches.replaceAll('\n', '\\n')] : []), ...signs].join('|');
  return (
    `${OPENING}${plural(errors.length, 'case')} passed with an uncaught error on stderr (${countsByType(errors)}). ` +
    'Unless that is how the implementation refuses, count them as crashes with the input crash-matches, or with ' +
    `--crash-matches ${new ShellLine(new Map()).word(expression)}`
  );
}
