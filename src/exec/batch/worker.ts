import { textOfBytes } from '../../base/byte-text.ts';
import { MIB } from '../../base/limits.ts';
import { quoted } from '../../base/visible.ts';
import { nowMs, startClock } from '../clock.ts';
import { LineBuffer } from '../lines.ts';
import { describeOwnEnding } from '../process/describe.ts';
import type { Child, Ending, Launch, Launcher, Listener, ProcessResult, StreamName } from '../process/process.ts';
import { BadAnswer, outcomeOn, type Request, requestLine } from './protocol.ts';

export interface BatchJob extends Request {
  /** The case's id, for warnings. */
  name: string;
  /** The same case as a process of its own. Its `timeoutMs` and `maxOutput` hold in a worker too. */
  launch: Launch;
  /** Judges it. */
  done(outcome: ProcessResult): Promise<void>;
}

export interface WorkerOwner {
  answered(worker: BatchWorker, job: BatchJob, outcome: ProcessResult): void;
  /** The process is gone. `problem` completes "the batch worker …", and is absent after a clean end or an interrupt. */
  retired(worker: BatchWorker, unanswered: BatchJob[], problem: string | undefined): void;
}

const MAX_AHEAD = 256;
const MAX_AHEAD_BYTES = 4 * MIB;
/** How long a worker that has answered everything may take to exit, and write its coverage data, say. */
const EXIT_MS = 1000;
const QUOTED_BYTES = 1000;

function quotation(bytes: Buffer): string {
  return quoted(textOfBytes(bytes.subarray(0, QUOTED_BYTES)).replace(/\r?\n$/, ''));
}

/** One `COMMAND batch` process, and the requests that it has yet to answer. */
export class BatchWorker implements Listener {
  answers = 0;
  private readonly owner: WorkerOwner;
  private readonly child: Child;
  /** Past this, an unfinished line or a stretch of stderr is a flood. JSON's escapes make a line longer than its data. */
  private readonly floodBytes: number;
  private readonly asked: { id: number; job: BatchJob }[] = [];
  private readonly lines = new LineBuffer();
  private aheadBytes = 0;
  private unsent = '';
  private stderrBytes = 0;
  private lastStderr?: Buffer;
  private turnStartedAt = 0;
  private stopClock?: () => void;
  private stdinClosed = false;
  private stopped?: { problem?: string };

  constructor(launcher: Launcher, launch: Omit<Launch, 'timeoutMs'>, owner: WorkerOwner) {
    this.owner = owner;
    this.floodBytes = 2 * launch.maxOutput + MIB;
    this.child = launcher.attach(launch, this);
  }

  get load(): number {
    return this.asked.length;
  }

  get hasRoom(): boolean {
    return !this.stdinClosed && !this.stopped && this.load < MAX_AHEAD && this.aheadBytes < MAX_AHEAD_BYTES;
  }

  ask(id: number, job: BatchJob): void {
    this.unsent += requestLine(id, job);
    this.aheadBytes += job.stdin.length;
    if (this.asked.push({ id, job }) === 1) this.startTurn();
  }

  /** Sends what was asked. Told at once that no more will come, even a worker that never flushes answers. */
  send(last: boolean): void {
    if (this.unsent) this.child.write(Buffer.from(this.unsent));
    this.unsent = '';
    if (!last || this.stdinClosed) return;
    this.stdinClosed = true;
    this.child.closeStdin();
    if (this.load === 0) this.startTurn();
  }

  stop(problem?: string): void {
    this.stopped ??= { problem };
    this.child.kill();
  }

  output(stream: StreamName, chunk: Buffer): void {
    if (this.stopped) return;
    if (stream === 'stdout') this.read(chunk);
    else {
      this.lastStderr = chunk.subarray(-200);
      this.stderrBytes += chunk.length;
      if (this.stderrBytes > this.floodBytes) this.stop(`flooded stderr: ${quotation(chunk)}`);
    }
  }

  stdoutEnded(): void {
    // Most likely it is dying, and how it dies says more.
    this.setClock(EXIT_MS, this.load > 0 ? 'closed its stdout' : undefined);
  }

  ended(ending: Ending): void {
    this.stopClock?.();
    const clean = ending.type === 'exit' && ending.code === 0 && this.load === 0 && this.lines.size === 0;
    let problem: string | undefined;
    if (this.stopped) problem = this.stopped.problem;
    else if (!clean) problem = describeOwnEnding(ending) + this.lastWords();
    const unanswered = this.asked.map(({ job }) => job);
    this.owner.retired(this, unanswered, ending.type === 'interrupted' ? undefined : problem);
  }

  private lastWords(): string {
    if (this.lines.size > 0) return ` after the unfinished line ${quotation(this.lines.takeAll())}`;
    return this.lastStderr ? ` after writing ${quotation(this.lastStderr)} to stderr` : '';
  }

  private setClock(timeoutMs: number, problem: string | undefined): void {
    this.stopClock?.();
    this.stopClock = startClock(timeoutMs, () => this.stop(problem && problem + this.lastWords()));
  }

  private startTurn(): void {
    const timeoutMs = this.asked[0]?.job.launch.timeoutMs;
    this.turnStartedAt = nowMs();
    if (timeoutMs !== undefined) this.setClock(timeoutMs, `gave no answer in ${timeoutMs / 1000} s`);
    else if (this.stdinClosed) this.setClock(EXIT_MS, undefined);
    else this.stopClock?.();
  }

  private read(chunk: Buffer): void {
    const before = this.answers;
    this.lines.push(chunk);
    for (let line = this.lines.takeLine(); line && !this.stopped; line = this.lines.takeLine()) {
      try {
        this.accept(line);
      } catch (error) {
        if (!(error instanceof BadAnswer)) throw error;
        this.stop(`printed ${error.message}: ${quotation(line)}`);
      }
    }
    if (this.lines.size > this.floodBytes) this.stop(`printed too long a line: ${quotation(this.lines.takeAll())}`);
    if (this.answers > before) this.startTurn();
  }

  private accept(line: Buffer): void {
    const [oldest] = this.asked;
    if (!oldest) throw new BadAnswer('a line when no answer was due');
    const now = nowMs();
    const outcome = outcomeOn(line, oldest.id, oldest.job.launch.maxOutput, now - this.turnStartedAt);
    this.asked.shift();
    this.aheadBytes -= oldest.job.stdin.length;
    this.turnStartedAt = now;
    this.stderrBytes = 0;
    this.answers++;
    this.owner.answered(this, oldest.job, outcome);
  }
}
