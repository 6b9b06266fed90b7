import type { Change } from './changes.ts';

/** What a run sets off, such as `tee` writing the report, may land just after its end. */
const AFTERMATH_MS = 50;
/** No more runs than this follow each other without a change from between two runs. */
const LONGEST_CHAIN = 5;
/** Stands for all files that come or go, since a program may give each log a new name. No path is empty. */
const LISTING = '';

/**
 * Tells a person's edits from the implementation's writes. The system does not say who wrote a file, so this goes by
 * time: a file is taken for output if it has changed during every run since it was first seen. Any other change is an edit.
 */
export class Edits {
  /** What changed during every run up to the one before the latest, and up to the latest. */
  private earlier = new Set<string>();
  private latest = new Set<string>();
  private wholeRuns = 0;
  private chain = 0;
  private busyUntil = 0;

  /** A run that was not `whole` may not have started the implementation, so it clears no file of suspicion. */
  runEnded(whole: boolean): void {
    this.earlier = this.latest;
    this.latest = new Set(whole ? [] : this.latest);
    this.wholeRuns += Number(whole);
    this.printed();
  }

  /** Says that conform has just printed something, which may go to a file. */
  printed(): void {
    this.busyUntil = Date.now();
  }

  /** Gives the changes that call for another run. */
  among(changes: readonly Change[]): Change[] {
    const isIdle = ({ at }: Change): boolean => at > this.busyUntil + AFTERMATH_MS;
    const edits = changes.filter((change) => isIdle(change) || !this.isOutput(change));
    for (const change of changes) {
      if (isIdle(change)) this.latest.delete(change.path);
      else this.note(change, this.isOutput(change));
    }
    if (edits.length > 0) this.chain = changes.some(isIdle) ? 0 : this.chain + 1;
    return edits;
  }

  private isOutput({ path, ofListing }: Change): boolean {
    return this.chain >= LONGEST_CHAIN || this.earlier.has(path) || (ofListing && this.earlier.has(LISTING));
  }

  private note({ path, ofListing, at }: Change, isOutput: boolean): void {
    const firstSeen = at <= this.busyUntil && (ofListing || this.wholeRuns <= 1);
    if (!isOutput && !firstSeen) return;
    this.latest.add(path);
    if (ofListing) this.latest.add(LISTING);
  }
}
