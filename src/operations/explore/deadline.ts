import { nowMs } from '../../exec/clock.ts';

/** Gives up the work on one input. */
export class OutOfTime extends Error {}

/** The end of `--time`, counted from when this is made. */
export class Deadline {
  private readonly startMs = nowMs();
  private readonly seconds: number;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  private get elapsedSeconds(): number {
    return (nowMs() - this.startMs) / 1000;
  }

  get passed(): boolean {
    return this.elapsedSeconds >= this.seconds;
  }

  throwIfPassed(): void {
    if (this.passed) throw new OutOfTime();
  }

  /** An input that was sent cannot be called back, so only about a second's worth may wait for an answer. */
  mostWaiting(sent: number): number {
    return this.seconds === Infinity ? Infinity : Math.floor(sent / this.elapsedSeconds) || 0;
  }
}
