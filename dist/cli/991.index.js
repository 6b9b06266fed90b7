export const id = 991;
export const ids = [991];
export const modules = {

/***/ 9991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  normalizeHtml: () => (/* binding */ normalizeHtml)
});

// EXTERNAL MODULE: ./node_modules/entities/dist/escape.js
var dist_escape = __webpack_require__(8822);
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 3 modules
var decode = __webpack_require__(1161);
// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Tokenizer.js + 6 modules
var Tokenizer = __webpack_require__(9264);
// EXTERNAL MODULE: ./build/filter/filter.js
var filter = __webpack_require__(6525);
;// CONCATENATED MODULE: ./build/filter/html-references.js

// CommonMark's runner knows only HTML 4's names. With more, an implementation that leaves `&Dcaron;` as it found it
// would pass here and fail there.
const HTML4_NAMES = `quot amp lt gt nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2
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
const NAMED = new Map(HTML4_NAMES.map((name) => [name, (0,decode/* decodeHTMLStrict */.hl)(`&${name};`)]))
    // HTML 5 moved these two.
    .set('lang', '\u2329')
    .set('rang', '\u232a');
/** A character reference in text. The semicolon is optional. */
const REFERENCE = /&(?:#\d+|#[xX][\da-fA-F]+|[a-zA-Z][-.a-zA-Z\d]*);?/;
function characterOf(name) {
    if (!name.startsWith('#'))
        return NAMED.get(name);
    const code = name.startsWith('#X') ? Number.NaN : Number(`0${name.slice(1)}`);
    // A surrogate would be taken for a stray byte.
    return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? String.fromCodePoint(code) : undefined;
}
/** The character itself, unless it is unknown or has a meaning in markup. */
function normalReference(reference) {
    const name = reference.slice(1).replace(/;$/, '');
    return characterOf(name)?.replace(/[<>&"]/, dist_escape/* escapeUTF8 */.Nc) ?? `&${name};`;
}

;// CONCATENATED MODULE: ./build/filter/html.js




// The rule is that of CommonMark's own runner, oddities included, so that both give the same verdicts.
const BLOCK_TAGS = new Set(`article aside blockquote body button canvas caption col colgroup dd div dl dt embed fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hgroup hr iframe li map object ol output p pre progress script section style table
  tbody td textarea tfoot th thead tr ul video`.split(/\s+/));
const RAW_TEXT_TAG = /^<(?:script|style)[\s/>]/i;
/** White space as Python has it, which takes in the no-break space. */
const SPACE_CLASS = String.raw `[\p{White_Space}\x1c-\x1f]`;
const SPACE = new RegExp(SPACE_CLASS, 'u');
const SPACES = new RegExp(`${SPACE_CLASS}+`, 'gu');
const TEXT_PIECE = new RegExp(`(${REFERENCE.source})|[<&]|[^<&]+`, 'g');
class NormalForm {
    pieces = [];
    inPre = false;
    /** The tag that was written last, if nothing has been since. */
    after;
    toString() {
        return this.pieces.join('');
    }
    verbatim(text) {
        this.pieces.push(text);
        this.after = undefined;
    }
    /** The runner does not let a CDATA section part a tag from the text that follows. */
    cdata(text) {
        this.pieces.push(text);
    }
    characters(written) {
        const { after } = this;
        let text = after?.name === 'br' ? written.replace(/^\n+/, '') : written;
        if (!this.inPre) {
            text = text.replace(SPACES, ' ');
            if (after && BLOCK_TAGS.has(after.name))
                text = text.replace(after.closes ? /^ | $/g : /^ /, '');
        }
        this.verbatim(text);
    }
    text(written) {
        for (const [piece, reference] of written.matchAll(TEXT_PIECE)) {
            if (reference)
                this.verbatim(normalReference(reference));
            else
                this.characters(piece);
        }
    }
    open(name, attributes, closes) {
        if (name === 'pre')
            this.inPre = true;
        if (BLOCK_TAGS.has(name))
            this.trimEnd();
        this.pieces.push(`<${[name, ...attributes.sort()].join(' ')}>`);
        this.after = { name, closes };
    }
    close(name) {
        if (name === 'pre')
            this.inPre = false;
        else if (BLOCK_TAGS.has(name))
            this.trimEnd();
        this.pieces.push(`</${name}>`);
        this.after = { name, closes: true };
    }
    trimEnd() {
        for (let last = this.pieces.pop(); last !== undefined; last = this.pieces.pop()) {
            let end = last.length;
            while (SPACE.test(last.charAt(end - 1)))
                end--;
            if (end === 0)
                continue;
            this.pieces.push(last.slice(0, end));
            return;
        }
    }
}
function normalizeHtml(html) {
    if (typeof html !== 'string')
        throw new filter/* FilterFailure */.F('filter "html" takes text, and was given another JSON value');
    const form = new NormalForm();
    /** Where the next token starts. */
    let at = 0;
    let inRawText = false;
    let tag = '';
    let attributes = [];
    let [attribute, value] = ['', ''];
    const take = (end) => {
        const start = at;
        at = end;
        return html.slice(start, end);
    };
    const open = (end, closes) => {
        inRawText = RAW_TEXT_TAG.test(take(end + 1)) && !closes;
        form.open(tag, attributes, closes);
    };
    const text = (end) => (inRawText ? form.characters(take(end)) : form.text(take(end)));
    const keep = (_start, end) => form.verbatim(take(end + 1));
    const unused = () => { };
    new Tokenizer/* default */.A({ decodeEntities: false, recognizeSelfClosing: true }, {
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
            attributes.push(quote === Tokenizer/* QuoteType */.X.NoValue ? attribute : `${attribute}="${(0,dist_escape/* escapeUTF8 */.Nc)((0,decode/* decodeHTML */.Gz)(value))}"`);
        },
        onopentagend: (end) => open(end, false),
        onselfclosingtag: (end) => open(end, true),
        onclosetag(start, end) {
            const bracket = html.indexOf('>', end);
            if (bracket < 0)
                return;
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
    }).write(html);
    // Ending the tokenizer would drop a tag that is never finished.
    text(html.length);
    if (inRawText)
        form.trimEnd();
    return form.toString();
}


/***/ })

};
