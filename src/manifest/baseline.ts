import { SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import { compareIds } from '../base/text/id-order.ts';
import { quoted } from '../base/text/visible.ts';
import type { Case } from '../suite/model.ts';
import { type CaseSelection, selectionTest } from '../suite/select.ts';
import { dropEvidence } from './budget.ts';
import type { Changes, Manifest, Result } from './schema.ts';
import { outcomeOf } from './summary.ts';

/** The run that wants a baseline. `ids` are those of the whole suite. */
export interface BaselineWish {
  label: string;
  suite: string;
  selection: CaseSelection;
  ids: ReadonlySet<string>;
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
function heldElsewhere(baseline: Manifest, all: readonly Case[], dealt: ReadonlySet<Case>): Case | undefined {
  const { shard, selection, results } = baseline;
  if (!shard) return undefined;
  const gaps = Array.from({ length: results.length + 1 }, (): Case[] => []);
  let next = 0;
  for (const testCase of selection ? all.filter(selectionTest(selection)) : all) {
    while (next < results.length && compareIds((results[next] as Result).id, testCase.id) < 0) next++;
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
export function hasPassAmong({ results }: Manifest, ids: ReadonlySet<string>): boolean {
  return results.some((result) => passed(result) && ids.has(result.id));
}

/** Refuses one that would hide a regression. `all` are the suite's cases, and `dealt` those of this run. */
export async function readBaseline(file: string, all: readonly Case[], dealt: readonly Case[]): Promise<Manifest> {
  const { readManifest } = await import('./read.ts');
  const baseline = readManifest(file);
  const refuse = (problem: string): never => {
    throw new SetupError(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
      file: shownPath(file),
    });
  };
  if (!baseline.complete) refuse('the run in this file is incomplete');
  if (baseline.selection?.last_failed) refuse('the run in this file has only the cases that --last-failed chose');
  const lacking = heldElsewhere(baseline, all, new Set(dealt));
  if (lacking)
    refuse(
      `the run in this file is only shard ${baseline.shard?.index}/${baseline.shard?.count}, and lacks ${quoted(lacking.id)}`,
    );
  const ids = new Set(all.map(({ id }) => id));
  if (!hasPassAmong(baseline, ids)) refuse('no case of this suite passed in the run in this file');
  baseline.results.forEach(dropEvidence);
  return baseline;
}

/** Whether a case that used to pass has regressed. A flaky one is allowed to fail. */
export function hasRegressed(result: Result): boolean {
  return !passed(result) && !result.flaky;
}

/** `isRemoved` is asked about each earlier result, since a case that was merely not selected is no change. */
export function changesBetween(
  before: readonly Result[],
  after: readonly Result[],
  isRemoved: (result: Result) => boolean,
): Changes {
  const earlier = new Map(before.map((result) => [result.id, result]));
  const changes: Changes = {
    regressed: [],
    fixed: [],
    added: [],
    removed: before.filter(isRemoved).map(({ id }) => id),
  };
  const wereSkipped: string[] = [];
  for (const result of after) {
    const old = earlier.get(result.id);
    if (!old) changes.added.push(result.id);
    else if (passed(old) && hasRegressed(result)) changes.regressed.push(result.id);
    else if (!passed(old) && passed(result)) changes.fixed.push(result.id);
    else if (outcomeOf(old) === 'skipped' && outcomeOf(result) === 'failed') wereSkipped.push(result.id);
  }
  return wereSkipped.length > 0 ? { ...changes, were_skipped: wereSkipped } : changes;
}
