export const id = 148;
export const ids = [148];
export const modules = {

/***/ 94312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12697);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1561);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5650);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49262);
/* harmony import */ var _exec_environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31977);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64766);










// The two forms of a GITHUB_ENV entry: NAME=value, and NAME<<END with lines up to END.
const ASSIGNMENT = /^([^=\n]+?)(?:=([^\n]*)|<<([^\n]+)\n(?:([\s\S]*?)\n)??\3$)/gm;
function appendedTo(file) {
    return file && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(file) ? (0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file).replaceAll('\r\n', '\n') : '';
}
/** The runner applies these files to later steps only, but the implementation runs in this one. */
function adoptExports(envFile, pathFile) {
    for (const [, name, line, , block] of appendedTo(envFile).matchAll(ASSIGNMENT)) {
        process.env[name] = line ?? block ?? '';
    }
    const folders = appendedTo(pathFile).split('\n').filter(Boolean).reverse();
    process.env.PATH = [...folders, process.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
}
async function runSetup(script) {
    const { GITHUB_ENV, GITHUB_PATH } = process.env;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .scratchFolder */ .$)(), 'setup.sh');
    // `exec` leaves stdin open, where a prompt would wait for ever, and its `input` option can raise an uncaught EPIPE.
    (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWhole */ .f)(file, `exec </dev/null; ${script}\n`);
    let code;
    try {
        code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('bash', ['--noprofile', '--norc', '-e', '-o', 'pipefail', file], {
            env: { ...(0,_exec_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .inheritedEnvironment */ .a)([]), ...(GITHUB_ENV && { GITHUB_ENV }), ...(GITHUB_PATH && { GITHUB_PATH }) },
            ignoreReturnCode: true,
            // How long to wait for output from a process that the script left running.
            delay: 1000,
        });
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`the "setup" script could not be started: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}`);
    }
    finally {
        // The script may leave a line unfinished, and a command to the runner must start one.
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq)('');
    }
    if (code !== 0) {
        const ending = code === null ? 'was killed by a signal' : `failed with exit code ${code}`;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`the "setup" script ${ending}; its output is in the log, under "setup"`);
    }
    adoptExports(GITHUB_ENV, GITHUB_PATH);
}
/** Enters the working directory and runs the `setup` script there. */
async function prepare({ workingDirectory = '.', setup }) {
    if (!(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(workingDirectory)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`input "working-directory" is ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(workingDirectory)}; expected a folder of the workspace, once checked out`);
    }
    process.chdir(workingDirectory);
    // A shell believes PWD only if it is right, but other programs read it as it is.
    process.env.PWD = process.cwd();
    if (setup)
        await (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .group */ .Os)('setup', () => runSetup(setup));
}


/***/ }),

/***/ 68874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ startClock),
/* harmony export */   T: () => (/* binding */ nowMs)
/* harmony export */ });
const STEP_MS = 100;
/** Monotonic, as `performance.now()` is, whose first use loads a dozen modules. */
function nowMs() {
    return process.uptime() * 1000;
}
/**
 * Calls `expire` after `timeoutMs`, unless the function returned is called first. Time in which this thread was blocked
 * does not count, because a process that waits for us to read or write is not slow. Any length of time will do.
 */
function startClock(timeoutMs, expire) {
    let timer;
    const wait = (leftMs) => {
        const stepMs = Math.min(leftMs, STEP_MS);
        const from = nowMs();
        timer = setTimeout(() => {
            const passedMs = nowMs() - from;
            if (passedMs > stepMs + STEP_MS)
                wait(leftMs);
            else if (passedMs < leftMs)
                wait(leftMs - passedMs);
            else
                expire();
        }, stepMs);
    };
    wait(timeoutMs);
    return () => clearTimeout(timer);
}


/***/ }),

/***/ 98922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ deferredChild)
/* harmony export */ });
/** Stands for a process that is yet to start, and passes each call on, in order, when it has. */
function deferredChild(coming) {
    return {
        write: (bytes) => void coming.then((child) => child?.write(bytes)),
        closeStdin: () => void coming.then((child) => child?.closeStdin()),
        kill: () => void coming.then((child) => child?.kill()),
    };
}


/***/ }),

/***/ 17640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ notStarted),
/* harmony export */   LL: () => (/* binding */ endingOfStatus),
/* harmony export */   hE: () => (/* binding */ nameOfErrno),
/* harmony export */   i0: () => (/* binding */ killGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32100);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5650);






function nameIn(numbers, number) {
    return Object.entries(numbers).find(([, value]) => value === number)?.[0];
}
function nameOfErrno(errno) {
    return nameIn(node_os__WEBPACK_IMPORTED_MODULE_1__.constants.errno, errno) ?? `error ${errno}`;
}
/** Reads the status that `waitpid` gives. */
function endingOfStatus(status) {
    const number = status & 0x7f;
    if (number === 0)
        return { type: 'exit', code: status >> 8 };
    return { type: 'signal', signal: nameIn(node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals, number) ?? `signal ${number}` };
}
function killGroup(pid) {
    try {
        process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Usually nothing is left of it.
    }
}
function mayRun(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
function interpreterOf(path) {
    try {
        const start = Buffer.alloc(256);
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
        const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        return /^#![ \t]*([^ \t\n]+)/.exec(start.toString('utf8', 0, size))?.[1];
    }
    catch {
        return undefined;
    }
}
/** The system says "no such file" of the folder, the program and its interpreter alike, so look at which it is. */
function whatIsMissing({ argv: [program = ''], cwd, env }) {
    if (!(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(cwd) || !mayRun(cwd))
        return `the folder ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(cwd)} to run it in is missing or closed; restore it`;
    const bare = !program.includes('/');
    const places = (bare ? (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) : ['']).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, folder, program));
    const path = bare ? places.find(_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo) : places.find(_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N);
    if (!path && bare)
        return 'no such program on PATH; install it, or give its path (as in ./program)';
    if (!path)
        return 'no such file; build it first, or check the path';
    if ((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(path))
        return 'it is a folder; name the program inside it';
    if (!mayRun(path))
        return 'it is not executable; run chmod +x on it, or put its interpreter first';
    const interpreter = interpreterOf(path);
    if (!interpreter)
        return 'the system cannot load it; check that it was built for this system';
    if (interpreter.endsWith('\r'))
        return 'its #! line ends in a carriage return; save it with LF line ends';
    return `its interpreter ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(interpreter)} is missing or not executable; install that, or change the #! line`;
}
/** `code` names the system's error, as in ENOENT. */
function notStarted(launch, code = 'EINVAL') {
    const because = (cause) => ({ type: 'not-started', cause });
    if (['ENOENT', 'EACCES', 'ENOTDIR', 'ENOEXEC'].includes(code))
        return because(whatIsMissing(launch));
    if (code === 'E2BIG')
        return because('its arguments and environment are too long; pass large input on stdin');
    const [, words = code] = [...(0,node_util__WEBPACK_IMPORTED_MODULE_3__.getSystemErrorMap)().values()].find(([name]) => name === code) ?? [];
    const scarce = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE'].includes(code);
    return because(`${words}; ${scarce ? 'try fewer jobs' : 'check that it runs from a shell'}`);
}


/***/ }),

/***/ 31977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inheritedEnvironment),
/* harmony export */   m: () => (/* binding */ isolationEnvironment)
/* harmony export */ });
// The runner's tokens, and the files through which a step steers it. RUNNER_TRACKING_ID stays: it finds orphans by it.
const RUNNER_ONLY = /^(ACTIONS_.*|INPUT_.*|STATE_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/s;
/** Windows ignores letter case in these names, and spells one of them `Path`. */
function canonicalName(name) {
    return process.platform === 'win32' ? name.toUpperCase() : name;
}
function inheritedEnvironment(without) {
    const removed = new Set(without.map(canonicalName));
    const variables = Object.entries(process.env).map(([name, value]) => [canonicalName(name), value ?? '']);
    return Object.fromEntries(variables.filter(([name]) => !removed.has(name) && !RUNNER_ONLY.test(name)));
}
function isolationEnvironment({ cwd, home, tmp }) {
    return { LC_ALL: 'C', TZ: 'UTC', HOME: home, TMPDIR: tmp, PWD: cwd };
}


/***/ }),

/***/ 2415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ LineBuffer)
/* harmony export */ });
/** Bytes that arrive in chunks, taken out a line at a time. Each byte is searched once, however long its line. */
class LineBuffer {
    /** The bytes held. */
    size = 0;
    chunks = [];
    searched = 0;
    push(chunk) {
        this.chunks.push(chunk);
        this.size += chunk.length;
    }
    /** The next whole line, with its LF. */
    takeLine() {
        for (; this.searched < this.chunks.length; this.searched++) {
            const chunk = this.chunks[this.searched];
            const end = chunk.indexOf(0x0a) + 1;
            if (end === 0)
                continue;
            let line = chunk.subarray(0, end);
            if (this.searched > 0)
                line = Buffer.concat([...this.chunks.splice(0, this.searched), line]);
            if (end < chunk.length)
                this.chunks[0] = chunk.subarray(end);
            else
                this.chunks.shift();
            this.searched = 0;
            this.size -= line.length;
            return line;
        }
        return undefined;
    }
    takeAll() {
        const all = Buffer.concat(this.chunks);
        this.chunks = [];
        this.searched = this.size = 0;
        return all;
    }
}


/***/ }),

/***/ 56525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ FilterFailure)
/* harmony export */ });
/** The filter failed or yielded nothing. Whose fault that is depends on the side that it was given. */
class FilterFailure extends Error {
}


/***/ }),

/***/ 61806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ expectedUses),
/* harmony export */   P0: () => (/* binding */ recordedJson),
/* harmony export */   Su: () => (/* binding */ contentFileWith),
/* harmony export */   Tt: () => (/* binding */ fileRecorder),
/* harmony export */   Uq: () => (/* binding */ amongAnswers),
/* harmony export */   bE: () => (/* binding */ expectedJson),
/* harmony export */   dW: () => (/* binding */ contentBytes),
/* harmony export */   gK: () => (/* binding */ inlineValues),
/* harmony export */   pU: () => (/* binding */ jsonFileWith),
/* harmony export */   uc: () => (/* binding */ expectedBytes),
/* harmony export */   yW: () => (/* binding */ expectedProblem)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49262);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1766);
/* harmony import */ var _suite_content_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5790);
/* harmony import */ var _suite_document_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7370);










function contentBytes({ suite, testCase, fill }, source) {
    if (typeof source === 'string')
        return Buffer.from(source);
    if (source.file !== undefined)
        return suite.files.read(suite.files.pathOf(source.file, testCase.fixture_dir));
    return source.template === undefined ? (0,_suite_content_js__WEBPACK_IMPORTED_MODULE_8__/* .inlineBytes */ .VH)(source) : Buffer.from(fill(source.template));
}
function expectedProblem({ expect }) {
    const given = [expect.file, expect.value, expect.one_of].filter((source) => source !== undefined).length;
    if (given === 0)
        return `the kind ${expect.kind} needs expect.file, expect.value or expect.one_of; to judge by the exit code alone, set expect.kind to exit-only`;
    if (given > 1)
        return 'give only one of file, value and one_of';
    return expect.baseline_field !== undefined && expect.file === undefined ? 'baseline_field goes with file' : undefined;
}
function inlineValues({ value, one_of }) {
    return one_of ?? (value === undefined ? [] : [value]);
}
function expectedUses({ file, schema, project, normalize }, inline = []) {
    const files = [file, schema].flatMap((name) => (name === undefined ? [] : [{ file: name }]));
    return { contents: [...files, ...inline], filters: [project, normalize] };
}
function expectedFile({ expect, fixture_dir }, { files }) {
    return expect.file === undefined ? undefined : files.pathOf(expect.file, fixture_dir);
}
function fileDocument({ files }, path) {
    return (0,_suite_document_js__WEBPACK_IMPORTED_MODULE_9__/* .jsonDocument */ .Q8)((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(files.read(path), path), path, {});
}
function inlineDocuments({ expect, locate }) {
    const path = (index) => (expect.one_of ? ['one_of', String(index)] : ['value']);
    return inlineValues(expect).map((value, index) => ({
        value,
        locate: (inside = []) => locate(['expect', ...path(index), ...inside]),
    }));
}
/** The right answers of a JSON kind. */
function expectedJson({ suite, testCase }) {
    const path = expectedFile(testCase, suite);
    if (path === undefined)
        return inlineDocuments(testCase);
    const document = fileDocument(suite, path);
    const field = testCase.expect.baseline_field;
    if (field === undefined)
        return [document];
    const value = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .child */ .jf)(document.value, field);
    if (value === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SuiteError */ .$K(`${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(path)} has no key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(field)}; correct baseline_field`);
    return [{ value, locate: (0,_suite_document_js__WEBPACK_IMPORTED_MODULE_9__/* .below */ .Gz)(document.locate, field) }];
}
/** The right answers of any other kind. */
function expectedBytes(trial) {
    const { suite, testCase } = trial;
    const { file, baseline_field } = testCase.expect;
    if (baseline_field !== undefined) {
        const { value, locate } = expectedJson(trial)[0];
        if (typeof value !== 'string')
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SuiteError */ .$K(`the key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(baseline_field)} of ${locate().file} is not text; use a JSON kind`);
        return [{ bytes: Buffer.from(value), placeOf: () => locate() }];
    }
    const sources = file === undefined ? inlineDocuments(testCase) : [{ value: { file }, locate: testCase.locate }];
    return sources.map(({ value, locate }) => {
        const name = (0,_suite_content_js__WEBPACK_IMPORTED_MODULE_8__/* .fileOf */ .W7)(value);
        const placeOf = (line = 1) => name === undefined ? locate() : { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(suite.files.pathOf(name, testCase.fixture_dir)), line };
        return { bytes: contentBytes(trial, value), placeOf };
    });
}
/** When no answer fits, the first is shown. */
function amongAnswers(failure, answers) {
    return answers.length === 1
        ? failure
        : {
            ...failure,
            problems: [`none of the ${answers.length} right answers fits; against the first:`, ...failure.problems],
        };
}
/** What is recorded now, if anything is. */
function recordedJson(trial) {
    const path = expectedFile(trial.testCase, trial.suite);
    if (!trial.suite.files.has(path) || trial.suite.files.read(path).length === 0)
        return undefined;
    const { value } = fileDocument(trial.suite, path);
    const field = trial.testCase.expect.baseline_field;
    return field === undefined ? value : (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .child */ .jf)(value, field);
}
/** The expected file with `value` in it. With `baseline_field`, its other keys stay. */
function jsonFileWith({ suite, testCase }, value) {
    const path = expectedFile(testCase, suite);
    const field = testCase.expect.baseline_field;
    const old = field !== undefined && suite.files.has(path) ? fileDocument(suite, path).value : {};
    const whole = field === undefined ? value : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)([...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(old) ? old : {}), [field, value]]);
    return Buffer.from(`${(0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_6__/* .stringifyJson */ .s)(whole, { pretty: true })}\n`);
}
function contentFileWith(trial, bytes) {
    return trial.testCase.expect.baseline_field === undefined ? bytes : jsonFileWith(trial, bytes.toString());
}
function fileRecorder(draft) {
    return { target: expectedFile, draft, write: (target, recording) => (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f)(target, recording) };
}


/***/ }),

/***/ 96371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mS: () => (/* binding */ folderFaults),
  Z: () => (/* binding */ goldenFolderOf),
  VC: () => (/* binding */ goldensOnDisk),
  KR: () => (/* binding */ namesake),
  nz: () => (/* binding */ writeGolden)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
;// CONCATENATED MODULE: ./build/suite/id-path.js
const LONGEST_NAME = 255;
// `%` is encoded only where it would read as an encoding, so that no two ids share a name.
const AMBIGUOUS_PERCENT = /%(?=[\da-f]{2})/gi;
const WINDOWS_FORBIDS = /[<>:"\\|?*]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./g;
function percent(character) {
    return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
function caret(character) {
    if (character === '^')
        return '^^';
    const small = character.toLowerCase();
    return small !== character && small.toUpperCase() === character ? `^${small}` : character;
}
/** As `idPath`, but with the characters that Windows forbids as they are. */
function unencodedIdPath(id) {
    return id.replace(/[\p{Lu}^]/gu, caret).replace(AMBIGUOUS_PERCENT, percent);
}
/** An id as a relative path that is safe on every system, and distinct where letter case is ignored: `a-S` is `a-^s`. */
function idPath(id) {
    return unencodedIdPath(id)
        .split('/')
        .map((step) => step.replace(WINDOWS_FORBIDS, percent))
        .join('/');
}
function isTooLong(path) {
    return Buffer.byteLength(path) > 3000 || path.split('/').some((step) => Buffer.byteLength(step) > LONGEST_NAME);
}

;// CONCATENATED MODULE: ./build/judge/golden/folder.js









// A folder cannot be renamed over another. So a new golden is built in full beside the others, the old one is set
// aside, and the new one is moved in. If conform is killed between the two moves, the next to look puts the old back.
// No id's name has a caret before a dot.
const ASIDE_PREFIX = '^.';
function asideFolder({ goldenFolder, files }, folder, age) {
    return (0,external_node_path_.join)(goldenFolder, `${ASIDE_PREFIX}${(0,digest/* sha256 */.sc)(files.nameOf(folder)).slice(0, 16)}.${age}`);
}
const folders = (0,memo/* memoize */.B)((suite) => (0,memo/* memoize */.B)((id) => {
    const names = [idPath(id), unencodedIdPath(id)].map((name) => (0,external_node_path_.join)(suite.goldenFolder, name));
    for (const folder of names) {
        if (!(0,paths/* isFolder */.lQ)(folder) && (0,paths/* isFolder */.lQ)(asideFolder(suite, folder, 'old')))
            (0,external_node_fs_.renameSync)(asideFolder(suite, folder, 'old'), folder);
        if ((0,paths/* isFolder */.lQ)(folder))
            return folder;
    }
    return names[0];
}));
function goldenFolderOf({ id }, suite) {
    return folders(suite)(id);
}
function writeGolden(suite, folder, entries) {
    const [draft, old] = [asideFolder(suite, folder, 'new'), asideFolder(suite, folder, 'old')];
    const remove = (path) => (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    try {
        for (const leftover of [draft, old])
            remove(leftover);
        for (const [name, bytes] of entries) {
            (0,external_node_fs_.mkdirSync)((0,byte_text/* bytesOfText */.q$)((0,external_node_path_.dirname)((0,external_node_path_.join)(draft, name))), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,byte_text/* bytesOfText */.q$)((0,external_node_path_.join)(draft, name)), bytes);
        }
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(folder), { recursive: true });
        if ((0,external_node_fs_.existsSync)(folder))
            (0,external_node_fs_.renameSync)(folder, old);
        (0,external_node_fs_.renameSync)(draft, folder);
        remove(old);
    }
    catch (error) {
        remove(draft);
        throw new errors/* SetupError */.w3(`cannot be written: ${(0,errors/* causeOf */.rl)(error)}`, { file: (0,paths/* shownPath */.pS)(folder) });
    }
}
/** The goldens on disk, by their folders' absolute paths. */
function goldensOnDisk({ goldenFolder }) {
    const walk = (folder) => {
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        if (folder !== goldenFolder && entries.some((entry) => entry.name === 'status' && entry.isFile()))
            return [folder];
        return entries
            .filter((entry) => entry.isDirectory() && !entry.name.startsWith(ASIDE_PREFIX))
            .flatMap(({ name }) => walk((0,external_node_path_.join)(folder, name)));
    };
    return (0,paths/* isFolder */.lQ)(goldenFolder) ? walk(goldenFolder) : [];
}
function folded(path) {
    return path.replaceAll('^', '').toLowerCase();
}
const byFoldedName = (0,memo/* memoize */.B)((suite) => {
    const owned = new Set(suite.cases.map((testCase) => goldenFolderOf(testCase, suite)));
    // One that another case owns is named only if there is no other.
    const onDisk = goldensOnDisk(suite).sort((a, b) => Number(owned.has(b)) - Number(owned.has(a)));
    return new Map(onDisk.map((folder) => [folded(folder), folder]));
});
/** A golden whose name differs from `folder` only in letter case. */
function namesake(suite, folder) {
    const found = byFoldedName(suite).get(folded(folder));
    return found === folder ? undefined : found;
}
function folderFaults(cases) {
    const ids = new Set(cases.map(({ id }) => id));
    return cases.flatMap(({ id, locate }) => {
        const steps = id.split('/');
        const outer = steps.map((_, length) => steps.slice(0, length).join('/')).find((start) => ids.has(start));
        if (outer !== undefined)
            return [
                {
                    message: `the golden of ${(0,visible/* quoted */.TL)(id)} would lie inside that of ${(0,visible/* quoted */.TL)(outer)}; rename one`,
                    place: locate(['id']),
                },
            ];
        return isTooLong(idPath(id))
            ? [{ message: `the id ${(0,visible/* quoted */.TL)(id, 400)} is too long for a golden's folder; shorten it`, place: locate(['id']) }]
            : [];
    });
}


/***/ }),

