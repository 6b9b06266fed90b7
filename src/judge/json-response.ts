import { isAbsolute, posix } from 'node:path';
import { SuiteError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { memoize, perObject } from '../base/memo.ts';
import { pathWithin, shownPath } from '../base/paths.ts';
import { quoted } from '../base/text/visible.ts';
import { shownPointer, shownValue } from '../compare/json.ts';
import { firstProblems } from '../compare/text.ts';
import type { Expression } from '../exec/expressions/thread.ts';
import { lackOf } from '../exec/folders/changes.ts';
import type { WorkFolder } from '../exec/folders/work-folders.ts';
import { sha256 } from '../json/digest.ts';
import { parseJsonOr } from '../json/parse.ts';
import { child, type Path, parsePointer, stepsOf, valueAt } from '../json/pointer.ts';
import { binary64, exactInteger, isNumber, type Json, plain } from '../json/value.ts';
import { keys, name, optional, pointer, workName } from '../suite/formats/schema-parts.ts';
import type { Suite } from '../suite/model.ts';
import type { JSON_RESPONSE_KEYS, Keys } from './expect-keys.ts';
import { responseName } from './expected.ts';
import { BadResponse } from './judge.ts';
import type { PreparedCase } from './kind.ts';

export const LISTED_FILES_KEY = {
  listed_files: optional(
    keys({
      list: pointer,
      path: optional(name, 'The key of an item that names its file. Default: path.'),
      sha256: optional(name, "The key of an item that holds the file's SHA-256, in hex. Default: sha256."),
      dir: optional(workName, 'The folder that the names are relative to. Default: the work folder.'),
    }),
    '{list: POINTER}: the response lists files there, and each must have the SHA-256 that it gives. Implies isolate.',
  ),
};

export type Listing = NonNullable<Keys<typeof LISTED_FILES_KEY>['listed_files']>;

/** Returns how the work folder, as it is now, differs from what the response says of it. */
export function listingProblems(listing: Listing, response: Json, folder: WorkFolder): string[] {
  const { path: pathKey = 'path', sha256: hashKey = 'sha256', dir = '.' } = listing;
  const at = parsePointer(listing.list);
  const items = valueAt(response, at);
  if (!Array.isArray(items)) return [`${shownPointer(at)}: expected the list of the files that were written`];
  const problemOf = (item: Json): string | undefined => {
    const [path, hash] = [child(item, pathKey), child(item, hashKey)];
    if (typeof path !== 'string' || typeof hash !== 'string')
      return `a listed file needs text under ${quoted(pathKey)} and ${quoted(hashKey)}, but is ${shownValue(item)}`;
    const real = path.replace(/^\{cwd\}/, () => folder.cwd);
    const inFolder = isAbsolute(real) ? pathWithin(folder.cwd, real) : posix.join(dir, real);
    const subject = `the listed file ${quoted(path)}`;
    if (inFolder === undefined || /^\.\.(\/|$)/.test(inFolder)) return `${subject} lies outside the work folder`;
    const file = folder.left(inFolder, LIMITS.jsonBytes);
    if (file.type !== 'file') return `${subject} ${lackOf(file)}`;
    const actual = sha256(file.bytes);
    const isRight = hash.toLowerCase().replace(/^sha256:/, '') === actual;
    return isRight ? undefined : `${subject} has the SHA-256 ${actual}, not ${quoted(hash)}`;
  };
  return firstProblems(items.flatMap((item) => problemOf(item) ?? []));
}

/** A short timeout is meant for the implementation, not for the validator. */
const LEAST_MS = 1000;
/** Each so many bytes of a response earn one more second, several times what validating them takes. */
const BYTES_PER_SECOND = 100_000;

async function compile({ files, expressions }: Suite, path: string): Promise<Expression> {
  const name = `the schema ${shownPath(path)}`;
  const { gatheredSchemas } = await import('../suite/json-schema/link.ts');
  const gathered = await gatheredSchemas(files)(path);
  if ('problem' in gathered) throw new SuiteError(`${name} cannot be used: ${gathered.problem}`);
  const advice = 'look for a pattern that backtracks, or a $ref that leads back to itself';
  const expression = { language: 'schema', source: gathered.linked, key: path, name, advice };
  await expressions.compile(expression);
  return expression;
}

const compiled = perObject((suite: Suite) => memoize((path: string) => compile(suite, path)));

function refuseUnsafe(value: Json, path: Path): void {
  const refuse = (problem: string): never => {
    throw new BadResponse('bad-output', `${shownPointer(path)}: ${problem}, which "strict" refuses`);
  };
  if (typeof value === 'string' && !value.isWellFormed()) refuse(`${shownValue(value)} has a lone surrogate`);
  if (isNumber(value) && Math.abs(binary64(value)) > Number.MAX_SAFE_INTEGER && exactInteger(value) !== undefined) {
    refuse(`${shownValue(value)} is a whole number beyond ±(2^53 - 1)`);
  }
  for (const step of stepsOf(value)) {
    if (!step.isWellFormed()) refuse(`the key ${shownValue(step)} has a lone surrogate`);
    refuseUnsafe(child(value, step) as Json, [...path, step]);
  }
}

/** `what` names the bytes in a message. Throws a BadResponse. */
export function parseResponse(bytes: Buffer, what: string): Json {
  if (bytes.length === 0) throw new BadResponse('bad-output', `${what} is empty; expected one JSON document`);
  return parseJsonOr(bytes, (message) => {
    throw new BadResponse('bad-output', `${what} is not one JSON document: ${message}`);
  });
}

export type JsonReader = (bytes: Buffer) => Json | Promise<Json>;
type JsonCase = PreparedCase<Keys<typeof JSON_RESPONSE_KEYS & typeof LISTED_FILES_KEY>>;

async function withSchema({ suite, conditions }: JsonCase, path: string, parse: JsonReader): Promise<JsonReader> {
  const expression = await compiled(suite)(path);
  return async (bytes) => {
    const value = await parse(bytes);
    const timeoutMs = Math.max(conditions.timeoutMs, LEAST_MS);
    const extraMs = 1000 * Math.floor(bytes.length / BYTES_PER_SECOND);
    const problems = await suite.expressions.evaluate<string[]>(expression, plain(value), timeoutMs, extraMs);
    if (problems.length) throw new BadResponse('schema', ...firstProblems(problems));
    return value;
  };
}

/** Gives a function that parses a response and holds it to `strict`, `listed_files` and `schema`, or throws a BadResponse. */
export function jsonResponseReader(
  prepared: JsonCase,
  what = responseName(prepared),
): JsonReader | Promise<JsonReader> {
  const { expect, fixture_dir } = prepared.testCase;
  const parse: JsonReader = (bytes) => {
    const value = parseResponse(bytes, what);
    if (expect.strict) refuseUnsafe(value, []);
    const unlike = expect.listed_files && listingProblems(expect.listed_files, value, prepared.folder as WorkFolder);
    if (unlike?.length) throw new BadResponse('mismatch', ...unlike);
    return value;
  };
  return expect.schema ? withSchema(prepared, prepared.suite.files.pathOf(expect.schema, fixture_dir), parse) : parse;
}
