export const id = 967;
export const ids = [967];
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

/***/ 6967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/report/differences.js
var differences = __webpack_require__(7787);
// EXTERNAL MODULE: ./build/report/failure.js
var failure = __webpack_require__(897);
// EXTERNAL MODULE: ./build/report/figures.js
var figures = __webpack_require__(1822);
// EXTERNAL MODULE: ./build/report/screen.js
var screen = __webpack_require__(2199);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(2867);
;// CONCATENATED MODULE: ./build/report/changes.js





function byId({ results }) {
    return new Map(results.map((result) => [result.id, result]));
}
function* lines(before, after, changes, paint) {
    for (const [side, manifest] of Object.entries({ old: before, new: after })) {
        yield `${side}: ${paint('bold', (0,wording/* runTitle */.kh)(manifest))}: ${(0,figures/* countsText */.WN)(manifest.summary)}`;
        if (!manifest.complete)
            yield paint('yellow', `warning: the ${side} run was stopped before its end`);
    }
    for (const { what, values } of (0,differences/* differences */.t)([before, after])) {
        yield paint('yellow', `warning: the ${what} differ: ${values.join(' → ')}`);
    }
    const [was, is] = [byId(before), byId(after)];
    const story = (id) => [was.get(id), is.get(id)].flatMap((each) => (each ? (0,wording/* statusText */.qS)(each) : []));
    const listed = new Set(Object.values(changes).flat());
    const otherwise = [...is.keys()].filter((id) => !listed.has(id) && new Set(story(id)).size > 1);
    const groups = [
        ['red', 'Regressed', changes.regressed],
        ['green', 'Fixed', changes.fixed],
        ['yellow', 'Changed otherwise', otherwise],
        ['cyan', 'Added', changes.added],
        ['cyan', 'Removed', changes.removed],
    ];
    for (const [style, title, ids] of groups) {
        if (ids.length > 0)
            yield* ['', paint('bold', title)];
        for (const id of ids) {
            yield `  ${paint(style, id)}   ${story(id).join(' → ')}`;
            const now = is.get(id);
            const [problem] = now ? (0,failure/* problemsOf */.GW)(now) : [];
            if (problem)
                yield `    ${paint('dim', problem)}`;
        }
    }
    yield '';
    yield paint(changes.regressed.length > 0 ? 'red' : 'green', (0,wording/* changesText */.Tb)(changes));
}
/** Two runs case by case, safe to print in a workflow's log. Each piece ends in a newline. */
function changeLines(before, after, changes, color) {
    return (0,screen/* logLines */.OG)(lines(before, after, changes, (0,screen/* painter */.C2)(color)));
}

// EXTERNAL MODULE: ./build/run/baseline.js
var baseline = __webpack_require__(1959);
// EXTERNAL MODULE: ./build/run/read-manifest.js
var read_manifest = __webpack_require__(7968);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/diff.js




async function run({ words }) {
    const [oldFile, newFile] = words;
    const [before, after] = [(0,read_manifest/* readManifest */.W)(oldFile), (0,read_manifest/* readManifest */.W)(newFile)];
    const ids = new Set(after.results.map(({ id }) => id));
    const whole = ids.size === (after.suite.cases ?? ids.size);
    const changes = (0,baseline/* changesBetween */.i)(before.results, after.results, ({ id }) => whole && !ids.has(id));
    await (0,output/* print */.yy)(changeLines(before, after, changes, (0,output/* wantsColor */.zK)()));
    return changes.regressed.length ? 1 : 0;
}
const command = {
    usage: 'OLD NEW',
    words: [2, 2],
    about: 'Compares two manifests case by case, and exits 1 if a case that passed no longer does.',
    flags: {},
    examples: ['conform diff main/manifest.json results/manifest.json'],
    run,
};


/***/ }),

/***/ 7787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2867);

