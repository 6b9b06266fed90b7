export const id = 885;
export const ids = [885];
export const modules = {

/***/ 2898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ messageReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1487);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9559);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);
/* harmony import */ var _suite_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7370);
/* harmony import */ var _suite_settings_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2776);
/* harmony import */ var _suite_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1657);
/* harmony import */ var _json_response_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9946);











async function loadMap({ findings, here, locate, }) {
    const map = findings?.map;
    if (map === undefined)
        return undefined;
    const document = typeof map === 'string'
        ? await (0,_suite_document_js__WEBPACK_IMPORTED_MODULE_6__/* .readAuthored */ .Vr)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(here, map))
        : { value: map, locate: (0,_suite_document_js__WEBPACK_IMPORTED_MODULE_6__/* .below */ .Gz)(locate, 'findings', 'map') };
    const rules = (0,_suite_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validate */ .t)(_suite_settings_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleMap */ .jq, document);
    const sources = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .keysOf */ .YD)(document.value).filter((source) => source !== '$schema');
    return sources.map((source) => [(0,_base_regex_js__WEBPACK_IMPORTED_MODULE_10__/* .compileRegex */ .D)(source, 'i'), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .member */ .Dc)(rules, source) ?? null]);
}
/** A finding that lacks the pointer's key is still a finding, so it is listed as a message that names no rule. */
function messagesAt(document, pointer) {
    const steps = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePointer */ .vp)(pointer);
    const lastStar = steps.lastIndexOf('*') + 1;
    return (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .select */ .Lt)(document, steps.slice(0, lastStar || undefined)).map(({ value: finding }) => {
        const value = steps.slice(lastStar || steps.length).reduce(_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .child */ .jf, finding);
        if (typeof value === 'string')
            return { text: value, rule: value };
        const text = (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_4__/* .stringifyJson */ .s)(value ?? finding);
        return { text, rule: /^-?\d/.test(text) ? text : undefined };
    });
}
async function messageReader(implementation) {
    const { exit_code = [0, 1], from = 'stdout', pointer = '/findings/*/rule', pattern } = implementation?.findings ?? {};
    const map = implementation && (await loadMap(implementation));
    const regex = pattern === undefined ? undefined : (0,_base_regex_js__WEBPACK_IMPORTED_MODULE_10__/* .compileRegex */ .D)(pattern, 'gm');
    const matches = (output) => Array.from(output.matchAll(regex), (match) => match[1] ?? match[0]).map((text) => ({ text, rule: text }));
    const mapped = ({ text }) => ({ text, rule: map?.find(([source]) => source.test(text))?.[1] });
    return {
        exitCodes: exit_code,
        from,
        async read(output, timeoutMs) {
            const text = (0,_base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOfBytes */ .gm)(output);
            if (text.trim() === '')
                return [];
            const guard = (work) => (0,_base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .guarded */ .N)('a regular expression of "findings"', timeoutMs, work);
            const messages = regex
                ? await guard(() => matches(text))
                : messagesAt((0,_json_response_js__WEBPACK_IMPORTED_MODULE_9__/* .parseResponse */ .x)(output, `${from}, which the "findings" setting reads as JSON,`), pointer);
            return map ? guard(() => messages.map(mapped)) : messages;
        },
    };
}


/***/ }),

/***/ 7547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   Qm: () => (/* binding */ trialOf),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   yH: () => (/* binding */ folderPlan)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8806);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2100);
/* harmony import */ var _exec_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1977);
/* harmony import */ var _judge_expected_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1806);
/* harmony import */ var _judge_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3406);
/* harmony import */ var _suite_content_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5790);
/* harmony import */ var _suite_inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6878);









