export const id = 927;
export const ids = [927];
export const modules = {

/***/ 3927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/base/group.js
var group = __webpack_require__(6955);
// EXTERNAL MODULE: ./build/run/interrupt.js
var interrupt = __webpack_require__(9733);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(5122);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(8768);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(3406);
// EXTERNAL MODULE: ./build/suite/lock.js
var lock = __webpack_require__(900);
// EXTERNAL MODULE: ./build/run/implementation.js + 1 modules
var implementation = __webpack_require__(171);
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
;// CONCATENATED MODULE: ./build/run/record.js
















function refusalOf({ reason, problems }) {
    return [`${reason}: ${problems[0]}`, ...problems.slice(1)];
}
async function draftOf(stage, { trial }, observation) {
    const { testCase } = trial;
    const kind = (0,kinds/* kindOf */.I)(testCase);
    // A kind without the key records the exit code.
    const codes = 'exit_code' in kind.keys ? (testCase.expect.exit_code ?? 0) : undefined;
    const ending = await (0,judge/* endingFailure */.mu)(trial, observation, codes);
    if (ending)
        return ending;
    const draft = await kind.recorder.draft(trial, observation);
    const contents = draft instanceof Map ? [...draft.values()] : [draft].filter(Buffer.isBuffer);
    const leaks = contents.some((bytes) => stage.secrets.hideBytes(bytes) !== bytes);
    return leaks ? { reason: 'bad-output', problems: ['the output holds a secret, which must not be stored'] } : draft;
}
/** A draft is proposed, not written, and counts only if the case then passes. */
async function take(stage, target, attempt, observation) {
    const { testCase } = attempt.trial;
    const judgeAgain = async () => (await (0,result/* judgementOf */.lG)(stage, attempt, observation)).failure;
    const said = (0,visible/* excerpt */.Kb)(stage.secrets.hideBytes(observation.stderr), 400);
    const refused = (failure, ...more) => ({
        testCase,
        refusal: [...refusalOf(failure), ...more, ...(said ? [`stderr: ${said}`] : [])],
    });
    const failure = await judgeAgain();
    if (!failure)
        return { testCase, judgeAgain };
    if (target === undefined)
        return refused(failure, 'what it expects is written in the case, so there is nothing to record');
    const recording = await draftOf(stage, attempt, observation).catch(judge/* failureOf */.g5);
    if ('reason' in recording)
        return refused(recording);
    stage.suite.files.propose(target, recording);
    const still = await judgeAgain();
    const { ending } = observation;
    const notFound = ending.type === 'exit' && (ending.code === 126 || ending.code === 127);
    const remark = notFound ? `(exit ${ending.code} often means that a program is missing: check this one)` : undefined;
    return still ? refused(still) : { testCase, recording, remark, judgeAgain };
}
async function disagreement(takes, target) {
    const writer = takes.findLast(({ recording }) => recording);
    for (const { testCase, refusal, judgeAgain } of writer && takes.length > 1 ? takes : []) {
        if (refusal || (await judgeAgain?.()))
            return `${(0,visible/* quoted */.TL)(testCase.id)} and ${(0,visible/* quoted */.TL)(writer?.testCase.id ?? '')} share ${(0,paths/* shownPath */.pS)(target)}, and disagree`;
    }
    return undefined;
}
/** Records the cases that share one file or folder, or none of them. */
async function recordGroup(stage, cases, target, source) {
    const takes = [];
    for (const testCase of cases) {
        const implementation = await source(testCase);
        const skip = (0,skips/* skipCause */.Ht)(stage, implementation, testCase);
        try {
            takes.push(skip
                ? { testCase, skip }
                : await (0,observe/* withObservation */.PZ)(stage, testCase, implementation, (...seen) => take(stage, target, ...seen)));
        }
        catch (error) {
            if (!(error instanceof errors/* SuiteError */.$K))
                throw error;
            takes.push({ testCase, refusal: refusalOf((0,judge/* failureOf */.g5)(error)) });
        }
    }
    const conflict = target && (await disagreement(takes, target));
    if (stage.stopped)
        return [];
    const last = takes.findLast(({ recording }) => recording);
    const written = target !== undefined && (0,external_node_fs_.existsSync)(target) ? 'changed' : 'added';
    if (target && last?.recording && !conflict)
        (0,kinds/* kindOf */.I)(last.testCase).recorder?.write(target, last.recording, stage.suite);
    return takes.map(({ testCase: { id }, recording, refusal, skip, remark }) => {
        if (skip)
            return { id, outcome: 'skipped', details: [skip] };
        if (refusal || conflict)
            return { id, outcome: 'refused', details: stage.secrets.hideIn(refusal ?? [conflict]) };
        return recording
            ? { id, outcome: written, details: [(0,paths/* shownPath */.pS)(target), ...(remark ? [remark] : [])] }
            : { id, outcome: 'unchanged', details: [] };
    });
}
function recordSuite(options, signal) {
    return (0,run_stage/* onStage */.GN)(options, signal, async (stage) => {
        const { suite } = stage;
        (0,run_stage/* refuseFaults */.mG)(suite);
        const selected = new Set((0,run_select/* selectCases */._H)(suite, options));
        (0,skips/* refuseUnsetSecrets */.pB)(stage, [...selected]);
        const named = (0,memo/* memoize */.B)((impl) => (0,implementation/* introduce */.o)(stage, { impl, name: options.name }, suite.cases));
        // A case that is not selected runs too if it shares a file with one that is: recording must not break it.
        const byTarget = (0,group/* groupBy */.$)(suite.cases, (testCase) => (0,kinds/* kindOf */.I)(testCase).recorder?.target(testCase, suite) ?? testCase);
        const groups = [...byTarget].filter(([, cases]) => cases.some((testCase) => selected.has(testCase)));
        const recorded = [];
        await (0,run_stage/* inLanes */.Lt)(stage, groups, async ([target, cases]) => {
            recorded.push(await recordGroup(stage, cases, typeof target === 'string' ? target : undefined, ({ golden_impl }) => named(golden_impl ?? options.impl)));
        });
        const cases = recorded.flat().sort(id_order/* byId */.$);
        if (!stage.stopped && cases.every(({ outcome }) => outcome === 'skipped'))
            throw (0,skips/* nothingRan */.NH)(suite.name, cases.map(({ details }) => details[0]));
        return { suite: suite.name, locked: (0,paths/* isFile */.fo)((0,lock/* lockFile */.Ke)(suite)), cases };
    });
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/shared-flags.js
var shared_flags = __webpack_require__(2658);
;// CONCATENATED MODULE: ./build/cli/golden.js





const OUTCOMES = ['added', 'changed', 'unchanged', 'skipped', 'refused'];
function linesOf({ id, outcome, details }) {
    const head = `${outcome.padEnd(9)} ${id}`;
    if (outcome !== 'refused')
        return [[head, ...details].join('   ')];
    return [head, ...details.flatMap((detail) => detail.split('\n')).map((line) => `  ${line}`)];
}
async function run(args) {
    const { value, exitCode } = await (0,interrupt/* interruptible */.I)((signal) => recordSuite((0,shared_flags/* runOptions */.Ku)(args), signal));
    const { suite, locked, cases } = value;
    const groups = (0,group/* groupBy */.$)(cases, ({ outcome }) => outcome);
    const shown = OUTCOMES.filter((outcome) => outcome !== 'unchanged' || args.has('verbose'));
    const counts = OUTCOMES.filter((outcome, index) => index < 3 || groups.has(outcome)).map((outcome) => `${groups.get(outcome)?.length ?? 0} ${outcome}`);
    await (0,output/* printLines */.tj)([
        ...shown.flatMap((outcome) => groups.get(outcome)?.flatMap(linesOf) ?? []),
        `${suite}: ${counts.join(', ')}${exitCode ? ', and then interrupted' : ''}`,
        ...(locked && (groups.has('added') || groups.has('changed'))
            ? ['The suite has a lock: run "conform lock" to pin the new results.']
            : []),
    ]);
    return exitCode ?? (groups.has('refused') ? 1 : 0);
}
const command = {
    usage: '[PATTERN…] [flags]',
    words: [0, Infinity],
    about: `Records goldens and expected files from an implementation. A case that passes is left alone.\n${shared_flags/* PATTERN_HELP */.ds}`,
    flags: {
        ...shared_flags/* SUITE_FLAGS */.VF,
        ...shared_flags/* PROCESS_FLAGS */.i$,
        ...shared_flags/* SELECTION_FLAGS */.vr,
        verbose: { short: 'v', help: 'also list the cases that were left alone' },
    },
    examples: ['conform golden', 'conform golden sort --impl gnu'],
    run,
};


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
