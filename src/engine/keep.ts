import { appendFileSync, mkdirSync, readFileSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as z from 'zod/mini';
import { messageOf, SetupError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { pathWithin, shownPath } from '../base/paths.ts';
import { bytesOfText, systemPath, textOfBytes } from '../base/text/byte-text.ts';
import { plural, quoted, visible } from '../base/text/visible.ts';
import { lackOf } from '../exec/folders/changes.ts';
import { look, namesIn, sortOfFile, targetOf, unlock } from '../exec/folders/disk.ts';
import type { WorkFolder } from '../exec/folders/work-folders.ts';
import type { Secrets } from '../implementation/secrets.ts';
import { sha256 } from '../json/digest.ts';
import { idPath, isTooLong } from '../suite/files/id-path.ts';
import { wholeStdout } from './result.ts';
import type { CaseRun } from './run-case.ts';

/** Lists what conform put into the folder, so that the next run removes that and nothing else. */
const LIST = '.conform-kept';
const HEADING = '# What conform --keep wrote here, and removes before its next run.\n';
const FOLDER = 'folder';

/** A path below the folder, and the `stateOf` what was put there. */
const entrySchema = z.tuple([z.string(), z.string()]);
type Entry = z.output<typeof entrySchema>;

function stateOf(path: string): string | undefined {
  const stats = look(path);
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return `link ${targetOf(path)}`;
  if (stats.isDirectory()) return FOLDER;
  return stats.isFile() ? sha256(readFileSync(systemPath(path))) : 'special';
}

/** The folder that `--keep` names. Nothing in it is overwritten, and no link in it is followed. */
class KeptFolder {
  private readonly root: string;

  /** Removes what an earlier run kept. Throws a SetupError if that would lose a user's work, or the folder is unusable. */
  constructor(root: string) {
    this.root = root;
    try {
      mkdirSync(root, { recursive: true });
      this.clear();
      writeFileSync(join(root, LIST), HEADING, { flag: 'wx' });
    } catch (error) {
      if (error instanceof SetupError) throw error;
      throw new SetupError(`cannot be used for --keep: ${messageOf(error)}; choose another folder`, {
        file: shownPath(root),
      });
    }
  }

  /** Whether only real folders lead to this name. */
  private reaches(name: string): boolean {
    const parent = posix.dirname(name);
    return parent === '.' || (this.reaches(parent) && look(join(this.root, parent))?.isDirectory() === true);
  }

  private listed(): Entry[] {
    const file = join(this.root, LIST);
    try {
      const text = look(file)?.isFile() ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : '';
      if (!text.startsWith(HEADING)) throw new Error('no heading');
      const lines = text.slice(HEADING.length).split('\n').filter(Boolean);
      return lines.map((line) => entrySchema.parse(JSON.parse(line)));
    } catch {
      throw new SetupError('is not a list that --keep wrote; empty its folder, or choose another', {
        file: shownPath(file),
      });
    }
  }

  private clear(): void {
    if (!look(join(this.root, LIST))) return;
    const present = this.listed().flatMap(([name, state]) => {
      const path = join(this.root, name);
      const now = name && pathWithin(this.root, path) === name && this.reaches(name) ? stateOf(path) : undefined;
      if (now === undefined || (state === FOLDER && now !== FOLDER)) return [];
      if (now === state) return [{ path, isFolder: state === FOLDER }];
      throw new SetupError('was changed after --keep wrote it; move it away or delete it, and run again', {
        file: shownPath(path),
      });
    });
    for (const { path, isFolder } of present.reverse()) {
      if (!isFolder) unlinkSync(systemPath(path));
      else if (namesIn(path).length === 0) rmdirSync(systemPath(path));
    }
    unlinkSync(join(this.root, LIST));
  }

  private make(name: string, state: string, create: (path: string | Buffer) => void): void {
    const path = join(this.root, name);
    if (pathWithin(this.root, path) !== name) throw new Error('its name leads elsewhere');
    if (name.includes('/')) this.addFolder(posix.dirname(name));
    if (look(path)) throw new Error(`${shownPath(path)} is in the way`);
    create(systemPath(path));
    appendFileSync(join(this.root, LIST), `${JSON.stringify([name, state] satisfies Entry)}\n`);
  }

  addFolder(name: string): void {
    if (!this.reaches(name) || !look(join(this.root, name))?.isDirectory()) this.make(name, FOLDER, mkdirSync);
  }

  addFile(name: string, bytes: Buffer, mode?: number): void {
    this.make(name, sha256(bytes), (path) => writeFileSync(path, bytes, { flag: 'wx', mode }));
  }

  addLink(name: string, target: string): void {
    this.make(name, `link ${target}`, (path) => symlinkSync(systemPath(target), path));
  }
}

/** The case `a/stdout` must not take the place of what is kept for the case `a`. */
const TAKEN_STEP = /(?<=\/)(?=(?:stdout|stderr|read-back|work)(?:\/|$)).|^\.(?=conform-kept)/g;

function folderOf(id: string): string {
  const path = idPath(id).replace(TAKEN_STEP, (first) => `%${first.charCodeAt(0).toString(16).toUpperCase()}`);
  return isTooLong(path) ? sha256(id) : path;
}

/** Keeps the whole streams and the work folder of each failing case. What cannot be kept costs the run no verdict. */
export class Keeper {
  private readonly folder: KeptFolder;
  private readonly kept = new Set<string>();
  private readonly troubles: string[] = [];

  constructor(root: string) {
    this.folder = new KeptFolder(root);
  }

  get warnings(): string[] {
    const [first] = this.troubles.toSorted();
    const others = this.troubles.length > 1 ? `, nor ${plural(this.troubles.length - 1, 'other')}` : '';
    return first === undefined ? [] : [`--keep could not keep ${first}${others}`];
  }

  private attempt(name: string, keep: (name: string) => void): void {
    try {
      keep(name);
    } catch (error) {
      this.troubles.push(`${quoted(name)} (${visible(messageOf(error))})`);
    }
  }

  private copy(secrets: Secrets, work: WorkFolder, from: string, to: string): void {
    const path = join(work.cwd, from);
    const stats = look(path);
    if (!stats) return;
    if (stats.isSymbolicLink()) this.folder.addLink(to, secrets.hide(targetOf(path)));
    else if (stats.isDirectory()) {
      unlock(path, stats);
      this.folder.addFolder(to);
      for (const name of namesIn(path))
        this.attempt(`${to}/${secrets.hide(name)}`, (below) => this.copy(secrets, work, join(from, name), below));
    } else if (stats.isFile()) {
      const file = work.left(from, LIMITS.jsonBytes);
      if (file.type !== 'file') throw new Error(`it ${lackOf(file)}`);
      this.folder.addFile(to, secrets.hideBytes(file.bytes), (stats.mode & 0o777) | 0o600);
    } else throw new Error(`it is ${sortOfFile(stats)}`);
  }

  /** Call this while the case still has its work folder. A case that runs again keeps its first failure. */
  keep(secrets: Secrets, { testCase: { id }, exchange, judgement }: CaseRun): void {
    if (!judgement.failure || !exchange || this.kept.has(id)) return;
    this.kept.add(id);
    const { observation, invocation } = exchange;
    const base = folderOf(id);
    const keepStream = (stream: string, bytes: Buffer, { ending } = observation): void => {
      // A process that was ended may have been in the middle of a secret, which `hide` finds too.
      const isWhole = ending.type === 'exit' || Object.keys(secrets.values).length === 0;
      const hidden = isWhole ? secrets.hideBytes(bytes) : bytesOfText(secrets.hide(textOfBytes(bytes)));
      this.attempt(`${base}/${stream}`, (name) => this.folder.addFile(name, hidden));
    };
    keepStream('stdout', wholeStdout(observation));
    keepStream('stderr', observation.stderr);
    if (observation.readBack) keepStream('read-back', observation.readBack.stdout, observation.readBack);
    const work = invocation.prepared.folder;
    if (work) this.attempt(`${base}/work`, (name) => this.copy(secrets, work, '', name));
  }
}
