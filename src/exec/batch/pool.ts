import { MIB } from '../../base/limits.ts';
import { plural, quoted } from '../../base/visible.ts';
import type { Launch, Launcher, ProcessResult } from '../process/process.ts';
import { type BatchJob, BatchWorker, type WorkerOwner } from './worker.ts';

export type { BatchJob };

export interface BatchOptions {
  worker: Omit<Launch, 'timeoutMs'>;
  jobs: number;
  warn(message: string): void;
}

const MAX_MUTE_WORKERS = 3;
const MAX_WARNINGS = 20;
const MAX_JUDGING = 512;
const MAX_JUDGING_BYTES = 32 * MIB;

class Batches implements WorkerOwner {
  private readonly launcher: Launcher;
  private readonly options: BatchOptions;
  private readonly next: () => BatchJob | undefined;
  private readonly finish: (failure?: { error: unknown }) => void;
  private readonly workers = new Set<BatchWorker>();
  /** Jobs that a retired worker left, last first. */
  private readonly returned: BatchJob[] = [];
  private lastId = 0;
  private exhausted = false;
  private batching = true;
  private muteWorkers = 0;
  private problems = 0;
  private runningAlone = 0;
  private judging = 0;
  private judgingBytes = 0;
  private scheduled = false;
  private failure?: { error: unknown };

  constructor(launcher: Launcher, options: BatchOptions, next: Batches['next'], finish: Batches['finish']) {
    this.launcher = launcher;
    this.options = options;
    this.next = next;
    this.finish = finish;
  }

  /** Deals once a turn of the event loop, so that many requests share a write. */
  schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      try {
        this.deal();
      } catch (error) {
        this.fail(error);
      }
    });
  }

  answered(worker: BatchWorker, job: BatchJob, outcome: ProcessResult): void {
    if (worker.answers === 1) this.muteWorkers = 0;
    this.schedule();
    void this.judge(job, outcome);
  }

  retired(worker: BatchWorker, unanswered: BatchJob[], problem: string | undefined): void {
    this.workers.delete(worker);
    this.schedule();
    if (this.failure) return;
    const oldest = unanswered.shift();
    this.returned.push(...unanswered.reverse());
    if (oldest) void this.runAlone(oldest);
    // Work left with no problem means an interrupt, which the launcher tells each remaining job of.
    if (!problem) this.batching &&= !oldest;
    else this.report(problem, oldest, worker.answers === 0);
  }

  private report(problem: string, job: BatchJob | undefined, mute: boolean): void {
    if (++this.problems <= MAX_WARNINGS) {
      this.options.warn(`the batch worker ${problem}${job ? `; ${quoted(job.name)} ran in a process of its own` : ''}`);
    }
    if (!mute || ++this.muteWorkers < MAX_MUTE_WORKERS || !this.batching) return;
    this.batching = false;
    this.options.warn('three batch workers in a row answered nothing, so the run went on without batching');
  }

  private take(): BatchJob | undefined {
    const job = this.returned.pop() ?? (this.exhausted ? undefined : this.next());
    this.exhausted ||= !job;
    return job;
  }

  /** The least busy worker; `new` while there are fewer than the jobs, so that a small suite is spread too. */
  private choose(): BatchWorker | 'new' | undefined {
    let best: BatchWorker | undefined;
    for (const worker of this.workers) if (worker.hasRoom && (!best || worker.load < best.load)) best = worker;
    return best?.load !== 0 && this.workers.size < this.options.jobs ? 'new' : best;
  }

  private dealOne(): boolean {
    if (this.judging >= MAX_JUDGING || this.judgingBytes >= MAX_JUDGING_BYTES) return false;
    const chosen = this.batching ? this.choose() : this.runningAlone < 2 * this.options.jobs && 'alone';
    const job = chosen && this.take();
    if (!job) return false;
    if (chosen === 'alone') void this.runAlone(job);
    else (chosen === 'new' ? this.hire() : chosen).ask(++this.lastId, job);
    return true;
  }

  private deal(): void {
    while (!this.failure && this.dealOne());
    const drained = this.exhausted && this.returned.length === 0;
    for (const worker of this.workers) worker.send(drained || !this.batching);
    if (this.workers.size + this.runningAlone + this.judging > 0 || !(drained || this.failure)) return;
    const untold = this.problems - MAX_WARNINGS;
    if (untold > 0) this.options.warn(`${plural(untold, 'more batch worker')} failed`);
    this.finish(this.failure);
  }

  private hire(): BatchWorker {
    const worker = new BatchWorker(this.launcher, this.options.worker, this);
    this.workers.add(worker);
    return worker;
  }

  private async runAlone(job: BatchJob): Promise<void> {
    this.runningAlone++;
    const outcome = await this.launcher.run(job.launch, job.stdin);
    this.runningAlone--;
    await this.judge(job, outcome);
  }

  private async judge(job: BatchJob, outcome: ProcessResult): Promise<void> {
    const bytes = outcome.stdout.length + outcome.stderr.length;
    this.judging++;
    this.judgingBytes += bytes;
    try {
      await job.done(outcome);
    } catch (error) {
      this.fail(error);
    }
    this.judging--;
    this.judgingBytes -= bytes;
    this.schedule();
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    for (const worker of this.workers) worker.stop();
    this.schedule();
  }
}

/**
 * Runs every job that `next` gives through long-lived workers, or in a process of its own where a worker fails it.
 * Settles when each job has been judged and no worker is left.
 */
export function runBatches(launcher: Launcher, options: BatchOptions, next: () => BatchJob | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    new Batches(launcher, options, next, (failure) => (failure ? reject(failure.error) : resolve())).schedule();
  });
}
