import { spawnSync } from 'node:child_process';
import { isAbsolute, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { watch as watchFiles } from 'chokidar';
import { messageOf, SetupError } from '../base/errors.ts';
import { interruptible } from '../base/interrupt.ts';
import { cacheFolder, pathWithin, statOf, withSlashes } from '../base/paths.ts';
import { plural } from '../base/text/visible.ts';
import { programFiles } from '../exec/process/endings.ts';
import type { Manifest } from '../manifest/schema.ts';
import { outcomeOf } from '../manifest/summary.ts';
import type { Options } from '../operations/options/options.ts';
import { withSetup } from '../operations/options/with-file.ts';
import { filesToWrite, runAndWrite } from '../operations/run.ts';
import { createReporter } from '../report/reporters.ts';
import { firstOf } from '../report/wording.ts';
import { printError, printLines, removeStaleReports, screenOf, tell, tellOutput } from './output.ts';

/** An editor or a checkout writes in several steps, which are taken together. */
const GATHER_MS = 150;
/** What conform's printing sets off, such as `tee` writing a log, may land this much later. */
const AFTERMATH_MS = 50;
const NEVER_WATCHED = /(^|\/)(\.git|node_modules|__pycache__)(\/|$)/;
const NAMES_SHOWN = 5;

/** Outside a repository, or without git, there are no paths, and so nothing is ignored. */
function gitPaths(args: string[], paths: string[] = []): string[] {
  const input = paths.map((path) => `${path}\0`).join('');
  const { stdout } = spawnSync('git', args, { input, encoding: 'utf8', maxBuffer: Infinity });
  return stdout ? stdout.split('\0').filter(Boolean) : [];
}

/** If git ignores the current folder itself, its rules are about some other project. */
function ignoredAmong(paths: string[]): Set<string> {
  // The "./" keeps git from reading a name that starts with ":" as a pattern.
  const asked = [process.cwd(), ...paths.map((path) => `./${path}`)];
  const ignored = gitPaths(['check-ignore', '--stdin', '-z'], asked);
  return new Set(ignored[0] === asked[0] ? [] : ignored.map((path) => path.slice(2)));
}

function ignoredFolders(): Set<string> {
  const listed = gitPaths(['ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z']);
  // That list also has folders in which each file happens to be ignored.
  return ignoredAmong(listed.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1)));
}

interface FolderWatcher {
  /** Also watches the files among these words, wherever they lie. Their changes up to `since` are already known. */
  follow(words: string[], since: number): void;
  /** Waits for changes, and returns when each path changed. All of them may have been left out. Rejects on an abort. */
  next(signal: AbortSignal): Promise<Map<string, number>>;
  close(): Promise<void>;
}

/** Watches the files under the current folder, less those that git ignores and those at or below a path of `own`. */
async function watchFolder(own: ReadonlySet<string>): Promise<FolderWatcher> {
  const nameOf = (path: string): string => withSlashes(relative(process.cwd(), path));
  const heard = new Map<string, { existed: boolean; at: number }>();
  /** The implementation's own files, each with the time of its last change. A build may replace them, so they are polled. */
  const followed = new Map<string, number | undefined>();
  const changedFiles = (): string[] =>
    [...followed.keys()].filter((file) => statOf(file)?.ctimeMs !== followed.get(file));
  let unwatched = ignoredFolders();
  const watcher = watchFiles(process.cwd(), {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (path) => NEVER_WATCHED.test(nameOf(path)) || unwatched.has(nameOf(path)),
  });
  watcher.on('error', () => {});
  watcher.once('error', (error) => tell(`warning: some changes may be missed: ${messageOf(error)}`));
  watcher.on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir') return;
    if ([...own].some((each) => pathWithin(each, path) !== undefined)) return;
    heard.set(nameOf(path), { existed: heard.get(nameOf(path))?.existed ?? event !== 'add', at: Date.now() });
  });
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return {
    follow(words, since): void {
      followed.clear();
      for (const [position, word] of words.entries()) {
        const file = isAbsolute(word) ? resolve(word) : position === 0 && programFiles(word, '.', process.env.PATH)[0];
        const stats = file ? statOf(file) : undefined;
        if (file && !stats?.isDirectory()) followed.set(file, stats && Math.min(stats.ctimeMs, since));
      }
    },
    async next(signal): Promise<Map<string, number>> {
      while (heard.size === 0 && changedFiles().length === 0) await sleep(GATHER_MS, undefined, { signal });
      await sleep(GATHER_MS, undefined, { signal });
      if ([...heard.keys()].some((path) => path.endsWith('.gitignore'))) {
        const before = unwatched;
        unwatched = ignoredFolders();
        watcher.add([...before].filter((folder) => !unwatched.has(folder)).map((folder) => resolve(folder)));
      }
      const ignored = ignoredAmong([...heard.keys()]);
      const changes = new Map<string, number>();
      for (const [path, { existed, at }] of heard) {
        const stats = statOf(path);
        // A file that came and went is no change. An event may be late, so the file's own time counts if it is earlier.
        if (!ignored.has(path) && !followed.has(resolve(path)) && (stats || existed))
          changes.set(path, Math.min(at, stats?.ctimeMs ?? at));
      }
      for (const file of changedFiles()) {
        followed.set(file, statOf(file)?.ctimeMs);
        changes.set(nameOf(file), followed.get(file) ?? Date.now());
      }
      heard.clear();
      return changes;
    },
    close: () => watcher.close(),
  };
}

