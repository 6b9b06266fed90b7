import * as z from 'zod/mini';
import { memoize, once } from '../../base/memo.ts';
import { entriesOf, isObject, type JsonObject, objectOf } from '../../json/value.ts';
import {
  checked,
  choice,
  flag,
  json,
  keys,
  name,
  names,
  optional,
  record,
  seconds,
  text,
  variables,
  word,
  workName,
} from '../formats/schema-parts.ts';
import { CONTENT_KEYS, content, textOr } from './content.ts';

function idProblem(id: string): string | undefined {
  if (/[\p{Cc}\p{Cs}]/u.test(id)) return 'an id may not hold a control character';
  if (id.includes('*') || id.includes(' #'))
    return 'an id may not hold "*" or " #", which have a meaning in lists of ids';
  if (id !== id.trim()) return 'an id may not start or end with a space';
  return /(^|\/)\.{0,2}(\/|$)/.test(id) ? 'an id may not have an empty, "." or ".." step between slashes' : undefined;
}

const literal = optional(word, 'Text that is passed as it is: no placeholder is replaced, and it is no path.');
const argument = checked(textOr({ file: CONTENT_KEYS.file, literal }), (value) =>
  typeof value === 'string' && value.includes('\0') ? 'an argument cannot hold a NUL; use stdin' : undefined,
);

/** The keys of a case, apart from `id` and `expect`. */
export const CASE_KEYS = {
  description: optional(text, 'What the case checks. Shown when it fails.'),
  tier: optional(name, 'The level of conformance that the case belongs to.'),
  tags: optional(names, 'For selecting with --tag.'),
  requirements: optional(names, 'The ids of the requirements that the case covers.'),
  requires_capabilities: optional(names, 'The case is skipped unless the implementation claims them all.'),
  skip: optional(name, 'Why the case is not run. Reported as a gap, never as a pass.'),
  live: optional(flag, 'The case gets the secrets, and is skipped without --allow-live.'),
  command: optional(name, 'The subcommand, or the tool that stands for {tool}.'),
  args: optional(
    z.array(argument),
    "The arguments. {file} is passed as that file's absolute path, and {literal} as it is.",
  ),
  path_args: optional(flag, 'False: arguments that name files are passed as they are, not as absolute paths.'),
  fixture_dir: optional(name, "The case's input folder, relative to the suite's root."),
  stdin: optional(content, 'What the implementation reads. Default: nothing.'),
  env: optional(variables, 'Extra environment variables.'),
  timeout: optional(seconds, 'Seconds. Default: 60.'),
  isolate: optional(flag, 'Run in a fresh copy of fixture_dir, with a fixed environment.'),
  files: optional(record(workName, content), 'Files written into the work folder first. Implies isolate.'),
  full: optional(z.array(workName), 'Names made as links to /dev/full. Implies isolate.'),
  stdout_full: optional(flag, 'Send stdout to /dev/full. Implies isolate.'),
  home: optional(workName, 'A folder made in the work folder to be HOME, so that goldens see it. Implies isolate.'),
  golden_impl: optional(name, "The named implementation that this case's golden is recorded from."),
};

const caseId = optional(
  checked(word, idProblem),
  "Unique in the suite. Default for a file with one case: the file's path.",
);

export type CaseKeys = z.output<z.ZodMiniObject<typeof CASE_KEYS>>;

/** If a case writes the key on the left, it does not inherit the keys on the right from the defaults. */
const DISPLACES: [string, string[]][] = [
  ['file', ['value', 'one_of', 'sha256']],
  ['value', ['file', 'one_of', 'baseline_field', 'baseline_pointer', 'sha256']],
  ['one_of', ['file', 'value', 'baseline_field', 'baseline_pointer', 'sha256']],
  ['baseline_field', ['baseline_pointer']],
  ['baseline_pointer', ['baseline_field']],
  ['evaluator', ['evaluators']],
  ['evaluators', ['evaluator']],
  ['numbers', ['tolerance']],
  ['tolerance', ['numbers']],
  ['any_of', ['all_of']],
  ['all_of', ['any_of']],
];

export function expectOverDefaults(under: JsonObject, over: JsonObject): JsonObject {
  if (Object.keys(under).length === 0) return over;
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

/** The keys of `expect` that each kind uses, by the kind's name. The first kind is the default. */
export type KindKeys = Readonly<Record<string, { keys: z.core.$ZodShape }>>;

export function defaultKind(kinds: KindKeys): string {
  return Object.keys(kinds)[0] as string;
}

function kindKey(kinds: KindKeys): z.ZodMiniType {
  return optional(choice(Object.keys(kinds)), `How the response is judged. Default: ${defaultKind(kinds)}.`);
}

export const NESTED_KEYS = {
  name: optional(name, 'Names the member in messages. In any_of, the result keeps it as chose.'),
};

/** Gives the schema to validate this value with. */
export type SchemaFor<T = unknown> = (value: JsonObject) => z.ZodMiniType<T>;

/** Compiling a schema pays only if it has many cases to check. */
const USES_BEFORE_COMPILING = 20;

/** zod visits every key of a schema, and a case writes few. So its schema leaves out the optional keys that it lacks. */
function writtenKeys(shape: Record<string, z.ZodMiniType>): SchemaFor {
  const entryOf = memoize((names: string) => {
    const written = names.split(' ');
    const needed = Object.entries(shape).filter(([key, { type }]) => type !== 'optional' || written.includes(key));
    return { schema: keys(Object.fromEntries(needed), Object.keys(shape)), uses: 0 };
  });
  const isKnown = (key: string): boolean => Object.hasOwn(shape, key);
  return (value) => {
    const entry = entryOf(Object.keys(value).filter(isKnown).join(' '));
    if (++entry.uses === USES_BEFORE_COMPILING) entry.schema = z.compile(entry.schema);
    return entry.schema;
  };
}

export function expectOfKind(kinds: KindKeys, kind: KindKeys[string]): SchemaFor {
  return writtenKeys({ kind: kindKey(kinds), ...NESTED_KEYS, ...kind.keys });
}

/**
 * The schema of an `expect` whose kind may be inherited. Where two kinds share a key, the earlier kind's schema is
 * used, so it must accept all that the later one does.
 */
export function expectOfAnyKind(kinds: KindKeys, more: z.core.$ZodShape = {}): z.ZodMiniType {
  const shapes = Object.values(kinds).map((kind) => kind.keys);
  return keys({ kind: kindKey(kinds), ...more, ...Object.assign({}, ...shapes, ...shapes.toReversed()) });
}

/** The schema of an expectation inside another. `kinds` is called late, since the kind that nests is among them. */
export function nestedExpect(kinds: () => KindKeys): z.ZodMiniType {
  return z.lazy(once(() => expectOfAnyKind(kinds(), NESTED_KEYS)));
}

function caseShape(expect: z.ZodMiniType): Record<string, z.ZodMiniType> {
  return { id: caseId, ...CASE_KEYS, expect: optional(expect, 'What makes the case pass.') };
}

/** The schema of a case whose `expect` may be of any kind. */
export function caseSchema(kinds: KindKeys): z.ZodMiniType {
  return keys(caseShape(expectOfAnyKind(kinds)));
}

/** The schema of a case that leaves its `expect` unchecked. */
export function caseKeysSchema(): SchemaFor<CaseKeys & { id?: string }> {
  return writtenKeys(caseShape(json)) as SchemaFor<CaseKeys>;
}
