import { entriesOf, isObject, type JsonObject, objectOf } from '../../json/value.ts';

/** If a case writes the key on the left, it does not inherit the keys on the right from the defaults. */
const DISPLACES: [string, string[]][] = [
  ['file', ['value', 'one_of', 'sha256']],
  ['value', ['file', 'one_of', 'baseline_field', 'sha256']],
  ['one_of', ['file', 'value', 'baseline_field', 'sha256']],
  ['evaluator', ['evaluators']],
  ['evaluators', ['evaluator']],
  ['numbers', ['tolerance']],
  ['tolerance', ['numbers']],
  ['any_of', ['all_of']],
  ['all_of', ['any_of']],
];

export function expectOverDefaults(under: JsonObject, over: JsonObject): JsonObject {
  const isDisplaced = (key: string): boolean =>
    DISPLACES.some(([written, others]) => over[written] !== undefined && others.includes(key));
  return { ...objectOf(entriesOf(under).filter(([key]) => !isDisplaced(key))), ...over };
}

/** Case keys over case keys: `env`, `files` and `expect` merge one level deep, and the others replace. */
export function overDefaults(under: JsonObject | undefined, over: JsonObject): JsonObject {
  if (!under) return over;
  const merged = { ...under, ...over };
  for (const key of ['env', 'files', 'expect']) {
    const [low, high] = [under[key], over[key]];
    if (isObject(low) && isObject(high))
      merged[key] = key === 'expect' ? expectOverDefaults(low, high) : { ...low, ...high };
  }
  return merged;
}
