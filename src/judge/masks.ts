import { compileRegex } from '../base/regex.ts';
import { GuardedRegex } from '../expression/regex.ts';
import { type Path, parsePointer } from '../json/pointer.ts';
import type { Mask } from '../suite/schema-parts.ts';
import type { Trial } from './kind.ts';

type Masked = Trial<{ masks?: Mask[] }>;

/** Not the empty text, with which leaving the masked part out would pass. */
const DEFAULT_REPLACEMENT = '<masked>';

function masksOf({ suite, testCase }: Masked): Mask[] {
  return testCase.expect.masks ? [...suite.masks, ...testCase.expect.masks] : suite.masks;
}

export function pointerMasks(trial: Masked): Path[] {
  return masksOf(trial).flatMap(({ pointer }) => (pointer === undefined ? [] : [parsePointer(pointer)]));
}

export function hasTextMasks(trial: Masked): boolean {
  return masksOf(trial).some(({ pattern }) => pattern !== undefined);
}

export async function maskText(trial: Masked, text: string): Promise<string> {
  let masked = text;
  for (const { pattern, replace = DEFAULT_REPLACEMENT } of masksOf(trial)) {
    if (pattern === undefined) continue;
    const regex = new GuardedRegex('the mask', compileRegex(pattern, 'gm'));
    masked = await regex.apply(trial.suite.expressions, 'replace', [masked, replace], trial.context.timeoutMs);
  }
  return masked;
}
