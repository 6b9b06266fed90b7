import { SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import type { Changes, Manifest, Result } from './manifest.ts';
import { outcomeOf } from './summary.ts';

function passed(result: Result): boolean {
  return outcomeOf(result) === 'passed';
}

/** Refuses one against which nothing could regress. `ids` are the suite's. */
export async function readBaseline(file: string, ids: ReadonlySet<string>): Promise<Manifest> {
  const { readManifest } = await import('./read-manifest.ts');
  const baseline = readManifest(file);
  const refuse = (problem: string): never => {
    throw new SetupError(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
      file: shownPath(file),
    });
  };
  if (!baseline.complete) refuse('this run is incomplete');
  if (!baseline.results.some((result) => passed(result) && ids.has(result.id)))
    refuse('no case of this suite passed in this run');
  return baseline;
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
  for (const result of after) {
    const old = earlier.get(result.id);
    if (!old) changes.added.push(result.id);
    else if (passed(old) !== passed(result)) changes[passed(old) ? 'regressed' : 'fixed'].push(result.id);
  }
  return changes;
}
