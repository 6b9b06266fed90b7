import { shownPath } from '../../base/paths.ts';
import { writeWhole } from '../../base/write-file.ts';
import type { ListEdit, Result } from '../schema.ts';
import { type KnownEntry, type KnownList, lineOf } from './list.ts';
import { excuses, isWildcard, KnownFailures, markerNeeded } from './match.ts';

// Rewrites lists of known failures to fit results that no list has touched yet.

export interface Rewritten {
  /** All the lists, as they are now. */
  lists: KnownList[];
  edits: ListEdit[];
}

/** The result of each case that an entry matches, or undefined for one that was not selected. */
type Matched = (Result | undefined)[];

/** What an entry is to be from now on; undefined drops it. */
type Revise = (entry: KnownEntry, matched: Matched) => KnownEntry | undefined;

function markerFor(result: Result): KnownEntry['marker'] {
  const needed = markerNeeded(result);
  return needed === 'plain' ? undefined : needed;
}

function unlessStale(entry: KnownEntry, matched: Matched): KnownEntry | undefined {
  if (matched.length === 0) return undefined;
  return entry.marker !== 'flaky' && matched.every((result) => result?.status === 'passed') ? undefined : entry;
}

function withRightMarker(entry: KnownEntry, matched: Matched): KnownEntry | undefined {
  const [result] = matched;
  const follows = result && markerNeeded(result) && !isWildcard(entry) && entry.marker !== 'flaky';
  return follows ? { ...entry, marker: markerFor(result) } : unlessStale(entry, matched);
}

function revised(
  list: KnownList,
  ids: ReadonlySet<string>,
  results: readonly Result[],
  revise: Revise,
): { list: KnownList; edit: ListEdit } {
  const byId = new Map(results.map((result) => [result.id, result]));
  const lines: (string | undefined)[] = [...list.lines];
  const edit: ListEdit = { file: shownPath(list.file), added: [], changed: [], removed: [] };
  for (const [entry, matchedIds] of new KnownFailures([list], ids).matches) {
    const matched = matchedIds.map((id) => byId.get(id));
    const next = revise(entry, matched);
    if (next && next.marker === entry.marker) continue;
    lines[entry.location.line - 1] = next && lineOf(next);
    if (next) edit.changed.push(lineOf({ ...next, note: undefined }));
    else edit.removed.push({ entry: lineOf({ ...entry, note: undefined }), note: entry.note });
  }
  return { list: { ...list, lines: lines.filter((line) => line !== undefined) }, edit };
}

function writeList({ file, lines, newline }: KnownList): void {
  writeWhole(
    file,
    lines.map((line) => line + newline),
  );
}

/** Makes the last list excuse all that can be excused, and nothing else. */
export function updateLastList(
  lists: readonly KnownList[],
  ids: ReadonlySet<string>,
  results: readonly Result[],
): Rewritten {
  const earlier = lists.slice(0, -1);
  const { list, edit } = revised(lists.at(-1) as KnownList, ids, results, withRightMarker);
  const known = new KnownFailures([...earlier, list], ids);
  const added = results
    .filter((result) => markerNeeded(result) && !known.entriesFor(result.id).some((entry) => excuses(entry, result)))
    .map((result) => lineOf({ pattern: result.id, marker: markerFor(result) }));
  const updated = { ...list, lines: [...list.lines, ...added] };
  writeList(updated);
  return { lists: [...earlier, updated], edits: [{ ...edit, added }] };
}

/** Removes the stale entries of every list. It corrects no marker, as that could excuse a new crash. */
export function pruneLists(
  lists: readonly KnownList[],
  ids: ReadonlySet<string>,
  results: readonly Result[],
): Rewritten {
  const pruned = lists.map((list) => revised(list, ids, results, unlessStale));
  for (const { list, edit } of pruned) if (edit.removed.length > 0) writeList(list);
  return { lists: pruned.map(({ list }) => list), edits: pruned.map(({ edit }) => edit) };
}