/***/ 49946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ jsonResponseReader),
/* harmony export */   x: () => (/* binding */ parseResponse)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _json_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55014);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95623);





function refuseUnsafe(value, path) {
    const refuse = (problem) => {
        throw new _judge_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejection */ .mQ('bad-output', `${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPointer */ .lR)(path)}: ${problem}, which "strict" refuses`);
    };
    if (typeof value === 'string' && !value.isWellFormed())
        refuse(`${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .shownValue */ .JJ)(value)} has a lone surrogate`);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) && Math.abs((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .binary64 */ .I8)(value)) > Number.MAX_SAFE_INTEGER && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .exactInteger */ .i7)(value) !== undefined) {
        refuse(`${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .shownValue */ .JJ)(value)} is a whole number beyond ±(2^53 - 1)`);
    }
    for (const step of (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(value)) {
        if (!step.isWellFormed())
            refuse(`the key ${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .shownValue */ .JJ)(step)} has a lone surrogate`);
        refuseUnsafe((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(value, step), [...path, step]);
    }
}
/** `what` names the bytes in a message. Throws a Rejection. */
function parseResponse(bytes, what) {
    if (bytes.length === 0)
        throw new _judge_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejection */ .mQ('bad-output', `${what} is empty; expected one JSON document`);
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJsonBytes */ .dQ)(bytes);
    }
    catch (error) {
        if (!(error instanceof _json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonSyntaxError */ .q3))
            throw error;
        throw new _judge_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejection */ .mQ('bad-output', `${what} is not one JSON document: ${error.message}`);
    }
}
/** Gives a function that parses a response and holds it to `strict` and `schema`, or throws a Rejection. */
async function jsonResponseReader(trial, what = 'stdout') {
    const { suite, testCase, context } = trial;
    const { schema, strict } = testCase.expect;
    const check = schema === undefined
        ? undefined
        : await (await Promise.all(/* import() */[__webpack_require__.e(405), __webpack_require__.e(378)]).then(__webpack_require__.bind(__webpack_require__, 47378))).schemaChecker(suite.files, suite.files.pathOf(schema, testCase.fixture_dir), context.timeoutMs);
    return async (bytes) => {
        const value = parseResponse(bytes, what);
        if (strict)
            refuseUnsafe(value, []);
        const problems = check && (await check(value));
        if (problems?.length)
            throw new _judge_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejection */ .mQ('schema', ...(0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .firstProblems */ .fr)(problems));
        return value;
    };
}


/***/ }),

/***/ 83406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ KINDS),
  I: () => (/* binding */ kindOf)
});

// EXTERNAL MODULE: ./build/suite/content.js
var content = __webpack_require__(5790);
// EXTERNAL MODULE: ./build/judge/audit/text-mutants.js
var text_mutants = __webpack_require__(66560);
// EXTERNAL MODULE: ./build/judge/expect-keys.js
var expect_keys = __webpack_require__(4312);
// EXTERNAL MODULE: ./build/judge/expected.js
var expected = __webpack_require__(61806);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/filter/filter.js
var filter = __webpack_require__(56525);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(95623);
;// CONCATENATED MODULE: ./build/judge/filtering.js






/** The filters of one side of a comparison, in their order. The side says whose fault a failure is. */
class FilterChain {
    filters;
    timeoutMs;
    side;
    constructor({ suite, context }, side, ...names) {
        this.filters = names.flatMap((name) => (name === undefined ? [] : [suite.filters.get(name)]));
        this.timeoutMs = context.timeoutMs;
        this.side = side;
    }
    takes(input) {
        return this.filters.some((filter) => filter.takes === input);
    }
    blame(error) {
        if (!(error instanceof filter/* FilterFailure */.F))
            return error;
        if (this.side === 'expected')
            return new errors/* SuiteError */.$K(`on the expected side, ${error.message}`);
        return new judge/* Rejection */.mQ('bad-output', (0,visible/* visible */.RK)((0,visible/* clip */.$Q)(error.message, 1000)));
    }
    async apply(takes, input) {
        let value = input;
        try {
            for (const filter of this.filters) {
                if (filter.takes === takes)
                    value = (await filter.apply(value, this.timeoutMs));
            }
            return value;
        }
        catch (error) {
            throw this.blame(error);
        }
    }
    /** The `run` filters, which come before parsing. */
    onBytes(bytes) {
        return this.apply('bytes', bytes);
    }
    onJson(value) {
        return this.apply('json', value);
    }
    async onText(text) {
        const value = await this.onJson(text);
        return typeof value === 'string' ? value : (0,stringify/* stringifyJson */.s)(value, { pretty: true, sortKeys: true });
    }
    /** Both sorts, for a comparison of bytes. */
    async onAll(bytes) {
        const filtered = await this.onBytes(bytes);
        return this.takes('json') ? (0,byte_text/* bytesOfText */.q$)(await this.onText((0,byte_text/* textOfBytes */.gm)(filtered))) : filtered;
    }
}

// EXTERNAL MODULE: ./build/judge/text-diff.js
var text_diff = __webpack_require__(27389);
;// CONCATENATED MODULE: ./build/judge/kinds/bytes.js






const KEYS = { ...expect_keys/* ENDING_KEYS */.dX, ...expect_keys/* EXPECTED_CONTENT_KEYS */.i, ...expect_keys/* FILTER_KEYS */._i };
async function prepare(trial) {
    const { exit_code, project, normalize } = trial.testCase.expect;
    const expectedFilters = new FilterChain(trial, 'expected', normalize);
    const sources = (0,expected/* expectedBytes */.uc)(trial);
    const answers = [];
    for (const source of sources)
        answers.push(await expectedFilters.onAll(source.bytes));
    const filters = new FilterChain(trial, 'response', project, normalize);
    return {
        exitCodes: exit_code ?? 0,
        async judge({ stdout }) {
            const response = await filters.onAll(stdout);
            if (answers.some((answer) => answer.equals(response)))
                return {};
            const { summary, diff, line } = (0,text_diff/* bytesDifference */.d)(answers[0], response);
            const place = sources[0]?.placeOf(normalize === undefined ? line : 1);
            return { failure: (0,expected/* amongAnswers */.Uq)({ reason: 'mismatch', problems: [`stdout ${summary}`], diff, place }, answers) };
        },
        leniency: async (right, wrong) => (await filters.onAll(right.stdout)).equals(await filters.onAll(wrong.stdout)) ? 'filter' : 'one_of',
    };
}
const bytes = {
    keys: KEYS,
    problem: expected/* expectedProblem */.yW,
    uses: ({ expect }) => (0,expected/* expectedUses */.L5)(expect, (0,expected/* inlineValues */.gK)(expect)),
    seesRealPaths: (expect) => (0,expected/* inlineValues */.gK)(expect).some(content/* isTemplate */.Fl),
    prepare,
    mutants: ({ stdout }) => (0,text_mutants/* textMutants */.iB)(stdout, 'stdout', (changed) => ({ stdout: changed })),
    recorder: (0,expected/* fileRecorder */.Tt)(async (trial, { stdout }) => (0,expected/* contentFileWith */.Su)(trial, await new FilterChain(trial, 'response', trial.testCase.expect.project).onAll(stdout))),
};

// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/judge/audit/json-mutants.js
var json_mutants = __webpack_require__(35574);
// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
// EXTERNAL MODULE: ./build/judge/json-compare.js
var json_compare = __webpack_require__(55014);
// EXTERNAL MODULE: ./build/judge/json-response.js
var json_response = __webpack_require__(49946);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/base/regex.js
var regex = __webpack_require__(1487);
// EXTERNAL MODULE: ./build/base/time-guard.js
var time_guard = __webpack_require__(89559);
// EXTERNAL MODULE: ./build/json/pointer.js
var json_pointer = __webpack_require__(31094);
;// CONCATENATED MODULE: ./build/judge/masks.js




/** Not the empty text, with which leaving the masked part out would pass. */
const DEFAULT_REPLACEMENT = '<masked>';
const patternOf = (0,memo/* memoize */.B)((source) => (0,regex/* compileRegex */.D)(source, 'gm'));
function masksOf({ suite, testCase }) {
    return testCase.expect.masks ? [...suite.masks, ...testCase.expect.masks] : suite.masks;
}
function pointerMasks(trial) {
    return masksOf(trial).flatMap(({ pointer }) => (pointer === undefined ? [] : [(0,json_pointer/* parsePointer */.vp)(pointer)]));
}
function hasTextMasks(trial) {
    return masksOf(trial).some(({ pattern }) => pattern !== undefined);
}
async function maskText(trial, text) {
    if (!hasTextMasks(trial))
        return text;
    const apply = (masked, { pattern, replace = DEFAULT_REPLACEMENT }) => pattern === undefined ? masked : masked.replace(patternOf(pattern), replace);
    return (0,time_guard/* guarded */.N)('the regular expression of a mask', trial.context.timeoutMs, () => masksOf(trial).reduce(apply, text));
}

;// CONCATENATED MODULE: ./build/judge/dialogue/replies.js








