import { groupBy } from '../base/group.ts';
import { clip, plural } from '../base/text/visible.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { passCount, summariesBy } from './figures.ts';
import { type Group, MOST_SHOWN_SINGLY, resultsIn, staleEntries } from './order.ts';
import { countTable, type Table } from './tables.ts';

// How the formats speak of causes, stale entries and the parts of a suite. Nothing here is escaped.

const LONGEST_INPUT = 60;
const MOST_FOLDERS = 60;
const DEEPEST_FOLDER = 4;

type Part = 'regressed' | 'fresh' | 'old';

/** As in "3 regressions, in 2 causes". */
export function partTitle({ changes }: Manifest, part: Part, groups: Group[]): string {
  const { length } = resultsIn(groups);
  const counted = {
    regressed: plural(length, 'regression'),
    fresh: plural(length, changes ? 'new failure' : 'failure'),
    old: `${plural(length, 'failure')} that the baseline had too`,
  };
  return `${counted[part]}, ${groups.length === 1 ? 'of one cause' : `by ${groups.length} causes`}`;
}

/** The start of a case's input on one line, as in `input: "a = 1‹LF›"`. Empty if the manifest does not have it. */
export function briefInput({ input }: Result): string {
  if (!input) return '';
  const text = input.stdin || input.files?.[0]?.text;
  if (!text && input.args.length > 0) return `args: ${clip(input.args.join(' '), LONGEST_INPUT)}`;
  return `input: "${clip((text ?? '').replace(/\n$/, '').replaceAll('\n', '‹LF›'), LONGEST_INPUT)}"`;
}

export function causeTable(title: string, groups: Group[]): Table {
  const rows = groups.map(({ label, results: [first], results }) => [
    String(results.length),
    label,
    first.id,
    briefInput(first),
  ]);
  return { title, head: ['cases', 'cause', 'smallest example', ''], align: 'rlll', rows };
}

export function staleTitle(stale: Result[]): string {
  return plural(staleEntries(stale).length, 'stale entry', 'stale entries');
}

export function staleAdvice({ length }: Result[]): string {
  const subject = length === 1 ? '1 known failure passes' : `${length} known failures pass`;
  return `${subject} now; delete the entries, by hand or with --prune-known-failures`;
}

/** Each case's folder, cut to the greatest depth that still gives a table of a readable length. */
function folderKeys(results: Result[]): (result: Result) => string[] {
  const folderAt = (depth: number, { id }: Result): string => id.split('/').slice(0, -1).slice(0, depth).join('/');
  let depth = DEEPEST_FOLDER;
  while (depth > 1 && groupBy(results, (result) => folderAt(depth, result)).size > MOST_FOLDERS) depth--;
  return (result) => [folderAt(depth, result) || '(no folder)'];
}

/** Totals by folder of ids, or else by tag, with the most failures first. It has no rows where failures are few. */
export function areaTable({ results, summary }: Manifest): Table {
  if (summary.failed + summary.known_failures <= MOST_SHOWN_SINGLY) return countTable('', '', []);
  const folders = summariesBy(results, folderKeys(results));
  const [noun, areas] =
    folders.size > 1 ? ['folder', folders] : ['tag', summariesBy(results, ({ tags = [] }) => new Set(tags))];
  const rows = [...areas]
    .filter(([, counts]) => areas.size > 1 && passCount(counts) < counts.total)
    .sort(([, a], [, b]) => b.failed + b.known_failures - (a.failed + a.known_failures) || a.total - b.total);
  return countTable(`By ${noun}, worst first`, noun, rows);
}
