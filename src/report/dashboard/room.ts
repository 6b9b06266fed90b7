import { MIB } from '../../base/limits.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import type { Column } from '../comparison.ts';
import { evidenceLines } from '../failure.ts';

/** The characters of evidence in one page. A browser must read them all before it can list any case. */
const ROOM = 48 * MIB;
/** About what JSON adds to the text of a line. */
const LINE_OVERHEAD = 30;

/** The example of each cause, then regressions, other failures and the rest. */
function byImportance({ results, causes = [], changes }: Manifest): Result[] {
  const examples = new Set(causes.map(({ ids }) => ids[0]));
  const regressed = new Set(changes?.regressed);
  const rank = ({ id, ok }: Result): number => [examples.has(id), regressed.has(id), !ok, true].indexOf(true);
  return results.toSorted((a, b) => rank(a) - rank(b));
}

/** The results whose evidence the page has no room for. The runs take turns, so that the first cannot use it all. */
export function resultsWithoutRoom(columns: Column[]): Set<Result> {
  const queue = columns
    .flatMap(({ manifest }) => byImportance(manifest).map((result, turn) => ({ result, turn })))
    .sort((a, b) => a.turn - b.turn);
  const without = new Set<Result>();
  let room = ROOM;
  for (const { result } of queue) {
    const size = evidenceLines(result).reduce((sum, { text }) => sum + text.length + LINE_OVERHEAD, 0);
    if (size > room) without.add(result);
    else room -= size;
  }
  return without;
}
