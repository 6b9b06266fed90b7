import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError, SuiteError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import { refuseFaults, withContext } from '../engine/context.ts';
import type { ServiceUrls } from '../exec/services/services.ts';
import type { SuiteOptions } from './options/options.ts';

const CHECK_EVERY_MS = 1000;

/** Keeps the suite's services up until the signal comes. Throws a SetupError if one is down. */
export function serveSuite(
  options: SuiteOptions,
  signal: AbortSignal,
  onReady: (urls: ServiceUrls) => Promise<void>,
): Promise<void> {
  return withContext(options, signal, async ({ suite, services, secrets, stopped }) => {
    refuseFaults(suite);
    const names = [...services.urls.keys()];
    if (names.length === 0) throw new SetupError(`the suite ${quoted(suite.name)} has no "services" in its settings`);
    try {
      await services.start(names);
      services.refuseOutage(names, secrets.hideBytes);
      await onReady(services.urls);
      for (;;) {
        await sleep(CHECK_EVERY_MS, undefined, { signal: stopped });
        await services.check(names);
        services.refuseOutage(names, secrets.hideBytes);
      }
    } catch (error) {
      if (!stopped.aborted) throw error instanceof SuiteError ? new SetupError(error.message) : error;
    }
  });
}
