import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import { INSTALL_ROOT, isFile, isFolder, pathWithin, shownPath, withSlashes } from '../../base/paths.ts';
import { readText } from '../../base/read-file.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Launcher } from '../../exec/process/process.ts';
import type { Settings } from '../settings/layers.ts';
import { type Address, COMMIT, parseAddress, type Source, withoutCredentials } from './address.ts';
import { cachedFiles, cacheError, type Fetcher, isInCache, refuseChangedCopy, suitesFolder } from './cache.ts';
import { checkedOutCommit, GitFailure, gitIn, type Revision } from './git.ts';

const CHECK_ACCESS = 'check the URL, the network and the credentials that git has';

/** Says what to do about a failure of git. Any other error is left as it is. */
function fetchError(error: unknown, url: string, ref: string): unknown {
  if (!(error instanceof GitFailure)) return error;
  const step = /not our ref|unadvertised object|couldn't find remote ref|dereferences to/.test(error.message)
    ? 'it has no such commit; check the commit, and that it was pushed'
    : `${CHECK_ACCESS}, or ${COMMIT.test(ref) ? 'name a checkout with --suite' : 'name a commit, which needs no network once it is cached'}`;
  const said = error.message.trim().replace(/^/gm, '  ');
  return new SetupError(`cannot fetch ${ref} from ${withoutCredentials(url)}: ${step}\n${said}`);
}

/** Asks the repository what a tag or a branch is now. As in git, a tag wins over a branch of the same name. */
async function revisionOf({ launcher }: Fetcher, { url, ref }: Address): Promise<Revision> {
  if (COMMIT.test(ref)) return { commit: ref.toLowerCase(), object: ref.toLowerCase() };
  mkdirSync(suitesFolder(), { recursive: true });
  // Naming a repository that does not exist keeps git from reading the settings of one around it.
  const git = gitIn(launcher, suitesFolder(), suitesFolder('none'));
  const listed = await git({ args: ['ls-remote', '--', url, ref, `${ref}^{}`] });
  const objects = new Map([...listed.matchAll(/^([\da-f]+)\t(.*)$/gm)].map(([, object, name]) => [name, object]));
  for (const name of [ref, `refs/tags/${ref}`, `refs/heads/${ref}`]) {
    const object = objects.get(name);
    if (object) return { object, commit: objects.get(`${name}^{}`) ?? object };
  }
  const step = /^[\da-f]{4,}$/i.test(ref) ? 'if it is a commit, give all its digits' : 'check its spelling';
  throw new SetupError(`${withoutCredentials(url)} has no tag or branch ${quoted(ref)}; ${step}`);
}

function rootIn(files: string, folder: string, { url, commit }: Source): string {
  const path = join(files, folder);
  if (!isFolder(path))
    throw new SetupError(`${url} has no folder ${quoted(folder)} at ${commit}; check the folder's name`);
  const root = realpathSync(path);
  if (pathWithin(files, root) !== undefined) return root;
  throw new SetupError(`the folder ${quoted(folder)} of ${url} is a link out of the repository; name another`);
}

/** Whoever copies a corpus's cases must be able to copy its licence. */
const LICENCES = ['LICENSE*', 'LICENCE*', 'COPYING*'];

/** Fetches `paths`, which start at the address's folder, or else the whole commit. The root is a real path. */
export async function fetchSuite(
  fetcher: Fetcher,
  address: Address,
  paths?: string[],
): Promise<{ root: string; source: Source }> {
  const { url, ref, folder } = address;
  const fromTop = (path: string): string =>
    `${folder}/${path}`
      .split('/')
      .filter((step) => step && step !== '.')
      .join('/') || '*';
  try {
    const revision = await revisionOf(fetcher, address);
    const sparse = paths && [...new Set([...[...paths, ...LICENCES].map(fromTop), ...LICENCES])];
    const files = await cachedFiles(fetcher, { ...revision, url, paths: sparse });
    const source = { url: withoutCredentials(url), commit: revision.commit };
    return { root: rootIn(files, folder, source), source };
  } catch (error) {
    throw cacheError(fetchError(error, url, ref));
  }
}

/** Paths are relative to the current folder. */
export interface SuiteOptions {
  suite?: string;
  preset?: string;
  config?: string;
  cases?: string;
  /** The command, if it will write to the suite, which may then not be a fetched one. */
  writer?: string;
  /** Gets a sentence for the user before a suite is fetched. */
  onFetch?(message: string): void;
}

/**
 * Refuses a fetched suite that has a submodule below one of these folders, since cases in it would be lost with no
 * sign. Git stores no empty folder, so each one in a fetched copy stands for a submodule.
 */
export function refuseSubmodules(tops: string[]): void {
  const folders = new Set(tops.filter(isFolder).filter(isInCache));
  for (const folder of folders) {
    // A folder whose name is not UTF-8 cannot be found by its text.
    const entries = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : undefined;
    if (entries?.length === 0) {
      throw new SetupError(
        'is a submodule, which is not fetched and may hold cases; ' +
          'clone the suite with --recurse-submodules, and name that folder with --suite',
        { file: shownPath(folder) },
      );
    }
    for (const entry of entries ?? []) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.add(path);
      else if (entry.isSymbolicLink() && isFolder(path) && isInCache(path)) folders.add(realpathSync(path));
    }
  }
}

