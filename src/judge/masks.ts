import { compileRegex } from '../base/text/regex.ts';
import { GuardedRegex } from '../exec/expressions/regex.ts';
import { type Path, parsePointer } from '../json/pointer.ts';
import type { Mask } from '../suite/formats/schema-parts.ts';
import type { PreparedCase } from './kind.ts';

type Masked = PreparedCase<{ masks?: Mask[] }>;

/** If this were empty, output that lacks the masked part would pass. */
const DEFAULT_REPLACEMENT = '<masked>';

function masksOf({ suite, testCase }: Masked): Mask[] {
  return [...(suite.settings.masks ?? []), ...(testCase.expect.masks ?? [])];
}

export function pointerMasks(prepared: Masked): Path[] {
  return masksOf(prepared).flatMap(({ pointer }) => (pointer === undefined ? [] : [parsePointer(pointer)]));
}

export function hasTextMasks(prepared: Masked): boolean {
  return masksOf(prepared).some(({ pattern }) => pattern !== undefined);
}

export async function maskText(prepared: Masked, text: string): Promise<string> {
  let masked = text;
  for (const { pattern, replace = DEFAULT_REPLACEMENT } of masksOf(prepared)) {
    if (pattern === undefined) continue;
    const regex = new GuardedRegex('the mask', compileRegex(pattern, 'gm'));
    masked = await regex.apply(prepared.suite.expressions, 'replace', [masked, replace], prepared.conditions.timeoutMs);
  }
  return masked;
}
