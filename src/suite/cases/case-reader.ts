import type * as z from 'zod/mini';
import { SetupError } from '../../base/errors.ts';
import { memoize, once } from '../../base/memo.ts';
import { quoted } from '../../base/visible.ts';
import { isObject, type Json, type JsonObject, member } from '../../json/value.ts';
import { below } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { Case, CaseSource, Expect, KindSpec, KindTable } from '../model.ts';
import { caseSchema, DEFAULT_KIND, expectOfAnyKind, expectOfKind } from './case-schema.ts';
import { overDefaults } from './defaults.ts';

/** Gives a function that validates a case, with the defaults under it. That function throws a SetupError. */
export function caseReader(kinds: KindTable, defaults: JsonObject | undefined): (source: CaseSource) => Case {
  const schema = caseSchema();
  const anyKind = once(() => caseSchema(expectOfAnyKind(kinds)));
  const schemaOfKind = memoize((kind: KindSpec): z.ZodMiniType => expectOfKind(kinds, kind));

  const readExpect = (merged: Json, { value, locate }: CaseSource): Expect => {
    const name = isObject(merged) ? (merged.kind ?? DEFAULT_KIND) : undefined;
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

  const read = (source: CaseSource): Case => {
    const { locate } = source;
    const merged = overDefaults(defaults, source.value);
    const testCase = validate(schema, { value: merged, locate }) as Case;
    if (testCase.id === undefined)
      throw new SetupError('the case has no id; only a case alone in its file may leave it out', locate());
    testCase.expect = readExpect(merged.expect === undefined ? {} : merged.expect, source);
    testCase.locate = locate;
    const kind = kinds[testCase.expect.kind] as KindSpec;
    // A skipped case may stand for a test that is yet to be written.
    const problem = testCase.skip ? undefined : kind.problem?.(testCase, (source.value.expect ?? {}) as JsonObject);
    if (problem) throw new SetupError(problem, locate(['expect']));
    if (kind.isolated || testCase.files || testCase.full || testCase.stdout_full) testCase.isolate = true;
    return testCase;
  };

  return (source) => {
    try {
      return read(source);
    } catch (error) {
      // A misspelt key or kind explains more than what follows from it, and this finds all such at once.
      validate(anyKind(), source);
      throw error;
    }
  };
}
