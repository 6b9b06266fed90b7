import { plural } from '../../base/text/visible.ts';
import type { Column } from '../comparison.ts';
import { type Content, filterAddress, type Html, html } from './html.ts';
import { unfoldBox } from './matrices.ts';
import { runName } from './runs.ts';

const CAUSES_UNFOLDED = 5;
const MOST_CAUSES = 200;

function causesOfRun(column: Column): Html {
  const { key: run, manifest } = column;
  const { causes = [] } = manifest;
  const items = causes.slice(0, MOST_CAUSES).map(
    ({ label: cause, ids: [example = ''], ids }, at) => html`<li${at >= CAUSES_UNFOLDED && html` class="later"`}>
      <a class="cause" href="${filterAddress({ run, cause })}"><b>${ids.length}</b> <span>${cause}</span></a>
      <a class="example" href="${filterAddress({ run, cause, case: example })}"><small>example</small> ${example}</a>
    </li>`,
  );
  const unlisted =
    causes.length > MOST_CAUSES &&
    html`<li class="later"><small>and ${plural(causes.length - MOST_CAUSES, 'smaller cause')}; each case names its own</small></li>`;
  return html`<div class="causes">
    <h3><span>${runName(column)}</span> <small>${plural(causes.length, 'cause')}</small></h3>
    <ul>${items}${unlisted}</ul>
  </div>`;
}

export function runsWithCauses(columns: Column[]): Column[] {
  return columns.filter(({ manifest }) => manifest.causes?.length);
}

/** Each run's causes, with links to all the cases of a cause and to its smallest. */
export function causeLists(columns: Column[]): Content {
  const runs = runsWithCauses(columns);
  const folded = runs.flatMap(({ manifest }) => manifest.causes?.slice(CAUSES_UNFOLDED, MOST_CAUSES) ?? []);
  return [runs.map(causesOfRun), folded.length > 0 && unfoldBox(`Show ${folded.length} more`)];
}
