import * as z from 'zod/mini';
import { type Fault, SetupError } from '../../base/errors.ts';
import { clip, visible } from '../../base/text/visible.ts';
import { valueAt } from '../../json/pointer.ts';
import { stringifyJson } from '../../json/value.ts';
import type { Document } from './document.ts';

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of names to values',
};

function isWrongType([first]: Issue[]): boolean {
  return first?.path.length === 0 && (first.code === 'invalid_type' || first.code === 'invalid_value');
}

/** Of a union's branches, only the one that has the value's type has something useful to say. */
function* flatten(issues: Issue[], base: string[]): Generator<{ issue: Issue; path: string[] }> {
  for (const issue of issues) {
    const path = [...base, ...issue.path.map(String)];
    const inner = issue.code === 'invalid_union' ? issue.errors.find((branch) => !isWrongType(branch)) : undefined;
    if (inner) yield* flatten(inner, path);
    else yield { issue, path };
  }
}

function faultsOf(issue: Issue, path: string[], { value, locate }: Document): Fault[] {
  if (issue.code === 'unrecognized_keys') {
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => ({ message: messages[index] as string, place: locate([...path, key]) }));
  }
  const key = path.findLast((step) => !/^\d+$/.test(step));
  const name = key === undefined ? 'this' : `${key === path.at(-1) ? '' : 'an item of '}"${visible(key)}"`;
  const found = valueAt(value, path);
  const problem = issue.code === 'invalid_key' ? issue.issues[0]?.message : issue.message;
  if (found === null && key !== undefined)
    return [{ message: `${name} is empty; give it a value, or delete it`, place: locate(path) }];
  const shown = found === undefined ? 'missing' : visible(clip(stringifyJson(found), 80));
  const state = issue.code === 'invalid_key' ? 'not a usable name' : shown;
  return [{ message: `${name} is ${state}; ${problem}`, place: locate(path) }];
}

z.config({
  customError: (issue) =>
    issue.code === 'invalid_type' ? `expected ${TYPE_NAMES[issue.expected] ?? 'a value'}` : undefined,
});

/** Throws a SetupError that has every fault of the document, each at its line. */
export function validate<T>(schema: z.ZodMiniType<T>, document: Document): T {
  const result = schema.safeParse(document.value);
  if (result.success) return result.data;
  throw new SetupError(
    [...flatten(result.error.issues, [])].flatMap(({ issue, path }) => faultsOf(issue, path, document)),
  );
}
