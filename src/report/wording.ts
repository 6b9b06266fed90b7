import { plural } from '../base/visible.ts';
import type { Changes, Manifest, Requirement, Result } from '../run/manifest.ts';
import { passes } from '../run/summary.ts';
import { countsText } from './figures.ts';

// What every format says in the same words. Nothing here is escaped: each format does that in its own way.

const MANY_FAILURES = 5;

export function suiteTitle({ suite }: Manifest): string {
  return suite.version === null ? suite.name : `${suite.name} ${suite.version}`;
}

/** The part of the suite that was asked for, as in "tier 1; tag fast". Empty for all of it. */
export function selectionText({ selection, shard }: Manifest): string {
  const listed = (word: string, items: string[] = []): string =>
    items.length ? `${word} ${items.toSorted().join(', ')}` : '';
  return [
    listed('only', selection?.patterns),
    listed('tier', selection?.tiers),
    listed('tag', selection?.tags),
    listed('without', selection?.exclude),
    shard && `shard ${shard.index}/${shard.count}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function runTitle(manifest: Manifest): string {
  const selection = selectionText(manifest);
  return `${manifest.implementation} on ${suiteTitle(manifest)}${selection && ` (${selection})`}`;
}

/** As in "passed", "failed (crash)" or "known failure (mismatch)". */
export function statusText({ status, reason }: Result): string {
  return `${status.replace('-', ' ')}${reason ? ` (${reason})` : ''}`;
}

export function changesText({ regressed, fixed, added, removed }: Changes): string {
  return `${regressed.length} regressed, ${fixed.length} fixed, ${added.length} added, ${removed.length} removed`;
}

export function requirementText({ id, title }: Pick<Requirement, 'id' | 'title'>): string {
  return title && title !== id ? `${id}: ${title}` : id;
}

/** The address, if it is one that may become a link. */
export function webAddress(url = ''): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}

export interface Verdict {
  green: boolean;
  word: string;
  /** The counts, and whatever makes the verdict other than they suggest. */
  grounds: string;
}

export function verdictOf(manifest: Manifest): Verdict {
  const { ok, complete, fail_on, summary } = manifest;
  const green = passes(manifest);
  const grounds = [
    countsText(summary),
    !complete && 'the run was stopped before its end',
    green !== ok && `fail-on is "${fail_on}"`,
  ];
  return { green, word: green ? 'Passed' : 'Failed', grounds: grounds.filter(Boolean).join('; ') };
}

export const ADOPTION_FLAGS = '--known-failures FILE --update-known-failures';

/** For a first run with many failures: the start of a sentence that ends in ADOPTION_FLAGS. */
export function adoptionHint(manifest: Manifest): string | undefined {
  if (manifest.known_failures?.files.length || manifest.changes || passes(manifest)) return undefined;
  const { length } = manifest.results.filter(
    ({ status, reason = '' }) => status === 'failed' && !['suite-error', 'not-runnable', 'skipped'].includes(reason),
  );
  if (length < MANY_FAILURES) return undefined;
  return `To adopt these ${plural(length, 'failure')} as known, and fail only on new ones, add`;
}