const SHOWN_EXCHANGES = 6;
function rulesOf(trial) {
    const { compare, tolerance } = trial.testCase.expect;
    return { subset: compare === 'json-subset', masks: pointerMasks(trial), tolerance };
}
function filesFailure({ files }, reply) {
    for (const [name, wanted] of files) {
        const bytes = reply.files.get(name);
        if (bytes && (0,digest/* sha256 */.sc)(bytes) === wanted.sha256)
            continue;
        const file = `when the response arrived, the file ${(0,visible/* quoted */.TL)(name)}`;
        if (!bytes)
            return { reason: 'mismatch', problems: [`${file} was not there`] };
        const { summary, diff } = wanted.bytes
            ? (0,text_diff/* bytesDifference */.d)(wanted.bytes, bytes)
            : { summary: `had another SHA-256, ${(0,digest/* sha256 */.sc)(bytes)} (${(0,visible/* plural */.LS)(bytes.length, 'byte')})`, diff: undefined };
        return { reason: 'mismatch', problems: [`${file} ${summary}`], diff };
    }
    return undefined;
}
/** Gives a function that judges one reply that has a line. */
async function replyJudge(trial) {
    const parse = await (0,json_response/* jsonResponseReader */.H)(trial, 'the response');
    const rules = rulesOf(trial);
    const lineFailure = async ({ response, json }, line) => {
        if (json === undefined) {
            if (response?.equals(line))
                return undefined;
            const { summary, diff } = (0,text_diff/* bytesDifference */.d)(response, line);
            return { reason: 'mismatch', problems: [`the response ${summary}`], diff };
        }
        try {
            const comparison = (0,json_compare/* compareJson */.sy)(json, await parse(line), rules);
            return comparison.count ? { reason: 'mismatch', ...(0,json_compare/* describeComparison */.L5)(json, comparison) } : undefined;
        }
        catch (error) {
            if (!(error instanceof judge/* Rejection */.mQ))
                throw error;
            return error.failure;
        }
    };
    return async (step, reply) => (await lineFailure(step, reply.line)) ?? filesFailure(step, reply);
}
function shownLine(bytes) {
    return (0,visible/* visible */.RK)((0,visible/* clip */.$Q)((0,byte_text/* textOfBytes */.gm)(bytes.subarray(0, 1000)).replace(/\n$/, ''), 200));
}
/** The talk up to the exchange at `last`, as context lines of a diff. */
function transcript(script, replies, last) {
    const first = Math.max(0, last + 1 - SHOWN_EXCHANGES);
    const lines = script.slice(first, last + 1).flatMap(({ request }, offset) => {
        const line = replies[first + offset]?.line;
        return [`  → ${shownLine(request)}`, ...(line ? [`  ← ${shownLine(line)}`] : [])];
    });
    return [`@ the talk${first ? `, from exchange ${first + 1}` : ''}`, ...lines].join('\n');
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/suite/schema-parts.js
var schema_parts = __webpack_require__(79647);
;// CONCATENATED MODULE: ./build/judge/dialogue/script.js













const script_digest = (0,schema_parts/* checked */.KD)(schema_parts/* text */.Qq, (value) => (/^[\da-f]{64}$/i.test(value) ? undefined : 'expected 64 hex digits'));
const promised = (0,content/* textOr */.ph)({ ...content/* CONTENT_KEYS */.PQ, sha256: (0,schema_parts/* optional */.lq)(script_digest, "The file's SHA-256, in hex.") });
// Other keys are let through, so that a standard's own transcripts can be used as they are.
const exchange = (0,schema_parts/* checked */.KD)(schemas/* looseObject */._H3({
    request: content/* content */.Qs.describe('What is sent, with its own newline.'),
    response: (0,schema_parts/* optional */.lq)(content/* content */.Qs, 'The line that must come back, with its own newline.'),
    files: (0,schema_parts/* optional */.lq)(schemas/* record */.g1P(schema_parts/* workName */.R9, promised), 'Files that must be complete when the response arrives.'),
}), ({ response, files, ...others }) => {
    if (response !== undefined)
        return undefined;
    // A misspelt response would be ignored, and the exchange would then check nothing.
    const slip = Object.keys(others).find((key) => (0,nearest/* nearest */.p)(key, ['response']));
    if (slip !== undefined)
        return `it has no response; did you mean "response" for ${(0,visible/* quoted */.TL)(slip)}?`;
    return files && 'files are checked when a response arrives, so give one';
});
const DIALOGUE_KEYS = {
    ...expect_keys/* ENDING_KEYS */.dX,
    ...expect_keys/* MASKS_KEY */.S7,
    ...expect_keys/* TOLERANCE_KEY */.eW,
    ...expect_keys/* JSON_RESPONSE_KEYS */.aq,
    exchanges: (0,schema_parts/* optional */.lq)(schemas/* array */.YOg(exchange).min(1, 'list at least one'), 'The talk, in order.'),
    compare: (0,schema_parts/* optional */.lq)((0,schema_parts/* choice */.Yq)(['bytes', 'json-exact', 'json-subset']), 'How each response is compared. Default: bytes.'),
};
function filledJson(value, fill) {
    if (typeof value === 'string')
        return fill(value);
    if (Array.isArray(value))
        return value.map((item) => filledJson(item, fill));
    return (0,json_value/* isObject */.Gv)(value) ? (0,json_value/* objectOf */.Xy)((0,json_value/* entriesOf */.Mc)(value).map(([key, item]) => [fill(key), filledJson(item, fill)])) : value;
}
function lineOf(trial, source) {
    if (typeof source !== 'string' && source.json !== undefined)
        return Buffer.from(`${(0,stringify/* stringifyJson */.s)(filledJson(source.json, trial.fill))}\n`);
    const bytes = (0,expected/* contentBytes */.dW)(trial, source);
    return typeof source === 'string' || source.file !== undefined ? (0,byte_text/* bytesOfText */.q$)(trial.fill((0,byte_text/* textOfBytes */.gm)(bytes))) : bytes;
}
function expectedJson(response, number) {
    try {
        return (0,parse/* parseJsonBytes */.dQ)(response);
    }
    catch (error) {
        throw error instanceof parse/* JsonSyntaxError */.q3
            ? new errors/* SuiteError */.$K(`the response of exchange ${number} is not JSON: ${error.message}`)
            : error;
    }
}
function scriptOf(trial) {
    const { exchanges = [], compare = 'bytes' } = trial.testCase.expect;
    return exchanges.map((written, index) => {
        const response = written.response === undefined ? undefined : lineOf(trial, written.response);
        if (response && compare === 'bytes' && response.at(-1) !== 0x0a) {
            throw new errors/* SuiteError */.$K(`the response of exchange ${index + 1} does not end in a newline, so no line can match it; add one`);
        }
        const files = Object.entries(written.files ?? {}).map(([name, source]) => {
            if (typeof source !== 'string' && source.sha256 !== undefined)
                return [name, { sha256: source.sha256.toLowerCase() }];
            const bytes = (0,expected/* contentBytes */.dW)(trial, source);
            return [name, { bytes, sha256: (0,digest/* sha256 */.sc)(bytes) }];
        });
        const json = response && compare !== 'bytes' ? expectedJson(response, index + 1) : undefined;
        return {
            request: lineOf(trial, written.request),
            response,
            json,
            files: new Map(files),
        };
    });
}
function contentsOf({ exchanges = [], schema }) {
    const sources = exchanges.flatMap(({ request, response, files = {} }) => [
        request,
        response,
        ...Object.values(files),
    ]);
    return [...sources, schema && { file: schema }].filter((source) => source !== undefined);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
;// CONCATENATED MODULE: ./build/judge/dialogue/talk.js




/** A dying process closes stdout first. One that lives on without it can never answer. */
const DYING_MS = 1000;
function lineCount({ response, json }) {
    return json === undefined ? response.reduce((count, byte) => count + Number(byte === 0x0a), 0) : 1;
}
async function endAfterSilence(session, heard) {
    const ended = await Promise.race([
        session.finish(),
        (0,promises_.setTimeout)(DYING_MS, undefined, { ref: false }),
    ]);
    const outcome = ended ?? (await session.stop());
    return { ...outcome, stdout: Buffer.concat([...heard, outcome.stdout]), cutShort: !ended };
}
/** Stops at the first wrong reply, since whatever follows from it would hide the cause. */
async function talk(trial, launch) {
    const script = scriptOf(trial);
    const judgeReply = await replyJudge(trial);
    const replies = [];
    const session = await trial.launcher.open(launch);
    try {
        for (const step of script) {
            session.write(step.request);
            const reply = { files: new Map() };
            replies.push(reply);
            if (!step.response)
                continue;
            const heard = [];
            for (let due = lineCount(step); due > 0; due--) {
                const line = await session.readLine();
                if (!line)
                    return { ...(await endAfterSilence(session, heard)), replies };
                heard.push(line);
            }
            for (const name of step.files.keys())
                reply.files.set(name, trial.folder?.read(name, limits/* LIMITS */.b1.jsonBytes));
            reply.line = Buffer.concat(heard);
            if (await judgeReply(step, reply))
                return { ...(await session.stop()), replies, cutShort: true };
        }
        return { ...(await session.finish()), replies };
    }
    catch (error) {
        await session.stop();
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/judge/kinds/dialogue.js







function problem({ expect, stdin, stdout_full }) {
    if (!expect.exchanges)
        return 'the kind dialogue needs expect.exchanges';
    if (stdin !== undefined || stdout_full)
        return 'a dialogue takes no stdin or stdout_full; put what is sent in a request';
    const jsonKey = ['schema', 'strict', 'tolerance'].find((key) => expect[key]);
    return jsonKey && (expect.compare ?? 'bytes') === 'bytes'
        ? `${jsonKey} needs compare: json-exact or json-subset`
        : undefined;
}
async function dialogue_prepare(trial) {
    const script = scriptOf(trial);
    const judgeReply = await replyJudge(trial);
    const at = (index, replies, { reason, problems, diff }) => ({
        reason,
        problems: problems.map((text) => `exchange ${index + 1} of ${script.length}: ${text}`),
        diff: transcript(script, replies, index) + (diff ? `\n@ the difference\n${diff}` : ''),
        place: trial.testCase.locate(['expect', 'exchanges', String(index), 'response']),
    });
    const firstFailure = async ({ replies = [], stdout, cutShort, ending, }) => {
        for (const [index, step] of script.entries()) {
            if (!step.response)
                continue;
            const reply = replies[index];
            if (reply?.line) {
                const failure = await judgeReply(step, reply);
                if (failure)
                    return at(index, replies, failure);
                continue;
            }
            const cause = cutShort ? 'the process closed its stdout' : ending.type === 'exit' && 'the process ended';
            const silence = stdout.length
                ? `the response never ended its line: ${shownLine(stdout)}`
                : `no response came${cause ? `, as ${cause}` : ''}`;
            const stall = step.request.at(-1) === 0x0a ? 'is stdout flushed after each line?' : 'the request does not end in a newline';
            const hint = ending.type === 'timeout' ? [stall] : [];
            return at(index, replies, { reason: 'bad-output', problems: [silence, ...hint] });
        }
        const extra = stdout.length ? `more output followed the last response: ${shownLine(stdout)}` : undefined;
        if (!extra && ending.type !== 'timeout')
            return undefined;
        return at(script.length - 1, replies, {
            reason: 'mismatch',
            problems: [extra ?? 'stdin was closed, but the process did not end'],
        });
    };
    return {
        exitCodes: trial.testCase.expect.exit_code ?? 0,
        judge: async (observation) => ({ failure: await firstFailure(observation) }),
        explain: firstFailure,
        leniency({ replies: right = [] }, { replies: wrong = [] }) {
            const index = right.findIndex((reply, position) => reply !== wrong[position]);
            const jsonOf = (replies) => (0,parse/* parseJsonBytes */.dQ)(replies[index]?.line);
            return (0,json_compare/* jsonLeniency */._l)(jsonOf(right), jsonOf(wrong), rulesOf(trial));
        },
    };
}
function* mutants({ replies = [] }) {
    yield { change: 'a line added after the last response', apply: () => ({ stdout: Buffer.from('x\n') }) };
    for (const [index, reply] of replies.entries()) {
        const put = (changed) => ({
            replies: replies.with(index, { ...reply, ...changed }),
        });
        const missing = [...reply.files.keys()].map((name) => ({
            change: `${(0,visible/* visible */.RK)(name)} not written`,
            apply: () => put({ files: new Map([...reply.files, [name, undefined]]) }),
        }));
        for (const { change, apply } of [
            ...(reply.line ? (0,json_mutants/* jsonMutants */.$)(reply.line, (line) => put({ line })) : []),
            ...missing,
        ]) {
            yield { change: `exchange ${index + 1}, ${change}`, apply };
        }
    }
}
const dialogue = {
    keys: DIALOGUE_KEYS,
    isolated: true,
    problem,
    uses: ({ expect }) => ({ contents: contentsOf(expect) }),
    seesRealPaths: () => true,
    observe: talk,
    sends: (trial) => Buffer.concat(scriptOf(trial).map(({ request }) => request)),
    prepare: dialogue_prepare,
    mutants,
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var command = __webpack_require__(37241);
;// CONCATENATED MODULE: ./build/judge/kinds/evaluate.js















const evaluate_KEYS = {
    ...expect_keys/* ENDING_KEYS */.dX,
    ...expect_keys/* JSON_RESPONSE_KEYS */.aq,
    ...expect_keys/* TOLERANCE_KEY */.eW,
    evaluator: (0,schema_parts/* optional */.lq)(schema_parts/* command */.G5, 'A command that reads the response and prints {verdict, metrics}.'),
    evaluators: (0,schema_parts/* optional */.lq)(schemas/* array */.YOg(schema_parts/* command */.G5).min(1, 'list at least one'), 'Several such commands, which must agree.'),
    verdict: (0,schema_parts/* optional */.lq)(schema_parts/* name */.UU, 'The verdict that passes. Default: reached.'),
    metrics: (0,schema_parts/* optional */.lq)(schema_parts/* json */.Pq, "Must be a subset of the evaluator's metrics."),
};
const MALFORMED = 'malformed';
function evaluatorsOf({ evaluator, evaluators }) {
    return evaluators ?? (evaluator ? [evaluator] : []);
}
async function ask({ suite, context, args, launcher }, line, response, input) {
    const evaluator = (0,visible/* quoted */.TL)((0,command/* wordsOf */.Z9)(line).join(' '));
    const argv = [...(0,command/* absoluteCommand */.v$)(line, { root: suite.root, here: suite.root }), ...args];
    const outcome = await launcher.run({ ...context, argv, env: { ...context.env, CONFORM_INPUT: input }, stdoutFull: false }, response);
    const trouble = (0,command/* troubleOf */.LH)(outcome, context);
    if (trouble)
        throw new errors/* SuiteError */.$K(`the evaluator ${evaluator} ${trouble}`);
    let answer;
    try {
        answer = (0,json_response/* parseResponse */.x)(outcome.stdout, `the output of the evaluator ${evaluator}`);
    }
    catch (error) {
        throw new errors/* SuiteError */.$K((0,errors/* causeOf */.rl)(error));
    }
    const { verdict, metrics } = (0,json_value/* isObject */.Gv)(answer) ? answer : {};
    if (typeof verdict === 'string' && (metrics == null || (0,json_value/* isObject */.Gv)(metrics)))
        return { evaluator, verdict, metrics: metrics ?? undefined, remark: (0,visible/* excerpt */.Kb)(outcome.stderr, 400) };
    throw new errors/* SuiteError */.$K(`the evaluator ${evaluator} must print {"verdict": text, "metrics": {…}}, not ${(0,json_compare/* shownValue */.JJ)(answer)}`);
}
async function opinionsOn(trial, response) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'conform-input-'));
    try {
        const opinions = [];
        for (const line of evaluatorsOf(trial.testCase.expect)) {
            // Written for each, so that none sees what another did to it.
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'input'), trial.stdin);
            opinions.push(await ask(trial, line, response, (0,external_node_path_.join)(folder, 'input')));
        }
        return opinions;
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
function judgeOpinions({ testCase }, opinions) {
    const { verdict: wanted = 'reached', metrics: wantedMetrics, tolerance } = testCase.expect;
    const { verdict } = opinions[0];
    const disagree = (say) => {
        throw new errors/* SuiteError */.$K(`the evaluators disagree: ${opinions.map((opinion) => `${opinion.evaluator} says ${say(opinion)}`).join(', and ')}`);
    };
    if (opinions.some((opinion) => opinion.verdict !== verdict))
        disagree((opinion) => (0,visible/* quoted */.TL)(opinion.verdict));
    const measured = opinions.flatMap((opinion) => opinion.metrics ?? []);
    const metrics = measured.length ? Object.assign({}, ...measured, measured[0]) : undefined;
    const failed = (failure, key) => ({
        verdict,
        metrics,
        failure: { ...failure, place: testCase.locate(['expect', key]) },
    });
    const remarks = [...new Set(opinions.flatMap(({ remark }) => (remark ? remark.split('\n') : [])))];
    if (verdict !== wanted)
        return failed({ reason: 'verdict', problems: [`expected the verdict ${(0,visible/* quoted */.TL)(wanted)}, got ${(0,visible/* quoted */.TL)(verdict)}`, ...remarks] }, 'verdict');
    if (wantedMetrics === undefined)
        return { verdict, metrics };
    // Independent evaluators may round differently, so they need agree only on whether the metrics are as expected.
    const [first, ...others] = opinions.map((opinion) => (0,json_compare/* compareJson */.sy)(wantedMetrics, { ...metrics, ...opinion.metrics }, { subset: true, tolerance }));
    if (others.some(({ count }) => !count !== !first?.count))
        disagree((opinion) => (0,json_compare/* shownValue */.JJ)(opinion.metrics ?? null));
    if (!first?.count)
        return { verdict, metrics };
    const { problems, diff } = (0,json_compare/* describeComparison */.L5)(wantedMetrics, first);
    return failed({ reason: 'mismatch', problems: problems.map((problem) => `metrics ${problem}`), diff }, 'metrics');
}
async function evaluate_prepare(trial) {
    const { exit_code, schema, strict, verdict } = trial.testCase.expect;
    const parse = await (0,json_response/* jsonResponseReader */.H)(trial);
    return {
        exitCodes: exit_code ?? 0,
        async judge({ stdout }) {
            try {
                // Without these two keys, the answer may be in any format that the evaluator reads.
                if (schema !== undefined || strict)
                    await parse(stdout);
            }
            catch (error) {
                if (!(error instanceof judge/* Rejection */.mQ && error.failure.reason === 'schema'))
                    throw error;
                return { verdict: MALFORMED, failure: verdict === MALFORMED ? undefined : error.failure };
            }
            return judgeOpinions(trial, await opinionsOn(trial, stdout));
        },
        leniency: () => 'evaluator',
    };
}
const evaluate = {
    keys: evaluate_KEYS,
    problem: ({ expect }) => !expect.evaluator === !expect.evaluators
        ? 'the kind evaluate needs one of expect.evaluator and expect.evaluators'
        : undefined,
    uses: ({ expect }) => ({ ...(0,expected/* expectedUses */.L5)(expect), commands: evaluatorsOf(expect) }),
    prepare: evaluate_prepare,
    mutants: ({ stdout }) => (0,json_mutants/* jsonMutants */.$)(stdout, (changed) => ({ stdout: changed })),
};

;// CONCATENATED MODULE: ./build/judge/kinds/exit-only.js


const exitOnly = {
    keys: expect_keys/* ENDING_KEYS */.dX,
    prepare: ({ testCase }) => ({
        exitCodes: testCase.expect.exit_code ?? 0,
        judge: () => ({}),
        leniency: () => 'exit-only',
    }),
    // One shows it: any other change to stdout would pass for the same reason.
    mutants: ({ stdout }) => (0,text_mutants/* textMutants */.iB)(stdout, 'stdout', (changed) => ({ stdout: changed })).slice(0, 1),
};

// EXTERNAL MODULE: ./build/judge/kinds/findings.js
var findings = __webpack_require__(1232);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/base/read-file.js
var read_file = __webpack_require__(1561);
// EXTERNAL MODULE: ./build/judge/golden/folder.js + 1 modules
var golden_folder = __webpack_require__(96371);
;// CONCATENATED MODULE: ./build/judge/golden/entries.js







// How a golden's folder holds what a process did.
const DIGEST = '.sha256';
const LARGEST_WHOLE = 65_536;
const FILES = 'files/';
function malformed(path, form) {
    throw new errors/* SuiteError */.$K(`${(0,paths/* shownPath */.pS)(path)} must hold ${form}; record it again with "conform golden"`);
}
function readGolden(suite, folder) {
    const { files } = suite;
    const names = files.list(folder);
    if (!names.includes('status')) {
        const other = (0,golden_folder/* namesake */.KR)(suite, folder);
        const hint = other
            ? `, but there is ${(0,paths/* shownPath */.pS)(other)}, which differs only in letter case (a capital is written as ^ and the small letter)`
            : '';
        throw new errors/* SuiteError */.$K(`there is no golden at ${(0,paths/* shownPath */.pS)((0,external_node_path_.join)(folder, 'status'))}${hint}; record it with "conform golden"`);
    }
    const golden = { status: 0, entries: new Map(), deleted: [] };
    for (const name of names) {
        const path = (0,external_node_path_.join)(folder, name);
        const bytes = files.read(path);
        if (name === 'status')
            golden.status = Number(/^\s*(\d+)\s*$/.exec((0,read_file/* decodeText */.g7)(bytes, path))?.[1] ?? malformed(path, 'an exit code'));
        else if (name === 'deleted')
            golden.deleted = (0,byte_text/* textOfBytes */.gm)(bytes).split(/\r?\n/).filter(Boolean);
        else if (!/^std(out|err)(\.sha256)?$|^files\//.test(name))
            continue;
        else if (!name.endsWith(DIGEST))
            golden.entries.set(name, { path, bytes });
        else {
            const [, hash, size] = /^([\da-f]{64}) +(\d+)\s*$/.exec((0,read_file/* decodeText */.g7)(bytes, path)) ?? malformed(path, 'a SHA-256 and a size');
            golden.entries.set(name.slice(0, -DIGEST.length), { path, sha256: hash, size: Number(size) });
        }
    }
    return golden;
}
function needsDigest(name, size) {
    return size > LARGEST_WHOLE || name.endsWith(DIGEST);
}
function digestEntry(name, bytes) {
    return [name + DIGEST, Buffer.from(`${(0,digest/* sha256 */.sc)(bytes)} ${bytes.length}\n`)];
}
function linesEntry(name, lines) {
    return [name, (0,byte_text/* bytesOfText */.q$)(lines.map((line) => `${line}\n`).join(''))];
}

;// CONCATENATED MODULE: ./build/judge/golden/compare.js








const MOST_DIFFS = 3;
const NOTHING = Buffer.alloc(0);
async function contentDifference(trial, view, stored, { name, read }) {
    const actual = await view.masked(name, read());
    if (!stored.bytes) {
        if ((0,digest/* sha256 */.sc)(actual) === stored.sha256 && actual.length === stored.size)
            return undefined;
        return { summary: `has another SHA-256 (expected ${(0,visible/* plural */.LS)(stored.size, 'byte')}, got ${actual.length})` };
    }
    const expected = await view.masked(name, stored.bytes);
    if (expected.equals(actual))
        return undefined;
    const decoder = view.decoderOf(name);
    if (decoder === undefined)
        return (0,text_diff/* bytesDifference */.d)(expected, actual);
    const decodedExpected = await new FilterChain(trial, 'expected', decoder).onAll(expected);
    try {
        const decodedActual = await new FilterChain(trial, 'response', decoder).onAll(actual);
        if (decodedExpected.equals(decodedActual))
            return undefined;
        const { summary, diff } = (0,text_diff/* bytesDifference */.d)(decodedExpected, decodedActual);
        return { summary: `once decoded, ${summary}`, diff };
    }
    catch (error) {
        if (!(error instanceof judge/* Rejection */.mQ))
            throw error;
        return { summary: `cannot be decoded: ${error.message}`, undecodable: true };
    }
}
async function* findingsOf(trial, view, golden, folder, observation) {
    const unseen = new Map([...golden.entries].filter(([name]) => !view.ignores(name)));
    const undeleted = new Set(golden.deleted.map((name) => FILES + name).filter((name) => !view.ignores(name)));
    for (const change of view.entriesOf(observation)) {
        const { name } = change;
        if (change.type === 'deleted') {
            if (!undeleted.delete(name))
                yield { name, summary: 'was deleted, and should not be' };
            continue;
        }
        const stored = unseen.get(name);
        unseen.delete(name);
        if (change.type === 'special')
            yield { name, summary: `is ${change.what}; only regular files can be compared`, path: stored?.path };
        else if (!stored && name.startsWith(FILES))
            yield { name, summary: `was written (${(0,visible/* plural */.LS)(change.size, 'byte')}), and should not be` };
        else {
            const difference = await contentDifference(trial, view, stored ?? { path: '', bytes: NOTHING }, change);
            if (difference)
                yield { name, path: stored?.path, ...difference, ...(stored ? {} : { summary: 'should be empty' }) };
        }
    }
    for (const [name, { path }] of unseen)
        yield { name, summary: 'was not written', path };
    for (const name of undeleted)
        yield {
            name,
            summary: 'was not deleted',
            path: (0,external_node_path_.join)(folder, 'deleted'),
            line: golden.deleted.indexOf(name.slice(FILES.length)) + 1,
        };
}
/** One problem for each entry that differs, apart from the status. */
async function compareGolden(trial, view, golden, folder, observation) {
    const findings = [];
    for await (const finding of findingsOf(trial, view, golden, folder, observation))
        findings.push(finding);
    if (findings.length === 0)
        return undefined;
    const located = findings.find(({ path }) => path);
    const diffs = findings.filter(({ diff }) => diff).slice(0, MOST_DIFFS);
    return {
        reason: findings.some(({ undecodable }) => undecodable) ? 'bad-output' : 'mismatch',
        problems: (0,judge/* firstProblems */.fr)(findings.map(({ name, summary }) => `${(0,visible/* visible */.RK)(name)} ${summary}`)),
        diff: diffs.map(({ name, diff }) => (findings.length > 1 ? `@ ${(0,visible/* visible */.RK)(name)}\n${diff}` : diff)).join('\n') ||
            undefined,
        showsStderr: diffs.some(({ name }) => name === 'stderr'),
        place: { file: (0,paths/* shownPath */.pS)(located?.path ?? (0,external_node_path_.join)(folder, 'status')), line: located?.line ?? 1 },
    };
}

;// CONCATENATED MODULE: ./build/judge/golden/view.js






const GOLDEN_KEYS = {
    ...expect_keys/* STDERR_KEY */.xu,
    ...expect_keys/* MASKS_KEY */.S7,
    ignore_stderr: (0,schema_parts/* optional */.lq)(schema_parts/* flag */.Jt, 'Neither record nor compare stderr.'),
    ignore_files: (0,schema_parts/* optional */.lq)(schema_parts/* names */.Dy, 'Globs of files that are neither recorded nor compared.'),
    decode: (0,schema_parts/* optional */.lq)(schemas/* record */.g1P(schemas/* string */.YjP(), schema_parts/* name */.UU), '{glob: filter}: these files are compared by their decoded contents.'),
};
async function matcher(globs) {
    if (globs.length === 0)
        return () => -1;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const patterns = globs.map((glob) => new Minimatch(glob, { dot: true, nonegate: true, nocomment: true }));
    return (name) => name.startsWith(FILES) ? patterns.findIndex((pattern) => pattern.match(name.slice(FILES.length))) : -1;
}
async function goldenView(trial) {
    const { ignore_stderr, ignore_files = [], decode = {} } = trial.testCase.expect;
    const ignored = await matcher(ignore_files);
    const decoded = await matcher(Object.keys(decode));
    const ignores = (name) => (name === 'stderr' ? ignore_stderr === true : ignored(name) >= 0);
    return {
        ignores,
        decoderOf: (name) => Object.values(decode)[decoded(name)],
        masked: async (name, bytes) => name.startsWith(FILES) || !hasTextMasks(trial) ? bytes : (0,byte_text/* bytesOfText */.q$)(await maskText(trial, (0,byte_text/* textOfBytes */.gm)(bytes))),
        entriesOf(observation) {
            const streams = ['stdout', 'stderr'].map((name) => ({
                type: 'written',
                name,
                size: observation[name].length,
                read: () => observation[name],
            }));
            const changes = (observation.changes ?? []).map((change) => ({ ...change, name: FILES + change.name }));
            return [...streams, ...changes].filter(({ name }) => !ignores(name));
        },
    };
}

;// CONCATENATED MODULE: ./build/judge/kinds/golden.js








async function golden_prepare(trial) {
    const folder = (0,golden_folder/* goldenFolderOf */.Z)(trial.testCase, trial.suite);
    const recorded = readGolden(trial.suite, folder);
    const view = await goldenView(trial);
    const compare = (observation) => compareGolden(trial, view, recorded, folder, observation);
    return {
        exitCodes: recorded.status,
        exitPlace: { file: (0,paths/* shownPath */.pS)((0,external_node_path_.join)(folder, 'status')), line: 1 },
        judge: async (observation) => ({ failure: await compare(observation) }),
        explain: (observation) => (observation.ending.type === 'exit' ? compare(observation) : undefined),
        leniency(right, wrong) {
            if (wrong.stdout !== right.stdout)
                return 'mask';
            if (wrong.stderr !== right.stderr)
                return view.ignores('stderr') ? 'ignore_stderr' : 'mask';
            const changed = [...(right.changes ?? []), ...(wrong.changes ?? [])].find((change) => !right.changes?.includes(change) || !wrong.changes?.includes(change));
            return view.ignores(FILES + changed?.name) ? 'ignore_files' : 'filter';
        },
    };
}
async function draft(trial, observation) {
    const view = await goldenView(trial);
    const entries = [linesEntry('status', [observation.ending.type === 'exit' ? observation.ending.code : ''])];
    const deleted = [];
    for (const change of view.entriesOf(observation)) {
        const { name } = change;
        if (change.type === 'special') {
            return {
                reason: 'mismatch',
                problems: [`${(0,visible/* visible */.RK)(name)} is ${change.what}, which a golden cannot hold; add it to ignore_files`],
            };
        }
        if (change.type === 'written' &&
            view.decoderOf(name) === undefined &&
            change.read().includes((0,external_node_path_.dirname)(trial.context.cwd))) {
            return {
                reason: 'mismatch',
                problems: [
                    `${(0,visible/* visible */.RK)(name)} holds the path of a temporary folder, so it would never match again; add it to ignore_files`,
                ],
            };
        }
        if (change.type === 'deleted')
            deleted.push(name.slice(FILES.length));
        else if (needsDigest(name, view.decoderOf(name) === undefined ? change.size : 0))
            entries.push(digestEntry(name, await view.masked(name, change.read())));
        else if (change.size > 0 || name.startsWith(FILES))
            entries.push([name, change.read()]);
    }
    return new Map(deleted.length ? [...entries, linesEntry('deleted', deleted)] : entries);
}
function* golden_mutants({ stdout, stderr, changes = [] }) {
    const written = (name, bytes) => ({
        type: 'written',
        name,
        size: bytes.length,
        read: () => bytes,
    });
    yield* (0,text_mutants/* textMutants */.iB)(stdout, 'stdout', (changed) => ({ stdout: changed }));
    yield* (0,text_mutants/* textMutants */.iB)(stderr, 'stderr', (changed) => ({ stderr: changed }));
    yield {
        change: 'the file "extra" written',
        apply: () => ({ changes: [...changes, written('extra', Buffer.from('x'))] }),
    };
    for (const [index, change] of changes.entries()) {
        const name = (0,visible/* visible */.RK)(FILES + change.name);
        yield {
            change: `${name}: not ${change.type === 'deleted' ? 'deleted' : 'written'}`,
            apply: () => ({ changes: changes.toSpliced(index, 1) }),
        };
        if (change.type !== 'written')
            continue;
        yield* (0,text_mutants/* textMutants */.iB)(change.read(), name, (changed) => ({
            changes: changes.with(index, written(change.name, changed)),
        })).slice(0, 3);
    }
}
const golden = {
    keys: GOLDEN_KEYS,
    isolated: true,
    seesFiles: true,
    uses: (testCase, suite) => ({
        folder: (0,golden_folder/* goldenFolderOf */.Z)(testCase, suite),
        filters: Object.values(testCase.expect.decode ?? {}),
    }),
    faults: golden_folder/* folderFaults */.mS,
    prepare: golden_prepare,
    mutants: golden_mutants,
    recorder: {
        target: golden_folder/* goldenFolderOf */.Z,
        draft,
        write: (folder, entries, suite) => (0,golden_folder/* writeGolden */.nz)(suite, folder, entries),
    },
};

;// CONCATENATED MODULE: ./build/judge/kinds/json.js










const json_KEYS = {
    ...expect_keys/* ENDING_KEYS */.dX,
    ...expect_keys/* EXPECTED_JSON_KEYS */.ps,
    ...expect_keys/* FILTER_KEYS */._i,
    ...expect_keys/* MASKS_KEY */.S7,
    ...expect_keys/* TOLERANCE_KEY */.eW,
    ...expect_keys/* JSON_RESPONSE_KEYS */.aq,
};
async function normalized(filters, { value, locate }) {
    if (!filters.takes('bytes'))
        return { value: await filters.onJson(value), locate };
    try {
        return { value: (0,parse/* parseJsonBytes */.dQ)(await filters.onBytes(Buffer.from(`${(0,stringify/* stringifyJson */.s)(value)}\n`))), locate };
    }
    catch (error) {
        throw error instanceof parse/* JsonSyntaxError */.q3
            ? new errors/* SuiteError */.$K(`on the expected side, the filter did not print JSON: ${error.message}`)
            : error;
    }
}
async function responseReader(trial, ...names) {
    const filters = new FilterChain(trial, 'response', ...names);
    const parse = await (0,json_response/* jsonResponseReader */.H)(trial);
    return async ({ stdout }) => filters.onJson(await parse(await filters.onBytes(stdout)));
}
function json_rulesOf(trial, subset) {
    return { subset, masks: pointerMasks(trial), tolerance: trial.testCase.expect.tolerance };
}
async function json_prepare(trial, subset) {
    const { exit_code, project, normalize, one_of } = trial.testCase.expect;
    const filters = new FilterChain(trial, 'expected', normalize);
    const answers = normalize === undefined
        ? (0,expected/* expectedJson */.bE)(trial)
        : await Promise.all((0,expected/* expectedJson */.bE)(trial).map((answer) => normalized(filters, answer)));
    const read = await responseReader(trial, project, normalize);
    const rules = json_rulesOf(trial, subset);
    return {
        exitCodes: exit_code ?? 0,
        async judge(observation) {
            const response = await read(observation);
            const comparisons = answers.map(({ value }) => (0,json_compare/* compareJson */.sy)(value, response, rules));
            if (comparisons.some(({ count }) => count === 0))
                return {};
            const [{ value, locate }, comparison] = [answers[0], comparisons[0]];
            const place = locate(comparison.differences[0]?.path);
            return {
                failure: (0,expected/* amongAnswers */.Uq)({ reason: 'mismatch', ...(0,json_compare/* describeComparison */.L5)(value, comparison), place }, answers),
            };
        },
        async leniency(right, wrong) {
            const [before, after] = [await read(right), await read(wrong)];
            const sameAnswer = answers.some(({ value }) => [before, after].every((response) => (0,json_compare/* compareJson */.sy)(value, response, rules).count === 0));
            return one_of && !sameAnswer ? 'one_of' : (0,json_compare/* jsonLeniency */._l)(before, after, rules);
        },
    };
}
function jsonKind(subset) {
    return {
        keys: json_KEYS,
        problem: expected/* expectedProblem */.yW,
        uses: ({ expect }) => (0,expected/* expectedUses */.L5)(expect),
        prepare: (trial) => json_prepare(trial, subset),
        mutants: ({ stdout }) => (0,json_mutants/* jsonMutants */.$)(stdout, (changed) => ({ stdout: changed })),
        recorder: (0,expected/* fileRecorder */.Tt)(async (trial, observation) => {
            // Not normalised: that is done to the file whenever it is read.
            const response = await (await responseReader(trial, trial.testCase.expect.project))(observation);
            const old = (0,expected/* recordedJson */.P0)(trial);
            if (old === undefined)
                return (0,expected/* jsonFileWith */.pU)(trial, response);
            const { lacking, amended } = (0,json_compare/* compareJson */.sy)(old, response, json_rulesOf(trial, subset));
            if (!subset || !lacking)
                return (0,expected/* jsonFileWith */.pU)(trial, amended);
            return {
                reason: 'mismatch',
                problems: [
                    `the response lacks ${(0,json_compare/* shownPointer */.lR)(lacking)}; if that is right, delete the key from the expected file`,
                ],
            };
        }),
    };
}
const jsonSubset = jsonKind(true);
const jsonExact = jsonKind(false);

;// CONCATENATED MODULE: ./build/judge/kinds/text.js















const TEXT_KEYS = { ...expect_keys/* ENDING_KEYS */.dX, ...expect_keys/* EXPECTED_CONTENT_KEYS */.i, ...expect_keys/* FILTER_KEYS */._i, ...expect_keys/* MASKS_KEY */.S7 };
const FIELD_KEYS = {
    ...TEXT_KEYS,
    ...expect_keys/* JSON_RESPONSE_KEYS */.aq,
    field: (0,schema_parts/* optional */.lq)(schema_parts/* text */.Qq, 'The key of the JSON response that holds the text.'),
};
/** The response's text, before the filters that take text. */
async function textReader(trial, filters) {
    const { field } = trial.testCase.expect;
    if (field === undefined)
        return async ({ stdout }) => (0,byte_text/* textOfBytes */.gm)(await filters.onBytes(stdout));
    const parse = await (0,json_response/* jsonResponseReader */.H)(trial);
    return async ({ stdout }) => {
        const response = await parse(await filters.onBytes(stdout));
        const value = (0,json_value/* isObject */.Gv)(response) ? (0,json_value/* member */.Dc)(response, field) : undefined;
        if (typeof value === 'string')
            return value;
        throw new judge/* Rejection */.mQ('bad-output', `expected text under the key ${(0,visible/* quoted */.TL)(field)}, got ${value === undefined ? `no such key in ${(0,json_compare/* shownValue */.JJ)(response)}` : (0,json_compare/* shownValue */.JJ)(value)}`);
    };
}
async function comparable(trial, text) {
    const masked = await maskText(trial, text.replaceAll('\r\n', '\n'));
    let end = masked.length;
    while (masked[end - 1] === '\n')
        end--;
    return masked.slice(0, end);
}
async function text_prepare(trial) {
    const { exit_code, project, normalize, field } = trial.testCase.expect;
    const expectedFilters = new FilterChain(trial, 'expected', normalize);
    const sources = (0,expected/* expectedBytes */.uc)(trial);
    const answers = [];
    for (const { bytes } of sources)
        answers.push(await comparable(trial, await expectedFilters.onText((0,byte_text/* textOfBytes */.gm)(await expectedFilters.onBytes(bytes)))));
    const filters = new FilterChain(trial, 'response', project, normalize);
    const read = await textReader(trial, filters);
    const filtered = async (observation) => filters.onText(await read(observation));
    return {
        exitCodes: exit_code ?? 0,
        async judge(observation) {
            const response = await comparable(trial, await filtered(observation));
            if (answers.includes(response))
                return {};
            const { summary, diff, line } = (0,text_diff/* textDifference */.n)(answers[0], response);
            const problem = `${field === undefined ? 'stdout' : (0,visible/* quoted */.TL)(field)} ${summary}${normalize === undefined ? '' : `, after the filter ${(0,visible/* quoted */.TL)(normalize)}`}`;
            // The lines of filtered text are not the file's.
            const place = sources[0]?.placeOf(normalize === undefined ? line : 1);
            return { failure: (0,expected/* amongAnswers */.Uq)({ reason: 'mismatch', problems: [problem], diff, place }, answers) };
        },
        async leniency(right, wrong) {
            if (field !== undefined && (await read(right)) === (await read(wrong)))
                return 'field';
            const [before, after] = [await filtered(right), await filtered(wrong)];
            if (before === after)
                return 'filter';
            return (await comparable(trial, before)) === (await comparable(trial, after)) ? 'mask' : 'one_of';
        },
    };
}
const text_text = {
    keys: TEXT_KEYS,
    problem: expected/* expectedProblem */.yW,
    uses: ({ expect }) => (0,expected/* expectedUses */.L5)(expect, (0,expected/* inlineValues */.gK)(expect)),
    seesRealPaths: (expect) => (0,expected/* inlineValues */.gK)(expect).some(content/* isTemplate */.Fl),
    prepare: text_prepare,
    mutants: ({ stdout }) => (0,text_mutants/* textMutants */.iB)(stdout, 'stdout', (changed) => ({ stdout: changed })),
    recorder: (0,expected/* fileRecorder */.Tt)(async (trial, observation) => {
        const filters = new FilterChain(trial, 'response', trial.testCase.expect.project);
        const read = await textReader(trial, filters);
        return (0,expected/* contentFileWith */.Su)(trial, (0,byte_text/* bytesOfText */.q$)(await filters.onText(await read(observation))));
    }),
};
const jsonFieldText = {
    ...text_text,
    keys: FIELD_KEYS,
    problem: (testCase) => testCase.expect.field === undefined ? 'the kind json-field-text needs expect.field' : (0,expected/* expectedProblem */.yW)(testCase),
    mutants: ({ stdout }) => (0,json_mutants/* jsonMutants */.$)(stdout, (changed) => ({ stdout: changed })),
};

;// CONCATENATED MODULE: ./build/judge/kinds.js








const KINDS = {
    'json-subset': jsonSubset,
    'json-exact': jsonExact,
    text: text_text,
    'json-field-text': jsonFieldText,
    bytes: bytes,
    'exit-only': exitOnly,
    golden: golden,
    dialogue: dialogue,
    evaluate: evaluate,
    findings: findings/* findings */.P,
};
function kindOf({ expect }) {
    return KINDS[expect.kind];
}


/***/ }),

/***/ 62898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ messageReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83238);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1487);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89559);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);
/* harmony import */ var _suite_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7370);
/* harmony import */ var _suite_settings_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62776);
/* harmony import */ var _suite_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21657);
/* harmony import */ var _json_response_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49946);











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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48806);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);
/* harmony import */ var _exec_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31977);
/* harmony import */ var _judge_expected_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61806);
/* harmony import */ var _judge_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83406);
/* harmony import */ var _suite_content_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5790);
/* harmony import */ var _suite_inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56878);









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

