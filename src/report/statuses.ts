import type { Status, Summary } from '../manifest/schema.ts';

export interface StatusLook {
  status: Status;
  count: keyof Summary;
  /** The heading of this status's column in a table of counts. */
  heading: string;
  mark: string;
}

/** In the order of a bar's segments and of a table's columns. */
export const STATUS_LOOKS: StatusLook[] = [
  { status: 'passed', count: 'passed', heading: 'passed', mark: '✓' },
  { status: 'unexpected-pass', count: 'unexpected_passes', heading: 'unexpected passes', mark: '!' },
  { status: 'known-failure', count: 'known_failures', heading: 'known failures', mark: '~' },
  { status: 'failed', count: 'failed', heading: 'failed', mark: '✗' },
  { status: 'skipped', count: 'skipped', heading: 'skipped', mark: '–' },
  { status: 'not-run', count: 'not_run', heading: 'not run', mark: '·' },
];

export function markOf(status: Status): string {
  return STATUS_LOOKS.find((look) => look.status === status)?.mark ?? '';
}

/** The statuses that get a column: passed and failed always, and the others if any summary counts one. */
export function statusesIn(summaries: Summary[]): StatusLook[] {
  return STATUS_LOOKS.filter(
    ({ count }) => count === 'passed' || count === 'failed' || summaries.some((summary) => summary[count] > 0),
  );
}