/** A checkout would be run with these, so a fetched corpus has them too. */
const OWN_FILES = ['conform.yaml', 'conform.yml', 'conform.json', 'conform.lock'];

function refuseToWrite(command: string): never {
  throw new SetupError(
    `"conform ${command}" would write to a fetched suite, which must stay as committed; ` +
      'clone the suite, and work in that folder',
  );
}

export function refuseWritingToCache(command: string, path: string): void {
  if (isInCache(path)) refuseToWrite(command);
}

function localRoot(suite = '.'): string {
  if (suite === 'bundled') return realpathSync(INSTALL_ROOT);
  if (isFolder(suite)) return realpathSync(suite);
  throw new SetupError(
    `the suite ${quoted(withoutCredentials(suite))} is not a folder; name the folder that holds the suite, or "bundled", or URL#REF`,
  );
}

function pinOf({ corpus }: Settings): Address | undefined {
  const { repository, commit, folder = '' } = corpus ?? {};
  return repository && commit ? { url: repository, ref: commit, folder } : undefined;
}

function missingPaths({ root, corpus }: Settings): (string | string[])[] {
  return corpus?.holds.filter((paths) => ![paths].flat().some((path) => existsSync(join(root, path)))) ?? [];
}

/** Whether the corpus is there, and not just a file of the same name, such as some other spec.json. */
function seemsToHold({ root, corpus }: Settings): boolean {
  const isThere = (path: string): boolean => {
    const [file, texts] = [join(root, path), corpus?.contains?.[path]];
    return texts ? isFile(file) && texts.every((text) => readText(file).includes(text)) : existsSync(file);
  };
  return corpus?.holds.every((paths) => [paths].flat().some(isThere)) ?? true;
}

function inWords(holds: (string | string[])[]): string {
  return holds.map((paths) => [paths].flat().join(' or ')).join(' and ');
}

function withCorpus(settings: Settings, hint = ''): Settings {
  const { root, corpus } = settings;
  const missing = missingPaths(settings);
  if (!corpus || missing.length === 0) return settings;
  throw new SetupError(
    `expected to find ${inWords(missing)} in the suite's folder, ${shownPath(root)}; ` +
      `check out the corpus from ${withoutCredentials(corpus.url ?? corpus.repository ?? '')} ` +
      `and point --suite at the folder that holds ${inWords(corpus.holds)}${hint}`,
  );
}

/** Returns the paths to fetch, or undefined for all: cases or rules that were added to a preset may read any file. */
function neededPaths(settings: Settings, options: SuiteOptions): string[] | undefined {
  const { root, corpus, adopter = {}, caseFolders } = settings;
  const addsCases = ['generate', 'cases', 'requirements', 'defaults', 'services'].some((key) => key in adopter);
  if (!corpus || options.cases || (addsCases && !adopter.corpus?.holds)) return undefined;
  const folders = caseFolders.map(({ path }) => withSlashes(relative(root, path)) || '.');
  return [...corpus.holds.flat(), ...(corpus.paths ?? []), ...folders, ...OWN_FILES];
}

/** A checkout is used as it is, so its cases may not be those that a preset promises. */
async function tellOfOtherCommit({ launcher, onFetch }: Fetcher, root: string, { ref }: Address): Promise<void> {
  if (!onFetch) return;
  const head = await checkedOutCommit(launcher, root);
  if (head !== undefined && head !== ref.toLowerCase())
    onFetch(`Using the corpus in the current folder, and not the pinned commit ${ref}.`);
}

/** Chooses the suite's folder, fetching it if need be, and gives the settings that `settingsAt` reads for it. */
export async function settingsOfSuite(
  options: SuiteOptions,
  launcher: Launcher,
  settingsAt: (root: string) => Promise<Settings>,
): Promise<Settings> {
  const { suite, writer, onFetch } = options;
  const fetched = async (address: Address, paths?: string[]): Promise<Settings> => {
    if (writer) refuseToWrite(writer);
    const { root, source } = await fetchSuite({ launcher, onFetch }, address, paths);
    const settings = await settingsAt(root);
    // The corpus has settings of its own, which may name any of its files.
    return paths && settings.file ? fetched(address) : withCorpus({ ...settings, source });
  };

  const address = suite === undefined || isFolder(suite) ? undefined : parseAddress(suite);
  if (address) return fetched(address);
  const root = localRoot(suite);
  if (writer) refuseWritingToCache(writer, root);
  for (const path of [root, options.cases]) if (path && isFolder(path) && isInCache(path)) refuseChangedCopy(path);
  const local = await settingsAt(root);
  const pin = pinOf(local);
  if (pin && suite === undefined && !local.file && !seemsToHold(local))
    return fetched(pin, neededPaths(local, options));
  if (pin && suite === undefined && missingPaths(local).length === 0)
    await tellOfOtherCommit({ launcher, onFetch }, root, pin);
  if (suite && options.preset && options.config && local.file)
    return withCorpus(local, `; or, if the preset comes from ${options.config} and is not meant, add --no-config`);
  const isOwnSuite = local.file && root !== realpathSync(INSTALL_ROOT);
  const step = isOwnSuite ? `rename ${shownPath(local.file as string)}, pass it as --config, and leave` : 'leave';
  return withCorpus(local, pin && `; or ${step} out --suite to have it fetched`);
}
