import { logSafe } from '../../base/text/visible.ts';
import { isFailure } from '../failure.ts';
import type { Reporter } from '../report.ts';
import { painter } from './screen.ts';

const REDRAW_MS = 100;
const BAR_LENGTH = 20;
const ERASE = '\r\x1b[K';
// Wrapping is off while the line is drawn, since ERASE clears only one row of the terminal.
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

/** One live line, redrawn on a timer and not for each case. It draws nothing unless the stream is a terminal. */
export function createProgress(stream: NodeJS.WriteStream, color: boolean): Required<Omit<Reporter, 'onEnd'>> {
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
    close(): void {
      if (timer) stream.write(ERASE);
      clearInterval(timer);
      timer = undefined;
    },
  };
}