/***/ 31202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12885);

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


/***/ }),

/***/ 60171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ cannotStart),
  o: () => (/* binding */ introduce)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/regex.js
var regex = __webpack_require__(1487);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var exec_command = __webpack_require__(37241);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/judge/messages.js
var judge_messages = __webpack_require__(62898);
// EXTERNAL MODULE: ./build/suite/schema-parts.js
var schema_parts = __webpack_require__(79647);
// EXTERNAL MODULE: ./build/run/placeholders.js
var placeholders = __webpack_require__(18046);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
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

/***/ 55506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ pathNames),
/* harmony export */   PZ: () => (/* binding */ withObservation),
/* harmony export */   Px: () => (/* binding */ observed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48806);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);
/* harmony import */ var _judge_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83406);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7547);
/* harmony import */ var _implementation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60171);
/* harmony import */ var _replace_all_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49236);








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

/***/ 18046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ placeholders)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32100);
/* harmony import */ var _replace_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49236);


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

/***/ 49236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf),
/* harmony export */   R: () => (/* binding */ replaceInBytes)
/* harmony export */ });
/** A pattern for any of these texts, the longest first, so that one pass replaces them all. */
function anyOf(texts) {
    const escaped = [...texts]
        .sort((a, b) => b.length - a.length)
        .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return new RegExp(`(${escaped.join('|') || '(?!)'})`, 'g');
}
/** The same buffer if none of the texts is in it. */
function replaceInBytes(bytes, replacements) {
    const present = [...replacements].filter(([text]) => bytes.includes(text));
    if (present.length === 0)
        return bytes;
    const asBytes = new Map(present.map((pair) => pair.map((text) => Buffer.from(text).toString('latin1'))));
    return Buffer.from(bytes.toString('latin1').replace(anyOf(asBytes.keys()), (text) => asBytes.get(text)), 'latin1');
}


/***/ }),

/***/ 12885:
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
var judge = __webpack_require__(95623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(83406);
// EXTERNAL MODULE: ./build/run/observe.js
var observe = __webpack_require__(55506);
// EXTERNAL MODULE: ./build/run/replace-all.js
var replace_all = __webpack_require__(49236);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/judge/expected.js
var expected = __webpack_require__(61806);
// EXTERNAL MODULE: ./build/suite/content.js
var content = __webpack_require__(5790);
// EXTERNAL MODULE: ./build/suite/inputs.js
var inputs = __webpack_require__(56878);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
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


/***/ }),

/***/ 18734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lt: () => (/* binding */ inLanes),
  GN: () => (/* binding */ onStage),
  Ik: () => (/* binding */ refuseFaultsAndChanges)
});

// UNUSED EXPORTS: refuseFaults

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/exec/deferred-child.js
var deferred_child = __webpack_require__(98922);
// EXTERNAL MODULE: ./build/exec/clock.js
var clock = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/exec/lines.js
var lines = __webpack_require__(2415);
;// CONCATENATED MODULE: ./build/exec/observed.js


