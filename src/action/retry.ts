import { once } from 'node:events';
import pRetry from 'p-retry';
import { messageOf } from '../base/errors.ts';
import { log } from './annotations.ts';

const RETRIES = 4;
const FIRST_WAIT_MS = 500;
const NO_RETRY_AFTER_MS = 120_000;

/** A failure that another try may not meet. */
export class TransientError extends Error {}

/**
 * The artifact client has already retried a 5xx, a 429 and the fetching of a file, and a refusal, a missing token or a
 * full quota will not change. That leaves the network's errors, of which the client keeps only the message.
 */
function isTransient(error: Error): boolean {
  return error instanceof TransientError || /Unable to make request|Upload progress stalled/.test(error.message);
}

/** When an answer breaks off halfway, the client never settles, and Node would exit in silence for lack of work. */
async function settled<T>(call: () => Promise<T>): Promise<T> {
  const watch = new AbortController();
  const abandoned = once(process, 'beforeExit', { signal: watch.signal }).then(() => {
    throw new TransientError('the connection ended in the middle of an answer');
  });
  try {
    return await Promise.race([call(), abandoned]);
  } finally {
    watch.abort();
  }
}

/** Makes a call to the artifact service. `what` names it in the log. */
export function retried<T>(what: string, call: () => Promise<T>, retries: number = RETRIES): Promise<T> {
  return pRetry(() => settled(call), {
    retries,
    minTimeout: FIRST_WAIT_MS,
    maxRetryTime: NO_RETRY_AFTER_MS,
    shouldRetry({ error }): boolean {
      if (!isTransient(error)) return false;
      log(`${what} failed, and is tried again: ${messageOf(error).split('\n')[0]}`);
      return true;
    },
  });
}
