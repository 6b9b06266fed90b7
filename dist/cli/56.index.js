export const id = 56;
export const ids = [56];
export const modules = {

/***/ 6955:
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

/***/ 9559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ guarded),
/* harmony export */   X: () => (/* binding */ guardedNow)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5145);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8806);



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

/***/ 2658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ suiteOptions),
/* harmony export */   ET: () => (/* binding */ requiredOut),
/* harmony export */   Ku: () => (/* binding */ runOptions),
/* harmony export */   M6: () => (/* binding */ SHARD_FLAG),
/* harmony export */   VF: () => (/* binding */ SUITE_FLAGS),
/* harmony export */   Zg: () => (/* binding */ isPretty),
/* harmony export */   ds: () => (/* binding */ PATTERN_HELP),
/* harmony export */   gn: () => (/* binding */ REPORTER_FLAGS),
/* harmony export */   i$: () => (/* binding */ PROCESS_FLAGS),
/* harmony export */   vr: () => (/* binding */ SELECTION_FLAGS)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _run_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7312);



const SUITE_FLAGS = {
    suite: { value: 'DIR', help: 'the suite\'s folder, or "bundled" (default: the current folder)' },
    preset: { value: 'NAME', help: 'settings for a public corpus, under those of the suite' },
    config: { value: 'FILE', help: 'your own settings, over those of the suite' },
    cases: { value: 'DIR', help: 'another folder of case files' },
};
const SELECTION_FLAGS = {
    tier: { value: 'LIST', repeats: true, help: 'only these tiers, such as 1,2' },
    tag: { value: 'LIST', repeats: true, help: 'only cases with one of these tags' },
    exclude: { value: 'PATTERN', repeats: true, help: 'leave these cases out' },
};
const SHARD_FLAG = { shard: { value: 'I/N', help: 'only every Nth selected case, from the Ith' } };
const PROCESS_FLAGS = {
    impl: { value: 'COMMAND', help: 'a command, or a name from the settings (default: the reference)' },
    name: { value: 'LABEL', help: 'what reports call the implementation' },
    jobs: { value: 'N', short: 'j', help: 'cases at a time (default: the processors)' },
    timeout: { value: 'SECONDS', help: "over every case's own" },
    'max-output': { value: 'BYTES', help: 'the most on each stream of a case (default: 64 MiB)' },
    'allow-live': { help: 'also run live cases, and give them the secrets' },
};
const REPORTER_FLAGS = {
    reporter: { value: 'tap|pretty', help: 'what is printed (default: pretty on a terminal, else tap)' },
    verbose: { short: 'v', help: 'in pretty output, also list the cases that did not fail' },
};
const PATTERN_HELP = "A PATTERN is an id, its start up to a /, a case's command, or a glob whose * crosses slashes.";
function suiteOptions({ one }) {
    return { suite: one('suite'), preset: one('preset'), config: one('config'), cases: one('cases') };
}
function runOptions(args) {
    const { words, has, all, one, parsed } = args;
    if (has('batch') && has('no-batch'))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('--batch and --no-batch contradict each other; keep one');
    return {
        ...suiteOptions(args),
        patterns: words,
        exclude: all('exclude'),
        tiers: all('tier').flatMap((text) => (0,_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1)('--tier', text)),
        tags: all('tag').flatMap((text) => (0,_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1)('--tag', text)),
        impl: one('impl'),
        name: one('name'),
        shard: parsed('shard', _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseShard */ .uK),
        jobs: parsed('jobs', _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .zq),
        failFast: has('fail-fast'),
        timeout: parsed('timeout', _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSeconds */ .fL),
        maxOutput: parsed('max-output', _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .zq),
        noSkip: has('no-skip'),
        allowLive: has('allow-live'),
        batch: has('no-batch') ? false : has('batch') || undefined,
        knownFailures: all('known-failures'),
        updateKnownFailures: has('update-known-failures'),
        baseline: one('baseline'),
        failOn: parsed('fail-on', _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFailOn */ .XV),
    };
}
function isPretty({ one }) {
    const reporter = one('reporter') ?? (process.stdout.isTTY ? 'pretty' : 'tap');
    if (reporter === 'tap' || reporter === 'pretty')
        return reporter === 'pretty';
    return (0,_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseValue */ .ss)('--reporter', reporter, (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(reporter, ['tap', 'pretty']));
}
function requiredOut({ one }) {
    const folder = one('out');
    if (folder === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('--out DIR is needed; name the folder to write to');
    return folder;
}


/***/ }),

/***/ 4530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ createWorkFolders),
  F: () => (/* binding */ hasDevFull)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(3238);
// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(8806);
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var canonicalize__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8799);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9262);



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

/***/ 3193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ jsonMutants)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _json_compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5014);
/* harmony import */ var _spread_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1045);
/* harmony import */ var _text_mutants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6560);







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

/***/ 1045:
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

/***/ 6560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nv: () => (/* binding */ withOneChange),
/* harmony export */   iB: () => (/* binding */ textMutants)
/* harmony export */ });
/* unused harmony export otherCharacter */
/* harmony import */ var _spread_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1045);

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
/* harmony import */ var _suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9647);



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

/***/ 5014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ shownValue),
/* harmony export */   L5: () => (/* binding */ describeComparison),
/* harmony export */   _l: () => (/* binding */ jsonLeniency),
/* harmony export */   lR: () => (/* binding */ shownPointer),
/* harmony export */   sy: () => (/* binding */ compareJson)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5623);
/* harmony import */ var _text_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7389);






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