/** Keeps a process's output up to its limit, and makes an Outcome of it. */
class Observed {
    child;
    streams = { stdout: new lines/* LineBuffer */.F(), stderr: new lines/* LineBuffer */.F() };
    room;
    startedAt = (0,clock/* nowMs */.T)();
    finished;
    stoppedFor;
    flooded;
    constructor(launch, start, finished) {
        this.room = { stdout: launch.maxOutput, stderr: launch.maxOutput };
        this.finished = finished;
        this.child = start(this);
    }
    output(stream, chunk) {
        const room = this.room[stream];
        if (room > 0)
            this.streams[stream].push(chunk.subarray(0, room));
        this.room[stream] -= chunk.length;
        if (chunk.length <= room || this.flooded)
            return;
        this.flooded = stream;
        this.child.kill();
    }
    ended(own) {
        let ending = own;
        if (this.flooded)
            ending = { type: 'output-limit', stream: this.flooded };
        else if (own.type === 'signal' && own.signal === 'SIGKILL')
            ending = this.stoppedFor ?? own;
        const { stdout, stderr } = this.streams;
        const durationMs = (0,clock/* nowMs */.T)() - this.startedAt;
        this.finished({ ending, stdout: stdout.takeAll(), stderr: stderr.takeAll(), durationMs });
    }
    stopFor(ending) {
        this.stoppedFor ??= ending;
        this.child.kill();
    }
}
class Conversation extends Observed {
    outcome;
    stopClock;
    silent = false;
    wake;
    constructor(launch, start) {
        let resolve;
        super(launch, start, (outcome) => {
            // Lines that came just before the end can still be read.
            this.streams.stdout.push(outcome.stdout);
            resolve(outcome);
        });
        this.outcome = new Promise((settle) => {
            resolve = settle;
        });
        this.stopClock = (0,clock/* startClock */.L)(launch.timeoutMs, () => this.stopFor({ type: 'timeout' }));
    }
    output(stream, chunk) {
        super.output(stream, chunk);
        this.wake?.();
    }
    stdoutEnded() {
        this.silent = true;
        this.wake?.();
    }
    ended(ending) {
        this.stopClock();
        super.ended(ending);
        this.stdoutEnded();
    }
    write(bytes) {
        this.child.write(bytes);
    }
    async readLine() {
        for (;;) {
            const line = this.streams.stdout.takeLine();
            if (line || this.silent)
                return line;
            await new Promise((resolve) => {
                this.wake = resolve;
            });
        }
    }
    async finish() {
        this.child.closeStdin();
        const outcome = await this.outcome;
        const stdout = this.streams.stdout.takeAll();
        this.streams.stdout.push(stdout);
        return { ...outcome, stdout };
    }
    stop() {
        this.stopFor({ type: 'interrupted' });
        return this.finish();
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/exec/endings.js
var endings = __webpack_require__(17640);
;// CONCATENATED MODULE: ./build/exec/supervisor-script.js
/**
 * A Perl program that runs one process at a time for conform. Node's own `spawn` copies the page tables of the whole
 * heap, hands out sockets where programs expect pipes, and reports death by a real-time signal as exit 0.
 *
 * Both directions carry frames: a letter, a 32-bit length, and that many bytes.
 *
 *   in    B begin afresh   V the environment   I bytes for stdin   C close stdin
 *         S start: timeout, output limit, stdout to /dev/full, cwd and argv   K kill
 *   out   R ready   P the process id   1, 2 output   Z end of stdout
 *         X the wait status   T timed out   N the errno that kept it from starting
 *
 * It uses only what Debian's perl-base has. When conform goes away, for whatever reason, it kills the process and exits.
 * Its arguments are the value of O_NONBLOCK, and the platform with its architecture.
 */
const SUPERVISOR_SCRIPT = String.raw `
# The C half of POSIX is all we need, and loads in half the time.
BEGIN { package POSIX; require XSLoader; XSLoader::load('POSIX') }
# These numbers are the same on Linux, macOS and the BSDs. Those of the system calls hold for Linux on x86-64.
($F_SETFL, $O_NONBLOCK, $EINTR, $ENOEXEC, $EPIPE, $WNOHANG) = (4, $ARGV[0] + 0, 4, 8, 32, 1);
($VFORK, $EXECVE, $EXIT) = (58, 59, 60);
$may_vfork = $ARGV[1] eq 'linux x64' && (POSIX::uname())[4] eq 'x86_64' && length pack('p', undef) == 8;
$second = POSIX::sysconf(POSIX::_SC_CLK_TCK());
$0 = 'conform supervisor';

# An ignored signal stays ignored in a child, but a handled one gets its default back.
$SIG{$_} eq 'IGNORE' and $SIG{$_} = 'DEFAULT' for keys %SIG;
$SIG{$_} = sub {} for qw(CHLD PIPE HUP INT QUIT TERM USR1 USR2);
opendir INHERITED, '/dev/fd';
@inherited = grep { $_ > 2 } readdir INHERITED;
closedir INHERITED;
POSIX::close($_) for @inherited;

pipe FAILURES, FAILURE or die;
fcntl $_, $F_SETFL, $O_NONBLOCK for *FAILURES, *STDOUT;

sub quit { kill 9, -$pid, $pid if $pid; POSIX::_exit(0) }
sub reply { $replies .= pack 'a N/a*', @_ }
sub receive { (sysread(STDIN, $requests, 65536, length $requests) // $! == $EINTR) or quit }
sub send_some { substr $replies, 0, syswrite(STDOUT, $replies), '' }

# Obeys the frames that have arrived whole. True at one that starts a process.
sub obey {
  while (length $requests >= 5) {
    ($type, $size) = unpack 'a N', $requests;
    return if length $requests < 5 + $size;
    if ($type eq 'I') { $input .= substr $requests, 5, $size }
    elsif ($type eq 'C') { $input_closed = 1 }
    elsif ($type eq 'K') { $killed = 1 }
    elsif ($type eq 'B') { $input = ''; $input_closed = $killed = 0 }
    elsif ($type eq 'V') { set_environment(split /\0/, substr($requests, 5, $size), -1) }
    else { ($timeout, $limit, $full, $cwd, @argv) = split /\0/, substr($requests, 5, $size), -1 }
    substr $requests, 0, 5 + $size, '';
    return 1 if $type eq 'S';
  }
}

sub feed {
  substr $input, 0, syswrite(IN, $input) // ($! == $EPIPE ? length $input : 0), '' if length $input;
  close IN if $input_closed && !length $input;
}

sub relay {
  my ($pipe, $type) = @_;
  return unless fileno $pipe && vec $readable, fileno $pipe, 1;
  $size = sysread $pipe, $chunk, 65536;
  if ($size) { reply $type, $chunk }
  elsif (defined $size) { close $pipe; reply 'Z', '' if $type == 1 }
}

sub detach {
  POSIX::setsid();
  POSIX::dup2(fileno CHILD_IN, 0);
  POSIX::dup2(fileno CHILD_OUT, 1);
  POSIX::dup2(fileno CHILD_ERR, 2);
}

sub by_fork {
  $pid = fork // return;
  return 1 if $pid;
  detach;
  exec { $argv[0] } @argv;
  syswrite FAILURE, $! + 0;
  POSIX::_exit(127);
}

# Copying our pages costs as much as starting a small program, and vfork copies none: the child borrows our memory,
# stack included, until it calls execve or exits. So those calls must be made from the same spot as vfork, with as many
# arguments. We then wake up as if the child's last call had returned its process id.
sub vfork_and_exec {
  my @calls = ([$VFORK, 0, 0, 0], [$EXECVE, "$_[0]", pack('p*', @argv, undef), pack('p*', @variables, undef)]);
  push @calls, [$EXIT, 127, 0, 0];
  my $step = $errno = 0;
  until (($pid = syscall $calls[$step][0], $calls[$step][1], $calls[$step][2], $calls[$step][3]) > 0) {
    if ($step++) { syswrite FAILURE, $errno = $! + 0 }
    elsif ($pid == 0) { detach }
    else { return $pid = 0 }
  }
  1;
}

sub forget_failure { waitpid $pid, 0; $pid = 0; sysread FAILURES, $chunk, 16 }

sub by_vfork {
  for my $path ($argv[0] =~ m{/} ? $argv[0] : map { "$_/$argv[0]" } @path) {
    next unless -f $path && -x _;
    vfork_and_exec($path) or return;
    # A script with no #! line is left to Perl's exec, which hands it to the shell.
    return 1 unless $errno == $ENOEXEC && -T $path;
    forget_failure;
    last;
  }
  by_fork;
}

sub start {
  pipe CHILD_IN, IN and pipe OUT, CHILD_OUT and pipe ERR, CHILD_ERR or return;
  !$full or open CHILD_OUT, '>', '/dev/full' or return;
  chdir $cwd or return;
  fcntl IN, $F_SETFL, $O_NONBLOCK;
  feed;
  $started = (POSIX::times())[0];
  $may_vfork ? by_vfork : by_fork;
}

sub set_environment {
  %ENV = @_;
  @variables = ();
  push @variables, join '=', splice @_, 0, 2 while @_;
  @path = map { length ? $_ : '.' } split /:/, $ENV{PATH}, -1;
}

sub supervise {
  # Most processes are over in a moment, and SIGCHLD ends this nap.
  select undef, undef, undef, 0.005 if $timeout && !fileno IN && !($ended = waitpid $pid, $WNOHANG);
  close $_ for *CHILD_IN, *CHILD_OUT, *CHILD_ERR;
  reply 'P', $pid;
  $late = $until = $nap = 0;
  while (1) {
    obey;
    feed if fileno IN;
    $now = (POSIX::times())[0];
    if ($status < 0 && ($ended ||= waitpid $pid, $WNOHANG)) {
      $status = $?;
      $until = $now + $second / 10;
      close IN;
    }
    last if $ended && !fileno OUT && !fileno ERR;
    $late = $killed = 1 if !$until && $timeout && $now > $started + $timeout * $second;
    if ($killed) {
      kill 9, -$pid, $ended ? () : $pid;
      # A process that has become another user's cannot be killed, and is not waited for.
      $until ||= $now + $second;
      $killed = 0;
    }

    ($readable, $writable) = ("\1", '');
    # Output waits here while conform is busy, so that the process is not held up; but only so much of it.
    if (length $replies < 4 * $limit + 65536) { fileno $_ and vec($readable, fileno $_, 1) = 1 for *OUT, *ERR }
    vec($writable, fileno IN, 1) = 1 if fileno IN && length $input;
    # A quick process is reported in one write, which wakes conform once.
    vec($writable, 1, 1) = 1 if length $replies && (!$timeout || $now > $started + 1 || length $replies > 65536);
    # SIGCHLD ends the wait, but Perl misses one that comes just before it: hence short naps, which grow.
    $ready = select $readable, $writable, undef, $nap ||= 0.001;
    $nap = $ready ? 0 : $nap < 0.05 ? $nap * 2 : $nap;
    if ($ready > 0) {
      relay(*OUT, 1);
      relay(*ERR, 2);
      receive if vec $readable, 0, 1;
      send_some if vec $writable, 1, 1;
    }
    last if $until && $now > $until && $ready >= 0;
  }
  kill 9, -$pid;
  $pid = 0;
  $status = 9 if $status < 0;
  if ($status >> 8 == 127 || $status == 9 and sysread FAILURES, $chunk, 16) { reply 'N', $chunk }
  else { reply $late && $status == 9 ? 'T' : 'X', $status }
}

# A trial, before any verdict rests on it. An emulator may fork when asked to vfork, and then $errno stays 0.
$may_vfork &&= vfork_and_exec('/') && forget_failure && $errno;
reply 'R', '';
while (1) {
  send_some;
  while (length $replies) {
    ($readable, $writable) = ("\1", "\2");
    next if select($readable, $writable, undef, undef) < 1;
    receive if vec $readable, 0, 1;
    send_some;
  }
  receive until obey;
  ($status, $ended) = (-1, 0);
  if (start) { supervise } else { reply 'N', $! + 0; close $_ for *CHILD_IN, *CHILD_OUT, *CHILD_ERR }
  close $_ for *IN, *OUT, *ERR;
}
`;

;// CONCATENATED MODULE: ./build/exec/supervisor.js







const HEADER = 5;
const NOTHING = Buffer.alloc(0);
/** Perl never gives back the memory of its buffers, so a supervisor that has relayed this much is replaced. */
const BULKY_BYTES = 4 * limits/* MIB */.D6;
function supervisor_frame(type, body = NOTHING) {
    const header = Buffer.allocUnsafe(HEADER);
    header[0] = type.charCodeAt(0);
    header.writeUInt32BE(body.length, 1);
    return [header, body];
}
function words(list) {
    return Buffer.from(list.join('\0'));
}
/** Our end of one Perl process: see supervisor-script.ts. */
class Supervisor {
    /** False if Perl could not run the script. */
    ready;
    gone;
    perl;
    idle;
    announce;
    unread = NOTHING;
    env;
    task;
    constructor(perl, idle) {
        this.idle = idle;
        // An empty environment keeps PERL5OPT and the locale out. In a session of its own it outlives a killed conform.
        this.perl = (0,external_node_child_process_.spawn)(perl, ['-e', SUPERVISOR_SCRIPT, String(external_node_fs_.constants.O_NONBLOCK), `${process.platform} ${process.arch}`], {
            cwd: '/',
            env: {},
            detached: true,
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        this.ready = new Promise((settle) => {
            this.announce = settle;
        });
        this.gone = new Promise((settle) => {
            let failure;
            this.perl.on('error', (error) => {
                failure = (0,errors/* errorCode */.CA)(error);
            });
            this.perl.on('close', (_, signal) => {
                this.lost(signal, failure);
                settle();
            });
        });
        // Node makes no streams when it is out of descriptors.
        this.perl.stdin?.on('error', () => { });
        this.perl.stdout?.on('error', () => { }).on('data', (chunk) => this.receive(chunk));
    }
    start(launch, listener, stdin) {
        const task = { launch, listener, bytes: 0 };
        const send = (frames) => {
            if (this.task !== task)
                return;
            const bytes = Buffer.concat(frames);
            task.bytes += bytes.length;
            this.perl.stdin?.write(bytes);
        };
        const timeout = stdin ? Math.min(Math.max(launch.timeoutMs, 1), Number.MAX_SAFE_INTEGER) / 1000 : 0;
        this.task = task;
        this.keepAlive(true);
        // The start comes last, so that a process never waits for input that a busy conform has yet to send.
        send([
            ...supervisor_frame('B'),
            ...(launch.env === this.env ? [] : supervisor_frame('V', words(Object.entries(launch.env).flat()))),
            ...(stdin ? [...supervisor_frame('I', stdin), ...supervisor_frame('C')] : []),
            ...supervisor_frame('S', words([timeout, launch.maxOutput, launch.stdoutFull ? 1 : 0, (0,external_node_path_.resolve)(launch.cwd), ...launch.argv])),
        ]);
        this.env = launch.env;
        return {
            write: (bytes) => send(supervisor_frame('I', bytes)),
            closeStdin: () => send(supervisor_frame('C')),
            kill: () => send(supervisor_frame('K')),
        };
    }
    close() {
        this.keepAlive(true);
        this.perl.stdin?.destroy();
        return this.gone;
    }
    keepAlive(keep) {
        for (const handle of [this.perl, this.perl.stdout])
            handle?.[keep ? 'ref' : 'unref']();
    }
    receive(chunk) {
        if (this.task)
            this.task.bytes += chunk.length;
        let bytes = this.unread.length ? Buffer.concat([this.unread, chunk]) : chunk;
        while (bytes.length >= HEADER) {
            const end = HEADER + bytes.readUInt32BE(1);
            if (end > bytes.length)
                break;
            this.hear(String.fromCharCode(bytes[0]), bytes.subarray(HEADER, end));
            bytes = bytes.subarray(end);
        }
        this.unread = bytes;
    }
    hear(type, body) {
        const { task } = this;
        if (type === 'R')
            this.announce?.(true);
        else if (!task)
            return;
        else if (type === '1' || type === '2')
            task.listener.output(type === '1' ? 'stdout' : 'stderr', body);
        else if (type === 'Z')
            task.listener.stdoutEnded?.();
        else if (type === 'P')
            task.pid = Number(body.toString());
        else if (type === 'T')
            this.end(task, { type: 'timeout' });
        else if (type === 'X')
            this.end(task, (0,endings/* endingOfStatus */.LL)(Number(body.toString())));
        else
            this.end(task, (0,endings/* notStarted */.DY)(task.launch, (0,endings/* nameOfErrno */.hE)(Number(body.toString()))));
    }
    end(task, ending) {
        this.task = undefined;
        if (task.bytes > BULKY_BYTES)
            this.perl.stdin.destroy();
        else
            this.idle.add(this);
        task.listener.ended(ending);
        if (!this.task)
            this.keepAlive(false);
    }
    lost(signal, failure = 'EAGAIN') {
        const { task } = this;
        this.task = undefined;
        this.idle.delete(this);
        this.announce?.(false);
        if (task?.pid)
            (0,endings/* killGroup */.i0)(task.pid);
        task?.listener.ended(signal ? { type: 'signal', signal } : (0,endings/* notStarted */.DY)(task.launch, failure));
    }
}
/** Starts processes through supervisors, one for each that runs at a time. Undefined if `perl` cannot be one. */
async function supervisedStarter(perl) {
    const idle = new Set();
    const first = new Supervisor(perl, idle);
    if (!(await first.ready))
        return undefined;
    idle.add(first);
    return {
        start(launch, listener, stdin) {
            const [supervisor = new Supervisor(perl, idle)] = idle;
            idle.delete(supervisor);
            return supervisor.start(launch, listener, stdin);
        },
        async close() {
            await Promise.all([...idle].map((supervisor) => supervisor.close()));
        },
    };
}

;// CONCATENATED MODULE: ./build/exec/launcher.js




// Not looked up on PATH, where a version manager's shim would need the environment that we keep from it.
const PERLS = process.platform === 'win32' ? [] : ['/usr/bin/perl', '/usr/local/bin/perl'];
async function chooseStarter(perls) {
    const perl = perls.find(paths/* isFile */.fo);
    return (perl && (await supervisedStarter(perl))) || (await __webpack_require__.e(/* import() */ 380).then(__webpack_require__.bind(__webpack_require__, 8380))).directStarter;
}
function holdsNul(words) {
    return words.some((word) => word.includes('\0'));
}
class ProcessLauncher {
    perls;
    running = new Set();
    waiting = new Set();
    freeJobs;
    choosing;
    starter;
    soundEnv;
    closing;
    allEnded;
    constructor(jobs, perls) {
        this.freeJobs = jobs;
        this.perls = perls;
    }
    prepare() {
        if (!this.closing)
            this.choosing ??= chooseStarter(this.perls);
    }
    run(launch, stdin) {
        return new Promise((resolve) => {
            const finished = (outcome) => {
                this.freeJobs++;
                this.takeTurn();
                resolve(outcome);
            };
            this.waiting.add(() => new Observed(launch, (listener) => this.start(launch, listener, stdin), finished));
            this.takeTurn();
        });
    }
    async open(launch) {
        return new Conversation(launch, (listener) => this.start(launch, listener));
    }
    attach(launch, listener) {
        return this.start({ ...launch, timeoutMs: Number.POSITIVE_INFINITY }, listener);
    }
    close() {
        this.closing ??= (async () => {
            for (const child of this.running)
                child.kill();
            if (this.running.size > 0) {
                await new Promise((resolve) => {
                    this.allEnded = resolve;
                });
            }
            await (await this.choosing)?.close();
        })();
        return this.closing;
    }
    takeTurn() {
        if (this.freeJobs === 0)
            return;
        const [begin] = this.waiting;
        if (!begin)
            return;
        this.waiting.delete(begin);
        this.freeJobs--;
        begin();
    }
    refusal({ argv, cwd, env }) {
        if (this.closing)
            return { type: 'interrupted' };
        if (!argv[0])
            return { type: 'not-started', cause: 'the command is empty; name a program' };
        if (holdsNul([cwd, ...argv]) || (env !== this.soundEnv && holdsNul(Object.entries(env).flat()))) {
            return { type: 'not-started', cause: 'an argument or variable holds a NUL character; pass such data on stdin' };
        }
        this.soundEnv = env;
        return undefined;
    }
    start(launch, listener, stdin) {
        const refusal = this.refusal(launch);
        if (refusal)
            return (0,deferred_child/* deferredChild */.E)(Promise.resolve().then(() => void listener.ended(refusal)));
        const tracked = {
            output: (stream, chunk) => listener.output(stream, chunk),
            stdoutEnded: () => listener.stdoutEnded?.(),
            ended: (ending) => {
                this.running.delete(child);
                listener.ended(this.closing ? { type: 'interrupted' } : ending);
                if (this.running.size === 0)
                    this.allEnded?.();
            },
        };
        const startWith = (starter) => {
            this.starter = starter;
            return starter.start(launch, tracked, stdin);
        };
        this.choosing ??= chooseStarter(this.perls);
        const child = this.starter ? startWith(this.starter) : (0,deferred_child/* deferredChild */.E)(this.choosing.then(startWith));
        this.running.add(child);
        return child;
    }
}
/** `perls` are the places to look for Perl. With none, or a broken one, Node starts the processes itself. */
function createLauncher(jobs, perls = PERLS) {
    return new ProcessLauncher(jobs, perls);
}

// EXTERNAL MODULE: ./build/exec/work-folders.js + 4 modules
var work_folders = __webpack_require__(74530);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(83406);
// EXTERNAL MODULE: ./build/base/group.js
var group = __webpack_require__(26955);
// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(75122);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var exec_command = __webpack_require__(37241);
// EXTERNAL MODULE: ./build/exec/environment.js
var environment = __webpack_require__(31977);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/suite/document.js
var suite_document = __webpack_require__(7370);
// EXTERNAL MODULE: ./node_modules/glob/dist/esm/index.min.js
var index_min = __webpack_require__(31668);
;// CONCATENATED MODULE: ./build/suite/find-files.js



/** Without this, a loop of links is followed until the system refuses the path. */
function leadsToAncestor(entry) {
    if (!entry.isSymbolicLink())
        return false;
    const target = entry.realpathSync();
    for (let above = entry.parent; above; above = above.parent) {
        if (above.realpathSync() === target)
            return true;
    }
    return false;
}
/** The paths below `folder` that match, with `/` and in id order, through links. Broken links are among them. */
function findPaths(folder, pattern) {
    const ignore = { childrenIgnored: leadsToAncestor };
    return (0,index_min/* globSync */.AZ)(pattern, {
        cwd: (0,external_node_fs_.realpathSync)(folder),
        dot: true,
        follow: true,
        posix: true,
        nocase: false,
        ignore,
    }).sort(id_order/* compareIds */.q);
}

;// CONCATENATED MODULE: ./build/suite/case-files.js






const EXTENSION = /\.case\.(json|yaml|yml)$/;
function caseFilesIn(folder) {
    return findPaths(folder, '**/*.case.{json,yaml,yml}')
        .map((name) => ({ path: (0,external_node_path_.join)(folder, name), name: name.replace(EXTENSION, '') }))
        .filter(({ path }) => !(0,paths/* isFolder */.lQ)(path));
}
function findCaseFiles(settings, flag) {
    const folder = flag === undefined ? (0,external_node_path_.resolve)(settings.root, settings.cases ?? 'cases') : (0,external_node_path_.resolve)(flag);
    if ((0,paths/* isFolder */.lQ)(folder))
        return caseFilesIn(folder);
    if (settings.generate?.length && flag === undefined)
        return [];
    const step = settings.file || flag !== undefined || settings.cases
        ? 'check the path'
        : 'name a suite with --suite, or start one with "conform init"';
    throw new errors/* SetupError */.w3(`there is no folder of cases at ${(0,paths/* shownPath */.pS)(folder)}; ${step}`, settings.cases && flag === undefined ? settings.locate(['cases']) : undefined);
}
function asCaseSource(value, locate) {
    if ((0,json_value/* isObject */.Gv)(value))
        return { value, locate };
    throw new errors/* SetupError */.w3('expected a case: a mapping with keys such as id, stdin and expect', locate());
}
async function readCaseFile({ path, name }) {
    const { value, locate } = await (0,suite_document/* readAuthored */.Vr)(path);
    const sources = Array.isArray(value)
        ? value.map((item, index) => asCaseSource(item, (0,suite_document/* below */.Gz)(locate, String(index))))
        : [asCaseSource(value, locate)];
    const [only] = sources;
    if (only && sources.length === 1 && only.value.id === undefined)
        only.value = { id: name, ...only.value };
    return sources;
}
async function* readCaseFiles(files, faults) {
    for (const file of files)
        yield (await (0,errors/* collecting */.HI)(faults, () => readCaseFile(file))) ?? [];
}

// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/suite/case-schema.js
var case_schema = __webpack_require__(78483);
// EXTERNAL MODULE: ./build/suite/defaults.js
var suite_defaults = __webpack_require__(11757);
// EXTERNAL MODULE: ./build/suite/schema-parts.js
var schema_parts = __webpack_require__(79647);
// EXTERNAL MODULE: ./build/suite/validate.js
var validate = __webpack_require__(21657);
;// CONCATENATED MODULE: ./build/suite/case-reader.js









/** Gives a function that validates a case, with the defaults under it. That function throws a SetupError. */
function caseReader(kinds, defaults) {
    const schema = (0,case_schema/* caseSchema */.oe)();
    const anyKind = (0,memo/* once */.O)(() => (0,case_schema/* caseSchema */.oe)((0,case_schema/* expectOfAnyKind */.hr)(kinds)));
    const schemaOfKind = (0,memo/* memoize */.B)((kind) => (0,case_schema/* expectOfKind */.LW)(kinds, kind));
    const readExpect = (merged, { value, locate }) => {
        const name = (0,json_value/* isObject */.Gv)(merged) ? (merged.kind ?? case_schema/* DEFAULT_KIND */.zR) : undefined;
        const kind = typeof name === 'string' ? (0,json_value/* member */.Dc)(kinds, name) : undefined;
        if (!kind || !(0,json_value/* isObject */.Gv)(merged))
            throw new errors/* SetupError */.w3('expected a mapping with a known kind', locate(['expect']));
        const used = { kind: name };
        for (const key of Object.keys((0,schema_parts/* withoutIgnored */.fq)(merged))) {
            if (key === 'kind' || Object.hasOwn(kind.keys, key))
                used[key] = merged[key];
            else if (Object.hasOwn((value.expect ?? {}), key)) {
                throw new errors/* SetupError */.w3(`the kind ${name} does not use ${(0,visible/* quoted */.TL)(key)}; remove it, or set another kind`, locate(['expect', key]));
            }
        }
        return (0,validate/* validate */.t)(schemaOfKind(kind), { value: used, locate: (0,suite_document/* below */.Gz)(locate, 'expect') });
    };
    const read = (source) => {
        const { locate } = source;
        const merged = (0,suite_defaults/* overDefaults */.v)(defaults, source.value);
        const testCase = (0,validate/* validate */.t)(schema, { value: merged, locate });
        if (testCase.id === undefined)
            throw new errors/* SetupError */.w3('the case has no id; only a case alone in its file may leave it out', locate());
        testCase.expect = readExpect(merged.expect === undefined ? {} : merged.expect, source);
        testCase.locate = locate;
        const kind = kinds[testCase.expect.kind];
        // A skipped case may stand for a test that is yet to be written.
        const problem = testCase.skip ? undefined : kind.problem?.(testCase);
        if (problem)
            throw new errors/* SetupError */.w3(problem, locate(['expect']));
        if (kind.isolated || testCase.files || testCase.full || testCase.stdout_full)
            testCase.isolate = true;
        return testCase;
    };
    return (source) => {
        try {
            return read(source);
        }
        catch (error) {
            // A misspelt key or kind explains more than what follows from it, and this finds all such at once.
            (0,validate/* validate */.t)(anyKind(), source);
            throw error;
        }
    };
}

// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
// EXTERNAL MODULE: ./build/base/read-file.js
var read_file = __webpack_require__(1561);
// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
;// CONCATENATED MODULE: ./build/suite/files.js









/** The digest reads every file, and most are read again for their case. */
const KEPT_BYTES = 64 * limits/* MIB */.D6;
function linkStat(path) {
    try {
        return (0,external_node_fs_.lstatSync)((0,byte_text/* bytesOfText */.q$)(path), { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function typeOf(stats) {
    if (stats?.isFile())
        return 'file';
    return stats?.isDirectory() ? 'folder' : 'missing';
}
/** The one way to the files that cases name. It lets no path or link lead out of the suite. Paths are absolute. */
class SuiteFiles {
    root;
    prefix;
    kept = new Map();
    keptBytes = 0;
    proposedFolders = new Map();
    constructor(root) {
        this.root = root;
        this.prefix = root.endsWith(external_node_path_.sep) ? root : root + external_node_path_.sep;
    }
    /** A name without a `/` is in the fixture folder. */
    pathOf(name, fixtureDir = '') {
        return this.resolved(name.includes('/') ? '' : fixtureDir)(name);
    }
    /** `path.resolve` is the dearest step of loading a case, and most cases share their names. */
    resolved = (0,memo/* memoize */.B)((folder) => (0,memo/* memoize */.B)((name) => (0,external_node_path_.resolve)(this.root, folder, name)));
    nameOf(path) {
        return (0,paths/* pathWithin */.RY)(this.root, path) ?? (0,paths/* shownPath */.pS)(path);
    }
    holds(path) {
        return path === this.root || path.startsWith(this.prefix);
    }
    entry = (0,memo/* memoize */.B)((path) => {
        if (path === this.root)
            return { type: 'folder', real: path };
        const parent = this.holds(path) ? this.entry((0,external_node_path_.dirname)(path)) : undefined;
        if (!parent || parent.type === 'outside')
            return { type: 'outside', real: path };
        let real = (0,external_node_path_.join)(parent.real, (0,external_node_path_.basename)(path));
        let stats = linkStat(real);
        if (stats?.isSymbolicLink()) {
            try {
                real = (0,external_node_fs_.realpathSync)(real);
            }
            catch {
                return { type: 'missing', real };
            }
            stats = linkStat(real);
        }
        return { type: this.holds(real) ? typeOf(stats) : 'outside', real };
    });
    isLinkOut(path) {
        return this.holds(path) && this.entry(path).type === 'outside' && (0,paths/* isFile */.fo)(path);
    }
    /** The words of a command that are files of the suite. */
    among(words) {
        return words
            .filter((word) => (0,external_node_path_.isAbsolute)(word))
            .map((word) => (0,external_node_path_.resolve)(word))
            .filter((path) => this.entry(path).type === 'file');
    }
    /** Throws a SuiteError unless `path` is a file of the suite. */
    existing(path) {
        const { type } = this.entry(path);
        if (type === 'file')
            return path;
        const state = { missing: 'is missing', folder: 'is a folder, not a file', outside: 'leads out of the suite' }[type];
        throw new errors/* SuiteError */.$K(`${(0,paths/* shownPath */.pS)(path)} ${state}; correct the case or put the file there`);
    }
    read(path) {
        const kept = this.kept.get(path);
        if (kept)
            return kept;
        this.existing(path);
        try {
            const bytes = (0,read_file/* readBytes */.io)(path);
            this.keptBytes += bytes.length;
            if (this.keptBytes <= KEPT_BYTES)
                this.kept.set(path, bytes);
            return bytes;
        }
        catch (error) {
            throw new errors/* SuiteError */.$K((0,errors/* causeOf */.rl)(error));
        }
    }
    /** Null for a file that cannot be read: that is for its case to report. */
    hash = (0,memo/* memoize */.B)((path) => {
        try {
            return (0,digest/* sha256 */.sc)(this.read(path));
        }
        catch {
            return null;
        }
    });
    /** The names of all files below `folder`, with `/`. Throws a SetupError for a link that leaves the suite. */
    list(folder) {
        return this.proposedFolders.get(folder) ?? this.listed(folder);
    }
    listed = (0,memo/* memoize */.B)((folder) => [...this.walk(folder, '', [])].sort());
    *walk(path, name, above) {
        const { type, real } = this.entry(path);
        if (type === 'outside')
            throw new errors/* SetupError */.w3('leads out of the suite; put a copy there instead', { file: (0,paths/* shownPath */.pS)(path) });
        if (type === 'file' && name)
            yield name;
        if (type !== 'folder' || above.includes(real))
            return;
        let children;
        try {
            children = (0,external_node_fs_.readdirSync)((0,byte_text/* bytesOfText */.q$)(real), 'buffer').map(byte_text/* textOfBytes */.gm);
        }
        catch (error) {
            throw new errors/* SetupError */.w3(`cannot be read: ${(0,errors/* causeOf */.rl)(error)}; check its permissions`, { file: (0,paths/* shownPath */.pS)(path) });
        }
        for (const child of children) {
            if (path === this.root && (child === '.git' || child === 'conform.lock'))
                continue;
            yield* this.walk((0,external_node_path_.join)(path, child), name ? `${name}/${child}` : child, [...above, real]);
        }
    }
    /** From now on `path` reads as this file or folder, so that a recording can be judged before it is written. */
    propose(path, recording) {
        if (Buffer.isBuffer(recording)) {
            this.kept.set(path, recording);
            return;
        }
        this.proposedFolders.set(path, [...recording.keys()].sort());
        for (const [name, bytes] of recording)
            this.kept.set((0,external_node_path_.join)(path, name), bytes);
    }
    has(path) {
        return this.kept.has(path) || this.entry(path).type === 'file';
    }
}

// EXTERNAL MODULE: ./build/suite/filters.js + 2 modules
var filters = __webpack_require__(34181);
// EXTERNAL MODULE: ./build/suite/inputs.js
var inputs = __webpack_require__(56878);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./build/suite/settings-schema.js
var settings_schema = __webpack_require__(62776);
;// CONCATENATED MODULE: ./build/suite/requirements.js








/** A data file may have columns of its own. */
const documentTable = schemas/* preprocess */.vkY(schema_parts/* withoutIgnored */.fq, schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc(settings_schema/* REQUIREMENT_KEYS */.Ll)));
/** Also adds the suite's files that it reads to `sources`. */
async function loadRequirements(settings, suite, sources) {
    const tables = [];
    for (const { value, locate, byAdopter } of settings.requirements) {
        if (typeof value !== 'string' && !((0,json_value/* isObject */.Gv)(value) && typeof value.file === 'string')) {
            tables.push((0,validate/* validate */.t)(settings_schema/* requirementTable */.wD, { value, locate }));
            continue;
        }
        const { file, filter } = (0,validate/* validate */.t)(settings_schema/* requirementSource */.br, { value: (0,json_value/* isObject */.Gv)(value) ? value : { file: value }, locate });
        const path = (0,external_node_path_.resolve)(suite.root, file);
        if (!byAdopter)
            sources.add(path);
        const document = await (0,suite_document/* readDocument */.u0)(path);
        tables.push((0,validate/* validate */.t)(documentTable, filter ? await (0,filters/* filterDocument */.Wb)(suite, filter, document, () => locate(['filter'])) : document));
    }
    return new Map(tables.flatMap((table) => Object.entries(table)));
}

// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
;// CONCATENATED MODULE: ./build/suite/rule-inputs.js










function commandInput(command, locate, { suite, launcher, sources }) {
    const { root, env } = suite;
    const argv = (0,exec_command/* absoluteCommand */.v$)(command, { root, here: root });
    for (const path of suite.files.among(argv))
        sources.add(path);
    const read = async () => {
        const launch = { argv, cwd: root, env, timeoutMs: limits/* DEFAULT_TIMEOUT_SECONDS */.KU * 1000, maxOutput: limits/* LIMITS */.b1.jsonBytes };
        const outcome = await launcher.run(launch, Buffer.alloc(0));
        const trouble = (0,exec_command/* troubleOf */.LH)(outcome, launch);
        if (trouble)
            throw new errors/* SetupError */.w3(`the rule's command ${trouble}`, locate());
        try {
            return { value: (0,parse/* parseJsonBytes */.dQ)(outcome.stdout, { lastKeyWins: true }), locate: () => locate() };
        }
        catch (error) {
            if (!(error instanceof parse/* JsonSyntaxError */.q3))
                throw error;
            throw new errors/* SetupError */.w3(`the rule's command must print one JSON document: ${(0,errors/* causeOf */.rl)(error)}`, locate());
        }
    };
    return { scope: {}, locate, read };
}
async function keepListed(files, glob, list, { suite, sources }) {
    sources.add(list);
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const pattern = new Minimatch(glob.replace(/\/$/, ''), { dot: true });
    const found = new Set(files);
    const listed = new Set();
    const missing = [];
    for (const [index, line] of (0,read_file/* readText */.yR)(list)
        .split(/\r\n?|\n/)
        .entries()) {
        if (/^\s*(#|$)/.test(line))
            continue;
        const name = suite.files.nameOf((0,external_node_path_.resolve)((0,external_node_path_.dirname)(list), line.trim()));
        listed.add(name);
        if (found.has(name) || !pattern.match(name))
            continue;
        const message = `${(0,visible/* quoted */.TL)(name)} is listed but missing; restore the file, or take it off the list`;
        missing.push({ message, place: { file: (0,paths/* shownPath */.pS)(list), line: index + 1 } });
    }
    // Half a checkout would otherwise pass at 100%.
    if (missing.length && files.length)
        throw new errors/* SetupError */.w3(missing);
    return files.filter((file) => listed.has(file));
}
function scopeOf(file, glob) {
    const steps = glob.replace(/\/$/, '').split('/');
    const fixed = steps.findIndex((step) => /[*?[{(]/.test(step));
    const name = file.split('/').slice(fixed).join('/');
    if (glob.endsWith('/'))
        return { file, dir: file, stem: external_node_path_.posix.basename(file), name };
    const { dir, name: stem, ext } = external_node_path_.posix.parse(file);
    return { file, dir: dir || '.', stem, name: name.slice(0, name.length - ext.length) };
}
/** `locate` finds the rule's `each`. */
async function ruleInputs(each, locate, context) {
    if (each.run)
        return [commandInput(each.run, () => locate(['run']), context)];
    const { root } = context.suite;
    const glob = external_node_path_.posix.normalize(each.files);
    if (/^(\/|\.\.(\/|$))/.test(glob))
        throw new errors/* SetupError */.w3(`${(0,visible/* quoted */.TL)(glob)} leads out of the suite; make it relative to the suite's root`, locate(['files']));
    const matched = findPaths(root, glob).filter((file) => (0,paths/* isFolder */.lQ)((0,external_node_path_.resolve)(root, file)) === glob.endsWith('/'));
    const files = each.listed_in ? await keepListed(matched, glob, (0,external_node_path_.resolve)(root, each.listed_in), context) : matched;
    if (files.length === 0) {
        const problem = matched.length
            ? `nothing that ${(0,visible/* quoted */.TL)(glob)} matches is listed in ${each.listed_in}`
            : `${(0,visible/* quoted */.TL)(glob)} matches nothing in ${(0,paths/* shownPath */.pS)(root)}`;
        throw new errors/* SetupError */.w3(`${problem}; check the rule, and that --suite names the right folder`, locate(['files']));
    }
    return files.map((file) => {
        const path = (0,external_node_path_.resolve)(root, file);
        const place = { file: (0,paths/* shownPath */.pS)(path) };
        if (context.suite.files.entry(path).type === 'outside')
            throw new errors/* SetupError */.w3('leads out of the suite; put a copy there instead', place);
        context.sources.add(path);
        return { scope: scopeOf(file, glob), locate: () => place, read: () => (0,suite_document/* readDocument */.u0)(path) };
    });
}

;// CONCATENATED MODULE: ./build/suite/template.js





const NAMES = ['file', 'dir', 'stem', 'name', 'item', 'index', 'parent', 'parent_index'];
const PLACEHOLDER = /\{\{\s*(\w+(?:\.[^.{}]+?)*)\s*\}\}/;
function valueIn(scope, name) {
    return name.reduce(pointer/* child */.jf, scope);
}
function asText(value) {
    if (typeof value === 'string')
        return value;
    return (0,json_value/* isNumber */.Et)(value) ? (0,json_value/* asTyped */.j4)(value) : (0,stringify/* stringifyJson */.s)(value ?? null);
}
/** An id, an argument and a variable are text, whatever the type of the value put there. */
function staysText([key, ...rest]) {
    return key === 'id' || ((key === 'args' || key === 'env') && rest.length > 0);
}
/** Compiled once, as a rule may have 100,000 items. Inserted values are never looked at again. */
function compileTemplate(template, locate) {
    const names = [];
    const compileText = (text, path, typed) => {
        // Odd pieces are names.
        const pieces = text.split(PLACEHOLDER).map((piece, index) => (index % 2 ? piece.split('.') : piece));
        for (const piece of pieces) {
            if (typeof piece === 'string')
                continue;
            const first = piece[0];
            if (!NAMES.includes(first))
                throw new errors/* SetupError */.w3(`unknown name {{${first}}}; ${(0,nearest/* suggestion */.h)(first, NAMES)}`, locate(path));
            names.push(piece);
        }
        const [before, name, after] = pieces;
        if (name === undefined)
            return () => text;
        if (typed && pieces.length === 3 && !before && !after)
            return (scope) => valueIn(scope, name);
        return (scope) => pieces.map((piece) => (typeof piece === 'string' ? piece : asText(valueIn(scope, piece)))).join('');
    };
    const compile = (value, path) => {
        if (typeof value === 'string')
            return compileText(value, path, !staysText(path));
        if (Array.isArray(value)) {
            const items = value.map((item, index) => compile(item, [...path, String(index)]));
            return (scope) => items.map((item) => item(scope));
        }
        if (!(0,json_value/* isObject */.Gv)(value))
            return () => value;
        const members = (0,json_value/* entriesOf */.Mc)(value).map(([key, item]) => [compileText(key, path, false), compile(item, [...path, key])]);
        return (scope) => (0,json_value/* objectOf */.Xy)(members.map(([key, item]) => [key(scope), item(scope)]));
    };
    return { names, locate, fill: compile(template, []) };
}

;// CONCATENATED MODULE: ./build/suite/rules.js









function refuseTooMany(count, locate) {
    if (count > limits/* LIMITS */.b1.cases)
        throw new errors/* SetupError */.w3(`the suite has more than the limit of ${limits/* LIMITS */.b1.cases} cases; split it`, locate?.());
}
function templatesOf(rule, locate) {
    const compile = (template, at) => compileTemplate((0,schema_parts/* withoutIgnored */.fq)(template), at);
    if (rule.case === undefined)
        return [];
    if (!Array.isArray(rule.case))
        return [compile(rule.case, locate)];
    return rule.case.map((template, index) => compile(template, (0,suite_document/* below */.Gz)(locate, String(index))));
}
/** What the `*` at `position` of the pointer stood for. */
function starAt(document, path, position) {
    if (position === undefined)
        return {};
    const container = path.slice(0, position).reduce(pointer/* child */.jf, document);
    const step = path[position];
    return { value: (0,pointer/* child */.jf)(container, step), index: Array.isArray(container) ? Number(step) : step };
}
function caseOf(templates, scope, locate) {
    if (templates.length === 0)
        return asCaseSource(scope.item, locate);
    const lacks = ({ names }) => names.find((name) => valueIn(scope, name) === undefined);
    const template = templates.find((candidate) => !lacks(candidate));
    if (template)
        return { value: template.fill(scope), locate: () => locate(), template: template.locate };
    const reasons = templates.map((each) => `{{${lacks(each)?.join('.')}}} for the one at ${(0,errors/* formatPlace */.dE)(each.locate())}`);
    throw new errors/* SetupError */.w3(`this item fits no template: it has no ${reasons.join(', and no ')}; add a template for it, or leave it out with a filter`, locate());
}
function casesOfDocument(document, items, templates, scope) {
    const stars = items.flatMap((step, position) => (step === '*' ? [position] : []));
    const selected = (0,pointer/* select */.Lt)(document.value, items);
    refuseTooMany(selected.length, document.locate);
    return selected.map(({ value, path }) => {
        const parent = starAt(document.value, path, stars.at(-2));
        const index = starAt(document.value, path, stars.at(-1)).index;
        return caseOf(templates, { ...scope, item: value, index, parent: parent.value, parent_index: parent.index }, (0,suite_document/* below */.Gz)(document.locate, ...path));
    });
}
async function expandRule(rule, locate, context, faults) {
    const { items, filter, run } = rule.each;
    const templates = templatesOf(rule, (0,suite_document/* below */.Gz)(locate, 'case'));
    // A matched file need not be a document at all.
    const readsDocuments = [items, filter, run].some((key) => key !== undefined) ||
        templates.length === 0 ||
        templates.some(({ names }) => names.some(([name]) => name === 'item'));
    const faultsBefore = faults.length;
    const cases = [];
    for (const input of await ruleInputs(rule.each, (0,suite_document/* below */.Gz)(locate, 'each'), context)) {
        await (0,errors/* collecting */.HI)(faults, async () => {
            if (!readsDocuments)
                return cases.push([caseOf(templates, input.scope, input.locate)]);
            const read = await input.read();
            const document = filter
                ? await (0,filters/* filterDocument */.Wb)(context.suite, filter, read, () => locate(['each', 'filter']))
                : read;
            const made = casesOfDocument(document, (0,pointer/* parsePointer */.vp)(items ?? ''), templates, input.scope);
            if (made.length === 0)
                context.suite.warnings.push({ message: `has no item at ${items}, so it makes no case`, place: input.locate() });
            return cases.push(made);
        });
    }
    const all = cases.flat();
    if (all.length > 0 || faults.length > faultsBefore)
        return all;
    throw new errors/* SetupError */.w3(`the rule makes no case, as ${items} leads to nothing; check the pointer`, locate(['each', 'items']));
}
async function* expandRules(settings, context, faults) {
    for (const [index, rule] of (settings.generate ?? []).entries()) {
        const locate = (0,suite_document/* below */.Gz)(settings.locate, 'generate', String(index));
        yield (await (0,errors/* collecting */.HI)(faults, () => expandRule(rule, locate, context, faults))) ?? [];
    }
}

// EXTERNAL MODULE: ./build/suite/settings.js
var suite_settings = __webpack_require__(68790);
;// CONCATENATED MODULE: ./build/suite/load.js



















/** The case as plain data. */
function keysOfCase({ locate, ...keys }) {
    return keys;
}
async function emptySuite(settings, kinds, launcher) {
    const { root, reference, implementations } = settings;
    const faults = [];
    const env = (0,environment/* inheritedEnvironment */.a)([...(settings.unset_env ?? []), ...(settings.secrets ?? [])]);
    const files = new SuiteFiles(root);
    const filterFiles = [...settings.filters.values()].flatMap(({ run, here, byAdopter }) => run && !byAdopter ? files.among((0,exec_command/* absoluteCommand */.v$)(run, { root, here })) : []);
    if (reference !== undefined && !implementations.has(reference)) {
        const message = `no implementation is called ${(0,visible/* quoted */.TL)(reference)}; ${(0,nearest/* suggestion */.h)(reference, [...implementations.keys()])}`;
        faults.push({ message, place: settings.locate(['reference']) });
    }
    return {
        root,
        name: settings.name ?? (0,external_node_path_.basename)(root),
        version: settings.version,
        cases: [],
        goldenFolder: (0,external_node_path_.resolve)(root, settings.golden ?? 'golden'),
        masks: settings.masks ?? [],
        filters: await (0,filters/* loadFilters */.Ir)(settings, { launcher, cwd: root, env, maxOutput: limits/* LIMITS */.b1.jsonBytes }, faults),
        requirements: new Map(),
        files,
        env,
        warnings: [],
        settings,
        kinds,
        sources: new Set([...(settings.file ? [settings.file] : []), ...filterFiles]),
        faults,
    };
}
/** Gives a function that adds cases to the suite, or their faults. */
function caseCollector(suite, options) {
    const read = caseReader(suite.kinds, suite.settings.defaults);
    const known = new Map();
    const untwinned = new Set();
    const told = new Set();
    const spelledOut = (testCase) => (0,stringify/* stringifyJson */.s)(keysOfCase(testCase), { sortKeys: true });
    const add = (source, byRule) => {
        const testCase = read(source);
        const { id } = testCase;
        const first = known.get(id);
        if (first) {
            const written = byRule && untwinned.delete(id);
            if (written && spelledOut(first) === spelledOut(testCase))
                return;
            const step = written ? 'if "conform generate" wrote that file, run it again' : 'give each case its own';
            throw new errors/* SetupError */.w3(`the id ${(0,visible/* quoted */.TL)(id)} is already used at ${(0,errors/* formatPlace */.dE)(first.locate(['id']))}; ${step}`, source.locate(['id']));
        }
        (0,inputs/* checkReferences */.$x)(testCase, suite, suite.kinds[testCase.expect.kind], suite.settings);
        known.set(id, testCase);
        if (!byRule && suite.settings.generate)
            untwinned.add(id);
        suite.cases.push(testCase);
        options.onlyRules?.(id, source.value);
    };
    return (sources, byRule) => {
        refuseTooMany(Math.max(sources.length, known.size));
        for (const source of sources) {
            try {
                add(source, byRule);
            }
            catch (error) {
                if (!(error instanceof errors/* SetupError */.w3))
                    throw error;
                for (const { message, place } of error.faults) {
                    const full = source.template
                        ? `${message} (made by the template at ${(0,errors/* formatPlace */.dE)(source.template())})`
                        : message;
                    // A fault of a template, or of a shared folder, is the same for every case that has it.
                    const key = source.template ? full : `${place && (0,errors/* formatPlace */.dE)(place)} ${full}`;
                    if (!told.has(key))
                        suite.faults.push({ message: full, place });
                    told.add(key);
                }
            }
        }
        refuseTooMany(known.size);
    };
}
/** Throws a SetupError only when nothing more can be learnt. All other faults are in the suite's `faults`. */
async function loadSuite(options, kinds, launcher) {
    const settings = await (0,suite_settings/* loadSettings */.M)(options, kinds);
    const suite = await emptySuite(settings, kinds, launcher);
    const { faults, sources } = suite;
    suite.requirements =
        (await (0,errors/* collecting */.HI)(faults, () => loadRequirements(settings, suite, sources))) ?? suite.requirements;
    const collect = caseCollector(suite, options);
    const caseFiles = options.onlyRules ? [] : findCaseFiles(settings, options.cases);
    for (const { path } of caseFiles)
        sources.add(path);
    for await (const written of readCaseFiles(caseFiles, faults))
        collect(written, false);
    for await (const made of expandRules(settings, { suite, launcher, sources }, faults))
        collect(made, true);
    suite.cases.sort(id_order/* byId */.$);
    for (const [name, cases] of (0,group/* groupBy */.$)(suite.cases, ({ expect }) => expect.kind)) {
        for (const fault of kinds[name]?.faults?.(cases, suite) ?? [])
            faults.push(fault);
    }
    if (suite.cases.length === 0 && faults.length === 0) {
        const step = options.onlyRules
            ? 'its settings have no "generate" rule'
            : 'add a *.case.json or *.case.yaml file to its cases folder';
        faults.push({ message: `the suite ${(0,visible/* quoted */.TL)(suite.name)} in ${(0,paths/* shownPath */.pS)(suite.root)} has no cases; ${step}` });
    }
    return suite;
}

// EXTERNAL MODULE: ./build/suite/lock.js
var lock = __webpack_require__(40900);
// EXTERNAL MODULE: ./build/run/replace-all.js
var replace_all = __webpack_require__(49236);
;// CONCATENATED MODULE: ./build/run/secrets.js


const HIDDEN = '***';
const SHORTEST_LINE = 4;
/** A value as it may be printed: whole, a line at a time, in a JSON string, or made visible. */
function spellings(value) {
    const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= SHORTEST_LINE);
    return [value, ...lines].flatMap((text) => [text, JSON.stringify(text).slice(1, -1), (0,visible/* visible */.RK)(text)]);
}
function secretsOf(names) {
    // GitHub gives a pull request from a fork each secret as an empty value.
    const values = Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
    const replacements = new Map(Object.values(values)
        .flatMap(spellings)
        .map((text) => [text, HIDDEN]));
    const pattern = (0,replace_all/* anyOf */.E)(replacements.keys());
    const hide = (text) => text.replace(pattern, HIDDEN);
    const hideBytes = (bytes) => (0,replace_all/* replaceInBytes */.R)(bytes, replacements);
    const hideIn = (data) => {
        if (typeof data === 'string')
            return hide(data);
        if (Array.isArray(data))
            return data.map(hideIn);
        return data && typeof data === 'object'
            ? Object.fromEntries(Object.entries(data).map(([key, item]) => [hide(key), hideIn(item)]))
            : data;
    };
    const hideObserved = (observation) => {
        let found = false;
        const hidden = (bytes) => {
            const result = hideBytes(bytes);
            found ||= result !== bytes;
            return result;
        };
        const hiddenFile = (change) => {
            const bytes = change.type === 'written' && hidden(change.read());
            return bytes ? { ...change, read: () => bytes } : change;
        };
        const result = {
            ...observation,
            stdout: hidden(observation.stdout),
            stderr: hidden(observation.stderr),
            changes: observation.changes?.map(hiddenFile),
            replies: observation.replies?.map(({ line, files }) => ({
                line: line && hidden(line),
                files: new Map([...files].map(([name, bytes]) => [name, bytes && hidden(bytes)])),
            })),
        };
        return found ? result : undefined;
    };
    const none = replacements.size === 0;
    return {
        values,
        unset: names.filter((name) => !process.env[name]),
        hide,
        hideBytes,
        hideIn: (data) => (none ? data : hideIn(data)),
        hideObserved: (observation) => (none ? undefined : hideObserved(observation)),
    };
}

;// CONCATENATED MODULE: ./build/run/stage.js









/** Loads the suite, faults and all. However `work` ends, no process and no temporary folder is left. */
async function onStage(options, signal, work) {
    const { jobs = (0,external_node_os_.availableParallelism)(), timeout, maxOutput = limits/* LIMITS */.b1.streamBytes, allowLive = false } = options;
    const launcher = createLauncher(jobs);
    const folders = (0,work_folders/* createWorkFolders */.X)();
    const stop = () => {
        stage.stopped = true;
        void launcher.close();
    };
    const stage = { launcher, folders, jobs, timeout, maxOutput, allowLive, stopped: false, stop };
    signal?.addEventListener('abort', stop);
    try {
        stage.suite = await loadSuite(options, kinds/* KINDS */.G, launcher);
        stage.secrets = secretsOf(stage.suite.settings.secrets ?? []);
        return await work(stage);
    }
    catch (error) {
        if (!(error instanceof errors/* SetupError */.w3 && stage.secrets))
            throw error;
        throw new errors/* SetupError */.w3(error.faults.map(({ message, place }) => ({ message: stage.secrets.hide(message), place })));
    }
    finally {
        signal?.removeEventListener('abort', stop);
        await launcher.close();
        folders.close();
    }
}
function refuseFaults({ faults }) {
    if (faults.length)
        throw new errors/* SetupError */.w3(faults);
}
async function refuseFaultsAndChanges(suite) {
    refuseFaults({ ...suite, faults: [...(await (0,lock/* lockFaults */.ZB)(suite)), ...suite.faults] });
}
/** Works through the items in order, `jobs` at a time, until the stage is stopped. */
async function inLanes(stage, items, work) {
    let next = 0;
    const lane = async () => {
        try {
            while (next < items.length && !stage.stopped)
                await work(items[next++]);
        }
        catch (error) {
            stage.stop();
            throw error;
        }
    };
    const lanes = await Promise.allSettled(Array.from({ length: Math.min(stage.jobs, items.length) }, lane));
    for (const ended of lanes)
        if (ended.status === 'rejected')
            throw ended.reason;
}


/***/ }),

/***/ 86384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ caseId),
/* harmony export */   o: () => (/* binding */ CASE_KEYS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5790);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79647);



function idProblem(id) {
    if (/[\p{Cc}\p{Cs}]/u.test(id))
        return 'an id may not hold a control character';
    if (id.includes('*') || id.includes(' #'))
        return 'an id may not hold "*" or " #", which have a meaning in lists of ids';
    if (id !== id.trim())
        return 'an id may not start or end with a space';
    return /(^|\/)\.{0,2}(\/|$)/.test(id) ? 'an id may not have an empty, "." or ".." step between slashes' : undefined;
}
const argument = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)((0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .textOr */ .ph)({ file: _content_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTENT_KEYS */ .PQ.file }), (value) => typeof value === 'string' && value.includes('\0') ? 'an argument cannot hold a NUL; use stdin' : undefined);
/** All but `id` and `expect`. */
const CASE_KEYS = {
    description: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 'What the case checks. Shown when it fails.'),
    tier: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'The level of conformance that the case belongs to.'),
    tags: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, 'For selecting with --tag.'),
    requirements: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, 'The ids of the requirements that the case covers.'),
    requires_capabilities: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, 'The case is skipped unless the implementation claims them all.'),
    skip: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'Why the case is not run. Reported as a gap, never as a pass.'),
    live: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'The case gets the secrets, and is skipped without --allow-live.'),
    command: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'The subcommand, or the tool that stands for {tool}.'),
    args: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(argument), "The arguments. {file} is passed as that file's absolute path."),
    path_args: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'False: arguments that name files are passed as they are, not as absolute paths.'),
    fixture_dir: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, "The case's input folder, relative to the suite's root."),
    stdin: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_content_js__WEBPACK_IMPORTED_MODULE_0__/* .content */ .Qs, 'What the implementation reads. Default: nothing.'),
    env: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .variables */ .Ee, 'Extra environment variables.'),
    timeout: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'Seconds. Default: 60.'),
    isolate: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'Run in a fresh copy of fixture_dir, with a fixed environment.'),
    files: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .workName */ .R9, _content_js__WEBPACK_IMPORTED_MODULE_0__/* .content */ .Qs), 'Files written into the work folder first. Implies isolate.'),
    full: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .workName */ .R9), 'Names made as links to /dev/full. Implies isolate.'),
    stdout_full: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'Send stdout to /dev/full. Implies isolate.'),
    golden_impl: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, "The named implementation that this case's golden is recorded from."),
};
const caseId = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm, idProblem).describe("Unique in the suite. Default for a file with one case: the file's path.");


