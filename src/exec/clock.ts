const STEP_MS = 100;

/** A monotonic clock. `performance.now()` is avoided because its first use loads a dozen modules. */
export function nowMs(): number {
  return process.uptime() * 1000;
}

/**
 * Calls `expire` after `timeoutMs`, unless the function returned is called first. Time in which this thread was blocked
 * does not count, because a process that waits for us to read or write is not slow. Any length of time will do.
 */
export function startClock(timeoutMs: number, expire: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (leftMs: number): void => {
    const stepMs = Math.min(leftMs, STEP_MS);
    const from = nowMs();
    timer = setTimeout(() => {
      const passedMs = nowMs() - from;
      if (passedMs > stepMs + STEP_MS) wait(leftMs);
      else if (passedMs < leftMs) wait(leftMs - passedMs);
      else expire();
    }, stepMs);
  };
  wait(timeoutMs);
  return () => clearTimeout(timer);
}
