import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { globSync, type Path } from 'glob';
import { errorCode, type Fault, SetupError } from '../../base/errors.ts';
import { isFolder, shownPath } from '../../base/paths.ts';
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

/**
 * The files below `folder` that match, or the folders if the pattern ends in `/`: with `/`, in id order, and through
 * links. A broken link counts as a file.
 */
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
  const wantsFolders = pattern.endsWith('/');
  const paths = globSync(pattern, {
    ...options,
    nodir: !wantsFolders,
    cwd: realpathSync(folder),
    ignore: { childrenIgnored: leadsToAncestor },
  });
  if (unreadable.length) throw new SetupError(unreadable);
  // glob takes any link for a folder.
  return paths.filter((path) => !wantsFolders || isFolder(join(folder, path))).sort(compareIds);
}
