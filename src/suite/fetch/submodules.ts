import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import { isFolder, shownPath } from '../../base/paths.ts';
import { isInCache } from './cache.ts';

/**
 * Refuses a fetched suite that has a submodule below one of these folders, since cases in it would be lost with no
 * sign. Git stores no empty folder, so each one in a fetched copy stands for a submodule.
 */
export function refuseSubmodules(tops: string[]): void {
  const folders = new Set(tops.filter(isFolder).filter(isInCache));
  for (const folder of folders) {
    // A folder whose name is not UTF-8 cannot be found by its text.
    const entries = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : undefined;
    if (entries?.length === 0) {
      throw new SetupError(
        'is a submodule, which is not fetched and may hold cases; ' +
          'clone the suite with --recurse-submodules, and name that folder with --suite',
        { file: shownPath(folder) },
      );
    }
    for (const entry of entries ?? []) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.add(path);
      else if (entry.isSymbolicLink() && isFolder(path) && isInCache(path)) folders.add(realpathSync(path));
    }
  }
}
