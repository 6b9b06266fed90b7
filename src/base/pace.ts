import { setImmediate } from 'node:timers/promises';
import { SetupError } from './errors.ts';

const STEPS_PER_PAUSE = 2000;

/** Calls `step` for each item, and pauses now and then so that a signal is heard. Throws if that stops the run. */
export async function paced<T>(items: Iterable<T>, stopped: AbortSignal, step: (item: T) => void): Promise<void> {
  // A run that was stopped from the start still owes a manifest, and so the work that leads to one.
  const stoppedBefore = stopped.aborted;
  let steps = 0;
  for (const item of items) {
    step(item);
    if (++steps % STEPS_PER_PAUSE > 0) continue;
    await setImmediate();
    if (stopped.aborted && !stoppedBefore) throw new SetupError('interrupted before there was anything to report');
  }
}
