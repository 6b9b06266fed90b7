import type { CaseData, CaseOutcome, PageData } from '../data.ts';
import type { Filters } from './address.ts';

export function outcomeIn(data: PageData, outcome: CaseData['outcomes'][number]): CaseOutcome | undefined {
  return typeof outcome === 'number' ? data.statuses[outcome] : (outcome ?? undefined);
}

function hasRuleError({ errors }: CaseOutcome, { error, rule, variant }: Filters): boolean {
  if (!errors || (variant && errors.variants && !errors.variants.includes(variant))) return false;
  const rules = (['fp', 'fn'] as const).flatMap((kind) => (!error || error === kind ? errors[kind] : []));
  return rule ? rules.includes(rule) : rules.length > 0;
}

/** Returns a function that gives the cases that pass all of these filters. */
export function caseFilter(data: PageData): (filters: Filters) => CaseData[] {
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
    const { text = '', status, run, tier, requirement, disagree, cause, error, rule, variant } = filters;
    const words = text.toLowerCase().split(' ').filter(Boolean);
    const fits = (outcome: CaseOutcome | undefined, column: number): boolean =>
      outcome !== undefined &&
      (!run || run === data.runs[column]?.key) &&
      (!status || outcome.status === status) &&
      (!cause || data.known.cause[outcome.cause ?? -1] === cause) &&
      (!(error || rule || variant) || hasRuleError(outcome, filters));
    return data.cases.filter(
      (item) =>
        (!disagree || item.disagree) &&
        (!tier || item.tier === tier) &&
        (!requirement || item.requirements?.includes(requirement)) &&
        item.outcomes.some((outcome, column) => fits(outcomeIn(data, outcome), column)) &&
        words.every((word) => (searchable.get(item) ?? textOf(item)).includes(word)),
    );
  };
}
