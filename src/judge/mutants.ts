import { compareJson, shownPointer, shownValue } from '../compare/json.ts';
import { parseJsonOr } from '../json/parse.ts';
import { type Path, partsOf, valueAt, withValueAt } from '../json/pointer.ts';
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
  stringifyJson,
} from '../json/value.ts';
import type { Mutant, Observation } from './kind.ts';

/** At most `most` positions below `length`, evenly spread, with the first and the last. */
export function spread(length: number, most: number): number[] {
  if (length <= most) return Array.from({ length }, (_, index) => index);
  return Array.from({ length: most }, (_, index) => Math.round((index * (length - 1)) / Math.max(1, most - 1)));
}

const MOST_LINES = 20;

/** Another character of the same sort, so that a mask for digits or letters still applies. */
function otherCharacter(character: string): string {
  if (/\d/.test(character)) return character === '1' ? '2' : '1';
  if (/[A-Z]/.test(character)) return character === 'A' ? 'B' : 'A';
  return character === 'a' ? 'b' : 'a';
}

/** The text with one character changed: a digit if it has one, and otherwise the one in the middle. */
function withOneChange(text: string): string {
  const digit = text.search(/\d\D*$/);
  const at = digit >= 0 ? digit : text.length >> 1;
  return text.slice(0, at) + otherCharacter(text[at] ?? '') + text.slice(at + 1);
}

/** Puts changed bytes back in the observation. */
type Put = (changed: Buffer) => Partial<Observation>;

const asStdout: Put = (stdout) => ({ stdout });

/** `what` names the bytes. */
export function textMutants(bytes: Buffer, what = 'stdout', put: Put = asStdout): Mutant[] {
  const lines = bytes.toString('latin1').split('\n');
  const mutant = (change: string, at: number, count: number, ...added: string[]): Mutant => ({
    change: `${what}: ${change}`,
    apply: () => put(Buffer.from(lines.toSpliced(at, count, ...added).join('\n'), 'latin1')),
  });
  const mutants = [mutant('a line added at the start', 0, 0, 'x')];
  const filled = lines.flatMap((line, index) => (line.trim() ? [index] : []));
  for (const position of spread(filled.length, MOST_LINES)) {
    const at = filled[position] as number;
    const [line, next] = [lines[at] as string, lines[at + 1]];
    mutants.push(
      mutant(`a byte of line ${at + 1} changed`, at, 1, withOneChange(line)),
      mutant(`line ${at + 1} dropped`, at, 1),
    );
    if (next?.trim() && next !== line) mutants.push(mutant(`lines ${at + 1} and ${at + 2} swapped`, at, 2, next, line));
  }
  return mutants;
}

const MOST_VALUES = 100;

/** What to put in a value's place, and how to say so. */
type Edit = [change: string, replacement: Json];

function nearbyNumber(value: JsonNumber): Json {
  if (isSpelledAsInteger(value)) return numberSpelled(String((exactInteger(value) as bigint) + 1n));
  const shrunk = binary64(value) * 0.999;
  return shrunk === binary64(value) ? shrunk + 0.001 : Number(shrunk.toPrecision(12));
}

function editsOf(value: Json): Edit[] {
  const becomes = (...others: Json[]): Edit[] =>
    others.map((other) => [`${shownValue(value)} changed to ${shownValue(other)}`, other]);
  if (isNumber(value)) return becomes(nearbyNumber(value), spelling(value));
  if (typeof value === 'string') return becomes(withOneChange(value).toWellFormed(), null);
  if (typeof value === 'boolean') return becomes(!value, Number(value));
  if (value === null) return becomes(0);
  if (isObject(value)) return [['the object changed to null', null]];
  if (value.length === 0) return [['an item added', [null]]];
  const reversed = value.toReversed();
  const edits: Edit[] = [['the last item dropped', value.slice(0, -1)]];
  return compareJson(value, reversed, { subset: false }).count ? [...edits, ['the items reversed', reversed]] : edits;
}

/** Output that only a filter makes JSON of is changed as text. */
export function jsonMutants(bytes: Buffer, put: Put = asStdout, what = 'stdout'): Mutant[] {
  const document = parseJsonOr(bytes, () => undefined);
  if (document === undefined) return textMutants(bytes, what, put);
  const paths = Array.from(partsOf(document), ({ path }) => path);
  const at = (path: Path): Json => valueAt(document, path) as Json;
  return spread(paths.length, MOST_VALUES).flatMap((position) => {
    const path = paths[position] as Path;
    const mutant = (change: string, where: Path, value: Json): Mutant => ({
      change: `${shownPointer(path)}: ${change}`,
      apply: () => put(Buffer.from(`${stringifyJson(withValueAt(document, where, value) as Json)}\n`)),
    });
    const mutants = editsOf(at(path)).map(([change, value]) => mutant(change, path, value));
    const parent = path.length > 0 && at(path.slice(0, -1));
    if (!isObject(parent)) return mutants;
    const others = objectOf(entriesOf(parent).filter(([key]) => key !== path.at(-1)));
    return [...mutants, mutant('the key dropped', path.slice(0, -1), others)];
  });
}
