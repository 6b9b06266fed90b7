export const id = 493;
export const ids = [493];
export const modules = {

/***/ 64766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ scratchFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** A new folder outside the workspace. Later steps can read it, and the runner removes it when the job ends. */
function scratchFolder() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'conform-'));
}


/***/ }),

/***/ 26955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 48806:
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

/***/ 35893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ lineIndex)
/* harmony export */ });
/** Turns offsets in `text` into lines and columns, from 1. Built once, as one file may hold thousands of faults. */
function lineIndex(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length - 1];
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: offset - starts[low] + 1 };
    };
}


/***/ }),

/***/ 88768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Remembers what `compute` gave for each key. */
function memoize(compute) {
    const known = new Map();
    return (key) => {
        let value = known.get(key);
        if (value === undefined && !known.has(key)) {
            value = compute(key);
            known.set(key, value);
        }
        return value;
    };
}
function once(compute) {
    const remembered = memoize(compute);
    return () => remembered();
}


/***/ }),

/***/ 1561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27775);
/* harmony import */ var _byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83238);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48806);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32100);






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

/***/ 1487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex)
/* harmony export */ });
/** Compiles a user's regular expression. A leading `(?i)` ignores letter case. Throws a SyntaxError. */
function compileRegex(source, flags = '') {
    const caseless = source.startsWith('(?i)');
    const body = caseless ? source.slice(4) : source;
    const all = caseless && !flags.includes('i') ? `${flags}i` : flags;
    // Only the u flag gives these two escapes their meaning, and it refuses common ones such as `\-`.
    return new RegExp(body, /\\[pPu]\{/.test(body) ? `${all}u` : all);
}


/***/ }),

/***/ 89559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ guarded),
/* harmony export */   X: () => (/* binding */ guardedNow)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48806);



// Only `vm`'s timeout can stop a runaway regular expression, and each use of it starts a thread (0.3 ms).
const SHARED_MS = 100;
let sandbox;
function finishesWithin(timeoutMs, work) {
    sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') };
    sandbox.context.work = work;
    try {
        sandbox.script.runInContext(sandbox.context, { timeout: Math.ceil(timeoutMs) });
        return true;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return false;
        throw error;
    }
    finally {
        sandbox.context.work = undefined;
    }
}
/** Runs `work`, which uses a user's regular expression, and throws a SuiteError about `what` if it runs away. */
function guardedNow(what, timeoutMs, work) {
    const limit = Math.min(timeoutMs, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.expressionMs);
    let result;
    const finished = finishesWithin(limit, () => {
        result = work();
    });
    if (finished)
        return result;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(`${what} was stopped after ${limit / 1000} s; rewrite it so that it backtracks less`);
}
let waiting = [];
function runWaiting() {
    const jobs = waiting;
    waiting = [];
    for (let next = 0; next < jobs.length; next++) {
        try {
            const finished = finishesWithin(SHARED_MS, () => {
                for (; next < jobs.length; next++)
                    jobs[next]?.shared();
            });
            if (finished)
                return;
        }
        catch {
            // The job throws again when it runs alone, and there it can be told.
        }
        jobs[next]?.alone();
    }
}
/** As `guardedNow`, but the jobs of one turn of the event loop share one guard. `work` may be run twice. */
function guarded(what, timeoutMs, work) {
    return new Promise((resolve, reject) => {
        const alone = () => {
            try {
                resolve(guardedNow(what, timeoutMs, work));
            }
            catch (error) {
                reject(error);
            }
        };
        if (waiting.push({ shared: () => resolve(work()), alone }) === 1)
            setImmediate(runWaiting);
    });
}


/***/ }),

/***/ 49262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeWhole),
/* harmony export */   z: () => (/* binding */ chunked)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);




const CHUNK_LENGTH = 1 << 16;
/** Joins many small pieces into few writes, without ever holding them all. */
function* chunked(pieces) {
    let chunk = '';
    for (const piece of pieces) {
        chunk += piece;
        if (chunk.length < CHUNK_LENGTH)
            continue;
        yield chunk;
        chunk = '';
    }
    if (chunk)
        yield chunk;
}
function writeInPlace(path, content, mode) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'w', mode);
    try {
        const whole = typeof content === 'string' || content instanceof Uint8Array;
        for (const chunk of whole ? [content] : chunked(content))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, chunk);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function replace(path, content, mode) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).slice(0, 50)}.${process.pid}.tmp`);
    try {
        writeInPlace(draft, content, mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
/** Leaves the old file or the new one, whole, whenever the process dies or the disk fills. Makes missing folders. */
function writeWhole(path, content) {
    const existing = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path);
    try {
        // A rename would put a regular file in the place of a device such as /dev/stdout.
        if (existing && !existing.isFile())
            writeInPlace(path, content);
        else
            replace((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path, content, existing?.mode);
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`cannot be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}`, { file: (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(path) });
    }
}


/***/ }),

/***/ 37241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v$: () => (/* binding */ absoluteCommand),
  iM: () => (/* binding */ absoluteWord),
  RS: () => (/* binding */ commandProblem),
  be: () => (/* binding */ describeEnding),
  LH: () => (/* binding */ troubleOf),
  ZO: () => (/* binding */ withAnchors),
  Z9: () => (/* binding */ wordsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
;// CONCATENATED MODULE: ./build/base/shell-words.js
const POSIX_PIECE = /[ \t\r\n]+|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])|([^ \t\r\n'"\\]+)/y;
const WINDOWS_PIECE = /[ \t\r\n]+|'([^']*)'|"([^"]*)"|(\\)|([^ \t\r\n'"\\]+)/y;
/** Splits by POSIX quoting rules, with no expansion; on Windows a backslash stays. Undefined if a quote is left open. */
function splitWords(line, windows = process.platform === 'win32') {
    const piece = new RegExp(windows ? WINDOWS_PIECE : POSIX_PIECE);
    const words = [];
    let inWord = false;
    while (piece.lastIndex < line.length) {
        const match = piece.exec(line);
        if (!match)
            return undefined;
        const [, single, double, escaped, bare] = match;
        if (escaped === '\n')
            continue;
        const text = single ?? escaped ?? bare ?? (windows ? double : double?.replace(/\\(?:\n|([$`"\\]))/g, '$1'));
        if (text !== undefined)
            words.push(inWord ? words.pop() + text : text);
        inWord = text !== undefined;
    }
    return words;
}

// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
;// CONCATENATED MODULE: ./build/exec/command.js




function commandProblem(command) {
    const words = typeof command === 'string' ? splitWords(command) : command;
    if (!words)
        return 'a quote or backslash is left open; close it, or give the command as a list of words';
    return words[0] ? undefined : 'the command is empty; name a program';
}
function wordsOf(command) {
    return typeof command === 'string' ? (splitWords(command) ?? []) : command;
}
function withAnchors(text, anchors) {
    return text.replace(/\{(root|here)\}/g, (_, name) => (0,paths/* withSlashes */.sq)(anchors[name]));
}
/** Makes a word of a command hold from any folder. */
function absoluteWord(word, position, anchors) {
    const filled = withAnchors(word, anchors);
    const path = (0,external_node_path_.resolve)(anchors.here, filled);
    return (position === 0 ? (0,paths/* withSlashes */.sq)(filled).includes('/') : (0,paths/* isFile */.fo)(path)) ? (0,paths/* withSlashes */.sq)(path) : filled;
}
function absoluteCommand(command, anchors) {
    return wordsOf(command).map((word, position) => absoluteWord(word, position, anchors));
}
/** Completes a sentence about the process: "was killed by SIGSEGV". */
function describeEnding({ ending }, limits) {
    switch (ending.type) {
        case 'exit':
            return `exited with ${ending.code}`;
        case 'signal':
            return `was killed by ${ending.signal}`;
        case 'timeout':
            return `did not finish within ${limits.timeoutMs / 1000} s`;
        case 'output-limit':
            return `wrote more than ${limits.maxOutput} bytes to ${ending.stream}`;
        case 'not-started':
            return `cannot be started: ${(0,visible/* visible */.RK)(ending.cause)}`;
        case 'interrupted':
            return 'was interrupted';
    }
}
/** For a command that has to exit 0: what went wrong, with its stderr; undefined if nothing did. */
function troubleOf(outcome, limits) {
    if (outcome.ending.type === 'exit' && outcome.ending.code === 0)
        return undefined;
    const said = (0,visible/* excerpt */.Kb)(outcome.stderr, 600);
    return describeEnding(outcome, limits) + (said && `: ${said}`);
}


/***/ }),

/***/ 74530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ createWorkFolders),
  F: () => (/* binding */ hasDevFull)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(83238);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
;// CONCATENATED MODULE: ./build/exec/disk.js




