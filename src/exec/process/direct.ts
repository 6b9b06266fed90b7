import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { Worker } from 'node:worker_threads';
import crossSpawn from 'cross-spawn';
import { errorCode } from '../../base/errors.ts';
import { startClock } from '../clock.ts';
import { endingOfStatus, mayRun, notStarted, programFiles } from './endings.ts';
import { killLeftovers, killProcess } from './leftovers.ts';
import { type Child, deferredChild, type Ending, type Launch, type Listener, type Spawner } from './process.ts';

// The fourth field after a process's name, in its `stat` file, is its session, and the third its group.
const KILL_SESSION = `for file in /proc/[0-9]*/stat; do
  read -r stat < $file && set -- \${stat##*) } && [ "$4" = $leader ] && kill -9 -$3
done`;
// Node can make only sockets, which a program cannot reopen as /dev/stdin or /dev/stdout. So a shell makes three pipes
// and we open their ends through /proc. The shell stays, to kill the process's session should conform be killed.
const HOLD = `exec 6<&0 <&5; echo $$; read leader && { read _ || { kill -9 -$leader; ${KILL_SESSION}; }; }`;
const SCRIPT = `exec 5<&0; : | { exec 3<&0; : | { exec 4<&0; : | /bin/sh -c '${HOLD}'; }; }`;

interface Pipes {
  /** The process's ends of stdin, stdout and stderr. */
  theirs: number[];
  ours: [Socket, Socket, Socket];
  /** Call this once the process has started, or failed to. */
  handedTo(pid: number | undefined): void;
  release(): void;
}

