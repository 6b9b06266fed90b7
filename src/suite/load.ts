import { basename, resolve } from 'node:path';
import { collecting, type Fault } from '../base/errors.ts';
import { paced } from '../base/interrupt.ts';
import { LIMITS } from '../base/limits.ts';
import { shownPath } from '../base/paths.ts';
import { byId } from '../base/text/id-order.ts';
import { plural, quoted } from '../base/text/visible.ts';
import { absoluteCommand } from '../exec/command.ts';
import { inheritedEnvironment } from '../exec/environment.ts';
import type { ExpressionThread } from '../exec/expressions/thread.ts';
import type { Launcher } from '../exec/process/process.ts';
import { withoutProxyForLoopback } from '../exec/services/service.ts';
import type { JsonObject } from '../json/value.ts';
import { findCaseFiles, misnamedFaults, readCaseFile } from './cases/case-files.ts';
import { caseCollector, goldenIdFaults } from './cases/collect.ts';
import { pathsOf } from './cases/inputs.ts';
import type { SuiteOptions } from './fetch/root.ts';
import { SuiteFiles } from './files/suite-files.ts';
import { below } from './formats/document.ts';
import { refuseTooMany } from './generate/items.ts';
import { expandRule } from './generate/rules.ts';
import { withReachedFiles } from './json-schema/reached-files.ts';
import type { Case, CaseSource, KindTable, Suite, SuiteBase } from './model.ts';
import { claimFaults, countedProfiles, profilesOf, requiresAny } from './profiles.ts';
import { ladderOf } from './select.ts';
import { loadFilters, moduleFile } from './settings/filters.ts';
import { type CaseTally, LEVEL, type Settings } from './settings/layers.ts';
import { loadSettings, refuseUnknownImplementation } from './settings/load.ts';
import { loadRequirements } from './settings/requirements.ts';
import { checkServiceNames, loadServices, pathsOfService } from './settings/services.ts';

// A score is of the whole suite, as its owners judge it, or else says that it is not.

function lowestWithCases(tallies: CaseTally[]): number {
  return Math.min(...tallies.filter(({ cases }) => cases > 0).map(({ level }) => level));
}

/** The lowest layer that has anything is the suite. A suite's file over a preset is one too, if it has its own name. */
function suiteLevel({ presetFile, file, hasOwnName }: Settings, tallies: CaseTally[]): number {
  if (presetFile && !hasOwnName) return LEVEL.preset;
  return file ? LEVEL.suite : lowestWithCases(tallies);
}

/** The keys by which the layers above the suite changed which cases there are, or how they are judged. */
function modifiedKeys(settings: Settings, tallies: CaseTally[]): string[] {
  const added = tallies.filter(({ cases }) => cases > 0);
  const base = suiteLevel(settings, tallies);
  const keys = [...settings.changes, ...added].filter(({ level }) => level > base).map(({ key }) => key);
  const isOwnSuite = settings.hasOwnName || added.some(({ level }) => level === LEVEL.suite);
  if (settings.presetIsImposed && isOwnSuite) keys.push('preset');
  return [...new Set(keys)].sort();
}

/** The highest layer whose cases `corpus.cases` counts. A config counts the suite below it, unless it is the suite. */
function countedLevel({ count }: Settings, tallies: CaseTally[]): number {
  if (count?.level === LEVEL.config) return Math.max(LEVEL.suite, lowestWithCases(tallies));
  return count?.level ?? -1;
}

/** Half a corpus would pass at 100%. */
function countFaults(settings: Settings, tallies: CaseTally[], ofProfiles: number): Fault[] {
  const { count, root } = settings;
  const counted = countedLevel(settings, tallies);
  const found = tallies.reduce((sum, { level, cases }) => (level <= counted ? sum + cases : sum), 0) - ofProfiles;
  if (!count || found === count.cases) return [];
  const mend = found < count.cases ? 'restore the missing ones' : 'take out the added ones';
  const where = count.level === LEVEL.preset ? 'in a --config file, which makes the suite "modified"' : 'here';
  const message = `the suite in ${shownPath(root)} has ${plural(found, 'case')}, not the ${count.cases} stated; ${mend}, or state "corpus: {cases: ${found}}" ${where}`;
  return [{ message, place: count.locate() }];
}

export interface LoadOptions extends SuiteOptions {
  /** The profiles that the user claims for the implementation. */
  claim?: string[];
  /** With this listener the case files are left out, and it hears each rule-made case as it would be written. */
  onlyRules?(id: string, written: JsonObject): void;
}

/** What loading needs of the run. */
interface LoadTools {
  kinds: KindTable;
  launcher: Launcher;
  expressions: ExpressionThread;
  stopped: AbortSignal;
  /** Hears what processes may inherit, before the cases are read. */
  onEnvironment?(env: SuiteBase['env'], root: string): Promise<void>;
}

async function suiteBase(
  settings: Settings,
  { launcher, expressions, onEnvironment }: LoadTools,
  faults: Fault[],
): Promise<SuiteBase> {
  const { root, reference } = settings;
  const inherited = inheritedEnvironment([...(settings.unset_env ?? []), ...(settings.secrets ?? [])]);
  const env = settings.services.size > 0 ? withoutProxyForLoopback(inherited) : inherited;
  await onEnvironment?.(env, root);
  if (reference !== undefined)
    await collecting(faults, () =>
      refuseUnknownImplementation(settings, reference, below(settings.locate, 'reference')),
    );
  const filterHost = { launcher, expressions, cwd: root, env, maxOutput: LIMITS.jsonBytes };
  return {
    root,
    name: settings.name ?? basename(root),
    settings,
    goldenFolder: resolve(root, settings.golden ?? 'golden'),
    filters: await loadFilters(settings, filterHost, faults),
    files: new SuiteFiles(root),
    expressions,
    env,
  };
}

