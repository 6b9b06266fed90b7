import { readFileSync } from 'node:fs';
import { attempt, SetupError, SuiteError } from '../base/errors.ts';
import { pathWithin, shownPath, statOf } from '../base/paths.ts';
import { systemPath } from '../base/text/byte-text.ts';
import type { Connection } from '../implementation/connection.ts';
import { sha256 } from '../json/digest.ts';
import { fixtureFolder, namedFiles } from '../suite/cases/inputs.ts';
import { stampOf } from '../suite/files/suite-files.ts';
import type { Case, Suite } from '../suite/model.ts';
import { argumentPaths } from './case-input.ts';

const WAS_CHANGED = 'was changed during the run; restore it, and give a case that writes to its input "isolate: true"';

const MOST_BATCHED_LOOKS = 5000;

/** Notices when a file of the suite gets other bytes, since every later verdict on it would be on another input. */
export class ChangedInputs {
  private readonly suite: Suite;
  private readonly stamps = new Map<string, number[]>();
  private readonly changed = new Set<string>();

  /** This must be made before any case runs. */
  constructor(suite: Suite) {
    this.suite = suite;
    const { cases, files, root } = suite;
    // The root is left out, since logs and reports are written there.
    const fixtures = new Set(cases.flatMap((testCase) => fixtureFolder(testCase, suite) ?? []));
    fixtures.delete(root);
    const watch = (path: string): void => {
      if (!this.stamps.has(path) && files.hash(path) !== null)
        this.stamps.set(path, files.entry(path).stamp as number[]);
    };
    for (const testCase of cases) this.filesOf(testCase).forEach(watch);
    for (const folder of fixtures) files.at(folder).forEach(watch);
  }

  /** Returns the same connection, but it throws a SuiteError for a case whose files have changed by the time that it ends. */
  guarding(connection: Connection): Connection {
    // A look costs a sixth of a batched case, so a long batch leaves the rest to the last look of the run.
    let looksLeft = connection.isBatched ? MOST_BATCHED_LOOKS : Infinity;
    const invoke: Connection['invoke'] = (invocation) => {
      const { testCase } = invocation.prepared;
      const observed = connection.invoke(invocation);
      // A worker's case can only change a file whose path it is given.
      if ((connection.isBatched && !testCase.args) || looksLeft-- <= 0) return observed;
      return observed.then((observation) => {
        const copied = testCase.isolate && fixtureFolder(testCase, this.suite);
        const path =
          this.filesOf(testCase).find((each) => this.hasChanged(each)) ??
          (copied ? [...this.changed].find((each) => pathWithin(copied, each)) : undefined);
        if (path !== undefined) throw new SuiteError(`${shownPath(path)} ${WAS_CHANGED}`);
        return observation;
      });
    };
    return this.stamps.size > 0 ? { ...connection, invoke } : connection;
  }

  /** A case can change a file that it does not name. If no case has failed for a change, the run must. */
  refuseUnblamedChanges(): void {
    if (this.changed.size > 0) return;
    const paths = [...this.stamps.keys()].filter((path) => this.hasChanged(path));
    if (paths.length > 0)
      throw new SetupError(paths.map((path) => ({ message: WAS_CHANGED, place: { file: shownPath(path) } })));
  }

  private filesOf(testCase: Case): string[] {
    const named = namedFiles(testCase, this.suite);
    return testCase.args ? named.concat(argumentPaths(this.suite, testCase)) : named;
  }

  private hasChanged(path: string): boolean {
    if (this.changed.has(path)) return true;
    const before = this.stamps.get(path);
    // `conform golden` itself writes the files that it has proposed.
    if (!before || this.suite.files.isProposed(path)) return false;
    const stamp = stampOf(statOf(systemPath(path)));
    if (before.every((part, at) => part === stamp[at])) return false;
    if (stamp.length > 0) this.stamps.set(path, stamp);
    const hash = attempt(() => sha256(readFileSync(systemPath(path)))) ?? null;
    if (hash !== this.suite.files.hash(path)) this.changed.add(path);
    return this.changed.has(path);
  }
}