const NOTHING = Buffer.alloc(0);
function folderPlan(suite, testCase, { placeholders }) {
    const files = Object.entries(testCase.files ?? {}).map(([name, source]) => {
        const bytesFor = (cwd) => (0,_judge_expected_js__WEBPACK_IMPORTED_MODULE_4__/* .contentBytes */ .dW)({ suite, testCase, fill: (text) => placeholders.inText(text, cwd) }, source);
        return [name, (0,_suite_content_js__WEBPACK_IMPORTED_MODULE_6__/* .isTemplate */ .Fl)(source) ? bytesFor : bytesFor('')];
    });
    return { fixtureDir: existingFixture(suite, testCase), files: new Map(files), full: testCase.full ?? [] };
}
function existingFixture(suite, testCase) {
    const folder = (0,_suite_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .fixtureFolder */ .SR)(testCase, suite);
    if (folder === undefined || suite.files.entry(folder).type === 'folder')
        return folder;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(`the fixture_dir ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folder)} is not a folder; correct the case or put the folder there`);
}
function argumentsOf(suite, testCase, fill, folder) {
    const fixture = existingFixture(suite, testCase);
    return (testCase.args ?? []).map((argument) => {
        if (typeof argument === 'string') {
            const path = (0,_suite_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .pathArgument */ .dO)(argument, testCase, suite);
            return path === undefined ? fill(argument) : (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(path);
        }
        const path = suite.files.existing(suite.files.pathOf(argument.file, testCase.fixture_dir));
        // An isolated case gets its own copy, so that a tool that edits in place leaves the suite alone.
        const inFixture = folder && fixture !== undefined ? (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(fixture, path) : undefined;
        return (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(folder && inFixture ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder.cwd, inFixture) : path);
    });
}
/** Throws a SuiteError if an input is missing. */
function trialOf(stage, testCase, party, folder) {
    const { suite, launcher, maxOutput } = stage;
    const cwd = folder?.cwd ?? process.cwd();
    const fill = (text) => party.placeholders.inText(text, cwd);
    const timeoutMs = (stage.timeout ?? testCase.timeout ?? _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .KU) * 1000;
    const trial = {
        suite,
        testCase,
        launcher,
        context: { cwd, env: suite.env, timeoutMs, maxOutput, stdoutFull: testCase.stdout_full },
        args: argumentsOf(suite, testCase, fill, folder),
        stdin: testCase.stdin === undefined ? NOTHING : (0,_judge_expected_js__WEBPACK_IMPORTED_MODULE_4__/* .contentBytes */ .dW)({ suite, testCase, fill }, testCase.stdin),
        folder,
        fill,
        crashMatches: party.crashMatches,
        messages: party.messages,
    };
    if (!isPlain(testCase))
        trial.context.env = environmentOf(stage, trial, party, {});
    return trial;
}
/** Whether the case runs where conform does, with the environment that all such cases share. */
function isPlain({ isolate, live, env }) {
    return !isolate && !live && !env;
}
function environmentOf({ suite, secrets }, { testCase, folder, context }, { placeholders }, own) {
    return {
        ...suite.env,
        ...(testCase.live && secrets.values),
        ...(folder && (0,_exec_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .isolationEnvironment */ .m)(folder)),
        ...placeholders.inValues({ ...own, ...testCase.env }, context.cwd),
    };
}
function attemptOf(stage, testCase, implementation, folder) {
    if (implementation.takesTool && testCase.command === undefined) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K('the implementation has {tool} in its command, but the case has no "command" to put there');
    }
    const trial = trialOf(stage, testCase, implementation, folder);
    const args = [...implementation.prefixArgs.map(trial.fill), ...trial.args];
    const argv = [...implementation.argv(testCase.command, (0,_judge_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(testCase).variant?.(testCase.expect)), ...args];
    const env = isPlain(testCase)
        ? implementation.plainEnv
        : environmentOf(stage, trial, implementation, implementation.env);
    return { trial, implementation, args, launch: { ...trial.context, argv, env } };
}


/***/ }),

/***/ 171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ cannotStart),
  o: () => (/* binding */ introduce)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(3238);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(8806);
// EXTERNAL MODULE: ./build/base/regex.js
var regex = __webpack_require__(1487);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var exec_command = __webpack_require__(7241);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/judge/messages.js
var judge_messages = __webpack_require__(2898);
// EXTERNAL MODULE: ./build/suite/schema-parts.js
var schema_parts = __webpack_require__(9647);
// EXTERNAL MODULE: ./build/run/placeholders.js
var placeholders = __webpack_require__(8046);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(8768);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(578);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/judge/kinds/findings.js
var findings = __webpack_require__(1232);
;// CONCATENATED MODULE: ./build/run/program.js








