import { type Fault, formatPlace, SetupError } from '../../base/errors.ts';
import { memoize, once } from '../../base/memo.ts';
import { quoted } from '../../base/text/visible.ts';
import { valueAt } from '../../json/pointer.ts';
import { entriesOf, isObject, type Json, type JsonObject, member, objectOf, sortedJson } from '../../json/value.ts';
import { idPath, isTooLong } from '../files/id-path.ts';
import { below, type Locator } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import { refuseTooMany } from '../generate/items.ts';
import type { Case, CaseSource, Expect, KindSpec, KindTable, ParsedCase, SuiteBase } from '../model.ts';
import type { CaseTally } from '../settings/layers.ts';
import {
  caseKeysSchema,
  caseSchema,
  defaultKind,
  expectOfKind,
  expectOverDefaults,
  NESTED_KEYS,
  overDefaults,
} from './case-schema.ts';
import { withInputs } from './inputs.ts';
import { nestedLocator, withNested } from './nested.ts';

/** Where an expectation stands: as a case's own, in another, or in one that is about a file. */
type Standing = 'own' | 'member' | 'file';
type WithExpect = (expect: Expect) => ParsedCase;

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

/** Gives a function that validates a case, with the defaults under it. That function throws a SetupError. */
function caseReader(kinds: KindTable, caseDefaults: JsonObject | undefined): (source: CaseSource) => ParsedCase {
  const defaults = isObject(caseDefaults?.expect) ? caseDefaults.expect : {};
  const schemaFor = caseKeysSchema();
  const anyKind = once(() => caseSchema(kinds));
  const schemaOf = memoize((kind: KindSpec) => expectOfKind(kinds, kind));
  const implied = Object.entries(kinds).flatMap(([name, { impliedBy }]) => (impliedBy ? { name, impliedBy } : []));
  const impliedKind = (keys: JsonObject): string | undefined =>
    implied.find(({ impliedBy }) => keys[impliedBy] !== undefined)?.name;
  const nests = ([key, value]: [string, Json]): boolean =>
    implied.some(({ name, impliedBy }) => (key === 'kind' ? value === name : key === impliedBy));
  // A member does not inherit the keys that would nest it again. The defaults describe responses, so a file takes none.
  const inherited = { own: defaults, member: objectOf(entriesOf(defaults).filter((entry) => !nests(entry))), file: {} };

  const usedKeys = (written: Json, locate: Locator, standing: Standing): JsonObject => {
    const nested = standing !== 'own';
    const unknownKind = (): SetupError => new SetupError('expected a mapping with a known kind', locate(['expect']));
    if (!isObject(written)) throw unknownKind();
    const merged = expectOverDefaults(inherited[standing], written);
    const name = impliedKind(written) ?? written.kind ?? impliedKind(merged) ?? merged.kind ?? defaultKind(kinds);
    const kind = typeof name === 'string' ? member(kinds, name) : undefined;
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
          ? `${quoted(key)} cannot stand beside ${kind.impliedBy}, which holds whole expectations; move it into them`
          : `the kind ${name} does not use ${quoted(key)}; remove it, or set another kind`;
        throw new SetupError(problem, locate(['expect', key]));
      }
    }
    return used;
  };

  /** Reads the `expect` that a case writes, with all that is nested in it. `withExpect` gives the whole case. */
  function readExpect(written: Json, locate: Locator, withExpect: WithExpect, standing: Standing): ParsedCase {
    const used = usedKeys(written, locate, standing);
    const kind = kinds[used.kind as string] as KindSpec;
    const expect = validate(schemaOf(kind)(used), { value: used, locate: below(locate, 'expect') }) as Expect;
    const within = kind.nestsFiles || standing === 'file' ? 'file' : 'member';
    for (const path of kind.nested?.(expect) ?? []) {
      const inner = readExpect(valueAt(used, path) as Json, nestedLocator(locate, path), withExpect, within).expect;
      (valueAt(expect, path.slice(0, -1)) as unknown as Record<string, Expect>)[path.at(-1) as string] = inner;
    }
    const parsed = withExpect(expect);
    // A skipped case may stand for a test that is yet to be written.
    const problem = parsed.skip ? undefined : kind.problem?.(parsed, written as JsonObject);
    if (problem) throw new SetupError(problem, locate(['expect']));
    return parsed;
  }

  const read = ({ value, locate }: CaseSource): ParsedCase => {
    const whole = overDefaults(caseDefaults, value);
    const keys = validate(schemaFor(whole), { value: whole, locate });
    const { id, files, full, stdout_full, home } = keys;
    if (id === undefined)
      throw new SetupError('the case has no id; only a case alone in its file may leave it out', locate());
    const withExpect = (expect: Expect): ParsedCase => {
      const parsed = { locate, ...keys, id, isolate: keys.isolate, expect };
      const readsFolder = (part: ParsedCase): unknown => part.expect.response_file ?? part.expect.listed_files;
      const needsFolder = (kinds[expect.kind] as KindSpec).isolated || withNested(parsed, kinds).some(readsFolder);
      if (needsFolder || files || full || stdout_full || home) parsed.isolate = true;
      return parsed;
    };
    return readExpect(value.expect === undefined ? {} : value.expect, locate, withExpect, 'own');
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

/** The case as plain data. */
export function keysOfCase({ id, expect, locate, inputs, ...keys }: ParsedCase & Partial<Case>): JsonObject {
  return { id, ...keys, expect } as unknown as JsonObject;
}

/** Turns written and rule-made cases into the suite's cases, or into faults. */
interface CaseCollector {
  byId: Map<string, Case>;
  /** Refuses too many cases before they are read, which would take long. */
  expectMore(coming: number, tally: CaseTally): void;
  /** Gives the case, and counts it in `tally`, unless it has a fault or is there already. */
  add(source: CaseSource, tally: CaseTally): Case | undefined;
}

export function caseCollector(suite: SuiteBase, kinds: KindTable, faults: Fault[]): CaseCollector {
  const read = caseReader(kinds, suite.settings.defaults);
  const byId = new Map<string, Case>();
  /** The written cases that no rule has made too. A rule may make each once more, if it makes the same. */
  const writtenOnly = new Map<string, CaseTally>();
  const told = new Set<string>();

  const countTwin = (first: Case, parsed: ParsedCase, tally: CaseTally): undefined => {
    const written = tally.key === 'generate' ? writtenOnly.get(first.id) : undefined;
    writtenOnly.delete(first.id);
    if (!written || sortedJson(keysOfCase(first)) !== sortedJson(keysOfCase(parsed))) {
      const step = written ? 'if "conform generate" wrote that file, run it again' : 'give each case its own';
      const message = `the id ${quoted(first.id)} is already used at ${formatPlace(first.locate(['id']))}; ${step}`;
      throw new SetupError(message, parsed.locate(['id']));
    }
    // The case counts for the lower of the two layers.
    written.cases--;
    (tally.level < written.level ? tally : written).cases++;
  };

  /** A fault of a template, or of a shared folder, is the same for every case that has it. */
  const tellOnce = ({ message, place }: Fault, { template }: CaseSource): void => {
    const full = template ? `${message} (made by the template at ${formatPlace(template())})` : message;
    const key = template ? full : `${place && formatPlace(place)} ${full}`;
    if (!told.has(key)) faults.push({ message: full, place });
    told.add(key);
  };

  return {
    byId,
    expectMore: (coming, { key }) => refuseTooMany(byId.size + coming - (key === 'generate' ? writtenOnly.size : 0)),
    add(source, tally): Case | undefined {
      try {
        const parsed = read(source);
        const first = byId.get(parsed.id);
        if (first) return countTwin(first, parsed, tally);
        const testCase = withInputs(parsed, suite, kinds);
        byId.set(parsed.id, testCase);
        tally.cases++;
        if (tally.key !== 'generate' && suite.settings.generate) writtenOnly.set(parsed.id, tally);
        return testCase;
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        for (const fault of error.faults) tellOnce(fault, source);
        return undefined;
      }
    },
  };
}

/** The ids among these that cannot be the name of a golden's folder. */
export function goldenIdFaults(all: Case[]): Fault[] {
  const cases = all.filter(({ inputs }) => inputs.golden !== undefined);
  const ids = new Set(cases.map(({ id }) => id));
  return cases.flatMap(({ id, locate }) => {
    const steps = id.split('/');
    const outer = steps.map((_, length) => steps.slice(0, length).join('/')).find((start) => ids.has(start));
    if (outer === undefined && !isTooLong(idPath(id))) return [];
    const message =
      outer === undefined
        ? `the id ${quoted(id, 400)} is too long for a golden's folder; shorten it`
        : `the golden of ${quoted(id)} would lie inside that of ${quoted(outer)}; rename one`;
    return { message, place: locate(['id']) };
  });
}
