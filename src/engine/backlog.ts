import { MIB } from '../base/limits.ts';
import type { Connection } from '../implementation/connection.ts';

const MOST_BYTES = 32 * MIB;

/** Counts the input and output that the cases under way hold, so that hundreds of large ones are never in memory at once. */
export class Backlog {
  private readonly held = new Map<Connection, number>();
  private readonly jobs: number;
  private bytes = 0;
  private wake?: () => void;

  constructor(jobs: number) {
    this.jobs = jobs;
  }

  /** Each job may always have a case, however large. */
  get isFull(): boolean {
    return this.bytes > MOST_BYTES && this.held.size >= this.jobs;
  }

  /** The same connection, but what passes through it is counted until it is released. It serves one run of one case. */
  counting(connection: Connection): Connection {
    const invoke: Connection['invoke'] = async (invocation) => {
      this.hold(counted, invocation.prepared.stdin.length);
      const observation = await connection.invoke(invocation);
      this.hold(counted, observation.stdout.length + observation.stderr.length);
      return observation;
    };
    const counted = { ...connection, invoke };
    return counted;
  }

  release(counted: Connection): void {
    this.bytes -= this.held.get(counted) ?? 0;
    this.held.delete(counted);
    this.wake?.();
  }

  nextRelease(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private hold(counted: Connection, bytes: number): void {
    this.held.set(counted, (this.held.get(counted) ?? 0) + bytes);
    this.bytes += bytes;
  }
}