const SUITE_ASPECTS = {
    suites: ({ suite }) => suite.name,
    'suite versions': ({ suite }) => suite.version ?? 'no version',
    'suite contents': ({ suite }) => suite.digest,
};
/** Why these runs are not like for like. Of the suite only the broadest difference is told, as it implies the rest. */
function differences(manifests) {
    const differing = ([what, describe]) => {
        const values = manifests.map(describe);
        if (new Set(values).size < 2)
            return [];
        return [{ what, values: values.map((value) => value.replace(/^(sha256:\w{12})\w+$/, '$1…')) }];
    };
    return [
        ...Object.entries(SUITE_ASPECTS).flatMap(differing).slice(0, 1),
        ...differing(['selections', (manifest) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .selectionText */ .A)(manifest) || 'the whole suite']),
    ];
}


/***/ }),

/***/ 897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ failuresInOrder),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   i_: () => (/* binding */ failureCause),
/* harmony export */   kY: () => (/* binding */ failureText),
/* harmony export */   p1: () => (/* binding */ evidenceLines),
/* harmony export */   sr: () => (/* binding */ evaluationText),
/* harmony export */   w7: () => (/* binding */ failureLines)
/* harmony export */ });
/* unused harmony export requirementsOf */
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2867);



// Callers ask about one failure at a time, and there may be a hundred thousand.
const indexes = new WeakMap();
function indexOf(manifest) {
    const index = indexes.get(manifest) ?? {
        requirements: new Map(manifest.requirements?.map((requirement) => [requirement.id, requirement])),
        regressed: new Set(manifest.changes?.regressed),
    };
    indexes.set(manifest, index);
    return index;
}
function isFailure({ status }) {
    return status === 'failed' || status === 'unexpected-pass';
}
/** Regressions first, then whatever else fails a run that has a baseline, then the rest. */
function failuresInOrder(manifest) {
    const { regressed } = indexOf(manifest);
    const added = new Set(manifest.changes?.added);
    const rank = ({ id, reason }) => {
        if (regressed.has(id))
            return 0;
        return manifest.changes && (added.has(id) || reason === 'suite-error') ? 1 : 2;
    };
    return manifest.results.filter(isFailure).sort((a, b) => rank(a) - rank(b));
}
function requirementsOf(manifest, { requirements = [] }) {
    const index = indexOf(manifest);
    return requirements.map((id) => index.requirements.get(id) ?? { id, cases: 1 });
}
/** As in "mismatch", "crash, regressed" or "unexpected pass". */
function failureCause(manifest, { id, status, reason }) {
    const cause = reason ?? status.replace('-', ' ');
    return indexOf(manifest).regressed.has(id) ? `${cause}, regressed` : cause;
}
function problemsOf({ problems = [], status, note }) {
    if (problems.length > 0)
        return problems;
    if (status === 'unexpected-pass')
        return ['passes now; delete its entry from the known failures'];
    return note ? [note] : [];
}
/** The evaluators' answer, if the case has one. */
function evaluationText({ verdict, metrics }) {
    return [
        verdict !== undefined && `verdict: ${verdict}`,
        metrics !== undefined && `metrics: ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(JSON.stringify(metrics), 1000)}`,
    ]
        .filter(Boolean)
        .join('   ');
}
function linesOf(text = '') {
    return text ? text.replace(/\n$/, '').split('\n') : [];
}
function lines(kind, texts) {
    return texts.filter(Boolean).map((text = '') => ({ kind, text: (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text) }));
}
const DIFF_KINDS = { '-': 'expected', '+': 'actual', '@': 'aside' };
/** What went wrong and how to see it again. */
function evidenceLines(result) {
    const problems = problemsOf(result);
    const { note, reproduce } = result;
    return [
        ...lines('problem', linesOf(problems.join('\n'))),
        ...linesOf(result.diff).map((text) => ({ kind: DIFF_KINDS[text.charAt(0)] ?? 'context', text: (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text) })),
        ...lines('aside', [
            evaluationText(result),
            ...linesOf(result.stderr).map((text, at) => `${at === 0 ? 'stderr:' : '       '} ${text}`),
            note && !problems.some((problem) => problem.includes(note)) ? `note: ${note}` : undefined,
            reproduce && `reproduce: ${reproduce}`,
        ]),
    ];
}
/** All that is shown below a failure's name. */
function failureLines(manifest, result) {
    const requirements = requirementsOf(manifest, result).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementText */ .Pg).join('; ');
    const place = [result.location && (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(result.location), requirements].filter(Boolean).join('   ');
    return [...lines('place', [place]), ...lines('aside', linesOf(result.description)), ...evidenceLines(result)];
}
/** Plain, printable lines that name the case first. Not yet safe for a workflow's log: see `logSafe`. */
function failureText(manifest, result) {
    const body = failureLines(manifest, result).map(({ text }) => text);
    return [`${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(result.id)}: ${failureCause(manifest, result)}`, ...body].join('\n');
}


