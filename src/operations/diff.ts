import { SetupError } from '../base/errors.ts';
import { changesBetween } from '../manifest/baseline.ts';
import type { Changes, Manifest } from '../manifest/schema.ts';
import { type ManifestSource, manifestFrom, nameOfSource } from './manifest-sources.ts';

export function diffRuns(
  older: ManifestSource,
  newer: ManifestSource,
): { before: Manifest; after: Manifest; changes: Changes } {
  const [before, after] = [manifestFrom(older, 0), manifestFrom(newer, 1)];
  const ids = new Set(after.results.map(({ id }) => id));
  if (!before.results.some(({ id }) => ids.has(id))) {
    const both = [older, newer].map(nameOfSource).join(' and ');
    throw new SetupError(`${both} have no case in common; compare two runs of one suite`);
  }
  // Only a run of the whole suite shows that a case was removed.
  const whole = ids.size === (after.suite.cases ?? ids.size);
  return { before, after, changes: changesBetween(before.results, after.results, ({ id }) => whole && !ids.has(id)) };
}
