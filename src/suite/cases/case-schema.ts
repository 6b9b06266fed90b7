import * as z from 'zod/mini';
import { memoize, once } from '../../base/memo.ts';
import type { JsonObject } from '../../json/value.ts';
import { choice, json, keys, name, optional } from '../formats/schema-parts.ts';
import type { KindSpec, KindTable } from '../model.ts';
import { CASE_KEYS, type CaseKeys, caseId } from './case-keys.ts';

export function defaultKind(kinds: KindTable): string {
  return Object.keys(kinds)[0] as string;
}

function kindKey(kinds: KindTable): z.ZodMiniType {
  return optional(choice(Object.keys(kinds)), `How the response is judged. Default: ${defaultKind(kinds)}.`);
}

export const NESTED_KEYS = {
  name: optional(name, 'Names the member in messages. In any_of, the result keeps it as chose.'),
};

/** Gives the schema to validate this value with. */
export type SchemaFor<T = unknown> = (value: JsonObject) => z.ZodMiniType<T>;

/** zod visits every key of a schema, and a case writes few. So its schema leaves out the optional keys that it lacks. */
function writtenKeys(shape: Record<string, z.ZodMiniType>): SchemaFor {
  const schemaOf = memoize((names: string) => {
    const written = names.split(' ');
    const needed = Object.entries(shape).filter(([key, { type }]) => type !== 'optional' || written.includes(key));
    return keys(Object.fromEntries(needed), Object.keys(shape));
  });
  const isKnown = (key: string): boolean => Object.hasOwn(shape, key);
  return (value) => schemaOf(Object.keys(value).filter(isKnown).join(' '));
}

export function expectOfKind(kinds: KindTable, kind: KindSpec): SchemaFor {
  return writtenKeys({ kind: kindKey(kinds), ...NESTED_KEYS, ...kind.keys });
}

/**
 * The schema of an `expect` whose kind may be inherited. Where two kinds share a key, the earlier kind's schema is
 * used, so it must accept all that the later one does.
 */
export function expectOfAnyKind(kinds: KindTable, more: z.core.$ZodShape = {}): z.ZodMiniType {
  const shapes = Object.values(kinds).map((kind) => kind.keys);
  return keys({ kind: kindKey(kinds), ...more, ...Object.assign({}, ...shapes, ...shapes.toReversed()) });
}

/** The schema of an expectation inside another. `kinds` is called late, since the kind that nests is among them. */
export function nestedExpect(kinds: () => KindTable): z.ZodMiniType {
  return z.lazy(once(() => expectOfAnyKind(kinds(), NESTED_KEYS)));
}

function caseShape(expect: z.ZodMiniType): Record<string, z.ZodMiniType> {
  return { id: z.optional(caseId), ...CASE_KEYS, expect: optional(expect, 'What makes the case pass.') };
}

/** With an `expect` of any kind. */
export function caseSchema(kinds: KindTable): z.ZodMiniType {
  return keys(caseShape(expectOfAnyKind(kinds)));
}

/** With any `expect` at all. */
export function caseKeysSchema(): SchemaFor<CaseKeys & { id?: string }> {
  return writtenKeys(caseShape(json)) as SchemaFor<CaseKeys>;
}
