import { isAbsolute } from 'node:path';
import { SetupError } from '../base/errors.ts';
import { suggestion } from '../base/nearest.ts';
import { quoted } from '../base/visible.ts';
import { absoluteCommand } from '../exec/command.ts';
import { type Content, fileOf } from './content.ts';
import { filterNamed } from './filters.ts';
import type { Case, KindSpec, Suite } from './model.ts';
import type { Settings } from './settings.ts';

/** Everything in the suite that a case reads. Paths are absolute. */
export interface Inputs {
  contents: Content[];
  files: string[];
  folders: string[];
}

export function fixtureFolder({ fixture_dir }: Case, { files }: Suite): string | undefined {
  return fixture_dir === undefined ? undefined : files.resolved('')(fixture_dir);
}

/** The file that a plain argument names, if it is one to pass as an absolute path. */
export function pathArgument(argument: string, testCase: Case, { files }: Suite): string | undefined {
  if (testCase.isolate || testCase.path_args === false || isAbsolute(argument)) return undefined;
  const path = files.resolved(testCase.fixture_dir ?? '')(argument);
  // A link that leaves the suite counts too, so that it is refused.
  return files.entry(path).type === 'file' || files.isLinkOut(path) ? path : undefined;
}

export function inputsOf(testCase: Case, suite: Suite, kind: KindSpec): Inputs {
  const { stdin, files: written, args = [] } = testCase;
  const uses = kind.uses?.(testCase, suite) ?? {};
  const contents = [...(stdin === undefined ? [] : [stdin]), ...Object.values(written ?? {}), ...(uses.contents ?? [])];
  const files: string[] = [];
  for (const source of [...contents, ...args]) {
    const name = fileOf(source);
    if (name !== undefined) files.push(suite.files.pathOf(name, testCase.fixture_dir));
  }
  for (const argument of args) {
    const path = typeof argument === 'string' && pathArgument(argument, testCase, suite);
    if (path) files.push(path);
  }
  for (const command of uses.commands ?? [])
    files.push(...suite.files.among(absoluteCommand(command, { root: suite.root, here: suite.root })));
  for (const name of uses.filters ?? [])
    if (name !== undefined) filterNamed(suite, name, () => testCase.locate(['expect']));
  return {
    contents,
    files,
    folders: [fixtureFolder(testCase, suite), uses.folder].filter((folder) => folder !== undefined),
  };
}

/** Throws a SetupError for a name that the settings lack, or a path that leaves the suite. */
export function checkReferences(testCase: Case, suite: Suite, kind: KindSpec, { implementations }: Settings): void {
  const { golden_impl, locate } = testCase;
  if (golden_impl !== undefined && !implementations.has(golden_impl)) {
    throw new SetupError(
      `no implementation is called ${quoted(golden_impl)}; ${suggestion(golden_impl, [...implementations.keys()])}`,
      locate(['golden_impl']),
    );
  }
  const { files, folders } = inputsOf(testCase, suite, kind);
  const outside = [...files, ...folders].find((path) => suite.files.entry(path).type === 'outside');
  if (outside !== undefined) {
    throw new SetupError(
      `${quoted(suite.files.nameOf(outside))} leads out of the suite, and the case ${quoted(testCase.id)} names it; put a copy inside`,
      locate(),
    );
  }
  for (const folder of folders) suite.files.list(folder);
}
