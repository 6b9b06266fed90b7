export const id = 18;
export const ids = [18];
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

/***/ 8018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tapLines: () => (/* binding */ tapLines)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(897);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1822);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2867);




function comment(text) {
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(`# ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text)}\n`);
}
/** Readers take a test line that ends in `{` for the start of a subtest. */
function escaped(text) {
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/[\\#]|\{(?= *$)/g, (mark) => (mark === '{' ? (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOfCharacter */ .Wx)(mark) : `\\${mark}`));
}
/** JSON is YAML, and on one line Perl's harness reads it too. `\x23` is `#`: a workflow's runner obeys `##[`. */
function field(key, value) {
    if (value === undefined || value === '')
        return '';
    const json = typeof value === 'string' ? JSON.stringify((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(value)) : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(value));
    return `  ${key}: ${json.replaceAll('##[', '#\\x23[')}\n`;
}
function diagnostics(result) {
    const { location } = result;
    return [
        '  ---\n',
        field('reason', result.reason ?? result.status),
        field('message', (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(result).join('\n')),
        location ? `  at:\n${field('  file', location.file)}${field('  line', location.line)}` : '',
        field('requirements', result.requirements?.join(', ')),
        field('diff', result.diff),
        field('exit_code', result.exit_code),
        field('stderr', result.stderr),
        field('verdict', result.verdict),
        field('metrics', result.metrics),
        field('reproduce', result.reproduce),
        '  ...\n',
    ].join('');
}
function testPoint(result, number) {
    const point = `ok ${number} - ${escaped(result.id)}`;
    switch (result.status) {
        case 'passed':
            return `${point}\n`;
        case 'skipped':
            return `${point} # SKIP ${escaped(result.note || 'no cause given')}\n`;
        case 'known-failure':
            return `not ${point} # TODO ${escaped(result.note || 'known failure')}\n`;
        default:
            return `not ${point}\n${diagnostics(result)}`;
    }
}
/** TAP 14, safe to print in a workflow's log. Each piece ends in a newline. */
function* tapLines(manifest) {
    const { results, summary, changes } = manifest;
    yield 'TAP version 14\n';
    yield comment(`conform: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .runTitle */ .kh)(manifest)}`);
    // An empty plan ends the stream, so a reader would miss the bail-out.
    if (results.length > 0)
        yield `1..${results.length}\n`;
    let number = 0;
    for (const result of results)
        if (result.status !== 'not-run')
            yield testPoint(result, ++number);
    for (const warning of manifest.warnings ?? [])
        yield comment(`warning: ${warning}`);
    if (changes)
        yield comment(`since the baseline: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .Tb)(changes)}`);
    yield comment((0,_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(summary));
    if (!manifest.complete || number < results.length) {
        yield `Bail out! The run was stopped; ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(results.length - number, 'case')} did not run.\n`;
    }
    else if (results.length === 0)
        yield '1..0 # SKIP no case was dealt to this run\n';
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
