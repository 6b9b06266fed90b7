import { entriesOf, isObject, type Json, keysOf, member, objectOf } from './value.ts';

/** The keys and positions that lead to a value. */
export type Path = readonly string[];

export function isPointer(text: string): boolean {
  return text === '' || (text.startsWith('/') && !/~(?![01])/.test(text));
}

export function parsePointer(pointer: string): Path {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function formatPointer(path: Path): string {
  return path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function child(value: Json | undefined, step: string): Json | undefined {
  if (Array.isArray(value)) return /^(0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
  return isObject(value) ? member(value, step) : undefined;
}

export function valueAt(value: unknown, path: Path): Json | undefined {
  return path.reduce<Json | undefined>(child, value as Json);
}

/** Returns a copy with `value` at `path`, or undefined if the path leads past the end of a list. */
export function withValueAt(whole: Json | undefined, [step, ...rest]: Path, value: Json): Json | undefined {
  if (step === undefined) return value;
  const inner = withValueAt(child(whole, step), rest, value);
  if (inner === undefined) return undefined;
  if (Array.isArray(whole)) return child(whole, step) === undefined ? undefined : whole.with(Number(step), inner);
  return objectOf([...entriesOf(isObject(whole) ? whole : {}), [step, inner]]);
}

export function stepsOf(value: Json): string[] {
  if (Array.isArray(value)) return value.map((_, index) => String(index));
  return isObject(value) ? keysOf(value) : [];
}

export interface Selected {
  value: Json;
  path: Path;
}

/** The value, and then each one inside it, at any depth. */
export function* partsOf(value: Json, path: Path = []): Generator<Selected> {
  yield { value, path };
  for (const step of stepsOf(value)) yield* partsOf(child(value, step) as Json, [...path, step]);
}

/** Every value that `pattern` leads to, in order, where `*` is any one step. It gives up past `most`. */
export function select(document: Json, pattern: Path, most = Infinity): Selected[] {
  let level: Selected[] = [{ value: document, path: [] }];
  for (const wanted of pattern) {
    const next: Selected[] = [];
    for (const { value: parent, path } of level) {
      for (const step of wanted === '*' ? stepsOf(parent) : [wanted]) {
        const value = child(parent, step);
        if (value !== undefined && next.push({ value, path: path.concat(step) }) > most) return next;
      }
    }
    level = next;
  }
  return level;
}

/** Whether `pattern` leads to `path`, where `*` is one step and `**` any number. */
export function pathMatches(pattern: Path, path: Path): boolean {
  let [p, s, star, resume] = [0, 0, -1, 0];
  while (s < path.length) {
    if (pattern[p] === '**') [star, resume] = [p++, s];
    else if (pattern[p] === '*' || pattern[p] === path[s]) [p, s] = [p + 1, s + 1];
    else if (star >= 0) [p, s] = [star + 1, ++resume];
    else return false;
  }
  return pattern.slice(p).every((step) => step === '**');
}
