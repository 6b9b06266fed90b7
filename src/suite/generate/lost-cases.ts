import type { Fault, Place } from '../../base/errors.ts';
import { groupBy } from '../../base/group.ts';
import { lineIndex } from '../../base/text/line-index.ts';
import { plural, quoted } from '../../base/text/visible.ts';
import type { Found, Scanned } from '../../exec/expressions/regex.ts';

// A case that `each.match` misses is never run, and nothing else would tell.

const MOST_SIGNS = 10;

interface Sign {
  offset: number;
  message: string;
}

function inkOf(text: string): number {
  return text.replace(/\s+/g, '').length;
}

function firstLineOf(text: string, { start, end }: Found): string {
  const [line = ''] = text.slice(start, end).trim().split('\n', 1);
  return line;
}

/** Text outside the matches, the headings and the file's opening comments that is large enough to be a case. */
function unmatchedStretches(text: string, { matches, headings }: Scanned): Sign[] {
  const smallest = matches.reduce((least, { start, end }) => Math.min(least, inkOf(text.slice(start, end))), Infinity);
  const found = [...matches, ...headings].sort((a, b) => a.start - b.start);
  const comments = /^(?:\s*(?:#|\/\/).*)*/.exec(text.slice(0, matches[0]?.start))?.[0].length ?? 0;
  const spans = [{ start: 0, end: comments }, ...found.filter(({ end }) => end > comments)];
  return spans.flatMap(({ end }, position) => {
    const stretch = text.slice(end, spans[position + 1]?.start);
    if (inkOf(stretch) < Math.max(1, smallest / 2)) return [];
    const lines = stretch.trim().split('\n');
    const step = 'if a case is lost here, correct it or "match"; if the file has prose, set "prose: true"';
    const message = `nothing matched ${plural(lines.length, 'line')} from ${quoted(lines[0] as string, 60)}; ${step}`;
    return { offset: end + stretch.search(/\S/), message };
  });
}

/** Lines that are like the one with which most matches begin, but begin none. */
function idleOpenings(text: string, matches: Found[]): Sign[] {
  const openings = matches.map((match) => ({
    offset: match.start + text.slice(match.start, match.end).search(/\S/),
    line: firstLineOf(text, match).trim(),
  }));
  const alike = [...groupBy(openings, ({ line }) => line)];
  const [usual] = alike.find(([, { length }]) => length > 1 && length > matches.length / 2) ?? [];
  if (!usual) return [];
  const used = new Set(openings.map(({ offset }) => offset));
  // The same line may also part or close each case, as a bare fence does.
  const repeats = matches
    .filter((_, position) => openings[position]?.line === usual)
    .map(({ start, end }) =>
      [...text.slice(start, end).matchAll(/\S.*/g)]
        .filter(([line]) => line.trim() === usual)
        .map(({ index }) => start + index),
    );
  const fewest = repeats.reduce((least, { length }) => Math.min(least, length), Infinity);
  for (const offset of repeats.filter(({ length }) => length === fewest).flat()) used.add(offset);
  const message = `other cases begin with ${quoted(usual, 60)}, but "match" finds none here; correct the case, or "match"`;
  return [...text.matchAll(/\S.*/g)]
    .filter((line) => line[0].trim() === usual && !used.has(line.index))
    .map(({ index }) => ({ offset: index, message }));
}

/** What stands before the groups in the first line of most matches, such as `=== ` before a title. */
function usualMarker(text: string, matches: Found[]): string | undefined {
  const markers = matches.map((match) => {
    const line = firstLineOf(text, match);
    const offsets = match.groups.map(([, group]) => (group.trim() ? line.lastIndexOf(group.trim()) : -1));
    const found = offsets.filter((offset) => offset >= 0);
    return found.length > 0 ? line.slice(0, Math.min(...found)) : '';
  });
  return [...groupBy(markers, String)].find(([marker, { length }]) => marker && length > matches.length / 2)?.[0];
}

/** Lines that are like the one with which a match begins, in its groups: it may have swallowed the next case. */
function swallowedOpenings(text: string, matches: Found[]): Sign[] {
  const openings = new Set(
    matches.flatMap((match) => {
      const line = firstLineOf(text, match).trim();
      // A first line that is a group's own text is data, and marks nothing.
      return match.groups.some(([, group]) => group.trimStart().startsWith(line)) ? [] : line;
    }),
  );
  const marker = usualMarker(text, matches);
  const isOpening = (line: string): boolean => openings.has(line) || (marker !== undefined && line.startsWith(marker));
  const step = 'close the case above, or make "match" stop sooner, as [^]*? does';
  return matches.flatMap(({ start, end, groups }) => {
    const captured = new Set(groups.flatMap(([, group]) => group.split('\n').map((line) => line.trim())));
    return [...text.slice(start, end).matchAll(/\S.*/g)]
      .slice(1)
      .filter(([line]) => isOpening(line.trim()) && captured.has(line.trim()))
      .map(({ 0: line, index }) => ({
        offset: start + index,
        message: `${quoted(line.trim(), 60)} begins a case, but here it is inside another; ${step}`,
      }));
  });
}

/** In a file with `prose`, the size of a stretch says nothing. */
export function signsOfLostCases(
  text: string,
  scanned: Scanned,
  prose: boolean,
  placeAt: (offset: number) => Place,
): Fault[] {
  const all = [
    ...(prose ? [] : unmatchedStretches(text, scanned)),
    ...idleOpenings(text, scanned.matches),
    ...swallowedOpenings(text, scanned.matches),
  ];
  const signs = [...new Map(all.map(({ offset, message }) => [offset, message]))].sort(([a], [b]) => a - b);
  return signs.slice(0, MOST_SIGNS).map(([offset, message], position) => {
    const untold = position === MOST_SIGNS - 1 ? signs.length - MOST_SIGNS : 0;
    return { message: untold ? `${message} (and ${untold} more below)` : message, place: placeAt(offset) };
  });
}

/** The first and the last line of each match. */
function lineSpans(text: string, matches: Found[]): [number, number][] {
  const positionOf = lineIndex(text);
  return matches.map(({ start, end }) => [positionOf(start).line, positionOf(Math.max(start, end - 1)).line]);
}

/** Where the file would have more cases without the blanks at the ends of its lines. They stay, as they may be data. */
export async function lossToBlanks(
  text: string,
  matches: Found[],
  scan: (text: string) => Promise<Scanned>,
  file: string,
): Promise<Fault | undefined> {
  const trimmed = text.replace(/(?<![ \t])[ \t]+$/gm, '');
  const more = trimmed === text ? matches : (await scan(trimmed)).matches;
  if (more.length <= matches.length) return undefined;
  const spans = lineSpans(text, matches);
  const [line] = lineSpans(trimmed, more).find((span, position) => String(span) !== String(spans[position])) ?? [];
  const lost = plural(more.length - matches.length, 'case');
  return {
    message: `"match" misses ${lost}, from this one on, for spaces or tabs at the end of a line; delete them, or allow them with [ \\t]*`,
    place: { file, line },
  };
}