/***/ }),

/***/ 1822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Fz: () => (/* binding */ precision),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   aN: () => (/* binding */ summariesBy),
/* harmony export */   kx: () => (/* binding */ tierOf),
/* harmony export */   rp: () => (/* binding */ withTotal),
/* harmony export */   sc: () => (/* binding */ passRate)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5122);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _run_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(746);



/** To one decimal, but only all is 100% and only none is 0%. */
function percent(part, whole) {
    if (whole === 0)
        return 'unknown';
    if (part >= whole)
        return '100%';
    const tenths = Math.min(Math.round((1000 * part) / whole), 999);
    return part > 0 && tenths === 0 ? '<0.1%' : `${tenths / 10}%`;
}
/** Every case is in the denominator: what was skipped, excused or never run has not passed. */
function passRate({ passed, total }) {
    return percent(passed, total);
}
function precision({ tp, fp }) {
    return percent(tp, tp + fp);
}
function recall({ tp, fn }) {
    return percent(tp, tp + fn);
}
/** As in "40 of 42 passed (95.2%), 1 failed, 1 skipped". */
function countsText(summary) {
    if (summary.total === 0)
        return 'no cases';
    return [
        `${summary.passed} of ${summary.total} passed (${passRate(summary)})`,
        summary.failed && `${summary.failed} failed`,
        summary.unexpected_passes && (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(summary.unexpected_passes, 'unexpected pass', 'unexpected passes'),
        summary.known_failures && (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(summary.known_failures, 'known failure'),
        summary.skipped && `${summary.skipped} skipped`,
        summary.not_run && `${summary.not_run} not run`,
    ]
        .filter(Boolean)
        .join(', ');
}
/** The items under each of their keys, with the keys in the order of ids. */
function groupBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return new Map([...groups].sort(([a], [b]) => (0,_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q)(a, b)));
}
function summariesBy(results, keysOf) {
    return new Map([...groupBy(results, keysOf)].map(([key, group]) => [key, (0,_run_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .eh)(group)]));
}
function tierOf({ tier }) {
    return [tier ?? 'no tier'];
}
/** The scores, and after several of them their sum. */
function withTotal(scores) {
    if (scores.length < 2)
        return scores;
    const sum = (key) => scores.reduce((total, score) => total + score[key], 0);
    return [...scores, { rule: 'all rules', variant: '', tp: sum('tp'), fp: sum('fp'), fn: sum('fn'), tn: sum('tn') }];
}


/***/ }),

/***/ 2199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   OG: () => (/* binding */ logLines),
/* harmony export */   oW: () => (/* binding */ tableLines)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7442);


