import type * as z from 'zod/mini';
import { SetupError } from '../../base/errors.ts';
import { memoize, once } from '../../base/memo.ts';
import { quoted } from '../../base/text/visible.ts';
import { isObject, type Json, type JsonObject, member } from '../../json/value.ts';
import { below } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { CaseSource, Expect, KindSpec, KindTable, ParsedCase } from '../model.ts';
import { caseSchema, defaultKind, expectOfAnyKind, expectOfKind } from './case-schema.ts';
import { overDefaults } from './defaults.ts';

/** Gives a function that validates a case, with the defaults under it. That function throws a SetupError. */
export function caseReader(kinds: KindTable, defaults: JsonObject | undefined): (source: CaseSource) => ParsedCase {
  const schema = caseSchema();
  const fallback = defaultKind(kinds);
  const anyKind = once(() => caseSchema(expectOfAnyKind(kinds)));
  const schemaOfKind = memoize((kind: KindSpec): z.ZodMiniType => expectOfKind(kinds, kind));

  const readExpect = (merged: Json, { value, locate }: CaseSource): Expect => {
    const name = isObject(merged) ? (merged.kind ?? fallback) : undefined;
    const kind = typeof name === 'string' ? member(kinds, name) : undefined;
    if (!kind || !isObject(merged)) throw new SetupError('expected a mapping with a known kind', locate(['expect']));
    const used: JsonObject = { kind: name as string };
    for (const key of Object.keys(withoutIgnored(merged))) {
      if (key === 'kind' || Object.hasOwn(kind.keys, key)) used[key] = merged[key] as Json;
      else if (Object.hasOwn((value.expect ?? {}) as JsonObject, key)) {
        throw new SetupError(
          `the kind ${name} does not use ${quoted(key)}; remove it, or set another kind`,
          locate(['expect', key]),
        );
      }
    }
    return validate(schemaOfKind(kind), { value: used, locate: below(locate, 'expect') }) as Expect;
  };

  const read = (source: CaseSource): ParsedCase => {
    const { locate } = source;
    const merged = overDefaults(defaults, source.value);
    const keys = validate(schema, { value: merged, locate });
    const { id, files, full, stdout_full, home } = keys;
    if (id === undefined)
      throw new SetupError('the case has no id; only a case alone in its file may leave it out', locate());
    const expect = readExpect(merged.expect === undefined ? {} : merged.expect, source);
    const kind = kinds[expect.kind] as KindSpec;
    const isolate = kind.isolated || files || full || stdout_full || home ? true : keys.isolate;
    const parsed = { locate, ...keys, id, isolate, expect };
    // A skipped case may stand for a test that is yet to be written.
    const problem = parsed.skip ? undefined : kind.problem?.(parsed, (source.value.expect ?? {}) as JsonObject);
    if (problem) throw new SetupError(problem, locate(['expect']));
    return parsed;
  };

  return (source) => {
    try {
      return read(source);
    } catch (error) {
      // A misspelt key or kind is the real fault, so all of those are told in place of what followed from them.
      validate(anyKind(), source);
      throw error;
    }
  };
}
