/** A number that a JavaScript number would respell or round: `1.0`, `-0`, `9007199254740993`. */
export class Numeral {
  /** Valid JSON. */
  readonly text: string;
  /** As its author typed it, where YAML allows more than JSON: `010`, `0x1F`. */
  readonly typed: string;

  constructor(text: string, typed: string = text) {
    this.text = text;
    this.typed = typed;
  }
}

/** A plain `number` is spelled `String(number)` in its source. */
export type JsonNumber = number | Numeral;
export type Json = null | boolean | string | JsonNumber | Json[] | JsonObject;
/** Read with `member` and `keysOf`, and write with `setMember`: `__proto__` is an ordinary key here. */
export type JsonObject = { [key: string]: Json };

export function isNumber(value: unknown): value is JsonNumber {
  return typeof value === 'number' || value instanceof Numeral;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Numeral);
}

export function numberSpelled(text: string): JsonNumber {
  const value = Number(text);
  return String(value) === text ? value : new Numeral(text);
}

export function spelling(value: JsonNumber): string {
  return typeof value === 'number' ? String(value) : value.text;
}

export function asTyped(value: JsonNumber): string {
  return typeof value === 'number' ? String(value) : value.typed;
}

export function binary64(value: JsonNumber): number {
  return typeof value === 'number' ? value : Number(value.text);
}

export function isSpelledAsInteger(value: JsonNumber): boolean {
  return !/[.eE]/.test(spelling(value));
}

/** The exact value, if it is whole, in whatever spelling: `1e3` and `1000.0` are both 1000. */
export function exactInteger(value: JsonNumber): bigint | undefined {
  if (isSpelledAsInteger(value)) return BigInt(spelling(value));
  if (!Number.isFinite(binary64(value))) return undefined;
  const [digits = '', zeros = '0'] = exactForm(value).split('e');
  return zeros.startsWith('-') ? undefined : BigInt(digits) * 10n ** BigInt(zeros);
}

/** One spelling for each exact value: its sign, its digits with no zero at either end, and its exponent. */
export function exactForm(value: JsonNumber): string {
  const [mantissa = '', exponent = '0'] = spelling(value).split(/[eE]/);
  const sign = mantissa.startsWith('-') ? '-' : '';
  const [whole = '', fraction = ''] = mantissa.slice(sign.length).split('.');
  const digits = whole + fraction;
  const start = digits.search(/[1-9]/);
  if (start < 0) return `${sign}0`;
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return `${sign}${digits.slice(start, end)}e${BigInt(exponent) + BigInt(whole.length - end)}`;
}

export function member<T>(object: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

// JavaScript lists keys such as "10" first and in numeric order. `{json}` content must keep the author's order.
const writtenOrder = new WeakMap<JsonObject, string[]>();

export function setMember(object: JsonObject, key: string, value: Json): void {
  const order = writtenOrder.get(object);
  const first = key.charCodeAt(0);
  if ((order || (first >= 0x30 && first <= 0x39)) && !Object.hasOwn(object, key)) {
    if (order) order.push(key);
    else writtenOrder.set(object, [...Object.keys(object), key]);
  }
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function keysOf(object: JsonObject): string[] {
  return writtenOrder.get(object) ?? Object.keys(object);
}

export function objectOf(entries: Iterable<readonly [string, Json]>): JsonObject {
  const object: JsonObject = {};
  for (const entry of entries) setMember(object, entry[0], entry[1]);
  return object;
}

export function entriesOf(object: JsonObject): [string, Json][] {
  return keysOf(object).map((key) => [key, object[key] as Json]);
}

/** What `JSON.parse` would have given: for libraries, and never for a verdict on numbers. */
export function plain(value: Json): unknown {
  if (value instanceof Numeral) return binary64(value);
  if (Array.isArray(value)) return value.map(plain);
  return isObject(value) ? Object.fromEntries(entriesOf(value).map(([key, item]) => [key, plain(item)])) : value;
}

interface Layout {
  /** Two spaces a level, and a member a line. */
  pretty?: boolean;
  sortKeys?: boolean;
}

const SORTED: Layout = { sortKeys: true };

/** Text without these needs only its quotes, which is far quicker than `JSON.stringify`. */
const MAY_NEED_ESCAPE = /[^ !#-[\]-\ud7ff]/;

function quote(text: string): string {
  return MAY_NEED_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}

/** Like `JSON.stringify`, but numbers keep their spelling and keys their order. */
export function stringifyJson(value: Json, layout: Layout = {}, margin = '\n'): string {
  if (typeof value === 'string') return quote(value);
  if (value === null) return 'null';
  if (typeof value !== 'object') return Number.isFinite(value) ? `${value}` : JSON.stringify(value);
  if (value instanceof Numeral) return value.text;
  const inner = layout.pretty ? `${margin}  ` : '';
  const comma = `,${inner}`;
  let body = '';
  if (!Array.isArray(value)) {
    const colon = inner ? ': ' : ':';
    for (const key of layout.sortKeys ? Object.keys(value).sort() : keysOf(value)) {
      const item = value[key];
      if (item !== undefined) body += (body ? comma : inner) + quote(key) + colon + stringifyJson(item, layout, inner);
    }
  } else {
    for (const item of value) body += (body ? comma : inner) + stringifyJson(item, layout, inner);
  }
  if (body && inner) body += margin;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

/** Gives the same text for two values that differ only in the order of their keys. */
export function sortedJson(data: unknown): string {
  return stringifyJson(data as Json, SORTED);
}
