import type { CaseData, CaseOutcome, PageData } from '../data.ts';
import type { element } from './element.ts';

export interface CaseViews {
  /** The case's row in the table. Its first button opens it. */
  row(item: CaseData): HTMLElement;
  /** The row below an open case. */
  details(item: CaseData): HTMLElement;
}

export function caseViews(data: PageData, make: typeof element): CaseViews {
  const requirements = new Map(data.requirements.map((requirement) => [requirement.id, requirement]));
  const outcomesOf = (item: CaseData): (CaseOutcome | undefined)[] =>
    item.outcomes.map((outcome) => (typeof outcome === 'number' ? data.statuses[outcome] : (outcome ?? undefined)));

  const badge = ({ status, reason }: CaseOutcome): HTMLElement =>
    make(
      'span',
      { class: `status ${status}` },
      make('b', { 'aria-hidden': 'true' }, data.statuses.find((each) => each.status === status)?.mark),
      make('span', {}, status.replace('-', ' '), reason && make('small', {}, ` ${reason}`)),
    );

  const breakable = (id: string): HTMLElement =>
    make('span', {}, ...id.split(/(?<=\/)/).flatMap((step) => [step, make('wbr', {})]));

  const command = (line: string): HTMLElement => {
    const code = make('code', {}, line);
    const copy = make('button', { type: 'button', 'aria-label': 'Copy the command' }, 'Copy');
    copy.addEventListener('click', async () => {
      // Where the page may not use the clipboard, the selection is left for the reader to copy.
      getSelection()?.selectAllChildren(code);
      await navigator.clipboard?.writeText(line);
      if (navigator.clipboard) copy.textContent = 'Copied';
    });
    return make('p', { class: 'reproduce' }, make('small', {}, 'reproduce'), code, copy);
  };

  const story = (outcome: CaseOutcome | undefined, run: number): HTMLElement | undefined => {
    if (!outcome?.lines) return undefined;
    const lines = make('pre', {});
    for (const { kind, text } of outcome.lines) lines.append(make('span', { class: kind }, `${text}\n`));
    const legend = [make('span', { class: 'expected' }, '- expected'), make('span', { class: 'actual' }, '+ actual')];
    return make(
      'article',
      {},
      make(
        'h3',
        {},
        data.runs[run],
        badge(outcome),
        outcome.place && make('small', { class: 'place' }, outcome.place),
        outcome.lines.some(({ kind }) => kind === 'expected' || kind === 'actual') &&
          make('small', { class: 'legend' }, ...legend),
      ),
      outcome.lines.length > 0 && lines,
      outcome.reproduce && command(outcome.reproduce),
    );
  };

  const facts = (item: CaseData): HTMLElement => {
    const links = (item.requirements ?? []).map((id) => {
      const { text = id, url } = requirements.get(id) ?? {};
      return url ? make('a', { href: url, rel: 'noreferrer' }, text) : make('span', {}, text);
    });
    return make(
      'p',
      { class: 'facts' },
      item.tier && make('span', {}, `Tier: ${item.tier}`),
      ...links,
      item.tags && make('span', {}, `Tags: ${item.tags.join(', ')}`),
      make('a', { href: `#${new URLSearchParams({ case: item.id })}` }, 'Link to this case'),
    );
  };

  return {
    row: (item) =>
      make(
        'tr',
        { class: 'case' },
        make(
          'th',
          { scope: 'row' },
          make('button', { type: 'button', 'aria-expanded': 'false' }, breakable(item.id)),
          make('small', {}, item.description ?? item.requirements?.join(', ')),
        ),
        ...outcomesOf(item).map((outcome) =>
          outcome ? make('td', {}, badge(outcome)) : make('td', { class: 'absent' }, 'not in this run'),
        ),
      ),
    details: (item) => {
      const parts = [item.description && make('p', {}, item.description), facts(item), ...outcomesOf(item).map(story)];
      const cell = make('td', { colspan: String(data.runs.length + 1) }, make('div', {}, ...parts));
      return make('tr', { class: 'details' }, cell);
    },
  };
}