/***/ }),

/***/ 78483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ expectOfKind),
/* harmony export */   hr: () => (/* binding */ expectOfAnyKind),
/* harmony export */   oe: () => (/* binding */ caseSchema),
/* harmony export */   zR: () => (/* binding */ DEFAULT_KIND)
/* harmony export */ });
/* harmony import */ var _case_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86384);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79647);


const DEFAULT_KIND = 'json-subset';
function kindKey(kinds) {
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(Object.keys(kinds)), `How the response is judged. Default: ${DEFAULT_KIND}.`);
}
function expectOfKind(kinds, kind) {
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({ kind: kindKey(kinds), ...kind.keys });
}
/** An `expect` whose kind may come from elsewhere. Where two kinds share a key, the earlier one's form is the wider. */
function expectOfAnyKind(kinds) {
    const shapes = Object.values(kinds).map((kind) => kind.keys);
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({ kind: kindKey(kinds), ...Object.assign({}, ...shapes, ...shapes.toReversed()) });
}
function caseSchema(expect = _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq) {
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({ id: _case_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .caseId */ .I.optional(), ..._case_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .CASE_KEYS */ .o, expect: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(expect, 'What makes the case pass.') });
}


/***/ }),

/***/ 11757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ overDefaults)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

/** Writing the first of a pair drops the inherited keys that the second names. */
const DISPLACES = [
    ['file', ['value', 'one_of']],
    ['value', ['file', 'one_of', 'baseline_field']],
    ['one_of', ['file', 'value', 'baseline_field']],
    ['evaluator', ['evaluators']],
    ['evaluators', ['evaluator']],
];
function inheritedExpect(under, over) {
    const displaced = DISPLACES.flatMap(([key, others]) => (over[key] === undefined ? [] : others));
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(under).filter(([key]) => !displaced.includes(key)));
}
/** Case keys over case keys: `env`, `files` and `expect` merge one level deep, and the others replace. */
function overDefaults(under, over) {
    if (!under)
        return over;
    const merged = { ...under, ...over };
    for (const key of ['env', 'files', 'expect']) {
        const [low, high] = [under[key], over[key]];
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(low) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(high))
            merged[key] = { ...(key === 'expect' ? inheritedExpect(low, high) : low), ...high };
    }
    return merged;
}


