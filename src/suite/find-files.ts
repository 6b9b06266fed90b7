import { realpathSync } from 'node:fs';
import { globSync, type Path } from 'glob';
import { compareIds } from '../base/id-order.ts';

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
  const ignore = { childrenIgnored: leadsToAncestor };
  return globSync(pattern, {
    cwd: realpathSync(folder),
    dot: true,
    follow: true,
    posix: true,
    nocase: false,
    ignore,
  }).sort(compareIds);
}
