import { SetupError, SuiteError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { quoted } from '../../base/text/visible.ts';
import { absoluteCommand } from '../../exec/command.ts';
import { sha256 } from '../../json/digest.ts';
import { below } from '../formats/document.ts';
import type { Case, FileHash, Inputs, KindSpec, KindTable, ParsedCase, SuiteBase, Uses } from '../model.ts';
import { filterNamed } from '../settings/filters.ts';
import { refuseUnknownImplementation } from '../settings/load.ts';
import { type Content, fileOf } from './content.ts';
import { withNested } from './nested.ts';

/** Each `{file, sha256}` among the sources, or undefined if there is none. */
function hashesIn(sources: Content[], { fixture_dir }: ParsedCase, { files }: SuiteBase): FileHash[] | undefined {
  const pinned = sources.filter((source) => typeof source !== 'string' && source.file && source.sha256);
  if (pinned.length === 0) return undefined;
  return (pinned as { file: string; sha256: string }[]).map(({ file, sha256 }) => ({
    path: files.pathOf(file, fixture_dir),
    sha256: sha256.toLowerCase(),
  }));
}

/** Throws a SuiteError unless the file can be read and has this hash. */
export function refuseOtherBytes({ files }: SuiteBase, { path, sha256: wanted }: FileHash): void {
  // A file without a hash is read again, for the error that says why.
  const actual = files.hash(path) ?? sha256(files.read(path));
  if (actual === wanted) return;
  throw new SuiteError(
    `${shownPath(path)} has the SHA-256 ${actual}, not ${wanted}; restore the file, or correct the case's sha256`,
  );
}

export function fixtureFolder({ fixture_dir }: ParsedCase, { files }: SuiteBase): string | undefined {
  return fixture_dir === undefined ? undefined : files.resolved('')(fixture_dir);
}

/** The file that a plain argument names, if it is one to pass as an absolute path. */
export function pathArgument(argument: string, testCase: ParsedCase, { files }: SuiteBase): string | undefined {
  if (testCase.isolate || testCase.path_args === false) return undefined;
  return files.namedIn(testCase.fixture_dir ?? '')(argument);
}

/** What the case's expectation uses, with those nested in it. Throws a SetupError for a filter that the settings lack. */
function usesOf(testCase: ParsedCase, suite: SuiteBase, kinds: KindTable): Uses {
  const all = withNested(testCase, kinds).map((part) => {
    const uses = (kinds[part.expect.kind] as KindSpec).uses?.(part, suite) ?? {};
    for (const name of uses.filters ?? [])
      if (name !== undefined) filterNamed(suite, name, () => part.locate(['expect']));
    return uses;
  });
  if (all.length === 1) return all[0] as Uses;
  return {
    ...all[0],
    contents: all.flatMap(({ contents = [] }) => contents),
    commands: all.flatMap(({ commands = [] }) => commands),
  };
}

function inputsOf(testCase: ParsedCase, suite: SuiteBase, kinds: KindTable): Inputs {
  const { stdin, files: written, args = [] } = testCase;
  const uses = usesOf(testCase, suite, kinds);
  const contents = [...(stdin === undefined ? [] : [stdin]), ...Object.values(written ?? {}), ...(uses.contents ?? [])];
  const files: string[] = [];
  for (const name of args.map(fileOf))
    if (name !== undefined) files.push(suite.files.pathOf(name, testCase.fixture_dir));
  for (const argument of args) {
    const path = typeof argument === 'string' && pathArgument(argument, testCase, suite);
    if (path) files.push(path);
  }
  for (const command of uses.commands ?? [])
    files.push(...suite.files.among(absoluteCommand(command, { root: suite.root, here: suite.root })));
  const folders = [fixtureFolder(testCase, suite), uses.golden].filter((folder) => folder !== undefined);
  // An array that has grown keeps spare room, which adds up over a million cases. A copy has none.
  return {
    contents: contents.slice(),
    files: files.slice(),
    folders: folders.slice(),
    golden: uses.golden,
    labels: uses.labels,
    hashes: hashesIn(contents.concat(args), testCase, suite),
  };
}

/** The single files that a case reads: as arguments, as content, or to judge it. */
export function namedFiles({ inputs: { contents, files }, fixture_dir }: Case, suite: SuiteBase): string[] {
  const paths = files.slice();
  for (const name of contents.map(fileOf)) if (name !== undefined) paths.push(suite.files.pathOf(name, fixture_dir));
  return paths;
}

export function pathsOf(testCase: Case, suite: SuiteBase): string[] {
  return namedFiles(testCase, suite).concat(testCase.inputs.folders);
}

/** Throws a SetupError for a name that the settings lack, or a path that leaves the suite. */
export function withInputs(parsed: ParsedCase, suite: SuiteBase, kinds: KindTable): Case {
  const { golden_impl, locate } = parsed;
  if (golden_impl !== undefined) refuseUnknownImplementation(suite.settings, golden_impl, below(locate, 'golden_impl'));
  const testCase = { inputs: inputsOf(parsed, suite, kinds), ...parsed };
  const outside = pathsOf(testCase, suite).find((path) => suite.files.entry(path).type === 'outside');
  if (outside !== undefined) {
    throw new SetupError(
      `${quoted(suite.files.nameOf(outside))} leads out of the suite, and the case ${quoted(testCase.id)} names it; put a copy inside`,
      locate(),
    );
  }
  for (const folder of testCase.inputs.folders) suite.files.list(folder);
  return testCase;
}
