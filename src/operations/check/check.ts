import { collecting, type Fault, SetupError } from '../../base/errors.ts';
import { isFolder, shownPath } from '../../base/paths.ts';
import { quoted } from '../../base/visible.ts';
import { type RunContext, withContext } from '../../engine/context.ts';
import { folderPlan, type Party, prepareCase } from '../../engine/prepare.ts';
import { placeholders } from '../../implementation/placeholders.ts';
import { isObject } from '../../json/value.ts';
import { acceptsExit, failureOf } from '../../judge/judge.ts';
import { missingPrograms } from '../../kinds/evaluate/missing-programs.ts';
import { messageReader } from '../../kinds/findings/messages.ts';
import { goldenFolderOf, goldensOnDisk } from '../../kinds/golden/folder.ts';
import { kindOf } from '../../kinds/table.ts';
import { caseFilesIn, casesFolder, NEAR_CASE_NAME } from '../../suite/cases/case-files.ts';
import { fixtureFolder } from '../../suite/cases/inputs.ts';
import { lockFaults, lockWarnings } from '../../suite/files/lock.ts';
import { readAuthored } from '../../suite/formats/document.ts';
import type { LoadedSuite } from '../../suite/load.ts';
import type { Case } from '../../suite/model.ts';
import type { SuiteOptions } from '../options.ts';
import { suiteWarnings } from './warnings.ts';

export interface Checked {
  suite: string;
  cases: number;
  faults: Fault[];
  warnings: Fault[];
}

/** With nothing to read, any program refuses, and the case passes for the wrong reason. */
function lacksInput(testCase: Case, suite: LoadedSuite): boolean {
  const fixture = fixtureFolder(testCase, suite);
  // A case that checks what is said as well would notice.
  const checksMessage = 'stderr_matches' in testCase.expect || kindOf(testCase).isolated;
  if (fixture === undefined || testCase.stdin !== undefined || checksMessage) return false;
  const namesFile = (argument: string): boolean =>
    Object.hasOwn(testCase.files ?? {}, argument) ||
    (argument !== '' && ['file', 'folder'].includes(suite.files.entry(suite.files.resolved(fixture)(argument)).type));
  return !testCase.args?.some((argument) => typeof argument !== 'string' || namesFile(argument));
}

/** Does all that a run does for the case, short of starting the implementation. */
async function checkCase(
  context: RunContext,
  testCase: Case,
  party: Party,
  { faults, warnings }: Checked,
): Promise<void> {
  const about = (text: string): Fault => ({ message: `${quoted(testCase.id)}: ${text}`, place: testCase.locate() });
  const invocation = async (step: () => unknown): Promise<void> => {
    try {
      await step();
    } catch (error) {
      faults.push(...failureOf(error).problems.map(about));
    }
  };
  await invocation(() => [prepareCase(context, testCase, party), folderPlan(context.suite, testCase, party)]);
  await invocation(async () => {
    const withoutInputs = { ...testCase, stdin: undefined, args: undefined, fixture_dir: undefined };
    const { exitCodes } = await kindOf(testCase).prepare({ ...prepareCase(context, withoutInputs, party), testCase });
    if (acceptsExit(exitCodes, 0) || !lacksInput(testCase, context.suite)) return;
    warnings.push(
      about(
        'this must-reject case has a fixture_dir, but no stdin and no argument that names a file; has it lost its input?',
      ),
    );
  });
}

function orphanedGoldens(suite: LoadedSuite): Fault[] {
  const owned = new Set(
    suite.cases.filter(({ expect }) => expect.kind === 'golden').map((testCase) => goldenFolderOf(testCase, suite)),
  );
  const orphans = goldensOnDisk(suite).filter((folder) => !owned.has(folder));
  // A case with a fault was not loaded, and may be the owner.
  const step = suite.faults.length
    ? 'mend the other faults first, as its case may be among them'
    : 'delete its folder, or rename it';
  return orphans.map((folder) => ({
    message: `this golden is orphaned: no case has its id; ${step}`,
    place: { file: shownPath(`${folder}/status`), line: 1 },
  }));
}

/** Files that read like cases, but whose names keep them from being run. */
async function misnamedCases(suite: LoadedSuite, options: SuiteOptions): Promise<Fault[]> {
  const folder = casesFolder(suite.settings, options.cases);
  const others = (isFolder(folder) ? caseFilesIn(folder, /\.(json|ya?ml)$/i) : []).filter(
    ({ path }) => !suite.sources.has(path) && !NEAR_CASE_NAME.test(path),
  );
  const warnings: Fault[] = [];
  for (const { path } of others) {
    const document = await collecting([], () => readAuthored(path));
    if (![document?.value].flat().some((item) => isObject(item) && isObject(item.expect))) continue;
    warnings.push({ message: 'this is not run; end its name in .case.yaml or .case.json', place: document?.locate() });
  }
  return warnings;
}

async function checkOnStage(context: RunContext, options: SuiteOptions, checked: Checked): Promise<void> {
  const { suite } = context;
  const { faults } = checked;
  Object.assign(checked, {
    suite: suite.name,
    cases: suite.cases.length,
    warnings: [
      ...suite.warnings,
      ...(await suiteWarnings(suite)),
      ...(await misnamedCases(suite, options)),
      ...(await lockWarnings(suite)),
    ],
  });
  for (const fault of [...suite.faults, ...((await collecting(faults, () => lockFaults(suite))) ?? [])])
    faults.push(fault);
  for (const implementation of suite.settings.implementations.values())
    await collecting(faults, () => messageReader(implementation));
  const tokens = {
    ...suite.settings.substitutions,
    ...suite.settings.implementations.get(suite.settings.reference ?? '')?.substitutions,
  };
  const party = { placeholders: placeholders(suite.root, 'impl', tokens), messages: await messageReader(undefined) };
  for (const testCase of suite.cases) if (!testCase.skip) await checkCase(context, testCase, party, checked);
  for (const fault of missingPrograms(suite)) faults.push(fault);
  for (const fault of orphanedGoldens(suite)) faults.push(fault);
}

/** Throws a SetupError only if the options name no suite. */
export async function checkSuite(options: SuiteOptions): Promise<Checked> {
  const checked: Checked = { suite: options.suite ?? '.', cases: 0, faults: [], warnings: [] };
  try {
    await withContext(options, undefined, (context) => checkOnStage(context, options, checked));
  } catch (error) {
    // A fault at a line of the settings is the suite's. One with no line is in the flags.
    if (!(error instanceof SetupError) || error.faults.some(({ place }) => place?.line === undefined)) throw error;
    checked.faults.push(...error.faults);
  }
  return checked;
}
