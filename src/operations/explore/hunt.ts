import pMap from 'p-map';
import type { RunContext } from '../../engine/context.ts';
import { Deadline, OutOfTime } from './deadline.ts';
import { type Confirmed, Examiner, type Verdict } from './examiner.ts';
import { type Described, describe } from './findings.ts';
import { type Input, inputMaker } from './inputs.ts';
import type { Origin } from './origins.ts';
import type { Panel } from './panel.ts';

// Inputs go in rounds. Those of a round are examined at once and counted in order, and what is learned of hangs takes
// effect only between rounds. So the findings do not depend on how many run at a time.

export interface Budget {
  seed: number;
  runs: number;
  seconds: number;
}

export interface Tally {
  /** By the hash of the request and its stdin. */
  findings: Map<string, Described>;
  /** How many of the suite's own inputs were examined, and how many new ones. */
  own: number;
  runs: number;
  unconfirmed: number;
  avoided: number;
  /** Inputs that reached the time limit, and did not become findings. */
  timedOut: number;
  endedBy?: 'signal' | 'findings' | 'timeouts' | 'time' | 'error';
}

/** Rounds start small, so that a common hang is known before it has been met often. */
const FIRST_ROUND = 8;
const LARGEST_ROUND = 2048;
export const MOST_FINDINGS = 1000;
/** Shrinking one hang costs the time limit several times over. */
const MOST_HANGS = 3;
const MOST_TIMEOUTS = 20;

type Settled = Exclude<Verdict, Confirmed> | Described;

export class Hunt {
  readonly tally: Tally = { findings: new Map(), own: 0, runs: 0, unconfirmed: 0, avoided: 0, timedOut: 0 };
  private readonly context: RunContext;
  private readonly panel: Panel;
  private readonly examiner: Examiner;
  private readonly budget: Budget;
  private readonly deadline: Deadline;
  private roundSize = FIRST_ROUND;
  private hangs = 0;

  constructor(context: RunContext, panel: Panel, budget: Budget) {
    this.context = context;
    this.panel = panel;
    this.budget = budget;
    this.deadline = new Deadline(budget.seconds);
    this.examiner = new Examiner(panel, this.deadline);
  }

  private async settle(verdict: Verdict): Promise<Settled> {
    const settled = typeof verdict === 'string' ? verdict : await describe(this.context, this.panel, verdict);
    // A filter that was killed has given no answer either.
    this.context.stopped.throwIfAborted();
    return settled;
  }

  private count(verdict: Settled): void {
    const { tally } = this;
    if (verdict === 'unconfirmed') tally.unconfirmed++;
    else if (verdict === 'avoided') tally.avoided++;
    else if (verdict === 'timed-out') tally.timedOut++;
    else if (verdict !== 'agreed' && !tally.findings.has(verdict.finding.hash))
      tally.findings.set(verdict.finding.hash, verdict);
  }

  /** Undefined if the time ran out. */
  private async settleInTime(examining: Promise<Verdict>): Promise<Settled | undefined> {
    const verdict = await examining.catch((error) => (error instanceof OutOfTime ? undefined : Promise.reject(error)));
    return verdict && this.settle(verdict);
  }

  /** However short the time, the first round is examined. */
  private isLate(index: number, areNew: boolean): boolean {
    return (areNew || index >= FIRST_ROUND) && this.deadline.passed;
  }

  private get concurrency(): number {
    const { panel, deadline, context } = this;
    return Math.min(panel.concurrency, Math.max(FIRST_ROUND, context.jobs, deadline.mostWaiting(panel.sent)));
  }

  private async round(indexes: number[], inputAt: (index: number) => Input, areNew: boolean): Promise<void> {
    const verdicts: (Settled | undefined)[] = [];
    const examine = async (index: number, at: number): Promise<void> => {
      if (this.isLate(index, areNew)) return;
      verdicts[at] = await this.settleInTime(this.examiner.examine(inputAt(index)));
      if (verdicts[at]) this.tally[areNew ? 'runs' : 'own']++;
    };
    try {
      await pMap(indexes, examine, { concurrency: this.concurrency });
    } finally {
      for (const verdict of verdicts) if (verdict && verdict !== 'timed-out') this.count(verdict);
    }
    for (const index of indexes.filter((_, at) => verdicts[at] === 'timed-out')) {
      const mayShrink = this.hangs < (this.deadline.passed ? 1 : MOST_HANGS) && this.tally.timedOut < MOST_TIMEOUTS;
      const verdict =
        (mayShrink && (await this.settleInTime(this.examiner.examineHang(inputAt(index))))) || 'timed-out';
      if (typeof verdict !== 'string') this.hangs++;
      this.count(verdict);
    }
  }

  private async rounds(total: number, inputAt: (index: number) => Input, areNew: boolean): Promise<void> {
    const { tally } = this;
    for (let start = 0; start < total && !this.isLate(start, areNew); ) {
      if (this.examiner.held >= MOST_FINDINGS) tally.endedBy = 'findings';
      if (tally.timedOut >= MOST_TIMEOUTS) tally.endedBy = 'timeouts';
      if (tally.endedBy) return;
      const indexes = Array.from({ length: Math.min(this.roundSize, total - start) }, (_, at) => start + at);
      await this.round(indexes, inputAt, areNew);
      await this.panel.endNewWorkers();
      start += indexes.length;
      this.roundSize = Math.min(LARGEST_ROUND, 2 * this.roundSize);
    }
  }

  get allRefused(): boolean {
    return this.examiner.allRefused;
  }

  /** Examines the suite's own inputs, and then new ones. */
  async run(origins: Origin[]): Promise<void> {
    const own = origins.map((origin) => ({ origin, value: origin.value }));
    try {
      await this.rounds(own.length, (index) => own[index] as Input, false);
      if (this.tally.own < own.length) this.tally.endedBy ??= 'time';
      await this.panel.refuseBrokenBuilds().catch((error) => {
        // What sets a broken build apart from the others is no finding.
        if (!this.context.stopped.aborted) this.tally.findings.clear();
        throw error;
      });
      this.roundSize = FIRST_ROUND;
      await this.rounds(this.budget.runs, inputMaker(origins, this.budget.seed), true);
    } catch (error) {
      this.tally.endedBy = this.context.stopped.aborted ? 'signal' : 'error';
      if (this.tally.endedBy === 'error') throw error;
    }
  }
}
