import * as z from 'zod/mini';
import { once } from '../../base/memo.ts';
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

export function expectOfKind(kinds: KindTable, kind: KindSpec): z.ZodMiniType {
  return keys({ kind: kindKey(kinds), ...NESTED_KEYS, ...kind.keys });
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

export function caseSchema(expect: z.ZodMiniType = json): z.ZodMiniType<CaseKeys & { id?: string }> {
  return keys({ id: z.optional(caseId), ...CASE_KEYS, expect: optional(expect, 'What makes the case pass.') });
}
