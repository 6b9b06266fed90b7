export const id = 715;
export const ids = [715];
export const modules = {

/***/ 4715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/base/group.js
var group = __webpack_require__(6955);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/report/figures.js
var figures = __webpack_require__(1822);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(5122);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(3406);
// EXTERNAL MODULE: ./build/judge/audit/spread.js
var spread = __webpack_require__(1045);
;// CONCATENATED MODULE: ./build/judge/audit/survivors.js



const MOST_MUTANTS = 200;
/** Each mutant costs as much as the response is long. */
const BYTE_BUDGET = 32 << 20;
function exitMutants({ ending }) {
    if (ending.type !== 'exit')
        return [];
    const others = ending.code === 0 ? [1] : [0, ending.code === 2 ? 1 : 2];
    return others.map((code) => ({
        change: `exit code ${ending.code} changed to ${code}`,
        apply: () => ({ ending: { type: 'exit', code } }),
    }));
}
/** Makes a passing observation wrong in small ways, and lists the ones that still pass. */
async function survivorsOf(trial, expectation, right) {
    const all = [...(0,kinds/* kindOf */.I)(trial.testCase).mutants(right, trial)];
    const most = Math.max(4, Math.min(MOST_MUTANTS, Math.floor(BYTE_BUDGET / right.stdout.length)));
    const mutants = [...exitMutants(right), ...(0,spread/* spread */.i)(all.length, most).map((index) => all[index])];
    const survivors = [];
    for (const { change, apply } of mutants) {
        const wrong = { ...right, ...apply() };
        if ((await (0,judge/* judge */.S4)(trial, expectation, wrong)).failure)
            continue;
        const cause = wrong.ending === right.ending ? await expectation.leniency(right, wrong) : 'exit_code';
        survivors.push({ id: trial.testCase.id, change, cause });
    }
    return { tried: mutants.length, survivors };
}

// EXTERNAL MODULE: ./build/run/broken-build.js
var broken_build = __webpack_require__(3980);
// EXTERNAL MODULE: ./build/run/implementation.js + 1 modules
var run_implementation = __webpack_require__(171);
// EXTERNAL MODULE: ./build/run/observe.js
var observe = __webpack_require__(5506);
// EXTERNAL MODULE: ./build/run/result.js + 2 modules
var result = __webpack_require__(2885);
// EXTERNAL MODULE: ./build/run/select.js
var run_select = __webpack_require__(4452);
// EXTERNAL MODULE: ./build/run/skips.js
var skips = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/run/stage.js + 5 modules
var run_stage = __webpack_require__(1455);
;// CONCATENATED MODULE: ./build/run/audit.js













function auditSuite(options, signal) {
    return (0,run_stage/* onStage */.GN)(options, signal, async (stage) => {
        const { suite, secrets } = stage;
        await (0,run_stage/* refuseFaultsAndChanges */.Ik)(suite);
        const cases = (0,run_select/* selectCases */._H)(suite, options);
        (0,skips/* refuseUnsetSecrets */.pB)(stage, cases);
        const implementation = await (0,run_implementation/* introduce */.o)(stage, options, cases);
        const audit = {
            suite: suite.name,
            implementation: implementation.label,
            tried: 0,
            caught: 0,
            survivors: [],
            unaudited: [],
        };
        const watch = new broken_build/* BrokenBuildWatch */.z();
        /** Gives the reason if the case cannot be audited. */
        const auditOne = async (attempt, observation) => {
            const { trial } = attempt;
            const { failure } = await (0,result/* judgementOf */.lG)(stage, attempt, observation);
            watch.see(trial.testCase, observation, Boolean(failure));
            if (failure)
                return `failed: ${failure.reason}`;
            if (secrets.hideObserved(observation))
                return 'its response holds a secret';
            const { tried, survivors } = await survivorsOf(trial, await (0,kinds/* kindOf */.I)(trial.testCase).prepare(trial), observation);
            audit.tried += tried;
            audit.caught += tried - survivors.length;
            audit.survivors.push(...survivors);
            return undefined;
        };
        await (0,run_stage/* inLanes */.Lt)(stage, cases, async (testCase) => {
            const skip = (0,skips/* skipCause */.Ht)(stage, implementation, testCase);
            const cause = skip
                ? `skipped: ${skip}`
                : await (0,observe/* withObservation */.PZ)(stage, testCase, implementation, auditOne).catch((error) => {
                    if (!(error instanceof errors/* SuiteError */.$K))
                        throw error;
                    return `failed: ${(0,judge/* failureOf */.g5)(error).reason}`;
                });
            if (cause)
                audit.unaudited.push({ id: testCase.id, cause });
        });
        await watch.check(stage, implementation);
        if (stage.stopped || audit.tried === 0)
            throw new errors/* SetupError */.w3(`no case passed with ${(0,visible/* quoted */.TL)(implementation.label)}, so there is nothing to audit; "conform run" shows why`);
        audit.survivors.sort(id_order/* byId */.$);
        audit.unaudited.sort(id_order/* byId */.$);
        return audit;
    });
}

// EXTERNAL MODULE: ./build/run/interrupt.js
var interrupt = __webpack_require__(9733);
// EXTERNAL MODULE: ./build/run/options.js
var options = __webpack_require__(7312);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/shared-flags.js
var shared_flags = __webpack_require__(2658);
;// CONCATENATED MODULE: ./build/cli/audit.js








const EXAMPLES_SHOWN = 10;
const ADVICE = {
    subset: 'the expected value omits the key; add it, or use json-exact',
    mask: 'a mask hides the change; narrow it',
    tolerance: 'the change is within the tolerance; lower it',
    filter: 'a filter removes the change',
    field: 'only one key of the response is compared',
    one_of: 'the change gives another of the right answers',
    'exit-only': 'only the exit code is judged; if the output matters, use another kind',
    exit_code: 'several exit codes are accepted; list fewer',
    evaluator: 'the evaluator gives the same verdict; tighten it or the schema, or expect metrics',
    findings: 'only the set of rules is compared',
    ignore_stderr: 'stderr is ignored',
    ignore_files: 'the file is ignored',
};
function parseScore(name, text) {
    const score = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) / (text.endsWith('%') ? 100 : 1) : Number.NaN;
    if (score <= 1)
        return score;
    return (0,options/* refuseValue */.ss)(name, text, 'expected a share from 0 to 1, such as 0.9, or a percentage, such as 90%');
}
/** One of each case first, so that a short list shows how far a cause reaches. */
function section(title, items, verbose) {
    const byCase = [...(0,group/* groupBy */.$)(items, ({ id }) => id).values()];
    const deepest = Math.ceil(EXAMPLES_SHOWN / byCase.length);
    const shown = verbose ? items : byCase.flatMap((group) => group.slice(0, deepest)).slice(0, EXAMPLES_SHOWN);
    const more = items.length > shown.length ? [`  … and ${items.length - shown.length} more; -v lists them all`] : [];
    return [title, ...shown.map(({ id, text }) => `  ${id}   ${text}`), ...more, ''];
}
function linesOf({ suite, implementation, tried, caught, survivors, unaudited }, verbose) {
    const causes = [...(0,group/* groupBy */.$)(survivors, ({ cause }) => cause)].sort(([, a], [, b]) => b.length - a.length);
    return [
        ...causes.flatMap(([cause, group]) => section(`${cause}: ${(0,visible/* plural */.LS)(group.length, 'survivor')} (${ADVICE[cause]})`, group.map(({ id, change }) => ({ id, text: change })), verbose)),
        ...(unaudited.length
            ? section(`not audited: ${(0,visible/* plural */.LS)(unaudited.length, 'case')}`, unaudited.map(({ id, cause }) => ({ id, text: cause })), true)
            : []),
        `${suite}, with ${implementation}: caught ${caught} of ${(0,visible/* plural */.LS)(tried, 'wrong answer')} (${(0,figures/* percent */.KN)(caught, tried)})`,
    ];
}
async function run(args) {
    const least = args.parsed('min-score', parseScore) ?? 0;
    const { value: audit, exitCode } = await (0,interrupt/* interruptible */.I)((signal) => auditSuite((0,shared_flags/* runOptions */.Ku)(args), signal));
    const short = audit.caught / audit.tried < least;
    if (args.has('json'))
        await (0,output/* printJson */.Q2)([JSON.stringify(audit, null, 2), '\n']);
    else
        await (0,output/* printLines */.tj)([
            ...linesOf(audit, args.has('verbose')),
            ...(short ? [`That is below --min-score ${args.one('min-score')}.`] : []),
        ]);
    return exitCode ?? (short ? 1 : 0);
}
const command = {
    usage: '[PATTERN…] [flags]',
    words: [0, Infinity],
    about: `Makes each passing response wrong in small ways, and lists the wrong answers that the suite accepts.\n${shared_flags/* PATTERN_HELP */.ds}`,
    flags: {
        ...shared_flags/* SUITE_FLAGS */.VF,
        ...shared_flags/* PROCESS_FLAGS */.i$,
        ...shared_flags/* SELECTION_FLAGS */.vr,
        'min-score': { value: 'SHARE', help: 'exit 1 if less than this is caught, such as 0.9' },
        json: { help: 'print {tried, caught, survivors, unaudited}' },
        verbose: { short: 'v', help: 'list every survivor' },
    },
    examples: ['conform audit', 'conform audit --tier 1 --impl ./my-program --min-score 0.95'],
    run,
};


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

