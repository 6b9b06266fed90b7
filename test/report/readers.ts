import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import { Parser } from 'tap-parser';
import { textOfBytes } from '../../src/base/text/byte-text.ts';

/** Text that means something to one of our readers. */
export const HOSTILE = [
  '</script><img src=x onerror=alert(1)>',
  '<!--<script>',
  '"><svg onload=alert(1)>',
  'a|b \\| c',
  '../x',
  '```\n# heading\n````',
  '[x](javascript:alert(1)) ![y](y.png) *z* ~~w~~ &amp;',
  'javascript:alert(1)',
  'someone@example.org | `x`',
  '\u001b\u0000\udcff ]]> and ]]>',
  '  ::error::x\r::warning::y\n::notice::z ##[error]y ###[group]',
  'x # SKIP \\# TODO {',
  '\n  ...\nok 9\nBail out!\n1..1',
  '\ufffe\uffff\ud800\u2028\u0085',
];

/** Any bytes, any code units, and the hostile texts, in any mix. */
export const anyText = fc
  .array(
    fc.oneof(
      fc.uint8Array({ maxLength: 20 }).map((bytes) => textOfBytes(Buffer.from(bytes))),
      fc.array(fc.nat(0xffff), { maxLength: 5 }).map((units) => String.fromCharCode(...units)),
      fc.constantFrom(...HOSTILE, ...'\\#[{"\':- '),
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((parts) => parts.join(''));

/** The lines that GitHub's runner would obey. */
export function workflowCommands(log) {
  return log.split(/\r|\n/).filter((line) => /^[\s\u0085]*::|##\[/.test(line));
}

/** What tap-parser makes of the text in strict mode. */
export function readTap(text) {
  const events = Parser.parse(text, { strict: true });
  const of = (name) => events.filter(([event]) => event === name).map(([, value]) => value);
  const [end] = of('complete');
  const errors = [...of('extra'), ...of('child'), ...end.failures.filter(({ tapError }) => tapError)];
  return { points: of('assert'), end, errors };
}

export function elements(markup, xmlMode = false) {
  return DomUtils.findAll(() => true, parseDocument(markup, { xmlMode }).children).map((element) => ({
    name: element.name,
    attributes: element.attribs,
    children: element.children.flatMap((child) => child.name ?? []),
    get text() {
      return DomUtils.textContent(element);
    },
  }));
}

/** The elements that a reader of Markdown shows, where HTML is allowed and any address may be a link. */
export function rendered(markdown) {
  const reader = new MarkdownIt({ html: true });
  reader.validateLink = () => true;
  return elements(reader.render(markdown));
}
