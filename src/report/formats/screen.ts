import { clip, logSafe, visible } from '../../base/visible.ts';
import { cellText, type Table } from '../tables.ts';

const STYLES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
const WIDEST_COLUMN = 60;

export type Style = keyof typeof STYLES;
/** Makes text printable, and colours it. */
export type Paint = (style: Style, text: string) => string;

export function painter(color: boolean): Paint {
  return (style, text) =>
    color && style !== 'plain' ? `\x1b[${STYLES[style]}m${visible(text)}\x1b[0m` : visible(text);
}

/** Ends each line, and keeps it from being a command to a workflow's runner. */
export function* logLines(lines: Iterable<string>): Iterable<string> {
  for (const line of lines) yield `${logSafe(line)}\n`;
}

/** A blank line, the title, and at most `limit` aligned rows. */
export function* tableLines({ title, head, align, rows }: Table, paint: Paint, limit = Infinity): Iterable<string> {
  if (rows.length === 0) return;
  const shown = rows.slice(0, limit).map((row) => row.map((cell) => visible(clip(cellText(cell), 1000))));
  const widths = head.map(({ length }, column) =>
    shown.reduce((most, row) => Math.max(most, Math.min(row[column]?.length ?? 0, WIDEST_COLUMN)), length),
  );
  const aligned = (row: string[]): string =>
    row
      .map((text, column) => text[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0))
      .join('   ')
      .trimEnd();
  yield '';
  yield paint('bold', title);
  yield `  ${paint('dim', aligned(head))}`;
  for (const row of shown) yield `  ${aligned(row)}`;
  if (rows.length > limit) yield `  ${paint('dim', `… and ${rows.length - limit} more; -v lists them all`)}`;
}
