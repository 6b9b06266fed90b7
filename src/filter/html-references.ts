import { decodeHTMLStrict, escapeUTF8 } from 'entities';

// CommonMark's runner knows only HTML 4's names. With more, an implementation that leaves `&Dcaron;` as it found it
// would pass here and fail there.
const HTML4_NAMES =
  `quot amp lt gt nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2
  sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml
  Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml
  times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave
  eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute
  ucirc uuml yacute thorn yuml OElig oelig Scaron scaron Yuml fnof circ tilde Alpha Beta Gamma Delta Epsilon Zeta
  Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho Sigma Tau Upsilon Phi Chi Psi Omega alpha beta gamma delta
  epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega
  thetasym upsih piv ensp emsp thinsp zwnj zwj lrm rlm ndash mdash lsquo rsquo sbquo ldquo rdquo bdquo dagger Dagger
  bull hellip permil prime Prime lsaquo rsaquo oline frasl euro image weierp real trade alefsym larr uarr rarr darr
  harr crarr lArr uArr rArr dArr hArr forall part exist empty nabla isin notin ni prod sum minus lowast radic prop
  infin ang and or cap cup int there4 sim cong asymp ne equiv le ge sub sup nsub sube supe oplus otimes perp sdot
  lceil rceil lfloor rfloor lang rang loz spades clubs hearts diams`.split(/\s+/);

const NAMED = new Map(HTML4_NAMES.map((name) => [name, decodeHTMLStrict(`&${name};`)]))
  // HTML 5 moved these two.
  .set('lang', '\u2329')
  .set('rang', '\u232a');

/** A character reference in text. The semicolon is optional. */
export const REFERENCE = /&(?:#\d+|#[xX][\da-fA-F]+|[a-zA-Z][-.a-zA-Z\d]*);?/;

function characterOf(name: string): string | undefined {
  if (!name.startsWith('#')) return NAMED.get(name);
  const code = name.startsWith('#X') ? Number.NaN : Number(`0${name.slice(1)}`);
  // A surrogate would be taken for a stray byte.
  return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? String.fromCodePoint(code) : undefined;
}

/** The character itself, unless it is unknown or has a meaning in markup. */
export function normalReference(reference: string): string {
  const name = reference.slice(1).replace(/;$/, '');
  return characterOf(name)?.replace(/[<>&"]/, escapeUTF8) ?? `&${name};`;
}
