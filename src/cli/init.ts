import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../base/errors.ts';
import { INSTALL_ROOT, isFolder, shownPath } from '../base/paths.ts';
import { writeWhole } from '../base/write-file.ts';
import type { Options } from '../operations/options/options.ts';
import { findPaths } from '../suite/files/find-files.ts';
import { settingsFileIn } from '../suite/settings/load.ts';
import type { Command } from './flags.ts';
import { printLines } from './output.ts';

function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

async function run({ adopter }: Options, [folder = '.']: string[]): Promise<number> {
  const template = join(INSTALL_ROOT, 'templates', adopter ? 'adopter' : 'owner');
  const names = findPaths(template, '**').filter((name) => !isFolder(join(template, name)));
  // A template writes `dot-` for a leading dot, because npm leaves some dot files out of a package.
  const files = names.map((name) => ({
    source: join(template, name),
    target: join(folder, name.replace(/(^|\/)dot-/g, '$1.')),
  }));
  // Most repositories have a .gitattributes already. It is kept, since the suite works without the template's.
  const kept = files.filter(({ target }) => target.endsWith('.gitattributes') && isTaken(target));
  const wanted = files.filter((file) => !kept.includes(file));
  const taken = new Set(
    [...wanted.map(({ target }) => target).filter(isTaken), (!adopter && settingsFileIn(folder)) || []].flat(),
  );
  if (taken.size) {
    throw new SetupError(
      [...taken].map((path) => ({
        message: 'is already there, so nothing was written; choose another folder',
        place: { file: shownPath(path) },
      })),
    );
  }
  for (const { source, target } of wanted) writeWhole(target, readFileSync(source));
  const there = shownPath(folder) === '.' ? '' : `in ${shownPath(folder)}, `;
  await printLines([
    ...wanted.map(({ target }) => `wrote ${shownPath(target)}`),
    ...kept.map(
      ({ source, target }) => `kept ${shownPath(target)}; add these lines to it:\n${readFileSync(source, 'utf8')}`,
    ),
    adopter
      ? 'Next: in the workflow, name your implementation and the suite.'
      : `Next: ${there}run "conform check" and "conform run".`,
  ]);
  return 0;
}

export const command: Command = {
  usage: '[DIR] [flags]',
  words: [0, 1],
  about: 'Writes a small working suite, a reference implementation and a workflow. It overwrites nothing.',
  examples: ['conform init my-suite', 'conform init --adopter'],
  run,
};
