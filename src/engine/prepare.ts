import { join } from 'node:path';
import { SuiteError } from '../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../base/limits.ts';
import { pathWithin, shownPath, withSlashes } from '../base/paths.ts';
import { replaceInBytes } from '../base/replace-all.ts';
import { canonicalName, layered } from '../exec/environment.ts';
import { isolated, isolationEnvironment } from '../exec/folders/isolation.ts';
import type { FolderPlan, WorkFolder } from '../exec/folders/work-folders.ts';
import type { Launch } from '../exec/process/process.ts';
import type { Implementation } from '../implementation/probe.ts';
import { contentBytes } from '../judge/expected.ts';
import type { PreparedCase } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import { isTemplate } from '../suite/cases/content.ts';
import { fixtureFolder, pathArgument } from '../suite/cases/inputs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { Case, Suite } from '../suite/model.ts';
import type { RunContext } from './context.ts';
import { pathNames, withPathsNamed } from './path-names.ts';

const NOTHING = Buffer.alloc(0);

/** A prepared, and the process that answers it. */
export interface Invocation {
  prepared: PreparedCase;
  implementation: Implementation;
  launch: Launch;
  /** What follows the command: the prefix, and the case's own. */
  args: string[];
}

/** What a prepared needs to know of the implementation. */
export type Party = Pick<Implementation, 'placeholders' | 'messages' | 'crashMatches'>;

export function folderPlan(suite: LoadedSuite, testCase: Case, { placeholders }: Party): FolderPlan {
  const files = Object.entries(testCase.files ?? {}).map(([name, source]) => {
    const bytesFor = (cwd: string): Buffer =>
      contentBytes({ suite, testCase, fill: (text) => placeholders.inText(text, cwd) }, source);
    return [name, isTemplate(source) ? bytesFor : bytesFor('')] as const;
  });
  return {
    fixtureDir: existingFixture(suite, testCase),
    files: new Map(files),
    full: testCase.full ?? [],
    reuse: suite.settings.reuse_folders,
  };
}

function existingFixture(suite: Suite, testCase: Case): string | undefined {
  const folder = fixtureFolder(testCase, suite);
  if (folder === undefined || suite.files.entry(folder).type === 'folder') return folder;
  throw new SuiteError(
    `the fixture_dir ${shownPath(folder)} is not a folder; correct the case or put the folder there`,
  );
}

function argumentsOf(
  suite: Suite,
  testCase: Case,
  fill: PreparedCase['fill'],
  folder: WorkFolder | undefined,
): string[] {
  const fixture = existingFixture(suite, testCase);
  return (testCase.args ?? []).map((argument) => {
    if (typeof argument === 'string') {
      const path = pathArgument(argument, testCase, suite);
      return path === undefined ? fill(argument) : withSlashes(path);
    }
    const path = suite.files.existing(suite.files.pathOf(argument.file as string, testCase.fixture_dir));
    // An isolated case gets its own copy, so that a tool that edits in place leaves the suite alone.
    const inFixture = folder && fixture !== undefined ? pathWithin(fixture, path) : undefined;
    return withSlashes(folder && inFixture ? join(folder.cwd, inFixture) : path);
  });
}

function namePaths(bytes: Buffer, { root }: Suite, testCase: Case, folder: WorkFolder | undefined): Buffer {
  const kind = kindOf(testCase);
  if (!folder || kind.seesRealPaths?.(testCase.expect)) return bytes;
  return kind.seesFiles && !folder.legacy
    ? withPathsNamed(bytes, folder, root)
    : replaceInBytes(bytes, pathNames(folder));
}

/** Throws a SuiteError if an input is missing. */
export function prepareCase(context: RunContext, testCase: Case, party: Party, folder?: WorkFolder): PreparedCase {
  const { suite, launcher, maxOutput } = context;
  const cwd = folder?.cwd ?? process.cwd();
  const fill = (text: string): string => party.placeholders.inText(text, cwd);
  const timeoutMs = (context.timeout ?? testCase.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  const prepared: PreparedCase = {
    suite,
    testCase,
    launcher,
    conditions: { cwd, env: suite.env, timeoutMs, maxOutput, stdoutFull: testCase.stdout_full },
    args: argumentsOf(suite, testCase, fill, folder),
    stdin: testCase.stdin === undefined ? NOTHING : contentBytes({ suite, testCase, fill }, testCase.stdin),
    folder,
    fill,
    namePaths: (bytes) => namePaths(bytes, suite, testCase, folder),
    crashMatches: party.crashMatches,
    messages: party.messages,
  };
  if (!isPlain(testCase)) prepared.conditions.env = environmentOf(context, prepared, party, {});
  return prepared;
}

/** Whether the case runs where conform does, with the environment that all such cases share. */
export function isPlain({ isolate, live, env }: Case): boolean {
  return !isolate && !live && !env;
}

function environmentOf(
  { suite, secrets }: RunContext,
  { testCase, folder, conditions }: PreparedCase,
  { placeholders }: Party,
  own: Launch['env'],
): Launch['env'] {
  return layered(
    folder ? isolated(suite.env, folder) : suite.env,
    testCase.live ? secrets.values : undefined,
    folder && isolationEnvironment(folder),
    placeholders.inValues(own, conditions.cwd),
    placeholders.inValues(testCase.env ?? {}, conditions.cwd),
  );
}

export function invocationOf(
  context: RunContext,
  testCase: Case,
  implementation: Implementation,
  folder?: WorkFolder,
): Invocation {
  if (implementation.takesTool && testCase.command === undefined) {
    throw new SuiteError('the implementation has {tool} in its command, but the case has no "command" to put there');
  }
  const prepared = prepareCase(context, testCase, implementation, folder);
  const args = [...implementation.prefixArgs.map(prepared.fill), ...prepared.args];
  const argv = [...implementation.argv(testCase.command, kindOf(testCase).variant?.(testCase.expect)), ...args];
  const env = isPlain(testCase)
    ? implementation.plainEnv
    : environmentOf(context, prepared, implementation, implementation.env);
  const setsPath = testCase.env && Object.keys(testCase.env).some((name) => canonicalName(name) === 'PATH');
  const ownPath = setsPath ? implementation.searchFirst(env.PATH as string) : undefined;
  // Spelled out: in Node 20 a spread followed by a new key makes a new hidden class, for every case.
  const { cwd, timeoutMs, maxOutput, stdoutFull } = prepared.conditions;
  return {
    prepared,
    implementation,
    args,
    launch: {
      argv,
      env: ownPath === undefined ? env : { ...env, PATH: ownPath },
      cwd,
      timeoutMs,
      maxOutput,
      stdoutFull,
    },
  };
}
