import { formatPlace } from '../base/errors.ts';
import { groupBy } from '../base/group.ts';
import { causesOf } from '../manifest/causes/group.ts';
import type { Manifest, Result } from '../manifest/schema.ts';

/** More failures than this are shown by cause, and not one by one. */
export const MOST_SHOWN_SINGLY = 10;

/** Failures of one cause, the smallest input first. */
export interface Group {
  label: string;
  results: [Result, ...Result[]];
}

/** A run's failures in the order in which they are shown. Each list of groups has its largest first. */
export interface Failures {
  regressed: Group[];
  /** Without a baseline, all failed cases. With one, those that it did not have, such as new cases. */
  fresh: Group[];
  /** The unexpected passes. */
  stale: Result[];
  /** Those that failed in the baseline too. */
  old: Group[];
}

export function failuresOf({ results, changes, baseline_branch, causes = causesOf(results) }: Manifest): Failures {
  const regressed = new Set(changes?.regressed);
  const uncompared = new Set(
    [changes?.added, changes?.were_skipped, baseline_branch?.uncompared].flatMap((ids) => ids ?? []),
  );
  const partOf = ({ id, reason }: Result): keyof Failures => {
    if (regressed.has(id)) return 'regressed';
    return !changes || uncompared.has(id) || reason === 'suite-error' ? 'fresh' : 'old';
  };
  const failed = new Map(results.filter(({ status }) => status === 'failed').map((result) => [result.id, result]));
  const parted = causes.map(({ label, ids }) => ({
    label,
    parts: groupBy(
      ids.flatMap((id) => failed.get(id) ?? []),
      partOf,
    ),
  }));
  const groupsIn = (part: keyof Failures): Group[] =>
    parted
      .flatMap(({ label, parts }) => (parts.has(part) ? { label, results: parts.get(part) as Group['results'] } : []))
      .sort((a, b) => b.results.length - a.results.length);
  return {
    regressed: groupsIn('regressed'),
    fresh: groupsIn('fresh'),
    stale: results.filter(({ status }) => status === 'unexpected-pass'),
    old: groupsIn('old'),
  };
}

export function resultsIn(groups: Group[]): Result[] {
  return groups.flatMap(({ results }) => results);
}

export function failuresInOrder(manifest: Manifest): Result[] {
  const { regressed, fresh, stale, old } = failuresOf(manifest);
  return [...resultsIn(regressed), ...resultsIn(fresh), ...stale, ...resultsIn(old)];
}

export function hasManyFailures({ summary }: Manifest): boolean {
  return summary.failed + summary.unexpected_passes > MOST_SHOWN_SINGLY;
}

/** A line for each stale entry, with its place. A wildcard is one entry, however many cases it matches. */
export function staleEntries(stale: Result[]): string[] {
  const entries = groupBy(stale, ({ id, location }) => (location ? formatPlace(location) : id));
  return Array.from(entries, ([place, [first, ...more]]) =>
    [first?.location && place, first?.id, more.length > 0 && `and ${more.length} more`].filter(Boolean).join(' '),
  );
}
