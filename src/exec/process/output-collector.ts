import { nowMs, startClock } from '../clock.ts';
import { LineBuffer } from '../lines.ts';
import type { Child, Ending, Launch, Listener, ProcessResult, Session, StreamName } from './process.ts';

/** Keeps a process's output up to its limit, and makes a ProcessResult of it. */
export class OutputCollector implements Listener {
  readonly child: Child;
  protected readonly streams = { stdout: new LineBuffer(), stderr: new LineBuffer() };
  private readonly room: Record<StreamName, number>;
  private readonly startedAt: number = nowMs();
  private readonly finished: (outcome: ProcessResult) => void;
  private stoppedFor?: Ending;
  private flooded?: StreamName;

  constructor(launch: Launch, start: (listener: Listener) => Child, finished: (outcome: ProcessResult) => void) {
    this.room = { stdout: launch.maxOutput, stderr: launch.maxOutput };
    this.finished = finished;
    this.child = start(this);
  }

  output(stream: StreamName, chunk: Buffer): void {
    const room = this.room[stream];
    if (room > 0) this.streams[stream].push(chunk.subarray(0, room));
    this.room[stream] -= chunk.length;
    if (chunk.length <= room || this.flooded) return;
    this.flooded = stream;
    this.child.kill();
  }

  ended(own: Ending): void {
    let ending = own;
    if (this.flooded) ending = { type: 'output-limit', stream: this.flooded };
    else if (own.type === 'signal' && own.signal === 'SIGKILL') ending = this.stoppedFor ?? own;
    const { stdout, stderr } = this.streams;
    const durationMs = nowMs() - this.startedAt;
    this.finished({ ending, stdout: stdout.takeAll(), stderr: stderr.takeAll(), durationMs });
  }

  protected stopFor(ending: Ending): void {
    this.stoppedFor ??= ending;
    this.child.kill();
  }
}

export class Conversation extends OutputCollector implements Session {
  private readonly outcome: Promise<ProcessResult>;
  private readonly stopClock: () => void;
  private silent = false;
  private wake?: () => void;

  constructor(launch: Launch, start: (listener: Listener) => Child) {
    let resolve: (outcome: ProcessResult) => void;
    super(launch, start, (outcome) => {
      // Lines that came just before the end can still be read.
      this.streams.stdout.push(outcome.stdout);
      resolve(outcome);
    });
    this.outcome = new Promise((settle) => {
      resolve = settle;
    });
    this.stopClock = startClock(launch.timeoutMs, () => this.stopFor({ type: 'timeout' }));
  }

  override output(stream: StreamName, chunk: Buffer): void {
    super.output(stream, chunk);
    this.wake?.();
  }

  stdoutEnded(): void {
    this.silent = true;
    this.wake?.();
  }

  override ended(ending: Ending): void {
    this.stopClock();
    super.ended(ending);
    this.stdoutEnded();
  }

  write(bytes: Buffer): void {
    this.child.write(bytes);
  }

  async readLine(): Promise<Buffer | undefined> {
    for (;;) {
      const line = this.streams.stdout.takeLine();
      if (line || this.silent) return line;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  async finish(): Promise<ProcessResult> {
    this.child.closeStdin();
    const outcome = await this.outcome;
    const stdout = this.streams.stdout.takeAll();
    this.streams.stdout.push(stdout);
    return { ...outcome, stdout };
  }

  stop(): Promise<ProcessResult> {
    this.stopFor({ type: 'interrupted' });
    return this.finish();
  }
}