const STYLES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const WIDEST_COLUMN = 60;
function painter(color) {
    return (style, text) => color && style !== 'plain' ? `\x1b[${STYLES[style]}m${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text)}\x1b[0m` : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text);
}
/** Ends each line, and keeps it from being a command to a workflow's runner. */
function* logLines(lines) {
    for (const line of lines)
        yield `${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(line)}\n`;
}
/** A blank line, the title, and at most `limit` aligned rows. */
function* tableLines({ title, head, align, rows }, paint, limit = Infinity) {
    if (rows.length === 0)
        return;
    const shown = rows.slice(0, limit).map((row) => row.map((cell) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell), 1000))));
    const widths = head.map(({ length }, column) => shown.reduce((most, row) => Math.max(most, Math.min(row[column]?.length ?? 0, WIDEST_COLUMN)), length));
    const aligned = (row) => row
        .map((text, column) => text[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0))
        .join('   ')
        .trimEnd();
    yield '';
    yield paint('bold', title);
    yield `  ${paint('dim', aligned(head))}`;
    for (const row of shown)
        yield `  ${aligned(row)}`;
    if (rows.length > limit)
        yield `  ${paint('dim', `… and ${rows.length - limit} more; -v lists them all`)}`;
}


/***/ }),

/***/ 3025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ statusesIn),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   I1: () => (/* binding */ STATUS_LOOKS)
/* harmony export */ });
/** In the order of a bar's segments and of a table's columns. */
const STATUS_LOOKS = [
    { status: 'passed', count: 'passed', heading: 'passed', mark: '✓' },
    { status: 'unexpected-pass', count: 'unexpected_passes', heading: 'unexpected passes', mark: '!' },
    { status: 'known-failure', count: 'known_failures', heading: 'known failures', mark: '~' },
    { status: 'failed', count: 'failed', heading: 'failed', mark: '✗' },
    { status: 'skipped', count: 'skipped', heading: 'skipped', mark: '–' },
    { status: 'not-run', count: 'not_run', heading: 'not run', mark: '·' },
];
function markOf(status) {
    return STATUS_LOOKS.find((look) => look.status === status)?.mark ?? '';
}
/** Passed and failed always, and the others where they occur. */
function statusesIn(summaries) {
    return STATUS_LOOKS.filter(({ count }) => count === 'passed' || count === 'failed' || summaries.some((summary) => summary[count] > 0));
}


/***/ }),

/***/ 7442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   O$: () => (/* binding */ gapTables),
/* harmony export */   UL: () => (/* binding */ uncoveredTable),
/* harmony export */   Zb: () => (/* binding */ tierTable),
/* harmony export */   cl: () => (/* binding */ changeTables),
/* harmony export */   xc: () => (/* binding */ detailTables),
/* harmony export */   yO: () => (/* binding */ countTable)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1822);
/* harmony import */ var _statuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3025);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2867);



function cellText(cell) {
    return typeof cell === 'string' ? cell : cell.text;
}
/** A row of counts for each name. */
function countTable(title, noun, rows) {
    const columns = (0,_statuses_js__WEBPACK_IMPORTED_MODULE_1__/* .statusesIn */ .Ej)(rows.map(([, summary]) => summary));
    return {
        title,
        head: [noun, ...columns.map(({ heading }) => heading), 'total', 'pass rate'],
        align: 'l'.padEnd(columns.length + 3, 'r'),
        rows: rows.map(([name, summary]) => [
            name,
            ...columns.map(({ count }) => String(summary[count])),
            String(summary.total),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .sc)(summary),
        ]),
    };
}
function tierTable({ results, summary }) {
    const tiers = results.some(({ tier }) => tier !== null) ? [...(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .summariesBy */ .aN)(results, _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .tierOf */ .kx)] : [];
    return countTable('By tier', 'tier', tiers.length === 1 ? tiers : [...tiers, ['all', summary]]);
}
function changeTables({ changes, results }) {
    const table = (title, ids) => {
        const listed = new Set(ids);
        const rows = results.filter(({ id }) => listed.has(id)).map((result) => [result.id, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .statusText */ .qS)(result)]);
        return { title: `${title} since the baseline`, head: ['case', 'now'], align: 'll', rows };
    };
    return changes ? [table('Regressed', changes.regressed), table('Fixed', changes.fixed)] : [];
}
function scoreTable({ scores = [] }) {
    return {
        title: 'Precision and recall',
        head: ['rule', 'variant', 'TP', 'FP', 'FN', 'TN', 'precision', 'recall'],
        align: 'llrrrrrr',
        rows: (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .withTotal */ .rp)(scores).map((score) => [
            score.rule,
            score.variant,
            ...[score.tp, score.fp, score.fn, score.tn].map(String),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .precision */ .Fz)(score),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9)(score),
        ]),
    };
}
function frequencyTable(title, noun, groups) {
    const rows = [...groups].sort(([, a], [, b]) => b.length - a.length);
    return { title, head: ['cases', noun], align: 'rl', rows: rows.map(([key, { length }]) => [String(length), key]) };
}
function uncoveredTable(requirements = []) {
    return {
        title: 'Requirements that no case covers',
        head: ['requirement', 'title'],
        align: 'll',
        rows: requirements.filter(({ cases }) => cases === 0).map(({ id, title = '', url }) => [{ text: id, url }, title]),
    };
}
/** What was not scored, and what was not run. */
function gapTables({ results }) {
    const unmapped = (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(results, (result) => result.unmapped ?? []);
    const skips = (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(results, ({ status, note }) => (status === 'skipped' ? [note ?? 'no cause given'] : []));
    return [frequencyTable('Messages that no rule maps', 'message', unmapped), frequencyTable('Skipped', 'cause', skips)];
}
/** What a reader should know besides the failures and the totals. */
function detailTables(manifest) {
    return [scoreTable(manifest), ...gapTables(manifest), uncoveredTable(manifest.requirements)];
}


/***/ }),

