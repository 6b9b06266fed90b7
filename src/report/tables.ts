import type { Manifest, Requirement, Result, Summary } from '../manifest/schema.ts';
import { byLadder, passRate, sortedGroups, summariesBy, tierOf } from './figures.ts';
import { scoreTables } from './score-tables.ts';
import { talliesOf } from './scoreboard.ts';
import { statusesIn } from './statuses.ts';
import { statusText } from './wording.ts';

export type Cell = string | { text: string; url?: string };

/** A table for the terminal or for Markdown. A table without rows is left out. */
export interface Table {
  title: string;
  head: string[];
  /** A letter for each column: l or r. */
  align: string;
  rows: Cell[][];
  /** Totals, which stay when the rows are cut. */
  foot?: Cell[][];
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** A row of counts for each name. */
export function countTable(title: string, noun: string, rows: [string, Summary][]): Table {
  const columns = statusesIn(rows.map(([, summary]) => summary));
  return {
    title,
    head: [noun, ...columns.map(({ heading }) => heading), 'total', 'pass rate'],
    align: 'l'.padEnd(columns.length + 3, 'r'),
    rows: rows.map(([name, summary]) => [
      name,
      ...columns.map(({ count }) => String(summary[count])),
      String(summary.total),
      passRate(summary),
    ]),
  };
}

export function tierTable(manifest: Manifest): Table {
  const { results, summary } = manifest;
  const order = byLadder(manifest);
  const tiers = results.some(({ tier }) => tier !== null) ? [...summariesBy(results, tierOf)] : [];
  tiers.sort(([a], [b]) => order(a, b));
  return countTable('By tier', 'tier', tiers.length === 1 ? tiers : [...tiers, ['all', summary]]);
}

export function changeTables({ changes, results }: Manifest): Table[] {
  const table = (title: string, ids: string[]): Table => {
    const listed = new Set(ids);
    const rows = results.filter(({ id }) => listed.has(id)).map((result) => [result.id, statusText(result)]);
    return { title: `${title} since the baseline`, head: ['case', 'now'], align: 'll', rows };
  };
  return changes ? [table('Regressed', changes.regressed), table('Fixed', changes.fixed)] : [];
}

function frequencyTable(title: string, noun: string, groups: Map<string, Result[]>): Table {
  const rows = [...groups].sort(([, a], [, b]) => b.length - a.length);
  return { title, head: ['cases', noun], align: 'rl', rows: rows.map(([key, { length }]) => [String(length), key]) };
}

export function uncoveredTable(requirements: Requirement[] = []): Table {
  return {
    title: 'Requirements that no case covers',
    head: ['requirement', 'title'],
    align: 'll',
    rows: requirements.filter(({ cases }) => cases === 0).map(({ id, title = '', url }) => [{ text: id, url }, title]),
  };
}

/** The messages that no rule maps, and the notes of skipped cases, each with its count. */
export function gapTables({ results }: Manifest): Table[] {
  const unmapped = sortedGroups(results, (result) => result.unmapped ?? []);
  const skips = sortedGroups(results, ({ status, note }) => (status === 'skipped' ? [note ?? 'no cause given'] : []));
  return [frequencyTable('Messages that no rule maps', 'message', unmapped), frequencyTable('Skipped', 'cause', skips)];
}

/** The tables that follow the failures: scores, unmapped messages, skips and uncovered requirements. */
export function detailTables(manifest: Manifest): Table[] {
  return [...scoreTables(talliesOf(manifest)), ...gapTables(manifest), uncoveredTable(manifest.requirements)];
}
