import { escapeUTF8 } from 'entities/escape';
import { visible } from '../../base/text/visible.ts';
import { webAddress } from '../wording.ts';

/** Markup that is safe to put in the page. A plain string is always escaped. */
export interface Html {
  markup: string;
}

export type Content = Html | string | number | false | undefined | Content[];

function markupOf(content: Content): string {
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (typeof content === 'object') return content.markup;
  return content === false || content === undefined ? '' : escapeUTF8(visible(String(content)));
}

/** A template whose values stay text, in an element or in a double-quoted attribute. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: parts.map((part, at) => part.replace(/\n +/g, '\n') + markupOf(values[at])).join('') };
}

/** A link if the address is http or https, and else just the content. */
export function webLink(content: Content, url: string | undefined): Html {
  const address = webAddress(url);
  return address ? html`<a href="${address}" rel="noreferrer">${content}</a>` : html`${content}`;
}

/** The address of the list of cases with these filters, each named as its field in the form is. */
export function filterAddress(filters: Record<string, string | number>): string {
  return `#${new URLSearchParams(Object.entries(filters).map(([name, value]) => [name, visible(String(value))]))}`;
}
