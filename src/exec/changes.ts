import type { Stats } from 'node:fs';
import { sep } from 'node:path';
import { systemPath } from '../base/byte-text.ts';
import { causeOf } from '../base/errors.ts';
import { look, namesIn, sortOfFile, unlock } from './disk.ts';
import { holdsTheSame, type Placed, sameStats } from './placement.ts';

/** `name` is relative to the work folder, with `/`, and is byte-text. */
export type Change =
  /** `path` is absolute, and safe to read until the folder is released. */
  | { name: string; type: 'written'; size: number; path: string | Buffer }
  | { name: string; type: 'deleted' }
  /** `what` is "a link", "a FIFO" and so on. */
  | { name: string; type: 'special'; what: string };

/** How the folder at `top` differs from what was placed there, sorted by name. Folders count only by their files. */
export function changesIn(top: string, placedTop: Placed, trustedBeforeMs: number): Change[] {
  const changes: Change[] = [];
  const below = (name: string, step: string): string => (name === '.' ? step : `${name}/${step}`);

  const deleted = (name: string, placed: Placed): void => {
    if (!placed.children) changes.push({ name, type: 'deleted' });
    else for (const [step, child] of placed.children) deleted(below(name, step), child);
  };

  const compareFolder = (name: string, path: string, stats: Stats, placed?: Placed): void => {
    unlock(path, stats);
    for (const step of new Set([...namesIn(path), ...(placed?.children?.keys() ?? [])])) {
      compare(below(name, step), path + sep + step, placed?.children?.get(step));
    }
  };

  const compare = (name: string, path: string, placed?: Placed): void => {
    try {
      const stats = look(path);
      const kept = placed && stats && stats.isDirectory() === Boolean(placed.children) ? placed : undefined;
      if (placed && !kept) deleted(name, placed);
      if (stats?.isDirectory()) compareFolder(name, path, stats, kept);
      else if (!stats) return;
      else if (kept && holdsTheSame(path, stats, kept, trustedBeforeMs)) kept.checked = sameStats(stats, kept.stats);
      else if (!stats.isFile()) changes.push({ name, type: 'special', what: sortOfFile(stats) });
      else if (name === '.') changes.push({ name, type: 'special', what: 'a file' });
      else {
        unlock(path, stats);
        changes.push({ name, type: 'written', size: stats.size, path: systemPath(path) });
      }
    } catch (error) {
      changes.push({ name, type: 'special', what: `something that cannot be read (${causeOf(error)})` });
    }
  };

  compare('.', top, placedTop);
  return changes.sort((one, other) => (one.name < other.name ? -1 : 1));
}
