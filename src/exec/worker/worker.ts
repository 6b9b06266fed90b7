import { randomUUID } from 'node:crypto';
import { MIB } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import { NOTHING, textOfBytes } from '../../base/text/byte-text.ts';
import { quoted } from '../../base/text/visible.ts';
import { sanitizerReport, uncaughtError } from '../../base/uncaught.ts';
import { chunked } from '../../base/write-file.ts';
import { nowMs, startClock } from '../clock.ts';
import { LineBuffer } from '../lines.ts';
import { describeOwnEnding } from '../process/endings.ts';
import {
  type Child,
  type Ending,
  type Launch,
  type Launcher,
  type Listener,
  type ProcessResult,
  type Session,
  type StreamName,
  withResolver,
} from '../process/process.ts';
import { BadAnswer, type Message, messageOn, type Request, readAnswer, requestLine, withinLimit } from './protocol.ts';

const LINE_FEED: Buffer = Buffer.from('\n');

/** A dialogue with a function: each line is a call, and what that returns is the reply. A refusal ends it. */
export function workerSession(worker: Callee, call: Call, maxOutput: number): Session {
  const [stdin, stdout, stderr] = [new LineBuffer(), new LineBuffer(), new LineBuffer()];
  let calls = Promise.resolve();
  let durationMs = 0;
  let last: ProcessResult | undefined;

  const callInTurn = (line: Buffer): void => {
    calls = calls.then(async () => {
      if (last && (last.ending.type !== 'exit' || last.ending.code !== 0)) return;
      last = await worker.call({ ...call, stdin: line, timeoutMs: call.timeoutMs - durationMs });
      durationMs += last.durationMs;
      stdout.push(last.stdout);
      if (last.stdout.length > 0 && last.stdout.at(-1) !== LINE_FEED[0]) stdout.push(LINE_FEED);
      stderr.push(last.stderr);
    });
  };
  // A call cannot be left half done, so stopping waits for it too.
  const finish = once(async (): Promise<ProcessResult> => {
    if (stdin.size > 0) callInTurn(stdin.takeAll());
    await calls;
    const ending = last?.ending ?? { type: 'exit', code: 0 };
    const result = { ending, stdout: stdout.takeAll(), stderr: stderr.takeAll(), durationMs };
    const failure = await worker.end();
    return withinLimit(failure === last ? result : withLateFailure(result, failure), maxOutput);
  });
  return {
    write(bytes): void {
      stdin.push(bytes);
      for (let line = stdin.takeLine(); line; line = stdin.takeLine()) callInTurn(line);
    },
    readLine: () => calls.then(() => stdout.takeLine()),
    finish,
    stop: finish,
  };
}

/** `timeoutMs` is the time that the worker has to load. */
export interface WorkerLaunch extends Launch {
  /** It is known to send a greeting. Whatever comes before that is a wrapper's banner, and no call's time runs yet. */
  greets: boolean;
}

export interface Call extends Request {
  timeoutMs: number;
  /** Hears that this is now the oldest call, and that its time runs. */
  onTurn?(): void;
}

export interface Job extends Call {
  answer(result: ProcessResult): void;
}

/** How long a worker has to end once its stdin is closed. Work that its calls have left running may fail until then. */
const EXIT_MS = 2000;

/** One process that speaks the worker protocol, and the calls that it has yet to answer. */
export class WorkerProcess implements Listener {
  private readonly loaded = withResolver<{ manifest?: unknown; failure?: ProcessResult }>();
  private readonly exited = withResolver<ProcessResult | undefined>();
  /** Resolves with the greeting's manifest, or with how the process ended before it greeted. */
  readonly loading = this.loaded.promise;
  /** Resolves when the process is gone, with how it ended unless that was cleanly. */
  readonly gone = this.exited.promise;
  /** The oldest comes first. Those that are left when the process is gone are for its owner to settle. */
  readonly asked: Job[] = [];
  isGone = false;
  hasGreeted = false;
  /** Whether conform ended it, for a hang or a breach of the protocol. */
  wasStopped = false;
  answered = 0;
  /** The time that its calls have taken. */
  busyMs = 0;
  onAnswers?: () => void;

