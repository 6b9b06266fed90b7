import { join, sep } from 'node:path';
import { SuiteError, unlessFaulty } from '../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../base/limits.ts';
import { pathWithin, shownPath, withSlashes } from '../base/paths.ts';
import { NOTHING } from '../base/text/byte-text.ts';
import { anyOf, replaceInBytes } from '../base/text/regex.ts';
import { canonicalName, type Environment, layered } from '../exec/environment.ts';
import { isolated, isolationEnvironment } from '../exec/folders/isolation.ts';
import type { FolderPlan, WorkFolder } from '../exec/folders/work-folders.ts';
import type { ServiceUrls } from '../exec/services/services.ts';
import { type Implementation, type Invocation, isPlain, type Placeholders } from '../implementation/implementation.ts';
import { contentBytes } from '../judge/expected.ts';
import type { Observing, PreparedCase } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import { fileOf, isTemplate } from '../suite/cases/content.ts';
import { fixtureFolder, pathArgument } from '../suite/cases/inputs.ts';
import type { Case, Suite } from '../suite/model.ts';
import { textsToFill } from '../suite/settings/services.ts';
import type { RunContext } from './context.ts';

/** Lists the paths and addresses that differ from one run to the next. */
function temporaryPaths({ cwd, home, tmp }: WorkFolder, urls: ServiceUrls): [name: string, path: string][] {
  return [
    ...Object.entries({ cwd, home, tmp }),
    ...Array.from(urls, ([name, url]): [string, string] => [`url:${name}`, url]),
  ];
}

/** The names by which a work folder's three paths, and the addresses of services, are written back. */
export function pathNames(folder: WorkFolder | undefined, root: string, urls: ServiceUrls): Map<string, string> {
  const pairs = folder ? temporaryPaths(folder, urls) : [];
  const names = new Map(pairs.flatMap(([name, path]) => [path, withSlashes(path)].map((text) => [text, `{${name}}`])));
  return folder?.copies ? names.set(withSlashes(folder.copies), withSlashes(root)) : names;
}

/** Each way in which a program may spell the path, with its bytes as Latin-1, and the name that stands for it. */
function spellingsOf([name, path]: [string, string]): Map<string, string> {
  const json = [path, withSlashes(path)].flatMap((text) => {
    const inString = JSON.stringify(text).slice(1, -1);
    return [inString, inString.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)];
  });
  const named = (texts: string[], as: string): [string, string][] =>
    texts.map((text) => [Buffer.from(text).toString('latin1'), as]);
  // The other spellings depend on what the path holds, so they must share one name. A program that escapes slashes
  // does so on every machine, and a port must do the same.
  return new Map([
    ...named(
      json.map((text) => text.replaceAll('/', '\\/')),
      `{escaped:${name}}`,
    ),
    ...named([path, withSlashes(path), encodeURI(withSlashes(path)), ...json], `{${name}}`),
  ]);
}

/**
 * Writes the paths of the suite and of the work folder as names, so that output is alike in any run and any checkout.
 * Text that already reads as a name gets a backslash, as in `{\cwd}`, or printing it would pass for printing the path.
 */
export function withPathsNamed(bytes: Buffer, folder: WorkFolder, root: string, urls: ServiceUrls = new Map()): Buffer {
  const paths = temporaryPaths(folder, urls);
  const labels = [...paths.map(([name]) => name), 'root'];
  // A copy of a file of the suite is written as that file.
  if (folder.copies) paths.push(['root', folder.copies]);
  const temporary = paths.flatMap((pair) => [...spellingsOf(pair)]);
  const ofRoot = spellingsOf(['root', root]);
  // A suite at the top of a file system has no path to tell from any other.
  if (root.endsWith(sep)) ofRoot.clear();
  const names = new Map([...temporary, ...ofRoot]);
  if (![...names.keys(), ...labels.map((name) => `${name}}`)].some((text) => bytes.includes(text, 0, 'latin1')))
    return bytes;
  // A suite in /app has nothing to do with /application or src/app. A longer path is never the end of another by chance.
  const start = root.lastIndexOf('/') === 0 ? String.raw`(?<![\w.])` : '';
  const rootPattern = String.raw`${start}${anyOf(ofRoot.keys()).source}(?![\w-]|\.\w)`;
  const literalName = String.raw`\{\\*(?:escaped:)?(?:${labels.join('|')})\}`;
  const pattern = new RegExp(`${anyOf(temporary.map(([text]) => text)).source}|${rootPattern}|${literalName}`, 'g');
  const text = bytes.toString('latin1').replace(pattern, (found) => names.get(found) ?? `{\\${found.slice(1)}`);
  return Buffer.from(text, 'latin1');
}

/** Lists the services that are named in the case or in `others`, which the implementation adds to every case. */
export function neededServices(
  suite: Suite,
  testCase: Case,
  placeholders: Placeholders,
  others: readonly string[] = [],
): string[] {
  if (suite.services.size === 0) return [];
  const texts = [...others, ...textsToFill(testCase)];
  const fill = (text: string): string => {
    texts.push(text);
    return placeholders.inText(text, '');
  };
  // A dialogue also replaces placeholders in plain text and in files, which only its kind knows.
  unlessFaulty(() => kindOf(testCase).expected({ suite, testCase, fill }));
  return placeholders.servicesIn(texts);
}