/** Makes real pipes for one process. Returns undefined where there is no /proc or no shell. */
async function shellPipes(): Promise<Pipes | undefined> {
  if (process.platform !== 'linux') return undefined;
  const shell = spawn('/bin/sh', ['-c', SCRIPT], { env: {}, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
  shell.stdin?.on('error', () => {});
  const holder = await new Promise<number>((resolve) => {
    shell.on('error', () => resolve(0)).on('close', () => resolve(0));
    shell.stdout?.on('data', (line) => resolve(Number(String(line))));
  });
  const opened: number[] = [];
  const open = (descriptor: number, flags: number): number => {
    opened.push(openSync(`/proc/${holder}/fd/${descriptor}`, flags));
    return opened.at(-1) as number;
  };
  try {
    const { O_RDONLY, O_WRONLY } = constants;
    const theirs = [open(6, O_RDONLY), open(3, O_WRONLY), open(4, O_WRONLY)];
    const [input, output, errors] = [open(6, O_WRONLY), open(3, O_RDONLY), open(4, O_RDONLY)];
    const reader = (fd: number): Socket => new Socket({ fd, writable: false });
    return {
      theirs,
      ours: [new Socket({ fd: input, readable: false }), reader(output), reader(errors)],
      handedTo(pid): void {
        for (const descriptor of theirs) closeSync(descriptor);
        if (pid) shell.stdin.write(`${pid}\n`);
        else shell.stdin.end();
      },
      release: () => void shell.stdin.end('\n'),
    };
  } catch {
    for (const descriptor of opened) closeSync(descriptor);
    shell.stdin?.end();
    return undefined;
  }
}

// Node reports death by a real-time signal as exit 0, but Linux shows the true status in /proc until the process is
// collected. So a thread starts the process, and blocks its own event loop, which would collect it, until it has looked.
// The thread replies with the id and then the status, or dies of the error that prevented the start.
const THREAD = `
const { parentPort } = require('node:worker_threads');
const { signals } = require('node:os').constants;
const sleeper = new Int32Array(new SharedArrayBuffer(4));
function statusOnceDead(pid) {
  for (let ms = 0.5; ; ms = Math.min(ms * 1.1, 20)) {
    const fields = require('node:fs').readFileSync('/proc/' + pid + '/stat', 'utf8').split(') ').pop().split(' ');
    if (fields[0] === 'Z') return Number(fields[49]);
    Atomics.wait(sleeper, 0, 0, ms);
  }
}
parentPort.on('message', (call) => {
  const child = require('node:child_process').spawn(...call);
  if (!child.pid) return;
  parentPort.postMessage(child.pid);
  let status;
  // Linux may hide a process that has become another user's, and then Node's word must do.
  try { status = statusOnceDead(child.pid); } catch {}
  child.on('exit', (code, signal) => parentPort.postMessage(signals[signal] || code << 8 || status & 0x7f));
});`;

interface Spawned {
  pid?: number;
  /** Rejects if the process turns out not to have started. */
  ending: Promise<Ending>;
  /** Call this once, when the process has ended or is no longer waited for. */
  unref(): void;
}

const idle: Worker[] = [];

/** Stands in for `spawn` on Linux. `stdio` must be descriptors, since streams cannot leave a thread. */
async function spawnOnThread(...call: [string, string[], SpawnOptions]): Promise<Spawned> {
  const thread = idle.pop() ?? new Worker(THREAD, { eval: true, execArgv: [], env: {} });
  const replies = on(thread, 'message');
  thread.ref();
  thread.postMessage(call);
  const [pid] = (await replies.next()).value;
  const ending = replies.next().then(({ value: [status] }) => endingOfStatus(status));
  const unref = (): void => {
    thread.unref();
    const reuse = (): void => {
      void replies.return?.();
      idle.push(thread);
    };
    ending.then(reuse, () => {});
  };
  return { pid, ending, unref };
}

const GRACE_MS = 100;
const KILL_WAIT_MS = 1000;
const TASKKILL_WAIT_MS = 5000;
const WINDOWS = process.platform === 'win32';

type Started = Spawned & Partial<Pick<ChildProcess, 'stdin' | 'stdout' | 'stderr' | 'exitCode'>>;

function withEnding(child: ChildProcess): Started {
  const ending = once(child, 'exit').then(
    ([code, signal]): Ending => (signal ? { type: 'signal', signal } : { type: 'exit', code }),
  );
  return Object.assign(child, { ending });
}

async function spawnWith({ argv, cwd, env, stdoutFull }: Launch, pipes?: Pipes): Promise<Started> {
  const [program = '', ...args] = argv;
  const stdio: (number | 'pipe')[] = pipes ? [...pipes.theirs] : ['pipe', 'pipe', 'pipe'];
  const full = stdoutFull ? openSync('/dev/full', 'w') : undefined;
  if (full !== undefined) stdio[1] = full;
  try {
    // On Windows `detached` opens a console, and only cross-spawn finds and quotes for a .cmd file.
    if (WINDOWS) return withEnding(crossSpawn(program, args, { cwd, env, stdio, windowsHide: true }));
    // Given a bare name, spawn would go on down PATH when the first match has no interpreter, and run another program.
    const file = program.includes('/') ? program : programFiles(program, cwd, env.PATH).find(mayRun);
    const options = { argv0: program, cwd, env, stdio, detached: true };
    if (pipes) return await spawnOnThread(file ?? program, args, options);
    return withEnding(spawn(file ?? program, args, options));
  } finally {
    if (full !== undefined) closeSync(full);
  }
}

export function killTree({ pid, exitCode }: Pick<Started, 'pid' | 'exitCode'>): void {
  if (pid === undefined) return;
  if (!WINDOWS) killLeftovers(pid);
  // Windows finds a tree only from a live root, and soon gives a dead one's id to another process.
  else if (exitCode === null) {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', timeout: TASKKILL_WAIT_MS });
    // Should taskkill be missing or fail, the process itself can still be ended.
    killProcess(pid);
  }
}

function refusedBySpawn(launch: Launch, error: unknown): Ending {
  const code = errorCode(error);
  // cross-spawn throws, with no code, rather than let cmd.exe take the rest of an argument for a command.
  if (code || !launch.argv.some((word) => /[\r\n]/.test(word))) return notStarted(launch, code);
  return {
    type: 'not-started',
    problem: 'cmd.exe cannot pass on an argument with a line break; name an .exe, or pass such input on stdin',
    ofThisCase: true,
  };
}

async function start(launch: Launch, listener: Listener, input?: Buffer): Promise<Child | undefined> {
  listener.started?.();
  const pipes = await shellPipes();
  let child: Started | undefined;
  let failure: unknown;
  try {
    child = await spawnWith(launch, pipes);
  } catch (error) {
    failure = error;
  }
  pipes?.handedTo(child?.pid);
  const [stdin, stdout, stderr] = pipes?.ours ?? [child?.stdin, child?.stdout, child?.stderr];
  let [exit, stopped]: (Ending | undefined)[] = [];
  let stopClock: (() => void) | undefined;
  let over = false;

  const end = (ending: Ending): void => {
    if (over) return;
    over = true;
    stopClock?.();
    if (child) killTree(child);
    child?.unref();
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    pipes?.release();
    listener.ended(ending);
  };
  const endIfDrained = (): void => {
    if (exit && [stdout, stderr].every((stream) => !stream || stream.readableEnded)) end(exit);
  };
  const stop = (ending: Ending): void => {
    if (over || stopped || !child) return;
    stopped = ending;
    killTree(child);
    if (exit) return;
    // A process that cannot be killed, such as one that has become another user's, is not waited for.
    stopClock?.();
    stopClock = startClock(KILL_WAIT_MS, () => end(ending));
  };

  for (const stream of [stdin, stdout, stderr]) stream?.on('error', () => {});
  if (!child) return void end(refusedBySpawn(launch, failure));
  stdout?.on('data', (chunk) => over || listener.output('stdout', chunk));
  stdout?.on('end', () => over || listener.stdoutEnded?.()).on('end', endIfDrained);
  stderr?.on('data', (chunk) => over || listener.output('stderr', chunk)).on('end', endIfDrained);
  const exited = (own: Ending): void => {
    const ending = stopped && (WINDOWS || (own.type === 'signal' && own.signal === 'SIGKILL')) ? stopped : own;
    exit = ending;
    stopClock?.();
    stopClock = startClock(GRACE_MS, () => setImmediate(end, ending));
    endIfDrained();
  };
  child.ending.then(exited, (error) => end(notStarted(launch, errorCode(error))));
  if (input) {
    stdin?.end(input);
    stopClock = startClock(launch.timeoutMs, () => stop({ type: 'timeout' }));
  }
  return {
    write: (bytes) => void stdin?.write(bytes),
    closeStdin: () => void stdin?.end(),
    kill: () => stop({ type: 'signal', signal: 'SIGKILL' }),
  };
}

/** Starts processes with Node's own `spawn`: slower than a supervisor, but it needs no Perl. */
export const directSpawner: Spawner = {
  start: (launch, listener, stdin) => deferredChild(start(launch, listener, stdin)),
  async close(): Promise<void> {
    await Promise.all(idle.splice(0).map((thread) => thread.terminate()));
  },
};
