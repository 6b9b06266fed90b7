import { groupBy } from '../base/group.ts';
import { compareIds } from '../base/text/id-order.ts';
import type { Manifest } from '../manifest/schema.ts';
import type { Leg } from './leg.ts';

interface Part {
  leg: Leg;
  manifest: Manifest;
}

function groups<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()];
}

type Trait = (leg: Leg) => string | undefined;

/**
 * The traits that tell runs apart: those that differ between two parts with the same shard. A matrix key that only
 * numbers the shards is the same for such parts, and so is left out.
 */
function distinguishingTraits(parts: readonly Part[]): Trait[] {
  const keys = new Set(parts.flatMap(({ leg }) => Object.keys(leg.matrix)));
  const entries = [...keys].map((key) => (leg: Leg) => leg.matrix[key]);
  const candidates: Trait[] = [(leg) => leg.job, ...entries, (leg) => leg.step, (leg) => leg.os];
  const traits: Trait[] = [];
  for (const trait of candidates) {
    const sameShard = groups(parts, ({ leg, manifest }) => [manifest.shard, traits.map((known) => known(leg))]);
    if (sameShard.some((set) => groups(set, ({ leg }) => trait(leg)).length > 1)) traits.push(trait);
  }
  return traits;
}

/**
 * Sorts parts into runs: each is one whole run, or the shards of one. Where a label ran the same cases more than once,
 * as on several operating systems, it is extended by what differs: `jcs (ubuntu-latest)`.
 */
export function sortIntoRuns(parts: readonly Part[]): Manifest[][] {
  const alike = groups(parts, ({ manifest }) => [manifest.implementation, manifest.suite.name, manifest.selection]);
  const runs = alike.flatMap((set) => {
    const traits = distinguishingTraits(set);
    const labelled = set.map(({ leg, manifest }) => {
      const suffix = traits.flatMap((trait) => trait(leg) ?? []).join(', ');
      return suffix ? { ...manifest, implementation: `${manifest.implementation} (${suffix})` } : manifest;
    });
    return groups(labelled, ({ implementation }) => implementation);
  });
  // Artifacts are listed in no fixed order.
  const title = ([first]: Manifest[]): string => `${first?.implementation} ${first?.suite.name}`;
  return runs.sort((a, b) => compareIds(title(a), title(b)));
}
