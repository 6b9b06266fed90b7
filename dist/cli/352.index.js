export const id = 352;
export const ids = [352];
export const modules = {

/***/ 1971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runBatches: () => (/* binding */ runBatches)
});

// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(8806);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/byte-text.js
var byte_text = __webpack_require__(3238);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/exec/batch-lines.js



/** The message completes "the batch worker printed …". */
class BadAnswer extends Error {
}
/** JSON allows these as they are, but some line readers (Node's readline, Python's splitlines) break at them. */
const OTHER_LINE_BREAKS = /[\u0085\u2028\u2029]/g;
const STRING = String.raw `"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const WHOLE = String.raw `(?:0|[1-9]\d{0,8})`;
/** A line of this form has no duplicate key and no odd number, so `JSON.parse` serves, in a third of the time. */
const USUAL_ANSWER = new RegExp(`^{"id": ?${WHOLE}, ?"exit_code": ?${WHOLE}, ?"stdout": ?${STRING}, ?"stderr": ?${STRING}}\r?\n?$`);
/** A regular expression's stack grows with the text. */
const USUAL_BYTES = 65_536;
const KEYS = ['id', 'exit_code', 'stdout', 'stderr', 'stdout_base64', 'stderr_base64'];
const MAX_EXIT_CODE = process.platform === 'win32' ? 2 ** 32 - 1 : 255;
const NOTHING = Buffer.alloc(0);
function requestLine(id, { command, args, stdin }) {
    const request = (0,external_node_buffer_.isUtf8)(stdin)
        ? { id, command, args, stdin: stdin.toString() }
        : { id, command, args, stdin_base64: stdin.toString('base64') };
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(request).replace(OTHER_LINE_BREAKS, escaped)}\n`;
}
function bytesOf(answer, stream, base64Key) {
    const [text, base64] = [answer[stream] ?? '', answer[base64Key] ?? ''];
    if (typeof text !== 'string' || typeof base64 !== 'string')
        throw new BadAnswer(`a ${stream} that is not a string`);
    if (!text.isWellFormed())
        throw new BadAnswer(`a lone surrogate in ${stream} (send such bytes as ${base64Key})`);
    if (!base64)
        return text ? Buffer.from(text) : NOTHING;
    if (text)
        throw new BadAnswer(`both ${stream} and ${base64Key}`);
    // Node's decoder skips whatever it does not know.
    const bytes = Buffer.from(base64, 'base64');
    if (bytes.toString('base64') !== base64)
        throw new BadAnswer(`a ${base64Key} that is not padded base64`);
    return bytes;
}
function objectOn(line) {
    const text = line.length < USUAL_BYTES && (0,external_node_buffer_.isUtf8)(line) ? line.toString() : '';
    if (USUAL_ANSWER.test(text))
        return JSON.parse(text);
    try {
        const value = (0,parse/* parseJsonBytes */.dQ)(line);
        if ((0,json_value/* isObject */.Gv)(value))
            return value;
    }
    catch (error) {
        if (!(error instanceof parse/* JsonSyntaxError */.q3))
            throw error;
        throw new BadAnswer(`a line that is no answer (${error.problem})`);
    }
    throw new BadAnswer('a line that is not a JSON object');
}
/** Reads the answer to request `id`, or throws a BadAnswer. A doubtful one is refused: a process can always tell. */
function outcomeOn(line, id, maxOutput, durationMs) {
    const answer = objectOn(line);
    const code = answer.exit_code;
    if (answer.id !== id)
        throw new BadAnswer(`an answer without the id ${id}, whose turn it was`);
    if (typeof code !== 'number' || !Number.isInteger(code) || code < 0 || code > MAX_EXIT_CODE) {
        throw new BadAnswer(`an answer without an exit_code from 0 to ${MAX_EXIT_CODE}`);
    }
    // An empty stream may be left out, but a misspelled one must not pass for empty.
    const whole = (answer.stdout ?? answer.stdout_base64) != null && (answer.stderr ?? answer.stderr_base64) != null;
    if (!whole && Object.keys(answer).some((key) => !KEYS.includes(key))) {
        throw new BadAnswer('an answer with an unknown key in place of stdout or stderr');
    }
    const stdout = bytesOf(answer, 'stdout', 'stdout_base64');
    const stderr = bytesOf(answer, 'stderr', 'stderr_base64');
    if (stdout.length <= maxOutput && stderr.length <= maxOutput) {
        return { ending: { type: 'exit', code }, stdout, stderr, durationMs };
    }
    const ending = { type: 'output-limit', stream: stdout.length > maxOutput ? 'stdout' : 'stderr' };
    return { ending, stdout: stdout.subarray(0, maxOutput), stderr: stderr.subarray(0, maxOutput), durationMs };
}

// EXTERNAL MODULE: ./build/exec/clock.js
var clock = __webpack_require__(8874);
// EXTERNAL MODULE: ./build/exec/lines.js
var lines = __webpack_require__(2415);
;// CONCATENATED MODULE: ./build/exec/batch-worker.js






