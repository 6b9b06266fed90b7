import { quoted } from '../../base/text/visible.ts';
import { nowMs, startClock } from '../clock.ts';
import { exitProblem } from '../process/endings.ts';
import type { Launch, ProcessResult } from '../process/process.ts';
import { type Call, callAlone, type Job, type WorkerProcess } from './worker.ts';

export interface PoolOptions {
  startWorker(): WorkerProcess;
  jobs: number;
  /** The workers are a function's hosts, which may be slow to load. So more start only when the first cannot keep up. */
  growsSlowly: boolean;
  warn(message: string): void;
}

export interface PoolCall extends Call {
  caseId: string;
  launch: Launch;
  /** Runs the case in a process of its own, where the implementation has such a way. */
  asProcess?(): Promise<ProcessResult>;
}

/** A worker ended uncleanly, and the case that it was working on, if any, is not to blame. */
export interface LateFailure {
  caseIds: string[];
  failure: ProcessResult;
}

type PoolJob = PoolCall & Job;

/** A host is sent about this much work ahead. The rest stays free for other workers. */
const AHEAD_MS = 50;
/** The workers are doubled whenever calls have waited this long, and as long as the first took to load. */
const GROW_MS = 250;
const MOST_MUTE_WORKERS = 3;
const MOST_WARNINGS = 20;

/** Long-lived workers that answer calls. One that dies is replaced, and costs no other case its verdict. */
export class WorkerPool {
  readonly lateFailures: LateFailure[] = [];
  private readonly options: PoolOptions;
  /** Each worker, with the ids of the cases that it has been sent. */
  private readonly workers = new Map<WorkerProcess, string[]>();
  /** The calls that no worker has, oldest first. */
  private waiting: PoolJob[] = [];
  private wanted: number;
  private retrying = 0;
  private muteWorkers = 0;
  private warnings = 0;
  private dealing?: NodeJS.Immediate;
  private stopGrowing?: () => void;
  private onClosed?: () => void;

  constructor(options: PoolOptions) {
    this.options = options;
    this.wanted = options.growsSlowly ? 1 : options.jobs;
  }

  /** The caller limits how many calls are unanswered. */
  call(call: PoolCall): Promise<ProcessResult> {
    return new Promise((answer) => {
      this.waiting.push(Object.assign(call, { answer }));
      this.dealSoon();
    });
  }

  /** Says that the last call has been made. Resolves when no worker is left. */
  close(): Promise<void> {
    return new Promise((resolve) => {
      this.onClosed = resolve;
      this.dealSoon();
    });
  }

  /** Dealing waits for the next turn of the event loop, so that many requests share a write. */
  private dealSoon(): void {
    this.dealing ??= setImmediate(() => {
      this.dealing = undefined;
      this.deal();
    });
  }

  private deal(): void {
    if (this.muteWorkers >= MOST_MUTE_WORKERS)
      for (const job of this.waiting.splice(0)) void job.asProcess?.().then(job.answer);
    const idle = [...this.workers.keys()].filter((worker) => worker.takesRequests && worker.asked.length === 0);
    for (let lacking = this.waiting.length - idle.length; lacking > 0 && this.workers.size < this.wanted; lacking--)
      this.add();
    const open = [...this.workers.keys()].filter((worker) => worker.takesRequests);
    open.sort((a, b) => a.asked.length - b.asked.length);
    let total = open.reduce((sum, { asked }) => sum + asked.length, this.waiting.length);
    for (const [at, worker] of open.entries()) {
      const fairShare = Math.ceil(total / (open.length - at));
      const jobs = this.waiting.splice(0, Math.max(0, Math.min(fairShare, this.roomAt(worker)) - worker.asked.length));
      for (const { caseId } of jobs) this.workers.get(worker)?.push(caseId);
      if (jobs.length > 0) worker.ask(jobs);
      total -= worker.asked.length;
    }
    if (this.waiting.length > 0 || !this.onClosed) return;
    this.stopGrowing?.();
    for (const worker of this.workers.keys()) void worker.end();
    if (this.workers.size === 0 && this.retrying === 0) this.onClosed();
  }

  /** Few answers say little about the next ones, so a host is trusted with more as it goes. */
  private roomAt({ answered, busyMs }: WorkerProcess): number {
    return this.options.growsSlowly
      ? 1 + Math.min(4 * answered, Math.floor((AHEAD_MS * answered) / (busyMs + 1)))
      : Infinity;
  }

  private add(): void {
    const worker = this.options.startWorker();
    const startedAt = nowMs();
    this.workers.set(worker, []);
    worker.onAnswers = () => this.waiting.length > 0 && this.dealSoon();
    void worker.loading.then(() => this.growAfter(Math.max(GROW_MS, nowMs() - startedAt)));
    void worker.gone.then((failure) => this.retire(worker, failure));
  }

  private growAfter(waitMs: number): void {
    this.stopGrowing?.();
    if (this.wanted === this.options.jobs || (this.onClosed && this.waiting.length === 0)) return;
    this.stopGrowing = startClock(waitMs, () => {
      if (this.waiting.length > 0) this.wanted = Math.min(this.options.jobs, 2 * this.wanted);
      this.growAfter(waitMs);
      this.dealSoon();
    });
  }

  private async retire(worker: WorkerProcess, failure: ProcessResult | undefined): Promise<void> {
    const [oldest, ...others] = worker.asked as PoolJob[];
    const caseIds = this.workers.get(worker)?.slice(0, worker.answered) ?? [];
    this.workers.delete(worker);
    this.waiting = [...others, ...this.waiting];
    if (oldest?.asProcess) this.muteWorkers = worker.answered === 0 ? this.muteWorkers + 1 : 0;
    this.retrying++;
    this.dealSoon();
    if (failure && oldest)
      oldest.answer(await this.resultAfterDeath(oldest, failure, worker.wasStopped ? [] : caseIds));
    else if (failure?.ending.type === 'crash') this.lateFailures.push({ caseIds, failure });
    this.retrying--;
    this.dealSoon();
  }

  /** `suspects` are the earlier cases of a worker that died during this one. A new worker shows whether they are to blame. */
  private async resultAfterDeath(job: PoolJob, failure: ProcessResult, suspects: string[]): Promise<ProcessResult> {
    const { ending } = failure;
    let result = failure;
    // A batch worker may retire by itself now and then.
    if (ending.type === 'crash' && suspects.length > 0 && !(job.asProcess && ending.code === 0)) {
      const worker = this.options.startWorker();
      result = await callAlone(worker, job);
      if (worker.answered > 0) {
        this.lateFailures.push({ caseIds: suspects, failure });
        return result;
      }
    }
    if (!job.asProcess || ending.type === 'interrupted') return result;
    const problem = exitProblem(failure, job.launch);
    if (++this.warnings <= MOST_WARNINGS)
      this.options.warn(`a batch worker failed, so ${quoted(job.caseId)} ran in a process of its own: it ${problem}`);
    return job.asProcess();
  }
}