// A tool may leave anything in its folders, so nothing here follows a link or opens what is not a regular file.
/** Room for one more name within macOS's limit of 1,024 bytes. */
const DEEP_PATH_BYTES = 700;
/** Paths are kept as byte-text. This is one as `fs` takes it. */
function onDisk(path) {
    return path.isWellFormed() ? path : (0,byte_text/* bytesOfText */.q$)(path);
}
function namesIn(folder) {
    // Latin-1 keeps every byte too, without the cost of a Buffer for each name.
    const names = (0,external_node_fs_.readdirSync)(onDisk(folder), 'latin1');
    return names.map((name) => (/[\x80-\xff]/.test(name) ? (0,byte_text/* textOfBytes */.gm)(Buffer.from(name, 'latin1')) : name));
}
function look(path) {
    return (0,external_node_fs_.lstatSync)(onDisk(path), { throwIfNoEntry: false });
}
/** Gives back to its owner a folder, or the reading of a file, that a tool has closed. */
function unlock(path, stats) {
    const needed = stats.isDirectory() ? 0o700 : 0o400;
    if ((stats.mode & needed) !== needed)
        (0,external_node_fs_.chmodSync)(onDisk(path), stats.mode | needed);
}
/** Removes whatever is at `top`, as far as we may. `rmSync` stops at a read-only folder, or a path that is too long. */
function remove(top) {
    let lifted = 0;
    const removeAt = (found) => {
        try {
            const stats = look(found);
            if (stats && !stats.isDirectory())
                (0,external_node_fs_.unlinkSync)(onDisk(found));
            if (!stats?.isDirectory())
                return;
            unlock(found, stats);
            const deep = found !== top && Buffer.byteLength(found) > DEEP_PATH_BYTES;
            const path = deep ? `${top}${external_node_path_.sep}.deep${lifted++}` : found;
            if (deep)
                (0,external_node_fs_.renameSync)(onDisk(found), onDisk(path));
            for (const name of namesIn(path))
                removeAt(path + external_node_path_.sep + name);
            (0,external_node_fs_.rmdirSync)(onDisk(path));
        }
        catch {
            // What belongs to another user stays, and must not cost the run its verdicts.
        }
    };
    removeAt(top);
}
function reading(path, use, flags = 0) {
    const descriptor = (0,external_node_fs_.openSync)(onDisk(path), external_node_fs_.constants.O_RDONLY | flags);
    try {
        return use(descriptor);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
let blocks;
function sameBytes(onePath, otherPath) {
    blocks ??= [Buffer.allocUnsafe(limits/* MIB */.D6), Buffer.allocUnsafe(limits/* MIB */.D6)];
    const [oneBlock, otherBlock] = blocks;
    return reading(onePath, (one) => reading(otherPath, (other) => {
        for (;;) {
            const size = (0,external_node_fs_.readSync)(one, oneBlock);
            if (oneBlock.compare(otherBlock, 0, (0,external_node_fs_.readSync)(other, otherBlock), 0, size) !== 0)
                return false;
            if (size === 0)
                return true;
        }
    }));
}
/** The regular file `name` below `folder`, if there is one of at most `limit` bytes. The tool may still be running. */
function readRegular(folder, name, limit) {
    try {
        let path = folder;
        for (const step of name.split('/')) {
            if (step === '..' || !look(path)?.isDirectory())
                return undefined;
            path = (0,external_node_path_.join)(path, step);
        }
        const stats = look(path);
        if (!stats?.isFile())
            return undefined;
        unlock(path, stats);
        const readIfSmall = (descriptor) => {
            const opened = (0,external_node_fs_.fstatSync)(descriptor);
            return opened.isFile() && opened.size <= limit ? (0,external_node_fs_.readFileSync)(descriptor) : undefined;
        };
        return reading(path, readIfSmall, external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    }
    catch {
        return undefined;
    }
}
/** Names something that is neither a file nor a folder. */
function kindOf(stats) {
    if (stats.isSymbolicLink())
        return 'a link';
    if (stats.isFIFO())
        return 'a FIFO';
    return stats.isSocket() ? 'a socket' : 'a device';
}

;// CONCATENATED MODULE: ./build/exec/blueprint.js






function folderOf(children = [], mode = 0o755) {
    return { type: 'folder', mode, children: new Map(children) };
}
function uncopyable(path, cause) {
    return new errors/* SuiteError */.$K(`the fixture ${(0,visible/* quoted */.TL)((0,paths/* shownPath */.pS)(path))} cannot be copied: ${cause}; replace or remove it`);
}
function survey(path, ancestors) {
    let stats;
    let names = [];
    let identity = '';
    try {
        stats = (0,external_node_fs_.statSync)(onDisk(path));
        if (stats.isDirectory()) {
            names = namesIn(path).sort();
            const { dev, ino } = (0,external_node_fs_.statSync)(onDisk(path), { bigint: true });
            identity = `${dev}:${ino}`;
        }
    }
    catch (error) {
        throw uncopyable(path, (0,errors/* causeOf */.rl)(error));
    }
    const mode = stats.mode & 0o777;
    if (stats.isFile())
        return { type: 'copy', mode: mode | 0o600, source: path, size: stats.size };
    if (!stats.isDirectory())
        throw uncopyable(path, `it is ${kindOf(stats)}`);
    if (ancestors.includes(identity))
        return undefined;
    const children = new Map();
    for (const name of names) {
        const child = survey(path + external_node_path_.sep + name, [...ancestors, identity]);
        if (child)
            children.set(name, child);
    }
    return { type: 'folder', mode: mode | 0o700, children };
}
/** A link stands for what it points at, so that nothing leads back to the suite. One to a folder above it is left out. */
function surveyFixture(path) {
    if (path === undefined)
        return folderOf();
    const blueprint = survey(path, []);
    if (blueprint?.type !== 'folder')
        throw uncopyable(path, 'it is not a folder');
    return blueprint;
}
/** `fixture` with these files, and links to /dev/full, laid over it. */
function overlay(fixture, files, full) {
    const top = folderOf(fixture.children, fixture.mode);
    const own = new Set([top]);
    for (const [name, bytes] of [...files, ...full.map((link) => [link, undefined])]) {
        const clash = (what) => new errors/* SuiteError */.$K(`${(0,visible/* quoted */.TL)(name)} cannot be made in the work folder: ${what}; choose another name`);
        const steps = external_node_path_.posix.normalize(name).split('/');
        const last = steps.pop();
        if ([...steps, last].some((step) => ['', '.', '..'].includes(step)))
            throw clash('it names no file there');
        let children = top.children;
        for (const step of steps) {
            const found = children.get(step);
            if (found && found.type !== 'folder')
                throw clash(`${(0,visible/* quoted */.TL)(step)} is a file`);
            const folder = found && own.has(found) ? found : folderOf(found?.children, found?.mode);
            own.add(folder);
            children.set(step, folder);
            children = folder.children;
        }
        const replaced = children.get(last);
        if (replaced?.type === 'folder')
            throw clash('it is a folder');
        const mode = replaced?.type === 'copy' ? replaced.mode : 0o644;
        children.set(last, bytes ? { type: 'bytes', mode, bytes } : { type: 'full' });
    }
    return top;
}
/** About how many small files cost as much to copy. */
function weightOf(blueprint) {
    if (blueprint.type === 'copy')
        return 1 + blueprint.size / 100_000;
    if (blueprint.type !== 'folder')
        return 1;
    return [...blueprint.children.values()].reduce((sum, child) => sum + weightOf(child), 1);
}

;// CONCATENATED MODULE: ./build/exec/placement.js



const DEV_FULL = '/dev/full';
/** Every file and folder gets this time, 2000-01-01, so that a case cannot tell when it was made or restored. */
const MADE_AT = 946_684_800;
function sameIdentity(one, other) {
    return one.ino === other.ino && one.mode === other.mode && one.uid === other.uid && one.gid === other.gid;
}
function sameStats(one, other) {
    return (one.ctimeMs === other.ctimeMs &&
        one.mtimeMs === other.mtimeMs &&
        one.size === other.size &&
        one.nlink === other.nlink &&
        sameIdentity(one, other));
}
/**
 * Whether the file or link at `path`, which now has `stats`, holds what was placed there. No tool can set a ctime, but
 * the clock behind it is coarse: an unchanged one proves nothing unless it is older than `trustedBeforeMs`.
 */
function holdsTheSame(path, stats, placed, trustedBeforeMs) {
    const { blueprint } = placed;
    if (sameStats(stats, placed.stats) && stats.ctimeMs < trustedBeforeMs)
        return true;
    if (blueprint.type === 'full')
        return stats.isSymbolicLink() && (0,external_node_fs_.readlinkSync)(onDisk(path)) === DEV_FULL;
    if (blueprint.type === 'folder' || !stats.isFile() || stats.size !== placed.stats.size)
        return false;
    unlock(path, stats);
    return blueprint.type === 'copy'
        ? sameBytes(path, blueprint.source)
        : blueprint.bytes.equals((0,external_node_fs_.readFileSync)(onDisk(path)));
}
function seal(path, mode) {
    (0,external_node_fs_.chmodSync)(onDisk(path), mode);
    (0,external_node_fs_.utimesSync)(onDisk(path), MADE_AT, MADE_AT);
    return (0,external_node_fs_.lstatSync)(onDisk(path));
}
/** Fills a folder that is there and empty. */
function fill(path, blueprint) {
    const children = new Map();
    for (const [name, child] of blueprint.children)
        children.set(name, place(path + external_node_path_.sep + name, child));
    return { blueprint, stats: seal(path, blueprint.mode), children };
}
/** Each call here fails if something is at `path` already, so nothing is ever written through a link. */
function place(path, blueprint) {
    if (blueprint.type === 'folder') {
        (0,external_node_fs_.mkdirSync)(onDisk(path), 0o700);
        return fill(path, blueprint);
    }
    if (blueprint.type === 'full') {
        (0,external_node_fs_.symlinkSync)(DEV_FULL, onDisk(path));
        return { blueprint, stats: (0,external_node_fs_.lstatSync)(onDisk(path)) };
    }
    if (blueprint.type === 'bytes')
        (0,external_node_fs_.writeFileSync)(onDisk(path), blueprint.bytes, { flag: 'wx' });
    else
        (0,external_node_fs_.copyFileSync)(onDisk(blueprint.source), onDisk(path), external_node_fs_.constants.COPYFILE_EXCL | external_node_fs_.constants.COPYFILE_FICLONE);
    return { blueprint, stats: seal(path, blueprint.mode) };
}
/** A change of entries sets both times. A ctime that moved alone tells of something we cannot undo, such as an ACL. */
function onlyEntriesChanged(now, before) {
    const sameAttributes = now.ctimeMs === before.ctimeMs || now.ctimeMs === now.mtimeMs;
    return sameIdentity(now, before) && now.blocks === before.blocks && sameAttributes;
}
/** Makes `path`, where `placed` was put before a tool ran, into `blueprint`, and copies only what it must. */
function restore(path, blueprint, placed, trustedBeforeMs) {
    if (placed.checked && blueprint === placed.blueprint)
        return { blueprint, stats: placed.stats };
    const stats = look(path);
    if (stats && blueprint.type === 'folder' && placed.children && onlyEntriesChanged(stats, placed.stats)) {
        const children = new Map();
        for (const name of namesIn(path)) {
            if (blueprint.children.has(name) && placed.children.has(name))
                continue;
            remove(path + external_node_path_.sep + name);
            if (look(path + external_node_path_.sep + name))
                throw new Error('what the last case left cannot be removed');
        }
        for (const [name, child] of blueprint.children) {
            const [at, old] = [path + external_node_path_.sep + name, placed.children.get(name)];
            children.set(name, old ? restore(at, child, old, trustedBeforeMs) : place(at, child));
        }
        return { blueprint, stats: seal(path, blueprint.mode), children };
    }
    const untouched = stats && blueprint === placed.blueprint && sameStats(stats, placed.stats);
    if (untouched && holdsTheSame(path, stats, placed, trustedBeforeMs))
        return placed;
    remove(path);
    return place(path, blueprint);
}

;// CONCATENATED MODULE: ./build/exec/changes.js




/** How the folder at `top` differs from what was placed there, sorted by name. Folders count only by their files. */
function changesIn(top, placedTop, trustedBeforeMs) {
    const changes = [];
    const below = (name, step) => (name === '.' ? step : `${name}/${step}`);
    const deleted = (name, placed) => {
        if (!placed.children)
            changes.push({ name, type: 'deleted' });
        else
            for (const [step, child] of placed.children)
                deleted(below(name, step), child);
    };
    const compareFolder = (name, path, stats, placed) => {
        unlock(path, stats);
        for (const step of new Set([...namesIn(path), ...(placed?.children?.keys() ?? [])])) {
            compare(below(name, step), path + external_node_path_.sep + step, placed?.children?.get(step));
        }
    };
    const compare = (name, path, placed) => {
        try {
            const stats = look(path);
            const kept = placed && stats && stats.isDirectory() === Boolean(placed.children) ? placed : undefined;
            if (placed && !kept)
                deleted(name, placed);
            if (stats?.isDirectory())
                compareFolder(name, path, stats, kept);
            else if (!stats)
                return;
            else if (kept && holdsTheSame(path, stats, kept, trustedBeforeMs))
                kept.checked = sameStats(stats, kept.stats);
            else if (!stats.isFile())
                changes.push({ name, type: 'special', what: kindOf(stats) });
            else if (name === '.')
                changes.push({ name, type: 'special', what: 'a file' });
            else {
                unlock(path, stats);
                changes.push({ name, type: 'written', size: stats.size, path: onDisk(path) });
            }
        }
        catch (error) {
            changes.push({ name, type: 'special', what: `something that cannot be read (${(0,errors/* causeOf */.rl)(error)})` });
        }
    };
    compare('.', top, placedTop);
    return changes.sort((one, other) => (one.name < other.name ? -1 : 1));
}

;// CONCATENATED MODULE: ./build/exec/work-folders.js









const MAX_IDLE = 8;
/** A smaller fixture is copied afresh: that is as quick, and safe even from a daemon that has left its process group. */
const REUSE_FROM_WEIGHT = 16;
const TMPFS = 0x01021994;
function hasDevFull() {
    return (0,paths/* statOf */._N)(DEV_FULL)?.isCharacterDevice() ?? false;
}
function siteBlueprint(path, fixture, { files: planned, full }) {
    const cwd = (0,external_node_path_.join)(path, 'work');
    const files = new Map([...planned].map(([name, bytes]) => [name, Buffer.isBuffer(bytes) ? bytes : bytes(cwd)]));
    return folderOf(Object.entries({ work: overlay(fixture, files, full), home: folderOf(), tmp: folderOf() }), 0o700);
}
/** The site's own folder is the last thing stamped before a case starts. On tmpfs a write by mmap stamps nothing. */
function trustedBeforeMs({ path, placed }) {
    return (0,external_node_fs_.statfsSync)(path).type === TMPFS ? 0 : placed.stats.ctimeMs;
}
function newSite(plan) {
    const fixture = surveyFixture(plan.fixtureDir);
    let path;
    try {
        path = external_node_fs_.realpathSync.native((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'conform-')));
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`cannot make a work folder in ${(0,external_node_os_.tmpdir)()}: ${(0,errors/* causeOf */.rl)(error)}; set TMPDIR to another folder`);
    }
    try {
        return { path, fixtureDir: plan.fixtureDir, fixture, placed: fill(path, siteBlueprint(path, fixture, plan)) };
    }
    catch (error) {
        remove(path);
        throw new errors/* SuiteError */.$K(`the work folder cannot be filled: ${(0,errors/* causeOf */.rl)(error)}; check the case's fixture and files`);
    }
}
function restored(site, plan) {
    try {
        const placed = restore(site.path, siteBlueprint(site.path, site.fixture, plan), site.placed, trustedBeforeMs(site));
        return { ...site, placed };
    }
    catch {
        // A new site either works, or says what is wrong with the plan.
        remove(site.path);
        return undefined;
    }
}
function handOver(site, release) {
    const cwd = (0,external_node_path_.join)(site.path, 'work');
    const trusted = trustedBeforeMs(site);
    return {
        cwd,
        home: (0,external_node_path_.join)(site.path, 'home'),
        tmp: (0,external_node_path_.join)(site.path, 'tmp'),
        changes() {
            const stats = look(site.path);
            if (stats && !stats.isDirectory())
                return [{ name: '..', type: 'special', what: 'no longer a folder' }];
            if (stats)
                unlock(site.path, stats);
            return changesIn(cwd, site.placed.children?.get('work'), trusted);
        },
        read: (name, limit) => readRegular(site.path, `work/${name}`, limit),
        release,
    };
}
function createWorkFolders() {
    const busy = new Set();
    const idle = [];
    return {
        acquire(plan) {
            const index = idle.findLastIndex(({ fixtureDir }) => fixtureDir === plan.fixtureDir);
            const [used] = index < 0 ? [] : idle.splice(index, 1);
            const site = (used && restored(used, plan)) ?? newSite(plan);
            busy.add(site);
            return handOver(site, (discard) => {
                if (!busy.delete(site))
                    return;
                if (discard || weightOf(site.fixture) < REUSE_FROM_WEIGHT)
                    remove(site.path);
                else if (idle.push(site) > MAX_IDLE)
                    remove(idle.shift().path);
            });
        },
        close() {
            for (const { path } of [...busy, ...idle.splice(0)])
                remove(path);
            busy.clear();
        },
    };
}


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* unused harmony export canonicalJson */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var canonicalize__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98799);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49262);



