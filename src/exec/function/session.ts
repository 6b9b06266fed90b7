import type { Request } from '../batch/protocol.ts';
import { LineBuffer } from '../lines.ts';
import type { Ending, Launch, ProcessResult, Session } from '../process/process.ts';
import { type FunctionWorker, withinLimit } from './worker.ts';

const LINE_FEED: Buffer = Buffer.from('\n');

/** One call to a worker that has no other. */
export async function callWorker(worker: FunctionWorker, request: Request, timeoutMs: number): Promise<ProcessResult> {
  if (worker.state !== 'gone') return new Promise((answer) => worker.ask([{ ...request, timeoutMs, answer }]));
  const ending: Ending = { type: 'crash', problem: 'ended between two calls' };
  return { ending, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), durationMs: 0 };
}

/** A dialogue with a function: each line is a call, and what that returns is the reply. A refusal ends it. */
export class FunctionSession implements Session {
  private readonly worker: FunctionWorker;
  private readonly request: Omit<Request, 'stdin'>;
  private readonly limits: Pick<Launch, 'timeoutMs' | 'maxOutput'>;
  private readonly stdin = new LineBuffer();
  private readonly stdout = new LineBuffer();
  private readonly stderr = new LineBuffer();
  private calls: Promise<void> = Promise.resolve();
  private durationMs = 0;
  private ending?: Ending;

  constructor(
    worker: FunctionWorker,
    request: Omit<Request, 'stdin'>,
    limits: Pick<Launch, 'timeoutMs' | 'maxOutput'>,
  ) {
    this.worker = worker;
    this.request = request;
    this.limits = limits;
  }

  write(bytes: Buffer): void {
    this.stdin.push(bytes);
    for (let line = this.stdin.takeLine(); line; line = this.stdin.takeLine()) this.callInTurn(line);
  }

  async readLine(): Promise<Buffer | undefined> {
    await this.calls;
    return this.stdout.takeLine();
  }

  async finish(): Promise<ProcessResult> {
    if (this.stdin.size > 0) this.callInTurn(this.stdin.takeAll());
    await this.calls;
    await this.worker.end();
    const [stdout, stderr] = [this.stdout.takeAll(), this.stderr.takeAll()];
    // The caller may ask twice.
    this.stdout.push(stdout);
    this.stderr.push(stderr);
    const ending = this.ending ?? { type: 'exit', code: 0 };
    return withinLimit({ ending, stdout, stderr, durationMs: this.durationMs }, this.limits.maxOutput);
  }

  /** A call cannot be left half done, so this waits for it as `finish` does. */
  stop(): Promise<ProcessResult> {
    return this.finish();
  }

  private callInTurn(stdin: Buffer): void {
    this.calls = this.calls.then(async () => {
      if (this.ending) return;
      const leftMs = this.limits.timeoutMs - this.durationMs;
      const { ending, stdout, stderr, durationMs } = await callWorker(this.worker, { ...this.request, stdin }, leftMs);
      this.durationMs += durationMs;
      this.stdout.push(stdout);
      if (stdout.length > 0 && stdout.at(-1) !== LINE_FEED[0]) this.stdout.push(LINE_FEED);
      this.stderr.push(stderr);
      if (ending.type !== 'exit' || ending.code !== 0) this.ending = ending;
    });
  }
}
