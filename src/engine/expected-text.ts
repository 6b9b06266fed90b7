import { SetupError, SuiteError } from '../base/errors.ts';
import type { ExpectedPart, WrittenCase } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';

function* piecesOf(parts: ExpectedPart[], indent: string): Generator<string | Buffer> {
  const major = parts.filter(({ minor }) => !minor);
  for (const { what, content, parts: inner } of major.length ? major : parts.slice(0, 1)) {
    yield `${indent}${what}${content || inner ? ':' : ''}`;
    if (content) yield* [' ', content.length ? content : '(empty)'];
    if (content?.at(-1) !== 0x0a) yield '\n';
    if (inner) yield* piecesOf(inner, `${indent}  `);
  }
}

/** What a case expects, as briefly as it can be said. Empty if the suite's fault keeps it from being read. */
export function expectedText(written: WrittenCase): Buffer {
  try {
    const parts = kindOf(written.testCase).expected(written);
    const [first, second] = parts.filter(({ minor }) => !minor);
    if (first?.what === 'stdout' && first.content?.length && !second) return first.content;
    return Buffer.concat(Array.from(piecesOf(parts, ''), (piece) => Buffer.from(piece))).subarray(0, -1);
  } catch (error) {
    if (error instanceof SuiteError || error instanceof SetupError) return Buffer.alloc(0);
    throw error;
  }
}