export function servicesOf(suite: Suite, testCase: Case, { placeholders, prefixArgs, env }: Implementation): string[] {
  return neededServices(suite, testCase, placeholders, [...prefixArgs, ...Object.values(env)]);
}

/** An isolated case gets a copy of each file that it is passed, so that a tool that edits in place leaves the suite alone. */
export function filesToCopy(suite: Suite, testCase: Case): Map<string, string> {
  const fixture = fixtureFolder(testCase, suite);
  const paths = (testCase.isolate ? (testCase.args ?? []) : [])
    .flatMap((argument) => fileOf(argument) ?? [])
    .map((name) => suite.files.existing(suite.files.pathOf(name, testCase.fixture_dir)))
    .filter((path) => fixture === undefined || pathWithin(fixture, path) === undefined);
  return new Map(paths.map((path) => [suite.files.nameOf(path), path]));
}

export function folderPlan(suite: Suite, testCase: Case, { placeholders }: Implementation): FolderPlan {
  const files = Object.entries(testCase.files ?? {}).map(([name, source]) => {
    const bytesFor = (cwd: string): Buffer =>
      contentBytes({ suite, testCase, fill: (text) => placeholders.inText(text, cwd) }, source);
    return [name, isTemplate(source) ? bytesFor : bytesFor('')] as const;
  });
  return {
    fixtureDir: existingFixture(suite, testCase),
    files: new Map(files),
    copies: filesToCopy(suite, testCase),
    full: testCase.full ?? [],
    home: testCase.home,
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
    if (argument.literal !== undefined) return argument.literal;
    const path = suite.files.existing(suite.files.pathOf(argument.file as string, testCase.fixture_dir));
    const inFixture = folder && fixture !== undefined ? pathWithin(fixture, path) : undefined;
    if (folder && inFixture) return withSlashes(join(folder.cwd, inFixture));
    return withSlashes(folder?.copies ? join(folder.copies, suite.files.nameOf(path)) : path);
  });
}

/** Builds the environment of a case that has its own. `own` holds the implementation's variables. */
function environmentOf(
  { suite, secrets, scratch }: RunContext,
  testCase: Case,
  { placeholders }: Implementation,
  folder: WorkFolder | undefined,
  own: Environment,
): Environment {
  const cwd = folder?.cwd ?? scratch ?? process.cwd();
  return layered(
    folder ? isolated(suite.env, folder) : suite.env,
    testCase.live ? secrets.values : undefined,
    folder && isolationEnvironment(folder, testCase.home),
    placeholders.inValues(own, cwd),
    placeholders.inValues(testCase.env ?? {}, cwd),
  );
}

/** Throws a SuiteError if an input is missing. */
export function prepareInvocation(
  context: RunContext,
  testCase: Case,
  implementation: Implementation,
  folder?: WorkFolder,
  observing: Observing = {},
): Invocation {
  if (implementation.takesTool && testCase.command === undefined) {
    throw new SuiteError('the implementation has {tool} in its command, but the case has no "command" to put there');
  }
  const { suite, launcher, maxOutput } = context;
  const cwd = folder?.cwd ?? context.scratch ?? process.cwd();
  const fill = (text: string): string => implementation.placeholders.inText(text, cwd);
  const timeoutMs = (context.timeout ?? testCase.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  const stdoutFull = testCase.stdout_full;
  const judgingEnv = isPlain(testCase) ? suite.env : environmentOf(context, testCase, implementation, folder, {});
  const prepared: PreparedCase = {
    suite,
    testCase,
    launcher,
    conditions: { cwd, env: judgingEnv, timeoutMs, maxOutput, stdoutFull },
    args: argumentsOf(suite, testCase, fill, folder),
    stdin: testCase.stdin === undefined ? NOTHING : contentBytes({ suite, testCase, fill }, testCase.stdin),
    folder,
    fill,
    namePaths(bytes): Buffer {
      if (!folder) return bytes;
      if (observing.files && !folder.legacy) return withPathsNamed(bytes, folder, suite.root, context.services.urls);
      return replaceInBytes(bytes, pathNames(folder, suite.root, context.services.urls));
    },
    crashMatches: implementation.crashMatches,
    messages: implementation.messages,
  };
  const args = implementation.prefixArgs.map(fill).concat(prepared.args);
  const { command } = testCase;
  const words = implementation.argv(command, testCase.inputs.labels?.variants[0]);
  const argv = implementation.isFunction ? words : words.concat(args);
  let env = implementation.plainEnv;
  if (!isPlain(testCase)) env = environmentOf(context, testCase, implementation, folder, implementation.env);
  if (testCase.env && Object.keys(testCase.env).some((name) => canonicalName(name) === 'PATH'))
    env = { ...env, PATH: implementation.searchFirst(env.PATH as string) };
  const launch = { argv, env, cwd, timeoutMs, maxOutput, stdoutFull };
  const services = servicesOf(suite, testCase, implementation);
  return { prepared, implementation, launch, args, services, talk: observing.talk };
}
