import { relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FSWatcher } from 'chokidar';
import { messageOf } from '../../base/errors.ts';
import { pathWithin, statOf, withSlashes } from '../../base/paths.ts';
import { ignoredAmong, ignoredFolders } from './git-ignored.ts';

export interface Change {
  /** Relative to the current folder. */
  path: string;
  /** The file came or went. */
  ofListing: boolean;
  /** When it happened, as `Date.now()` counts. */
  at: number;
}

interface Heard {
  existed: boolean;
  at: number;
}

/** An editor or a checkout writes in several steps, which are taken together. */
const GATHER_MS = 150;
const NEVER_WATCHED = /(^|\/)(\.git|node_modules|__pycache__)(\/|$)/;

function nameOf(path: string): string {
  return withSlashes(relative(process.cwd(), path));
}

/** The changes to files under the current folder, less those that git ignores and conform's own. */
export class FolderChanges {
  /** The files and folders that conform writes. */
  readonly own = new Set<string>();
  private readonly heard = new Map<string, Heard>();
  private ignored = ignoredFolders();
  private watcher?: FSWatcher;

  /** Resolves once the watch is in place. `warn` hears each kind of trouble once. */
  async open(warn: (message: string) => void): Promise<void> {
    const { watch } = await import('chokidar');
    const watcher = watch(process.cwd(), {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      ignored: (path) => NEVER_WATCHED.test(nameOf(path)) || this.ignored.has(nameOf(path)),
    });
    this.watcher = watcher;
    const told = new Set<unknown>();
    watcher.on('error', (error) => {
      const { code } = error as NodeJS.ErrnoException;
      if (!told.has(code)) warn(`warning: some changes may be missed: ${messageOf(error)}`);
      told.add(code);
    });
    watcher.on('all', (event, path) => {
      if (event === 'addDir' || event === 'unlinkDir') return;
      this.heard.set(path, { existed: this.heard.get(path)?.existed ?? event !== 'add', at: Date.now() });
    });
    await new Promise<void>((ready) => watcher.once('ready', ready));
  }

  /** Waits for changes, of which none may be left once the ignored ones are taken out. Rejects on an abort. */
  async next(signal: AbortSignal): Promise<Change[]> {
    while (this.heard.size === 0) await sleep(GATHER_MS, undefined, { signal });
    await sleep(GATHER_MS, undefined, { signal });
    const changes = [...this.heard].flatMap(([path, heard]) => this.changeOf(path, heard) ?? []);
    this.heard.clear();
    if (changes.some(({ path }) => path.endsWith('.gitignore'))) this.askGitAgain();
    const ignored = ignoredAmong(changes.map(({ path }) => path));
    return changes.filter(({ path }) => !ignored.has(path));
  }

  async close(): Promise<void> {
    await this.watcher?.close();
  }

  /** A file that came and went is no change. An event may be late, so the file's own time counts if it is earlier. */
  private changeOf(path: string, { existed, at }: Heard): Change | undefined {
    if ([...this.own].some((own) => pathWithin(own, path) !== undefined)) return undefined;
    const stats = statOf(path);
    if (!stats && !existed) return undefined;
    return { path: nameOf(path), ofListing: !stats || !existed, at: Math.min(at, stats?.ctimeMs ?? at) };
  }

  private askGitAgain(): void {
    const before = this.ignored;
    this.ignored = ignoredFolders();
    this.watcher?.add([...before].filter((folder) => !this.ignored.has(folder)).map((folder) => resolve(folder)));
  }
}
