import { pathWithin } from '../../base/paths.ts';
import { look, readRegular, realPathWithin, sortOfFile } from './disk.ts';
import { holdsTheSame, type Snapshot } from './placement.ts';

/** What a tool has left under one name in its work folder. */
export type LeftFile =
  /** `untouched`: it was placed there before the tool ran, and the tool has not written it. */
  | { type: 'file'; bytes: Buffer; untouched: boolean }
  | { type: 'large'; limit: number }
  | { type: 'missing' }
  /** `what` is "a FIFO" and so on. */
  | { type: 'special'; what: string };

/** Placed files carry an old time, so any write shows in it, even one of the same bytes. A copy may keep that time. */
function isUntouched(folder: string, path: string, top: Snapshot): boolean {
  const steps = (pathWithin(folder, path) as string).split('/');
  const placed = steps.reduce<Snapshot | undefined>((above, step) => above?.children?.get(step), top);
  const stats = look(path);
  return Boolean(placed && stats?.mtimeMs === placed.stats.mtimeMs && holdsTheSame(path, stats, placed, 0));
}

/** `top` is what was placed in `folder`. The tool may still be running. */
export function leftFile(folder: string, top: Snapshot, name: string, limit: number): LeftFile {
  try {
    const path = realPathWithin(folder, name);
    if (path === undefined) return { type: 'special', what: 'a link out of the work folder' };
    const bytes = readRegular(folder, name, limit);
    if (bytes) return { type: 'file', bytes, untouched: isUntouched(folder, path, top) };
    const stats = look(path);
    if (!stats) return { type: 'missing' };
    if (!stats.isFile()) return { type: 'special', what: stats.isDirectory() ? 'a folder' : sortOfFile(stats) };
    return stats.size > limit ? { type: 'large', limit } : { type: 'special', what: 'unreadable' };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? { type: 'missing' } : { type: 'special', what: 'unreadable' };
  }
}

/** Ends a sentence about a file that gives no answer of the tool's. */
export function lackOf(file: LeftFile): string {
  if (file.type === 'missing') return 'was not there';
  if (file.type === 'special') return `was ${file.what}`;
  if (file.type === 'large') return `was larger than ${file.limit} bytes`;
  return "was still the case's own copy, which the implementation had not written";
}
