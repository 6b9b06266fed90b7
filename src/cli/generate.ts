import { groupBy } from '../base/group.ts';
import { shownPath } from '../base/paths.ts';
import { refuseFaults, withContext } from '../engine/context.ts';
import type { JsonObject } from '../json/value.ts';
import { compareWritten, type FileState, updateWritten } from '../suite/generate/written-cases.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';
import { SUITE_FLAGS, suiteOptions } from './shared-flags.ts';

const WORDS: Record<FileState['state'], [found: string, done: string]> = {
  missing: ['missing', 'added'],
  stale: ['stale', 'changed'],
  foreign: ['stale, and not written by conform', ''],
  orphaned: ['orphaned', 'deleted'],
  current: ['up to date', 'unchanged'],
};

async function run(args: Arguments): Promise<number> {
  const cases = new Map<string, JsonObject>();
  const name = await withContext(
    { ...suiteOptions(args), onlyRules: (id, written) => cases.set(id, written) },
    undefined,
    ({ suite }) => {
      refuseFaults(suite);
      return suite.name;
    },
  );
  const states = await compareWritten(args.words[0] as string, cases);
  const checking = args.has('check');
  if (!checking) updateWritten(states);
  const wordFor = ({ state }: FileState): string => WORDS[state][checking ? 0 : 1];
  const differing = states.filter(({ state }) => state !== 'current');
  const counts = [...groupBy(states, wordFor)].map(([word, files]) => `${files.length} ${word}`);
  const failed = checking && differing.length > 0;
  await printLines([
    ...differing.map((file) => `${shownPath(file.path)}  ${wordFor(file)}`),
    `${name}: ${counts.join(', ')}${failed ? '; run this again without --check' : ''}`,
  ]);
  return failed ? 1 : 0;
}

const { cases: _, ...FLAGS } = SUITE_FLAGS;

export const command: Command = {
  usage: 'DIR [flags]',
  words: [1, 1],
  about: 'Writes the cases that the rules make as case files in DIR. It touches no file that it did not write.',
  flags: { ...FLAGS, check: { help: 'write nothing, and exit 1 if a file is missing, stale or orphaned' } },
  examples: ['conform generate cases/generated', 'conform generate cases/generated --check'],
  run,
};
