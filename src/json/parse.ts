import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../base/limits.ts';
import { textOfBytes } from '../base/text/byte-text.ts';
import { lineIndex, type Position } from '../base/text/line-index.ts';
import { quoted } from '../base/text/visible.ts';
import { binary64, isSpelledAsInteger, type Json, type JsonObject, numberSpelled, setMember } from './value.ts';

export class JsonSyntaxError extends Error {
  readonly problem: string;
  readonly position: Position;

  constructor(problem: string, text: string, offset: number) {
    const position = lineIndex(text.slice(0, offset))(offset);
    const from = Math.max(offset - position.column + 1, offset - 40);
    const line = text.slice(from, from + 121).split('\n')[0] as string;
    super(`${problem} at line ${position.line}, column ${position.column}${line && `: ${quoted(line, 120)}`}`);
    this.problem = problem;
    this.position = position;
  }
}

export interface Dialect {
  /** Allow comments and trailing commas. */
  comments?: boolean;
  /** Of two equal keys take the last, instead of refusing them. */
  lastKeyWins?: boolean;
  /** Told of each key that `lastKeyWins` lets pass. */
  onDuplicate?(key: string, offset: number): void;
}

/** Told of each member of the outermost container: where its key starts (for an array, its value), and its value. */
export type MemberListener = (step: string, keyOffset: number, valueOffset: number) => void;

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;
const LITERALS: [string, Json][] = [
  ['true', true],
  ['false', false],
  ['null', null],
];

// `JSON.parse` cannot serve: it rounds integers, respells numbers and drops duplicate keys in silence.
class Reader {
  at = 0;
  listener?: MemberListener;
  private bulky = 0;
  private readonly text: string;
  private readonly dialect: Dialect;

  constructor(text: string, dialect: Dialect) {
    this.text = text;
    this.dialect = dialect;
  }

  fail(problem: string, offset: number = this.at): never {
    throw new JsonSyntaxError(problem, this.text, offset);
  }

  private expected(what: string): never {
    const found = this.text.codePointAt(this.at);
    return this.fail(
      `expected ${what} but found ${found === undefined ? 'the end' : quoted(String.fromCodePoint(found))}`,
    );
  }

  private countBulky(): void {
    if (++this.bulky <= LIMITS.bulkyValues) return;
    this.fail(`more than the limit of ${LIMITS.bulkyValues} arrays, objects and numbers spelled like 1.0`);
  }

  private matches(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  /** Skips white space, and gives the character after it. */
  peek(): string | undefined {
    for (;;) {
      const code = this.text.charCodeAt(this.at);
      if (code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09) this.at++;
      else if (code !== 0x2f || !this.dialect.comments || !this.matches(COMMENT)) return this.text[this.at];
    }
  }

  value(depth: number): Json {
    const next = this.peek();
    if (next === '"') return this.string();
    if (next === '{' || next === '[') {
      if (depth >= LIMITS.depth) this.fail(`nested deeper than the limit of ${LIMITS.depth} levels`);
      this.countBulky();
      this.at++;
      return next === '{' ? this.object(depth + 1) : this.array(depth + 1);
    }
    const start = this.at;
    if (this.matches(NUMBER)) {
      const number = numberSpelled(this.text.slice(start, this.at));
      if (typeof number !== 'number') this.countBulky();
      // An integer is compared by its digits, so it may be of any length.
      if (Number.isFinite(binary64(number)) || isSpelledAsInteger(number)) return number;
      this.fail('a number overflows binary64', start);
    }
    for (const [word, value] of LITERALS) {
      if (!this.text.startsWith(word, start)) continue;
      this.at += word.length;
      return value;
    }
    if (this.matches(/NaN|-?Infinity/y)) this.fail(`${this.text.slice(start, this.at)} is not a JSON number`, start);
    return next === '\ufeff' ? this.fail('a byte order mark is not allowed') : this.expected('a value');
  }

  private string(): string {
    const { text } = this;
    const start = this.at++;
    let escapes = false;
    for (let code = text.charCodeAt(this.at); code !== 0x22; code = text.charCodeAt(this.at)) {
      if (code === 0x5c) escapes = this.matches(ESCAPE) || this.fail('an invalid escape in a string');
      else if (code >= 0x20) this.at++;
      else if (this.at < text.length) this.fail('an unescaped control character in a string');
      else this.fail('a string is never closed', start);
    }
    this.at++;
    return escapes ? JSON.parse(text.slice(start, this.at)) : text.slice(start + 1, this.at - 1);
  }

  /** Steps over what stands between members, and tells whether another follows. */
  private more(close: string, first: boolean): boolean {
    if (this.peek() !== close) {
      if (first) return true;
      if (this.text[this.at] !== ',') this.expected(`"," or "${close}"`);
      this.at++;
      if (this.peek() !== close || !this.dialect.comments) return true;
    }
    this.at++;
    return false;
  }

  private array(depth: number): Json[] {
    const items: Json[] = [];
    while (this.more(']', items.length === 0)) {
      if (depth === 1) this.listener?.(String(items.length), this.at, this.at);
      items.push(this.value(depth));
    }
    // V8 gives a growing array 16 spare slots. Copying a small array frees them, which saves most of its memory.
    return items.length < 16 ? items.slice() : items;
  }

  private object(depth: number): JsonObject {
    const object: JsonObject = {};
    for (let first = true; this.more('}', first); first = false) {
      const start = this.at;
      const key = this.text[start] === '"' ? this.string() : this.expected('a key in double quotes');
      if (!this.dialect.lastKeyWins && Object.hasOwn(object, key)) this.fail(`duplicate key ${quoted(key)}`, start);
      if (this.dialect.onDuplicate && Object.hasOwn(object, key)) this.dialect.onDuplicate(key, start);
      if (this.peek() !== ':') this.expected('":"');
      this.at++;
      if (depth === 1) this.listener?.(key, start, this.at);
      setMember(object, key, this.value(depth));
    }
    return object;
  }
}

/** Reads exactly one JSON document. Throws a JsonSyntaxError. */
export function parseJson(text: string, dialect: Dialect = {}): Json {
  const reader = new Reader(text, dialect);
  const value = reader.value(0);
  if (reader.peek() !== undefined) reader.fail('more text after the JSON document');
  return value;
}

/** Reads any number of JSON documents that stand one after another. Throws a JsonSyntaxError. */
export function parseJsonRow(text: string, dialect: Dialect = {}): Json[] {
  const reader = new Reader(text, dialect);
  const values: Json[] = [];
  while (reader.peek() !== undefined) values.push(reader.value(0));
  return values;
}

/** Reads what a program printed, which must be UTF-8 without a byte order mark. */
export function parseJsonBytes(bytes: Buffer, dialect: Dialect = {}): Json {
  if (isUtf8(bytes)) return parseJson(bytes.toString(), dialect);
  const text = textOfBytes(bytes);
  throw new JsonSyntaxError('invalid UTF-8', text, text.search(/\p{Cs}/u));
}

/** Does as `parseJsonBytes` does, but hands the message of a syntax error to `otherwise`. */
export function parseJsonOr<T>(bytes: Buffer, otherwise: (message: string) => T, dialect?: Dialect): Json | T {
  try {
    return parseJsonBytes(bytes, dialect);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    return otherwise(error.message);
  }
}

/** Reads again the value at `offset` of a document that has parsed before, to learn where its members are. */
export function scanMembers(text: string, offset: number, listener: MemberListener): void {
  const reader = new Reader(text, { comments: true, lastKeyWins: true });
  reader.at = offset;
  reader.listener = listener;
  reader.value(0);
}
