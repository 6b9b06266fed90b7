import { SetupError } from '../../base/errors.ts';
import { memoize } from '../../base/memo.ts';
import { quoted } from '../../base/text/visible.ts';
import { entriesOf, isObject, type Json, type JsonObject, member, objectOf } from '../../json/value.ts';
import { below, type Locator } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { Expect, KindSpec, KindTable, ParsedCase } from '../model.ts';
import { defaultKind, expectOfKind, NESTED_KEYS, type SchemaFor } from './case-schema.ts';
import { expectOverDefaults } from './defaults.ts';
import { nestedLocator, valueAt } from './nested.ts';

/** Where an expectation stands: as a case's own, in another, or in one that is about a file. */
type Standing = 'own' | 'member' | 'file';

const PROCESS_KEYS = ['exit_code', 'stdout_matches', 'stderr_matches', 'response_file'];

function refuseForFile(written: JsonObject, name: string, kind: KindSpec, locate: Locator): void {
  if (!kind.nested && !Object.hasOwn(kind.keys, 'response_file')) {
    throw new SetupError(
      `the kind ${name} cannot judge a file; set another kind, or write {exists: true}`,
      locate(['expect', 'kind']),
    );
  }
  const key = PROCESS_KEYS.find((each) => written[each] !== undefined);
  if (key) throw new SetupError(`${quoted(key)} says nothing of this file; remove it`, locate(['expect', key]));
}

/** Reads the `expect` that a case writes, with all that is nested in it. Its methods throw a SetupError. */
export class ExpectReader {
  private readonly kinds: KindTable;
  private readonly defaults: JsonObject;
  /** A nested expectation inherits what a case's own would, except the keys that would nest it again. */
  private readonly nestedDefaults: JsonObject;
  /** Each key that implies a kind, with the name of that kind. */
  private readonly implying: [key: string, kind: string][];
  private readonly schemaOf: (kind: KindSpec) => SchemaFor;

  constructor(kinds: KindTable, defaults: Json | undefined) {
    this.kinds = kinds;
    this.defaults = isObject(defaults) ? defaults : {};
    this.implying = Object.entries(kinds).flatMap(([name, { impliedBy }]) => (impliedBy ? [[impliedBy, name]] : []));
    this.nestedDefaults = objectOf(
      entriesOf(this.defaults).filter(
        ([key, value]) =>
          !this.implying.some(([implying, kind]) => (key === 'kind' ? value === kind : key === implying)),
      ),
    );
    this.schemaOf = memoize((kind: KindSpec): SchemaFor => expectOfKind(kinds, kind));
  }

  private impliedKind(keys: JsonObject): string | undefined {
    return this.implying.find(([key]) => keys[key] !== undefined)?.[1];
  }

  private usedKeys(written: Json, locate: Locator, standing: Standing): JsonObject {
    const nested = standing !== 'own';
    const unknownKind = (): SetupError => new SetupError('expected a mapping with a known kind', locate(['expect']));
    if (!isObject(written)) throw unknownKind();
    // The defaults describe responses, so a file's expectation takes none of them.
    const merged = expectOverDefaults({ own: this.defaults, member: this.nestedDefaults, file: {} }[standing], written);
    const name =
      this.impliedKind(written) ?? written.kind ?? this.impliedKind(merged) ?? merged.kind ?? defaultKind(this.kinds);
    const kind = typeof name === 'string' ? member(this.kinds, name) : undefined;
    if (!kind) throw unknownKind();
    if (nested && kind.standsAlone) {
      throw new SetupError(
        `the kind ${name} cannot be part of another expectation, since ${kind.standsAlone}; set another kind here, or give it a case of its own`,
        locate(['expect', 'kind']),
      );
    }
    if (standing === 'file') refuseForFile(written, name as string, kind, locate);
    const used: JsonObject = { kind: name };
    for (const key of Object.keys(withoutIgnored(merged))) {
      if (Object.hasOwn(kind.keys, key) || (nested && Object.hasOwn(NESTED_KEYS, key))) used[key] = merged[key] as Json;
      else if (Object.hasOwn(written, key) && (key !== 'kind' || (written.kind ?? name) !== name)) {
        const problem = kind.impliedBy
          ? `${quoted(key)} cannot stand beside ${kind.impliedBy}, whose members are whole expectations; move it into them`
          : `the kind ${name} does not use ${quoted(key)}; remove it, or set another kind`;
        throw new SetupError(problem, locate(['expect', key]));
      }
    }
    return used;
  }

  /** `withExpect` gives the whole case. */
  read(
    written: Json,
    locate: Locator,
    withExpect: (expect: Expect) => ParsedCase,
    standing: Standing = 'own',
  ): ParsedCase {
    const used = this.usedKeys(written, locate, standing);
    const kind = this.kinds[used.kind as string] as KindSpec;
    const expect = validate(this.schemaOf(kind)(used), { value: used, locate: below(locate, 'expect') }) as Expect;
    const within = kind.nestsFiles || standing === 'file' ? 'file' : 'member';
    for (const path of kind.nested?.(expect) ?? []) {
      const inner = this.read(valueAt(used, path) as Json, nestedLocator(locate, path), withExpect, within).expect;
      (valueAt(expect, path.slice(0, -1)) as unknown as Record<string, Expect>)[path.at(-1) as string] = inner;
    }
    const parsed = withExpect(expect);
    // A skipped case may stand for a test that is yet to be written.
    const problem = parsed.skip ? undefined : kind.problem?.(parsed, written as JsonObject);
    if (problem) throw new SetupError(problem, locate(['expect']));
    return parsed;
  }
}