function named(names: string[]): string {
  return firstOf(names, NAMES_SHOWN).join(', ');
}

/** Takes a run's outcomes into `passing`, and says how they differ from those that were there. */
function newsOf({ results }: Manifest, passing: Map<string, boolean>): string[] {
  const isFirst = passing.size === 0;
  const [fixed, broke, others]: [string[], string[], string[]] = [[], [], []];
  for (const result of results) {
    const [outcome, passedBefore] = [outcomeOf(result), passing.get(result.id)];
    if (outcome === 'passed' && passedBefore === false) fixed.push(result.id);
    if (outcome === 'failed' && passedBefore !== false) (passedBefore ? broke : others).push(result.id);
    if (outcome === 'passed' || outcome === 'failed') passing.set(result.id, outcome === 'passed');
  }
  if (isFirst) return [];
  const line = (start: string, ids: string[]): string[] =>
    ids.length > 0 ? [`${start} ${plural(ids.length, 'case')}: ${named(ids)}`] : [];
  const lines = [...line('✓ Fixed', fixed), ...line('✗ Broke', broke), ...line('✗ Failed the first run of', others)];
  return lines.length > 0 ? lines : ['No case was fixed, and none broke.'];
}

async function watchUntil(signal: AbortSignal, given: Options, argv: string[]): Promise<void> {
  const own = new Set([cacheFolder()]);
  const passing = new Map<string, boolean>();
  const screen = screenOf(given);
  let busyUntil = 0;
  let isExtraRun = false;

  const say = async (lines: string[]): Promise<void> => {
    // Beside TAP, the watch's own words go to standard error.
    if (screen.name === 'pretty') await printLines(lines);
    else lines.forEach(tell);
    busyUntil = Date.now() + AFTERMATH_MS;
  };

  /** Each run loads the options and the suite anew, and starts its own workers. */
  const run = async (): Promise<string[]> => {
    const { onStart, onResult, onEnd, close } = createReporter({ screen });
    const first = new Set([...passing.keys()].filter((id) => !passing.get(id)));
    const work = (options: Options): Promise<Manifest> => {
      if (options.keep !== undefined && pathWithin(resolve(options.keep), process.cwd()) !== undefined)
        throw new SetupError(
          '--watch leaves out the folder of --keep, which holds all that it watches; choose another',
        );
      for (const path of filesToWrite(options).concat(options.keep ?? [])) own.add(resolve(path));
      // What `setup` has just built is what this run tests, and so no news.
      const since = Date.now() + 1;
      const onWords = (words: string[]): void => watcher.follow(words, since);
      return runAndWrite({ ...options, onWords }, { signal, remember: true, first, onStart, onResult }).finally(close);
    };
    try {
      const manifest = await withSetup('run', given, work, {
        signal,
        show: tellOutput,
        onFound: passing.size > 0 ? () => {} : tell,
      });
      await onEnd(manifest);
      return newsOf(manifest, passing);
    } catch (error) {
      removeStaleReports('run', argv);
      if (!signal.aborted) printError(error);
      return [];
    }
  };

  /** The implementation may be what changes a file during a run, so such changes never start two runs in a row. */
  const nextChanges = async (): Promise<string> => {
    for (let told = false; ; ) {
      const changes = await watcher.next(signal);
      if (changes.size === 0) continue;
      const names = named([...changes.keys()].sort());
      const duringRun = [...changes.values()].every((at) => at <= busyUntil);
      if (!(duringRun && isExtraRun)) {
        isExtraRun = duringRun;
        return names;
      }
      if (!told) await say([`Not run again for ${names}. Save again, or have git ignore what your program writes.`]);
      told = true;
    }
  };

  const watcher = await watchFolder(own);
  try {
    while (!signal.aborted) {
      const news = await run();
      if (signal.aborted) return;
      await say(['', ...news, 'Watching for changes. Ctrl-C ends it.']);
      await say(['', `Changed: ${await nextChanges()}`, '']);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await watcher.close();
  }
}

/** Does `conform run --watch`, which only a signal ends. */
export async function watch(given: Options, argv: string[]): Promise<number> {
  const { exitCode } = await interruptible((signal) => watchUntil(signal, given, argv));
  return exitCode ?? 2;
}
