import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import type { Launcher } from '../../exec/process/process.ts';
import type { Settings } from '../settings/load.ts';
import { gitIn } from './git.ts';

/** The commit of the checkout that has `root` as its `folder`. Undefined if it is none, or git cannot tell. */
export async function checkedOutCommit(launcher: Launcher, root: string, folder = ''): Promise<string | undefined> {
  const up = folder.split('/').flatMap((step) => (step && step !== '.' ? '..' : []));
  const gitFolder = join(root, ...up, '.git');
  if (!existsSync(gitFolder)) return undefined;
  const head = await gitIn(launcher, root, gitFolder)({ args: ['rev-parse', 'HEAD'] }).catch(() => undefined);
  return head?.trim();
}

/**
 * Half a corpus would pass at 100%. `made` counts the cases of its rules. Too few are a fault only at the pinned commit,
 * since another one may rightly have fewer.
 */
export async function noteLackingCases(
  { root, corpus, corpusCases = 0 }: Settings,
  made: number,
  launcher: Launcher,
  { faults, warnings }: Record<'faults' | 'warnings', Fault[]>,
): Promise<void> {
  if (!corpus || made >= corpusCases) return;
  const lack = `the corpus in ${shownPath(root)} has only ${made} of the ${corpusCases} cases of the pinned commit`;
  if ((await checkedOutCommit(launcher, root, corpus.folder)) === corpus.commit?.toLowerCase())
    faults.push({ message: `${lack}, which is checked out there; restore the missing files, and select cases by id` });
  else warnings.push({ message: `${lack}; files are missing, or it is another version than ${corpus.commit}` });
}
