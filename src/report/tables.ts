import type { Manifest, Requirement, Result, Summary } from '../run/manifest.ts';
import { groupBy, NO_TIER, passRate, precision, recall, summariesBy, tierOf, totalScore } from './figures.ts';
import { statusText } from './wording.ts';

export type Cell = string | { text: string; url?: string };

/** What the terminal aligns and Markdown draws. A table without rows is left out. */
export interface Table {
  title: string;
  head: string[];
  /** A letter for each column: l or r. */
  align: string;
  rows: Cell[][];
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

const COUNT_HEADS: [keyof Summary, string][] = [
  ['passed', 'passed'],
  ['failed', 'failed'],
  ['unexpected_passes', 'unexpected passes'],
  ['known_failures', 'known failures'],
  ['skipped', 'skipped'],
  ['not_run', 'not run'],
  ['total', 'total'],
];

export function tierTable({ results, summary }: Manifest): Table {
  const tiers = [...summariesBy(results, tierOf)];
  const all: [string, Summary][] = tiers.length > 1 ? [...tiers, ['all', summary]] : tiers;
  const columns = COUNT_HEADS.filter(([key]) => summary[key] > 0 || key === 'passed' || key === 'failed');
  return {
    title: 'By tier',
    head: ['tier', ...columns.map(([, head]) => head), 'pass rate'],
    align: 'lr'.padEnd(columns.length + 2, 'r'),
    rows: all.map(([tier, counts]) => [
      tier === NO_TIER && all.length === 1 ? 'all' : tier,
      ...columns.map(([key]) => String(counts[key])),
      passRate(counts),
    ]),
  };
}

export function changeTables({ changes, results }: Manifest): Table[] {
  const table = (title: string, ids: string[]): Table => {
    const listed = new Set(ids);
    const rows = results.filter(({ id }) => listed.has(id)).map((result) => [result.id, statusText(result)]);
    return { title: `${title} since the baseline`, head: ['case', 'now'], align: 'll', rows };
  };
  return changes ? [table('Regressed', changes.regressed), table('Fixed', changes.fixed)] : [];
}

function scoreTable({ scores = [] }: Manifest): Table {
  return {
    title: 'Precision and recall',
    head: ['rule', 'variant', 'TP', 'FP', 'FN', 'TN', 'precision', 'recall'],
    align: 'llrrrrrr',
    rows: (scores.length > 1 ? [...scores, totalScore(scores)] : scores).map((score) => [
      score.rule,
      score.variant,
      ...[score.tp, score.fp, score.fn, score.tn].map(String),
      precision(score),
      recall(score),
    ]),
  };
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

/** What a reader should know besides the failures and the totals. */
export function detailTables(manifest: Manifest): Table[] {
  const { results, requirements } = manifest;
  const unmapped = groupBy(results, (result) => result.unmapped ?? []);
  const skips = groupBy(results, ({ status, note }) => (status === 'skipped' ? [note ?? 'no cause given'] : []));
  return [
    scoreTable(manifest),
    frequencyTable('Messages that no rule maps', 'message', unmapped),
    frequencyTable('Skipped', 'cause', skips),
    uncoveredTable(requirements),
  ];
}
