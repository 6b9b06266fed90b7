import type { CaseData, PageData } from '../data.ts';

/** Returns a function that gives the cases that pass all of these filters. */
export function caseFilter(data: PageData): (filters: URLSearchParams) => CaseData[] {
  const searchable = new Map<CaseData, string>();
  const textOf = (item: CaseData): string => {
    const said = item.outcomes.flatMap((outcome) =>
      typeof outcome === 'number' ? [] : [outcome?.reason, ...(outcome?.lines ?? []).map(({ text }) => text)],
    );
    const text = [item.id, item.description, item.tags, item.requirements, said].flat().join('\n').toLowerCase();
    searchable.set(item, text);
    return text;
  };
  return (filters) => {
    const { text = '', status, run, tier, requirement, disagree } = Object.fromEntries(filters);
    const words = text.toLowerCase().split(' ').filter(Boolean);
    const fits = (outcome: CaseData['outcomes'][number], column: number): boolean =>
      outcome !== null &&
      (!run || Number(run) === column) &&
      (!status || (typeof outcome === 'number' ? data.statuses[outcome] : outcome)?.status === status);
    return data.cases.filter(
      (item) =>
        (!disagree || item.disagree) &&
        (!tier || item.tier === tier) &&
        (!requirement || item.requirements?.includes(requirement)) &&
        item.outcomes.some(fits) &&
        words.every((word) => (searchable.get(item) ?? textOf(item)).includes(word)),
    );
  };
}
