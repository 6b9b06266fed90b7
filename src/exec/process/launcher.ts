import pLimit from 'p-limit';
import { isFile } from '../../base/paths.ts';
import { nowMs, startClock } from '../clock.ts';
import { LineBuffer } from '../lines.ts';
import {
  type Child,
  deferredChild,
  type Ending,
  type Launch,
  type Launcher,
  type Listener,
  type ProcessResult,
  type Session,
  type Spawner,
  type StreamName,
  withResolver,
} from './process.ts';
import { supervisedSpawner } from './supervisor.ts';

/** Keeps a process's output up to its limit, and makes a ProcessResult of it. */
class OutputCollector implements Listener {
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

  ended(own: Ending, durationMs: number = nowMs() - this.startedAt): void {
    let ending = own;
    if (this.flooded) ending = { type: 'output-limit', stream: this.flooded };
    else if (own.type === 'signal' && own.signal === 'SIGKILL') ending = this.stoppedFor ?? own;
    const { stdout, stderr } = this.streams;
    this.finished({ ending, stdout: stdout.takeAll(), stderr: stderr.takeAll(), durationMs });
  }

  protected stopFor(ending: Ending): void {
    this.stoppedFor ??= ending;
    this.child.kill();
  }
}

class Conversation extends OutputCollector implements Session {
  private readonly outcome: Promise<ProcessResult>;
  private readonly stopClock: () => void;
  private silent = false;
  private wake?: () => void;

  constructor(launch: Launch, start: (listener: Listener) => Child) {
    const { promise, resolve } = withResolver<ProcessResult>();
    super(launch, start, (outcome) => {
      // Lines that came just before the end can still be read.
      this.streams.stdout.push(outcome.stdout);
      resolve(outcome);
    });
    this.outcome = promise;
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
      await new Promise<void>((resolve) => (this.wake = resolve));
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

// Perl is not looked up on PATH, where a version manager's shim would need the environment that we keep from it.
const PERLS = process.platform === 'win32' ? [] : ['/usr/bin/perl', '/usr/local/bin/perl'];

async function chooseSpawner(perls: readonly string[], jobs: number): Promise<Spawner> {
  const perl = perls.find(isFile);
  return (perl && (await supervisedSpawner(perl, jobs))) || (await import('./direct.ts')).directSpawner;
}

function holdsNul(words: readonly string[]): boolean {
  return words.some((word) => word.includes('\0'));
}

/** `perls` are the places to look for Perl. With none, or a broken one, Node starts the processes itself. */
export function createLauncher(jobs: number, perls: readonly string[] = PERLS): Launcher {
  const running = new Set<Child>();
  const inTurn = pLimit(jobs);
  let choosing: Promise<Spawner> | undefined;
  let spawner: Spawner | undefined;
  let checkedEnv: Launch['env'] | undefined;
  let closing: Promise<void> | undefined;
  let allEnded: (() => void) | undefined;

  function earlyEnding({ argv, cwd, env }: Launch): Ending | undefined {
    if (closing) return { type: 'interrupted' };
    if (!argv[0]) return { type: 'not-started', problem: 'the command is empty; name a program' };
    if (holdsNul([cwd, ...argv]) || (env !== checkedEnv && holdsNul(Object.entries(env).flat())))
      return { type: 'not-started', problem: 'an argument or variable holds a NUL character; pass such data on stdin' };
    checkedEnv = env;
    return undefined;
  }

  function start(launch: Launch, listener: Listener, stdin?: Buffer, onTurn?: () => void): Child {
    const early = earlyEnding(launch);
    if (early) return deferredChild(Promise.resolve().then(() => void listener.ended(early)));
    const tracked: Listener = {
      started: onTurn,
      output: (stream, chunk) => listener.output(stream, chunk),
      stdoutEnded: () => listener.stdoutEnded?.(),
      ended: (ending, durationMs) => {
        running.delete(child);
        listener.ended(closing ? { type: 'interrupted' } : ending, durationMs);
        if (running.size === 0) allEnded?.();
      },
    };
    const startWith = (chosen: Spawner): Child => {
      spawner = chosen;
      if (chosen.rowLength) inTurn.concurrency = Infinity;
      return chosen.start(launch, tracked, stdin);
    };
    choosing ??= chooseSpawner(perls, jobs);
    const child = spawner ? startWith(spawner) : deferredChild(choosing.then(startWith));
    running.add(child);
    return child;
  }

  async function close(): Promise<void> {
    for (const child of running) child.kill();
    if (running.size > 0) await new Promise<void>((resolve) => (allEnded = resolve));
    await (await choosing)?.close();
  }

  return {
    async prepare(): Promise<void> {
      if (!closing) choosing ??= chooseSpawner(perls, jobs);
      await choosing;
    },
    run: (launch, stdin, onTurn) =>
      inTurn(
        () => new Promise((done) => new OutputCollector(launch, (own) => start(launch, own, stdin, onTurn), done)),
      ),
    room: () => jobs * (spawner?.rowLength?.() ?? 1),
    open: async (launch) => new Conversation(launch, (listener) => start(launch, listener)),
    attach: (launch, listener) => start({ ...launch, timeoutMs: Infinity }, listener),
    close: () => (closing ??= close()),
  };
}