function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', content, 'hex');
}
function canonicalJson(value) {
    return (0,canonicalize__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(value);
}
function* canonicalArray(items) {
    let separator = '';
    yield '[';
    for (const item of items) {
        yield separator + canonicalJson(item);
        separator = ',';
    }
    yield ']';
}
/** The SHA-256 of the items as one RFC 8785 array, taken an item at a time so that a large suite is never one string. */
function digestOf(items) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const chunk of (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_1__/* .chunked */ .z)(canonicalArray(items)))
        digest.update(chunk);
    return `sha256:${digest.digest('hex')}`;
}


/***/ }),

/***/ 4424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ scanMembers),
/* harmony export */   dQ: () => (/* binding */ parseJsonBytes),
/* harmony export */   q3: () => (/* binding */ JsonSyntaxError),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83238);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48806);
/* harmony import */ var _base_line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35893);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1766);






class JsonSyntaxError extends Error {
    problem;
    position;
    constructor(problem, text, offset) {
        const position = (0,_base_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineIndex */ .D)(text.slice(0, offset))(offset);
        const from = Math.max(offset - position.column + 1, offset - 40);
        const line = text.slice(from, from + 121).split('\n')[0];
        super(`${problem} at line ${position.line}, column ${position.column}${line && `: ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(line, 120)}`}`);
        this.problem = problem;
        this.position = position;
    }
}
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;
const LITERALS = [
    ['true', true],
    ['false', false],
    ['null', null],
];
// `JSON.parse` cannot serve: it rounds integers, respells numbers and drops duplicate keys in silence.
class Reader {
    at = 0;
    listener;
    text;
    dialect;
    constructor(text, dialect) {
        this.text = text;
        this.dialect = dialect;
    }
    fail(problem, offset = this.at) {
        throw new JsonSyntaxError(problem, this.text, offset);
    }
    expected(what) {
        const found = this.text.codePointAt(this.at);
        return this.fail(`expected ${what} but found ${found === undefined ? 'the end' : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(String.fromCodePoint(found))}`);
    }
    matches(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
    /** Skips white space, and gives the character after it. */
    peek() {
        for (;;) {
            const next = this.text[this.at];
            if (next === ' ' || next === '\n' || next === '\r' || next === '\t')
                this.at++;
            else if (next !== '/' || !this.dialect.comments || !this.matches(COMMENT))
                return next;
        }
    }
    value(depth) {
        const next = this.peek();
        if (next === '"')
            return this.string();
        if (next === '{' || next === '[') {
            if (depth >= _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth)
                this.fail(`nested deeper than the limit of ${_base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth} levels`);
            this.at++;
            return next === '{' ? this.object(depth + 1) : this.array(depth + 1);
        }
        const start = this.at;
        if (this.matches(NUMBER)) {
            const number = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberSpelled */ .rW)(this.text.slice(start, this.at));
            // An integer is compared by its digits, so it may be of any length.
            if (Number.isFinite((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .binary64 */ .I8)(number)) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSpelledAsInteger */ .yH)(number))
                return number;
            this.fail('a number overflows binary64', start);
        }
        for (const [word, value] of LITERALS) {
            if (!this.text.startsWith(word, start))
                continue;
            this.at += word.length;
            return value;
        }
        if (this.matches(/NaN|-?Infinity/y))
            this.fail(`${this.text.slice(start, this.at)} is not a JSON number`, start);
        return next === '\ufeff' ? this.fail('a byte order mark is not allowed') : this.expected('a value');
    }
    string() {
        const { text } = this;
        const start = this.at++;
        let escapes = false;
        for (let code = text.charCodeAt(this.at); code !== 0x22; code = text.charCodeAt(this.at)) {
            if (code === 0x5c)
                escapes = this.matches(ESCAPE) || this.fail('an invalid escape in a string');
            else if (code >= 0x20)
                this.at++;
            else if (this.at < text.length)
                this.fail('an unescaped control character in a string');
            else
                this.fail('a string is never closed', start);
        }
        this.at++;
        return escapes ? JSON.parse(text.slice(start, this.at)) : text.slice(start + 1, this.at - 1);
    }
    /** Steps over what stands between members, and tells whether another follows. */
    more(close, first) {
        if (this.peek() !== close) {
            if (first)
                return true;
            if (this.text[this.at] !== ',')
                this.expected(`"," or "${close}"`);
            this.at++;
            if (this.peek() !== close || !this.dialect.comments)
                return true;
        }
        this.at++;
        return false;
    }
    array(depth) {
        const items = [];
        while (this.more(']', items.length === 0)) {
            if (depth === 1)
                this.listener?.(String(items.length), this.at, this.at);
            items.push(this.value(depth));
        }
        return items;
    }
    object(depth) {
        const object = {};
        for (let first = true; this.more('}', first); first = false) {
            const start = this.at;
            const key = this.text[start] === '"' ? this.string() : this.expected('a key in double quotes');
            if (!this.dialect.lastKeyWins && Object.hasOwn(object, key))
                this.fail(`duplicate key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(key)}`, start);
            if (this.peek() !== ':')
                this.expected('":"');
            this.at++;
            if (depth === 1)
                this.listener?.(key, start, this.at);
            (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .setMember */ .Nk)(object, key, this.value(depth));
        }
        return object;
    }
}
/** Reads exactly one JSON document. Throws a JsonSyntaxError. */
function parseJson(text, dialect = {}) {
    const reader = new Reader(text, dialect);
    const value = reader.value(0);
    if (reader.peek() !== undefined)
        reader.fail('more text after the JSON document');
    return value;
}
/** Reads what a program printed, which must be UTF-8 without a byte order mark. */
function parseJsonBytes(bytes, dialect = {}) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return parseJson(bytes.toString(), dialect);
    const text = (0,_base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOfBytes */ .gm)(bytes);
    throw new JsonSyntaxError('invalid UTF-8', text, text.search(/\p{Cs}/u));
}
/** Reads again the value at `offset` of a document that has parsed before, to learn where its members are. */
function scanMembers(text, offset, listener) {
    const reader = new Reader(text, { comments: true, lastKeyWins: true });
    reader.at = offset;
    reader.listener = listener;
    reader.value(0);
}


