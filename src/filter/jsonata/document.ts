import { LIMITS } from '../../base/limits.ts';
import { child } from '../../json/pointer.ts';
import { isNumber, type Json, type JsonNumber, objectOf } from '../../json/value.ts';
import { NumberTable } from './numbers.ts';

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function valuesIn(value: Json, found: Json[]): Json[] {
  found.push(value);
  if (!isNumber(value) && isContainer(value)) for (const item of Object.values(value)) valuesIn(item as Json, found);
  return found;
}

function mapValues<T>(value: object, change: (item: T) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  // Spreading makes `__proto__` an own key, and assigning to an own key is safe.
  const mapped: Container = { ...value };
  for (const key of Object.keys(mapped)) mapped[key] = change(mapped[key] as T);
  return mapped;
}

function isFunction(value: Container): boolean {
  return value._jsonata_function === true || value._jsonata_lambda === true;
}

/** Carries one input into JSONata's plain values, and the result back with its identities and spellings. */
export class JsonataDocument {
  readonly numbers: NumberTable;
  /** How many values the input holds, at any depth. */
  readonly size: number;
  /** Whether `restore` met a number that may have come from several spellings, or have been computed. */
  inDoubt = false;
  private readonly input: Json;
  private readonly copies = new Map<unknown, Json>();
  /** Unlike the copies, these are changed in place by JSONata's transform operator. */
  private readonly clones = new Map<unknown, Json | undefined>();

  constructor(input: Json, literals: readonly JsonNumber[]) {
    this.input = input;
    const values = valuesIn(input, []);
    this.size = values.length;
    this.numbers = new NumberTable(values.filter(isNumber), literals);
  }

  /** JSONata gets a copy in any case, because it writes flags and items into the arrays that it is given. */
  copy(marked: boolean, value: Json = this.input): unknown {
    if (isNumber(value)) return marked ? this.numbers.markerOf(value) : this.numbers.valueOf(value);
    if (typeof value !== 'object' || value === null) return value;
    const copy = mapValues(value, (item: Json) => this.copy(marked, item));
    this.copies.set(copy, value);
    return copy;
  }

  /** In place of `$clone`, which goes through text and keeps only 15 digits. */
  clone(value: unknown): unknown {
    if (!isContainer(value) || isFunction(value)) return value;
    const clone = mapValues(value, (item) => this.clone(item));
    this.clones.set(clone, this.copies.get(value) ?? this.clones.get(value));
    return clone;
  }

  /** `marked` is what stood in this place when the expression ran on the marked copy. */
  restore(value: unknown, marked?: unknown, depth = 0): Json {
    if (typeof value === 'number') {
      this.inDoubt ||= this.numbers.isRespelled(value);
      return this.numbers.restore(value, marked);
    }
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    const original = this.copies.get(value);
    if (original !== undefined) return original;
    if (value === undefined) throw new Error('it yielded nothing');
    if (!isContainer(value) || isFunction(value)) throw new Error('it yielded a function, which is not JSON');
    if (depth >= LIMITS.depth) throw new Error(`its result is nested deeper than ${LIMITS.depth} levels`);
    return this.rebuild(value, isContainer(marked) ? marked : {}, depth + 1);
  }

  private rebuild(value: Container, marked: Container, depth: number): Json {
    const origin = this.clones.get(value);
    const keys = Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value);
    const entries = keys.map((key): [string, Json] => {
      const before = child(origin, key);
      const kept = isNumber(before) && this.numbers.valueOf(before) === value[key];
      return [key, kept ? before : this.restore(value[key], marked[key], depth)];
    });
    const unchanged =
      isContainer(origin) &&
      Object.keys(origin).length === keys.length &&
      entries.every(([key, item]) => item === child(origin, key));
    if (unchanged) return origin;
    return Array.isArray(value) ? entries.map(([, item]) => item) : objectOf(entries);
  }
}