/***/ 2867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectionText),
/* harmony export */   Dl: () => (/* binding */ ADOPTION_FLAGS),
/* harmony export */   Dy: () => (/* binding */ webAddress),
/* harmony export */   Pg: () => (/* binding */ requirementText),
/* harmony export */   Tb: () => (/* binding */ changesText),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   gj: () => (/* binding */ adoptionHint),
/* harmony export */   h9: () => (/* binding */ suiteTitle),
/* harmony export */   kh: () => (/* binding */ runTitle),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _run_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(746);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1822);



// What every format says in the same words. Nothing here is escaped: each format does that in its own way.
const MANY_FAILURES = 5;
function suiteTitle({ suite }) {
    return suite.version === null ? suite.name : `${suite.name} ${suite.version}`;
}
/** The part of the suite that was asked for, as in "tier 1; tag fast". Empty for all of it. */
function selectionText({ selection, shard }) {
    const listed = (word, items = []) => items.length ? `${word} ${items.toSorted().join(', ')}` : '';
    return [
        listed('only', selection?.patterns),
        listed('tier', selection?.tiers),
        listed('tag', selection?.tags),
        listed('without', selection?.exclude),
        shard && `shard ${shard.index}/${shard.count}`,
    ]
        .filter(Boolean)
        .join('; ');
}
function runTitle(manifest) {
    const selection = selectionText(manifest);
    return `${manifest.implementation} on ${suiteTitle(manifest)}${selection && ` (${selection})`}`;
}
/** As in "passed", "failed (crash)" or "known failure (mismatch)". */
function statusText({ status, reason }) {
    return `${status.replace('-', ' ')}${reason ? ` (${reason})` : ''}`;
}
function changesText({ regressed, fixed, added, removed }) {
    return `${regressed.length} regressed, ${fixed.length} fixed, ${added.length} added, ${removed.length} removed`;
}
function requirementText({ id, title }) {
    return title && title !== id ? `${id}: ${title}` : id;
}
/** The address, if it is one that may become a link. */
function webAddress(url = '') {
    return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}
