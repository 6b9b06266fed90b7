import { SetupError } from '../../base/errors.ts';
import { once } from '../../base/memo.ts';
import type { JsonObject } from '../../json/value.ts';
import { validate } from '../formats/validate.ts';
import type { CaseSource, KindSpec, KindTable, ParsedCase } from '../model.ts';
import { caseKeysSchema, caseSchema } from './case-schema.ts';
import { overDefaults } from './defaults.ts';
import { ExpectReader } from './expect-reader.ts';
import { responseFilesOf } from './nested.ts';

/** Gives a function that validates a case, with the defaults under it. That function throws a SetupError. */
export function caseReader(kinds: KindTable, defaults: JsonObject | undefined): (source: CaseSource) => ParsedCase {
  const schemaFor = caseKeysSchema();
  const anyKind = once(() => caseSchema(kinds));
  const expectReader = new ExpectReader(kinds, defaults?.expect);

  const read = ({ value, locate }: CaseSource): ParsedCase => {
    const whole = overDefaults(defaults, value);
    const keys = validate(schemaFor(whole), { value: whole, locate });
    const { id, files, full, stdout_full, home } = keys;
    if (id === undefined)
      throw new SetupError('the case has no id; only a case alone in its file may leave it out', locate());
    return expectReader.read(value.expect === undefined ? {} : value.expect, locate, (expect) => {
      const parsed = { locate, ...keys, id, isolate: keys.isolate, expect };
      const needsFolder = (kinds[expect.kind] as KindSpec).isolated || responseFilesOf(parsed, kinds).length > 0;
      if (needsFolder || files || full || stdout_full || home) parsed.isolate = true;
      return parsed;
    });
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
