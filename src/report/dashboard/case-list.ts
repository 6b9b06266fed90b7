import { plural } from '../../base/text/visible.ts';
import type { Comparison } from '../comparison.ts';
import { statusesIn } from '../statuses.ts';
import { requirementText } from '../wording.ts';
import { type Html, html } from './html.ts';
import { matrix } from './matrices.ts';

function choice(name: string, label: string, options: [string, string][]): Html | false {
  return (
    options.length > 0 &&
    html`<label>${label} <select name="${name}">
      <option value="">any</option>
      ${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}
    </select></label>`
  );
}

/** The filters and an empty table, which the page's script fills a page at a time. */
export function caseList({ columns, tiers, requirements }: Comparison, withoutRoom: number): Html {
  const statuses = statusesIn(columns.map(({ manifest }) => manifest.summary));
  const choices = [
    choice(
      'status',
      'Status',
      statuses.map(({ status }) => [status, status.replace('-', ' ')]),
    ),
    columns.length > 1 &&
      choice(
        'run',
        'Implementation',
        columns.map(({ key, name }) => [key, name]),
      ),
    choice(
      'tier',
      'Tier',
      tiers.map(({ id }) => [id, id]),
    ),
    choice(
      'requirement',
      'Requirement',
      requirements.map((each) => [each.id, requirementText(each)]),
    ),
  ];
  return html`<form id="filters" role="search" autocomplete="off">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${choices}
    ${columns.length > 1 && html`<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <p id="chips"></p>
  <div id="notices" role="alert"></div>
  ${withoutRoom > 0 && html`<p class="caution" role="note">The page has no room for the details of ${plural(withoutRoom, 'result')}, so a search sees only their ids, tags and reasons. The manifests have them.</p>`}
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${matrix('Case', columns, html`<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`;
}
