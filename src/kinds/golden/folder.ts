import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../base/errors.ts';
import { memoize, perObject } from '../../base/memo.ts';
import { isFolder } from '../../base/paths.ts';
import { quoted } from '../../base/visible.ts';
import { idPath, isTooLong, unencodedIdPath } from '../../suite/files/id-path.ts';
import type { Case, Suite } from '../../suite/model.ts';
import { ASIDE_PREFIX, putBackIfSetAside } from './swap.ts';

const folders = perObject((suite: Suite) =>
  memoize((id: string) => {
    const names = [idPath(id), unencodedIdPath(id)].map((name) => join(suite.goldenFolder, name));
    for (const folder of names) {
      putBackIfSetAside(suite, folder);
      if (isFolder(folder)) return folder;
    }
    return names[0] as string;
  }),
);

export function goldenFolderOf({ id }: Case, suite: Suite): string {
  return folders(suite)(id);
}

/** The goldens on disk, by their folders' absolute paths. */
export function goldensOnDisk({ goldenFolder }: Suite): string[] {
  const walk = (folder: string): string[] => {
    const entries = readdirSync(folder, { withFileTypes: true });
    if (folder !== goldenFolder && entries.some((entry) => entry.name === 'status' && entry.isFile())) return [folder];
    return entries
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith(ASIDE_PREFIX))
      .flatMap(({ name }) => walk(join(folder, name)));
  };
  return isFolder(goldenFolder) ? walk(goldenFolder) : [];
}

function folded(path: string): string {
  return path.replaceAll('^', '').toLowerCase();
}

const byFoldedName = perObject((suite: Suite) => {
  const owned = new Set(suite.cases.map((testCase) => goldenFolderOf(testCase, suite)));
  // One that another case owns is named only if there is no other.
  const onDisk = goldensOnDisk(suite).sort((a, b) => Number(owned.has(b)) - Number(owned.has(a)));
  return new Map(onDisk.map((folder) => [folded(folder), folder]));
});

/** A golden whose name differs from `folder` only in letter case. */
export function namesake(suite: Suite, folder: string): string | undefined {
  const found = byFoldedName(suite).get(folded(folder));
  return found === folder ? undefined : found;
}

export function folderFaults(cases: Case[]): Fault[] {
  const ids = new Set(cases.map(({ id }) => id));
  return cases.flatMap(({ id, locate }) => {
    const steps = id.split('/');
    const outer = steps.map((_, length) => steps.slice(0, length).join('/')).find((start) => ids.has(start));
    if (outer !== undefined)
      return [
        {
          message: `the golden of ${quoted(id)} would lie inside that of ${quoted(outer)}; rename one`,
          place: locate(['id']),
        },
      ];
    return isTooLong(idPath(id))
      ? [{ message: `the id ${quoted(id, 400)} is too long for a golden's folder; shorten it`, place: locate(['id']) }]
      : [];
  });
}
