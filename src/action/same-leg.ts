import { groupBy } from '../base/group.ts';
import type { Leg } from './leg.ts';

/** A label less the version that an implementation's manifest adds to it. */
export function unversioned(label: string): string {
  return label.replace(/(?<=.)@[^@]*$/, '');
}

function countOf({ shard }: Leg): string | undefined {
  return shard.split('/')[1];
}

/** The matrix keys that differ between shards, and never within one. */
function shardKeys(legs: readonly Leg[]): string[] {
  const differs = (among: readonly Leg[], key: string): boolean =>
    new Set(among.map(({ matrix }) => matrix[key])).size > 1;
  const shards = [...groupBy(legs, ({ shard }) => shard).values()];
  const keys = new Set(legs.flatMap(({ matrix }) => Object.keys(matrix)));
  return [...keys].filter((key) => differs(legs, key) && !shards.some((same) => differs(same, key)));
}

/** Whether the two differ in this key only because a change added, removed or recounted shards. */
function followsCount(key: string, one: Leg, other: Leg): boolean {
  const [count, otherCount] = [one, other].map(countOf);
  const spellsShard = ({ matrix, shard }: Leg): boolean => [shard, ...shard.split('/')].includes(matrix[key] ?? '');
  const isCount = one.matrix[key] === count && other.matrix[key] === otherCount;
  const isOneSided = !(key in one.matrix && key in other.matrix) && spellsShard(one) && spellsShard(other);
  return count !== otherCount && (isCount || isOneSided);
}

/** Legs that are missing can make an ordinary key look like a second one that numbers the shards. */
function inEntryOf<T extends { leg: Leg }>(own: Leg, equallySplit: readonly T[], allJobsRan: boolean): T[] {
  const ofShard = shardKeys(equallySplit.map(({ leg }) => leg));
  if (ofShard.length > 1 && !allJobsRan) return [];
  const agrees = (leg: Leg, key: string): boolean =>
    own.matrix[key] === leg.matrix[key] ||
    (ofShard.includes(key) && leg.shard !== own.shard) ||
    followsCount(key, own, leg);
  return equallySplit.filter(({ leg }) =>
    Object.keys({ ...own.matrix, ...leg.matrix }).every((key) => agrees(leg, key)),
  );
}

/** Of another run's uploads, those that are this leg apart from its shard. */
export function sameLeg<T extends { leg: Leg }>(
  uploads: readonly T[],
  own: Leg,
  label: string,
  allJobsRan: boolean,
): T[] {
  const inStep = uploads.filter(({ leg }) => leg.job === own.job && leg.step === own.step && leg.os === own.os);
  const inEntry = [...groupBy(inStep, ({ leg }) => countOf(leg)).values()].flatMap((set) =>
    inEntryOf(own, set, allJobsRan),
  );
  // Two calls of a reusable workflow can differ in their labels alone.
  const exact = inEntry.filter(({ leg }) => leg.label === label);
  if (exact.length > 0) return exact;
  return inEntry.filter(({ leg }) => leg.label !== null && unversioned(leg.label) === unversioned(label));
}