/** The suite's own files that its filters name. */
function filterFiles({ settings, files, root }: SuiteBase): string[] {
  return [...settings.filters.values()].flatMap((filter) => {
    const { run, here, byAdopter } = filter;
    const words = run ? absoluteCommand(run, { root, here }) : [moduleFile(filter, root) ?? ''];
    return byAdopter ? [] : files.among(words);
  });
}

/** Throws a SetupError only when nothing more can be learnt. All other faults are in the suite's `faults`. */
export async function loadSuite(options: LoadOptions, tools: LoadTools): Promise<Suite> {
  const { kinds, launcher, stopped } = tools;
  const settings = await loadSettings(options, tools);
  const faults: Fault[] = [];
  const base = await suiteBase(settings, tools, faults);
  const folders = options.onlyRules ? [] : await findCaseFiles(settings);
  const caseFiles = folders.flatMap(({ files }) => files.map(({ path }) => path));
  const authored = new Set([...(settings.file ? [settings.file] : []), ...caseFiles]);
  const services = await loadServices(base, faults);
  const serviceFiles = [...settings.services].flatMap(([name, service]) =>
    service.byAdopter || !services.has(name) ? [] : pathsOfService(base, service),
  );
  const sources = new Set([...authored, ...filterFiles(base), ...serviceFiles]);
  const requirementsFor = await collecting(faults, () => loadRequirements(settings, base, sources));

  const collector = caseCollector(base, kinds, faults);
  const tallies: CaseTally[] = [];
  const apart = countedProfiles(settings);
  const levelsOfApart = new Map<Case, number>();
  const collect = async (key: string, level: number, readers: (() => Promise<CaseSource[]>)[]): Promise<void> => {
    const tally = { key, level, cases: 0 };
    tallies.push(tally);
    for (const read of readers) {
      const batch = (await collecting(faults, read)) ?? [];
      collector.expectMore(batch.length, tally);
      await paced(batch, stopped, (source) => {
        const testCase = collector.add(source, tally);
        if (testCase && requiresAny(testCase, apart)) levelsOfApart.set(testCase, level);
        if (testCase) options.onlyRules?.(testCase.id, source.value);
      });
    }
  };
  for (const { level, files } of folders)
    await collect(
      'cases',
      level,
      files.map((file) => () => readCaseFile(file, base)),
    );
  const fromRules: Pick<Suite, 'duplicateKeys' | 'notes' | 'printed'> = { duplicateKeys: [], notes: [], printed: [] };
  const globbed = new Map<string, string[]>();
  for (const [index, rule] of (settings.generate ?? []).entries()) {
    const level = settings.ruleLevels[index] as number;
    const ofPreset = level === LEVEL.preset && settings.presetFile?.shippedAs !== undefined;
    const own = { ofPreset, isCounted: level <= countedLevel(settings, tallies), losses: [] };
    const context = { suite: base, launcher, sources, globbed, ...fromRules, ...own };
    const locate = below(settings.locate, 'generate', String(index));
    await collect('generate', level, [() => expandRule(rule, locate, context, faults)]);
  }
  refuseTooMany(collector.byId.size);
  const { cases, reachedFiles } = await withReachedFiles([...collector.byId.values()].sort(byId), base, kinds);

  // A case that could not be read may be the only one that uses a file, or that has its tier.
  if (faults.length === 0 && folders.some(({ others }) => others.length > 0)) {
    const used = new Set([...sources, ...cases.flatMap((testCase) => pathsOf(testCase, base))]);
    for (const fault of await misnamedFaults(folders, used)) faults.push(fault);
  }
  const step = options.onlyRules
    ? 'its settings have no "generate" rule'
    : 'add a *.case.yaml file to its cases folder';
  if (cases.length === 0 && faults.length === 0)
    faults.push({ message: `the suite ${quoted(base.name)} in ${shownPath(base.root)} has no cases; ${step}` });
  const isWhole = faults.length === 0 && !options.onlyRules;
  const highest = settings.count ? countedLevel(settings, tallies) : LEVEL.flag;
  const counted = [...levelsOfApart].flatMap(([testCase, level]) => (level <= highest ? testCase : []));
  const profiles = isWhole ? profilesOf(settings, cases, counted, faults) : [];
  if (isWhole)
    faults.push(...countFaults(settings, tallies, counted.length), ...claimFaults(profiles, options.claim ?? []));
  const ladder = isWhole ? ladderOf(settings, cases, faults) : undefined;
  checkServiceNames(base, cases, faults);
  for (const fault of goldenIdFaults(cases)) faults.push(fault);
  const requirements = (await collecting(faults, () => requirementsFor?.(cases))) ?? new Map();
  return {
    ...base,
    ...fromRules,
    cases,
    profiles,
    ladder,
    requirements,
    services,
    sources,
    authored,
    modified: modifiedKeys(settings, tallies),
    reachedFiles,
    faults,
  };
}
