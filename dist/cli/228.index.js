export const id = 228;
export const ids = [228];
export const modules = {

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

/***/ 9271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ escapeMarkup)
/* harmony export */ });
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** For text and double-quoted attributes in XML, SVG and HTML. The text must be printable already. */
function escapeMarkup(text) {
    return text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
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

/***/ 5884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5122);
/* harmony import */ var _json_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _known_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9869);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7085);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(746);





function* outcomes(suiteDigest, results) {
    yield suiteDigest;
    for (const result of results)
        yield [result.id, (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(result)];
}
/** The one place where a manifest is made, so that a merged run equals a whole one. `unsettled` is in id order. */
function assemble(facts, unsettled, interrupted = false) {
    const results = (0,_known_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .withStaleWildcards */ .B)(unsettled, facts.known_failures?.wildcards ?? []);
    const summary = (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summarize */ .eh)(results);
    const complete = !interrupted && summary.not_run === 0;
    return {
        format: _manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_FORMAT */ .Sn,
        ...facts,
        tiers: [...new Set(results.map(({ tier }) => tier))].filter((tier) => tier !== null).sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareIds */ .q),
        ok: complete && summary.failed === 0 && summary.unexpected_passes === 0,
        complete,
        summary,
        digest: (0,_json_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(outcomes(facts.suite.digest, results)),
        results,
    };
}


/***/ }),

/***/ 9869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ withStaleWildcards),
/* harmony export */   Cl: () => (/* binding */ markerNeeded),
/* harmony export */   fL: () => (/* binding */ excuses),
/* harmony export */   n: () => (/* binding */ KnownFailures),
/* harmony export */   z2: () => (/* binding */ isWildcard)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8768);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _known_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9590);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7302);






const MOST_SUGGESTIONS = 20;
/** What an entry must say to excuse a failure. Nothing excuses the reasons that are not here. */
const NEEDS = {
    crash: 'crash',
    'output-limit': 'crash',
    timeout: 'timeout',
    'exit-code': 'plain',
    'bad-output': 'plain',
    schema: 'plain',
    verdict: 'plain',
    mismatch: 'plain',
};
function markerNeeded({ reason }) {
    return reason && NEEDS[reason];
}
function excuses({ marker }, result) {
    const needed = markerNeeded(result);
    return needed !== undefined && (needed === 'plain' || marker === needed || marker === 'flaky');
}
function isWildcard({ pattern }) {
    return pattern.includes('*');
}
/** Gives the ids that a pattern matches. Only those that share its start are tried, as a list may have thousands. */
function matcher(ids) {
    const sorted = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .O)(() => [...ids].sort());
    return (pattern) => {
        if (!pattern.includes('*'))
            return ids.has(pattern) ? [pattern] : [];
        const start = pattern.slice(0, pattern.indexOf('*'));
        const all = sorted();
        let [low, high] = [0, all.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (all[middle] < start)
                low = middle + 1;
            else
                high = middle;
        }
        while (all[high]?.startsWith(start))
            high++;
        return all.slice(low, high).filter((0,_wildcard_js__WEBPACK_IMPORTED_MODULE_5__/* .wildcardTest */ .X)(pattern));
    };
}
function unexpectedPass(result, { pattern, location }) {
    const subject = pattern === result.id ? 'this case' : `every case that ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} matches`;
    const problems = [`${subject} now passes; delete ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(location)}`];
    return { ...result, ok: false, status: 'unexpected-pass', problems, location };
}
/** A wildcard is stale once every case that it matches has run and passed. In a sharded run, only `merge` can tell. */
function withStaleWildcards(results, wildcards) {
    if (wildcards.length === 0)
        return results;
    const matchPassed = matcher(new Set(results.filter(({ status }) => status === 'passed' || status === 'unexpected-pass').map(({ id }) => id)));
    const stale = new Map();
    for (const wildcard of wildcards) {
        const passed = matchPassed(wildcard.pattern);
        if (passed.length === wildcard.matches)
            for (const id of passed)
                stale.set(id, wildcard);
    }
    return results.map((result) => {
        const wildcard = result.status === 'passed' && !result.flaky ? stale.get(result.id) : undefined;
        return wildcard ? unexpectedPass(result, wildcard) : result;
    });
}
class KnownFailures {
    /** Each entry, with the ids of the whole suite that it matches. */
    matches = new Map();
    byId = new Map();
    ids;
    constructor(lists, ids) {
        this.ids = ids;
        const match = matcher(ids);
        for (const entry of lists.flatMap((list) => (0,_known_list_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(list, (text) => ids.has(text)))) {
            const matched = match(entry.pattern);
            this.matches.set(entry, matched);
            for (const id of matched)
                this.byId.set(id, [...this.entriesFor(id), entry]);
        }
    }
    entriesFor(id) {
        return this.byId.get(id) ?? [];
    }
    refuseIdleEntries() {
        const idle = [...this.matches].filter(([, ids]) => ids.length === 0);
        const faults = idle.map(([{ pattern, location }], position) => {
            const near = position < MOST_SUGGESTIONS ? (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(pattern, this.ids) : undefined;
            const step = /\)$/.test(pattern)
                ? 'the markers are (crash), (timeout) and (flaky)'
                : near
                    ? `did you mean ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(near)}?`
                    : 'delete the line';
            return { message: `${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} matches no case of the suite; ${step}`, place: location };
        });
        if (faults.length)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(faults);
    }
    get wildcards() {
        const strict = [...this.matches].filter(([entry]) => isWildcard(entry) && entry.marker !== 'flaky');
        return strict.map(([{ pattern, location }, ids]) => ({ pattern, location, matches: ids.length }));
    }
    /** All that one result shows. `withStaleWildcards` does the rest. */
    classify(result) {
        const entries = this.byId.get(result.id);
        if (!entries)
            return result;
        if (result.status === 'passed') {
            if (entries.some(({ marker }) => marker === 'flaky'))
                return { ...result, flaky: true };
            const exact = entries.find((entry) => !isWildcard(entry));
            return exact ? unexpectedPass(result, exact) : result;
        }
        const excusing = entries.find((entry) => excuses(entry, result));
        if (excusing)
            return { ...result, ok: true, status: 'known-failure', note: excusing.note };
        if (result.status !== 'failed')
            return result;
        const needed = markerNeeded(result);
        const listed = `it is listed at ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(entries[0].location)}`;
        const why = needed ? `but without (${needed})` : 'but no entry can excuse this';
        return { ...result, problems: [...(result.problems ?? []), `${listed}, ${why}`] };
    }
}


/***/ }),

