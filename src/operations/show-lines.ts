import { formatPlace } from '../base/errors.ts';
import { textOfBytes } from '../base/text/byte-text.ts';
import { exactLines, visible } from '../base/text/visible.ts';
import type { ExpectedPart } from '../judge/kind.ts';

/** Short content follows its label. Any other stands below it, whole, behind a bar that shows where its lines start. */
export function partLines(parts: ExpectedPart[], hide: (bytes: Buffer) => Buffer, indent = '  '): string[] {
  return parts.flatMap(({ what, content, place, parts: inner }) => {
    const where = place ? ` (${formatPlace({ file: place.file, line: place.line })})` : '';
    const label = indent + visible(what + where);
    if (inner) return [`${label}:`, ...partLines(inner, hide, `${indent}  `)];
    if (!content) return [label];
    const text = textOfBytes(hide(content));
    const lines = exactLines(text);
    if (!text.includes('\n')) return [`${label}: ${lines[0] ?? '(empty)'}`];
    const end = text.endsWith('\n') ? [] : [`${indent}  (no line feed at the end)`];
    return [`${label}:`, ...lines.map((line) => `${indent}  │ ${line}`.trimEnd()), ...end];
  });
}