/***/ }),

/***/ 31094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ formatPointer),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   _V: () => (/* binding */ isPointer),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   rg: () => (/* binding */ pathMatches),
/* harmony export */   vp: () => (/* binding */ parsePointer)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

function isPointer(text) {
    return text === '' || (text.startsWith('/') && !/~(?![01])/.test(text));
}
function parsePointer(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function formatPointer(path) {
    return path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
function child(value, step) {
    if (Array.isArray(value))
        return /^(0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(value, step) : undefined;
}
function stepsOf(value) {
    if (Array.isArray(value))
        return value.map((_, index) => String(index));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value) : [];
}
/** Every value that `pattern` leads to, in order, where `*` is any one step. */
function select(document, pattern) {
    let level = [{ value: document, path: [] }];
    for (const wanted of pattern) {
        const next = [];
        for (const { value: parent, path } of level) {
            for (const step of wanted === '*' ? stepsOf(parent) : [wanted]) {
                const value = child(parent, step);
                if (value !== undefined)
                    next.push({ value, path: [...path, step] });
            }
        }
        level = next;
    }
    return level;
}
/** Whether `pattern` leads to `path`, where `*` is one step and `**` any number. */
function pathMatches(pattern, path) {
    let [p, s, star, resume] = [0, 0, -1, 0];
    while (s < path.length) {
        if (pattern[p] === '**')
            [star, resume] = [p++, s];
        else if (pattern[p] === '*' || pattern[p] === path[s])
            [p, s] = [p + 1, s + 1];
        else if (star >= 0)
            [p, s] = [star + 1, ++resume];
        else
            return false;
    }
    return pattern.slice(p).every((step) => step === '**');
}


/***/ }),

/***/ 5862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ stringifyJson)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

/** Like `JSON.stringify`, but numbers keep their spelling and keys their order. */
function stringifyJson(value, layout = {}, margin = '\n') {
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .Numeral */ .pm)
        return value.text;
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    const inner = layout.pretty ? `${margin}  ` : '';
    const members = [];
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) {
        for (const key of layout.sortKeys ? Object.keys(value).sort() : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value)) {
            const item = value[key];
            if (item !== undefined)
                members.push(`${JSON.stringify(key)}:${inner && ' '}${stringifyJson(item, layout, inner)}`);
        }
    }
    else {
        for (const item of value)
            members.push(stringifyJson(item, layout, inner));
    }
    const body = members.length ? inner + members.join(`,${inner}`) + (inner && margin) : '';
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? `{${body}}` : `[${body}]`;
}


/***/ }),