  private readonly launch: WorkerLaunch;
  private readonly child: Child;
  private readonly stdout = new LineBuffer();
  /** A worker may write this to stderr and to stdout before each message. It is random, so no input holds it. */
  private readonly mark = Buffer.from(`conform-${randomUUID()}`);
  /** What it printed before each mark, and then what it has printed since the last one. */
  private readonly printed: Buffer[] = [];
  private readonly stderr = new LineBuffer();
  private markStart = NOTHING;
  /** What it has printed on stdout since its last message. */
  private readonly stray = new LineBuffer();
  private usesMarks = false;
  /** The next line of stdout, while it waits for its mark. */
  private line?: Buffer;
  private sanitizerReport?: Buffer;
  private stoppedFor?: Ending;
  private stdinClosed = false;
  private turnStartedAt = 0;
  private stopClock?: () => void;

  constructor(launcher: Launcher, launch: WorkerLaunch) {
    this.launch = launch;
    this.child = launcher.attach({ ...launch, env: { ...launch.env, CONFORM_MARK: String(this.mark) } }, this);
    this.startTurn();
  }

  get takesRequests(): boolean {
    return !this.stdinClosed && !this.stoppedFor && !this.isGone;
  }

  ask(jobs: readonly Job[]): void {
    const firstId = this.answered + this.asked.length + 1;
    const wasIdle = this.asked.length === 0;
    for (const job of jobs) this.asked.push(job);
    for (const chunk of chunked(jobs.map((job, index) => requestLine(firstId + index, job))))
      this.child.write(Buffer.from(chunk));
    if (wasIdle && !this.isLoading) this.startTurn();
  }

  /** Makes one call of a worker that has no other. If the process ends instead of answering, that is the result. */
  call(call: Call): Promise<ProcessResult> {
    const answered = new Promise<ProcessResult>((answer) => this.ask([{ ...call, answer }]));
    return Promise.race([answered, this.gone.then((failure) => failure ?? this.resultOf({ type: 'interrupted' }))]);
  }

  /** Lets the worker exit once it has answered. */
  end(): WorkerProcess['gone'] {
    if (this.takesRequests) {
      this.stdinClosed = true;
      this.child.closeStdin();
      if (this.asked.length === 0 && !this.isLoading) this.startTurn();
    }
    return this.gone;
  }

  output(stream: StreamName, chunk: Buffer): void {
    if (this.stoppedFor) return;
    if (stream === 'stderr') this.cutAtMarks(chunk);
    else this.stdout.push(chunk);
    const [answered, wasLoading] = [this.answered, this.isLoading];
    this.readLines();
    // JSON's escapes make a line longer than its data.
    if (this[stream].size + this.stray.size > 2 * this.launch.maxOutput + MIB)
      this.stop({ type: 'output-limit', stream });
    if (this.answered === answered && this.isLoading === wasLoading) return;
    if (!this.stoppedFor) this.startTurn();
    this.onAnswers?.();
  }

  stdoutEnded(): void {
    // The worker is most likely dying, and its exit will say more than this does.
    if (this.asked.length > 0) this.setClock(EXIT_MS, { type: 'crash', problem: 'closed its stdout' });
  }

  ended(own: Ending): void {
    this.stopClock?.();
    this.isGone = true;
    const result = this.resultOf(own.type === 'interrupted' ? own : (this.stoppedFor ?? own));
    const { ending, stderr } = result;
    const said = stderr.toString();
    const error = this.usesMarks || ending.type !== 'exit' || ending.code !== 0 ? uncaughtError(said) : undefined;
    const isDone = this.asked.length === 0 && !this.isLoading;
    const isClean = isDone && ending.type === 'exit' && ending.code === 0 && !error && !sanitizerReport(said);
    if (ending.type === 'exit' || ending.type === 'signal') {
      const when = this.isLoading ? 'while loading' : isDone ? 'after it had answered' : 'instead of answering';
      const how = error ? `left an uncaught ${error.type ?? 'error'}` : `${describeOwnEnding(ending)} ${when}`;
      result.ending = { type: 'crash', problem: how, code: ending.type === 'exit' ? ending.code : undefined };
    }
    this.loaded.resolve({ failure: result });
    this.exited.resolve(isClean ? undefined : withinLimit(result, this.launch.maxOutput));
  }

  private get isLoading(): boolean {
    return this.launch.greets && !this.hasGreeted;
  }

  private resultOf(ending: Ending): ProcessResult {
    const stderr = Buffer.concat([
      this.sanitizerReport ?? NOTHING,
      this.stray.takeAll(),
      this.usesMarks || this.isLoading ? this.stdout.takeAll() : NOTHING,
      ...this.printed,
      this.stderr.takeAll(),
      this.markStart,
    ]);
    return { ending, stdout: NOTHING, stderr, durationMs: nowMs() - this.turnStartedAt };
  }

  private stop(ending: Ending): void {
    this.stoppedFor ??= ending;
    this.wasStopped = true;
    this.child.kill();
  }

