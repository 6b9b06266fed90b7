import { createHash, type Hash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

// Names are Latin-1, a character for each byte, since a corpus may have some that are not UTF-8.
function add(hash: Hash, top: Buffer, name: string): void {
  const path = Buffer.concat([top, Buffer.from(name, 'latin1')]);
  const stats = lstatSync(path);
  if (stats.isDirectory()) {
    hash.update(`${name}\0folder\0`);
    for (const child of readdirSync(path, 'latin1').sort()) add(hash, top, `${name}/${child}`);
  } else if (stats.isSymbolicLink()) hash.update(`${name}\0link ${readlinkSync(path, 'latin1')}\0`);
  else if (stats.isFile())
    hash.update(`${name}\0file ${stats.mode & 0o100} ${stats.size}\0`).update(readFileSync(path));
  else hash.update(`${name}\0special\0`);
}

/**
 * The hash of every name, byte, link and run bit below a folder. Times are left out: a program can set them, and a
 * cache that CI has restored has new ones.
 */
export function sealOf(folder: string): string {
  const hash = createHash('sha256');
  add(hash, Buffer.from(folder), '');
  return hash.digest('hex');
}
