import { groupByEach } from '../base/group.ts';
import { compareIds } from '../base/text/id-order.ts';
import { plural } from '../base/text/visible.ts';
import type { Manifest, Result, Summary } from '../manifest/schema.ts';
import { summarize } from '../manifest/summary.ts';

/** A percentage to one decimal. It is never rounded up to 100% or down to 0%. */
export function percent(part: number, whole: number): string {
  if (whole === 0) return 'unknown';
  if (part >= whole) return '100%';
  const tenths = Math.min(Math.round((1000 * part) / whole), 999);
  return part > 0 && tenths === 0 ? '<0.1%' : `${tenths / 10}%`;
}

/** An unexpected pass fails the run for its stale entry, but the implementation did pass. */
export function passCount({ passed, unexpected_passes }: Summary): number {
  return passed + unexpected_passes;
}

/** Every case is in the denominator: what was skipped, excused or never run has not passed. */
export function passRate(summary: Summary): string {
  return percent(passCount(summary), summary.total);
}

/** As in "40 of 42 passed (95.2%), 1 failed, 1 skipped". */
export function countsText(summary: Summary): string {
  if (summary.total === 0) return 'no cases';
  return [
    `${passCount(summary)} of ${summary.total} passed (${passRate(summary)})`,
    summary.unexpected_passes &&
      `${plural(summary.unexpected_passes, 'unexpected pass', 'unexpected passes')} among them`,
    summary.failed && `${summary.failed} failed`,
    summary.known_failures && plural(summary.known_failures, 'known failure'),
    summary.skipped && `${summary.skipped} skipped`,
    summary.not_run && `${summary.not_run} not run`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The items under each of their keys, with the keys in the order of ids. */
export function sortedGroups<T>(items: Iterable<T>, keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  return new Map([...groupByEach(items, keysOf)].sort(([a], [b]) => compareIds(a, b)));
}

export function summariesBy(results: Result[], keysOf: (result: Result) => Iterable<string>): Map<string, Summary> {
  return new Map([...sortedGroups(results, keysOf)].map(([key, group]) => [key, summarize(group)]));
}

/** For sorting the names of tiers. Without a ladder, they stay as they are. */
export function byLadder({ suite }: Manifest): (a: string, b: string) => number {
  const rungs = suite.ladder?.map(({ tier }) => tier) ?? [];
  return (a, b) => rungs.indexOf(a) - rungs.indexOf(b);
}

export function tierOf({ tier }: Result): [string] {
  return [tier ?? 'no tier'];
}