/***/ 9590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ readKnownList),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);



/** With `mayBeNew`, a missing file is an empty list. */
function readKnownList(file, mayBeNew) {
    const text = mayBeNew && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? '' : (0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file);
    const lines = text.split(/\r\n?|\n/);
    return {
        file,
        lines: lines.at(-1) === '' ? lines.slice(0, -1) : lines,
        newline: text.includes('\r\n') ? '\r\n' : '\n',
    };
}
/** `isId` settles an id that itself ends like a marker. */
function entriesOf({ file, lines }, isId) {
    const shown = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file);
    return lines.flatMap((line, index) => {
        const text = line.trim();
        if (text === '' || text.startsWith('#'))
            return [];
        const noteAt = text.search(/[ \t]#/);
        const body = (noteAt < 0 ? text : text.slice(0, noteAt).trimEnd()).replace(/^\\(?=#)/, '');
        const marker = isId(body) ? undefined : /\((crash|timeout|flaky)\)$/.exec(body)?.[1];
        const pattern = marker ? body.slice(0, -marker.length - 2).trimEnd() : body;
        const note = noteAt < 0 ? undefined : text.slice(noteAt + 2).trim() || undefined;
        return [{ pattern, marker, note, location: { file: shown, line: index + 1 } }];
    });
}
function lineOf({ pattern, marker, note }) {
    return [pattern.replace(/^#/, '\\#'), marker && `(${marker})`, note && `# ${note}`].filter(Boolean).join(' ');
}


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

/***/ 8004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sumScores),
/* harmony export */   x: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5122);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8768);
/* harmony import */ var _judge_kinds_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1232);