/***/ 1766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ spelling),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   I8: () => (/* binding */ binary64),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Nk: () => (/* binding */ setMember),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   i7: () => (/* binding */ exactInteger),
/* harmony export */   j4: () => (/* binding */ asTyped),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   pm: () => (/* binding */ Numeral),
/* harmony export */   rW: () => (/* binding */ numberSpelled),
/* harmony export */   yH: () => (/* binding */ isSpelledAsInteger)
/* harmony export */ });
/** A number that a JavaScript number would respell or round: `1.0`, `-0`, `9007199254740993`. */
class Numeral {
    /** Valid JSON. */
    text;
    /** As its author typed it, where YAML allows more than JSON: `010`, `0x1F`. */
    typed;
    constructor(text, typed = text) {
        this.text = text;
        this.typed = typed;
    }
}
function isNumber(value) {
    return typeof value === 'number' || value instanceof Numeral;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Numeral);
}
function numberSpelled(text) {
    const value = Number(text);
    return String(value) === text ? value : new Numeral(text);
}
function spelling(value) {
    return typeof value === 'number' ? String(value) : value.text;
}
function asTyped(value) {
    return typeof value === 'number' ? String(value) : value.typed;
}
function binary64(value) {
    return typeof value === 'number' ? value : Number(value.text);
}
function isSpelledAsInteger(value) {
    return !/[.eE]/.test(spelling(value));
}
/** The exact value, if it is whole, in whatever spelling: `1e3` and `1000.0` are both 1000. */
function exactInteger(value) {
    if (isSpelledAsInteger(value))
        return BigInt(spelling(value));
    if (!Number.isFinite(binary64(value)))
        return undefined;
    const [mantissa = '', exponent = '0'] = spelling(value).split(/[eE]/);
    const [whole = '', fraction = ''] = mantissa.split('.');
    const digits = whole + fraction;
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0 || digits[end - 1] === '-')
        return 0n;
    const zeros = Number(exponent) + whole.length - end;
    return zeros < 0 ? undefined : BigInt(digits.slice(0, end)) * 10n ** BigInt(zeros);
}
function member(object, key) {
    return object && Object.hasOwn(object, key) ? object[key] : undefined;
}
// JavaScript lists keys such as "10" first and in numeric order. `{json}` content must keep the author's order.
const writtenOrder = new WeakMap();
function setMember(object, key, value) {
    if (!Object.hasOwn(object, key)) {
        const order = writtenOrder.get(object);
        if (order)
            order.push(key);
        else if (key < ':' && key >= '0')
            writtenOrder.set(object, [...Object.keys(object), key]);
    }
    if (key !== '__proto__')
        object[key] = value;
    else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function keysOf(object) {
    return writtenOrder.get(object) ?? Object.keys(object);
}
function objectOf(entries) {
    const object = {};
    for (const [key, value] of entries)
        setMember(object, key, value);
    return object;
}
function entriesOf(object) {
    return keysOf(object).map((key) => [key, object[key]]);
}
/** What `JSON.parse` would have given: for libraries, and never for a verdict on numbers. */
function plain(value) {
    if (value instanceof Numeral)
        return binary64(value);
    if (Array.isArray(value))
        return value.map(plain);
    return isObject(value) ? Object.fromEntries(entriesOf(value).map(([key, item]) => [key, plain(item)])) : value;
}


/***/ }),

/***/ 35574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ jsonMutants)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _json_compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55014);
/* harmony import */ var _spread_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21045);
/* harmony import */ var _text_mutants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66560);







const MOST_VALUES = 100;
const LONGEST_SHOWN = 40;
function* pathsIn(value, path) {
    yield path;
    for (const step of (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(value))
        yield* pathsIn((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(value, step), [...path, step]);
}
function replaced(value, [step, ...rest], replacement) {
    if (step === undefined)
        return replacement;
    const inner = replaced((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(value, step), rest, replacement);
    if (Array.isArray(value))
        return value.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
    const entries = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(value);
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(entries.flatMap(([key, item]) => (key !== step ? [[key, item]] : inner === undefined ? [] : [[key, inner]])));
}
function nearbyNumber(value) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSpelledAsInteger */ .yH)(value))
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .numberSpelled */ .rW)(String((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .exactInteger */ .i7)(value) + 1n));
    const shrunk = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .binary64 */ .I8)(value) * 0.999;
    return shrunk === (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .binary64 */ .I8)(value) ? shrunk + 0.001 : Number(shrunk.toPrecision(12));
}
function editsOf(value) {
    const becomes = (...others) => others.map((other) => [`${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .shownValue */ .JJ)(value)} changed to ${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .shownValue */ .JJ)(other)}`, other]);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(value))
        return becomes(nearbyNumber(value), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .spelling */ .DS)(value));
    if (typeof value === 'string') {
        const changed = (0,_text_mutants_js__WEBPACK_IMPORTED_MODULE_5__/* .withOneChange */ .Nv)(value).toWellFormed();
        return value.length > LONGEST_SHOWN
            ? [
                ['a character changed', changed],
                ['the text changed to null', null],
            ]
            : becomes(changed, null);
    }
    if (typeof value === 'boolean')
        return becomes(!value, Number(value));
    if (value === null)
        return becomes(0);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
        return [['the object changed to null', null]];
    if (value.length === 0)
        return [['an item added', [null]]];
    const reversed = value.toReversed();
    const edits = [['the last item dropped', value.slice(0, -1)]];
    return (0,_json_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .compareJson */ .sy)(value, reversed, { subset: false }).count ? [...edits, ['the items reversed', reversed]] : edits;
}
/** `put` puts changed bytes back in the observation. Output that only a filter makes JSON of is changed as text. */
function jsonMutants(bytes, put, what = 'stdout') {
    let document;
    try {
        document = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJsonBytes */ .dQ)(bytes);
    }
    catch (error) {
        if (!(error instanceof _json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonSyntaxError */ .q3))
            throw error;
        return (0,_text_mutants_js__WEBPACK_IMPORTED_MODULE_5__/* .textMutants */ .iB)(bytes, what, put);
    }
    const paths = [...pathsIn(document, [])];
    const at = (path) => path.reduce(_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf, document);
    return (0,_spread_js__WEBPACK_IMPORTED_MODULE_6__/* .spread */ .i)(paths.length, MOST_VALUES).flatMap((position) => {
        const path = paths[position];
        const dropped = path.length && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(at(path.slice(0, -1))) ? [['the key dropped', undefined]] : [];
        return [...editsOf(at(path)), ...dropped].map(([change, replacement]) => ({
            change: `${(0,_json_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPointer */ .lR)(path)}: ${change}`,
            apply: () => put(Buffer.from(`${(0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .s)(replaced(document, path, replacement))}\n`)),
        }));
    });
}


/***/ }),

/***/ 21045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ spread)
/* harmony export */ });
/** At most `most` positions below `length`, evenly spread, with the first and the last. */
function spread(length, most) {
    if (length <= most)
        return Array.from({ length }, (_, index) => index);
    return Array.from({ length: most }, (_, index) => Math.round((index * (length - 1)) / Math.max(1, most - 1)));
}


/***/ }),

/***/ 66560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nv: () => (/* binding */ withOneChange),
/* harmony export */   iB: () => (/* binding */ textMutants)
/* harmony export */ });
/* unused harmony export otherCharacter */
/* harmony import */ var _spread_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21045);

const MOST_LINES = 20;
/** Another character of the same sort, so that a mask for digits or letters still applies. */
function otherCharacter(character) {
    if (/\d/.test(character))
        return character === '1' ? '2' : '1';
    if (/[A-Z]/.test(character))
        return character === 'A' ? 'B' : 'A';
    return character === 'a' ? 'b' : 'a';
}
/** The text with one character changed: a digit if it has one, and otherwise the one in the middle. */
function withOneChange(text) {
    const digit = text.search(/\d\D*$/);
    const at = digit >= 0 ? digit : text.length >> 1;
    return text.slice(0, at) + otherCharacter(text[at] ?? '') + text.slice(at + 1);
}
/** `what` names the bytes, and `put` puts changed ones back in the observation. */
function textMutants(bytes, what, put) {
    const lines = bytes.toString('latin1').split('\n');
    const mutant = (change, at, count, ...added) => ({
        change: `${what}: ${change}`,
        apply: () => put(Buffer.from(lines.toSpliced(at, count, ...added).join('\n'), 'latin1')),
    });
    const mutants = [mutant('a line added at the start', 0, 0, 'x')];
    const filled = lines.flatMap((line, index) => (line.trim() ? [index] : []));
    for (const position of (0,_spread_js__WEBPACK_IMPORTED_MODULE_0__/* .spread */ .i)(filled.length, MOST_LINES)) {
        const at = filled[position];
        const [line, next] = [lines[at], lines[at + 1]];
        mutants.push(mutant(`a byte of line ${at + 1} changed`, at, 1, withOneChange(line)), mutant(`line ${at + 1} dropped`, at, 1));
        if (next?.trim() && next !== line)
            mutants.push(mutant(`lines ${at + 1} and ${at + 2} swapped`, at, 2, next, line));
    }
    return mutants;
}


