import { formatPlace } from '../../base/errors.ts';
import { visible } from '../../base/text/visible.ts';
import type { Result, Status } from '../../manifest/schema.ts';
import { type Comparison, disagree, present, type Row } from '../comparison.ts';
import { evidenceLines, type Line } from '../failure.ts';
import { tierOf } from '../figures.ts';
import { STATUS_LOOKS } from '../statuses.ts';
import { requirementText, webAddress } from '../wording.ts';

/** What one run did with one case. */
export interface CaseOutcome {
  status: Status;
  reason?: string;
  place?: string;
  lines?: Line[];
  reproduce?: string;
}

export interface CaseData {
  id: string;
  tier?: string;
  description?: string;
  tags?: string[];
  requirements?: string[];
  disagree?: true;
  /** One for each run, null where it lacks the case. A number is a position in `PageData.statuses`. */
  outcomes: (CaseOutcome | number | null)[];
}

/** What the page's script knows. Every string in it is printable. */
export interface PageData {
  runs: string[];
  statuses: { status: Status; mark: string }[];
  requirements: { id: string; text: string; url?: string }[];
  cases: CaseData[];
}

function outcomeData(result: Result | undefined): CaseOutcome | number | null {
  if (!result) return null;
  const { status, reason, location, reproduce } = result;
  const lines = evidenceLines({ ...result, reproduce: undefined });
  // Most results have only a status. A number for each keeps a page of millions of results small.
  if (lines.length === 0 && !reason && !reproduce) return STATUS_LOOKS.findIndex((look) => look.status === status);
  return { status, reason, place: location && formatPlace(location), lines, reproduce };
}

function caseData(row: Row<Result>, tiered: boolean): CaseData {
  const results = present(row);
  const all = (key: 'tags' | 'requirements'): string[] | undefined =>
    results.some((result) => result[key]) ? [...new Set(results.flatMap((result) => result[key] ?? []))] : undefined;
  return {
    id: row.id,
    tier: tiered ? results.flatMap(tierOf)[0] : undefined,
    description: results.find(({ description }) => description)?.description?.replace(/\s*\n\s*/g, ' '),
    tags: all('tags'),
    requirements: all('requirements'),
    disagree: disagree(row) || undefined,
    outcomes: row.cells.map(outcomeData),
  };
}

/** JSON with each `<` escaped, so that no text can end the script element that holds it. */
function embedded(value: unknown): string {
  return JSON.stringify(value, (_, each) => (typeof each === 'string' ? visible(each) : each)).replaceAll(
    '<',
    '\\u003c',
  );
}

/** PageData as JSON, a case at a time. */
export function* dataPieces({ columns, tiers, requirements, cases }: Comparison): Iterable<string> {
  const rest: Omit<PageData, 'cases'> = {
    runs: columns.map(({ name }) => name),
    statuses: STATUS_LOOKS.map(({ status, mark }) => ({ status, mark })),
    requirements: requirements.map((each) => ({ id: each.id, text: requirementText(each), url: webAddress(each.url) })),
  };
  yield `${embedded(rest).slice(0, -1)},"cases":[`;
  for (const [at, row] of cases.entries()) yield `${at > 0 ? ',' : ''}\n${embedded(caseData(row, tiers.length > 0))}`;
  yield ']}';
}