function verdictOf(manifest) {
    const { ok, complete, fail_on, summary } = manifest;
    const green = (0,_run_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .WE)(manifest);
    const grounds = [
        (0,_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(summary),
        !complete && 'the run was stopped before its end',
        green !== ok && `fail-on is "${fail_on}"`,
    ];
    return { green, word: green ? 'Passed' : 'Failed', grounds: grounds.filter(Boolean).join('; ') };
}
const ADOPTION_FLAGS = '--known-failures FILE --update-known-failures';
/** For a first run with many failures: the start of a sentence that ends in ADOPTION_FLAGS. */
function adoptionHint(manifest) {
    if (manifest.known_failures?.files.length || manifest.changes || (0,_run_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .WE)(manifest))
        return undefined;
    const { length } = manifest.results.filter(({ status, reason = '' }) => status === 'failed' && !['suite-error', 'not-runnable', 'skipped'].includes(reason));
    if (length < MANY_FAILURES)
        return undefined;
    return `To adopt these ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(length, 'failure')} as known, and fail only on new ones, add`;
}


/***/ }),

/***/ 1959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ changesBetween),
/* harmony export */   m: () => (/* binding */ readBaseline)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2100);
/* harmony import */ var _read_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7968);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(746);




function passed(result) {
    return (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(result) === 'passed';
}
/** Refuses one against which nothing could regress. `ids` are the suite's. */
function readBaseline(file, ids) {
    const baseline = (0,_read_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W)(file);
    const refuse = (problem) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
            file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file),
        });
    };
    if (!baseline.complete)
        refuse('this run is incomplete');
    if (!baseline.results.some((result) => passed(result) && ids.has(result.id)))
        refuse('no case of this suite passed in this run');
    return baseline;
}
/** `isRemoved` is asked about each earlier result, since a case that was merely not selected is no change. */
function changesBetween(before, after, isRemoved) {
    const earlier = new Map(before.map((result) => [result.id, result]));
    const changes = {
        regressed: [],
        fixed: [],
        added: [],
        removed: before.filter(isRemoved).map(({ id }) => id),
    };
    for (const result of after) {
        const old = earlier.get(result.id);
        if (!old)
            changes.added.push(result.id);
        else if (passed(old) !== passed(result))
            changes[passed(old) ? 'regressed' : 'fixed'].push(result.id);
    }
    return changes;
}


/***/ }),

/***/ 7085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sn: () => (/* binding */ MANIFEST_FORMAT),
/* harmony export */   d$: () => (/* binding */ FAIL_ON),
/* harmony export */   rc: () => (/* binding */ manifestSchema)
/* harmony export */ });
/* unused harmony export STATUSES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);

// The manifest is stored by users and must open in every later release: add optional keys only.
const MANIFEST_FORMAT = 1;
const STATUSES = ['passed', 'failed', 'skipped', 'known-failure', 'unexpected-pass', 'not-run'];
const FAIL_ON = ['failure', 'regression', 'never'];
const REASONS = [
    'suite-error',
    'not-runnable',
    'timeout',
    'output-limit',
    'crash',
    'exit-code',
    'bad-output',
    'schema',
    'verdict',
    'mismatch',
    'skipped',
];
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nonnegative();
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const location = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Relative to the folder that conform ran in, or absolute if it lies outside.'),
    line: count.optional(),
});
const result = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    tier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    ok: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('False for failed, unexpected-pass and not-run.'),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(STATUSES),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(REASONS).optional().describe('Why a failed or known-failing case failed.'),
    note: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Why the case was skipped, or the note on its known-failures entry.'),
    problems: strings.optional().describe('What was wrong, a line each.'),
    diff: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .optional()
        .describe('Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading).'),
    location: location.optional().describe('Where the expectation lives; for an unexpected pass, the entry to delete.'),
    exit_code: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().optional().describe('Of a case that did not pass.'),
    stderr: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('An excerpt, for a case that did not pass.'),
    reproduce: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('A shell line that runs the implementation on a case that did not pass.'),
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe('The case passed, and is listed as flaky.'),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    tags: strings.optional(),
    requirements: strings.optional(),
    verdict: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The evaluators' verdict."),
    metrics: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe("The evaluators' metrics."),
    unmapped: strings.optional().describe("A validator's messages that no rule maps, each once."),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), variant: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), tp: count, fp: count, fn: count, tn: count });
const requirement = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    cases: count.describe('How many cases of the whole suite cover it, not counting those with "skip".'),
});
const wildcard = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    pattern: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    location,
    matches: count.describe('How many cases of the whole suite it matches.'),
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(MANIFEST_FORMAT),
    implementation: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The label that reports show.'),
    manifest: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).nullable().describe('The answer to the "manifest" subcommand.'),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The implementation's command, as typed."),
    suite: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
        digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Covers every case, the bytes that they read, and the settings that judge them.'),
        cases: count.optional().describe('How many cases the whole suite has.'),
    }),
    ran_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    platform: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Such as linux-x64.'),
    selection: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ patterns: strings, exclude: strings, tiers: strings, tags: strings, cases: count })
        .optional()
        .describe('What was asked for, and how many cases that is in all shards together.'),
    tiers: strings.describe('The tiers of the results.'),
    shard: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ index: count.min(1), count: count.min(1) }).nullable(),
    fail_on: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(FAIL_ON).optional(),
    ok: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('Complete, with no failed case and no unexpected pass, whatever fail_on says.'),
    complete: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        total: count,
        passed: count,
        failed: count,
        skipped: count,
        known_failures: count,
        unexpected_passes: count,
        not_run: count,
    }),
    digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe("Covers the suite's digest and each case's outcome."),
    warnings: strings.optional(),
    requirements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(requirement).optional(),
    known_failures: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ files: strings, wildcards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(wildcard) })
        .optional()
        .describe('The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them.'),
    scores: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(score).optional().describe('The confusion matrix of "findings" cases, per rule and variant.'),
    changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ regressed: strings, fixed: strings, added: strings, removed: strings })
        .optional()
        .describe('Ids, against the baseline.'),
    results: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(result).describe('Ordered by id.'),
})
    .describe('The results of one run of conform.');


/***/ }),