/***/ }),

/***/ 7370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ below),
/* harmony export */   Q8: () => (/* binding */ jsonDocument),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   Vr: () => (/* binding */ readAuthored),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48806);
/* harmony import */ var _base_line_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35893);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88768);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4424);







const YAML_NAME = /\.ya?ml$/i;
const WORKBOOK_NAME = /\.xlsx$/i;
function below(locate, ...steps) {
    return (path = []) => locate([...steps, ...path]);
}
function jsonLocator(text, file) {
    const positionOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(() => (0,_base_line_index_js__WEBPACK_IMPORTED_MODULE_6__/* .lineIndex */ .D)(text));
    const membersAt = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .B)((offset) => {
        const members = new Map();
        (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .scanMembers */ .Dw)(text, offset, (step, key, value) => members.set(step, [key, value]));
        return members;
    });
    return (path = []) => {
        let [key, value] = [Math.max(0, text.search(/\S/)), 0];
        for (const step of path) {
            const found = membersAt(value).get(step);
            if (!found)
                break;
            [key, value] = found;
        }
        return { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(file), ...positionOf()(key) };
    };
}
function jsonDocument(text, file, dialect) {
    try {
        return { value: (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text, dialect), locate: jsonLocator(text, file) };
    }
    catch (error) {
        if (!(error instanceof _json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonSyntaxError */ .q3))
            throw error;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`not valid JSON: ${error.problem}; correct it`, { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(file), ...error.position });
    }
}
/** A data file may be someone else's, so it is taken as `JSON.parse` would take it. */
const DATA = { comments: true, lastKeyWins: true };
async function parseDocument(bytes, file, dialect = DATA) {
    if (YAML_NAME.test(file))
        return (await Promise.all(/* import() */[__webpack_require__.e(243), __webpack_require__.e(92)]).then(__webpack_require__.bind(__webpack_require__, 62092))).yamlDocument((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file), file);
    if (!WORKBOOK_NAME.test(file))
        return jsonDocument((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file), file, dialect);
    const place = { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(file) };
    return { value: await (await Promise.all(/* import() */[__webpack_require__.e(865), __webpack_require__.e(599)]).then(__webpack_require__.bind(__webpack_require__, 15599))).readWorkbook(bytes, place), locate: () => place };
}
async function readDocument(file, dialect) {
    const limit = YAML_NAME.test(file) || WORKBOOK_NAME.test(file) ? _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes : _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.jsonBytes;
    return parseDocument((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)(file, limit), file, dialect);
}
/** A settings or case file, where a key written twice is a mistake. */
function readAuthored(file) {
    return readDocument(file, { comments: true });
}


/***/ }),

/***/ 34181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wb: () => (/* binding */ filterDocument),
  G: () => (/* binding */ filterNamed),
  Ir: () => (/* binding */ loadFilters)
});

// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var command = __webpack_require__(37241);
// EXTERNAL MODULE: ./build/filter/filter.js
var filter_filter = __webpack_require__(56525);
;// CONCATENATED MODULE: ./build/filter/command.js



function commandFilter(name, argv, host) {
    const { launcher, cwd, env, maxOutput } = host;
    return {
        takes: 'bytes',
        async apply(input, timeoutMs) {
            const { ending, stdout, stderr } = await launcher.run({ argv, cwd, env, maxOutput, timeoutMs }, input);
            const said = (what) => `filter ${(0,visible/* quoted */.TL)(name)} ${what}${stderr.length ? `: ${(0,visible/* excerpt */.Kb)(stderr)}` : ''}`;
            switch (ending.type) {
                case 'exit':
                    if (ending.code !== 0)
                        throw new filter_filter/* FilterFailure */.F(said(`exited with ${ending.code}`));
                    if (stdout.length === 0 && input.length > 0)
                        throw new filter_filter/* FilterFailure */.F(said('printed nothing'));
                    return stdout;
                case 'signal':
                    throw new filter_filter/* FilterFailure */.F(said(`was killed by ${ending.signal}`));
                case 'output-limit':
                    throw new filter_filter/* FilterFailure */.F(said(`printed more than ${maxOutput} bytes on ${ending.stream}`));
                case 'timeout':
                    throw new errors/* SuiteError */.$K(said(`did not finish within ${timeoutMs / 1000} s`));
                case 'not-started':
                    throw new errors/* SuiteError */.$K(said(`cannot start ${(0,visible/* quoted */.TL)(argv[0] ?? '')}: ${ending.cause}`));
                case 'interrupted':
                    throw new errors/* SuiteError */.$K(said('was interrupted'));
            }
        },
    };
}

;// CONCATENATED MODULE: ./build/filter/create.js

