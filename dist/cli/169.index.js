export const id = 169;
export const ids = [169];
export const modules = {

/***/ 5122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ byId),
/* harmony export */   q: () => (/* binding */ compareIds)
/* harmony export */ });
const ZERO = 48;
function isDigit(code) {
    return code >= ZERO && code <= ZERO + 9;
}
function skip(text, from, wanted) {
    let at = from;
    while (wanted(text.charCodeAt(at)))
        at++;
    return at;
}
function isZero(code) {
    return code === ZERO;
}
/** By code unit, in no locale, except that runs of digits compare as numbers: `a2` before `a10`. */
function compareIds(a, b) {
    let i = 0;
    let j = 0;
    while (i < a.length && j < b.length) {
        let run = 1;
        if (isDigit(a.charCodeAt(i)) && isDigit(b.charCodeAt(j))) {
            i = skip(a, i, isZero);
            j = skip(b, j, isZero);
            run = skip(a, i, isDigit) - i;
            const longer = run - (skip(b, j, isDigit) - j);
            if (longer)
                return longer;
        }
        for (; run > 0; run--) {
            const difference = a.charCodeAt(i++) - b.charCodeAt(j++);
            if (difference)
                return difference;
        }
    }
    return a.length - i - (b.length - j) || Number(a > b) - Number(a < b);
}
function byId(a, b) {
    return compareIds(a.id, b.id);
}


/***/ }),

/***/ 8806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   KU: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   b1: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
const LIMITS = {
    streamBytes: 64 * MIB,
    jsonBytes: 256 * MIB,
    yamlBytes: 16 * MIB,
    depth: 1000,
    cases: 1_000_000,
    /** Regular expressions and JSONata block the thread, and with it every other case, so they get no more than this. */
    expressionMs: 10_000,
};
const DEFAULT_TIMEOUT_SECONDS = 60;


/***/ }),

/***/ 5893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ lineIndex)
/* harmony export */ });
/** Turns offsets in `text` into lines and columns, from 1. Built once, as one file may hold thousands of faults. */
function lineIndex(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length - 1];
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: offset - starts[low] + 1 };
    };
}


/***/ }),

/***/ 8768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Remembers what `compute` gave for each key. */
function memoize(compute) {
    const known = new Map();
    return (key) => {
        let value = known.get(key);
        if (value === undefined && !known.has(key)) {
            value = compute(key);
            known.set(key, value);
        }
        return value;
    };
}
function once(compute) {
    const remembered = memoize(compute);
    return () => remembered();
}


/***/ }),

/***/ 1561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7775);
/* harmony import */ var _byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5145);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8806);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2100);






function readBytes(path, limit = _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.jsonBytes) {
    let problem = `is larger than the limit of ${limit / _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6} MiB; split it into smaller files`;
    try {
        const name = (0,_byte_text_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOfText */ .q$)(path);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(name).size <= limit)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(name);
    }
    catch (error) {
        problem = `cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}; check the path`;
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(problem, { file: (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(path) });
}
/** Decodes a file that a person wrote. Never for inputs or expected bytes, which must stay untouched. */
function decodeText(bytes, path) {
    try {
        return new TextDecoder((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_5__/* .getBOMEncoding */ .s)(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('is in an encoding other than UTF-8 or UTF-16; save it as UTF-8', { file: (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(path) });
    }
}
function readText(path, limit) {
    return decodeText(readBytes(path, limit), path);
}


/***/ }),

/***/ 1487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex)
/* harmony export */ });
/** Compiles a user's regular expression. A leading `(?i)` ignores letter case. Throws a SyntaxError. */
function compileRegex(source, flags = '') {
    const caseless = source.startsWith('(?i)');
    const body = caseless ? source.slice(4) : source;
    const all = caseless && !flags.includes('i') ? `${flags}i` : flags;
    // Only the u flag gives these two escapes their meaning, and it refuses common ones such as `\-`.
    return new RegExp(body, /\\[pPu]\{/.test(body) ? `${all}u` : all);
}


/***/ }),

