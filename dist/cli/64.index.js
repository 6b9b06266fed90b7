export const id = 64;
export const ids = [64];
export const modules = {

/***/ 8064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(578);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/judge/golden/folder.js
var folder = __webpack_require__(1558);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(3406);
// EXTERNAL MODULE: ./build/judge/messages.js
var messages = __webpack_require__(2898);
// EXTERNAL MODULE: ./build/suite/inputs.js
var inputs = __webpack_require__(6878);
// EXTERNAL MODULE: ./build/suite/lock.js
var lock = __webpack_require__(900);
// EXTERNAL MODULE: ./build/run/attempt.js
var run_attempt = __webpack_require__(7547);
// EXTERNAL MODULE: ./build/run/coverage.js
var coverage = __webpack_require__(1202);
// EXTERNAL MODULE: ./build/run/placeholders.js
var placeholders = __webpack_require__(8046);
// EXTERNAL MODULE: ./build/run/result.js + 2 modules
var result = __webpack_require__(2885);
// EXTERNAL MODULE: ./build/run/stage.js + 5 modules
var stage = __webpack_require__(1455);
;// CONCATENATED MODULE: ./build/run/check.js















/** With nothing to read, any program refuses, and the case passes for the wrong reason. */
function lacksInput(testCase, suite) {
    const fixture = (0,inputs/* fixtureFolder */.SR)(testCase, suite);
    // A case that checks what is said as well would notice.
    const checksMessage = 'stderr_matches' in testCase.expect || (0,kinds/* kindOf */.I)(testCase).isolated;
    if (fixture === undefined || testCase.stdin !== undefined || checksMessage)
        return false;
    const namesFile = (argument) => Object.hasOwn(testCase.files ?? {}, argument) ||
        (argument !== '' && ['file', 'folder'].includes(suite.files.entry(suite.files.resolved(fixture)(argument)).type));
    return !testCase.args?.some((argument) => typeof argument !== 'string' || namesFile(argument));
}
/** Does all that a run does for the case, short of starting the implementation. */
async function checkCase(stage, testCase, party, { faults, warnings }) {
    const about = (text) => ({ message: `${(0,visible/* quoted */.TL)(testCase.id)}: ${text}`, place: testCase.locate() });
    const attempt = async (step) => {
        try {
            await step();
        }
        catch (error) {
            faults.push(...(0,judge/* failureOf */.g5)(error).problems.map(about));
        }
    };
    await attempt(() => [(0,run_attempt/* trialOf */.Qm)(stage, testCase, party), (0,run_attempt/* folderPlan */.yH)(stage.suite, testCase, party)]);
    await attempt(async () => {
        const withoutInputs = { ...testCase, stdin: undefined, args: undefined, fixture_dir: undefined };
        const { exitCodes } = await (0,kinds/* kindOf */.I)(testCase).prepare({ ...(0,run_attempt/* trialOf */.Qm)(stage, withoutInputs, party), testCase });
        if ((0,judge/* acceptsExit */.Kv)(exitCodes, 0) || !lacksInput(testCase, stage.suite))
            return;
        warnings.push(about('this must-reject case has a fixture_dir, but no stdin and no argument that names a file; has it lost its input?'));
    });
}
function orphanedGoldens(suite) {
    const owned = new Set(suite.cases.filter(({ expect }) => expect.kind === 'golden').map((testCase) => (0,folder/* goldenFolderOf */.Z)(testCase, suite)));
    const orphans = (0,folder/* goldensOnDisk */.VC)(suite).filter((folder) => !owned.has(folder));
    return orphans.map((folder) => ({
        message: 'this golden is orphaned: no case has its id; delete its folder, or rename it',
        place: { file: (0,paths/* shownPath */.pS)(`${folder}/status`), line: 1 },
    }));
}
function requirementWarnings(suite) {
    const known = [...suite.requirements.keys()];
    const unknown = (known.length ? suite.cases : []).flatMap((testCase) => ((0,result/* requirementsOf */.CG)(testCase) ?? [])
        .filter((id) => !suite.requirements.has(id))
        .map((id) => ({
        message: `no requirement is called ${(0,visible/* quoted */.TL)(id)}; ${(0,nearest/* suggestion */.h)(id, known)}`,
        place: testCase.locate(['requirements']),
    })));
    const uncovered = (0,coverage/* coverageOf */._)(suite).filter(({ cases }) => cases === 0);
    return [
        ...unknown,
        ...uncovered.map(({ id }) => ({
            message: `no case covers the requirement ${(0,visible/* quoted */.TL)(id)}`,
            place: suite.settings.locate(['requirements', id]),
        })),
    ];
}
async function checkOnStage(stage, checked) {
    const { suite } = stage;
    const { faults } = checked;
    Object.assign(checked, {
        suite: suite.name,
        cases: suite.cases.length,
        warnings: [...suite.warnings, ...requirementWarnings(suite)],
    });
    for (const fault of [...suite.faults, ...((await (0,errors/* collecting */.HI)(faults, () => (0,lock/* lockFaults */.ZB)(suite))) ?? [])])
        faults.push(fault);
    for (const implementation of suite.settings.implementations.values())
        await (0,errors/* collecting */.HI)(faults, () => (0,messages/* messageReader */.H)(implementation));
    const tokens = {
        ...suite.settings.substitutions,
        ...suite.settings.implementations.get(suite.settings.reference ?? '')?.substitutions,
    };
    const party = { placeholders: (0,placeholders/* placeholders */.F)(suite.root, 'impl', tokens), messages: await (0,messages/* messageReader */.H)(undefined) };
    for (const testCase of suite.cases)
        if (!testCase.skip)
            await checkCase(stage, testCase, party, checked);
    for (const fault of orphanedGoldens(suite))
        faults.push(fault);
}
/** Throws a SetupError only if the options name no suite. */
async function checkSuite(options) {
    const checked = { suite: options.suite ?? '.', cases: 0, faults: [], warnings: [] };
    try {
        await (0,stage/* onStage */.GN)(options, undefined, (stage) => checkOnStage(stage, checked));
    }
    catch (error) {
        // A fault at a line of the settings is the suite's. One with no line is in the flags.
        if (!(error instanceof errors/* SetupError */.w3) || error.faults.some(({ place }) => place?.line === undefined))
            throw error;
        checked.faults.push(...error.faults);
    }
    return checked;
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/shared-flags.js
var shared_flags = __webpack_require__(2658);
;// CONCATENATED MODULE: ./build/cli/check.js





async function run(args) {
    const { suite, cases, faults, warnings } = await checkSuite((0,shared_flags/* suiteOptions */.Do)(args));
    await (0,output/* printLines */.tj)([
        ...faults.map(errors/* formatFault */.A),
        ...warnings.map(({ message, place }) => (0,errors/* formatFault */.A)({ message: `warning: ${message}`, place })),
        `${suite}: ${(0,visible/* plural */.LS)(cases, 'case')}, ${(0,visible/* plural */.LS)(faults.length, 'fault')}, ${(0,visible/* plural */.LS)(warnings.length, 'warning')}`,
    ]);
    return faults.length ? 1 : 0;
}
const command = {
    usage: '[flags]',
    words: [0, 0],
    about: 'Lists every fault of a suite, and exits 1 if there is one. It runs no implementation.',
    flags: shared_flags/* SUITE_FLAGS */.VF,
    examples: ['conform check', 'conform check --suite bundled'],
    run,
};


/***/ }),

/***/ 1202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2885);

/** Each requirement of the settings, with the number of cases that cover it. A skipped case covers nothing. */
function coverageOf({ requirements, cases }) {
    const table = new Map([...requirements].map(([id, { title, url }]) => [id, { id, title, url, cases: 0 }]));
    for (const testCase of table.size ? cases : []) {
        for (const id of testCase.skip ? [] : new Set((0,_result_js__WEBPACK_IMPORTED_MODULE_0__/* .requirementsOf */ .CG)(testCase))) {
            const requirement = table.get(id);
            if (requirement)
                requirement.cases++;
        }
    }
    return [...table.values()];
}


/***/ })

};