const MAX_AHEAD = 256;
const MAX_AHEAD_BYTES = 4 * limits/* MIB */.D6;
/** How long a worker that has answered everything may take to exit, and write its coverage data, say. */
const EXIT_MS = 1000;
const QUOTED_BYTES = 1000;
function quotation(bytes) {
    return (0,visible/* quoted */.TL)((0,byte_text/* textOfBytes */.gm)(bytes.subarray(0, QUOTED_BYTES)).replace(/\r?\n$/, ''));
}
function describe(ending) {
    if (ending.type === 'exit')
        return `exited with code ${ending.code}`;
    if (ending.type === 'signal')
        return `was killed by ${ending.signal}`;
    return ending.type === 'not-started' ? `could not start (${ending.cause})` : 'was stopped';
}
/** One `COMMAND batch` process, and the requests that it has yet to answer. */
class BatchWorker {
    answers = 0;
    owner;
    child;
    /** Past this, an unfinished line or a stretch of stderr is a flood. JSON's escapes make a line longer than its data. */
    floodBytes;
    asked = [];
    lines = new lines/* LineBuffer */.F();
    aheadBytes = 0;
    unsent = '';
    stderrBytes = 0;
    lastStderr;
    turnStartedAt = 0;
    stopClock;
    stdinClosed = false;
    stopped;
    constructor(launcher, launch, owner) {
        this.owner = owner;
        this.floodBytes = 2 * launch.maxOutput + limits/* MIB */.D6;
        this.child = launcher.attach(launch, this);
    }
    get load() {
        return this.asked.length;
    }
    get hasRoom() {
        return !this.stdinClosed && !this.stopped && this.load < MAX_AHEAD && this.aheadBytes < MAX_AHEAD_BYTES;
    }
    ask(id, job) {
        this.unsent += requestLine(id, job);
        this.aheadBytes += job.stdin.length;
        if (this.asked.push({ id, job }) === 1)
            this.startTurn();
    }
    /** Sends what was asked. Told at once that no more will come, even a worker that never flushes answers. */
    send(last) {
        if (this.unsent)
            this.child.write(Buffer.from(this.unsent));
        this.unsent = '';
        if (!last || this.stdinClosed)
            return;
        this.stdinClosed = true;
        this.child.closeStdin();
        if (this.load === 0)
            this.startTurn();
    }
    stop(fault) {
        this.stopped ??= { fault };
        this.child.kill();
    }
    output(stream, chunk) {
        if (this.stopped)
            return;
        if (stream === 'stdout')
            this.read(chunk);
        else {
            this.lastStderr = chunk.subarray(-200);
            this.stderrBytes += chunk.length;
            if (this.stderrBytes > this.floodBytes)
                this.stop(`flooded stderr: ${quotation(chunk)}`);
        }
    }
    stdoutEnded() {
        // Most likely it is dying, and how it dies says more.
        this.setClock(EXIT_MS, this.load > 0 ? 'closed its stdout' : undefined);
    }
    ended(ending) {
        this.stopClock?.();
        const clean = ending.type === 'exit' && ending.code === 0 && this.load === 0 && this.lines.size === 0;
        let fault;
        if (this.stopped)
            fault = this.stopped.fault;
        else if (!clean)
            fault = describe(ending) + this.lastWords();
        const unanswered = this.asked.map(({ job }) => job);
        this.owner.retired(this, unanswered, ending.type === 'interrupted' ? undefined : fault);
    }
    lastWords() {
        if (this.lines.size > 0)
            return ` after the unfinished line ${quotation(this.lines.takeAll())}`;
        return this.lastStderr ? ` after writing ${quotation(this.lastStderr)} to stderr` : '';
    }
    setClock(timeoutMs, fault) {
        this.stopClock?.();
        this.stopClock = (0,clock/* startClock */.L)(timeoutMs, () => this.stop(fault && fault + this.lastWords()));
    }
    startTurn() {
        const timeoutMs = this.asked[0]?.job.launch.timeoutMs;
        this.turnStartedAt = (0,clock/* nowMs */.T)();
        if (timeoutMs !== undefined)
            this.setClock(timeoutMs, `gave no answer in ${timeoutMs / 1000} s`);
        else if (this.stdinClosed)
            this.setClock(EXIT_MS, undefined);
        else
            this.stopClock?.();
    }
    read(chunk) {
        const before = this.answers;
        this.lines.push(chunk);
        for (let line = this.lines.takeLine(); line && !this.stopped; line = this.lines.takeLine()) {
            try {
                this.accept(line);
            }
            catch (error) {
                if (!(error instanceof BadAnswer))
                    throw error;
                this.stop(`printed ${error.message}: ${quotation(line)}`);
            }
        }
        if (this.lines.size > this.floodBytes)
            this.stop(`printed too long a line: ${quotation(this.lines.takeAll())}`);
        if (this.answers > before)
            this.startTurn();
    }
    accept(line) {
        const [oldest] = this.asked;
        if (!oldest)
            throw new BadAnswer('a line when no answer was due');
        const now = (0,clock/* nowMs */.T)();
        const outcome = outcomeOn(line, oldest.id, oldest.job.launch.maxOutput, now - this.turnStartedAt);
        this.asked.shift();
        this.aheadBytes -= oldest.job.stdin.length;
        this.turnStartedAt = now;
        this.stderrBytes = 0;
        this.answers++;
        this.owner.answered(this, oldest.job, outcome);
    }
}