/***/ 3980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ BrokenBuildWatch)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5623);
/* harmony import */ var _judge_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3406);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7547);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5506);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2885);
/* harmony import */ var _skips_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2566);








const ENOUGH_CASES = 10;
/** A program that fails at start-up refuses everything, and must not be credited with the must-reject cases. */
class BrokenBuildWatch {
    first;
    alike = 0;
    differed = false;
    failed = new Set();
    isAlike({ ending, stderr }) {
        const { ending: firstEnding, stderr: firstStderr } = this.first;
        const sameCode = ending.type === 'exit' && firstEnding.type === 'exit' && ending.code === firstEnding.code;
        return sameCode && ending.code !== 0 && stderr.length > 0 && stderr.equals(firstStderr);
    }
    see(testCase, observation, failed) {
        if (this.differed)
            return;
        this.first ??= observation;
        this.differed = !this.isAlike(observation);
        this.alike++;
        if (failed)
            this.failed.add(testCase);
    }
    async check(stage, implementation) {
        if (!this.first || this.differed || this.alike < ENOUGH_CASES || stage.stopped)
            return;
        const witness = (await firstToSucceed(stage, implementation, [...this.failed])) ?? (await this.tryOne(stage, implementation));
        if (!witness || stage.stopped)
            return;
        const { ending, stderr } = this.first;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`the implementation ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(implementation.label)} seems broken: all ${this.alike} cases exited with ` +
            `${ending.type === 'exit' && ending.code} and the same message, and so does ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(witness.id)}, which should succeed. ` +
            `Check the command and its build. It said:\n${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(stage.secrets.hideBytes(stderr))}`);
    }
    /** For a selection of must-reject cases alone. */
    async tryOne(stage, implementation) {
        const runnable = stage.suite.cases.filter((testCase) => (0,_skips_js__WEBPACK_IMPORTED_MODULE_7__/* .skipCause */ .Ht)(stage, implementation, testCase) === undefined);
        const testCase = await firstToSucceed(stage, implementation, runnable);
        return (testCase &&
            (0,_observe_js__WEBPACK_IMPORTED_MODULE_5__/* .withObservation */ .PZ)(stage, testCase, implementation, async (attempt, observation) => this.isAlike(observation) && (await (0,_result_js__WEBPACK_IMPORTED_MODULE_6__/* .judgementOf */ .lG)(stage, attempt, observation)).failure ? testCase : undefined));
    }
}
/** The first case that expects exit 0. */
async function firstToSucceed(stage, implementation, cases) {
    for (const testCase of cases) {
        try {
            const { exitCodes } = await (0,_judge_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(testCase).prepare((0,_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .trialOf */ .Qm)(stage, testCase, implementation));
            if ((0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptsExit */ .Kv)(exitCodes, 0))
                return testCase;
        }
        catch (error) {
            (0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .failureOf */ .g5)(error);
        }
    }
    return undefined;
}


/***/ }),

