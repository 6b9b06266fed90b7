/** Everything needed to start one process. */
export interface Launch {
  /** The first word is looked up on `env.PATH` unless it holds a `/`, and is the process's argv[0] as given. */
  argv: readonly string[];
  cwd: string;
  /** The whole environment. Most launches of a run share one object. */
  env: Readonly<Record<string, string>>;
  /** The time counts from the moment the process starts, not while it waits its turn. */
  timeoutMs: number;
  /** This many bytes are allowed on each of stdout and stderr. */
  maxOutput: number;
  /** Send stdout to /dev/full. */
  stdoutFull?: boolean;
}

/** An error that would be a refusal if the user had declared its class one. */
export interface Undeclared {
  type: string;
  /** How to declare it, as in "add --refusals ParseError". */
  step: string;
}

export type Ending =
  | { type: 'exit'; code: number }
  /** `problem` is printable, and completes "the implementation …". */
  | { type: 'crash'; problem: string; code?: number; undeclared?: Undeclared }
  /** A worker could not put the case to the library. `note` says why. */
  | { type: 'skipped'; note: string }
  /** `signal` is a name such as SIGSEGV, or `signal 35` where there is none. */
  | { type: 'signal'; signal: string }
  | { type: 'timeout' }
  | { type: 'output-limit'; stream: 'stdout' | 'stderr' }
  /** `problem` completes "cannot start X: …", and says the next step. */
  | { type: 'not-started'; problem: string; ofThisCase?: boolean }
  /** The launcher was closed first. */
  | { type: 'interrupted' };

export interface Frame {
  file: string;
  line: number;
  name?: string;
}

/** The error behind a worker's refusal or crash. Its innermost frame comes first. */
export interface RaisedError {
  type: string;
  message: string;
  frames: Frame[];
  /** The line of code that would make its class a refusal. */
  declare?: string;
}

export interface ProcessResult {
  ending: Ending;
  stdout: Buffer;
  stderr: Buffer;
  durationMs: number;
  error?: RaisedError;
}

/** A process that is talked to while it runs. `timeoutMs` and `maxOutput` cover its whole life. */
export interface Session {
  write(bytes: Buffer): void;
  /** Returns the next line with its LF, or undefined once stdout has ended, or the process has, or it was stopped. */
  readLine(): Promise<Buffer | undefined>;
  /** Closes stdin and waits for the end. The outcome's `stdout` is what `readLine` has not returned. */
  finish(): Promise<ProcessResult>;
  /** Does as `finish` does, but kills the process: the ending is `interrupted`, unless it had ended by itself. */
  stop(): Promise<ProcessResult>;
}

export type StreamName = 'stdout' | 'stderr';

/** Hears what a process does, as it happens. Only `started` may be heard before the call that starts it has returned. */
export interface Listener {
  /** The process has had to wait for its turn, or may have, and now starts. */
  started?(): void;
  output(stream: StreamName, chunk: Buffer): void;
  stdoutEnded?(): void;
  /** This is the last call. What the process left behind has been killed by then. A spawner may have timed it. */
  ended(ending: Ending, durationMs?: number): void;
}

/** A running process. Once it has ended, every call does nothing. */
export interface Child {
  write(bytes: Buffer): void;
  closeStdin(): void;
  /** The ending is then SIGKILL, unless the process had ended by itself. */
  kill(): void;
}

/** A way to start processes, on which a Launcher is built. */
export interface Spawner {
  /** A spawner that keeps to `jobs` by itself says how many processes each job now takes in a row. */
  rowLength?(): number;
  /** With `stdin` the process gets that and no more, and `timeoutMs` holds. Otherwise the caller keeps the time. */
  start(launch: Launch, listener: Listener, stdin?: Buffer): Child;
  /** Call this once every process has ended. */
  close(): Promise<void>;
}

/** The one way to start a process. Whatever the process does gives a ProcessResult, never a rejection. */
export interface Launcher {
  /** Gets ready to start processes while the caller does other work. It need not be called. */
  prepare(): Promise<void>;
  /** Runs at most `jobs` processes at a time; further calls wait their turn, in order. `onTurn` hears when that comes. */
  run(launch: Launch, stdin: Buffer, onTurn?: () => void): Promise<ProcessResult>;
  /** How many unfinished calls of `run` keep the jobs busy. It is more than `jobs` only while processes are quick. */
  room(): number;
  /** Starts a process to talk with, which does not count against `jobs`. */
  open(launch: Launch): Promise<Session>;
  /** Starts a process whose time and output the caller limits. It does not count against `jobs`. */
  attach(launch: Omit<Launch, 'timeoutMs'>, listener: Listener): Child;
  /** Kills every process, and ends every running, waiting and later launch as `interrupted`. */
  close(): Promise<void>;
}

/** This stands in for `Promise.withResolvers`, which Node 20 lacks. */
export function withResolver<T>(): { promise: Promise<T>; resolve(value: T): void } {
  const resolvers: ((value: T) => void)[] = [];
  return { promise: new Promise((resolve) => resolvers.push(resolve)), resolve: (value) => resolvers[0]?.(value) };
}

/** Stands for a process that is yet to start, and passes each call on, in order, when it has. */
export function deferredChild(coming: Promise<Child | undefined>): Child {
  return {
    write: (bytes) => void coming.then((child) => child?.write(bytes)),
    closeStdin: () => void coming.then((child) => child?.closeStdin()),
    kill: () => void coming.then((child) => child?.kill()),
  };
}
