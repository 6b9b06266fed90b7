import { SetupError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import { nowMs } from '../exec/clock.ts';

export interface RunClock {
  startedAt: string;
  /** With SOURCE_DATE_EPOCH, so that a repeated run writes the same bytes. */
  frozen: boolean;
  elapsedMs(): number;
}

export function startRunClock(): RunClock {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (epoch && !/^\d{1,11}$/.test(epoch))
    throw new SetupError(`SOURCE_DATE_EPOCH is ${quoted(epoch)}; expected whole seconds since 1970`);
  const start = nowMs();
  return {
    startedAt: new Date(epoch ? Number(epoch) * 1000 : Date.now()).toISOString().replace(/\.\d+Z$/, 'Z'),
    frozen: Boolean(epoch),
    elapsedMs: () => (epoch ? 0 : Math.round(nowMs() - start)),
  };
}
