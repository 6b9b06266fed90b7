import { lstatSync, readlinkSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { groupBy } from '../../base/group.ts';
import { isFile, withSlashes } from '../../base/paths.ts';
import { readBytes } from '../../base/read-file.ts';
import { systemPath } from '../../base/text/byte-text.ts';
import { wordsOf } from '../../exec/command.ts';
import { sha256 } from '../../json/digest.ts';
import { stringifyJson } from '../../json/stringify.ts';
import { fixtureFolder, pathsOf } from '../cases/inputs.ts';
import type { Suite } from '../model.ts';

/** What is pinned of each thing, by its name in the suite. */
export type Pins = Map<string, string>;

/** The files among `paths`, and those below the folders among them. */
function filesAt(paths: Iterable<string>, { files }: Suite): string[] {
  return [...new Set(paths)].flatMap((path) =>
    files.entry(path).type === 'folder' ? files.list(path).map((name) => join(path, name)) : [path],
  );
}

function namedByCases(suite: Suite): string[] {
  return suite.cases.flatMap((testCase) => pathsOf(testCase, suite));
}

/** The files that cases read as bytes. */
export function inputFiles(suite: Suite): Set<string> {
  return new Set(filesAt(namedByCases(suite), suite));
}

/** The hash of every file that the suite is made of. */
export function filePins(suite: Suite, format: 1 | 2): Pins {
  const { files, sources, reachedFiles } = suite;
  const named = namedByCases(suite).filter((path) => format > 1 || !reachedFiles.has(path));
  const paths = filesAt([...sources, ...named], suite).filter(isFile);
  // A case file may be a link to anywhere, which `files` would refuse to read.
  return new Map(paths.map((path) => [files.nameOf(path), files.hash(path) ?? sha256(readBytes(path))]));
}

/** Only an isolated case gets a copy of its fixture, in which links and run bits are part of what it is given. */
function copiedFixtures(suite: Suite): string[] {
  const folders = suite.cases.map((testCase) => (testCase.isolate ? fixtureFolder(testCase, suite) : undefined));
  return [...new Set(folders)].filter((folder) => folder !== undefined);
}

/** The target of each relative link in a copied fixture. An absolute one would differ in every checkout. */
export function linkPins(suite: Suite): Pins {
  const pins: Pins = new Map();
  for (const fixture of copiedFixtures(suite)) {
    const paths = new Set<string>();
    for (const file of filesAt([fixture], suite))
      for (let path = file; path !== fixture && !paths.has(path); path = dirname(path)) paths.add(path);
    for (const path of paths) {
      if (!lstatSync(systemPath(path), { throwIfNoEntry: false })?.isSymbolicLink()) continue;
      const target = readlinkSync(systemPath(path));
      if (!isAbsolute(target)) pins.set(suite.files.nameOf(path), withSlashes(target));
    }
  }
  return pins;
}

/** The files of copied fixtures that their owner may run, which is all that git keeps. Windows has no such bit. */
export function modePins(suite: Suite): Pins | undefined {
  if (process.platform === 'win32') return undefined;
  const runnable = filesAt(copiedFixtures(suite), suite).filter(
    (path) => (statSync(systemPath(path), { throwIfNoEntry: false })?.mode ?? 0) & 0o100,
  );
  return new Map(runnable.map((path) => [suite.files.nameOf(path), 'executable']));
}

/** The hash of the cases that came from each rule's command, in whatever order, and wherever the suite lies. */
export function commandPins({ printed, root }: Suite): Pins {
  const path = JSON.stringify(withSlashes(root)).slice(1, -1);
  const byCommand = groupBy(printed, ({ command }) => wordsOf(command).join(' '));
  return new Map(
    [...byCommand].map(([command, rules]) => {
      const cases = rules.flatMap(({ cases }) =>
        cases.map(({ value }) => stringifyJson(value).replaceAll(path, '{root}')),
      );
      return [command, sha256(cases.sort().join('\n'))];
    }),
  );
}