/***/ }),

/***/ 4312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S7: () => (/* binding */ MASKS_KEY),
/* harmony export */   _i: () => (/* binding */ FILTER_KEYS),
/* harmony export */   aq: () => (/* binding */ JSON_RESPONSE_KEYS),
/* harmony export */   dX: () => (/* binding */ ENDING_KEYS),
/* harmony export */   eW: () => (/* binding */ TOLERANCE_KEY),
/* harmony export */   i: () => (/* binding */ EXPECTED_CONTENT_KEYS),
/* harmony export */   ps: () => (/* binding */ EXPECTED_JSON_KEYS),
/* harmony export */   xu: () => (/* binding */ STDERR_KEY)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _suite_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5790);
/* harmony import */ var _suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79647);



const STDERR_KEY = {
    stderr_matches: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yG, 'A regular expression that stderr must hold.'),
};
const ENDING_KEYS = {
    exit_code: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodes */ .hS, 'A number, a list, or nonzero (1 to 125, or 193 to 255). Default: 0.'),
    ...STDERR_KEY,
};
function expectedKeys(value) {
    return {
        file: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, "The file that holds what is expected. Without a / it is in fixture_dir; with one it is relative to the suite's root."),
        value: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(value, 'What is expected: any JSON for the JSON kinds, and content for the others.'),
        one_of: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(value).min(1, 'list at least one'), 'Values of which any one will do.'),
        baseline_field: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 'What is expected is this key of the JSON in file.'),
    };
}
const EXPECTED_JSON_KEYS = expectedKeys(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq);
const EXPECTED_CONTENT_KEYS = expectedKeys(_suite_content_js__WEBPACK_IMPORTED_MODULE_0__/* .content */ .Qs);
const FILTER_KEYS = {
    project: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'A filter applied to the response alone.'),
    normalize: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'A filter applied to both sides.'),
};
const MASKS_KEY = {
    masks: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .masks */ .SL, "Added to the suite's."),
};
const margin = (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative('expected a number from 0'));
const TOLERANCE_KEY = {
    tolerance: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)((0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({ abs: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(margin, 'An absolute margin.'), rel: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(margin, 'A share of the expected number.') }), 'Numbers agree within the larger of the two margins. Default: exact.'),
};
const JSON_RESPONSE_KEYS = {
    schema: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, 'A JSON Schema file that the response must satisfy first.'),
    strict: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'Also refuse lone surrogates, and whole numbers beyond 2^53 - 1.'),
};


/***/ }),

/***/ 55014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ shownValue),
/* harmony export */   L5: () => (/* binding */ describeComparison),
/* harmony export */   _l: () => (/* binding */ jsonLeniency),
/* harmony export */   lR: () => (/* binding */ shownPointer),
/* harmony export */   sy: () => (/* binding */ compareJson)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95623);
/* harmony import */ var _text_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27389);






const KEPT_DIFFERENCES = 10;
function numbersAgree(expected, actual, { abs = 0, rel = 0 } = {}) {
    if (expected === actual)
        return true;
    const [left, right] = [(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .binary64 */ .I8)(expected), (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .binary64 */ .I8)(actual)];
    const margin = Math.max(abs, rel && rel * Math.abs(left));
    const whole = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSpelledAsInteger */ .yH)(expected) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .exactInteger */ .i7)(expected) : undefined;
    if (whole === undefined)
        return Math.abs(left - right) <= margin;
    const other = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .exactInteger */ .i7)(actual);
    if (other === undefined)
        return margin > 0 && Math.abs(left - right) <= margin;
    return Number.isFinite(margin) ? (whole > other ? whole - other : other - whole) <= margin : whole === other;
}
function shownValue(value) {
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .s)(value), 100));
}
class Comparer {
    result = { count: 0, differences: [], amended: null };
    path = [];
    rules;
    constructor(rules) {
        this.rules = rules;
    }
    differs(problem, ...steps) {
        if (this.result.count++ < KEPT_DIFFERENCES)
            this.result.differences.push({ path: [...this.path, ...steps], problem: problem() });
    }
    inside(step, expected, actual) {
        this.path.push(step);
        const amended = this.compare(expected, actual);
        this.path.pop();
        return amended;
    }
    compare(expected, actual) {
        if (this.rules.masks?.some((mask) => (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatches */ .rg)(mask, this.path)))
            return expected;
        if (Array.isArray(expected) && Array.isArray(actual))
            return this.arrays(expected, actual);
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(expected) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(actual))
            return this.objects(expected, actual);
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(expected) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(actual)
            ? numbersAgree(expected, actual, this.rules.tolerance)
            : expected === actual)
            return expected;
        this.differs(() => `expected ${shownValue(expected)}, got ${shownValue(actual)}`);
        return actual;
    }
    arrays(expected, actual) {
        if (expected.length !== actual.length)
            this.differs(() => `expected ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(expected.length, 'item')}, got ${actual.length}`);
        return actual.map((item, index) => index < expected.length ? this.inside(String(index), expected[index], item) : item);
    }
    objects(expected, actual) {
        const before = this.result.count;
        const entries = [];
        for (const [key, wanted] of (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(expected)) {
            const item = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .member */ .Dc)(actual, key);
            if (item !== undefined)
                entries.push([key, this.inside(key, wanted, item)]);
            else {
                this.result.lacking ??= [...this.path, key];
                this.differs(() => `missing; expected ${shownValue(wanted)}`, key);
            }
        }
        for (const key of this.rules.subset ? [] : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .keysOf */ .YD)(actual)) {
            if (Object.hasOwn(expected, key))
                continue;
            this.differs(() => `not expected; got ${shownValue(actual[key])}`, key);
            entries.push([key, actual[key]]);
        }
        return this.result.count === before ? expected : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(entries);
    }
}
function compareJson(expected, actual, rules) {
    const comparer = new Comparer(rules);
    comparer.result.amended = comparer.compare(expected, actual);
    return comparer.result;
}
function shownPointer(path) {
    return path.length ? (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPointer */ .$2)(path), 200)) : 'the document';
}
/** For a comparison that found differences. The diff shows only what counts. */
function describeComparison(expected, { count, differences, amended }) {
    const pretty = (value) => (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .s)(value, { pretty: true });
    return {
        problems: (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .firstProblems */ .fr)(differences.map(({ path, problem }) => `${shownPointer(path)}: ${problem}`), count),
        diff: (0,_text_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .textDifference */ .n)(pretty(expected), pretty(amended)).diff,
    };
}
/** Why two responses, as they come out of the filters, both fit one answer. */
function jsonLeniency(right, wrong, { subset, masks, tolerance }) {
    const agree = (rules) => compareJson(right, wrong, { subset: false, ...rules }).count === 0;
    if (agree({}))
        return 'filter';
    if (agree({ masks }))
        return 'mask';
    return agree({ tolerance }) || !subset ? 'tolerance' : 'subset';
}


/***/ }),

/***/ 95623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ acceptsExit),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   fr: () => (/* binding */ firstProblems),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   mQ: () => (/* binding */ Rejection)
/* harmony export */ });
/* unused harmony exports isCrashCode, endingFailure */
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83238);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1487);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89559);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _exec_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37241);






