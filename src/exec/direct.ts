import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import crossSpawn from 'cross-spawn';
import { errorCode } from '../base/errors.ts';
import { startClock } from './clock.ts';
import { deferredChild } from './deferred-child.ts';
import { killGroup, notStarted } from './endings.ts';
import type { Child, Ending, Launch, Listener, Starter } from './process.ts';
import { type Pipes, shellPipes } from './shell-pipes.ts';

const GRACE_MS = 100;
const WINDOWS = process.platform === 'win32';

function spawnWith({ argv: [program = '', ...args], cwd, env, stdoutFull }: Launch, pipes?: Pipes): ChildProcess {
  const stdio: (number | 'pipe')[] = pipes ? [...pipes.theirs] : ['pipe', 'pipe', 'pipe'];
  const full = stdoutFull ? openSync('/dev/full', 'w') : undefined;
  if (full !== undefined) stdio[1] = full;
  try {
    // On Windows `detached` opens a console, and only cross-spawn finds and quotes for a .cmd file.
    if (WINDOWS) return crossSpawn(program, args, { cwd, env, stdio, windowsHide: true });
    return spawn(program, args, { cwd, env, stdio, detached: true });
  } finally {
    if (full !== undefined) closeSync(full);
  }
}

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (!WINDOWS) killGroup(child.pid);
  // Windows finds a tree only from a live root, and soon gives a dead one's id to another process.
  else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' });
}

function startWith(pipes: Pipes | undefined, launch: Launch, listener: Listener, input?: Buffer): Child | undefined {
  let child: ChildProcess | undefined;
  let failure: unknown;
  try {
    child = spawnWith(launch, pipes);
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
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    pipes?.release();
    listener.ended(ending);
  };
  const endIfDrained = (): void => {
    if (exit && [stdout, stderr].every((stream) => !stream || stream.readableEnded)) end(exit);
  };
  const stop = (ending: Ending): void => {
    if (over || !child) return;
    stopped ??= ending;
    killTree(child);
  };

  for (const stream of [stdin, stdout, stderr]) stream?.on('error', () => {});
  if (!child) return void end(notStarted(launch, errorCode(failure)));
  stdout?.on('data', (chunk) => over || listener.output('stdout', chunk));
  stdout?.on('end', () => over || listener.stdoutEnded?.()).on('end', endIfDrained);
  stderr?.on('data', (chunk) => over || listener.output('stderr', chunk)).on('end', endIfDrained);
  child.on('error', (error) => end(notStarted(launch, errorCode(error))));
  child.on('exit', (code, signal) => {
    const own: Ending = signal ? { type: 'signal', signal } : { type: 'exit', code: code as number };
    const ending = stopped && (WINDOWS || signal === 'SIGKILL') ? stopped : own;
    exit = ending;
    stopClock?.();
    stopClock = startClock(GRACE_MS, () => setImmediate(end, ending));
    endIfDrained();
  });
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
export const directStarter: Starter = {
  start: (launch, listener, stdin) =>
    deferredChild(shellPipes().then((pipes) => startWith(pipes, launch, listener, stdin))),
  close: async () => {},
};
