import { basename, resolve } from 'node:path';
import { collecting, type Fault, formatPlace, SetupError } from '../base/errors.ts';
import { groupBy } from '../base/group.ts';
import { byId } from '../base/id-order.ts';
import { LIMITS } from '../base/limits.ts';
import { shownPath } from '../base/paths.ts';
import { quoted } from '../base/visible.ts';
import { absoluteCommand } from '../exec/command.ts';
import { inheritedEnvironment } from '../exec/environment.ts';
import type { ExpressionThread } from '../exec/expressions/thread.ts';
import type { Launcher } from '../exec/process/process.ts';
import { stringifyJson } from '../json/stringify.ts';
import type { JsonObject } from '../json/value.ts';
import { findCaseFiles, readCaseFiles } from './cases/case-files.ts';
import { caseReader } from './cases/case-reader.ts';
import { resolveInputs } from './cases/inputs.ts';
import { SuiteFiles } from './files/suite-files.ts';
import { below } from './formats/document.ts';
import { expandRules, refuseTooMany } from './generate/rules.ts';
import { addReachedFiles } from './json-schema/reached-files.ts';
import type { Case, CaseSource, KindSpec, KindTable, Suite } from './model.ts';
import { loadFilters } from './settings/filters.ts';
import { loadSettings, refuseUnknownImplementation, type Settings, type SuiteOptions } from './settings/load.ts';
import { loadRequirements } from './settings/requirements.ts';

export interface LoadedSuite extends Suite {
  settings: Settings;
  kinds: KindTable;
  /** The files and folders that the settings and the cases came from. */
  sources: Set<string>;
  /** The settings file and the case files. */
  authored: Set<string>;
  /** Files that a schema reaches, and that a format 1 lock does not pin on that account. */
  reachedFiles: Set<string>;
  /** A suite with any must not be run. */
  faults: Fault[];
}

export interface LoadOptions extends SuiteOptions {
  /** Leave out the case files, and be told of each rule-made case as it would be written. */
  onlyRules?(id: string, written: JsonObject): void;
}

/** The case as plain data. */
export function keysOfCase({ id, expect, locate, inputs, ...keys }: Case): JsonObject {
  return { id, ...keys, expect } as unknown as JsonObject;
}

async function emptySuite(
  settings: Settings,
  kinds: KindTable,
  launcher: Launcher,
  expressions: ExpressionThread,
): Promise<LoadedSuite> {
  const { root, reference } = settings;
  const faults: Fault[] = [];
  const env = inheritedEnvironment([...(settings.unset_env ?? []), ...(settings.secrets ?? [])]);
  const files = new SuiteFiles(root);
  const filterFiles = [...settings.filters.values()].flatMap(({ run, here, byAdopter }) =>
    run && !byAdopter ? files.among(absoluteCommand(run, { root, here })) : [],
  );
  if (reference !== undefined)
    await collecting(faults, () =>
      refuseUnknownImplementation(settings, reference, below(settings.locate, 'reference')),
    );
  return {
    root,
    name: settings.name ?? basename(root),
    version: settings.version,
    cases: [],
    goldenFolder: resolve(root, settings.golden ?? 'golden'),
    masks: settings.masks ?? [],
    filters: await loadFilters(
      settings,
      { launcher, expressions, cwd: root, env, maxOutput: LIMITS.jsonBytes },
      faults,
    ),
    requirements: new Map(),
    files,
    expressions,
    env,
    warnings: [],
    settings,
    kinds,
    sources: new Set([...(settings.file ? [settings.file] : []), ...filterFiles]),
    authored: new Set(settings.file ? [settings.file] : []),
    reachedFiles: new Set(),
    faults,
  };
}

/** Gives a function that adds cases to the suite, or their faults. */
function caseCollector(suite: LoadedSuite, options: LoadOptions): (sources: CaseSource[], byRule: boolean) => void {
  const read = caseReader(suite.kinds, suite.settings.defaults);
  const known = new Map<string, Case>();
  const writtenOnly = new Set<string>();
  const told = new Set<string>();
  const spelledOut = (testCase: Case): string => stringifyJson(keysOfCase(testCase), { sortKeys: true });

  const add = (source: CaseSource, byRule: boolean): void => {
    const testCase = read(source);
    const { id } = testCase;
    const first = known.get(id);
    if (first) {
      const written = byRule && writtenOnly.delete(id);
      if (written && spelledOut(first) === spelledOut(testCase)) return;
      const step = written ? 'if "conform generate" wrote that file, run it again' : 'give each case its own';
      throw new SetupError(
        `the id ${quoted(id)} is already used at ${formatPlace(first.locate(['id']))}; ${step}`,
        source.locate(['id']),
      );
    }
    resolveInputs(testCase, suite, suite.kinds[testCase.expect.kind] as KindSpec, suite.settings);
    known.set(id, testCase);
    if (!byRule && suite.settings.generate) writtenOnly.add(id);
    suite.cases.push(testCase);
    options.onlyRules?.(id, source.value);
  };

  return (sources, byRule) => {
    refuseTooMany(known.size + sources.length - (byRule ? writtenOnly.size : 0));
    for (const source of sources) {
      try {
        add(source, byRule);
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        for (const { message, place } of error.faults) {
          const full = source.template
            ? `${message} (made by the template at ${formatPlace(source.template())})`
            : message;
          // A fault of a template, or of a shared folder, is the same for every case that has it.
          const key = source.template ? full : `${place && formatPlace(place)} ${full}`;
          if (!told.has(key)) suite.faults.push({ message: full, place });
          told.add(key);
        }
      }
    }
    refuseTooMany(known.size);
  };
}

/** Throws a SetupError only when nothing more can be learnt. All other faults are in the suite's `faults`. */
export async function loadSuite(
  options: LoadOptions,
  kinds: KindTable,
  launcher: Launcher,
  expressions: ExpressionThread,
): Promise<LoadedSuite> {
  const settings = await loadSettings(options, kinds);
  const suite = await emptySuite(settings, kinds, launcher, expressions);
  const { faults, sources } = suite;
  suite.requirements =
    (await collecting(faults, () => loadRequirements(settings, suite, sources))) ?? suite.requirements;

  const collect = caseCollector(suite, options);
  const { files: caseFiles, misnamed } = options.onlyRules
    ? { files: [], misnamed: [] }
    : findCaseFiles(settings, options.cases);
  for (const { path } of caseFiles) {
    sources.add(path);
    suite.authored.add(path);
  }
  for await (const written of readCaseFiles(caseFiles, faults)) collect(written, false);
  for await (const made of expandRules(settings, { suite, launcher, sources }, faults)) collect(made, true);
  for (const { path } of misnamed.filter((file) => !sources.has(file.path))) {
    const message = 'this is not run; end its name in .case.yaml or .case.json, in small letters';
    // With no other case, there is no report to carry a warning.
    (suite.cases.length ? suite.warnings : faults).push({ message, place: { file: shownPath(path) } });
  }
  suite.cases.sort(byId);
  suite.reachedFiles = await addReachedFiles(suite);

  for (const [name, cases] of groupBy(suite.cases, ({ expect }) => expect.kind)) {
    for (const fault of kinds[name]?.faults?.(cases, suite) ?? []) faults.push(fault);
  }
  if (suite.cases.length === 0 && faults.length === 0) {
    const step = options.onlyRules
      ? 'its settings have no "generate" rule'
      : 'add a *.case.json or *.case.yaml file to its cases folder';
    faults.push({ message: `the suite ${quoted(suite.name)} in ${shownPath(suite.root)} has no cases; ${step}` });
  }
  return suite;
}
