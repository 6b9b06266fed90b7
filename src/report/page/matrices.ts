import type { Requirement, Score, Summary } from '../../run/manifest.ts';
import type { Column, Comparison, Row } from '../comparison.ts';
import { passRate, precision, recall } from '../figures.ts';
import { bar } from './bar.ts';
import { type Content, filterAddress, type Html, html, webLink } from './html.ts';
import { caveatTags } from './runs.ts';

const ROWS_AT_FIRST = 15;
const ABSENT = html`<td class="absent">not in this run</td>`;

/** A table with a column for each run. It scrolls sideways, also by keyboard, where they do not fit. */
export function matrix(noun: string, columns: Column[], body: Content): Html {
  const heads = columns.map((column) => html`<th scope="col">${column.name}${caveatTags(column)}</th>`);
  return html`<div class="matrix" role="region" aria-label="Results by ${noun.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${noun}</th>${heads}</tr></thead>
    ${body}
  </table></div>`;
}

/** The style sheet keeps the later rows folded away until the box is ticked. */
function folded(noun: string, columns: Column[], rows: Html[], foot?: Html): Html {
  const first = rows.length > ROWS_AT_FIRST + 3 ? ROWS_AT_FIRST : rows.length;
  const body = html`<tbody>${rows.slice(0, first)}</tbody><tbody class="later">${rows.slice(first)}</tbody>${foot && html`<tfoot>${foot}</tfoot>`}`;
  const more =
    rows.length > first && html`<label class="unfold"><input type="checkbox"> Show all ${rows.length}</label>`;
  return html`${matrix(noun, columns, body)}${more}`;
}

function shareRow(filter: string, name: Content, { id, cells }: Row<Summary>): Html {
  const cell = (summary: Summary | undefined, run: number): Html =>
    summary
      ? html`<td><a class="share" href="${filterAddress({ [filter]: id, run })}">
        <b>${passRate(summary)}</b> <small>${summary.passed}/${summary.total}</small>${bar(summary)}</a></td>`
      : ABSENT;
  return html`<tr><th scope="row">${name}</th>${cells.map(cell)}</tr>`;
}

function requirementName({ id, title, url }: Requirement): Html {
  return html`${webLink(id, url)}${title && title !== id && html` <span class="title">${title}</span>`}`;
}

export function tierMatrix({ columns, tiers }: Comparison): Html {
  const rows = tiers.map((row) => shareRow('tier', row.id, row));
  return folded('Tier', columns, rows);
}

export function requirementMatrix({ columns, requirements }: Comparison): Html {
  const rows = requirements.map((row) => shareRow('requirement', requirementName(row), row));
  return folded('Requirement', columns, rows);
}

function scoreCell(score: Score | undefined): Html {
  if (!score) return ABSENT;
  const { tp, fp, fn, tn } = score;
  const ratio = (name: string, text: string, misses: number): Html =>
    html`<span class="ratio"><b class="${misses > 0 ? 'failed' : tp > 0 ? 'passed' : 'skipped'}">${text}</b> <small>${name}</small></span>`;
  return html`<td>${ratio('precision', precision(score), fp)} ${ratio('recall', recall(score), fn)}
    <small class="confusion">TP ${tp} · FP ${fp} · FN ${fn} · TN ${tn}</small></td>`;
}

export function scoreMatrix({ columns, scores }: Comparison): Html {
  const rows = scores.map(
    ({ rule, variant, cells }) =>
      html`<tr><th scope="row">${rule} <span class="title">${variant}</span></th>${cells.map(scoreCell)}</tr>`,
  );
  const total = scores.at(-1)?.variant === '' ? rows.pop() : undefined;
  return folded('Rule', columns, rows, total);
}

export function uncoveredList({ uncovered }: Comparison): Html {
  return html`<ul class="uncovered">${uncovered.map((each) => html`<li>${requirementName(each)}</li>`)}</ul>`;
}
