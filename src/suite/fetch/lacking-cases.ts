import type { Fault } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import type { Launcher } from '../../exec/process/process.ts';
import type { Settings } from '../settings/load.ts';
import { checkedOutCommit } from './git.ts';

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