/** Most suites use no filter, and should not pay for the libraries behind them. */
function loadedOnUse(load) {
    let loading;
    return {
        takes: 'json',
        async apply(input, timeoutMs) {
            loading ??= load();
            return (await loading)(input, timeoutMs);
        },
    };
}
const BUILT_IN_FILTERS = {
    html: loadedOnUse(async () => (await Promise.all(/* import() */[__webpack_require__.e(223), __webpack_require__.e(991)]).then(__webpack_require__.bind(__webpack_require__, 9991))).normalizeHtml),
    'toml-tagged': loadedOnUse(async () => (await __webpack_require__.e(/* import() */ 844).then(__webpack_require__.bind(__webpack_require__, 10844))).normalizeTagged),
};
function createFilter(name, definition, host) {
    if ('argv' in definition)
        return commandFilter(name, definition.argv, host);
    return loadedOnUse(async () => (await Promise.all(/* import() */[__webpack_require__.e(132), __webpack_require__.e(821)]).then(__webpack_require__.bind(__webpack_require__, 41821))).jsonataTransform(name, definition.jsonata));
}
/** Why the expression does not compile, if it does not. */
async function jsonataProblem(expression) {
    return (await Promise.all(/* import() */[__webpack_require__.e(132), __webpack_require__.e(821)]).then(__webpack_require__.bind(__webpack_require__, 41821))).syntaxProblem(expression);
}

// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
;// CONCATENATED MODULE: ./build/suite/filters.js











async function loadFilters(settings, host, faults) {
    const filters = new Map(Object.entries(BUILT_IN_FILTERS));
    for (const [name, { jsonata, run, here, locate }] of settings.filters) {
        const problem = jsonata && (await jsonataProblem(jsonata));
        if (problem)
            faults.push({
                message: `the filter ${(0,visible/* quoted */.TL)(name)} is not valid JSONata: ${problem}`,
                place: locate(['jsonata']),
            });
        const definition = run
            ? { argv: (0,command/* absoluteCommand */.v$)(run, { root: settings.root, here }) }
            : { jsonata: jsonata };
        filters.set(name, createFilter(name, definition, host));
    }
    return filters;
}
function filterNamed({ filters }, name, place) {
    const filter = filters.get(name);
    if (filter)
        return filter;
    throw new errors/* SetupError */.w3(`no filter is called ${(0,visible/* quoted */.TL)(name)}; define it under "filters", or ${(0,nearest/* suggestion */.h)(name, [...filters.keys()])}`, place());
}
function* containers(value, path) {
    const steps = (0,pointer/* stepsOf */.B_)(value);
    if (steps.length)
        yield [value, path];
    for (const step of steps)
        yield* containers((0,pointer/* child */.jf)(value, step), [...path, step]);
}
/** What a filter hands on unchanged is the same object, so a reshaped item can still be traced to its line. */
function tracing(original, reshaped) {
    const paths = (0,memo/* once */.O)(() => new Map(containers(original.value, [])));
    return (path = []) => {
        for (const [part] of containers(path.reduce(pointer/* child */.jf, reshaped) ?? null, [])) {
            const found = paths().get(part);
            if (found)
                return original.locate(found);
        }
        return original.locate();
    };
}
/** Reshapes a document while the suite loads. `place` is where the settings ask for that. */
async function filterDocument(suite, name, document, place) {
    const filter = filterNamed(suite, name, place);
    const timeoutMs = limits/* DEFAULT_TIMEOUT_SECONDS */.KU * 1000;
    try {
        const value = filter.takes === 'json'
            ? await filter.apply(document.value, timeoutMs)
            : (0,parse/* parseJsonBytes */.dQ)(await filter.apply(Buffer.from((0,stringify/* stringifyJson */.s)(document.value)), timeoutMs), {
                lastKeyWins: true,
            });
        return { value, locate: tracing(document, value) };
    }
    catch (error) {
        if (![filter_filter/* FilterFailure */.F, errors/* SuiteError */.$K, parse/* JsonSyntaxError */.q3].some((type) => error instanceof type))
            throw error;
        throw new errors/* SetupError */.w3(`cannot reshape ${document.locate().file}: ${(0,errors/* causeOf */.rl)(error)}`, place());
    }
}


/***/ }),

/***/ 56878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ checkReferences),
/* harmony export */   SR: () => (/* binding */ fixtureFolder),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   dO: () => (/* binding */ pathArgument)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _exec_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37241);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5790);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34181);







function fixtureFolder({ fixture_dir }, { files }) {
    return fixture_dir === undefined ? undefined : files.resolved('')(fixture_dir);
}
/** The file that a plain argument names, if it is one to pass as an absolute path. */
function pathArgument(argument, testCase, { files }) {
    if (testCase.isolate || testCase.path_args === false || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(argument))
        return undefined;
    const path = files.resolved(testCase.fixture_dir ?? '')(argument);
    // A link that leaves the suite counts too, so that it is refused.
    return files.entry(path).type === 'file' || files.isLinkOut(path) ? path : undefined;
}
function inputsOf(testCase, suite, kind) {
    const { stdin, files: written, args = [] } = testCase;
    const uses = kind.uses?.(testCase, suite) ?? {};
    const contents = [...(stdin === undefined ? [] : [stdin]), ...Object.values(written ?? {}), ...(uses.contents ?? [])];
    const files = [];
    for (const source of [...contents, ...args]) {
        const name = (0,_content_js__WEBPACK_IMPORTED_MODULE_5__/* .fileOf */ .W7)(source);
        if (name !== undefined)
            files.push(suite.files.pathOf(name, testCase.fixture_dir));
    }
    for (const argument of args) {
        const path = typeof argument === 'string' && pathArgument(argument, testCase, suite);
        if (path)
            files.push(path);
    }
    for (const command of uses.commands ?? [])
        files.push(...suite.files.among((0,_exec_command_js__WEBPACK_IMPORTED_MODULE_4__/* .absoluteCommand */ .v$)(command, { root: suite.root, here: suite.root })));
    for (const name of uses.filters ?? [])
        if (name !== undefined)
            (0,_filters_js__WEBPACK_IMPORTED_MODULE_6__/* .filterNamed */ .G)(suite, name, () => testCase.locate(['expect']));
    return {
        contents,
        files,
        folders: [fixtureFolder(testCase, suite), uses.folder].filter((folder) => folder !== undefined),
    };
}
/** Throws a SetupError for a name that the settings lack, or a path that leaves the suite. */
function checkReferences(testCase, suite, kind, { implementations }) {
    const { golden_impl, locate } = testCase;
    if (golden_impl !== undefined && !implementations.has(golden_impl)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`no implementation is called ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(golden_impl)}; ${(0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(golden_impl, [...implementations.keys()])}`, locate(['golden_impl']));
    }
    const { files, folders } = inputsOf(testCase, suite, kind);
    const outside = [...files, ...folders].find((path) => suite.files.entry(path).type === 'outside');
    if (outside !== undefined) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(suite.files.nameOf(outside))} leads out of the suite, and the case ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(testCase.id)} names it; put a copy inside`, locate());
    }
    for (const folder of folders)
        suite.files.list(folder);
}


/***/ }),

/***/ 40900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZB: () => (/* binding */ lockFaults)
/* harmony export */ });
/* unused harmony exports lockFile, writeLock */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9691);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49262);
/* harmony import */ var _json_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8883);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1766);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7370);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56878);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21657);











const lockSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_10__/* .literal */ .euz(1, 'this lock is from a newer conform; upgrade, or run "conform lock" again'),
    files: zod__WEBPACK_IMPORTED_MODULE_10__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()),
});
function lockFile({ root }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, 'conform.lock');
}
/** The hash of every file that the suite is made of, by its name in the suite. */
function currentHashes(suite) {
    const { files } = suite;
    const named = new Set(suite.sources);
    for (const testCase of suite.cases) {
        const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .inputsOf */ .Vc)(testCase, suite, suite.kinds[testCase.expect.kind]);
        for (const path of [...inputs.files, ...inputs.folders])
            named.add(path);
    }
    const hashes = new Map();
    for (const path of named) {
        const paths = files.entry(path).type === 'folder' ? files.list(path).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, name)) : [path];
        // A case file may be a link to anywhere, which `files` would refuse to read.
        for (const file of paths.filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo))
            hashes.set(files.nameOf(file), files.hash(file) ?? (0,_json_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(file)));
    }
    return hashes;
}
/** Gives the number of files pinned. */
function writeLock(suite) {
    const hashes = [...currentHashes(suite)].sort(([a], [b]) => (a < b ? -1 : 1));
    writeWhole(lockFile(suite), `${stringifyJson({ format: 1, files: objectOf(hashes) }, { pretty: true })}\n`);
    return hashes.length;
}
/** How the suite differs from its lock, if it has one. */
async function lockFaults(suite) {
    if (!(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(lockFile(suite)))
        return [];
    const locked = new Map(Object.entries((0,_validate_js__WEBPACK_IMPORTED_MODULE_9__/* .validate */ .t)(lockSchema, await (0,_document_js__WEBPACK_IMPORTED_MODULE_7__/* .readAuthored */ .Vr)(lockFile(suite))).files));
    const current = currentHashes(suite);
    const faults = [];
    for (const name of new Set([...locked.keys(), ...current.keys()])) {
        const [before, now] = [locked.get(name), current.get(name)];
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(suite.root, name);
        const dropped = !now && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathWithin */ .RY)(suite.root, path) !== undefined && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(path);
        // What a faulty case names is not known.
        if (before === now || (dropped && suite.faults.length > 0))
            continue;
        const change = before ? (now && 'was changed') || (dropped ? 'is no longer used' : 'is missing') : 'was added';
        faults.push({
            message: `${change} since conform.lock was written; restore or rebuild the suite, or accept this with "conform lock"`,
            place: { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(path) },
        });
    }
    return faults;
}


/***/ }),

/***/ 62776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ REQUIREMENT_KEYS),
/* harmony export */   br: () => (/* binding */ requirementSource),
/* harmony export */   dP: () => (/* binding */ settingsSchema),
/* harmony export */   jq: () => (/* binding */ ruleMap),
/* harmony export */   wD: () => (/* binding */ requirementTable)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9691);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);
/* harmony import */ var _case_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86384);
/* harmony import */ var _case_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78483);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79647);





function named(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutIgnored */ .fq, zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), schema));
}
/** Passed on untouched, so that its keys keep their order. */
const mapping = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq, (value) => ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? undefined : 'expected a mapping of keys to values')).meta({
    type: 'object',
});
const substitutions = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1, 'a token may not be empty'), _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm);
const ruleMap = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .regex */ .yG, zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, zod__WEBPACK_IMPORTED_MODULE_4__/* ["null"] */ .chJ()], 'expected a requirement id, or null to ignore the message'));
const findings = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    exit_code: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodes */ .hS, 'The exit codes of a validator that did its work. Default: [0, 1].'),
    from: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(['stdout', 'stderr']), 'Where the messages are. Default: stdout.'),
    pointer: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .pointer */ .Wn, 'For JSON: where each message is. Default: /findings/*/rule.'),
    pattern: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .regex */ .yG, "For text: each match's first group is a message."),
    map: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, mapping]), '{regex: requirement id or null}, or a file of that. The first match wins.'),
});
const implementation = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    run: _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G5.describe("The command, relative to this file. {tool} stands for a case's command."),
    path: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy]), 'Folders put first on PATH.'),
    env: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .variables */ .Ee, 'Extra environment variables. {root} and {here} may be used.'),
    version: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G5, 'A command whose first line of output goes in the label.'),
    capabilities: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy, 'What it claims, in place of what its manifest says. Empty: everything.'),
    batch: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, 'Whether it speaks the batch protocol.'),
    substitutions: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(substitutions, "Tokens, over the suite's."),
    findings: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .checked */ .KD)(findings, (value) => value.pointer !== undefined && value.pattern !== undefined ? 'give pointer or pattern, not both' : undefined), "How to read a validator's messages."),
    crash_matches: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .regex */ .yG, 'A case is a crash when stderr matches this.'),
});
const filter = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .checked */ .KD)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    jsonata: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'A JSONata expression, from JSON to JSON.'),
    run: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G5, 'A command, from stdin to stdout, relative to this file.'),
}), (value) => (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .oneKeyOf */ .FH)(value, ['jsonata', 'run']));
const each = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    files: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'A glob. One that ends in / matches folders.'),
    run: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G5, 'A command that prints JSON.'),
    listed_in: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'Keep only the files that this list names, relative to the list.'),
    filter: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'The name of a filter that reshapes each document.'),
    items: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .pointer */ .Wn, 'A JSON Pointer with * to the items of each document.'),
});
const rule = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    each: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .checked */ .KD)(each, (value) => (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .oneKeyOf */ .FH)(value, ['files', 'run']) ?? (value.run && value.listed_in ? 'listed_in goes with files' : undefined)).describe('Where the items come from.'),
    case: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(mapping).min(1, 'list at least one template'), mapping]), 'A template with {{names}}, or a list of which an item takes the first that fits. Default: each item is a case.'),
});
const REQUIREMENT_KEYS = {
    title: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'Shown beside failures.'),
    url: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, 'Where the standard says it.'),
};
const requirementTable = named((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)(REQUIREMENT_KEYS));
const requirementSource = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
    file: _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.describe('A JSON, YAML or .xlsx file.'),
    filter: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'The name of a filter that makes {ID: {title, url}} from it.'),
});
const SETTINGS_KEYS = {
    preset: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'A settings file shipped with conform, which these settings go over.'),
    name: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, "Shown in every report. Default: the folder's name."),
    version: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'Shown in every report.'),
    corpus: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({
        url: _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU.describe('Where it is published.'),
        holds: _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy.describe("Paths that must exist in the suite's root."),
    }), 'Lets a preset tell a user who points it at the wrong folder.'),
    cases: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'The folder of *.case.json and *.case.yaml files. Default: cases.'),
    golden: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'The folder of recorded results. Default: golden.'),
    generate: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rule), 'Rules that make cases from files or from a command.'),
    masks: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .masks */ .SL, 'What may differ between two correct runs.'),
    filters: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(named(filter), 'Filters by name, for project, normalize, decode and rules.'),
    requirements: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq.meta({ anyOf: [{ type: 'string' }, { type: 'object' }] }), '{ID: {title, url}}, the name of a file that holds that, or {file, filter} that makes it from one.'),
    implementations: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(named(implementation), 'Implementations by name, for --impl.'),
    reference: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU, 'The implementation that goldens are recorded from, and that runs without --impl.'),
    manifest: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, 'False: never call the manifest subcommand.'),
    prefix_args: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm), "Put before each case's args, for every implementation but the reference."),
    unset_env: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy, 'Variables removed for every case.'),
    secrets: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy, 'Variables given only to live cases, and hidden in all output.'),
    substitutions: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(substitutions, 'Tokens replaced wherever placeholders are.'),
};
function settingsSchema(kinds) {
    const defaults = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({ ..._case_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .CASE_KEYS */ .o, expect: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_case_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .expectOfAnyKind */ .hr)(kinds), "Merged under each case's own.") });
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .keys */ .HP)({ ...SETTINGS_KEYS, defaults: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(defaults, 'Case keys that every case starts from.') });
}


/***/ }),

/***/ 68790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings),
/* harmony export */   x: () => (/* binding */ settingsFileIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50578);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32100);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5650);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11757);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7370);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79647);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62776);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21657);











function settingsFileIn(folder) {
    const [file, other] = ['conform.yaml', 'conform.yml', 'conform.json']
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo);
    if (file && other)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`the suite also has ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(other)}; keep one settings file`, { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(file) });
    return file;
}
function suiteRoot(suite = '.') {
    if (suite === 'bundled')
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .INSTALL_ROOT */ .zv);
    if ((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(suite))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(suite);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(suite)} is not a folder; name the folder that holds the suite, or "bundled"`);
}
function presetFile(name, place) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .INSTALL_ROOT */ .zv, 'presets');
    const known = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((file) => file.replace(/\.yaml$/, ''));
    if (known.includes(name))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${name}.yaml`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`unknown preset ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(name)}; ${(0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(name, known)}`, place);
}
function checkCorpus({ root, corpus }) {
    const missing = corpus?.holds.filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) ?? [];
    if (missing.length === 0)
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`expected to find ${missing.join(' and ')} in the suite's folder, ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(root)}; ` +
        `check out the corpus from ${corpus?.url} and point --suite at the folder that holds ${corpus?.holds.join(' and ')}`);
}
function combine(root, layers, adopter) {
    const declared = (layer, entry, ...path) => ({
        ...entry,
        here: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(layer.file),
        locate: (0,_document_js__WEBPACK_IMPORTED_MODULE_7__/* .below */ .Gz)(layer.locate, ...path),
        byAdopter: layer === adopter,
    });
    const byName = (key, table) => new Map(layers.flatMap((layer) => Object.entries(table(layer.keys) ?? {}).map(([name, entry]) => [name, declared(layer, entry, key, name)])));
    const defaults = layers.flatMap(({ value }) => value.defaults ? [(0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutIgnored */ .fq)(value.defaults)] : []);
    return {
        ...Object.assign({}, ...layers.map((layer) => layer.keys)),
        root,
        defaults: defaults.reduce(_defaults_js__WEBPACK_IMPORTED_MODULE_6__/* .overDefaults */ .v, undefined),
        implementations: byName('implementations', (keys) => keys.implementations),
        filters: byName('filters', (keys) => keys.filters),
        requirements: layers.flatMap((layer) => layer.keys.requirements === undefined
            ? []
            : [declared(layer, { value: layer.keys.requirements }, 'requirements')]),
        locate: (path = []) => layers.findLast(({ value }) => Object.hasOwn(value, path[0] ?? ''))?.locate(path) ?? { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(root) },
    };
}
async function loadSettings(options, kinds) {
    const schema = (0,_settings_schema_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsSchema */ .dP)(kinds);
    const readLayer = async (file) => {
        if (file === undefined)
            return undefined;
        const { value, locate } = await (0,_document_js__WEBPACK_IMPORTED_MODULE_7__/* .readAuthored */ .Vr)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file));
        const document = { value: (value ?? {}), locate };
        return { ...document, file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file), keys: (0,_validate_js__WEBPACK_IMPORTED_MODULE_10__/* .validate */ .t)(schema, document) };
    };
    const root = suiteRoot(options.suite);
    const own = await readLayer(settingsFileIn(root));
    const adopter = await readLayer(options.config);
    const asking = options.preset === undefined ? [adopter, own].find((layer) => layer?.keys.preset) : undefined;
    const presetName = options.preset ?? asking?.keys.preset;
    const preset = await readLayer(presetName === undefined ? undefined : presetFile(presetName, asking?.locate(['preset'])));
    const settings = {
        ...combine(root, [preset, own, adopter].filter((layer) => layer !== undefined), adopter),
        file: own?.file,
    };
    checkCorpus(settings);
    return settings;
}


/***/ }),

/***/ 21657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88532);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5862);





const TYPE_NAMES = {
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of names to values',
};
function isWrongType([first]) {
    return first?.path.length === 0 && (first.code === 'invalid_type' || first.code === 'invalid_value');
}
/** Of a union's branches, only the one that has the value's type has something useful to say. */
function* flatten(issues, base) {
    for (const issue of issues) {
        const path = [...base, ...issue.path.map(String)];
        const inner = issue.code === 'invalid_union' ? issue.errors.find((branch) => !isWrongType(branch)) : undefined;
        if (inner)
            yield* flatten(inner, path);
        else
            yield { issue, path };
    }
}
function faultsOf(issue, path, { value, locate }) {
    if (issue.code === 'unrecognized_keys') {
        const messages = issue.message.split('\n');
        return issue.keys.map((key, index) => ({ message: messages[index], place: locate([...path, key]) }));
    }
    const key = path.findLast((step) => !/^\d+$/.test(step));
    const name = key === undefined ? 'this' : `${key === path.at(-1) ? '' : 'an item of '}"${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(key)}"`;
    const found = path.reduce(_json_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf, value);
    const problem = issue.code === 'invalid_key' ? issue.issues[0]?.message : issue.message;
    const shown = found === undefined ? 'missing' : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .s)(found), 80));
    return [
        {
            message: `${name} is ${issue.code === 'invalid_key' ? 'not a usable name' : shown}; ${problem}`,
            place: locate(path),
        },
    ];
}
zod__WEBPACK_IMPORTED_MODULE_4__/* .config */ .$W({
    customError: (issue) => issue.code === 'invalid_type' ? `expected ${TYPE_NAMES[issue.expected] ?? 'a value'}` : undefined,
});
/** Throws a SetupError that has every fault of the document, each at its line. */
function validate(schema, document) {
    const result = schema.safeParse(document.value);
    if (result.success)
        return result.data;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3([...flatten(result.error.issues, [])].flatMap(({ issue, path }) => faultsOf(issue, path, document)));
}


/***/ })

};
