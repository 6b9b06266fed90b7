import picocolors from 'picocolors';
import { clip, logSafe, visible } from '../../base/text/visible.ts';
import { cellText, type Table } from '../tables.ts';

const WIDEST_COLUMN = 60;

export type Style = 'plain' | 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
/** Makes text printable, and colours it. */
export type Paint = (style: Style, text: string) => string;

export function painter(color: boolean): Paint {
  // Given undefined, picocolors would decide for itself, and colour a pipe wherever CI is set.
  const colors = picocolors.createColors(Boolean(color));
  return (style, text) => (style === 'plain' ? visible(text) : colors[style](visible(text)));
}

/** Ends each line, and keeps it from being a command to a workflow's runner. */
export function* logLines(lines: Iterable<string>): Iterable<string> {
  for (const line of lines) yield `${logSafe(line)}\n`;
}

/** Measures these texts in terminal columns. string-width takes 30 ms to load, which ASCII does not need. */
async function measurerFor(texts: string[]): Promise<(text: string) => number> {
  if (texts.every((text) => /^[ -~]*$/.test(text))) return (text) => text.length;
  return (await import('string-width')).default;
}

/** A blank line, the title, at most `limit` aligned rows, and the totals. */
export async function tableLines(
  { title, head, align, rows, foot = [] }: Table,
  paint: Paint,
  limit: number,
): Promise<string[]> {
  if (rows.length === 0) return [];
  const shown = [...rows.slice(0, limit), ...foot].map((row) => row.map((cell) => visible(clip(cellText(cell), 1000))));
  const widthOf = await measurerFor([head, ...shown].flat());
  const widths = head.map((heading, column) =>
    shown.reduce((most, row) => Math.max(most, Math.min(widthOf(row[column] ?? ''), WIDEST_COLUMN)), widthOf(heading)),
  );
  const padded = (text: string, column: number): string => {
    const padding = ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
    return align[column] === 'r' ? padding + text : text + padding;
  };
  const aligned = (row: string[]): string => row.map(padded).join('   ').trimEnd();
  const lines = shown.map((row) => `  ${aligned(row)}`);
  const totals = lines.splice(lines.length - foot.length);
  return [
    '',
    paint('bold', title),
    `  ${paint('dim', aligned(head))}`,
    ...lines,
    ...(rows.length > limit ? [`  ${paint('dim', `… and ${rows.length - limit} more; -v lists them all`)}`] : []),
    ...totals,
  ];
}
