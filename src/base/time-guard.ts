import { type Context, createContext, Script } from 'node:vm';
import { errorCode, SuiteError } from './errors.ts';
import { LIMITS } from './limits.ts';

// Only `vm`'s timeout can stop a runaway regular expression, and each use of it starts a thread (0.3 ms).

const SHARED_MS = 100;

let sandbox: { context: Context; script: Script } | undefined;

function finishesWithin(timeoutMs: number, work: () => void): boolean {
  sandbox ??= { context: createContext(), script: new Script('work()') };
  sandbox.context.work = work;
  try {
    sandbox.script.runInContext(sandbox.context, { timeout: Math.ceil(timeoutMs) });
    return true;
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    sandbox.context.work = undefined;
  }
}

/** Runs `work`, which uses a user's regular expression, and throws a SuiteError about `what` if it runs away. */
export function guardedNow<T>(what: string, timeoutMs: number, work: () => T): T {
  const limit = Math.min(timeoutMs, LIMITS.expressionMs);
  let result: T | undefined;
  const attempt = (): void => {
    result = work();
  };
  try {
    if (finishesWithin(limit, attempt)) return result as T;
  } catch (error) {
    throw error instanceof RangeError
      ? new SuiteError(`${what} ran out of room (${error.message}); simplify it`)
      : error;
  }
  throw new SuiteError(`${what} was stopped after ${limit / 1000} s; rewrite it so that it backtracks less`);
}

interface Job {
  shared(): void;
  alone(): void;
}

let waiting: Job[] = [];

function runWaiting(): void {
  const jobs = waiting;
  waiting = [];
  for (let next = 0; next < jobs.length; next++) {
    try {
      const finished = finishesWithin(SHARED_MS, () => {
        for (; next < jobs.length; next++) jobs[next]?.shared();
      });
      if (finished) return;
    } catch {
      // The job throws again when it runs alone, and there it can be told.
    }
    jobs[next]?.alone();
  }
}

/** As `guardedNow`, but the jobs of one turn of the event loop share one guard. `work` may be run twice. */
export function guarded<T>(what: string, timeoutMs: number, work: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const alone = (): void => {
      try {
        resolve(guardedNow(what, timeoutMs, work));
      } catch (error) {
        reject(error);
      }
    };
    if (waiting.push({ shared: () => resolve(work()), alone }) === 1) setImmediate(runWaiting);
  });
}