;// CONCATENATED MODULE: ./build/exec/batch.js



const MAX_MUTE_WORKERS = 3;
const MAX_WARNINGS = 20;
const MAX_JUDGING = 512;
const MAX_JUDGING_BYTES = 32 * limits/* MIB */.D6;
class Batches {
    launcher;
    options;
    next;
    finish;
    workers = new Set();
    /** Jobs that a retired worker left, last first. */
    returned = [];
    lastId = 0;
    exhausted = false;
    batching = true;
    muteWorkers = 0;
    faults = 0;
    runningAlone = 0;
    judging = 0;
    judgingBytes = 0;
    scheduled = false;
    failure;
    constructor(launcher, options, next, finish) {
        this.launcher = launcher;
        this.options = options;
        this.next = next;
        this.finish = finish;
    }
    /** Deals once a turn of the event loop, so that many requests share a write. */
    schedule() {
        if (this.scheduled)
            return;
        this.scheduled = true;
        setImmediate(() => {
            this.scheduled = false;
            try {
                this.deal();
            }
            catch (error) {
                this.fail(error);
            }
        });
    }
    answered(worker, job, outcome) {
        if (worker.answers === 1)
            this.muteWorkers = 0;
        this.schedule();
        void this.judge(job, outcome);
    }
    retired(worker, unanswered, fault) {
        this.workers.delete(worker);
        this.schedule();
        if (this.failure)
            return;
        const oldest = unanswered.shift();
        this.returned.push(...unanswered.reverse());
        if (oldest)
            void this.runAlone(oldest);
        // Work left with no fault means an interrupt, which the launcher tells each remaining job of.
        if (!fault)
            this.batching &&= !oldest;
        else
            this.report(fault, oldest, worker.answers === 0);
    }
    report(fault, job, mute) {
        if (++this.faults <= MAX_WARNINGS) {
            this.options.warn(`the batch worker ${fault}${job ? `; ${(0,visible/* quoted */.TL)(job.name)} ran in a process of its own` : ''}`);
        }
        if (!mute || ++this.muteWorkers < MAX_MUTE_WORKERS || !this.batching)
            return;
        this.batching = false;
        this.options.warn('three batch workers in a row answered nothing, so the run went on without batching');
    }
    take() {
        const job = this.returned.pop() ?? (this.exhausted ? undefined : this.next());
        this.exhausted ||= !job;
        return job;
    }
    /** The least busy worker; `new` while there are fewer than the jobs, so that a small suite is spread too. */
    choose() {
        let best;
        for (const worker of this.workers)
            if (worker.hasRoom && (!best || worker.load < best.load))
                best = worker;
        return best?.load !== 0 && this.workers.size < this.options.jobs ? 'new' : best;
    }
    dealOne() {
        if (this.judging >= MAX_JUDGING || this.judgingBytes >= MAX_JUDGING_BYTES)
            return false;
        const chosen = this.batching ? this.choose() : this.runningAlone < 2 * this.options.jobs && 'alone';
        const job = chosen && this.take();
        if (!job)
            return false;
        if (chosen === 'alone')
            void this.runAlone(job);
        else
            (chosen === 'new' ? this.hire() : chosen).ask(++this.lastId, job);
        return true;
    }
    deal() {
        while (!this.failure && this.dealOne())
            ;
        const drained = this.exhausted && this.returned.length === 0;
        for (const worker of this.workers)
            worker.send(drained || !this.batching);
        if (this.workers.size + this.runningAlone + this.judging > 0 || !(drained || this.failure))
            return;
        const untold = this.faults - MAX_WARNINGS;
        if (untold > 0)
            this.options.warn(`${(0,visible/* plural */.LS)(untold, 'more batch worker')} failed`);
        this.finish(this.failure);
    }
    hire() {
        const worker = new BatchWorker(this.launcher, this.options.worker, this);
        this.workers.add(worker);
        return worker;
    }
    async runAlone(job) {
        this.runningAlone++;
        const outcome = await this.launcher.run(job.launch, job.stdin);
        this.runningAlone--;
        await this.judge(job, outcome);
    }
    async judge(job, outcome) {
        const bytes = outcome.stdout.length + outcome.stderr.length;
        this.judging++;
        this.judgingBytes += bytes;
        try {
            await job.done(outcome);
        }
        catch (error) {
            this.fail(error);
        }
        this.judging--;
        this.judgingBytes -= bytes;
        this.schedule();
    }
    fail(error) {
        this.failure ??= { error };
        for (const worker of this.workers)
            worker.stop();
        this.schedule();
    }
}
/**
 * Runs every job that `next` gives through long-lived workers, or in a process of its own where a worker fails it.
 * Settles when each job has been judged and no worker is left.
 */
function runBatches(launcher, options, next) {
    return new Promise((resolve, reject) => {
        new Batches(launcher, options, next, (failure) => (failure ? reject(failure.error) : resolve())).schedule();
    });
}


/***/ })

};