function override(name, suffix) {
    return (name && process.env[`CONFORM_${name.toUpperCase().replace(/[^A-Z0-9]/g, '_')}_${suffix}`]) || undefined;
}
function commandOf(suite, asked) {
    const { implementations, reference } = suite.settings;
    const wanted = asked ?? reference;
    if (wanted === undefined) {
        const names = implementations.size ? `, or one of ${[...implementations.keys()].join(', ')}` : '';
        throw new errors/* SetupError */.w3(`the suite ${(0,visible/* quoted */.TL)(suite.name)} has no reference implementation; name a command with --impl${names}`);
    }
    const settings = implementations.get(wanted);
    if (!settings)
        return { command: wanted, here: process.cwd() };
    const replaced = override(wanted, 'CMD');
    return { name: wanted, command: replaced ?? settings.run, here: replaced ? process.cwd() : settings.here };
}
function argvBuilder(words, anchors, takesTool) {
    const build = (command, variant) => {
        const own = words.map((word, position) => {
            const filled = word.replace(/\{(tool|variant)\}/g, (_, name) => name === 'tool' ? command : variant);
            // As in `busybox {tool}`: a file that happens to have the tool's name is not meant.
            return position > 0 && /^\{(tool|variant)\}$/.test(word) ? filled : (0,exec_command/* absoluteWord */.iM)(filled, position, anchors);
        });
        return takesTool || command === undefined ? own : [...own, command];
    };
    const built = (0,memo/* memoize */.B)((variant) => (0,memo/* memoize */.B)((command) => build(command, variant)));
    return (command, variant = findings/* DEFAULT_VARIANT */.u) => built(variant)(command);
}
function programOf(suite, asked) {
    const { name, command, here } = commandOf(suite, asked);
    const typed = typeof command === 'string' ? command : command.join(' ');
    const problem = (0,exec_command/* commandProblem */.RS)(command);
    if (problem)
        throw new errors/* SetupError */.w3(`the implementation ${(0,visible/* quoted */.TL)(typed)} cannot be run: ${problem}`);
    const settings = name === undefined ? undefined : suite.settings.implementations.get(name);
    const declared = { root: suite.root, here: settings?.here ?? here };
    const folders = override(name, 'BIN')
        ?.split(external_node_path_.delimiter)
        .map((folder) => (0,external_node_path_.resolve)(folder)) ??
        [settings?.path ?? []].flat().map((folder) => (0,external_node_path_.resolve)(declared.here, (0,exec_command/* withAnchors */.ZO)(folder, declared)));
    const env = Object.fromEntries(Object.entries(settings?.env ?? {}).map(([key, value]) => [key, (0,exec_command/* withAnchors */.ZO)(value, declared)]));
    if (folders.length)
        env.PATH = [...folders, env.PATH ?? suite.env.PATH].filter(Boolean).join(external_node_path_.delimiter);
    const words = (0,exec_command/* wordsOf */.Z9)(command);
    const takesTool = words.some((word) => word.includes('{tool}'));
    const toolIsProgram = Boolean(words[0]?.includes('{tool}'));
    const near = name === undefined ? (0,nearest/* nearest */.p)(typed, suite.settings.implementations.keys()) : undefined;
    const inFolders = (program) => folders.some((folder) => ['', '.exe', '.cmd'].some((extension) => (0,paths/* isFile */.fo)((0,external_node_path_.join)(folder, program + extension))));
    return {
        name,
        settings,
        typed,
        env,
        versionArgv: settings?.version === undefined ? undefined : (0,exec_command/* absoluteCommand */.v$)(settings.version, declared),
        takesTool,
        takesVariant: words.some((word) => word.includes('{variant}')),
        toolIsProgram,
        argv: argvBuilder(words, { root: suite.root, here }, takesTool),
        // Further down PATH lies the very tool that is being ported, and it would pass.
        absence: (0,memo/* memoize */.B)((program) => !toolIsProgram || folders.length === 0 || program.includes('/') || inFolders(program)
            ? undefined
            : `not in ${folders.map(paths/* shownPath */.pS).join(' or ')}; build it, or correct "path"`),
        hint: near === undefined ? '' : ` (did you mean the implementation ${(0,visible/* quoted */.TL)(near)}?)`,
    };
}