/***/ 9733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5145);


const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Turns a signal into an abort, so that `work` can clean up and hand back what it has. */
async function interruptible(work) {
    const controller = new AbortController();
    let exitCode;
    const interrupt = (signal) => {
        exitCode ??= 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[signal];
        controller.abort();
    };
    for (const signal of SIGNALS)
        process.on(signal, interrupt);
    try {
        const value = await work(controller.signal);
        return { value, exitCode };
    }
    catch (error) {
        if (exitCode === undefined || !(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3))
            throw error;
        throw Object.assign(new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3('interrupted before there was anything to report'), { exitCode });
    }
    finally {
        for (const signal of SIGNALS)
            process.off(signal, interrupt);
    }
}


/***/ }),

/***/ 4452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   TB: () => (/* binding */ selectionTest),
/* harmony export */   _H: () => (/* binding */ selectCases)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7302);




function patternTest(pattern) {
    const fits = (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardTest */ .X)(pattern);
    const folder = pattern.endsWith('/') ? pattern : `${pattern}/`;
    return ({ id, command }) => fits(id) || id.startsWith(folder) || command === pattern;
}
function selectionTest({ patterns, exclude, tiers, tags }) {
    const [wanted, unwanted] = [patterns.map(patternTest), exclude.map(patternTest)];
    return (item) => (wanted.length === 0 || wanted.some((test) => test(item))) &&
        !unwanted.some((test) => test(item)) &&
        (tiers.length === 0 || tiers.some((tier) => tier === item.tier)) &&
        (tags.length === 0 || tags.some((tag) => item.tags?.includes(tag)));
}
/** A slip in one of several names would otherwise leave cases out in silence. */
function refuseIdleNames({ name, cases }, { patterns, exclude, tiers, tags }) {
    const pattern = [...patterns, ...exclude].find((each) => !cases.some(patternTest(each)));
    if (pattern !== undefined) {
        const near = (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(pattern, new Set(cases.flatMap(({ id }) => [id, id.split('/')[0]])));
        const step = near === undefined ? '"conform list" shows the ids' : `did you mean ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(near)}?`;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`the pattern ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} matches no case of the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)}; ${step}`);
    }
    for (const [noun, asked, namesOf] of [
        ['tier', tiers, (testCase) => testCase.tier ?? []],
        ['tag', tags, (testCase) => testCase.tags ?? []],
    ]) {
        const known = asked.length ? [...new Set(cases.flatMap(namesOf))] : [];
        const unknown = asked.find((each) => !known.includes(each));
        if (unknown !== undefined)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`no case of the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)} has the ${noun} ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(unknown)}; ${(0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(unknown, known)}`);
    }
}
function selectCases(suite, selection) {
    refuseIdleNames(suite, selection);
    const cases = suite.cases.filter(selectionTest(selection));
    if (cases.length === 0)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`the patterns, tiers and tags together select no case of the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(suite.name)}; loosen one`);
    return cases;
}
function shardOf(cases, shard) {
    return shard ? cases.filter((_, position) => position % shard.count === shard.index - 1) : cases;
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
