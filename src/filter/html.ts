import { decodeHTML, escapeUTF8 } from 'entities';
import { QuoteType, Tokenizer } from 'htmlparser2';
import type { Json } from '../json/value.ts';
import { FilterFailure } from './filter.ts';
import { normalReference, REFERENCE } from './html-references.ts';

// Apart from white space, the rule is that of CommonMark's own runner, oddities included.

const BLOCK_TAGS = new Set(
  `article aside blockquote body button canvas caption col colgroup dd div dl dt embed fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hgroup hr iframe li map object ol output p pre progress script section style table
  tbody td textarea tfoot th thead tr ul video`.split(/\s+/),
);
const RAW_TEXT_TAG = /^<(?:script|style)[\s/>]/i;
/** HTML's five white-space characters. CommonMark's runner also collapses the no-break space, which a reader can see. */
const SPACE = /[ \t\n\f\r]/;
const SPACES = new RegExp(`${SPACE.source}+`, 'g');
const TEXT_PIECE = new RegExp(`(${REFERENCE.source})|[<&]|[^<&]+`, 'g');

class NormalForm {
  private readonly pieces: string[] = [];
  private inPre = false;
  /** The tag that was written last, if nothing has been since. */
  private after: { name: string; closes: boolean } | undefined;

  toString(): string {
    return this.pieces.join('');
  }

  verbatim(text: string): void {
    this.pieces.push(text);
    this.after = undefined;
  }

  /** The runner does not let a CDATA section part a tag from the text that follows. */
  cdata(text: string): void {
    this.pieces.push(text);
  }

  characters(written: string): void {
    const { after } = this;
    let text = after?.name === 'br' ? written.replace(/^\n+/, '') : written;
    if (!this.inPre) {
      text = text.replace(SPACES, ' ');
      if (after && BLOCK_TAGS.has(after.name)) text = text.replace(after.closes ? /^ | $/g : /^ /, '');
    }
    this.verbatim(text);
  }

  text(written: string): void {
    for (const [piece, reference] of written.matchAll(TEXT_PIECE)) {
      if (reference) this.verbatim(normalReference(reference));
      else this.characters(piece);
    }
  }

  open(name: string, attributes: string[], closes: boolean): void {
    if (name === 'pre') this.inPre = true;
    if (BLOCK_TAGS.has(name)) this.trimEnd();
    this.pieces.push(`<${[name, ...attributes.sort()].join(' ')}>`);
    this.after = { name, closes };
  }

  close(name: string): void {
    if (name === 'pre') this.inPre = false;
    else if (BLOCK_TAGS.has(name)) this.trimEnd();
    this.pieces.push(`</${name}>`);
    this.after = { name, closes: true };
  }

  trimEnd(): void {
    for (let last = this.pieces.pop(); last !== undefined; last = this.pieces.pop()) {
      let end = last.length;
      while (SPACE.test(last.charAt(end - 1))) end--;
      if (end === 0) continue;
      this.pieces.push(last.slice(0, end));
      return;
    }
  }
}

export function normalizeHtml(html: Json): string {
  if (typeof html !== 'string') throw new FilterFailure('filter "html" takes text, and was given another JSON value');
  const form = new NormalForm();
  /** Where the next token starts. */
  let at = 0;
  let inRawText = false;
  let tag = '';
  let attributes: string[] = [];
  let [attribute, value] = ['', ''];
  const take = (end: number): string => {
    const start = at;
    at = end;
    return html.slice(start, end);
  };
  const open = (end: number, closes: boolean): void => {
    inRawText = RAW_TEXT_TAG.test(take(end + 1)) && !closes;
    form.open(tag, attributes, closes);
  };
  const text = (end: number): void => (inRawText ? form.characters(take(end)) : form.text(take(end)));
  const keep = (_start: number, end: number): void => form.verbatim(take(end + 1));
  const unused = (): void => {};
  new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: true },
    {
      // To the runner `<textarea>`, `<title>` and the like hold ordinary markup.
      isInForeignContext: () => !RAW_TEXT_TAG.test(html.slice(at, at + '<script>'.length)),
      ontext: (_start, end) => text(end),
      onopentagname(start, end) {
        [tag, attributes] = [html.slice(start, end).toLowerCase(), []];
      },
      onattribname(start, end) {
        [attribute, value] = [html.slice(start, end).toLowerCase(), ''];
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribend(quote) {
        attributes.push(quote === QuoteType.NoValue ? attribute : `${attribute}="${escapeUTF8(decodeHTML(value))}"`);
      },
      onopentagend: (end) => open(end, false),
      onselfclosingtag: (end) => open(end, true),
      onclosetag(start, end) {
        const bracket = html.indexOf('>', end);
        if (bracket < 0) return;
        [at, inRawText] = [bracket + 1, false];
        form.close(html.slice(start, end).toLowerCase());
      },
      oncdata: (_start, end) => form.cdata(take(end + 1)),
      oncomment: keep,
      ondeclaration: keep,
      onprocessinginstruction: keep,
      onattribentity: unused,
      ontextentity: unused,
      onend: unused,
    },
  ).write(html);
  // Ending the tokenizer would drop a tag that is never finished.
  text(html.length);
  if (inRawText) form.trimEnd();
  return form.toString();
}