;// CONCATENATED MODULE: ./build/run/implementation.js













const answerSchema = schemas/* object */.Ikc({
    id: schema_parts/* name */.UU,
    version: schema_parts/* name */.UU,
    capabilities: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    batch: schemas/* unknown */.L5J().optional(),
});
function cannotStart(program, argv, cause) {
    return new errors/* SetupError */.w3(`cannot start ${(0,visible/* quoted */.TL)(argv[0])}: ${(0,visible/* visible */.RK)(cause)}${program.hint}`, program.settings?.locate(['run']));
}
function objectIn({ ending, stdout }) {
    try {
        const value = ending.type === 'exit' && ending.code === 0 ? (0,parse/* parseJsonBytes */.dQ)(stdout) : undefined;
        return (0,json_value/* isObject */.Gv)(value) ? value : undefined;
    }
    catch (error) {
        if (error instanceof parse/* JsonSyntaxError */.q3)
            return undefined;
        throw error;
    }
}
async function askManifest(stage, program, launch, warnings) {
    const outcome = await stage.launcher.run(launch, Buffer.alloc(0));
    const { ending } = outcome;
    if (ending.type === 'not-started' && !program.toolIsProgram)
        throw cannotStart(program, launch.argv, ending.cause);
    if (ending.type === 'timeout')
        warnings.push(`the "manifest" call ${(0,exec_command/* describeEnding */.be)(outcome, launch)}; answer it, or set "manifest: false"`);
    const whole = objectIn(outcome);
    const { data: answer } = answerSchema.safeParse(whole);
    if (whole && answer)
        return { answer, whole };
    if (whole?.capabilities !== undefined)
        warnings.push('the answer to "manifest" was ignored: it needs an id, a version, and capabilities as a list of names');
    return undefined;
}
async function versionLine(stage, launch, warnings) {
    const outcome = await stage.launcher.run(launch, Buffer.alloc(0));
    const trouble = (0,exec_command/* troubleOf */.LH)(outcome, launch);
    if (trouble)
        warnings.push(`the "version" command ${trouble}`);
    // Some programs print their version on stderr.
    const line = trouble ? undefined : /\S.*/.exec((0,byte_text/* textOfBytes */.gm)(Buffer.concat([outcome.stdout, outcome.stderr])))?.[0];
    return line && (0,visible/* clip */.$Q)(stage.secrets.hide(line).trim(), 200);
}
/** Finds out what the implementation calls itself and what it claims. It gets as long for that as the slowest of `cases`. */
async function introduce(stage, asked, cases) {
    const { suite, maxOutput, secrets } = stage;
    const program = programOf(suite, asked.impl);
    const { settings } = program;
    const messages = await (0,judge_messages/* messageReader */.H)(settings);
    const tokens = { ...suite.settings.substitutions, ...settings?.substitutions };
    const envWith = (fill) => ({ ...suite.env, ...fill.inValues(program.env, process.cwd()) });
    const longest = cases.reduce((most, { timeout = limits/* DEFAULT_TIMEOUT_SECONDS */.KU }) => Math.max(most, timeout), 0) ||
        limits/* DEFAULT_TIMEOUT_SECONDS */.KU;
    const env = envWith((0,placeholders/* placeholders */.F)(suite.root, program.name ?? asked.name ?? program.typed, tokens));
    const context = { cwd: process.cwd(), env, timeoutMs: (stage.timeout ?? longest) * 1000, maxOutput };
    const warnings = [];
    const said = suite.settings.manifest === false
        ? undefined
        : await askManifest(stage, program, { ...context, argv: program.argv('manifest') }, warnings);
    const ownLabel = async () => {
        if (said)
            return `${said.answer.id}@${said.answer.version}`;
        const version = program.versionArgv && (await versionLine(stage, { ...context, argv: program.versionArgv }, warnings));
        return (program.name ?? program.typed) + (version ? `@${version}` : '');
    };
    const label = secrets.hide(asked.name ?? (await ownLabel()));
    const isReference = program.name !== undefined && program.name === suite.settings.reference;
    const fill = (0,placeholders/* placeholders */.F)(suite.root, program.name ?? label, tokens);
    return {
        ...program,
        label,
        manifest: said ? secrets.hideIn((0,json_value/* plain */.pj)(said.whole)) : null,
        capabilities: settings?.capabilities ?? said?.answer.capabilities ?? [],
        batch: settings?.batch ?? said?.answer.batch === true,
        isReference,
        prefixArgs: (!isReference && suite.settings.prefix_args) || [],
        placeholders: fill,
        plainEnv: envWith(fill),
        crashMatches: settings?.crash_matches === undefined ? undefined : (0,regex/* compileRegex */.D)(settings.crash_matches, 'm'),
        messages,
        warnings,
    };
}


