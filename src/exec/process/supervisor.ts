import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { constants } from 'node:fs';
import type { Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { errorCode } from '../../base/errors.ts';
import { MIB } from '../../base/limits.ts';
import { INSTALL_ROOT } from '../../base/paths.ts';
import { NOTHING } from '../../base/text/byte-text.ts';
import { endingOfStatus, nameOfErrno, notStarted } from './endings.ts';
import { killLeftovers } from './leftovers.ts';
import { type Child, type Ending, type Launch, type Listener, type Spawner, withResolver } from './process.ts';

const SCRIPT: string = join(INSTALL_ROOT, 'src/exec/process/supervisor.pl');
const HEADER = 5;
/** Perl never gives back the memory of its buffers, so a supervisor that has relayed this much is replaced. */
const BULKY_BYTES = 4 * MIB;

function frame(type: string, body: Buffer = NOTHING): Buffer[] {
  const header = Buffer.allocUnsafe(HEADER);
  header[0] = type.charCodeAt(0);
  header.writeUInt32BE(body.length, 1);
  return [header, body];
}

function words(list: readonly (string | number)[]): Buffer {
  return Buffer.from(list.join('\0'));
}

/** Waking conform for each process costs as much as a quick one does, so a supervisor gets up to this many in a row. */
const LONGEST_ROW = 16;

interface Task {
  launch: Launch;
  listener: Listener;
  stdin?: Buffer;
  pid?: number;
  isKilled?: boolean;
}

/** Hears that a task has ended, or else that these were not started because one was slow or their supervisor is lost. */
type OnFree = (givenBack?: Task[]) => void;

/** This is our end of one Perl process, whose protocol supervisor.pl describes. */
class Supervisor {
  /** This resolves to false if Perl could not run the script. */
  readonly ready = withResolver<boolean>();
  /** The first is running, as far as we have heard, and the others are to follow it. */
  tasks: Task[] = [];
  isSpent = false;
  private readonly gone = withResolver<void>();
  private readonly perl: ChildProcessByStdio<Socket, Socket, null>;
  private readonly onFree: OnFree;
  private unread: Buffer = NOTHING;
  private env?: Launch['env'];
  private bytes = 0;

  constructor(perl: string, onFree: OnFree) {
    this.onFree = onFree;
    // An empty environment keeps PERL5OPT and the locale out. In a session of its own it outlives a killed conform.
    this.perl = spawn(perl, [SCRIPT, String(constants.O_NONBLOCK)], {
      cwd: '/',
      env: {},
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    }) as typeof this.perl;
    let failure: string | undefined;
    this.perl.on('error', (error) => (failure = errorCode(error)));
    this.perl.on('close', (_, signal) => this.lost(signal, failure));
    // Node makes no streams when it is out of descriptors.
    this.perl.stdin?.on('error', () => {});
    this.perl.stdout?.on('error', () => {}).on('data', (chunk: Buffer) => this.receive(chunk));
  }

  start(tasks: Task[]): void {
    this.tasks = tasks;
    this.bytes = 0;
    this.keepAlive(true);
    const [first = [], ...following] = tasks.map((task) => this.framesOf(task));
    this.send([...following.flatMap((frames) => frame('Q', Buffer.concat(frames))), ...first]);
    tasks[0]?.listener.started?.();
  }

  send(frames: Buffer[]): void {
    const bytes = Buffer.concat(frames);
    this.bytes += bytes.length;
    this.perl.stdin?.write(bytes);
  }

  /** The frame would hit whichever process runs by then, so it waits until the others of the row are given back. */
  killIfWanted(): void {
    if (this.tasks.length === 1 && this.tasks[0]?.isKilled) this.send(frame('K'));
  }

  close(): Promise<void> {
    this.keepAlive(true);
    this.perl.stdin?.destroy();
    return this.gone.promise;
  }

  private framesOf({ launch, stdin }: Task): Buffer[] {
    const timeout = stdin ? Math.min(Math.max(launch.timeoutMs, 1), Number.MAX_SAFE_INTEGER) / 1000 : 0;
    const isNewEnv = launch.env !== this.env;
    this.env = launch.env;
    // The start comes last, so that a process never waits for input that a busy conform has yet to send.
    return [
      ...frame('B'),
      ...(isNewEnv ? frame('V', words(Object.entries(launch.env).flat())) : []),
      ...(stdin ? [...frame('I', stdin), ...frame('C')] : []),
      ...frame('S', words([timeout, launch.maxOutput, launch.stdoutFull ? 1 : 0, resolve(launch.cwd), ...launch.argv])),
    ];
  }

  private keepAlive(keep: boolean): void {
    for (const handle of [this.perl, this.perl.stdout]) handle?.[keep ? 'ref' : 'unref']();
  }

  private receive(chunk: Buffer): void {
    this.bytes += chunk.length;
    let bytes = this.unread.length ? Buffer.concat([this.unread, chunk]) : chunk;
    while (bytes.length >= HEADER) {
      const end = HEADER + bytes.readUInt32BE(1);
      if (end > bytes.length) break;
      this.hear(String.fromCharCode(bytes[0] as number), bytes.subarray(HEADER, end));
      bytes = bytes.subarray(end);
    }
    this.unread = bytes;
  }

  private hear(type: string, body: Buffer): void {
    const task = this.tasks[0];
    if (type === 'R') this.ready.resolve(true);
    else if (!task) return;
    else if (type === '1' || type === '2') task.listener.output(type === '1' ? 'stdout' : 'stderr', body);
    else if (type === 'Z') task.listener.stdoutEnded?.();
    else if (type === 'P') task.pid = Number(body.toString());
    else if (type === 'G') this.giveBack();
    else if (type === 'N') this.end(task, notStarted(task.launch, nameOfErrno(Number(body.toString()))));
    else {
      const [status = 0, seconds = 0] = body.toString().split(' ').map(Number);
      this.end(task, type === 'T' ? { type: 'timeout' } : endingOfStatus(status), seconds * 1000);
    }
  }

  private giveBack(): void {
    // The environment may have been sent with a task that is given back.
    if (this.tasks.length > 1) this.env = undefined;
    this.onFree(this.tasks.splice(1));
    this.killIfWanted();
  }

  private end(task: Task, ending: Ending, durationMs = 0): void {
    this.tasks.shift();
    this.tasks[0]?.listener.started?.();
    this.isSpent ||= this.tasks.length === 0 && this.bytes > BULKY_BYTES;
    if (this.isSpent) this.perl.stdin?.destroy();
    task.listener.ended(ending, durationMs);
    if (this.tasks.length === 0) this.keepAlive(false);
    this.onFree();
  }

  private lost(signal: string | null, failure = 'EAGAIN'): void {
    const [task, other] = this.tasks;
    this.isSpent = true;
    this.ready.resolve(false);
    this.gone.resolve();
    // Any task of a row may have killed the supervisor, so each is run again alone.
    if (other) this.onFree(this.tasks.splice(0));
    if (!task || other) return;
    if (task.pid) killLeftovers(task.pid);
    this.end(task, signal ? { type: 'signal', signal } : notStarted(task.launch, failure));
  }
}

/** Starts processes through supervisors, one for each that runs at a time. Returns undefined if `perl` fails. */
export async function supervisedSpawner(perl: string, jobs: number): Promise<Spawner | undefined> {
  let all: Supervisor[] = [];
  let waiting: Task[] = [];
  let quickTasks = 0;
  const rowLength = (): number => Math.max(1, Math.min(LONGEST_ROW, quickTasks - LONGEST_ROW));
  const onFree: OnFree = (givenBack) => {
    quickTasks = givenBack ? 0 : quickTasks + 1;
    waiting.unshift(...(givenBack ?? []));
    process.nextTick(deal);
  };
  const idle = (): Supervisor => {
    all = all.filter(({ isSpent }) => !isSpent);
    if (all.every(({ tasks }) => tasks.length > 0)) all.push(new Supervisor(perl, onFree));
    return all.find(({ tasks }) => tasks.length === 0) as Supervisor;
  };
  function deal(): void {
    for (const { isKilled, listener } of waiting) if (isKilled) listener.ended({ type: 'signal', signal: 'SIGKILL' });
    waiting = waiting.filter(({ isKilled }) => !isKilled);
    for (let free = jobs - all.filter(({ tasks }) => tasks[0]?.stdin).length; free > 0 && waiting.length > 0; free--)
      idle().start(waiting.splice(0, Math.min(rowLength(), Math.ceil(waiting.length / free))));
  }
  if (!(await idle().ready.promise)) return undefined;
  return {
    rowLength,
    start(launch, listener, stdin): Child {
      const task: Task = { launch, listener, stdin };
      const holder = (): Supervisor | undefined => all.find(({ tasks }) => tasks.includes(task));
      if (!stdin) idle().start([task]);
      else if (waiting.push(task) === 1) process.nextTick(deal);
      return {
        write: (bytes) => holder()?.send(frame('I', bytes)),
        closeStdin: () => holder()?.send(frame('C')),
        kill(): void {
          task.isKilled = true;
          holder()?.killIfWanted();
        },
      };
    },
    async close(): Promise<void> {
      await Promise.all(all.map((supervisor) => supervisor.close()));
    },
  };
}
