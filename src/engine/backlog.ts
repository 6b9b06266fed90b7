import { MIB } from '../base/limits.ts';
import type { Connection } from '../implementation/connection.ts';
import type { Case } from '../suite/model.ts';

const MOST_BYTES = 32 * MIB;

/** Counts the input and output that the cases under way hold, so that hundreds of large ones are never in memory at once. */
export class Backlog {
  private readonly held = new Map<Case, number>();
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

  /** The same connection, but what passes through it is counted until `release`. */
  counting(connection: Connection): Connection {
    const invoke: Connection['invoke'] = async (invocation) => {
      const { testCase, stdin } = invocation.prepared;
      this.hold(testCase, stdin.length);
      const observation = await connection.invoke(invocation);
      this.hold(testCase, observation.stdout.length + observation.stderr.length);
      return observation;
    };
    return { ...connection, invoke };
  }

  release(testCase: Case): void {
    this.bytes -= this.held.get(testCase) ?? 0;
    this.held.delete(testCase);
    this.wake?.();
  }

  nextRelease(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private hold(testCase: Case, bytes: number): void {
    this.held.set(testCase, (this.held.get(testCase) ?? 0) + bytes);
    this.bytes += bytes;
  }
}