const MOST_PROBLEMS = 10;
const REASONS = {
    signal: 'crash',
    timeout: 'timeout',
    'output-limit': 'output-limit',
    'not-started': 'not-runnable',
    interrupted: 'not-runnable',
};
const NEXT_STEPS = {
    timeout: '; if it needs longer, raise --timeout',
    'output-limit': '; if that much is right, raise --max-output',
};
/** The response cannot even be compared. Thrown, so that each step of reading it need not be checked. */
class Rejection extends Error {
    failure;
    constructor(reason, ...problems) {
        super(problems[0]);
        this.failure = { reason, problems };
    }
}
function firstProblems(problems, total = problems.length) {
    return total > MOST_PROBLEMS ? [...problems.slice(0, MOST_PROBLEMS), `and ${total - MOST_PROBLEMS} more`] : problems;
}
/** The failure that an error stands for. Any other error is conform's own, and is thrown on. */
function failureOf(error) {
    if (error instanceof Rejection)
        return error.failure;
    if (!(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K || error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3))
        throw error;
    return {
        reason: 'suite-error',
        problems: firstProblems(error.message.split('\n').map((line) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line, 1000)))),
    };
}
/** How a wrapper script, or Windows, reports a crash. */
function isCrashCode(code) {
    return (code >= 129 && code <= 192) || code > 255 || code < 0;
}
function acceptsExit(codes, code) {
    if (codes === 'nonzero')
        return (code >= 1 && code <= 125) || (code >= 193 && code <= 255);
    return Array.isArray(codes) ? codes.includes(code) : codes === code;
}
function stderrHolds({ context }, pattern, what, { stderr }) {
    const text = (0,_base_byte_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOfBytes */ .gm)(stderr);
    return (0,_base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .guarded */ .N)(`the regular expression of ${what}`, context.timeoutMs, () => pattern.test(text));
}
/** Without `codes`, any exit code will do that is no sign of a crash. */
async function endingFailure(trial, observation, codes) {
    const { ending } = observation;
    if (ending.type !== 'exit') {
        const problem = `the implementation ${(0,_exec_command_js__WEBPACK_IMPORTED_MODULE_4__/* .describeEnding */ .be)(observation, trial.context)}${NEXT_STEPS[ending.type] ?? ''}`;
        return { reason: REASONS[ending.type], problems: [problem] };
    }
    const { code } = ending;
    if (trial.crashMatches &&
        observation.stderr.length &&
        (await stderrHolds(trial, trial.crashMatches, 'crash_matches', observation))) {
        return {
            reason: 'crash',
            problems: [`the implementation exited with ${code}, and its stderr matches crash_matches`],
        };
    }
    if (codes === undefined ? !isCrashCode(code) : acceptsExit(codes, code))
        return undefined;
    if (isCrashCode(code))
        return { reason: 'crash', problems: [`the implementation exited with ${code}, which is how a crash is reported`] };
    const wanted = codes === 'nonzero'
        ? 'an exit code of 1 to 125, or 193 to 255'
        : `exit code ${[codes]
            .flat()
            .join(', ')
            .replace(/, (?=\d+$)/, ' or ')}`;
    return { reason: 'exit-code', problems: [`expected ${wanted}, got ${code}`] };
}
async function judge(trial, expectation, observation) {
    try {
        const ending = observation.cutShort ? undefined : await endingFailure(trial, observation, expectation.exitCodes);
        if (ending) {
            const more = await expectation.explain?.(observation);
            const place = ending.reason === 'exit-code' ? expectation.exitPlace : undefined;
            return {
                failure: { ...more, ...ending, problems: [...ending.problems, ...(more?.problems ?? [])], place },
            };
        }
        const judgement = await expectation.judge(observation);
        const { stderr_matches } = trial.testCase.expect;
        if (judgement.failure || stderr_matches === undefined)
            return judgement;
        if (await stderrHolds(trial, (0,_base_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .compileRegex */ .D)(stderr_matches), 'stderr_matches', observation))
            return judgement;
        const problems = [`stderr does not match /${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(stderr_matches)}/`];
        return {
            ...judgement,
            failure: { reason: 'mismatch', problems, place: trial.testCase.locate(['expect', 'stderr_matches']) },
        };
    }
    catch (error) {
        return { failure: failureOf(error) };
    }
}


/***/ }),

/***/ 1232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ findings),
/* harmony export */   u: () => (/* binding */ DEFAULT_VARIANT)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75122);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79647);
/* harmony import */ var _audit_json_mutants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35574);
/* harmony import */ var _expect_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4312);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95623);






const KEYS = {
    ..._expect_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .STDERR_KEY */ .xu,
    rules: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy, 'The ids of the requirements that the input breaks. [] for a clean input.'),
    variants: (0,_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy.min(1, 'list at least one'), 'The profiles that the case applies to. Default: [default].'),
};
const DEFAULT_VARIANT = 'default';
const MOST_UNMAPPED = 50;
async function judge({ testCase, messages: reader, context }, observation) {
    const messages = await reader.read(observation[reader.from], context.timeoutMs);
    const found = [...new Set(messages.flatMap(({ rule }) => rule ?? []))].sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_5__/* .compareIds */ .q);
    const unknown = new Set(messages.filter(({ rule }) => rule === undefined).map(({ text }) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, 300))));
    const unmapped = unknown.size ? [...unknown].slice(0, MOST_UNMAPPED) : undefined;
    const code = observation.ending.type === 'exit' ? observation.ending.code : 0;
    if (code !== 0 && found.length === 0 && (unmapped || messages.length === 0)) {
        const said = unmapped
            ? `only messages that no rule maps, such as "${unmapped[0]}"`
            : `no message on ${reader.from}`;
        return {
            unmapped,
            failure: {
                reason: 'bad-output',
                problems: [`exit code ${code} with ${said}; check the implementation's "findings" setting`],
            },
        };
    }
    const listed = new Set(testCase.expect.rules);
    const texts = new Map(messages.toReversed().map(({ rule, text }) => [rule, text]));
    const wording = (rule) => (texts.get(rule) === rule ? '' : `, as ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(texts.get(rule) ?? '')}`);
    const problems = [
        ...[...listed].filter((rule) => !found.includes(rule)).map((rule) => `missed ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(rule)}`),
        ...found.filter((rule) => !listed.has(rule)).map((rule) => `wrongly reported ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(rule)}${wording(rule)}`),
    ];
    if (problems.length === 0)
        return { found, unmapped };
    return {
        found,
        unmapped,
        failure: { reason: 'mismatch', problems: (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .firstProblems */ .fr)(problems), place: testCase.locate(['expect', 'rules']) },
    };
}
const findings = {
    keys: KEYS,
    problem: ({ expect }) => expect.rules ? undefined : 'the kind findings needs expect.rules; write [] for a clean input',
    covers: ({ rules = [] }) => rules,
    variant: ({ variants }) => variants?.[0] ?? DEFAULT_VARIANT,
    prepare: (trial) => ({
        exitCodes: trial.messages.exitCodes,
        judge: (observation) => judge(trial, observation),
        leniency: () => 'findings',
    }),
    mutants: (observation, { messages: { from } }) => observation[from].length ? (0,_audit_json_mutants_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonMutants */ .$)(observation[from], (changed) => ({ [from]: changed }), from) : [],
};


/***/ }),

/***/ 27389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ bytesDifference),
/* harmony export */   n: () => (/* binding */ textDifference)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77551);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83238);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);




const CONTEXT_LINES = 2;
const MOST_LINES = 40;
/** Only this many lines from the first difference on are compared, so that a diff costs the same at any size. */
const WINDOW_LINES = 200;
const LINE_WIDTH = 160;
function commonStart(a, b) {
    let at = 0;
    while (at < a.length && a[at] === b[at])
        at++;
    return at;
}
function lineStart(text, offset) {
    return offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
}
function countLines(text, end) {
    let lines = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1))
        lines++;
    return lines;
}
/** A long line is shown from shortly before `focus`. */
function shown(line, focus = 0) {
    const from = line.length > LINE_WIDTH ? Math.max(0, focus - LINE_WIDTH / 4) : 0;
    const part = line.slice(from).replace(from ? /^[\udc00-\udfff]/ : /^/, '');
    return ((from ? '…' : '') + (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(part, LINE_WIDTH)).replace(/(?<! ) +$/, (spaces) => '‹SP›'.repeat(spaces.length)));
}
/** Lines as they are compared. Where just one text ends in a line feed, its last line keeps it, to be shown. */
function windowOf(text, start, showLastFeed) {
    const lines = text.slice(start).split('\n', WINDOW_LINES + 1);
    if (lines.length > WINDOW_LINES)
        return lines.slice(0, -1);
    if (lines.at(-1) === '') {
        lines.pop();
        if (showLastFeed && lines.length)
            lines.push(`${lines.pop()}\n`);
    }
    return lines;
}
function diffLines(expected, actual) {
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .diffArrays */ .E)(expected, actual, { maxEditLength: MOST_LINES * 2 }) ?? [
        { removed: true, added: false, value: expected },
        { removed: false, added: true, value: actual },
    ];
    return parts.flatMap(({ added, removed, value }, index) => {
        if (!added && !removed) {
            const [before, after] = [index > 0 ? CONTEXT_LINES : 0, index < parts.length - 1 ? CONTEXT_LINES : 0];
            const same = (lines) => lines.map((line) => `  ${shown(line)}`);
            if (value.length <= before + after)
                return same(value);
            return [
                ...same(value.slice(0, before)),
                ...(before && after ? ['@ …'] : []),
                ...same(value.slice(value.length - after)),
            ];
        }
        const neighbour = parts[added ? index - 1 : index + 1];
        const others = neighbour?.added || neighbour?.removed ? neighbour.value : [];
        const lines = value
            .slice(0, MOST_LINES / 4)
            .map((line, row) => `${added ? '+' : '-'} ${shown(line, commonStart(line, others[row] ?? ''))}`);
        return lines.length < value.length ? [...lines, `@ more ${added ? 'unexpected' : 'missing'} lines`] : lines;
    });
}
/** For two texts that differ. */
function textDifference(expected, actual) {
    const offset = commonStart(expected, actual);
    const line = countLines(expected, offset);
    let start = lineStart(expected, offset);
    const column = offset - start + 1;
    for (let step = 0; step < CONTEXT_LINES; step++)
        start = lineStart(expected, start - 1);
    const showLastFeed = expected !== '' && actual !== '' && expected.endsWith('\n') !== actual.endsWith('\n');
    const [left, right] = [windowOf(expected, start, showLastFeed), windowOf(actual, start, showLastFeed)];
    const lines = diffLines(left, right);
    const cut = lines.length > MOST_LINES ? ['@ further differences are left out'] : [];
    return {
        summary: actual === '' ? 'is empty' : `differs at line ${line}, column ${column}`,
        diff: [...lines.slice(0, MOST_LINES), ...cut].join('\n'),
        line: Math.min(line, countLines(expected, expected.length - 1)),
    };
}
function isText(bytes) {
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !bytes.includes(0);
}
function binaryDifference(expected, actual) {
    const offset = commonStart(expected, actual);
    const from = Math.max(0, offset - 4);
    const row = (bytes) => {
        const part = bytes.subarray(from, from + 16);
        return `${part.toString('hex').replace(/..(?!$)/g, '$& ') || '(ends before this)'}   ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)((0,_base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOfBytes */ .gm)(part))}`.trimEnd();
    };
    return {
        summary: `differs at offset ${offset} (expected ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(expected.length, 'byte')}, got ${actual.length})`,
        diff: `@ from offset ${from}\n- ${row(expected)}\n+ ${row(actual)}`,
        line: isText(expected) ? countLines(expected.toString('latin1'), Math.min(offset, expected.length - 1)) : undefined,
    };
}
/** For bytes that differ: a diff for text, and hex around the first difference for anything else. */
function bytesDifference(expected, actual) {
    if (!isText(expected) || !isText(actual))
        return binaryDifference(expected, actual);
    const [left, right] = [expected.toString(), actual.toString()];
    const difference = textDifference(left, right);
    if (left.replaceAll('\r\n', '\n') !== right.replaceAll('\r\n', '\n'))
        return difference;
    const hint = 'in its line ends only; if git converted a file of the suite, mark it "-text" in .gitattributes';
    return { ...difference, summary: `${difference.summary}, ${hint}` };
}


