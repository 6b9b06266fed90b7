import * as z from 'zod/mini';
import { choice, json, keys, optional } from '../formats/schema-parts.ts';
import type { KindSpec, KindTable } from '../model.ts';
import { CASE_KEYS, type CaseKeys, caseId } from './case-keys.ts';

export function defaultKind(kinds: KindTable): string {
  return Object.keys(kinds)[0] as string;
}

function kindKey(kinds: KindTable): z.ZodMiniType {
  return optional(choice(Object.keys(kinds)), `How the response is judged. Default: ${defaultKind(kinds)}.`);
}

export function expectOfKind(kinds: KindTable, kind: KindSpec): z.ZodMiniType {
  return keys({ kind: kindKey(kinds), ...kind.keys });
}

/**
 * The schema of an `expect` whose kind may be inherited. Where two kinds share a key, the earlier kind's schema is
 * used, so it must accept all that the later one does.
 */
export function expectOfAnyKind(kinds: KindTable): z.ZodMiniType {
  const shapes = Object.values(kinds).map((kind) => kind.keys);
  return keys({ kind: kindKey(kinds), ...Object.assign({}, ...shapes, ...shapes.toReversed()) });
}

export function caseSchema(expect: z.ZodMiniType = json): z.ZodMiniType<CaseKeys & { id?: string }> {
  return keys({ id: z.optional(caseId), ...CASE_KEYS, expect: optional(expect, 'What makes the case pass.') });
}
