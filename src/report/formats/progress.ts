import { logSafe } from '../../base/visible.ts';
import { isFailure } from '../failure.ts';
import type { Reporter } from '../report.ts';
import { painter } from './screen.ts';

const REDRAW_MS = 100;
const BAR_LENGTH = 20;
const ERASE = '\r\x1b[K';
// A line that wrapped could not be erased, and how wide a character is only the terminal knows.
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

export interface Progress extends Required<Pick<Reporter, 'onStart' | 'onResult'>> {
  /** Erases the line. */
  stop(): void;
}

/** One live line, redrawn by the clock and not per case. It draws nothing unless the stream is a terminal. */
export function createProgress(stream: NodeJS.WriteStream, color: boolean): Progress {
  const paint = painter(color);
  let timer: NodeJS.Timeout | undefined;
  let done = 0;
  let failed = 0;
  return {
    onStart({ suite, implementation, total }): void {
      if (!stream.isTTY || process.env.TERM === 'dumb') return;
      const started = Date.now();
      const draw = (): void => {
        const bar = '█'.repeat(Math.floor((BAR_LENGTH * done) / Math.max(total, done, 1))).padEnd(BAR_LENGTH, '░');
        const parts = [
          `${paint(failed ? 'red' : 'green', bar)} ${done}/${total}`,
          failed && paint('red', `${failed} failed`),
          paint('dim', `${Math.floor((Date.now() - started) / 1000)} s  ${implementation} on ${suite}`),
        ];
        stream.write(ERASE + WRAP_OFF + logSafe(parts.filter(Boolean).join('  ')) + WRAP_ON);
      };
      draw();
      timer = setInterval(draw, REDRAW_MS).unref();
    },
    onResult(result): void {
      done++;
      if (isFailure(result)) failed++;
    },
    stop(): void {
      if (timer) stream.write(ERASE);
      clearInterval(timer);
      timer = undefined;
    },
  };
}