/***/ }),

/***/ 5790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   PQ: () => (/* binding */ CONTENT_KEYS),
/* harmony export */   Qs: () => (/* binding */ content),
/* harmony export */   VH: () => (/* binding */ inlineBytes),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   ph: () => (/* binding */ textOr)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79647);



const exactText = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, (value) => value.isWellFormed() ? undefined : 'UTF-8 cannot hold a lone surrogate; give the bytes as {hex}');
function encoded(pattern, rightLength, form) {
    return (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, (value) => {
        const digits = value.replace(/\s/g, '');
        return pattern.test(digits) && rightLength(digits.replace(/=+$/, '').length) ? undefined : `expected ${form}`;
    });
}
const CONTENT_KEYS = {
    file: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU, "A file's bytes. Without a / it is in fixture_dir; with one it is relative to the suite's root."),
    hex: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(encoded(/^[\da-f]*$/i, (length) => length % 2 === 0, 'pairs of hex digits'), 'Bytes in hex. White space is ignored.'),
    base64: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(encoded(/^[\w+/-]*={0,2}$/, (length) => length % 4 !== 1, 'base64'), 'Bytes in base64.'),
    json: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq, 'A value, written as compact JSON. Numbers keep their spelling.'),
    template: (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(exactText, 'Text in which {cwd}, {root}, {impl} and substitutions are replaced.'),
};
/** Text, or a mapping with exactly one of `forms`. */
function textOr(forms) {
    const names = Object.keys(forms);
    const mapping = (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .checked */ .KD)((0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)(forms), (value) => (0,_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .oneKeyOf */ .FH)(value, names));
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([exactText, mapping], `expected text, or one of ${names.map((form) => `{${form}}`).join(', ')}`);
}
const content = textOr(CONTENT_KEYS);
function fileOf(source) {
    return typeof source === 'string' ? undefined : source.file;
}
function isTemplate(source) {
    return typeof source !== 'string' && source.template !== undefined;
}
/** The bytes of content that names no file. A template is left as it is written. */
function inlineBytes(source) {
    if (typeof source === 'string')
        return Buffer.from(source);
    if (source.hex !== undefined)
        return Buffer.from(source.hex.replace(/\s/g, ''), 'hex');
    if (source.base64 !== undefined)
        return Buffer.from(source.base64, 'base64');
    return Buffer.from(source.template ?? (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .s)(source.json ?? null));
}


/***/ }),

/***/ 79647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ee: () => (/* binding */ variables),
/* harmony export */   FH: () => (/* binding */ oneKeyOf),
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   HP: () => (/* binding */ keys),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   R9: () => (/* binding */ workName),
/* harmony export */   SL: () => (/* binding */ masks),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   Wn: () => (/* binding */ pointer),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fq: () => (/* binding */ withoutIgnored),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   yG: () => (/* binding */ regex)
/* harmony export */ });
/* unused harmony export regexProblem */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9691);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50578);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1487);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _exec_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37241);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);








// The building blocks of settings and cases. They validate, and they are the source of the files in schemas/.
function isIgnored(key) {
    return key === '$schema' || key.startsWith('x-');
}
function withoutIgnored(value) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) || !Object.keys(value).some(isIgnored))
        return value;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(value).filter(([key]) => !isIgnored(key)));
}
function asNumber(value) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .binary64 */ .I8)(value) : value;
}
/** Adds a check that gives the next step for a bad value, and nothing for a good one. */
function checked(schema, problemOf) {
    return schema.check(({ value, issues }) => {
        const message = issues.length ? undefined : problemOf(value);
        if (message)
            issues.push({ code: 'custom', message, input: value });
    });
}
/** A mapping with known keys, all optional unless `required`. */
function keys(shape) {
    const unknownKey = (key) => `unknown key ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)}; ${(0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, Object.keys(shape))}`;
    const object = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknownKey).join('\n') : undefined),
    });
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => withoutIgnored(asNumber(value)), object.meta({ patternProperties: { '^(x-|\\$schema$)': {} } }));
}
function optional(schema, description) {
    return schema.optional().describe(description);
}
function oneKeyOf(value, names) {
    const given = names.filter((name) => value[name] !== undefined);
    return given.length === 1 ? undefined : `give exactly one of ${names.join(', ')}`;
}
function choice(names) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(names, { error: ({ input }) => (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(String(input), names) });
}
function number(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY(asNumber, schema);
}
/** Text, where a number counts as it was typed: `1.10` is not `1.1`. `true` and `null` have other spellings in YAML. */
const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .asTyped */ .j4)(value) : value), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP({ error: 'expected text; put it in quotes' }).meta({ type: ['string', 'number'] }));
function wordProblem(value) {
    return value.includes('\0') || !value.isWellFormed()
        ? 'a NUL or a lone surrogate cannot be passed to a program; remove it'
        : undefined;
}
/** Text that the operating system can take. */
const word = checked(text, wordProblem);
const name = checked(word, (value) => (value ? undefined : 'it may not be empty'));
const names = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(name);
const flag = zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY();
const json = zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J();
const seconds = number(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().positive('expected a number of seconds above 0'));
const pointer = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), (value) => (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .isPointer */ ._V)(value) ? undefined : 'expected a JSON Pointer, such as /items/*/id');
const variables = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[^=\0]+$/, 'a variable needs a name without "="'), word);
const command = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([word, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(word)], 'expected a command: text, or a list of words'), _exec_command_js__WEBPACK_IMPORTED_MODULE_3__/* .commandProblem */ .RS);
function regexProblem(source) {
    try {
        (0,_base_regex_js__WEBPACK_IMPORTED_MODULE_7__/* .compileRegex */ .D)(source);
        return undefined;
    }
    catch (error) {
        return `not an ECMAScript regular expression (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error).split(': ').at(-1)})`;
    }
}
const regex = checked(text, regexProblem);
/** A name in the work folder. */
const workName = checked(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), (value) => {
    const leadsOut = /^([/\\]|[a-z]:)|(^|[/\\])\.\.($|[/\\])|(^|\/)\.?$/i.test(value);
    return leadsOut ? 'expected the name of a file inside the work folder, without ".."' : wordProblem(value);
});
const exitCode = number(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().int('expected a whole number').nonnegative('expected a number from 0'));
const exitCodes = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([exitCode, zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(exitCode).min(1, 'list at least one'), zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('nonzero')], 'expected a number, a list of numbers, or nonzero');
const maskKeys = keys({
    pattern: optional(regex, 'A regular expression, for text. Each match is replaced on both sides.'),
    replace: optional(text, 'What a match becomes; $1 is its first group. Default: <masked>.'),
    pointer: optional(pointer, 'A JSON Pointer to values that are not compared. * is one step, ** any number.'),
});
const masks = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(checked(maskKeys, (mask) => oneKeyOf(mask, ['pattern', 'pointer']) ??
    (mask.pointer !== undefined && mask.replace !== undefined ? 'replace goes with pattern' : undefined)));


/***/ })

};
