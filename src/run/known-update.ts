import { writeWhole } from '../base/write-file.ts';
import { excuses, isWildcard, KnownFailures, markerNeeded } from './known-failures.ts';
import { type Entry, type KnownList, lineOf } from './known-list.ts';
import type { Result } from './manifest.ts';

function entryFor(result: Result, note?: string): string {
  const needed = markerNeeded(result);
  return lineOf({ pattern: result.id, marker: needed === 'plain' ? undefined : needed, note });
}

/** What becomes of an entry's line; undefined drops it. `ran` has a result for each match that was selected. */
function revised(line: string, entry: Entry, ran: (Result | undefined)[]): string | undefined {
  if (ran.length === 0) return undefined;
  if (entry.marker === 'flaky') return line;
  if (ran.every((result) => result?.status === 'passed')) return undefined;
  const [result] = ran;
  const needed = result && markerNeeded(result);
  return isWildcard(entry) || !needed || needed === (entry.marker ?? 'plain') ? line : entryFor(result, entry.note);
}

/** Rewrites the last list for these results, which no list has touched yet, and gives all the lists. */
export function updateLastList(
  lists: readonly KnownList[],
  ids: ReadonlySet<string>,
  results: readonly Result[],
): KnownList[] {
  const [earlier, last] = [lists.slice(0, -1), lists.at(-1) as KnownList];
  const byId = new Map(results.map((result) => [result.id, result]));
  const lines: (string | undefined)[] = [...last.lines];
  for (const [entry, matched] of new KnownFailures([last], ids).matches) {
    const index = entry.location.line - 1;
    lines[index] = revised(
      lines[index] as string,
      entry,
      matched.map((id) => byId.get(id)),
    );
  }
  const kept = { ...last, lines: lines.filter((line) => line !== undefined) };
  const known = new KnownFailures([...earlier, kept], ids);
  const unlisted = results.filter(
    (result) => markerNeeded(result) && !known.entriesFor(result.id).some((entry) => excuses(entry, result)),
  );
  const updated = { ...kept, lines: [...kept.lines, ...unlisted.map((result) => entryFor(result))] };
  writeWhole(
    last.file,
    updated.lines.map((line) => line + last.newline),
  );
  return [...earlier, updated];
}
