import { isAbsolute, join, posix } from 'node:path';
import { SuiteError } from '../base/errors.ts';
import { pathWithin, shownPath } from '../base/paths.ts';
import { LFS_POINTER } from '../base/read-file.ts';
import { contentBytes } from '../judge/expected.ts';
import type { WrittenCase } from '../judge/kind.ts';
import { fileOf } from '../suite/cases/content.ts';
import { fixtureFolder, namedFiles, pathArgument, refuseOtherBytes } from '../suite/cases/inputs.ts';
import type { Case, Suite } from '../suite/model.ts';

/** A file that a case gives the implementation, as it was before the case ran. */
export interface InputFile {
  /** The name is relative to the work folder if the file is there, and otherwise to the suite. */
  name: string;
  /** A file that is written in the case itself has no path in the suite. */
  path?: string;
  read(): Buffer;
}

type Argument = NonNullable<Case['args']>[number];

function suiteFile({ suite }: WrittenCase, path: string, name = suite.files.nameOf(path)): InputFile | undefined {
  return suite.files.entry(path).type === 'file' ? { name, path, read: () => suite.files.read(path) } : undefined;
}

function workFile(written: WrittenCase, wanted: string): InputFile | undefined {
  const { suite, testCase } = written;
  const name = posix.normalize(wanted);
  const source = Object.entries(testCase.files ?? {}).find(([key]) => posix.normalize(key) === name)?.[1];
  if (source !== undefined) {
    const file = fileOf(source);
    const path = file === undefined ? undefined : suite.files.pathOf(file, testCase.fixture_dir);
    return { name, path, read: () => contentBytes(written, source) };
  }
  const fixture = fixtureFolder(testCase, suite);
  if (fixture === undefined || isAbsolute(name) || !pathWithin(fixture, join(fixture, name))) return undefined;
  return suiteFile(written, join(fixture, name), name);
}

/** The file that is passed as its absolute path, which would differ from one checkout to the next. */
export function filePassedAs(written: WrittenCase, argument: Argument): InputFile | undefined {
  const { suite, testCase } = written;
  if (typeof argument === 'string') {
    const path = pathArgument(argument, testCase, suite);
    return path === undefined ? undefined : suiteFile(written, path);
  }
  if (argument.file === undefined) return undefined;
  const path = suite.files.pathOf(argument.file, testCase.fixture_dir);
  const fixture = testCase.isolate ? fixtureFolder(testCase, suite) : undefined;
  const inFixture = fixture && pathWithin(fixture, path);
  return inFixture ? workFile(written, inFixture) : suiteFile(written, path);
}

function fileNamedBy(written: WrittenCase, argument: Argument): InputFile | undefined {
  const passed = filePassedAs(written, argument);
  if (passed) return passed;
  const word = (typeof argument === 'string' ? argument : argument.literal)?.replace(/^--?[\w-]+=/, '');
  if (!word) return undefined;
  if (word.startsWith('{root}/')) return suiteFile(written, join(written.suite.root, word.slice('{root}/'.length)));
  return written.testCase.isolate ? workFile(written, word.replace(/^\{cwd\}\//, '')) : undefined;
}

/** The file or folder of the suite that an argument may lead to, as it is or as the value of a flag. */
export function pathNamedBy(written: WrittenCase, argument: Argument): string | undefined {
  const { suite, testCase } = written;
  const passed = typeof argument === 'string' && pathArgument(argument, testCase, suite);
  if (passed) return passed;
  const file = fileNamedBy(written, argument);
  if (file || typeof argument !== 'string' || /[\0\n]/.test(argument)) return file?.path;
  const word = argument.replace(/^--?[\w-]+=/, '');
  if (testCase.isolate && !word.startsWith('{root}/')) return undefined;
  const path = suite.files.resolved('')(word.replace('{root}/', ''));
  return path !== suite.root && ['file', 'folder'].includes(suite.files.entry(path).type) ? path : undefined;
}

/** The files that the arguments name, and then the others that the case writes into its work folder. */
export function inputFiles(written: WrittenCase): InputFile[] {
  const { args = [], files = {} } = written.testCase;
  const found = [
    ...args.map((argument) => fileNamedBy(written, argument)),
    ...Object.keys(files).map((name) => workFile(written, name)),
  ].filter((file) => file !== undefined);
  return [...new Map(found.map((file) => [file.name, file])).values()];
}

/** The paths of the suite's files that the case's arguments lead to. */
export function argumentPaths(suite: Suite, testCase: Case): string[] {
  let paths: string[] = [];
  for (const argument of testCase.args ?? []) {
    const path = pathNamedBy({ suite, testCase, fill: String }, argument);
    if (path !== undefined) paths = paths.concat(suite.files.at(path));
  }
  return paths;
}

/** The paths of the suite's files that the implementation is given: as stdin, in an argument or in its work folder. */
export function givenPaths(suite: Suite, testCase: Case): string[] {
  const { stdin, files = {}, fixture_dir } = testCase;
  const sent = [stdin ?? '', ...Object.values(files)].flatMap((source) => fileOf(source) ?? []);
  return [...sent.map((name) => suite.files.pathOf(name, fixture_dir)), ...argumentPaths(suite, testCase)];
}

/** Throws a SuiteError unless the case's files are the real ones. A case about Git LFS can pin a pointer by its hash. */
export function refuseWrongFiles(suite: Suite, testCase: Case): void {
  const { hashes = [], folders } = testCase.inputs;
  const { lfsPointers } = suite.files;
  if (lfsPointers.size > 0) {
    const named = [...namedFiles(testCase, suite), ...givenPaths(suite, testCase)];
    const copied = testCase.isolate ? folders.flatMap((top) => suite.files.at(top)) : [];
    const isPointer = (path: string): boolean =>
      lfsPointers.has(path) && !hashes.some((pin) => pin.path === path && pin.sha256 === suite.files.hash(path));
    const pointer = [...named, ...copied].find(isPointer);
    if (pointer !== undefined) throw new SuiteError(`${shownPath(pointer)} ${LFS_POINTER}`);
  }
  for (const hash of hashes) refuseOtherBytes(suite, hash);
}
