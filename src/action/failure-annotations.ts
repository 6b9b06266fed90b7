import { plural } from '../base/text/visible.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { staleAdvice, staleTitle } from '../report/causes.ts';
import { failureText, isFailure } from '../report/failure.ts';
import { failuresOf, type Group, staleEntries } from '../report/order.ts';
import { type Annotation, annotate } from './annotations.ts';

const STALE_ENTRIES_NAMED = 20;

/** The order in which annotations are shown. */
const PARTS = ['regressed', 'fresh', 'stale', 'old'] as const;

interface Candidate {
  part: (typeof PARTS)[number];
  /** How many failures of the same cause go before it. */
  turn: number;
  /** How many failures it stands for. */
  count: number;
  annotation: () => Annotation;
}

function staleAnnotation(manifest: Manifest, stale: Result[]): Annotation {
  const entries = staleEntries(stale);
  const more = entries.length > STALE_ENTRIES_NAMED ? [`and ${entries.length - STALE_ENTRIES_NAMED} more`] : [];
  return {
    title: `${manifest.implementation}: ${staleTitle(stale)}`,
    message: [staleAdvice(stale), ...entries.slice(0, STALE_ENTRIES_NAMED), ...more].join('\n'),
    place: stale[0]?.location,
  };
}

function candidatesOf(manifest: Manifest): Candidate[] {
  const { regressed, fresh, stale, old } = failuresOf(manifest);
  const ofResult = (result: Result, cause?: string): Annotation => {
    const [heading, ...lines] = failureText(manifest, result).split('\n');
    const message = [heading, ...(cause ? [cause] : []), ...lines].join('\n');
    return { title: `${manifest.implementation}: ${result.id}`, message, place: result.location };
  };
  const ofGroups = (part: Candidate['part'], groups: Group[]): Candidate[] =>
    groups.flatMap(({ label, results }) => {
      const cause = results.length > 1 ? `one of ${results.length} with the cause ${label}` : undefined;
      return results.map((result, turn) => ({ part, turn, count: 1, annotation: () => ofResult(result, cause) }));
    });
  // A new skip or a newly listed case is no failure, but it is a regression.
  const ids = new Set(manifest.fail_on === 'regression' ? manifest.changes?.regressed : []);
  const quiet = manifest.results.filter((result) => ids.has(result.id) && !isFailure(result));
  const ofStale = (): Annotation =>
    stale.length > 1 ? staleAnnotation(manifest, stale) : ofResult(stale[0] as Result);
  return [
    ...quiet.map(
      (result, turn): Candidate => ({ part: 'regressed', turn, count: 1, annotation: () => ofResult(result) }),
    ),
    ...ofGroups('regressed', regressed),
    ...ofGroups('fresh', fresh),
    ...(stale.length > 0 ? [{ part: 'stale' as const, turn: 0, count: stale.length, annotation: ofStale }] : []),
    ...ofGroups('old', old),
  ];
}

/** Who gets an annotation where there is no room for all. A second example of a cause yields to the stale entries. */
function byClaim(a: Candidate, b: Candidate): number {
  const rank = ({ part }: Candidate): number => ({ regressed: 0, fresh: 1, stale: 1, old: 2 })[part];
  return rank(a) - rank(b) || a.turn - b.turn;
}

/** Annotates at most `room` failures of these runs, and says how many it annotated. */
export function annotateFailures(
  runs: Manifest[],
  { level, room, onLines }: { level: 'error' | 'warning'; room: number; onLines: boolean },
): number {
  const all = runs.flatMap(candidatesOf).sort((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part));
  const chosen = new Set(all.toSorted(byClaim).slice(0, room));
  for (const { annotation } of all.filter((each) => chosen.has(each)))
    annotate(level, { ...annotation(), ...(!onLines && { place: undefined }) });
  const total = (candidates: Iterable<Candidate>): number => [...candidates].reduce((sum, { count }) => sum + count, 0);
  const left = total(all) - total(chosen);
  if (left > 0)
    annotate('notice', {
      message: `${left} of ${plural(total(all), 'failure')} are not annotated; see the job summary.`,
    });
  return chosen.size;
}
