import {
  chmodSync,
  constants,
  fstatSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmdirSync,
  type Stats,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { MIB } from '../../base/limits.ts';
import { pathWithin, withSlashes } from '../../base/paths.ts';
import { reading } from '../../base/read-file.ts';
import { systemPath, textOfBytes } from '../../base/text/byte-text.ts';

// A tool may leave anything in its folders, so nothing here follows a link out of them or opens what is not a regular file.

/** This leaves room for one more name within macOS's limit of 1,024 bytes. */
const DEEP_PATH_BYTES = 700;

export function namesIn(folder: string): string[] {
  // Latin-1 keeps every byte too, without the cost of a Buffer for each name.
  const names = readdirSync(systemPath(folder), 'latin1');
  return names.map((name) => (/[\x80-\xff]/.test(name) ? textOfBytes(Buffer.from(name, 'latin1')) : name));
}

export function look(path: string): Stats | undefined {
  return lstatSync(systemPath(path), { throwIfNoEntry: false });
}

/** Returns what a link points at, as byte-text with `/`. */
export function targetOf(link: string): string {
  return withSlashes(textOfBytes(readlinkSync(systemPath(link), 'buffer')));
}

/** Gives back to its owner a folder, or the reading of a file, that a tool has closed. */
export function unlock(path: string, stats: Stats): void {
  const needed = stats.isDirectory() ? 0o700 : 0o400;
  if ((stats.mode & needed) !== needed) chmodSync(systemPath(path), stats.mode | needed);
}

/** Removes whatever is at `top`, as far as we may. `rmSync` stops at a read-only folder, or a path that is too long. */
export function remove(top: string): void {
  let lifted = 0;
  const removeAt = (found: string): void => {
    try {
      const stats = look(found);
      if (stats && !stats.isDirectory()) unlinkSync(systemPath(found));
      if (!stats?.isDirectory()) return;
      unlock(found, stats);
      const deep = found !== top && Buffer.byteLength(found) > DEEP_PATH_BYTES;
      const path = deep ? `${top}${sep}.deep${lifted++}` : found;
      if (deep) renameSync(systemPath(found), systemPath(path));
      for (const name of namesIn(path)) removeAt(path + sep + name);
      rmdirSync(systemPath(path));
    } catch {
      // What belongs to another user stays, and must not cost the run its verdicts.
    }
  };
  removeAt(top);
}

let blocks: [Buffer, Buffer] | undefined;

export function sameBytes(onePath: string, otherPath: string): boolean {
  blocks ??= [Buffer.allocUnsafe(MIB), Buffer.allocUnsafe(MIB)];
  const [oneBlock, otherBlock] = blocks;
  return reading(onePath, (one) =>
    reading(otherPath, (other) => {
      for (;;) {
        const size = readSync(one, oneBlock);
        if (oneBlock.compare(otherBlock, 0, readSync(other, otherBlock), 0, size) !== 0) return false;
        if (size === 0) return true;
      }
    }),
  );
}

function realPath(path: string): string {
  return textOfBytes(realpathSync.native(systemPath(path), 'buffer'));
}

/** Returns the real path of `name`, or undefined if links lead out of `folder`. Throws if nothing is there. */
export function realPathWithin(folder: string, name: string): string | undefined {
  const path = realPath(join(folder, name));
  // The folder itself may have been replaced with a link, so only what is above it is resolved.
  return pathWithin(join(realPath(dirname(folder)), basename(folder)), path) === undefined ? undefined : path;
}

/** Reads the file, if it is a regular one of at most `limit` bytes. The tool may still be running, and replace it. */
export function readRegular(path: string, limit: number): Buffer | undefined {
  const readIfSmall = (descriptor: number): Buffer | undefined => {
    const opened = fstatSync(descriptor);
    return opened.isFile() && opened.size <= limit ? readFileSync(descriptor) : undefined;
  };
  return reading(path, readIfSmall, constants.O_NOFOLLOW | constants.O_NONBLOCK);
}

/** Names something that is neither a file nor a folder. */
export function sortOfFile(stats: Stats): string {
  if (stats.isSymbolicLink()) return 'a link';
  if (stats.isFIFO()) return 'a FIFO';
  return stats.isSocket() ? 'a socket' : 'a device';
}
