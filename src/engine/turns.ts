import { nowMs } from '../exec/clock.ts';
import type { Connection, Invocation } from '../implementation/connection.ts';

/** A case that the implementation is working on. */
export interface Turn {
  id: string;
  elapsedMs: number;
  timeoutMs: number;
}

/** Knows which cases the implementation is working on, as against those that wait in a worker's queue. */
export class Turns {
  /** How many invocations have been answered. */
  ended = 0;
  private readonly startedAt = new Map<Invocation, number>();

  /** The same connection, but timed. */
  timing(connection: Connection): Connection {
    const invoke: Connection['invoke'] = async (invocation) => {
      try {
        return await connection.invoke(invocation, () => this.startedAt.set(invocation, nowMs()));
      } finally {
        this.startedAt.delete(invocation);
        this.ended++;
      }
    };
    return { ...connection, invoke };
  }

  /** The longest first. */
  underWay(): Turn[] {
    const now = nowMs();
    return Array.from(this.startedAt, ([{ prepared, launch }, startedAt]) => ({
      id: prepared.testCase.id,
      elapsedMs: now - startedAt,
      timeoutMs: launch.timeoutMs,
    })).sort((a, b) => b.elapsedMs - a.elapsedMs);
  }
}
