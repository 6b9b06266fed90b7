import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Fault } from '../base/errors.ts';
import { isFile, pathWithin, shownPath } from '../base/paths.ts';
import { readBytes } from '../base/read-file.ts';
import { writeWhole } from '../base/write-file.ts';
import { sha256 } from '../json/digest.ts';
import { stringifyJson } from '../json/stringify.ts';
import { objectOf } from '../json/value.ts';
import { readAuthored } from './document.ts';
import { pathsOf } from './inputs.ts';
import type { LoadedSuite } from './load.ts';
import type { Suite } from './model.ts';
import { validate } from './validate.ts';

const lockSchema = z.object({
  format: z.literal(1, 'this lock is from a newer conform; upgrade, or run "conform lock" again'),
  files: z.record(z.string(), z.string()),
});

export function lockFile({ root }: Suite): string {
  return join(root, 'conform.lock');
}

/** The hash of every file that the suite is made of, by its name in the suite. */
function currentHashes(suite: LoadedSuite): Map<string, string> {
  const { files } = suite;
  const named = new Set(suite.sources);
  for (const testCase of suite.cases) {
    for (const path of pathsOf(testCase, suite)) named.add(path);
  }
  const hashes = new Map<string, string>();
  for (const path of named) {
    const paths = files.entry(path).type === 'folder' ? files.list(path).map((name) => join(path, name)) : [path];
    // A case file may be a link to anywhere, which `files` would refuse to read.
    for (const file of paths.filter(isFile))
      hashes.set(files.nameOf(file), files.hash(file) ?? sha256(readBytes(file)));
  }
  return hashes;
}

/** Gives the number of files pinned. */
export function writeLock(suite: LoadedSuite): number {
  const hashes = [...currentHashes(suite)].sort(([a], [b]) => (a < b ? -1 : 1));
  writeWhole(lockFile(suite), `${stringifyJson({ format: 1, files: objectOf(hashes) }, { pretty: true })}\n`);
  return hashes.length;
}

/** How the suite differs from its lock, if it has one. */
export async function lockFaults(suite: LoadedSuite): Promise<Fault[]> {
  if (!isFile(lockFile(suite))) return [];
  const locked = new Map(Object.entries(validate(lockSchema, await readAuthored(lockFile(suite))).files));
  const current = currentHashes(suite);
  const faults: Fault[] = [];
  for (const name of new Set([...locked.keys(), ...current.keys()])) {
    const [before, now] = [locked.get(name), current.get(name)];
    const path = join(suite.root, name);
    const dropped = !now && pathWithin(suite.root, path) !== undefined && isFile(path);
    // What a faulty case names is not known.
    if (before === now || (dropped && suite.faults.length > 0)) continue;
    const change = before ? (now && 'was changed') || (dropped ? 'is no longer used' : 'is missing') : 'was added';
    faults.push({
      message: `${change} since conform.lock was written; restore or rebuild the suite, or accept this with "conform lock"`,
      place: { file: shownPath(path) },
    });
  }
  return faults;
}
