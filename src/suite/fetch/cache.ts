import { createHash, type Hash } from 'node:crypto';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, errorCode, messageOf, SetupError } from '../../base/errors.ts';
import { cacheFolder, isFolder, pathWithin, shownPath, statOf } from '../../base/paths.ts';
import { remove } from '../../exec/folders/disk.ts';
import type { Launcher } from '../../exec/process/process.ts';
import { sha256 } from '../../json/digest.ts';
import { repositoryName, withoutCredentials } from './address.ts';
import { checkOut, type Places, type Wanted } from './git.ts';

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
function sealOf(folder: string): string {
  const hash = createHash('sha256');
  add(hash, Buffer.from(folder), '');
  return hash.digest('hex');
}

// A commit has a folder, suites/COMMIT-HASH, with numbered copies in it, of which only the last is used. A copy is made
// as a draft and renamed into place, so it is whole or absent and needs no lock. One that was changed is followed by the
// next number and not replaced, since another run may be reading it.

export interface Fetcher {
  launcher: Launcher;
  /** Gets a sentence for the user before a copy is made. */
  onFetch?(message: string): void;
}

/** By then no run is still using a draft, or a copy that another has followed. */
const KEPT_MS = 24 * 60 * 60_000;
const MOST_RENEWALS = 10;
const SEAL = '.seal';

export function suitesFolder(...steps: string[]): string {
  return cacheFolder('suites', ...steps);
}

/** Tells whether a path, which need not exist, lies among the fetched suites. */
export function isInCache(path: string): boolean {
  const whole = resolve(path);
  if (!statOf(whole)) return dirname(whole) !== whole && isInCache(dirname(whole));
  return isFolder(suitesFolder()) && pathWithin(realpathSync(suitesFolder()), realpathSync(whole)) !== undefined;
}

/** The files are in a folder named as a clone would be, since that is a suite's default name. */
function copyAt(folder: string, { url }: Wanted): Places {
  return { folder, files: join(folder, repositoryName(url)), objects: join(folder, '.objects') };
}

/** Whether `files` are those that the copy in `folder` had when it was made. */
function matches(files: string, folder: string): boolean {
  return attempt(() => sealOf(files) === readFileSync(join(folder, SEAL), 'utf8')) ?? false;
}

/** A changed copy that was named by its path cannot be renewed, since nothing says what to fetch in its place. */
export function refuseChangedCopy(path: string): void {
  const suites = realpathSync(suitesFolder());
  const files = join(suites, ...(pathWithin(suites, realpathSync(path)) ?? '').split('/').slice(0, 3));
  if (matches(files, dirname(files))) return;
  throw new SetupError('is not as it was fetched; run "conform fetch" again, and use the folder that it prints', {
    file: shownPath(files),
  });
}

function lastNumber(entry: string): number {
  return Math.max(0, ...(attempt(() => readdirSync(entry)) ?? []).map(Number).filter(Number.isInteger));
}

function removeOld(folder: string, isUnused: (name: string) => boolean): void {
  for (const name of readdirSync(folder).filter(isUnused)) {
    const path = join(folder, name);
    if (Date.now() - (statOf(path)?.mtimeMs ?? 0) > KEPT_MS) remove(path);
  }
}

/** Makes a copy at `target`, unless another run is quicker. A changed copy is rebuilt from its own git objects. */
async function addCopy(launcher: Launcher, wanted: Wanted, target: Places, changed?: Places): Promise<void> {
  mkdirSync(suitesFolder(), { recursive: true });
  removeOld(suitesFolder(), (name) => name.startsWith('draft-'));
  const work = mkdtempSync(suitesFolder('draft-'));
  try {
    // The folder from mkdtemp is for its owner alone, and a cache may be shared.
    const draft = copyAt(join(work, 'copy'), wanted);
    mkdirSync(draft.folder);
    await checkOut(launcher, wanted, draft, changed?.objects);
    if (changed && !matches(draft.files, changed.folder)) return;
    writeFileSync(join(draft.folder, SEAL), sealOf(draft.files));
    mkdirSync(dirname(target.folder), { recursive: true });
    renameSync(draft.folder, target.folder);
  } catch (error) {
    // Objects that are damaged as well are no error: the commit is then fetched again.
    if (!isFolder(target.folder) && (!changed || error instanceof SetupError)) throw error;
  } finally {
    remove(work);
  }
}

async function renew({ launcher, onFetch }: Fetcher, wanted: Wanted, entry: string, last: number): Promise<void> {
  const changed = copyAt(join(entry, `${last}`), wanted);
  const next = copyAt(join(entry, `${last + 1}`), wanted);
  if (last > 0) {
    onFetch?.(`The fetched suite in ${shownPath(changed.files)} was changed; making a clean copy.`);
    attempt(() => utimesSync(changed.folder, new Date(), new Date()));
    removeOld(entry, (name) => Number(name) < last);
    await addCopy(launcher, wanted, next, changed);
    if (isFolder(next.folder)) return;
  }
  onFetch?.(`Fetching ${withoutCredentials(wanted.url)} at ${wanted.commit} into ${shownPath(next.files)}`);
  await addCopy(launcher, wanted, next);
}

export function cacheError(error: unknown): unknown {
  if (!errorCode(error)) return error;
  const step = 'set CONFORM_CACHE to a folder that you can write to';
  return new SetupError(`the cache cannot be written: ${messageOf(error)}; ${step}`, {
    file: shownPath(cacheFolder()),
  });
}

/** The folder that holds the commit's files, as committed. If the cache has them, no process is started. */
export async function cachedFiles(fetcher: Fetcher, wanted: Wanted): Promise<string> {
  const { url, commit, paths } = wanted;
  const hash = sha256(JSON.stringify([withoutCredentials(url), commit, paths]));
  const entry = suitesFolder(`${commit.slice(0, 8)}-${hash.slice(0, 12)}`);
  // The copy that another run made first is checked like any other.
  for (let renewals = 0; ; renewals++) {
    const last = lastNumber(entry);
    const copy = copyAt(join(entry, `${last}`), wanted);
    if (matches(copy.files, copy.folder)) return realpathSync(copy.files);
    if (renewals === MOST_RENEWALS) {
      const step = 'give each run its own CONFORM_CACHE';
      throw new SetupError(`something keeps changing this fetched suite; ${step}`, { file: shownPath(copy.files) });
    }
    await renew(fetcher, wanted, entry, last);
  }
}
