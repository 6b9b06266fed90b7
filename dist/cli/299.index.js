export const id = 299;
export const ids = [299];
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

/***/ 3299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   terminalLines: () => (/* binding */ terminalLines)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(897);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2199);
/* harmony import */ var _statuses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3025);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7442);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2867);





const ROWS_UNLESS_VERBOSE = 100;
const STATUS_STYLES = {
    passed: 'green',
    failed: 'red',
    skipped: 'dim',
    'known-failure': 'yellow',
    'unexpected-pass': 'red',
    'not-run': 'dim',
};
const LINE_STYLES = {
    place: 'cyan',
    problem: 'plain',
    expected: 'red',
    actual: 'green',
    context: 'plain',
    aside: 'dim',
};
function mark({ status }, paint) {
    return paint(STATUS_STYLES[status], (0,_statuses_js__WEBPACK_IMPORTED_MODULE_2__/* .markOf */ .Fg)(status));
}
function briefLine(result, paint) {
    const status = result.status === 'passed' ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .statusText */ .qS)(result);
    const detail = [[status, result.note].filter(Boolean).join(': '), (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluationText */ .sr)(result)].filter(Boolean).join('   ');
    return `${mark(result, paint)} ${paint('plain', result.id)}${detail && `   ${paint('dim', detail)}`}`;
}
function* lines(manifest, paint, verbose) {
    const { results, warnings = [], changes } = manifest;
    yield paint('bold', (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .runTitle */ .kh)(manifest));
    const others = verbose ? results.filter((result) => !(0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(result)) : [];
    if (others.length > 0)
        yield '';
    for (const result of others)
        yield briefLine(result, paint);
    for (const result of (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresInOrder */ .$Q)(manifest)) {
        yield '';
        yield `${mark(result, paint)} ${paint('bold', result.id)}   ${paint('red', (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureCause */ .i_)(manifest, result))}`;
        for (const { kind, text } of (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureLines */ .w7)(manifest, result))
            yield `  ${paint(LINE_STYLES[kind], text)}`;
    }
    if (warnings.length > 0)
        yield '';
    for (const warning of warnings)
        yield paint('yellow', `warning: ${warning}`);
    for (const table of [...(0,_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .changeTables */ .cl)(manifest), ...(0,_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .detailTables */ .xc)(manifest), (0,_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tierTable */ .Zb)(manifest)]) {
        yield* (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .tableLines */ .oW)(table, paint, verbose ? Infinity : ROWS_UNLESS_VERBOSE);
    }
    yield '';
    const hint = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .adoptionHint */ .gj)(manifest);
    if (hint)
        yield paint('dim', `${hint} ${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .ADOPTION_FLAGS */ .Dl}`);
    if (changes)
        yield `Since the baseline: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .changesText */ .Tb)(changes)}`;
    const { green, word, grounds } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOf */ .Vj)(manifest);
    yield `${paint(green ? 'green' : 'red', `${green ? '✓' : '✗'} ${word}:`)} ${paint('bold', grounds)}`;
}
/** The run for a person to read, safe to print in a workflow's log. Each piece ends in a newline. */
function terminalLines(manifest, options) {
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .logLines */ .OG)(lines(manifest, (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .painter */ .C2)(options.color), options.verbose));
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