/***/ }),

/***/ 5506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ pathNames),
/* harmony export */   PZ: () => (/* binding */ withObservation),
/* harmony export */   Px: () => (/* binding */ observed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8806);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2100);
/* harmony import */ var _judge_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3406);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7547);
/* harmony import */ var _implementation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(171);
/* harmony import */ var _replace_all_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9236);








/** The names by which a work folder's three paths are written back. */
function pathNames(folder) {
    const pairs = folder ? Object.entries({ cwd: folder.cwd, home: folder.home, tmp: folder.tmp }) : [];
    return new Map(pairs.flatMap(([name, path]) => [path, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(path)].map((spelling) => [spelling, `{${name}}`])));
}
function readable(change) {
    if (change.type !== 'written')
        return change;
    const { name, size, path } = change;
    if (size > _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonBytes)
        return { name, type: 'special', what: `a file of more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonBytes / _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6} MiB` };
    return { name, type: 'written', size, read: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path) };
}
function start({ trial, launch, implementation }) {
    const cause = implementation.absence(launch.argv[0]);
    if (cause)
        return { ending: { type: 'not-started', cause }, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0), durationMs: 0 };
    return (0,_judge_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(trial.testCase).observe?.(trial, launch) ?? trial.launcher.run(launch, trial.stdin);
}
/** Completes what a process did with what it left in its folder. */
function observed({ trial, launch, implementation }, outcome) {
    const { ending, stdout, stderr } = outcome;
    if (ending.type === 'not-started') {
        if (!implementation.toolIsProgram)
            throw (0,_implementation_js__WEBPACK_IMPORTED_MODULE_6__/* .cannotStart */ .m)(implementation, launch.argv, ending.cause);
        const program = launch.argv[0];
        return {
            ...outcome,
            ending: { ...ending, cause: `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(program) ? (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(program) : program}: ${ending.cause}` },
        };
    }
    const { folder, testCase } = trial;
    if (!folder)
        return outcome;
    const kind = (0,_judge_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(testCase);
    const names = kind.seesRealPaths?.(testCase.expect) ? new Map() : pathNames(folder);
    const changes = kind.seesFiles && ending.type === 'exit' ? folder.changes().map(readable) : undefined;
    return { ...outcome, stdout: (0,_replace_all_js__WEBPACK_IMPORTED_MODULE_7__/* .replaceInBytes */ .R)(stdout, names), stderr: (0,_replace_all_js__WEBPACK_IMPORTED_MODULE_7__/* .replaceInBytes */ .R)(stderr, names), changes };
}
/** Runs the case in a process of its own, and keeps its folder until `work` is done. Throws a SuiteError if it cannot. */
async function withObservation(stage, testCase, implementation, work) {
    const folder = testCase.isolate
        ? stage.folders.acquire((0,_attempt_js__WEBPACK_IMPORTED_MODULE_5__/* .folderPlan */ .yH)(stage.suite, testCase, implementation))
        : undefined;
    let endedByItself = false;
    try {
        const attempt = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_5__/* .attemptOf */ .tx)(stage, testCase, implementation, folder);
        const observation = observed(attempt, await start(attempt));
        endedByItself = observation.ending.type === 'exit';
        return await work(attempt, observation);
    }
    finally {
        folder?.release(!endedByItself);
    }
}


