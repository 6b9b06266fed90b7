import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import { isFolder, pathWithin } from '../../base/paths.ts';
import { quoted } from '../../base/text/visible.ts';
import { type Address, COMMIT, withoutCredentials } from './address.ts';
import { cachedFiles, cacheError, type Fetcher, suitesFolder } from './cache.ts';
import { gitIn } from './git.ts';
import { fetchError, type Revision, resolveRef } from './remote.ts';

/** Where a fetched suite came from. It holds no credentials. */
export interface Source {
  url: string;
  commit: string;
}

export interface Fetched {
  /** A real path. */
  root: string;
  source: Source;
}

async function revisionOf({ launcher }: Fetcher, { url, ref }: Address): Promise<Revision> {
  if (COMMIT.test(ref)) return { commit: ref.toLowerCase(), object: ref.toLowerCase() };
  mkdirSync(suitesFolder(), { recursive: true });
  // Naming a repository that does not exist keeps git from reading the settings of one around it.
  return resolveRef(gitIn(launcher, suitesFolder(), suitesFolder('none')), url, ref);
}

function rootIn(files: string, folder: string, { url, commit }: Source): string {
  const path = join(files, folder);
  if (!isFolder(path))
    throw new SetupError(`${url} has no folder ${quoted(folder)} at ${commit}; check the folder's name`);
  const root = realpathSync(path);
  if (pathWithin(files, root) !== undefined) return root;
  throw new SetupError(`the folder ${quoted(folder)} of ${url} is a link out of the repository; name another`);
}

/** `paths` start at the address's folder. Without them, the whole commit is fetched. */
export async function fetchSuite(fetcher: Fetcher, address: Address, paths?: string[]): Promise<Fetched> {
  const { url, ref, folder } = address;
  const fromTop = (path: string): string =>
    `${folder}/${path}`
      .split('/')
      .filter((step) => step && step !== '.')
      .join('/') || '*';
  try {
    const revision = await revisionOf(fetcher, address);
    const files = await cachedFiles(fetcher, { ...revision, url, paths: paths?.map(fromTop) });
    const source = { url: withoutCredentials(url), commit: revision.commit };
    return { root: rootIn(files, folder, source), source };
  } catch (error) {
    throw cacheError(fetchError(error, url, ref));
  }
}
