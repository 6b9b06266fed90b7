import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../base/errors.ts';
import { perObject } from '../../base/memo.ts';
import { isFolder, shownPath } from '../../base/paths.ts';
import { idPath, unencodedIdPath } from '../../suite/files/id-path.ts';
import type { Case, Suite, SuiteBase } from '../../suite/model.ts';
import { ASIDE_PREFIX, putBackIfSetAside } from './swap.ts';

/** Where the golden of this id is, or is to be. */
export function findGoldenFolder(id: string, suite: SuiteBase): string {
  const names = [idPath(id), unencodedIdPath(id)].map((name) => join(suite.goldenFolder, name));
  for (const folder of names) {
    putBackIfSetAside(suite, folder);
    if (isFolder(folder)) return folder;
  }
  return names[0] as string;
}

export function goldenFolderOf({ inputs }: Case): string {
  return inputs.golden as string;
}

/** The goldens on disk, by their folders' absolute paths. */
function goldensOnDisk({ goldenFolder }: Suite): string[] {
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
  const owned = new Set(suite.cases.map(goldenFolderOf));
  // Goldens that no case owns sort last, so they win in the map when two names differ only in letter case.
  const onDisk = goldensOnDisk(suite).sort((a, b) => Number(owned.has(b)) - Number(owned.has(a)));
  return new Map(onDisk.map((folder) => [folded(folder), folder]));
});

/** A golden whose name differs from `folder` only in letter case. */
export function namesake(suite: Suite, folder: string): string | undefined {
  const found = byFoldedName(suite).get(folded(folder));
  return found === folder ? undefined : found;
}

export function orphanedGoldens(cases: Case[], suite: Suite): Fault[] {
  const owned = new Set(cases.map(goldenFolderOf));
  const orphans = goldensOnDisk(suite).filter((folder) => !owned.has(folder));
  // A case with a fault was not loaded, and may be the owner.
  const step = suite.faults.length
    ? 'mend the other faults first, as its case may be among them'
    : 'delete its folder, or rename it';
  return orphans.map((folder) => ({
    message: `this golden is orphaned: no case has its id; ${step}`,
    place: { file: shownPath(`${folder}/status`), line: 1 },
  }));
}