/***/ }),

/***/ 8046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ placeholders)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2100);
/* harmony import */ var _replace_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9236);


const BUILT_IN = ['{cwd}', '{root}', '{impl}'];
const BUILT_IN_PATTERN = (0,_replace_all_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)(BUILT_IN);
/** In one pass: what is put in is never looked at again, except that a token's value may hold the three placeholders. */
function placeholders(root, impl, tokens) {
    const pattern = (0,_replace_all_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .E)([...BUILT_IN, ...Object.keys(tokens)]);
    const builtIn = (name, cwd) => name === '{impl}' ? impl : (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .withSlashes */ .sq)(name === '{cwd}' ? cwd : root);
    const inText = (text, cwd) => text.replace(pattern, (token) => BUILT_IN.includes(token)
        ? builtIn(token, cwd)
        : tokens[token].replace(BUILT_IN_PATTERN, (name) => builtIn(name, cwd)));
    return {
        inText,
        inValues: (variables, cwd) => Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, inText(value, cwd)])),
    };
}


/***/ }),

/***/ 2885:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JK: () => (/* binding */ failureDetails),
  g$: () => (/* binding */ judged),
  lG: () => (/* binding */ judgementOf),
  CG: () => (/* binding */ requirementsOf),
  Bg: () => (/* binding */ resultOf)
});

// UNUSED EXPORTS: isOk

// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(3406);
// EXTERNAL MODULE: ./build/run/observe.js
var observe = __webpack_require__(5506);
// EXTERNAL MODULE: ./build/run/replace-all.js
var replace_all = __webpack_require__(9236);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/judge/expected.js
var expected = __webpack_require__(1806);
// EXTERNAL MODULE: ./build/suite/content.js
var content = __webpack_require__(5790);
// EXTERNAL MODULE: ./build/suite/inputs.js
var inputs = __webpack_require__(6878);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(3238);
;// CONCATENATED MODULE: ./build/run/shell-line.js



