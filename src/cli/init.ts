import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../base/errors.ts';
import { INSTALL_ROOT, isFolder, shownPath } from '../base/paths.ts';
import { writeWhole } from '../base/write-file.ts';
import { findPaths } from '../suite/files/find-files.ts';
import { settingsFileIn } from '../suite/settings/load.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';

function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

async function run({ words: [folder = '.'], has }: Arguments): Promise<number> {
  const adopter = has('adopter');
  const template = join(INSTALL_ROOT, 'templates', adopter ? 'adopter' : 'owner');
  const names = findPaths(template, '**').filter((name) => !isFolder(join(template, name)));
  // npm leaves some dot files out of a package.
  const files = names.map((name) => ({
    source: join(template, name),
    target: join(folder, name.replace(/(^|\/)dot-/g, '$1.')),
  }));
  // Most repositories have their own, and the suite works without ours.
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
  flags: { adopter: { help: "write only a workflow, to run someone else's suite" } },
  examples: ['conform init my-suite', 'conform init --adopter'],
  run,
};
