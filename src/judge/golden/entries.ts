import { join } from 'node:path';
import { bytesOfText, textOfBytes } from '../../base/byte-text.ts';
import { SuiteError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { decodeText } from '../../base/read-file.ts';
import { sha256 } from '../../json/digest.ts';
import type { Suite } from '../../suite/model.ts';
import { namesake } from './folder.ts';

// How a golden's folder holds what a process did.

const DIGEST = '.sha256';
const ENTRY_NAME = /^(status|deleted|std(out|err)(\.sha256)?)$|^files\//;
const LARGEST_WHOLE = 65_536;
export const FILES = 'files/';

/** `path` is the golden's file. */
export type Stored = { path: string } & ({ bytes: Buffer } | { bytes?: undefined; sha256: string; size: number });

export interface Golden {
  status: number;
  /** `stdout`, `stderr` and `files/…`. */
  entries: Map<string, Stored>;
  deleted: string[];
}

function malformed(path: string, form: string): never {
  throw new SuiteError(`${shownPath(path)} must hold ${form}; record it again with "conform golden"`);
}

export function readGolden(suite: Suite, folder: string): Golden {
  const { files } = suite;
  const names = files.list(folder);
  if (!names.includes('status')) {
    const other = namesake(suite, folder);
    const hint = other
      ? `, but there is ${shownPath(other)}, which differs only in letter case (a capital is written as ^ and the small letter)`
      : '';
    throw new SuiteError(
      `there is no golden at ${shownPath(join(folder, 'status'))}${hint}; record it with "conform golden"`,
    );
  }
  const golden: Golden = { status: 0, entries: new Map(), deleted: [] };
  for (const name of names) {
    const path = join(folder, name);
    const bytes = files.read(path);
    if (name === 'status')
      golden.status = Number(/^\s*(\d+)\s*$/.exec(decodeText(bytes, path))?.[1] ?? malformed(path, 'an exit code'));
    else if (name === 'deleted') golden.deleted = textOfBytes(bytes).split(/\r?\n/).filter(Boolean);
    else if (!ENTRY_NAME.test(name)) continue;
    else if (!name.endsWith(DIGEST)) golden.entries.set(name, { path, bytes });
    else {
      const [, hash, size] =
        /^([\da-f]{64}) +(\d+)\s*$/.exec(decodeText(bytes, path)) ?? malformed(path, 'a SHA-256 and a size');
      golden.entries.set(name.slice(0, -DIGEST.length), { path, sha256: hash as string, size: Number(size) });
    }
  }
  return golden;
}

/** Whatever else a person keeps in a golden's folder, which recording must not lose. */
export function otherFiles({ files }: Suite, folder: string): [string, Buffer][] {
  return files.list(folder).flatMap((name) => (ENTRY_NAME.test(name) ? [] : [[name, files.read(join(folder, name))]]));
}

export function needsDigest(name: string, size: number): boolean {
  return size > LARGEST_WHOLE || name.endsWith(DIGEST);
}

export function digestEntry(name: string, bytes: Buffer): [string, Buffer] {
  return [name + DIGEST, Buffer.from(`${sha256(bytes)} ${bytes.length}\n`)];
}

export function linesEntry(name: 'status' | 'deleted', lines: (string | number)[]): [string, Buffer] {
  return [name, bytesOfText(lines.map((line) => `${line}\n`).join(''))];
}
