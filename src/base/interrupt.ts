import { constants } from 'node:os';
import { SetupError } from './errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Turns a signal into an abort, so that `work` can clean up and hand back what it has. `exitCode` is set if a signal
 * came. Only the command and the action use this: the Node API leaves signals to its host.
 */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
): Promise<{ value: T; exitCode?: number }> {
  const controller = new AbortController();
  let exitCode: number | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    exitCode ??= 128 + constants.signals[signal];
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const value = await work(controller.signal);
    return { value, exitCode };
  } catch (error) {
    if (exitCode === undefined || !(error instanceof SetupError)) throw error;
    throw Object.assign(new SetupError('interrupted before there was anything to report'), { exitCode });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
