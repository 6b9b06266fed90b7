import { plural, quoted } from '../../base/text/visible.ts';
import type { Launch, Launcher, ProcessResult } from '../process/process.ts';
import { type Request, requestLine } from './protocol.ts';
import type { BatchJob, WorkerOwner } from './worker.ts';
import { BatchWorker } from './worker.ts';
export interface BatchOptions {
  worker: Omit<Launch, 'timeoutMs'>;
  jobs: number;
  warn(message: string): void;
}

export interface BatchCall extends Request {
  /** The case's id, for warnings. */
  name: string;
  /** The same case as a process of its own. */
  launch: Launch;
  /** Hears each time that the case's clock starts. */
  onTurn?(): void;
}

type Job = BatchJob & Pick<BatchCall, 'name' | 'stdin'>;

const MAX_MUTE_WORKERS = 3;
const MAX_WARNINGS = 20;

/** Long-lived workers that answer calls. A call that a worker fails is run in a process of its own. */
export class BatchPool implements WorkerOwner<Job> {
  private readonly launcher: Launcher;
  private readonly options: BatchOptions;
  private readonly workers = new Set<BatchWorker<Job>>();
  /** The jobs that no worker has, oldest first. */
  private undealt: Job[] = [];
  private lastId = 0;
  private batching = true;
  private muteWorkers = 0;
  private failedWorkers = 0;
  private dealing?: NodeJS.Immediate;
  private onClosed?: () => void;

  constructor(launcher: Launcher, options: BatchOptions) {
    this.launcher = launcher;
    this.options = options;
  }

  /** Each call is sent at once, so the caller limits how many are unanswered. */
  call(call: BatchCall): Promise<ProcessResult> {
    const { name, launch, stdin, onTurn } = call;
    const id = ++this.lastId;
    return new Promise((answer) => {
      this.undealt.push({ id, line: requestLine(id, call), name, launch, stdin, onTurn, answer });
      this.dealSoon();
    });
  }

  /** Says that the last call has been made. Resolves when no worker is left. */
  async close(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.onClosed = resolve;
      this.dealSoon();
    });
    const untold = this.failedWorkers - MAX_WARNINGS;
    if (untold > 0) this.options.warn(`${plural(untold, 'more batch worker')} failed`);
  }

  answeredFirst(): void {
    this.muteWorkers = 0;
  }

  retired(worker: BatchWorker<Job>, [oldest, ...others]: Job[], problem: string | undefined): void {
    this.workers.delete(worker);
    this.undealt = [...others, ...this.undealt];
    this.dealSoon();
    if (oldest) this.runAlone(oldest);
    if (problem) this.report(problem, oldest, worker.answers === 0);
    // Unanswered jobs with no problem mean an interrupt. The launcher then ends each remaining job as interrupted.
    else if (oldest) this.batching = false;
  }

  private report(problem: string, job: Job | undefined, mute: boolean): void {
    if (++this.failedWorkers <= MAX_WARNINGS) {
      this.options.warn(`the batch worker ${problem}${job ? `; ${quoted(job.name)} ran in a process of its own` : ''}`);
    }
    if (!mute || ++this.muteWorkers < MAX_MUTE_WORKERS || !this.batching) return;
    this.batching = false;
    this.options.warn('three batch workers in a row answered nothing, so the run went on without batching');
  }

  private runAlone({ launch, stdin, onTurn, answer }: Job): void {
    onTurn?.();
    void this.launcher.run(launch, stdin).then(answer);
  }

  /** Dealing waits for the next turn of the event loop, so that many requests share a write. */
  private dealSoon(): void {
    this.dealing ??= setImmediate(() => this.deal());
  }

  private deal(): void {
    this.dealing = undefined;
    for (const job of this.undealt.splice(0)) {
      const worker = this.batching ? this.leastBusy() : undefined;
      if (worker) worker.ask(job);
      else if (this.batching) this.undealt.push(job);
      else this.runAlone(job);
    }
    const drained = this.onClosed !== undefined && this.undealt.length === 0;
    for (const worker of this.workers) worker.send(drained || !this.batching);
    if (drained && this.workers.size === 0) this.onClosed?.();
  }

  /**
   * Picks the least busy worker. If none is idle and fewer than `jobs` run, starts one, so that small suites use all.
   */
  private leastBusy(): BatchWorker<Job> | undefined {
    let best: BatchWorker<Job> | undefined;
    for (const worker of this.workers) if (worker.takesRequests && (!best || worker.load < best.load)) best = worker;
    if (best?.load === 0 || this.workers.size >= this.options.jobs) return best;
    const hired = new BatchWorker<Job>(this.launcher, this.options.worker, this);
    this.workers.add(hired);
    return hired;
  }
}