/***/ 7241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v$: () => (/* binding */ absoluteCommand),
  iM: () => (/* binding */ absoluteWord),
  RS: () => (/* binding */ commandProblem),
  be: () => (/* binding */ describeEnding),
  LH: () => (/* binding */ troubleOf),
  ZO: () => (/* binding */ withAnchors),
  Z9: () => (/* binding */ wordsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
;// CONCATENATED MODULE: ./build/base/shell-words.js
const POSIX_PIECE = /[ \t\r\n]+|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])|([^ \t\r\n'"\\]+)/y;
const WINDOWS_PIECE = /[ \t\r\n]+|'([^']*)'|"([^"]*)"|(\\)|([^ \t\r\n'"\\]+)/y;
/** Splits by POSIX quoting rules, with no expansion; on Windows a backslash stays. Undefined if a quote is left open. */
function splitWords(line, windows = process.platform === 'win32') {
    const piece = new RegExp(windows ? WINDOWS_PIECE : POSIX_PIECE);
    const words = [];
    let inWord = false;
    while (piece.lastIndex < line.length) {
        const match = piece.exec(line);
        if (!match)
            return undefined;
        const [, single, double, escaped, bare] = match;
        if (escaped === '\n')
            continue;
        const text = single ?? escaped ?? bare ?? (windows ? double : double?.replace(/\\(?:\n|([$`"\\]))/g, '$1'));
        if (text !== undefined)
            words.push(inWord ? words.pop() + text : text);
        inWord = text !== undefined;
    }
    return words;
}

// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
;// CONCATENATED MODULE: ./build/exec/command.js




function commandProblem(command) {
    const words = typeof command === 'string' ? splitWords(command) : command;
    if (!words)
        return 'a quote or backslash is left open; close it, or give the command as a list of words';
    return words[0] ? undefined : 'the command is empty; name a program';
}
function wordsOf(command) {
    return typeof command === 'string' ? (splitWords(command) ?? []) : command;
}
function withAnchors(text, anchors) {
    return text.replace(/\{(root|here)\}/g, (_, name) => (0,paths/* withSlashes */.sq)(anchors[name]));
}
/** Makes a word of a command hold from any folder. */
function absoluteWord(word, position, anchors) {
    const filled = withAnchors(word, anchors);
    const path = (0,external_node_path_.resolve)(anchors.here, filled);
    return (position === 0 ? (0,paths/* withSlashes */.sq)(filled).includes('/') : (0,paths/* isFile */.fo)(path)) ? (0,paths/* withSlashes */.sq)(path) : filled;
}
function absoluteCommand(command, anchors) {
    return wordsOf(command).map((word, position) => absoluteWord(word, position, anchors));
}
/** Completes a sentence about the process: "was killed by SIGSEGV". */
function describeEnding({ ending }, limits) {
    switch (ending.type) {
        case 'exit':
            return `exited with ${ending.code}`;
        case 'signal':
            return `was killed by ${ending.signal}`;
        case 'timeout':
            return `did not finish within ${limits.timeoutMs / 1000} s`;
        case 'output-limit':
            return `wrote more than ${limits.maxOutput} bytes to ${ending.stream}`;
        case 'not-started':
            return `cannot be started: ${(0,visible/* visible */.RK)(ending.cause)}`;
        case 'interrupted':
            return 'was interrupted';
    }
}
/** For a command that has to exit 0: what went wrong, with its stderr; undefined if nothing did. */
function troubleOf(outcome, limits) {
    if (outcome.ending.type === 'exit' && outcome.ending.code === 0)
        return undefined;
    const said = (0,visible/* excerpt */.Kb)(outcome.stderr, 600);
    return describeEnding(outcome, limits) + (said && `: ${said}`);
}


/***/ }),

/***/ 4424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ scanMembers),
/* harmony export */   dQ: () => (/* binding */ parseJsonBytes),
/* harmony export */   q3: () => (/* binding */ JsonSyntaxError),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8806);
/* harmony import */ var _base_line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5893);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1766);






class JsonSyntaxError extends Error {
    problem;
    position;
    constructor(problem, text, offset) {
        const position = (0,_base_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineIndex */ .D)(text.slice(0, offset))(offset);
        const from = Math.max(offset - position.column + 1, offset - 40);
        const line = text.slice(from, from + 121).split('\n')[0];
        super(`${problem} at line ${position.line}, column ${position.column}${line && `: ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(line, 120)}`}`);
        this.problem = problem;
        this.position = position;
    }
}
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;
const LITERALS = [
    ['true', true],
    ['false', false],
    ['null', null],
];
// `JSON.parse` cannot serve: it rounds integers, respells numbers and drops duplicate keys in silence.
class Reader {
    at = 0;
    listener;
    text;
    dialect;
    constructor(text, dialect) {
        this.text = text;
        this.dialect = dialect;
    }
    fail(problem, offset = this.at) {
        throw new JsonSyntaxError(problem, this.text, offset);
    }
    expected(what) {
        const found = this.text.codePointAt(this.at);
        return this.fail(`expected ${what} but found ${found === undefined ? 'the end' : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(String.fromCodePoint(found))}`);
    }
    matches(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
    /** Skips white space, and gives the character after it. */
    peek() {
        for (;;) {
            const next = this.text[this.at];
            if (next === ' ' || next === '\n' || next === '\r' || next === '\t')
                this.at++;
            else if (next !== '/' || !this.dialect.comments || !this.matches(COMMENT))
                return next;
        }
    }
    value(depth) {
        const next = this.peek();
        if (next === '"')
            return this.string();
        if (next === '{' || next === '[') {
            if (depth >= _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth)
                this.fail(`nested deeper than the limit of ${_base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth} levels`);
            this.at++;
            return next === '{' ? this.object(depth + 1) : this.array(depth + 1);
        }
        const start = this.at;
        if (this.matches(NUMBER)) {
            const number = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberSpelled */ .rW)(this.text.slice(start, this.at));
            // An integer is compared by its digits, so it may be of any length.
            if (Number.isFinite((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .binary64 */ .I8)(number)) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSpelledAsInteger */ .yH)(number))
                return number;
            this.fail('a number overflows binary64', start);
        }
        for (const [word, value] of LITERALS) {
            if (!this.text.startsWith(word, start))
                continue;
            this.at += word.length;
            return value;
        }
        if (this.matches(/NaN|-?Infinity/y))
            this.fail(`${this.text.slice(start, this.at)} is not a JSON number`, start);
        return next === '\ufeff' ? this.fail('a byte order mark is not allowed') : this.expected('a value');
    }
    string() {
        const { text } = this;
        const start = this.at++;
        let escapes = false;
        for (let code = text.charCodeAt(this.at); code !== 0x22; code = text.charCodeAt(this.at)) {
            if (code === 0x5c)
                escapes = this.matches(ESCAPE) || this.fail('an invalid escape in a string');
            else if (code >= 0x20)
                this.at++;
            else if (this.at < text.length)
                this.fail('an unescaped control character in a string');
            else
                this.fail('a string is never closed', start);
        }
        this.at++;
        return escapes ? JSON.parse(text.slice(start, this.at)) : text.slice(start + 1, this.at - 1);
    }
    /** Steps over what stands between members, and tells whether another follows. */
    more(close, first) {
        if (this.peek() !== close) {
            if (first)
                return true;
            if (this.text[this.at] !== ',')
                this.expected(`"," or "${close}"`);
            this.at++;
            if (this.peek() !== close || !this.dialect.comments)
                return true;
        }
        this.at++;
        return false;
    }
    array(depth) {
        const items = [];
        while (this.more(']', items.length === 0)) {
            if (depth === 1)
                this.listener?.(String(items.length), this.at, this.at);
            items.push(this.value(depth));
        }
        return items;
    }
    object(depth) {
        const object = {};
        for (let first = true; this.more('}', first); first = false) {
            const start = this.at;
            const key = this.text[start] === '"' ? this.string() : this.expected('a key in double quotes');
            if (!this.dialect.lastKeyWins && Object.hasOwn(object, key))
                this.fail(`duplicate key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(key)}`, start);
            if (this.peek() !== ':')
                this.expected('":"');
            this.at++;
            if (depth === 1)
                this.listener?.(key, start, this.at);
            (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .setMember */ .Nk)(object, key, this.value(depth));
        }
        return object;
    }
}
/** Reads exactly one JSON document. Throws a JsonSyntaxError. */
function parseJson(text, dialect = {}) {
    const reader = new Reader(text, dialect);
    const value = reader.value(0);
    if (reader.peek() !== undefined)
        reader.fail('more text after the JSON document');
    return value;
}
/** Reads what a program printed, which must be UTF-8 without a byte order mark. */
function parseJsonBytes(bytes, dialect = {}) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return parseJson(bytes.toString(), dialect);
    const text = (0,_base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOfBytes */ .gm)(bytes);
    throw new JsonSyntaxError('invalid UTF-8', text, text.search(/\p{Cs}/u));
}
/** Reads again the value at `offset` of a document that has parsed before, to learn where its members are. */
function scanMembers(text, offset, listener) {
    const reader = new Reader(text, { comments: true, lastKeyWins: true });
    reader.at = offset;
    reader.listener = listener;
    reader.value(0);
}


/***/ }),

/***/ 1094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ formatPointer),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   _V: () => (/* binding */ isPointer),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   rg: () => (/* binding */ pathMatches),
/* harmony export */   vp: () => (/* binding */ parsePointer)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

function isPointer(text) {
    return text === '' || (text.startsWith('/') && !/~(?![01])/.test(text));
}
function parsePointer(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function formatPointer(path) {
    return path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
function child(value, step) {
    if (Array.isArray(value))
        return /^(0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(value, step) : undefined;
}
function stepsOf(value) {
    if (Array.isArray(value))
        return value.map((_, index) => String(index));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value) : [];
}
/** Every value that `pattern` leads to, in order, where `*` is any one step. */
function select(document, pattern) {
    let level = [{ value: document, path: [] }];
    for (const wanted of pattern) {
        const next = [];
        for (const { value: parent, path } of level) {
            for (const step of wanted === '*' ? stepsOf(parent) : [wanted]) {
                const value = child(parent, step);
                if (value !== undefined)
                    next.push({ value, path: [...path, step] });
            }
        }
        level = next;
    }
    return level;
}
/** Whether `pattern` leads to `path`, where `*` is one step and `**` any number. */
function pathMatches(pattern, path) {
    let [p, s, star, resume] = [0, 0, -1, 0];
    while (s < path.length) {
        if (pattern[p] === '**')
            [star, resume] = [p++, s];
        else if (pattern[p] === '*' || pattern[p] === path[s])
            [p, s] = [p + 1, s + 1];
        else if (star >= 0)
            [p, s] = [star + 1, ++resume];
        else
            return false;
    }
    return pattern.slice(p).every((step) => step === '**');
}


/***/ }),

/***/ 5862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ stringifyJson)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

/** Like `JSON.stringify`, but numbers keep their spelling and keys their order. */
function stringifyJson(value, layout = {}, margin = '\n') {
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .Numeral */ .pm)
        return value.text;
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    const inner = layout.pretty ? `${margin}  ` : '';
    const members = [];
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) {
        for (const key of layout.sortKeys ? Object.keys(value).sort() : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value)) {
            const item = value[key];
            if (item !== undefined)
                members.push(`${JSON.stringify(key)}:${inner && ' '}${stringifyJson(item, layout, inner)}`);
        }
    }
    else {
        for (const item of value)
            members.push(stringifyJson(item, layout, inner));
    }
    const body = members.length ? inner + members.join(`,${inner}`) + (inner && margin) : '';
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? `{${body}}` : `[${body}]`;
}


/***/ }),

/***/ 1766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ spelling),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   I8: () => (/* binding */ binary64),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Nk: () => (/* binding */ setMember),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   i7: () => (/* binding */ exactInteger),
/* harmony export */   j4: () => (/* binding */ asTyped),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   pm: () => (/* binding */ Numeral),
/* harmony export */   rW: () => (/* binding */ numberSpelled),
/* harmony export */   yH: () => (/* binding */ isSpelledAsInteger)
/* harmony export */ });
/** A number that a JavaScript number would respell or round: `1.0`, `-0`, `9007199254740993`. */
class Numeral {
    /** Valid JSON. */
    text;
    /** As its author typed it, where YAML allows more than JSON: `010`, `0x1F`. */
    typed;
    constructor(text, typed = text) {
        this.text = text;
        this.typed = typed;
    }
}
function isNumber(value) {
    return typeof value === 'number' || value instanceof Numeral;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Numeral);
}
function numberSpelled(text) {
    const value = Number(text);
    return String(value) === text ? value : new Numeral(text);
}
function spelling(value) {
    return typeof value === 'number' ? String(value) : value.text;
}
function asTyped(value) {
    return typeof value === 'number' ? String(value) : value.typed;
}
function binary64(value) {
    return typeof value === 'number' ? value : Number(value.text);
}
function isSpelledAsInteger(value) {
    return !/[.eE]/.test(spelling(value));
}
/** The exact value, if it is whole, in whatever spelling: `1e3` and `1000.0` are both 1000. */
function exactInteger(value) {
    if (isSpelledAsInteger(value))
        return BigInt(spelling(value));
    if (!Number.isFinite(binary64(value)))
        return undefined;
    const [mantissa = '', exponent = '0'] = spelling(value).split(/[eE]/);
    const [whole = '', fraction = ''] = mantissa.split('.');
    const digits = whole + fraction;
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0 || digits[end - 1] === '-')
        return 0n;
    const zeros = Number(exponent) + whole.length - end;
    return zeros < 0 ? undefined : BigInt(digits.slice(0, end)) * 10n ** BigInt(zeros);
}
function member(object, key) {
    return object && Object.hasOwn(object, key) ? object[key] : undefined;
}
// JavaScript lists keys such as "10" first and in numeric order. `{json}` content must keep the author's order.
const writtenOrder = new WeakMap();
function setMember(object, key, value) {
    if (!Object.hasOwn(object, key)) {
        const order = writtenOrder.get(object);
        if (order)
            order.push(key);
        else if (key < ':' && key >= '0')
            writtenOrder.set(object, [...Object.keys(object), key]);
    }
    if (key !== '__proto__')
        object[key] = value;
    else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function keysOf(object) {
    return writtenOrder.get(object) ?? Object.keys(object);
}
function objectOf(entries) {
    const object = {};
    for (const [key, value] of entries)
        setMember(object, key, value);
    return object;
}
function entriesOf(object) {
    return keysOf(object).map((key) => [key, object[key]]);
}
/** What `JSON.parse` would have given: for libraries, and never for a verdict on numbers. */
function plain(value) {
    if (value instanceof Numeral)
        return binary64(value);
    if (Array.isArray(value))
        return value.map(plain);
    return isObject(value) ? Object.fromEntries(entriesOf(value).map(([key, item]) => [key, plain(item)])) : value;
}


/***/ }),

/***/ 5790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   PQ: () => (/* binding */ CONTENT_KEYS),
/* harmony export */   Qs: () => (/* binding */ content),
/* harmony export */   VH: () => (/* binding */ inlineBytes),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   ph: () => (/* binding */ textOr)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9647);



const exactText = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, (value) => value.isWellFormed() ? undefined : 'UTF-8 cannot hold a lone surrogate; give the bytes as {hex}');
function encoded(pattern, rightLength, form) {
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, (value) => {
        const digits = value.replace(/\s/g, '');
        return pattern.test(digits) && rightLength(digits.replace(/=+$/, '').length) ? undefined : `expected ${form}`;
    });
}
const CONTENT_KEYS = {
    file: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, "A file's bytes. Without a / it is in fixture_dir; with one it is relative to the suite's root."),
    hex: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(encoded(/^[\da-f]*$/i, (length) => length % 2 === 0, 'pairs of hex digits'), 'Bytes in hex. White space is ignored.'),
    base64: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(encoded(/^[\w+/-]*={0,2}$/, (length) => length % 4 !== 1, 'base64'), 'Bytes in base64.'),
    json: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq, 'A value, written as compact JSON. Numbers keep their spelling.'),
    template: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(exactText, 'Text in which {cwd}, {root}, {impl} and substitutions are replaced.'),
};
/** Text, or a mapping with exactly one of `forms`. */
function textOr(forms) {
    const names = Object.keys(forms);
    const mapping = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)(forms), (value) => (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .oneKeyOf */ .FH)(value, names));
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([exactText, mapping], `expected text, or one of ${names.map((form) => `{${form}}`).join(', ')}`);
}
const content = textOr(CONTENT_KEYS);
function fileOf(source) {
    return typeof source === 'string' ? undefined : source.file;
}
function isTemplate(source) {
    return typeof source !== 'string' && source.template !== undefined;
}
/** The bytes of content that names no file. A template is left as it is written. */
function inlineBytes(source) {
    if (typeof source === 'string')
        return Buffer.from(source);
    if (source.hex !== undefined)
        return Buffer.from(source.hex.replace(/\s/g, ''), 'hex');
    if (source.base64 !== undefined)
        return Buffer.from(source.base64, 'base64');
    return Buffer.from(source.template ?? (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .s)(source.json ?? null));
}


/***/ }),

/***/ 9647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ee: () => (/* binding */ variables),
/* harmony export */   FH: () => (/* binding */ oneKeyOf),
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   HP: () => (/* binding */ keys),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   R9: () => (/* binding */ workName),
/* harmony export */   SL: () => (/* binding */ masks),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   Wn: () => (/* binding */ pointer),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fq: () => (/* binding */ withoutIgnored),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   yG: () => (/* binding */ regex)
/* harmony export */ });
/* unused harmony export regexProblem */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9691);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1487);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _exec_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7241);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);








// The building blocks of settings and cases. They validate, and they are the source of the files in schemas/.
function isIgnored(key) {
    return key === '$schema' || key.startsWith('x-');
}
function withoutIgnored(value) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) || !Object.keys(value).some(isIgnored))
        return value;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value).filter(([key]) => !isIgnored(key)));
}
function asNumber(value) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .binary64 */ .I8)(value) : value;
}
/** Adds a check that gives the next step for a bad value, and nothing for a good one. */
function checked(schema, problemOf) {
    return schema.check(({ value, issues }) => {
        const message = issues.length ? undefined : problemOf(value);
        if (message)
            issues.push({ code: 'custom', message, input: value });
    });
}
/** A mapping with known keys, all optional unless `required`. */
function keys(shape) {
    const unknownKey = (key) => `unknown key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)}; ${(0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, Object.keys(shape))}`;
    const object = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknownKey).join('\n') : undefined),
    });
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => withoutIgnored(asNumber(value)), object.meta({ patternProperties: { '^(x-|\\$schema$)': {} } }));
}
function optional(schema, description) {
    return schema.optional().describe(description);
}
function oneKeyOf(value, names) {
    const given = names.filter((name) => value[name] !== undefined);
    return given.length === 1 ? undefined : `give exactly one of ${names.join(', ')}`;
}
function choice(names) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(names, { error: ({ input }) => (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(String(input), names) });
}
function number(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY(asNumber, schema);
}
/** Text, where a number counts as it was typed: `1.10` is not `1.1`. `true` and `null` have other spellings in YAML. */
const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .asTyped */ .j4)(value) : value), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP({ error: 'expected text; put it in quotes' }).meta({ type: ['string', 'number'] }));
function wordProblem(value) {
    return value.includes('\0') || !value.isWellFormed()
        ? 'a NUL or a lone surrogate cannot be passed to a program; remove it'
        : undefined;
}
/** Text that the operating system can take. */
const word = checked(text, wordProblem);
const name = checked(word, (value) => (value ? undefined : 'it may not be empty'));
const names = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(name);
const flag = zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY();
const json = zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J();
const seconds = number(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().positive('expected a number of seconds above 0'));
const pointer = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), (value) => (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .isPointer */ ._V)(value) ? undefined : 'expected a JSON Pointer, such as /items/*/id');
const variables = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[^=\0]+$/, 'a variable needs a name without "="'), word);
const command = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([word, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(word)], 'expected a command: text, or a list of words'), _exec_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandProblem */ .RS);
function regexProblem(source) {
    try {
        (0,_base_regex_js__WEBPACK_IMPORTED_MODULE_7__/* .compileRegex */ .D)(source);
        return undefined;
    }
    catch (error) {
        return `not an ECMAScript regular expression (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error).split(': ').at(-1)})`;
    }
}
const regex = checked(text, regexProblem);
/** A name in the work folder. */
const workName = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), (value) => {
    const leadsOut = /^([/\\]|[a-z]:)|(^|[/\\])\.\.($|[/\\])|(^|\/)\.?$/i.test(value);
    return leadsOut ? 'expected the name of a file inside the work folder, without ".."' : wordProblem(value);
});
const exitCode = number(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().int('expected a whole number').nonnegative('expected a number from 0'));
const exitCodes = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([exitCode, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(exitCode).min(1, 'list at least one'), zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('nonzero')], 'expected a number, a list of numbers, or nonzero');
const maskKeys = keys({
    pattern: optional(regex, 'A regular expression, for text. Each match is replaced on both sides.'),
    replace: optional(text, 'What a match becomes; $1 is its first group. Default: <masked>.'),
    pointer: optional(pointer, 'A JSON Pointer to values that are not compared. * is one step, ** any number.'),
});
const masks = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(checked(maskKeys, (mask) => oneKeyOf(mask, ['pattern', 'pointer']) ??
    (mask.pointer !== undefined && mask.replace !== undefined ? 'replace goes with pattern' : undefined)));


/***/ })

};
