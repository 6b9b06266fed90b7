export const id = 242;
export const ids = [242];
export const modules = {

/***/ 50242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkMode: () => (/* binding */ checkMode)
});

// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/judge/golden/folder.js + 1 modules
var folder = __webpack_require__(96371);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(95623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(83406);
// EXTERNAL MODULE: ./build/judge/messages.js
var messages = __webpack_require__(62898);
// EXTERNAL MODULE: ./build/suite/inputs.js
var inputs = __webpack_require__(56878);
// EXTERNAL MODULE: ./build/suite/lock.js
var lock = __webpack_require__(40900);
// EXTERNAL MODULE: ./build/run/attempt.js
var run_attempt = __webpack_require__(7547);
// EXTERNAL MODULE: ./build/run/coverage.js
var coverage = __webpack_require__(31202);
// EXTERNAL MODULE: ./build/run/placeholders.js
var placeholders = __webpack_require__(18046);
// EXTERNAL MODULE: ./build/run/result.js + 2 modules
var result = __webpack_require__(12885);
// EXTERNAL MODULE: ./build/run/stage.js + 14 modules
var stage = __webpack_require__(18734);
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

// EXTERNAL MODULE: ./build/action/annotations.js
var annotations = __webpack_require__(2909);
// EXTERNAL MODULE: ./build/action/inputs.js + 1 modules
var action_inputs = __webpack_require__(31884);
// EXTERNAL MODULE: ./build/action/job-page.js
var job_page = __webpack_require__(21410);
// EXTERNAL MODULE: ./build/action/prepare.js
var prepare = __webpack_require__(94312);
;// CONCATENATED MODULE: ./build/action/check-mode.js






/** Never falls back to the bundled suite: that would pass a job that forgot to check out its own. */
async function checkMode() {
    (0,action_inputs/* refuseStrayInputs */.px)('check');
    const options = (0,action_inputs/* readSuiteOptions */.H4)();
    await (0,prepare/* prepare */.i)((0,action_inputs/* readPreparation */.OX)());
    const { suite, cases, faults, warnings } = await checkSuite(options);
    const ok = faults.length === 0;
    const counts = [(0,visible/* plural */.LS)(cases, 'case'), (0,visible/* plural */.LS)(faults.length, 'fault'), (0,visible/* plural */.LS)(warnings.length, 'warning')].join(', ');
    (0,annotations/* annotateFaults */.i)('warning', warnings);
    if (ok)
        await (0,job_page/* writeSummary */.Sy)(`## ✅ The suite has no faults\n\n${counts}`);
    else
        await (0,job_page/* reportFaults */.O5)(`The suite has ${(0,visible/* plural */.LS)(faults.length, 'fault')}`, faults);
    (0,annotations/* log */.Rm)(`${suite}: ${counts}`);
    (0,job_page/* setOutputs */.n0)({ ok, total: cases });
    return ok;
}


/***/ })

};
