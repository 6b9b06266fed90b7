import { compareIds } from '../base/text/id-order.ts';
import { digestOf } from '../json/digest.ts';
import { causesOf } from './causes/group.ts';
import { MANIFEST_FORMAT } from './constants.ts';
import { withStaleWildcards } from './known-failures/match.ts';
import type { Manifest, Result } from './schema.ts';
import { outcomeOf, summarize, tierReached } from './summary.ts';

/** All of a manifest that does not follow from its results. */
export type RunFacts = Omit<
  Manifest,
  'format' | 'tiers' | 'tier_reached' | 'ok' | 'complete' | 'summary' | 'digest' | 'causes' | 'results'
>;

function outcomes({ suite, profiles = [] }: RunFacts, results: readonly Result[]): unknown[] {
  const digests = [suite.digest, ...profiles.flatMap(({ digest }) => digest ?? [])];
  return [...digests, ...results.map((result) => [result.id, outcomeOf(result)])];
}

/** Every manifest is made here, so that a merged run equals a whole one. `unsettled` is in id order. */
export function assemble(facts: RunFacts, unsettled: Result[], interrupted = false): Manifest {
  const results = withStaleWildcards(unsettled, facts.known_failures?.wildcards ?? []);
  const summary = summarize(results);
  const complete = !interrupted && summary.not_run === 0;
  return {
    format: MANIFEST_FORMAT,
    ...facts,
    tiers: [...new Set(results.map(({ tier }) => tier))].filter((tier) => tier !== null).sort(compareIds),
    tier_reached: facts.suite.ladder && tierReached(facts.suite.ladder, results),
    ok: complete && summary.failed === 0 && summary.unexpected_passes === 0,
    complete,
    summary,
    digest: digestOf(outcomes(facts, results)),
    causes: summary.failed + summary.known_failures > 0 ? causesOf(results) : undefined,
    results,
  };
}
