import { memoize } from '../base/memo.ts';
import { compileRegex } from '../base/regex.ts';
import { guarded } from '../base/time-guard.ts';
import { type Path, parsePointer } from '../json/pointer.ts';
import type { Mask } from '../suite/schema-parts.ts';
import type { Trial } from './kind.ts';

type Masked = Trial<{ masks?: Mask[] }>;

/** Not the empty text, with which leaving the masked part out would pass. */
const DEFAULT_REPLACEMENT = '<masked>';

const patternOf = memoize((source: string) => compileRegex(source, 'gm'));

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
  if (!hasTextMasks(trial)) return text;
  const apply = (masked: string, { pattern, replace = DEFAULT_REPLACEMENT }: Mask): string =>
    pattern === undefined ? masked : masked.replace(patternOf(pattern), replace);
  return guarded('the regular expression of a mask', trial.context.timeoutMs, () => masksOf(trial).reduce(apply, text));
}
