import { realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { attempt, messageOf, SetupError, SuiteError } from '../../base/errors.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import { memoize } from '../../base/memo.ts';
import { isFile, pathWithin, shownPath, withSlashes } from '../../base/paths.ts';
import { isLfsPointer, readBytes } from '../../base/read-file.ts';
import { look, namesIn } from '../../exec/folders/disk.ts';
import { sha256 } from '../../json/digest.ts';

/** How many bytes of files are cached. The digest reads every file, and most are read again for their case. */
const KEPT_BYTES = 64 * MIB;
const LONGEST_PATH = 4096;

/** Matches a relative path that has nothing to normalise: no step is empty or starts with a dot. */
const PLAIN_NAME = /^[^./][^/]*(\/[^./][^/]*)*$/;

export interface PathInfo {
  type: 'file' | 'folder' | 'missing' | 'outside';
  real: string;
  /** Only a file has a stamp, which is from before it was first read. */
  stamp?: number[];
}

/** A stamp starts with the file's size. It differs after any write, so that a file is read again only then. */
export function stampOf(stats: Stats | undefined): number[] {
  return stats ? [stats.size, stats.ino, stats.mtimeMs, stats.ctimeMs] : [];
}

/** The one way to the files that cases name. It lets no path or link lead out of the suite. Paths are absolute. */
export class SuiteFiles {
  readonly root: string;
  /** Of the files that have been hashed, those that only stand for a file in Git LFS. */
  readonly lfsPointers = new Set<string>();
  private readonly prefix: string;
  private readonly kept = new Map<string, Buffer>();
  private keptBytes = 0;
  private readonly proposed = new Map<string, Buffer>();
  private readonly proposedFolders = new Map<string, string[]>();

  constructor(root: string) {
    this.root = root;
    this.prefix = root.endsWith(sep) ? root : root + sep;
  }

  /** A name without a `/` is in the fixture folder. */
  pathOf(name: string, fixtureDir = ''): string {
    return this.resolved(name.includes('/') ? '' : fixtureDir)(name);
  }

  /** `path.resolve` is the dearest step of loading a case, and most cases share their names. */
  readonly resolved = memoize((folder: string) => {
    const base = join(resolve(this.root, folder), sep);
    return memoize((name: string) => (sep === '/' && PLAIN_NAME.test(name) ? base + name : resolve(base, name)));
  });

  nameOf(path: string): string {
    if (path.startsWith(this.prefix)) return withSlashes(path.slice(this.prefix.length));
    return pathWithin(this.root, path) ?? shownPath(path);
  }

  private holds(path: string): boolean {
    return path === this.root || path.startsWith(this.prefix);
  }

  readonly entry: (path: string) => PathInfo = memoize((path: string): PathInfo => {
    if (path === this.root) return { type: 'folder', real: path };
    const folder = dirname(path);
    const parent = this.holds(path) ? this.entry(folder) : undefined;
    if (!parent || parent.type === 'outside') return { type: 'outside', real: path };
    let real = parent.real === folder ? path : join(parent.real, basename(path));
    let stats = attempt(() => look(real));
    if (stats?.isSymbolicLink()) {
      const target = attempt(() => realpathSync(real));
      if (target === undefined) return { type: 'missing', real };
      real = target;
      stats = attempt(() => look(real));
    }
    if (!this.holds(real)) return { type: 'outside', real };
    if (!stats?.isFile()) return { type: stats?.isDirectory() ? 'folder' : 'missing', real };
    return { type: 'file', real, stamp: stampOf(stats) };
  });

  /** Gives the path of the file that an argument names in a folder, if it names one. */
  readonly namedIn = memoize((folder: string) =>
    memoize((argument: string): string | undefined => {
      if (argument.length > LONGEST_PATH || isAbsolute(argument)) return undefined;
      const path = this.resolved(folder)(argument);
      const { type } = this.entry(path);
      // A link that leaves the suite counts too, so that it is refused.
      const isLinkOut = type === 'outside' && this.holds(path) && isFile(path);
      return (type === 'file' || isLinkOut) && this.isSpelledAsOnDisk(path) ? path : undefined;
    }),
  );

  private readonly namesIn = memoize((folder: string) => new Set(namesIn(folder)));

  /** Whether each step of a path in the suite is exact. Windows and macOS find LICENSE under `license` too. */
  readonly isSpelledAsOnDisk: (path: string) => boolean = memoize(
    (path: string) =>
      path === this.root || (this.namesIn(dirname(path)).has(basename(path)) && this.isSpelledAsOnDisk(dirname(path))),
  );

  /** The words of a command that are files of the suite. */
  among(words: readonly string[]): string[] {
    return words
      .filter((word) => isAbsolute(word))
      .map((word) => resolve(word))
      .filter((path) => this.entry(path).type === 'file');
  }

  /** Throws a SuiteError unless `path` is a file of the suite. */
  existing(path: string): string {
    const { type } = this.entry(path);
    if (type === 'file') return path;
    const state = { missing: 'is missing', folder: 'is a folder, not a file', outside: 'leads out of the suite' }[type];
    throw new SuiteError(`${shownPath(path)} ${state}; correct the case or put the file there`);
  }

  read(path: string): Buffer {
    const kept = this.proposed.get(path) ?? this.kept.get(path);
    if (kept) return kept;
    this.existing(path);
    try {
      const bytes = readBytes(path, LIMITS.jsonBytes, this.entry(path).stamp?.[0]);
      this.keptBytes += bytes.length;
      if (this.keptBytes <= KEPT_BYTES) this.kept.set(path, bytes);
      return bytes;
    } catch (error) {
      throw new SuiteError(messageOf(error));
    }
  }

  /** Returns null for a file that cannot be read, which is for its case to report. */
  readonly hash = memoize((path: string): string | null => {
    const bytes = attempt(() => this.read(path));
    if (bytes && isLfsPointer(bytes)) this.lfsPointers.add(path);
    return bytes ? sha256(bytes) : null;
  });

  /** The names of all files below `folder`, with `/`. Throws a SetupError for a link that leaves the suite. */
  list(folder: string): string[] {
    return this.proposedFolders.get(folder) ?? this.listed(folder);
  }

  /** The paths of the files at or below `path`. */
  at(path: string): string[] {
    return this.entry(path).type === 'folder' ? this.list(path).map((name) => join(path, name)) : [path];
  }

  private readonly listed = memoize((folder: string) => [...this.walk(folder, '', [])].sort());

  private *walk(path: string, name: string, above: string[]): Generator<string> {
    const { type, real } = this.entry(path);
    if (type === 'outside')
      throw new SetupError('leads out of the suite; put a copy there instead', { file: shownPath(path) });
    if (type === 'file' && name) yield name;
    if (type !== 'folder' || above.includes(real)) return;
    let children: string[];
    try {
      children = namesIn(real);
    } catch (error) {
      throw new SetupError(`cannot be read: ${messageOf(error)}; check its permissions`, { file: shownPath(path) });
    }
    for (const child of children) {
      if (path === this.root && (child === '.git' || child === 'conform.lock')) continue;
      yield* this.walk(join(path, child), name ? `${name}/${child}` : child, [...above, real]);
    }
  }

  /** From now on `path` reads as this file or folder, so that a recording can be judged before it is written. */
  propose(path: string, recording: Buffer | ReadonlyMap<string, Buffer>): void {
    if (Buffer.isBuffer(recording)) {
      this.proposed.set(path, recording);
      return;
    }
    this.proposedFolders.set(path, [...recording.keys()].sort());
    for (const [name, bytes] of recording) this.proposed.set(join(path, name), bytes);
  }

  isProposed(path: string): boolean {
    return this.proposed.has(path);
  }

  withdrawProposals(): void {
    this.proposed.clear();
    this.proposedFolders.clear();
  }

  has(path: string): boolean {
    return this.proposed.has(path) || this.entry(path).type === 'file';
  }
}
