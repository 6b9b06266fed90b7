import { isFlawless, ratiosOf, scoreboardOf, type Tally, timeText } from './scoreboard.ts';
import type { Table } from './tables.ts';

/** `run` names the implementation, where a table has several. */
type Line = Tally & { run?: string };

const COUNTS = ['TP', 'FP', 'FN', 'TN'];
const FIGURES = ['precision', 'recall', 'F1', 'accuracy', 'time'];

/** `nouns` are the parts of a line's scope that lead its row. */
export function tallyTable(title: string, nouns: ('rule' | 'variant')[], lines: Line[], total: Line[] = []): Table {
  const named = lines.some(({ run }) => run !== undefined);
  const lacksAnswers = lines.some(({ unanswered }) => unanswered);
  const row = (line: Line): string[] => {
    const { precision, recall, F1, accuracy } = ratiosOf(line);
    return [
      ...nouns.map((noun) => line[noun] ?? `all ${noun}s`),
      ...(named ? [line.run ?? ''] : []),
      ...[line.tp, line.fp, line.fn, line.tn, ...(lacksAnswers ? [line.unanswered ?? 0] : [])].map(String),
      ...[precision, recall, F1, accuracy, timeText(line)],
    ];
  };
  const names = [...nouns, ...(named ? ['implementation'] : [])];
  const figures = [...COUNTS, ...(lacksAnswers ? ['no answer'] : []), ...FIGURES];
  return {
    title,
    head: [...names, ...figures],
    align: 'l'.repeat(names.length) + 'r'.repeat(figures.length),
    rows: lines.map(row),
    foot: total.map(row),
  };
}

export function scoreTables(lines: Line[]): Table[] {
  const { total, byRule, byVariant, byBoth } = scoreboardOf(lines);
  const amiss = byBoth.filter((line) => !isFlawless(line));
  return [
    tallyTable('Scores by rule', ['rule'], byRule, total),
    tallyTable('Scores by variant', ['variant'], byVariant, total),
    tallyTable('Rules with errors or no test, by variant', ['rule', 'variant'], amiss),
  ];
}
