import { readFileSync, statSync } from 'node:fs';
import { SuiteError } from '../base/errors.ts';
import { pathWithin, shownPath } from '../base/paths.ts';
import { systemPath } from '../base/text/byte-text.ts';
import { plural, quoted } from '../base/text/visible.ts';
import type { Connection, Invocation } from '../implementation/connection.ts';
import { sha256 } from '../json/digest.ts';
import { fixtureFolder, namedFiles } from '../suite/cases/inputs.ts';
import type { Case, Suite } from '../suite/model.ts';

const FILES_NAMED = 5;
const ADVICE = 'restore it, and give a case that writes to its input "isolate: true" and a fixture_dir that holds it';

/** Differs after any write, so that a file is read again only then. */
function stampOf(path: string): number[] {
  try {
    const { size, ino, mtimeMs, ctimeMs } = statSync(systemPath(path));
    return [size, ino, mtimeMs, ctimeMs];
  } catch {
    return [-1, -1, -1, -1];
  }
}

function hashOf(path: string): string | null {
  try {
    return sha256(readFileSync(systemPath(path)));
  } catch {
    return null;
  }
}

/** Notices when a file that a case names gets other bytes, since every later verdict on it would be on another input. */
export class ChangedInputs {
  private readonly suite: Suite;
  private readonly stamps = new Map<string, number[]>();
  /** The cases under way that were given the path of a file. */
  private readonly underWay = new Set<{ testCase: Case }>();
  /** By real path, each with the cases that had its path when the change was seen. */
  private readonly changed = new Map<string, Case[]>();

  /** Must be made before any of the cases runs. */
  constructor(suite: Suite, cases: readonly Case[]) {
    this.suite = suite;
    for (const testCase of cases)
      for (const path of this.filesOf(testCase))
        if (!this.stamps.has(path) && suite.files.hash(path) !== null) this.stamps.set(path, stampOf(path));
  }

  /** The same connection, but it throws a SuiteError for a case that may have read changed bytes. */
  guarding(connection: Connection): Connection {
    const invoke: Connection['invoke'] = async (invocation) => {
      const { testCase } = invocation.prepared;
      const served = this.servedFolders(invocation);
      const before =
        this.filesOf(testCase).find((path) => this.hasChanged(path)) ??
        this.changedIn([...this.copiedFolders(testCase), ...served])[0];
      if (before !== undefined) throw new SuiteError(this.sentence(before));
      const turn = { testCase };
      if (testCase.inputs.files.length > 0) this.underWay.add(turn);
      try {
        const observation = await connection.invoke(invocation);
        // The one case that had the file made the change itself. Of several, any may have read another's.
        const shared = [...this.pathsGiven(testCase), ...this.changedIn(served)].find(
          (path) => this.hasChanged(path) && !this.hadAlone(testCase, path),
        );
        if (shared !== undefined) throw new SuiteError(this.sentence(shared));
        return observation;
      } finally {
        this.underWay.delete(turn);
      }
    };
    return this.stamps.size > 0 ? { ...connection, invoke } : connection;
  }

  /** For the end of the run. It looks at every file once more, as a case can change one that it does not name. */
  warnings(): string[] {
    const paths = [...this.stamps.keys()].filter((path) => this.hasChanged(path));
    const more = paths.length - FILES_NAMED;
    const named = paths.slice(0, FILES_NAMED).map((path) => this.sentence(path));
    return more > 0 ? [...named, `${plural(more, 'more file')} of the suite changed during the run`] : named;
  }

  private readonly real = (path: string): string => this.suite.files.entry(path).real;

  private filesOf(testCase: Case): string[] {
    return namedFiles(testCase, this.suite).map(this.real);
  }

  private pathsGiven(testCase: Case): string[] {
    return testCase.inputs.files.map(this.real);
  }

  private copiedFolders(testCase: Case): string[] {
    const folder = testCase.isolate && fixtureFolder(testCase, this.suite);
    return folder ? [this.real(folder)] : [];
  }

  private servedFolders({ services }: Invocation): string[] {
    return services.flatMap((name) => {
      const plan = this.suite.services.get(name);
      return plan && 'folder' in plan ? plan.folder : [];
    });
  }

  /** A folder may be large, so this looks only at the files that are known to have changed or that a case has now. */
  private changedIn(folders: string[]): string[] {
    if (folders.length === 0) return [];
    const given = [...this.underWay].flatMap(({ testCase }) => this.pathsGiven(testCase));
    return [...this.changed.keys(), ...given].filter(
      (path) => folders.some((folder) => pathWithin(folder, path)) && this.hasChanged(path),
    );
  }

  private hadAlone(testCase: Case, path: string): boolean {
    const holders = this.changed.get(path) as Case[];
    return holders.length === 1 && holders[0] === testCase;
  }

  private hasChanged(path: string): boolean {
    if (this.changed.has(path)) return true;
    const before = this.stamps.get(path);
    // `conform golden` itself writes the files that it has proposed.
    if (!before || this.suite.files.isProposed(path)) return false;
    const stamp = stampOf(path);
    if (stamp.every((part, at) => part === before[at])) return false;
    this.stamps.set(path, stamp);
    if (hashOf(path) === this.suite.files.hash(path)) return false;
    const holders = [...this.underWay].map(({ testCase }) => testCase);
    this.changed.set(
      path,
      holders.filter((testCase) => this.pathsGiven(testCase).includes(path)),
    );
    return true;
  }

  private sentence(path: string): string {
    const [first, ...others] = this.changed.get(path) ?? [];
    const company = others.length > 0 ? ` and ${plural(others.length, 'other case')}` : '';
    const when = first ? `while ${quoted(first.id)}${company} ran` : 'during the run';
    return `${shownPath(path)} was changed ${when}; ${ADVICE}`;
  }
}
