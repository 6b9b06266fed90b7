import { join } from 'node:path';
import { messageOf } from '../../base/errors.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import { bytesOfText, textOfBytes } from '../../base/text/byte-text.ts';
import { plural, quoted, visible } from '../../base/text/visible.ts';
import { look, namesIn, sortOfFile, targetOf, unlock } from '../../exec/folders/disk.ts';
import type { WorkFolder } from '../../exec/folders/work-folders.ts';
import type { Secrets } from '../../implementation/secrets.ts';
import { sha256 } from '../../json/digest.ts';
import { idPath, isTooLong } from '../../suite/files/id-path.ts';
import { wholeStdout } from '../evidence.ts';
import type { CaseRun } from '../run-case.ts';
import { KeptFolder } from './kept-folder.ts';

/** The case `a/stdout` must not take the place of what is kept for the case `a`. */
const TAKEN_STEP = /(?<=\/)(?=(?:stdout|stderr|work)(?:\/|$)).|^\.(?=conform-kept)/g;

function folderOf(id: string): string {
  const path = idPath(id).replace(TAKEN_STEP, (first) => `%${first.charCodeAt(0).toString(16).toUpperCase()}`);
  return isTooLong(path) ? sha256(Buffer.from(id)) : path;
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
      const bytes = work.read(from, LIMITS.jsonBytes);
      if (!bytes) throw new Error(`it is unreadable, or larger than ${LIMITS.jsonBytes / MIB} MiB`);
      this.folder.addFile(to, secrets.hideBytes(bytes), (stats.mode & 0o777) | 0o600);
    } else throw new Error(`it is ${sortOfFile(stats)}`);
  }

  /** To be called while the case still has its work folder. Of a case that runs again, the first failure is kept. */
  keep(secrets: Secrets, { testCase: { id }, seen, judgement }: CaseRun): void {
    if (!judgement.failure || !seen || this.kept.has(id)) return;
    this.kept.add(id);
    const { observation, invocation } = seen;
    const hidden = (bytes: Buffer): Buffer =>
      // A process that was ended may have been in the middle of a secret, which `hide` finds too.
      observation.ending.type === 'exit' || Object.keys(secrets.values).length === 0
        ? secrets.hideBytes(bytes)
        : bytesOfText(secrets.hide(textOfBytes(bytes)));
    const base = folderOf(id);
    this.attempt(`${base}/stdout`, (name) => this.folder.addFile(name, hidden(wholeStdout(observation))));
    this.attempt(`${base}/stderr`, (name) => this.folder.addFile(name, hidden(observation.stderr)));
    const work = invocation.prepared.folder;
    if (work) this.attempt(`${base}/work`, (name) => this.copy(secrets, work, '', name));
  }
}
