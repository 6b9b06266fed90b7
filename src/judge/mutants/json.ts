import { compareJson, shownPointer, shownValue } from '../../compare/json.ts';
import { JsonSyntaxError, parseJsonBytes } from '../../json/parse.ts';
import { child, type Path, stepsOf } from '../../json/pointer.ts';
import { stringifyJson } from '../../json/stringify.ts';
import {
  binary64,
  entriesOf,
  exactInteger,
  isNumber,
  isObject,
  isSpelledAsInteger,
  type Json,
  type JsonNumber,
  numberSpelled,
  objectOf,
  spelling,
} from '../../json/value.ts';
import type { Mutant, Observation } from '../kind.ts';
import { spread } from './spread.ts';
import { textMutants, withOneChange } from './text.ts';

const MOST_VALUES = 100;
const LONGEST_SHOWN = 40;

/** What to put in a value's place, and how to say so. Undefined drops it. */
type Edit = [change: string, replacement: Json | undefined];

function* pathsIn(value: Json, path: Path): Generator<Path> {
  yield path;
  for (const step of stepsOf(value)) yield* pathsIn(child(value, step) as Json, [...path, step]);
}

function replaced(value: Json, [step, ...rest]: Path, replacement: Json | undefined): Json | undefined {
  if (step === undefined) return replacement;
  const inner = replaced(child(value, step) as Json, rest, replacement);
  if (Array.isArray(value)) return value.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  const entries = entriesOf(value as Record<string, Json>);
  return objectOf(
    entries.flatMap(([key, item]) => (key !== step ? [[key, item]] : inner === undefined ? [] : [[key, inner]])) as [
      string,
      Json,
    ][],
  );
}

function nearbyNumber(value: JsonNumber): Json {
  if (isSpelledAsInteger(value)) return numberSpelled(String((exactInteger(value) as bigint) + 1n));
  const shrunk = binary64(value) * 0.999;
  return shrunk === binary64(value) ? shrunk + 0.001 : Number(shrunk.toPrecision(12));
}

function editsOf(value: Json): Edit[] {
  const becomes = (...others: Json[]): Edit[] =>
    others.map((other) => [`${shownValue(value)} changed to ${shownValue(other)}`, other]);
  if (isNumber(value)) return becomes(nearbyNumber(value), spelling(value));
  if (typeof value === 'string') {
    const changed = withOneChange(value).toWellFormed();
    return value.length > LONGEST_SHOWN
      ? [
          ['a character changed', changed],
          ['the text changed to null', null],
        ]
      : becomes(changed, null);
  }
  if (typeof value === 'boolean') return becomes(!value, Number(value));
  if (value === null) return becomes(0);
  if (isObject(value)) return [['the object changed to null', null]];
  if (value.length === 0) return [['an item added', [null]]];
  const reversed = value.toReversed();
  const edits: Edit[] = [['the last item dropped', value.slice(0, -1)]];
  return compareJson(value, reversed, { subset: false }).count ? [...edits, ['the items reversed', reversed]] : edits;
}

/** `put` puts changed bytes back in the observation. Output that only a filter makes JSON of is changed as text. */
export function jsonMutants(bytes: Buffer, put: (changed: Buffer) => Partial<Observation>, what = 'stdout'): Mutant[] {
  let document: Json;
  try {
    document = parseJsonBytes(bytes);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    return textMutants(bytes, what, put);
  }
  const paths = [...pathsIn(document, [])];
  const at = (path: Path): Json => path.reduce<Json | undefined>(child, document) as Json;
  return spread(paths.length, MOST_VALUES).flatMap((position) => {
    const path = paths[position] as Path;
    const dropped: Edit[] = path.length && isObject(at(path.slice(0, -1))) ? [['the key dropped', undefined]] : [];
    return [...editsOf(at(path)), ...dropped].map(([change, replacement]) => ({
      change: `${shownPointer(path)}: ${change}`,
      apply: () => put(Buffer.from(`${stringifyJson(replaced(document, path, replacement) as Json)}\n`)),
    }));
  });
}
