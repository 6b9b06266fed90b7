import * as z from 'zod/mini';
import { messageOf } from '../../base/errors.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { compileRegex } from '../../base/text/regex.ts';
import { quoted } from '../../base/text/visible.ts';
import { commandProblem } from '../../exec/command.ts';
import { isPointer } from '../../json/pointer.ts';
import { asTyped, binary64, entriesOf, isNumber, isObject, type Json, objectOf } from '../../json/value.ts';

// The building blocks of settings and cases. They validate, and they are the source of the files in schemas/.
// With zod's full API, building them would take a fifth of a small run.

function isIgnored(key: string): boolean {
  return key === '$schema' || key.startsWith('x-');
}

export function withoutIgnored<T>(value: T): T {
  if (!isObject(value) || !Object.keys(value).some(isIgnored)) return value;
  return objectOf(entriesOf(value).filter(([key]) => !isIgnored(key))) as T;
}

function asNumber(value: unknown): unknown {
  return isNumber(value) ? binary64(value) : value;
}

/** Adds a check that gives the next step for a bad value, and nothing for a good one. */
export function checked<S extends z.ZodMiniType>(schema: S, problemOf: (value: z.output<S>) => string | undefined): S {
  return schema.check(({ value, issues }) => {
    const message = issues.length ? undefined : problemOf(value);
    if (message) issues.push({ code: 'custom', message, input: value });
  });
}

export function preprocessed<T>(
  prepare: (value: unknown, payload: z.core.ParsePayload) => unknown,
  schema: z.ZodMiniType<T>,
): z.ZodMiniType<T> {
  return z.pipe(z.transform(prepare), schema);
}

export function someOf<S extends z.ZodMiniType>(item: S): z.ZodMiniArray<S> {
  return z.array(item).check(z.minLength(1, 'list at least one'));
}

/** A mapping with known keys. For any other key, the nearest of `suggested` is named. */
export function keys<Shape extends z.core.$ZodShape>(
  shape: Shape,
  suggested: string[] = Object.keys(shape),
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const unknownKey = (key: string): string => `unknown key ${quoted(key)}; ${suggestion(key, suggested)}`;
  const object = z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknownKey).join('\n') : undefined),
  });
  z.globalRegistry.add(object, { patternProperties: { '^(x-|\\$schema$)': {} } });
  return preprocessed((value) => withoutIgnored(asNumber(value)), object);
}

/** A mapping of names to values. zod would drop the name `__proto__` in silence. */
export function record<T>(key: z.ZodMiniType<string>, value: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> {
  const refuseProto = (input: unknown, { issues }: z.core.ParsePayload): unknown => {
    if (isObject(input) && Object.hasOwn(input, '__proto__'))
      issues.push({ code: 'custom', message: 'choose another name', input, path: ['__proto__'] });
    return asNumber(input);
  };
  return preprocessed(refuseProto, z.record(key, value));
}

export function optional<S extends z.ZodMiniType>(schema: S, description: string): z.ZodMiniOptional<S> {
  const described = z.optional(schema);
  z.globalRegistry.add(described, { description });
  return described;
}

export function oneKeyOf(value: object, names: readonly string[]): string | undefined {
  const given = names.filter((name) => (value as Record<string, unknown>)[name] !== undefined);
  return given.length === 1 ? undefined : `give exactly one of ${names.join(', ')}`;
}

export function choice<const T extends readonly string[]>(names: T): z.ZodMiniType<T[number]> {
  return z.enum(names, { error: ({ input }) => suggestion(typeof input === 'string' ? input : '', names) });
}

export function number(schema: z.ZodMiniNumber): z.ZodMiniType<number> {
  return preprocessed(asNumber, schema);
}

/** Text, where a number counts as it was typed: `1.10` is not `1.1`. `true` and `null` have other spellings in YAML. */
export const text = preprocessed(
  (value) => (isNumber(value) ? asTyped(value) : value),
  z.string({ error: 'expected text; put it in quotes' }).register(z.globalRegistry, { type: ['string', 'number'] }),
) as z.ZodMiniType<string>;

function wordProblem(value: string): string | undefined {
  return value.includes('\0') || !value.isWellFormed()
    ? 'a NUL or a lone surrogate cannot be passed to a program; remove it'
    : undefined;
}

/** Text that the operating system can take. */
export const word = checked(text, wordProblem);
export const name = checked(word, (value) => (value ? undefined : 'it may not be empty'));
export const names = z.array(name);
export const flag = z.boolean();
export const json = z.unknown() as z.ZodMiniType<Json>;
export const seconds = number(z.number().check(z.positive('expected a number of seconds above 0')));
export const pointer = checked(z.string(), (value) =>
  isPointer(value) ? undefined : 'expected a JSON Pointer, such as /items/*/id',
);
export const variables = record(z.string().check(z.regex(/^[^=\0]+$/, 'a variable needs a name without "="')), word);
export const command = checked(
  z.union([word, z.array(word)], 'expected a command: text, or a list of words'),
  commandProblem,
);

function regexProblem(source: string): string | undefined {
  try {
    compileRegex(source);
    return undefined;
  } catch (error) {
    const step = source.includes('(?P<') ? '; write (?<name>…), without the P' : '';
    return `not an ECMAScript regular expression (${messageOf(error).split(': ').at(-1)})${step}`;
  }
}

export const regex = checked(text, regexProblem);

/** A name in the work folder. */
export const workName = checked(z.string(), (value) => {
  const leadsOut = /^([/\\]|[a-z]:)|(^|[/\\])\.\.($|[/\\])|(^|\/)\.?$/i.test(value);
  const token = /\{(cwd|root|home|tmp)\}/.exec(value)?.[0];
  if (token) return `${token} would stay text; write a name relative to the work folder`;
  return leadsOut ? 'expected the name of a file inside the work folder, without ".."' : wordProblem(value);
});

const exitCode = number(z.int('expected a whole number').check(z.nonnegative('expected a number from 0')));
export const exitCodes = z.union(
  [exitCode, someOf(exitCode), z.literal('nonzero')],
  'expected a number, a list of numbers, or nonzero',
);
export type ExitCodes = z.output<typeof exitCodes>;

const maskKeys = keys({
  pattern: optional(regex, 'A regular expression, for text. Each match is replaced on both sides.'),
  replace: optional(text, 'What a match becomes; $1 is its first group. Default: <masked>.'),
  pointer: optional(pointer, 'A JSON Pointer to values that are not compared. * is one step, ** any number.'),
});
export const masks = z.array(
  checked(
    maskKeys,
    (mask) =>
      oneKeyOf(mask, ['pattern', 'pointer']) ??
      (mask.pointer !== undefined && mask.replace !== undefined ? 'replace goes with pattern' : undefined),
  ),
);
export type Mask = z.output<typeof maskKeys>;
