import { groupBy } from '../../base/group.ts';
import { compareIds } from '../../base/text/id-order.ts';
import { plural } from '../../base/text/visible.ts';
import type { Result } from '../../manifest/schema.ts';
import { type Column, type Comparison, present, type Row } from '../comparison.ts';
import { type Content, filterAddress, type Html, html } from './html.ts';
import { ABSENT, folded, type MatrixRow } from './matrices.ts';

const MOST_CASES = 500;

function choseAlike(row: Row<Result>): boolean {
  return new Set(present(row).map(({ chose }) => chose)).size === 1;
}

function choiceCell(result: Result | undefined): Html {
  if (!result) return ABSENT;
  const { chose, status } = result;
  return html`<td>${chose ?? html`<small>${status.replace('-', ' ')}</small>`}</td>`;
}

function choiceRow(row: Row<Result>): MatrixRow {
  const name = html`<a href="${filterAddress({ case: row.id })}">${row.id}</a>`;
  return { cells: html`<th scope="row">${name}</th>${row.cells.map(choiceCell)}`, flawless: choseAlike(row) };
}

function totalCell({ manifest }: Column): Html {
  const names = manifest.results.flatMap(({ chose }) => chose ?? []).sort(compareIds);
  const counts = Array.from(
    groupBy(names, (name) => name),
    ([name, same]) => html`<div>${name} <b>${same.length}</b></div>`,
  );
  return html`<td>${counts}</td>`;
}

/** What each run chose where a case has several right answers. Undefined if no run made a named choice. */
export function choiceMatrix({ columns, cases }: Comparison): Content {
  const open = cases.filter((row) => present(row).some(({ chose }) => chose !== undefined));
  if (open.length === 0) return undefined;
  const listed = [...open.filter((row) => !choseAlike(row)), ...open.filter(choseAlike)].slice(0, MOST_CASES);
  const foot = { cells: html`<th scope="row">all cases</th>${columns.map(totalCell)}`, flawless: true };
  const unlisted = open.length - listed.length;
  return [
    folded('Case', columns, listed.map(choiceRow), foot, columns.length > 1 ? ', chosen alike' : ''),
    unlisted > 0 && html`<p><small>The list of cases has the choices in ${plural(unlisted, 'more case')}.</small></p>`,
  ];
}