/***/ 7968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7085);





function readManifest(path) {
    const refuse = (problem) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(problem, 400)), { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(path) });
    };
    const text = (0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        return refuse(`is cut short or is not a manifest (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}); use the manifest.json of a run`);
    }
    if (typeof value?.format === 'number' && value.format > _manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST_FORMAT */ .Sn) {
        refuse(`has format ${value.format}, and this conform reads up to ${_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST_FORMAT */ .Sn}; upgrade conform`);
    }
    const { data, error } = _manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestSchema */ .rc.safeParse(value);
    if (!data)
        return refuse(`is not a manifest (at /${error.issues[0]?.path.join('/')}: ${error.issues[0]?.message}); use the manifest.json of a run`);
    if (data.results.length !== data.summary.total)
        refuse(`has ${data.results.length} results, but its summary counts ${data.summary.total}; use it as conform wrote it`);
    return data;
}


/***/ }),

/***/ 746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
const COUNTED_AS = {
    passed: 'passed',
    failed: 'failed',
    skipped: 'skipped',
    'known-failure': 'known_failures',
    'unexpected-pass': 'unexpected_passes',
    'not-run': 'not_run',
};
function summarize(results) {
    const summary = { total: 0, passed: 0, failed: 0, skipped: 0, known_failures: 0, unexpected_passes: 0, not_run: 0 };
    for (const { status } of results)
        summary[COUNTED_AS[status]]++;
    summary.total = results.length;
    return summary;
}
/** What the implementation did, before known failures and `--no-skip`. */
function outcomeOf({ status, reason }) {
    if (reason === 'skipped')
        return 'skipped';
    if (status === 'known-failure')
        return 'failed';
    return status === 'unexpected-pass' ? 'passed' : status;
}
/** Whether the run is green by its own `fail_on`. */
function passes({ fail_on, ok, complete, changes, results }) {
    if (fail_on === 'never')
        return complete;
    if (fail_on !== 'regression' || !changes)
        return ok;
    const added = new Set(changes.added);
    const blocks = ({ id, status, reason }) => reason === 'suite-error' || (status === 'failed' && added.has(id));
    return complete && changes.regressed.length === 0 && !results.some(blocks);
}


/***/ })

};
