import type { Fault } from '../../base/errors.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { quoted } from '../../base/text/visible.ts';
import { DEFAULT_VARIANT, type Suite } from '../../suite/model.ts';

/** Warnings for the entries of an implementation's `variants` that can have no effect. */
export function variantWarnings({ cases, settings }: Suite): Fault[] {
  const known = new Set(cases.flatMap(({ inputs }) => inputs.labels?.variants ?? DEFAULT_VARIANT));
  return [...settings.implementations.values()].flatMap(({ variants, run = [], locate }): Fault[] => {
    if ([run].flat().some((word) => word.includes('{variants}')))
      return [{ message: '{variants} stays text; write {variant}', place: locate(['run']) }];
    if (!variants) return [];
    if (![run].flat().some((word) => word.includes('{variant}')))
      return [{ message: 'variants has no effect; put {variant} in run', place: locate(['variants']) }];
    return Object.keys(variants)
      .filter((name) => !known.has(name))
      .map((name) => ({
        message: `no case has the variant ${quoted(name)}; ${suggestion(name, [...known])}`,
        place: locate(['variants', name]),
      }));
  });
}