/***/ 5623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ acceptsExit),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   fr: () => (/* binding */ firstProblems),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   mQ: () => (/* binding */ Rejection),
/* harmony export */   mu: () => (/* binding */ endingFailure)
/* harmony export */ });
/* unused harmony export isCrashCode */
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3238);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5145);
/* harmony import */ var _base_regex_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1487);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9559);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _exec_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7241);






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
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5122);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _suite_schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9647);
/* harmony import */ var _audit_json_mutants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3193);
/* harmony import */ var _expect_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4312);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5623);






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

/***/ 7389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ bytesDifference),
/* harmony export */   n: () => (/* binding */ textDifference)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7551);
/* harmony import */ var _base_byte_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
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

/***/ 7085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sn: () => (/* binding */ MANIFEST_FORMAT),
/* harmony export */   d$: () => (/* binding */ FAIL_ON),
/* harmony export */   rc: () => (/* binding */ manifestSchema)
/* harmony export */ });
/* unused harmony export STATUSES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9691);

// The manifest is stored by users and must open in every later release: add optional keys only.
const MANIFEST_FORMAT = 1;
const STATUSES = ['passed', 'failed', 'skipped', 'known-failure', 'unexpected-pass', 'not-run'];
const FAIL_ON = ['failure', 'regression', 'never'];
const REASONS = [
    'suite-error',
    'not-runnable',
    'timeout',
    'output-limit',
    'crash',
    'exit-code',
    'bad-output',
    'schema',
    'verdict',
    'mismatch',
    'skipped',
];
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nonnegative();
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const location = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Relative to the folder that conform ran in, or absolute if it lies outside.'),
    line: count.optional(),
});
const result = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    tier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    ok: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('False for failed, unexpected-pass and not-run.'),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(STATUSES),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(REASONS).optional().describe('Why a failed or known-failing case failed.'),
    note: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Why the case was skipped, or the note on its known-failures entry.'),
    problems: strings.optional().describe('What was wrong, a line each.'),
    diff: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .optional()
        .describe('Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading).'),
    location: location.optional().describe('Where the expectation lives; for an unexpected pass, the entry to delete.'),
    exit_code: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().optional().describe('Of a case that did not pass.'),
    stderr: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('An excerpt, for a case that did not pass.'),
    reproduce: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('A shell line that runs the implementation on a case that did not pass.'),
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe('The case passed, and is listed as flaky.'),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    tags: strings.optional(),
    requirements: strings.optional(),
    verdict: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The evaluators' verdict."),
    metrics: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe("The evaluators' metrics."),
    unmapped: strings.optional().describe("A validator's messages that no rule maps, each once."),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), variant: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), tp: count, fp: count, fn: count, tn: count });
const requirement = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    cases: count.describe('How many cases of the whole suite cover it, not counting those with "skip".'),
});
const wildcard = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    pattern: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    location,
    matches: count.describe('How many cases of the whole suite it matches.'),
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(MANIFEST_FORMAT),
    implementation: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The label that reports show.'),
    manifest: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).nullable().describe('The answer to the "manifest" subcommand.'),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The implementation's command, as typed."),
    suite: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
        digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Covers every case, the bytes that they read, and the settings that judge them.'),
        cases: count.optional().describe('How many cases the whole suite has.'),
    }),
    ran_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    platform: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Such as linux-x64.'),
    selection: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ patterns: strings, exclude: strings, tiers: strings, tags: strings, cases: count })
        .optional()
        .describe('What was asked for, and how many cases that is in all shards together.'),
    tiers: strings.describe('The tiers of the results.'),
    shard: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ index: count.min(1), count: count.min(1) }).nullable(),
    fail_on: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(FAIL_ON).optional(),
    ok: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('Complete, with no failed case and no unexpected pass, whatever fail_on says.'),
    complete: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        total: count,
        passed: count,
        failed: count,
        skipped: count,
        known_failures: count,
        unexpected_passes: count,
        not_run: count,
    }),
    digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe("Covers the suite's digest and each case's outcome."),
    warnings: strings.optional(),
    requirements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(requirement).optional(),
    known_failures: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ files: strings, wildcards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(wildcard) })
        .optional()
        .describe('The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them.'),
    scores: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(score).optional().describe('The confusion matrix of "findings" cases, per rule and variant.'),
    changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ regressed: strings, fixed: strings, added: strings, removed: strings })
        .optional()
        .describe('Ids, against the baseline.'),
    results: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(result).describe('Ordered by id.'),
})
    .describe('The results of one run of conform.');


/***/ }),

/***/ 7312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   XV: () => (/* binding */ parseFailOn),
/* harmony export */   fL: () => (/* binding */ parseSeconds),
/* harmony export */   ss: () => (/* binding */ refuseValue),
/* harmony export */   uK: () => (/* binding */ parseShard),
/* harmony export */   zq: () => (/* binding */ parseCount)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7085);




// `name` is the flag or input as the user knows it, such as `--jobs` or `input "jobs"`.
function refuseValue(name, text, form) {
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${name} is ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text)}; ${form}`);
}
function parseCount(name, text) {
    return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : refuseValue(name, text, 'expected a whole number from 1');
}
function parseSeconds(name, text) {
    const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
    return seconds > 0 ? seconds : refuseValue(name, text, 'expected a number of seconds above 0, such as 10 or 0.5');
}
function parseShard(name, text) {
    const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= count
        ? { index, count }
        : refuseValue(name, text, 'expected I/N with I from 1 to N, such as 2/3');
}
function parseFailOn(name, text) {
    return _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .FAIL_ON */ .d$.find((choice) => choice === text) ?? refuseValue(name, text, (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(text, _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .FAIL_ON */ .d$));
}
/** Tiers and tags are separated by commas or line breaks. */
function parseList(name, text) {
    const items = text.split(/[,\n]/).map((item) => item.trim());
    return items.some(Boolean)
        ? items.filter(Boolean)
        : refuseValue(name, text, 'expected one or more names, such as 1,2');
}


/***/ })

};