const ESCAPES = { '\n': '\\n', '\t': '\\t', '\r': '\\r', '\\': '\\\\', '%': '%%' };
function singleQuoted(text) {
    // GitHub's runner would obey `##[` in a log.
    return `'${text.replaceAll("'", "'\\''").replaceAll('##[', "##''[")}'`;
}
function octal(character) {
    return Array.from((0,byte_text/* bytesOfText */.q$)(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}
function printfFormat(text) {
    const escaped = (character) => ESCAPES[character] ?? (character !== '-' && (0,visible/* visible */.RK)(character) === character ? character : octal(character));
    return text.replace(/^-|[\\%]|[^ -~]/gu, escaped);
}
/** Writes words for a POSIX shell, on one printable line. Texts that differ between runs become its variables. */
class ShellLine {
    variables;
    pattern;
    usesNewline = false;
    /** From each such text to the word that gives it. */
    constructor(variables) {
        this.variables = variables;
        this.pattern = (0,replace_all/* anyOf */.E)(variables.keys());
    }
    /** Goes before the line, once all its words are written. `$(…)` drops a final newline, so one is kept in a variable. */
    get preamble() {
        return this.usesNewline ? `nl=$(printf '\\n.'); nl=\${nl%.}; ` : '';
    }
    literal(text) {
        if (text === '\n') {
            this.usesNewline = true;
            return '"$nl"';
        }
        if (/^[\w@%+=:,./-]*$/.test(text))
            return text;
        return (0,visible/* visible */.RK)(text) === text ? singleQuoted(text) : `"$(printf ${singleQuoted(printfFormat(text))})"`;
    }
    word(text) {
        const literal = (piece) => piece
            .split(/(\n)/)
            .map((part) => this.literal(part))
            .join('');
        return (text
            .split(this.pattern)
            .map((piece, index) => (index % 2 ? this.variables.get(piece) : literal(piece)))
            .join('') || "''");
    }
    /** A command that prints these bytes. */
    printf(bytes) {
        const pieces = (0,byte_text/* textOfBytes */.gm)(bytes).split(this.pattern);
        const format = pieces.map((piece, index) => (index % 2 ? '%s' : printfFormat(piece))).join('');
        const values = pieces.filter((_, index) => index % 2).map((piece) => this.variables.get(piece));
        return ['printf', singleQuoted(format), ...values].join(' ');
    }
}

;// CONCATENATED MODULE: ./build/run/reproduce.js







// Paths in the current folder are written relative to it, so that a line from CI works in a checkout elsewhere.
function shellFor({ suite }, { trial: { folder } }) {
    const variables = new Map();
    const here = process.cwd();
    if (here.length > 1)
        variables.set(here, folder ? '"$here"' : '"$PWD"');
    if (suite.env.PATH)
        variables.set(suite.env.PATH, '"$PATH"');
    if (folder)
        variables.set(folder.cwd, '"$d"/work').set(folder.home, '"$d"/home').set(folder.tmp, '"$d"/tmp');
    return new ShellLine(variables);
}
/** A path that only the shell, or the system, will read. */
function pathWord(shell, { trial }, path, isProgram = false) {
    const relative = trial.folder || !(0,external_node_path_.isAbsolute)(path) ? undefined : (0,paths/* pathWithin */.RY)(process.cwd(), path);
    if (!relative)
        return shell.word(path);
    return shell.word((isProgram && !relative.includes('/')) || relative.startsWith('-') ? `./${relative}` : relative);
}
function environmentWords(shell, { suite, secrets }, { launch: { env } }) {
    const { unset_env = [], secrets: secret = [] } = suite.settings;
    const removed = [...unset_env, ...secret]
        .filter((name) => env[name] === undefined)
        .flatMap((name) => ['-u', shell.word(name)]);
    const own = Object.keys(env).filter((name) => env[name] !== suite.env[name] && env[name] !== secrets.values[name]);
    return [...removed, ...own.map((name) => shell.word(`${name}=${env[name]}`))];
}
function invocation(shell, stage, attempt) {
    const { trial, launch, args } = attempt;
    const { suite, testCase } = trial;
    const command = launch.argv
        .slice(0, launch.argv.length - args.length)
        .map((word, position) => pathWord(shell, attempt, word, position === 0));
    const variables = environmentWords(shell, stage, attempt);
    // `env` also keeps the shell from running its own `echo` or `printf` in the program's place.
    const shadowed = /^(echo|printf|test|pwd|kill|time|\[)$/.test(launch.argv[0]);
    const words = [
        ...(variables.length || shadowed ? ['env', ...variables] : []),
        ...command,
        ...args.map((word) => shell.word(word)),
    ];
    const line = words.join(' ') + (launch.stdoutFull ? ' > /dev/full' : '');
    const file = testCase.stdin === undefined ? undefined : (0,content/* fileOf */.W7)(testCase.stdin);
    if (file !== undefined)
        return `${line} < ${pathWord(shell, attempt, suite.files.pathOf(file, testCase.fixture_dir))}`;
    const stdin = (0,kinds/* kindOf */.I)(testCase).sends?.(trial) ?? trial.stdin;
    return stdin.length ? `${shell.printf(stdin)} | ${line}` : `${line} < /dev/null`;
}
function folderSteps(shell, { trial }) {
    const { suite, testCase } = trial;
    const fixture = (0,inputs/* fixtureFolder */.SR)(testCase, suite);
    const steps = ['here=$PWD', 'mkdir "$d"/work "$d"/home "$d"/tmp', 'cd "$d"/work'];
    if (fixture !== undefined)
        steps.push(`cp -RL ${shell.word(`${fixture}/.`)} .`, 'chmod -R u+w .');
    const make = (name, command) => {
        if (name.includes('/'))
            steps.push(`mkdir -p ${shell.word(`./${external_node_path_.posix.dirname(name)}`)}`);
        steps.push(command(shell.word(`./${name}`)));
    };
    for (const [name, source] of Object.entries(testCase.files ?? {})) {
        const file = (0,content/* fileOf */.W7)(source);
        const print = file === undefined
            ? shell.printf((0,expected/* contentBytes */.dW)(trial, source))
            : `cat ${shell.word(suite.files.pathOf(file, testCase.fixture_dir))}`;
        make(name, (target) => `${print} > ${target}`);
    }
    for (const name of testCase.full ?? [])
        make(name, (target) => `ln -sf /dev/full ${target}`);
    return steps;
}
/** A line for a POSIX shell. After an isolated case, its folder is `$d/work`. */
function reproduceLine(stage, attempt) {
    const shell = shellFor(stage, attempt);
    const run = invocation(shell, stage, attempt);
    const line = attempt.trial.folder ? `d=$(mktemp -d) && (${[...folderSteps(shell, attempt), run].join(' && ')})` : run;
    return shell.preamble + line;
}

;// CONCATENATED MODULE: ./build/run/result.js







function requirementsOf(testCase) {
    const covered = (0,kinds/* kindOf */.I)(testCase).covers?.(testCase.expect);
    return covered?.length ? [...new Set([...(testCase.requirements ?? []), ...covered])] : testCase.requirements;
}
function isOk(status) {
    return status === 'passed' || status === 'skipped' || status === 'known-failure';
}
function resultOf(testCase, status, details) {
    const { id, tier = null, description, tags } = testCase;
    return {
        id,
        tier,
        ok: isOk(status),
        status,
        ...details,
        description,
        tags,
        requirements: requirementsOf(testCase),
        duration_ms: details?.duration_ms ?? 0,
    };
}
function failureDetails(testCase, { reason, problems, diff, place = testCase.locate() }) {
    return { reason, problems, diff, location: { file: place.file, line: place.line } };
}
/** A message may quote part of a secret, where no search finds it. So the words come from output with none in it. */
async function showable(stage, { trial }, expectation, observation, real) {
    const hidden = (real.failure || real.unmapped) && stage.secrets.hideObserved(observation);
    if (!hidden)
        return real;
    const { failure, unmapped } = await (0,judge/* judge */.S4)(trial, expectation, hidden);
    const words = failure ?? { problems: ['the difference lies in the value of a secret'] };
    return { ...real, unmapped, failure: real.failure && { ...words, reason: real.failure.reason } };
}
async function judgementOf(stage, attempt, observation) {
    try {
        const expectation = await (0,kinds/* kindOf */.I)(attempt.trial.testCase).prepare(attempt.trial);
        return await showable(stage, attempt, expectation, observation, await (0,judge/* judge */.S4)(attempt.trial, expectation, observation));
    }
    catch (error) {
        return { failure: (0,judge/* failureOf */.g5)(error) };
    }
}
/** Nothing that a passing case printed is kept. */
async function judged(stage, attempt, observation) {
    const { testCase } = attempt.trial;
    const { secrets } = stage;
    const { failure, verdict, metrics, found, unmapped } = await judgementOf(stage, attempt, observation);
    const details = {};
    if (failure) {
        // Temporary paths would make two equal runs differ.
        const names = (0,observe/* pathNames */.Gz)(attempt.trial.folder);
        const shown = (text) => secrets.hide(text).replace((0,replace_all/* anyOf */.E)(names.keys()), (path) => names.get(path));
        Object.assign(details, failureDetails(testCase, {
            ...failure,
            problems: failure.problems.map(shown),
            diff: failure.diff && shown(failure.diff),
        }));
        if (observation.ending.type === 'exit' && !observation.cutShort)
            details.exit_code = observation.ending.code;
        if (!failure.showsStderr)
            details.stderr = (0,visible/* excerpt */.Kb)(secrets.hideBytes((0,replace_all/* replaceInBytes */.R)(observation.stderr, names))) || undefined;
        details.reproduce = secrets.hide(reproduceLine(stage, attempt));
    }
    if (verdict !== undefined)
        Object.assign(details, { verdict: secrets.hide(verdict), metrics: metrics && secrets.hideIn((0,value/* plain */.pj)(metrics)) });
    if (unmapped)
        details.unmapped = unmapped;
    details.duration_ms = Math.round(observation.durationMs);
    return { result: resultOf(testCase, failure ? 'failed' : 'passed', details), found: secrets.hideIn(found) };
}


/***/ })

};
