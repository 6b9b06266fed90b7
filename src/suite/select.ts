import { SetupError } from '../base/errors.ts';
import { nearest, suggestion } from '../base/text/nearest.ts';
import { quoted } from '../base/text/visible.ts';
import { wildcardMatcher } from '../base/text/wildcard.ts';
import { withTiersUpTo } from './ladder.ts';
import type { Case, Suite } from './model.ts';

export interface CaseSelection {
  patterns: string[];
  exclude: string[];
  tiers: string[];
  tags: string[];
  /** `withTiersUpTo` turns it into `tiers`. */
  upTo?: string;
}

/** A case, or the result of one. */
interface Selectable {
  id: string;
  command?: string;
  tier?: string | null;
  tags?: string[];
}

/** Gives the patterns that match an item. Those without a `*` are looked up, as a script may pass thousands of ids. */
function patternMatcher(patterns: string[]): (item: Selectable) => string[] {
  if (patterns.length === 0) return () => [];
  const plain = new Set(patterns);
  const globsFitting = wildcardMatcher(patterns.filter((pattern) => pattern.includes('*')));
  return ({ id, command }) => {
    const starts = Array.from(id.matchAll(/\//g), ({ index }) => [id.slice(0, index), id.slice(0, index + 1)]).flat();
    const named = [id, command ?? id, ...starts].filter((name) => plain.has(name));
    return [...named, ...globsFitting(id)];
  };
}

export function selectionTest({ patterns, exclude, tiers, tags }: CaseSelection): (item: Selectable) => boolean {
  const [wanted, unwanted] = [patternMatcher(patterns), patternMatcher(exclude)];
  return (item) =>
    (patterns.length === 0 || wanted(item).length > 0) &&
    unwanted(item).length === 0 &&
    (tiers.length === 0 || tiers.some((tier) => tier === item.tier)) &&
    (tags.length === 0 || tags.some((tag) => item.tags?.includes(tag)));
}

/** A slip in one of several names would otherwise leave cases out in silence. */
function refuseIdleNames({ name, cases }: Suite, { patterns, exclude, tiers, tags }: CaseSelection): void {
  const all = [...patterns, ...exclude];
  const used = new Set(all.length ? cases.flatMap(patternMatcher(all)) : []);
  const pattern = all.find((each) => !used.has(each));
  if (pattern !== undefined) {
    const near = nearest(pattern, new Set(cases.flatMap(({ id }) => [id, id.split('/')[0] as string])));
    const step = near === undefined ? '"conform list" shows the ids' : `did you mean ${quoted(near)}?`;
    throw new SetupError(`the pattern ${quoted(pattern)} matches no case of the suite ${quoted(name)}; ${step}`);
  }
  for (const [noun, asked, namesOf] of [
    ['tier', tiers, (testCase: Case) => testCase.tier ?? []],
    ['tag', tags, (testCase: Case) => testCase.tags ?? []],
  ] as const) {
    const known = asked.length ? [...new Set(cases.flatMap(namesOf))] : [];
    const unknown = asked.find((each) => !known.includes(each));
    if (unknown !== undefined)
      throw new SetupError(
        `no case of the suite ${quoted(name)} has the ${noun} ${quoted(unknown)}; ${suggestion(unknown, known)}`,
      );
  }
}

export function selectCases(suite: Suite, asked: CaseSelection): Case[] {
  const selection = withTiersUpTo(suite, asked);
  refuseIdleNames(suite, selection);
  const cases = suite.cases.filter(selectionTest(selection));
  if (cases.length === 0)
    throw new SetupError(
      `the patterns, tiers and tags together select no case of the suite ${quoted(suite.name)}; loosen one`,
    );
  return cases;
}

export function shardOf(cases: Case[], shard: { index: number; count: number } | undefined): Case[] {
  return shard ? cases.filter((_, position) => position % shard.count === shard.index - 1) : cases;
}
