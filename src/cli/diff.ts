import { SetupError } from '../base/errors.ts';
import { changesBetween } from '../manifest/baseline.ts';
import { readManifest } from '../manifest/read.ts';
import { changeLines } from '../report/formats/changes.ts';
import type { Arguments, Command } from './flags.ts';
import { print, wantsColor } from './output.ts';

async function run({ words }: Arguments): Promise<number> {
  const [oldFile, newFile] = words as [string, string];
  const [before, after] = [readManifest(oldFile), readManifest(newFile)];
  const ids = new Set(after.results.map(({ id }) => id));
  if (!before.results.some(({ id }) => ids.has(id))) {
    throw new SetupError(`${oldFile} and ${newFile} have no case in common; compare two runs of one suite`);
  }
  const whole = ids.size === (after.suite.cases ?? ids.size);
  const changes = changesBetween(before.results, after.results, ({ id }) => whole && !ids.has(id));
  await print(changeLines(before, after, changes, wantsColor()));
  return changes.regressed.length ? 1 : 0;
}

export const command: Command = {
  usage: 'OLD NEW',
  words: [2, 2],
  about: 'Compares two manifests case by case, and exits 1 if a case that passed no longer does.',
  flags: {},
  examples: ['conform diff main/manifest.json results/manifest.json'],
  run,
};