  private setClock(timeoutMs: number, ending: Ending): void {
    this.stopClock?.();
    if (!this.isGone) this.stopClock = startClock(timeoutMs, () => this.stop(ending));
  }

  private startTurn(): void {
    const [oldest] = this.asked;
    this.turnStartedAt = nowMs();
    if (!this.isLoading) oldest?.onTurn?.();
    if (this.isLoading) this.setClock(this.launch.timeoutMs, { type: 'timeout' });
    else if (oldest) this.setClock(oldest.timeoutMs, { type: 'timeout' });
    // A process that merely stays alive is no fault.
    else if (this.stdinClosed) this.setClock(EXIT_MS, { type: 'exit', code: 0 });
    else this.stopClock?.();
  }

  private cutAtMarks(chunk: Buffer): void {
    let rest: Buffer = this.markStart.length > 0 ? Buffer.concat([this.markStart, chunk]) : chunk;
    for (let at = rest.indexOf(this.mark); at >= 0; at = rest.indexOf(this.mark)) {
      if (at > 0) this.stderr.push(rest.subarray(0, at));
      this.printed.push(this.stderr.size > 0 ? this.stderr.takeAll() : NOTHING);
      rest = rest.subarray(at + this.mark.length);
    }
    // The last bytes may be the start of a mark.
    const certain = Math.max(0, rest.length - this.mark.length + 1);
    if (certain > 0) this.stderr.push(rest.subarray(0, certain));
    this.markStart = rest.subarray(certain);
  }

  private readLines(): void {
    for (this.line ??= this.stdout.takeLine(); this.line && !this.stoppedFor; this.line = this.stdout.takeLine()) {
      const at = this.usesMarks || this.answered === 0 ? this.line.indexOf(this.mark) : -1;
      if (at >= 0 && this.printed.length === 0) return;
      if (at > 0) this.stray.push(this.line.subarray(0, at));
      const text = at < 0 ? this.line : this.line.subarray(at + this.mark.length);
      const message = this.usesMarks && at < 0 ? undefined : messageOn(text);
      try {
        if (message?.ready === true && !this.hasGreeted) this.greet(message, at >= 0);
        else if (this.isLoading || (this.usesMarks && at < 0)) this.stray.push(text);
        else this.accept(message);
      } catch (error) {
        if (!(error instanceof BadAnswer)) throw error;
        const line = quoted(textOfBytes(text.subarray(0, 1000)).trimEnd());
        this.stop({ type: 'crash', problem: `printed ${error.message}: ${line}` });
      }
    }
  }

  private takePrinted(): Buffer {
    const stderr = this.printed.shift() ?? NOTHING;
    return this.stray.size > 0 ? Buffer.concat([this.stray.takeAll(), stderr]) : stderr;
  }

  private greet({ manifest }: Message, usesMarks: boolean): void {
    this.hasGreeted = true;
    this.usesMarks = usesMarks;
    this.keepIfReport(this.takePrinted());
    this.turnStartedAt = nowMs();
    this.loaded.resolve({ manifest });
  }

  /** What belongs to no case is dropped, unless a sanitizer has written it. */
  private keepIfReport(bytes: Buffer): void {
    if (sanitizerReport(bytes.toString())) this.sanitizerReport ??= bytes;
  }

  private accept(message: Message | undefined): void {
    const [oldest] = this.asked;
    if (!oldest) throw new BadAnswer('a line when no answer was due');
    const result = readAnswer(message, this.answered + 1, this.takePrinted());
    if (!this.usesMarks && this.stderr.size > 0)
      this.keepIfReport(Buffer.concat([this.stderr.takeAll(), this.markStart]));
    const now = nowMs();
    result.durationMs = now - this.turnStartedAt;
    this.busyMs += result.durationMs;
    this.turnStartedAt = now;
    this.answered++;
    this.asked.shift();
    oldest.answer(withinLimit(result, this.launch.maxOutput));
  }
}

export type Callee = Pick<WorkerProcess, 'call' | 'end'>;

/** Makes one call of a new worker, and lets that end. A late error is then the call's own. */
export async function callAlone(worker: Callee, call: Call): Promise<ProcessResult> {
  const answered = worker.call(call);
  const failure = await worker.end();
  return withLateFailure(await answered, failure);
}

function withLateFailure(result: ProcessResult, failure: ProcessResult | undefined): ProcessResult {
  if (!failure || failure === result || result.ending.type === 'crash') return result;
  return { ...result, ending: failure.ending, stderr: Buffer.concat([result.stderr, failure.stderr]) };
}
