import { plural } from '../../base/text/visible.ts';
import type { Column } from '../comparison.ts';
import { passRate } from '../figures.ts';
import { STATUS_LOOKS } from '../statuses.ts';
import { cellText, gapTables } from '../tables.ts';
import { changesText, selectionText, suiteTitle, warningsOf } from '../wording.ts';
import { bar } from './bar.ts';
import { type Content, filterAddress, type Html, html } from './html.ts';

/** The run's name and caveats. In a narrow column the name may break before its `@version`. */
export function runName({ name, caveats }: Column): Content {
  return [
    name.split(/(?=@)/).map((part) => html`<wbr>${part}`),
    caveats.map((caveat) => html` <span class="caveat">${caveat}</span>`),
  ];
}

function card(column: Column, run: number): Html {
  const { summary } = column.manifest;
  const counts = STATUS_LOOKS.filter(({ count }) => summary[count] > 0).map(({ status, count, heading }) => {
    const words = summary[count] === 1 ? status.replace('-', ' ') : heading;
    return html`<li><a class="count ${status}" href="${filterAddress({ run, status })}">${summary[count]} ${words}</a></li>`;
  });
  return html`<li class="card">
    <h2>${runName(column)}</h2>
    <p><strong class="rate">${passRate(summary)}</strong> of ${plural(summary.total, 'case')}</p>
    ${bar(summary)}
    <ul class="counts">${counts}</ul>
  </li>`;
}

/** The warnings of uncaught errors. They put a score in doubt, so they are not folded away with the others. */
export function scoreWarnings(columns: Column[]): Content {
  return columns.map(({ name, manifest }) => {
    const { ofScore } = warningsOf(manifest);
    return ofScore && html`<p class="caution" role="note"><b>${name}</b>: ${ofScore}</p>`;
  });
}

export function runCards(columns: Column[]): Html {
  return html`<ul class="cards" aria-label="Implementations">${columns.map(card)}</ul>`;
}

function facts({ manifest }: Column): [string, string[]][] {
  const one = (value: string | undefined): string[] => (value ? [value] : []);
  return [
    ['Suite', [suiteTitle(manifest), manifest.suite.digest]],
    ['Selection', [selectionText(manifest) || 'the whole suite']],
    ['Command', one(manifest.command)],
    ['Platform', one(manifest.platform)],
    ['Ran at', [manifest.ran_at]],
    ['Digest', [manifest.digest]],
    ['Since the baseline', one(manifest.changes && changesText(manifest.changes))],
    ['Warnings', manifest.warnings ?? []],
    ...gapTables(manifest).map(({ title, rows }): [string, string[]] => [
      title,
      rows.map((row) => row.map(cellText).join(' × ')),
    ]),
  ];
}

/** Where each run came from, for whoever wants to repeat it. */
export function runFacts(column: Column): Html {
  const terms = facts(column)
    .filter(([, values]) => values.length > 0)
    .map(([term, values]) => html`<dt>${term}</dt>${values.map((value) => html`<dd>${value}</dd>`)}`);
  const { length } = column.manifest.warnings ?? [];
  return html`<details>
    <summary>${runName(column)} ${length > 0 && html`<small>${plural(length, 'warning')}</small>`}</summary>
    <dl>${terms}</dl>
  </details>`;
}
