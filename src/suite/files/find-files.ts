import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { globSync, type Path } from 'glob';
import { errorCode, type Fault, SetupError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { compareIds } from '../../base/text/id-order.ts';

/** Without this, a loop of links is followed until the system refuses the path. */
function leadsToAncestor(entry: Path): boolean {
  if (!entry.isSymbolicLink()) return false;
  const target = entry.realpathSync();
  for (let above = entry.parent; above; above = above.parent) {
    if (above.realpathSync() === target) return true;
  }
  return false;
}

/** The paths below `folder` that match, with `/` and in id order, through links. Broken links are among them. */
export function findPaths(folder: string, pattern: string): string[] {
  // glob passes over a folder that it cannot read, and its cases would vanish.
  const unreadable: Fault[] = [];
  const listFolder = (path: string, options: { withFileTypes: true }): Dirent[] => {
    try {
      return readdirSync(path, options);
    } catch (error) {
      if (errorCode(error) === 'EACCES')
        unreadable.push({ message: 'cannot be read; check its permissions', place: { file: shownPath(path) } });
      throw error;
    }
  };
  const options = { dot: true, follow: true, posix: true, nocase: false, fs: { readdirSync: listFolder } };
  const paths = globSync(pattern, {
    ...options,
    cwd: realpathSync(folder),
    ignore: { childrenIgnored: leadsToAncestor },
  });
  if (unreadable.length) throw new SetupError(unreadable);
  return paths.sort(compareIds);
}
