import { shownPath } from '../base/paths.ts';
import { plural } from '../base/visible.ts';
import { refuseFaults, withContext } from '../engine/context.ts';
import { lockFile, writeLock } from '../suite/files/lock.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';
import { SUITE_FLAGS, suiteOptions } from './shared-flags.ts';

function run(args: Arguments): Promise<number> {
  return withContext(suiteOptions(args), undefined, async ({ suite }) => {
    refuseFaults(suite);
    await printLines([`${suite.name}: pinned ${plural(writeLock(suite), 'file')} in ${shownPath(lockFile(suite))}`]);
    return 0;
  });
}

export const command: Command = {
  usage: '[flags]',
  words: [0, 0],
  about:
    'Writes conform.lock, the SHA-256 of every file of the suite. A run then refuses a suite that differs from it.',
  flags: SUITE_FLAGS,
  examples: ['conform lock', 'conform lock --preset toml-1.0 --suite toml-test'],
  run,
};
