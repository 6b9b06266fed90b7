import type { Requirement, Score, Summary } from '../../manifest/schema.ts';
import type { Column, Comparison, Row } from '../comparison.ts';
import { passCount, passRate, precision, recall } from '../figures.ts';
import { bar } from './bar.ts';
import { type Content, filterAddress, type Html, html, webLink } from './html.ts';
import { runName } from './runs.ts';

const FEWEST_ROWS = 8;
const MOST_ROWS = 30;
const ABSENT = html`<td class="absent">not in this run</td>`;

/** A table with a column for each run. It scrolls sideways, also by keyboard, where they do not fit. */
export function matrix(noun: string, columns: Column[], body: Content): Html {
  const heads = columns.map((column) => html`<th scope="col">${runName(column)}</th>`);
  return html`<div class="matrix" role="region" aria-label="Results by ${noun.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${noun}</th>${heads}</tr></thead>
    ${body}
  </table></div>`;
}

interface MatrixRow {
  cells: Html;
  flawless: boolean;
}

/** A long table opens with the rows where something is amiss. The style sheet hides the rest until a box is ticked. */
function folded(noun: string, columns: Column[], all: MatrixRow[], foot?: MatrixRow): Html {
  const flawed = all.filter(({ flawless }) => !flawless).slice(0, MOST_ROWS);
  const shown = new Set(all.length <= 2 * FEWEST_ROWS ? all : flawed);
  for (const row of all) if (shown.size < FEWEST_ROWS) shown.add(row);
  const rows = all.map((row) => html`<tr${!shown.has(row) && html` class="later"`}>${row.cells}</tr>\n`);
  const body = html`<tbody>${rows}</tbody>${foot && html`<tfoot><tr>${foot.cells}</tr></tfoot>`}`;
  const later = all.filter((row) => !shown.has(row));
  const more = html`<label class="unfold"><input type="checkbox"> Show ${later.length} more${
    later.every(({ flawless }) => flawless) && ', with nothing amiss'
  }</label>`;
  return html`${matrix(noun, columns, body)}${later.length > 0 && more}`;
}

function shareRow(filter: string, name: Content, { id, cells }: Row<Summary>): MatrixRow {
  const cell = (summary: Summary | undefined, run: number): Html =>
    summary
      ? html`<td><a class="share" href="${filterAddress({ [filter]: id, run })}">
        <b>${passRate(summary)}</b> <small>${passCount(summary)}/${summary.total}</small>${bar(summary)}</a></td>`
      : ABSENT;
  return {
    cells: html`<th scope="row">${name}</th>${cells.map(cell)}`,
    flawless: cells.every((summary) => summary && summary.passed === summary.total),
  };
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
    <small class="confusion">TP&nbsp;${tp} · FP&nbsp;${fp} · FN&nbsp;${fn} · TN&nbsp;${tn}</small></td>`;
}

export function scoreMatrix({ columns, scores }: Comparison): Html {
  const rows = scores.map(({ rule, variant, cells }) => ({
    cells: html`<th scope="row">${rule} <span class="title">${variant}</span></th>${cells.map(scoreCell)}`,
    flawless: cells.every((score) => score && score.fp + score.fn === 0),
  }));
  const total = scores.at(-1)?.variant === '' ? rows.pop() : undefined;
  return folded('Rule', columns, rows, total);
}

export function uncoveredList({ uncovered }: Comparison): Html {
  return html`<ul class="uncovered">${uncovered.map((each) => html`<li>${requirementName(each)}</li>`)}</ul>`;
}
