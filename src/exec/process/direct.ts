import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import crossSpawn from 'cross-spawn';
import { errorCode } from '../../base/errors.ts';
import { startClock } from '../clock.ts';
import { deferredChild } from './deferred-child.ts';
import { notStarted } from './endings.ts';
import { mayRun, programFiles } from './find-program.ts';
import { killLeftovers, killProcess } from './leftovers.ts';
import type { Child, Ending, Launch, Listener, Starter } from './process.ts';
import { type Pipes, shellPipes } from './shell-pipes.ts';

const GRACE_MS = 100;
const KILL_WAIT_MS = 1000;
const TASKKILL_WAIT_MS = 5000;
const WINDOWS = process.platform === 'win32';
const WITHOUT_PERL =
  'without a working Perl, conform cannot tell death by a real-time signal (such as 35) from exit 0; install perl to be sure';

function spawnWith({ argv: [program = '', ...args], cwd, env, stdoutFull }: Launch, pipes?: Pipes): ChildProcess {
  const stdio: (number | 'pipe')[] = pipes ? [...pipes.theirs] : ['pipe', 'pipe', 'pipe'];
  const full = stdoutFull ? openSync('/dev/full', 'w') : undefined;
  if (full !== undefined) stdio[1] = full;
  try {
    // On Windows `detached` opens a console, and only cross-spawn finds and quotes for a .cmd file.
    if (WINDOWS) return crossSpawn(program, args, { cwd, env, stdio, windowsHide: true });
    // Given a bare name, spawn would go on down PATH when the first match has no interpreter, and run another program.
    const file = program.includes('/') ? program : programFiles(program, cwd, env.PATH).find(mayRun);
    return spawn(file ?? program, args, { argv0: program, cwd, env, stdio, detached: true });
  } finally {
    if (full !== undefined) closeSync(full);
  }
}

export function killTree({ pid, exitCode }: ChildProcess): void {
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
  // Windows and macOS have no real-time signals.
  warnings: WINDOWS || process.platform === 'darwin' ? [] : [WITHOUT_PERL],
  start: (launch, listener, stdin) =>
    deferredChild(shellPipes().then((pipes) => startWith(pipes, launch, listener, stdin))),
  close: async () => {},
};
