import { SetupError } from '../base/errors.ts';
import { excerpt, quoted } from '../base/text/visible.ts';
import type { Observation } from '../judge/kind.ts';
import type { Case } from '../suite/model.ts';
import type { Secrets } from './secrets.ts';

export const ENOUGH_CASES = 10;

/** A program that fails at start-up refuses everything, and must not be credited with the must-reject cases. */
export class BrokenBuildWatch {
  /** Once true, the implementation is known not to be broken in this way. */
  differed = false;
  /** The cases that failed, for as long as all ended alike. */
  readonly failed: Case[] = [];
  private first?: Observation;
  /** A case that is repeated counts once. */
  private readonly alike = new Set<Case>();

  /** Whether it has the exit code and the message of the first case, and those are a refusal's. */
  isAlike({ ending, stderr }: Observation): boolean {
    const { ending: firstEnding, stderr: firstStderr } = this.first as Observation;
    const sameCode = ending.type === 'exit' && firstEnding.type === 'exit' && ending.code === firstEnding.code;
    return sameCode && ending.code !== 0 && stderr.length > 0 && stderr.equals(firstStderr);
  }

  see(testCase: Case, observation: Observation, failed: boolean): void {
    if (this.differed) return;
    this.first ??= observation;
    this.differed = !this.isAlike(observation);
    this.alike.add(testCase);
    if (failed) this.failed.push(testCase);
  }

  /** The code with which the cases ended alike. */
  get exitCode(): number {
    const ending = this.first?.ending;
    return ending?.type === 'exit' ? ending.code : 0;
  }

  get suspicious(): boolean {
    return !this.differed && this.alike.size >= ENOUGH_CASES;
  }

  /**
   * Whether to look for a case that should succeed but fails the same way. With fewer than ENOUGH_CASES this is done
   * only if all passed, so that a broken build cannot pass a small shard or selection.
   */
  get needsWitness(): boolean {
    return this.suspicious || (!this.differed && this.alike.size > 0 && this.failed.length === 0);
  }

  /** `witness` is a case that should succeed, and ended as the others did. */
  error(label: string, witness: Case, secrets: Secrets): SetupError {
    const { stderr } = this.first as Observation;
    return new SetupError(
      `the implementation ${quoted(label)} seems broken: every case exited with ` +
        `${this.exitCode} and the same message, and so does ${quoted(witness.id)}, which should succeed. ` +
        `Check the command and its build. It said:\n${excerpt(secrets.hideBytes(stderr))}`,
    );
  }
}
