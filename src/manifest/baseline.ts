import { SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import { byId, compareIds } from '../base/text/id-order.ts';
import { quoted } from '../base/text/visible.ts';
import type { Case } from '../suite/model.ts';
import { type CaseSelection, selectionTest } from '../suite/select.ts';
import { dropEvidence } from './budget.ts';
import { LIVE_NOTE } from './constants.ts';
import { currentIds, type Fingerprints, type Remembered } from './identity.ts';
import { markerFor } from './known-failures/match.ts';
import type { Changes, Manifest, Result } from './schema.ts';
import { outcomeOf } from './summary.ts';

/** The run that wants a baseline. */
export interface BaselineWish {
  label: string;
  suite: string;
  selection: CaseSelection & { claim?: string[] };
  /** The cases of the whole suite. */
  ids: Fingerprints;
}

/** Gives a complete, whole run, or nothing: then every failure counts. */
export type BaselineFinder = (wish: BaselineWish) => Promise<Manifest | undefined>;

function passed(result: Result): boolean {
  return outcomeOf(result) === 'passed';
}

/**
 * A case of `dealt` that the baseline may lack because it went to another shard. The baseline does not say which cases
 * the other shards had between two of its own, so any that is lacking there may be one of them.
 */
function heldElsewhere(
  baseline: Manifest,
  ids: Fingerprints,
  all: readonly Case[],
  dealt: ReadonlySet<Case>,
): Case | undefined {
  const { shard, selection } = baseline;
  if (!shard) return undefined;
  const now = currentIds(baseline.results, ids);
  const results = baseline.results.map((old) => ({ id: now.get(old) ?? old.id })).sort(byId);
  const gaps = Array.from({ length: results.length + 1 }, (): Case[] => []);
  let next = 0;
  for (const testCase of selection ? all.filter(selectionTest(selection)) : all) {
    while (next < results.length && compareIds((results[next] as Remembered).id, testCase.id) < 0) next++;
    if (results[next]?.id !== testCase.id) gaps[next]?.push(testCase);
  }
  const positionOf = (nth: number): number => shard.index - 1 + nth * shard.count;
  for (const [nth, gap] of gaps.entries()) {
    const others = Math.min(positionOf(nth), selection?.cases ?? Infinity) - Math.max(0, positionOf(nth - 1) + 1);
    const lacking = gap.find((testCase) => dealt.has(testCase));
    if (lacking && others > 0) return lacking;
  }
  return undefined;
}

/** Nothing can regress against a run in which no case of the suite passed. */
export function hasPassAmong({ results }: Manifest, ids: Fingerprints): boolean {
  return [...currentIds(results, ids).keys()].some(passed);
}

/** Refuses a baseline that would hide a regression. `all` are the suite's cases, and `dealt` those of this run. */
export async function readBaseline(
  file: string,
  ids: Fingerprints,
  all: readonly Case[],
  dealt: readonly Case[],
): Promise<Manifest> {
  const { readManifest } = await import('./read.ts');
  const baseline = readManifest(file);
  const refuse = (problem: string): never => {
    throw new SetupError(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
      file: shownPath(file),
    });
  };
  if (!baseline.complete) refuse('the run in this file is incomplete');
  if (baseline.selection?.last_failed) refuse('the run in this file has only the cases that --last-failed chose');
  const lacking = heldElsewhere(baseline, ids, all, new Set(dealt));
  if (lacking)
    refuse(
      `the run in this file is only shard ${baseline.shard?.index}/${baseline.shard?.count}, and lacks ${quoted(lacking.id)}`,
    );
  if (!hasPassAmong(baseline, ids)) refuse('no case of this suite passed in the run in this file');
  baseline.results.forEach(dropEvidence);
  return baseline;
}

/** A flaky case may fail, and a live one may not be run, as in a fork's pull request. */
export function hasRegressed(old: Result, now: Result): boolean {
  if (passed(now) || now.flaky || (outcomeOf(now) === 'skipped' && now.note?.startsWith(LIVE_NOTE))) return false;
  const [before, after] = [old, now].map(({ reason }) => markerFor(reason));
  return passed(old) || (before === 'plain' && (after === 'crash' || after === 'timeout'));
}

/** Returns the earlier result of each case, by the id that the case has now. */
export function earlierResults(before: readonly Result[], ids: Fingerprints): Map<string, Result> {
  return new Map(Array.from(currentIds(before, ids), ([old, id]) => [id, old]));
}

export function fingerprintsIn({ results }: Manifest): Fingerprints {
  return new Map(results.map(({ id, fingerprint }) => [id, fingerprint]));
}

function isOfMissingProfile(after: readonly Result[]): (old: Result) => boolean {
  const present = new Set(after.flatMap(({ profiles = [] }) => profiles));
  return ({ profiles = [] }) => profiles.some((name) => !present.has(name));
}

/**
 * `wasSelected` is asked about each earlier case that has no result now, since one that was left out is no change. A
 * pass whose profile is no longer claimed has regressed, or dropping a claim would hide its failures.
 */
export function changesBetween(
  before: readonly Result[],
  after: readonly Result[],
  ids: Fingerprints,
  wasSelected: (result: Result) => boolean,
  isUnclaimed: (old: Result, idNow?: string) => boolean = isOfMissingProfile(after),
): Changes {
  const earlier = earlierResults(before, ids);
  const idsNow = new Map(Array.from(earlier, ([id, old]) => [old, id]));
  const ran = new Set<string | undefined>(after.map(({ id }) => id));
  const changes: Changes = { regressed: [], fixed: [], added: [], removed: [] };
  for (const old of before) {
    const id = idsNow.get(old);
    if (ran.has(id) || !wasSelected(old)) continue;
    if (passed(old) && isUnclaimed(old, id)) changes.regressed.push(id ?? old.id);
    else if (id === undefined) changes.removed.push(old.id);
  }
  const wereSkipped: string[] = [];
  for (const result of after) {
    const old = earlier.get(result.id);
    if (!old) changes.added.push(result.id);
    else if (hasRegressed(old, result)) changes.regressed.push(result.id);
    else if (!passed(old) && passed(result)) changes.fixed.push(result.id);
    else if (outcomeOf(old) === 'skipped' && outcomeOf(result) === 'failed') wereSkipped.push(result.id);
  }
  return wereSkipped.length > 0 ? { ...changes, were_skipped: wereSkipped } : changes;
}
