import type { Summary } from '../../manifest/schema.ts';
import { countsText } from '../figures.ts';
import { STATUS_LOOKS } from '../statuses.ts';
import { type Html, html } from './html.ts';

// A segment has a least width, so that one failure in 100,000 cases can be seen.
const LEAST_SHARE = 0.015;

/** The bar is SVG, since the page's content security policy allows no `style` attribute. */
export function bar(summary: Summary): Html {
  let end = 0;
  const segments = STATUS_LOOKS.filter(({ count }) => summary[count] > 0).map(({ status, count }) => {
    const width = Math.ceil(1000 * Math.max(summary[count] / summary.total, LEAST_SHARE));
    end += width;
    return html`<rect class="${status}" x="${end - width}" y="-1" width="${width}" height="3"/>`;
  });
  return html`<svg class="bar" viewBox="0 0 ${end || 1} 1" preserveAspectRatio="none" role="img"><title>${countsText(summary)}</title>${segments}</svg>`;
}