/** A confusion matrix that grows as rules and variants turn up. */
function matrix() {
    const rows = [];
    const ofRule = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((rule) => (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((variant) => {
        const score = { rule, variant, tp: 0, fp: 0, fn: 0, tn: 0 };
        rows.push(score);
        return score;
    }));
    return {
        cell: (rule, variant) => ofRule(rule)(variant),
        rows: () => rows.toSorted((a, b) => (0,_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q)(a.rule, b.rule) || (0,_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q)(a.variant, b.variant)),
    };
}
/** `answers` has each case that ran, with the rules found, or undefined where no answer could be read. */
function scoresOf(cases, answers) {
    const scored = cases.filter(({ expect }) => expect.kind === 'findings');
    if (scored.length === 0)
        return undefined;
    const { cell, rows } = matrix();
    const listedFor = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((_variant) => new Set());
    const variantsOf = ({ expect }) => new Set(expect.variants ?? [_judge_kinds_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_VARIANT */ .u]);
    for (const testCase of scored) {
        for (const variant of variantsOf(testCase))
            for (const rule of testCase.expect.rules ?? [])
                listedFor(variant).add(cell(rule, variant));
    }
    for (const testCase of scored.filter((each) => answers.has(each))) {
        const listed = new Set(testCase.expect.rules);
        const answer = answers.get(testCase);
        const found = new Set(answer);
        for (const variant of variantsOf(testCase)) {
            for (const rule of listed)
                cell(rule, variant)[found.has(rule) ? 'tp' : 'fn']++;
            for (const rule of found)
                if (!listed.has(rule))
                    cell(rule, variant).fp++;
            if (listed.size === 0 && answer)
                for (const score of listedFor(variant))
                    if (!found.has(score.rule))
                        score.tn++;
        }
    }
    return rows();
}
function sumScores(parts) {
    const { cell, rows } = matrix();
    for (const part of parts)
        for (const count of ['tp', 'fp', 'fn', 'tn'])
            cell(part.rule, part.variant)[count] += part[count];
    return rows();
}


/***/ }),

/***/ 2566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ capabilityWarnings),
/* harmony export */   Ht: () => (/* binding */ skipCause),
/* harmony export */   NH: () => (/* binding */ nothingRan),
/* harmony export */   pB: () => (/* binding */ refuseUnsetSecrets)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _exec_work_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4530);




/** Why the case is not run, if it is not. */
function skipCause({ allowLive }, { capabilities, isReference, name }, testCase) {
    const { skip, golden_impl, requires_capabilities, live, full, stdout_full } = testCase;
    if (skip)
        return skip;
    if (isReference && golden_impl !== undefined && golden_impl !== name)
        return `its golden is recorded from ${golden_impl}, not from the reference`;
    const unclaimed = capabilities.length
        ? requires_capabilities?.filter((needed) => !capabilities.includes(needed))
        : undefined;
    if (unclaimed?.length)
        return `the implementation does not claim ${unclaimed.join(', ')}`;
    if (live && !allowLive)
        return 'a live case, which needs --allow-live';
    return (full?.length || stdout_full) && !(0,_exec_work_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .hasDevFull */ .F)() ? 'this system has no /dev/full' : undefined;
}
function refuseUnsetSecrets({ allowLive, secrets, suite }, cases) {
    if (!allowLive || secrets.unset.length === 0 || !cases.some(({ live, skip }) => live && !skip))
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`live cases need ${secrets.unset.join(' and ')} in the environment; set that, or leave out --allow-live`, suite.settings.locate(['secrets']));
}
function capabilityWarnings({ capabilities }, cases) {
    const required = new Set(capabilities.length ? cases.flatMap((testCase) => testCase.requires_capabilities ?? []) : []);
    const unclaimed = [...required].filter((needed) => !capabilities.includes(needed));
    return capabilities.flatMap((claim) => {
        const near = required.has(claim) ? undefined : (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(claim, unclaimed);
        return near === undefined
            ? []
            : [`the implementation claims ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(claim)}, which no case requires; did you mean ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(near)}?`];
    });
}
/** A run that executes nothing shows nothing, so it must not be green. */
function nothingRan(suite, causes, warnings = []) {
    const distinct = [...new Set(causes)].slice(0, 5).map((cause) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(cause ?? ''));
    const messages = [
        `nothing ran: every selected case of the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(suite)} was skipped (${distinct.join('; ')})`,
        ...warnings,
    ];
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(messages.map((message) => ({ message })));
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


/***/ }),

/***/ 7302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wildcardTest)
/* harmony export */ });
/** Whether an id fits a pattern in which `*` is any text, slashes too. Linear, where a regular expression is not. */
function wildcardTest(pattern) {
    const [first = '', ...middle] = pattern.split('*');
    const last = middle.pop();
    if (last === undefined)
        return (id) => id === first;
    return (id) => {
        if (!id.startsWith(first) || !id.endsWith(last))
            return false;
        let at = first.length;
        for (const part of middle) {
            at = id.indexOf(part, at);
            if (at < 0)
                return false;
            at += part.length;
        }
        return at <= id.length - last.length;
    };
}


/***/ })

};
