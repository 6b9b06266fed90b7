import { SetupError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';

export class NothingRan extends SetupError {}

/** A run that executes nothing shows nothing, so it must not be green. */
export function nothingRan(suite: string, notes: (string | undefined)[], warnings: string[] = []): SetupError {
  const distinct = [...new Set(notes)].slice(0, 5).map((note) => quoted(note ?? ''));
  const messages = [
    `nothing ran: every selected case of the suite ${quoted(suite)} was skipped (${distinct.join('; ')})`,
    ...warnings,
  ];
  return new NothingRan(messages.map((message) => ({ message })));
}
