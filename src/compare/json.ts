import { clip, plural, visible } from '../base/text/visible.ts';
import { formatPointer, type Path, pathMatches } from '../json/pointer.ts';
import {
  binary64,
  exactForm,
  exactInteger,
  isNumber,
  isObject,
  isSpelledAsInteger,
  type Json,
  type JsonNumber,
  type JsonObject,
  keysOf,
  member,
  objectOf,
  stringifyJson,
} from '../json/value.ts';
import { firstProblems, textDifference } from './text.ts';

const KEPT_DIFFERENCES = 10;
const MOST_DIFFED_VALUES = 20_000;

export interface Rules {
  /** Extra keys are allowed. */
  subset: boolean;
  masks?: Path[];
  tolerance?: { abs?: number; rel?: number };
  numbers?: 'exact';
}

export interface Comparison {
  /** How many differences there are. */
  count: number;
  /** Only the first few differences are kept. */
  differences: { path: Path; problem: string }[];
  /** The path of the first expected key that the response lacks. */
  lacking?: Path;
  /** The expected value with each difference put right: masked and equal parts stay, and a subset gains no key. */
  amended: Json;
}

function numbersAgree(expected: JsonNumber, actual: JsonNumber, { tolerance, numbers }: Rules): boolean {
  if (expected === actual) return true;
  if (numbers === 'exact') return exactForm(expected) === exactForm(actual);
  const { abs = 0, rel = 0 } = tolerance ?? {};
  const [left, right] = [binary64(expected), binary64(actual)];
  const margin = Math.max(abs, rel && rel * Math.abs(left));
  if (margin === 0 && left !== right) return false;
  const whole = isSpelledAsInteger(expected) ? (exactInteger(expected) as bigint) : undefined;
  if (whole === undefined) return Math.abs(left - right) <= margin;
  const other = exactInteger(actual);
  // Beyond 2^53, `left` and `right` are rounded. The error is added, so that rounding cannot hide a difference.
  const rounding = Number.isSafeInteger(left) ? 0 : Math.abs(left) * Number.EPSILON;
  if (other === undefined) return margin > 0 && Number.isFinite(left) && Math.abs(left - right) + rounding <= margin;
  return Number.isFinite(margin) ? (whole > other ? whole - other : other - whole) <= margin : whole === other;
}

/** The first `most` values inside a value. A response can be far too large to print whole. */
function startOf(whole: Json, most: number): { start: Json; cut: boolean } {
  let left = most;
  const take = (value: Json): Json => {
    if (Array.isArray(value))
      return value.slice(0, Math.max(0, left) + 1).flatMap((item) => (left-- > 0 ? [take(item)] : []));
    if (!isObject(value)) return value;
    return objectOf(keysOf(value).flatMap((key) => (left-- > 0 ? [[key, take(value[key] as Json)] as const] : [])));
  };
  return { start: take(whole), cut: left < 0 };
}

export function shownValue(value: Json): string {
  return visible(clip(stringifyJson(startOf(value, 60).start), 100));
}

export function compareJson(wholeExpected: Json, wholeActual: Json, rules: Rules): Comparison {
  const result: Comparison = { count: 0, differences: [], amended: null };
  const path: string[] = [];
  const differs = (problem: () => string, ...steps: string[]): void => {
    if (result.count++ < KEPT_DIFFERENCES) result.differences.push({ path: [...path, ...steps], problem: problem() });
  };

  const inside = (step: string, expected: Json, actual: Json): Json => {
    if (expected === actual) return expected;
    path.push(step);
    const amended = compare(expected, actual);
    path.pop();
    return amended;
  };

  const objects = (expected: JsonObject, actual: JsonObject): Json => {
    const before = result.count;
    const entries: [string, Json][] = [];
    for (const key of keysOf(expected)) {
      const wanted = expected[key] as Json;
      const item = member(actual, key);
      if (item !== undefined) entries.push([key, inside(key, wanted, item)]);
      else {
        result.lacking ??= [...path, key];
        differs(() => `missing; expected ${shownValue(wanted)}`, key);
      }
    }
    for (const key of rules.subset ? [] : keysOf(actual)) {
      if (Object.hasOwn(expected, key)) continue;
      differs(() => `not expected; got ${shownValue(actual[key] as Json)}`, key);
      entries.push([key, actual[key] as Json]);
    }
    return result.count === before ? expected : objectOf(entries);
  };

  /** Returns the amended value. */
  const compare = (expected: Json, actual: Json): Json => {
    if (rules.masks?.some((mask) => pathMatches(mask, path))) return expected;
    if (isObject(expected) && isObject(actual)) return objects(expected, actual);
    if (Array.isArray(expected) && Array.isArray(actual)) {
      if (expected.length !== actual.length)
        differs(() => `expected ${plural(expected.length, 'item')}, got ${actual.length}`);
      return actual.map((item, at) => (at < expected.length ? inside(String(at), expected[at] as Json, item) : item));
    }
    if (isNumber(expected) && isNumber(actual) ? numbersAgree(expected, actual, rules) : expected === actual)
      return expected;
    differs(() => `expected ${shownValue(expected)}, got ${shownValue(actual)}`);
    return actual;
  };

  result.amended = compare(wholeExpected, wholeActual);
  return result;
}

export function shownPointer(path: Path): string {
  return path.length ? visible(clip(formatPointer(path), 200)) : 'the document';
}

/** Words the differences that a comparison found. The diff shows only what counts. */
export function describeComparison(
  expected: Json,
  { count, differences, amended }: Comparison,
): { problems: string[]; diff?: string } {
  const pretty = (value: Json): string => stringifyJson(value, { pretty: true });
  return {
    problems: firstProblems(
      differences.map(({ path, problem }) => `${shownPointer(path)}: ${problem}`),
      count,
    ),
    diff: [expected, amended].some((value) => startOf(value, MOST_DIFFED_VALUES).cut)
      ? undefined
      : textDifference(pretty(expected), pretty(amended)).diff,
  };
}

/** Why two responses, as they come out of the filters, both fit one answer. */
export function jsonLeniency(right: Json, wrong: Json, { subset, masks, tolerance, numbers }: Rules): string {
  const agree = (rules: Partial<Rules>): boolean =>
    compareJson(right, wrong, { subset: false, numbers, ...rules }).count === 0;
  if (agree({})) return 'filter';
  if (agree({ masks })) return 'mask';
  return agree({ tolerance }) || !subset ? 'tolerance' : 'subset';
}
