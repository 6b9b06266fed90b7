export const id = 371;
export const ids = [371];
export const modules = {

/***/ 5371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ run_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/report/files.js + 1 modules
var files = __webpack_require__(7708);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/report/failure.js
var failure = __webpack_require__(897);
// EXTERNAL MODULE: ./build/report/screen.js
var screen = __webpack_require__(2199);
;// CONCATENATED MODULE: ./build/report/progress.js



const REDRAW_MS = 100;
const BAR_LENGTH = 20;
const ERASE = '\r\x1b[K';
// A line that wrapped could not be erased, and how wide a character is only the terminal knows.
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';
/** One live line, redrawn by the clock and not per case. It draws nothing unless the stream is a terminal. */
function createProgress(stream, color) {
    const paint = (0,screen/* painter */.C2)(color);
    let timer;
    let done = 0;
    let failed = 0;
    return {
        onStart({ suite, implementation, total }) {
            if (!stream.isTTY || process.env.TERM === 'dumb')
                return;
            const started = Date.now();
            const draw = () => {
                const bar = '█'.repeat(Math.floor((BAR_LENGTH * done) / Math.max(total, done, 1))).padEnd(BAR_LENGTH, '░');
                const parts = [
                    `${paint(failed ? 'red' : 'green', bar)} ${done}/${total}`,
                    failed && paint('red', `${failed} failed`),
                    paint('dim', `${Math.floor((Date.now() - started) / 1000)} s  ${implementation} on ${suite}`),
                ];
                stream.write(ERASE + WRAP_OFF + (0,visible/* logSafe */.sN)(parts.filter(Boolean).join('  ')) + WRAP_ON);
            };
            draw();
            timer = setInterval(draw, REDRAW_MS).unref();
        },
        onResult(result) {
            done++;
            if ((0,failure/* isFailure */.N6)(result))
                failed++;
        },
        stop() {
            if (timer)
                stream.write(ERASE);
            clearInterval(timer);
            timer = undefined;
        },
    };
}

// EXTERNAL MODULE: ./build/run/interrupt.js
var interrupt = __webpack_require__(9733);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(5122);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(8768);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var command = __webpack_require__(7241);
// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/suite/content.js
var content = __webpack_require__(5790);
// EXTERNAL MODULE: ./build/suite/inputs.js
var suite_inputs = __webpack_require__(6878);
;// CONCATENATED MODULE: ./build/suite/suite-digest.js







/** RFC 8785 would round a long integer and refuse a lone surrogate, so data stands as the hash of its exact text. */
function dataHash(data) {
    return (0,digest/* sha256 */.sc)((0,stringify/* stringifyJson */.s)(data, { sortKeys: true }));
}
function* records(suite) {
    const { files, settings, root } = suite;
    const folderHash = (0,memo/* memoize */.B)((folder) => dataHash(files.list(folder).map((name) => [name, files.hash((0,external_node_path_.join)(folder, name))])));
    const contentHash = (source, { fixture_dir }) => {
        const file = (0,content/* fileOf */.W7)(source);
        if (file !== undefined)
            return files.hash(files.pathOf(file, fixture_dir));
        return ((0,content/* isTemplate */.Fl)(source) ? 'template:' : '') + (0,digest/* sha256 */.sc)((0,content/* inlineBytes */.VH)(source));
    };
    const filters = [...settings.filters].map(([name, { jsonata, run, here }]) => {
        const scripts = run ? files.among((0,command/* absoluteCommand */.v$)(run, { root, here })).map(files.hash) : [];
        return [name, { jsonata, run, scripts }];
    });
    const { masks, prefix_args, unset_env, secrets, substitutions } = settings;
    yield {
        settings: dataHash({ masks, prefix_args, unset_env, secrets, substitutions, filters: Object.fromEntries(filters) }),
    };
    for (const testCase of suite.cases) {
        const inputs = (0,suite_inputs/* inputsOf */.Vc)(testCase, suite, suite.kinds[testCase.expect.kind]);
        const contents = inputs.contents.map((source) => contentHash(source, testCase));
        yield {
            id: testCase.id,
            keys: dataHash({
                ...testCase,
                locate: undefined,
                stdin: undefined,
                files: testCase.files && Object.keys(testCase.files),
            }),
            reads: [...contents, ...inputs.files.map(files.hash), ...inputs.folders.map(folderHash)],
        };
    }
}
/** Covers the cases, the bytes that they read, and the settings that judge them; never where the suite lies. */
function suiteDigest(suite) {
    return (0,digest/* digestOf */.ol)(records(suite));
}

// EXTERNAL MODULE: ./build/run/assemble.js
var assemble = __webpack_require__(5884);
// EXTERNAL MODULE: ./build/run/baseline.js
var run_baseline = __webpack_require__(1959);
// EXTERNAL MODULE: ./build/run/broken-build.js
var broken_build = __webpack_require__(3980);
// EXTERNAL MODULE: ./build/run/coverage.js
var coverage = __webpack_require__(1202);
// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(5623);
// EXTERNAL MODULE: ./build/run/attempt.js
var run_attempt = __webpack_require__(7547);
// EXTERNAL MODULE: ./build/run/observe.js
var observe = __webpack_require__(5506);
// EXTERNAL MODULE: ./build/run/result.js + 2 modules
var result = __webpack_require__(2885);
// EXTERNAL MODULE: ./build/run/stage.js + 5 modules
var run_stage = __webpack_require__(1455);
;// CONCATENATED MODULE: ./build/run/execute.js






/** Runs the cases and judges them. */
async function execute(stage, cases, { implementation, batch, onJudged }) {
    const conclude = async (attempt, observation) => {
        if (stage.stopped)
            return;
        const outcome = await (0,result/* judged */.g$)(stage, attempt, observation);
        if (!stage.stopped)
            onJudged(attempt.trial.testCase, outcome, observation);
    };
    const abandon = (testCase, error) => {
        if (!(error instanceof errors/* SuiteError */.$K))
            throw error;
        if (!stage.stopped)
            onJudged(testCase, { result: (0,result/* resultOf */.Bg)(testCase, 'failed', (0,result/* failureDetails */.JK)(testCase, (0,judge/* failureOf */.g5)(error))) });
    };
    // One worker serves one command line, so that line may not depend on the case.
    const batching = batch && !implementation.takesVariant && !implementation.toolIsProgram;
    const batched = batching ? cases.filter(run_attempt/* isPlain */.$i) : [];
    let position = 0;
    const nextJob = () => {
        while (position < batched.length && !stage.stopped) {
            const testCase = batched[position++];
            try {
                const attempt = (0,run_attempt/* attemptOf */.tx)(stage, testCase, implementation);
                const { args, launch, trial } = attempt;
                const done = async (outcome) => conclude(attempt, (0,observe/* observed */.Px)(attempt, outcome));
                return { name: testCase.id, command: testCase.command ?? null, args, stdin: trial.stdin, launch, done };
            }
            catch (error) {
                abandon(testCase, error);
            }
        }
        return undefined;
    };
    if (batched.length) {
        const { runBatches } = await __webpack_require__.e(/* import() */ 352).then(__webpack_require__.bind(__webpack_require__, 1971));
        const worker = {
            argv: implementation.argv('batch'),
            cwd: process.cwd(),
            env: implementation.plainEnv,
            maxOutput: stage.maxOutput,
        };
        await runBatches(stage.launcher, { worker, jobs: stage.jobs, warn: (message) => implementation.warnings.push(message) }, nextJob);
    }
    await (0,run_stage/* inLanes */.Lt)(stage, batching ? cases.filter((testCase) => !(0,run_attempt/* isPlain */.$i)(testCase)) : cases, (testCase) => (0,observe/* withObservation */.PZ)(stage, testCase, implementation, conclude).catch((error) => abandon(testCase, error)));
}

// EXTERNAL MODULE: ./build/run/implementation.js + 1 modules
var run_implementation = __webpack_require__(171);
// EXTERNAL MODULE: ./build/run/known-failures.js
var known_failures = __webpack_require__(9869);
// EXTERNAL MODULE: ./build/run/known-list.js
var known_list = __webpack_require__(9590);
// EXTERNAL MODULE: ./build/base/write-file.js
var write_file = __webpack_require__(9262);
;// CONCATENATED MODULE: ./build/run/known-update.js



function entryFor(result, note) {
    const needed = (0,known_failures/* markerNeeded */.Cl)(result);
    return (0,known_list/* lineOf */.cA)({ pattern: result.id, marker: needed === 'plain' ? undefined : needed, note });
}
/** What becomes of an entry's line; undefined drops it. `ran` has a result for each match that was selected. */
function revised(line, entry, ran) {
    if (ran.length === 0)
        return undefined;
    if (entry.marker === 'flaky')
        return line;
    if (ran.every((result) => result?.status === 'passed'))
        return undefined;
    const [result] = ran;
    const needed = result && (0,known_failures/* markerNeeded */.Cl)(result);
    return (0,known_failures/* isWildcard */.z2)(entry) || !needed || needed === (entry.marker ?? 'plain') ? line : entryFor(result, entry.note);
}
/** Rewrites the last list for these results, which no list has touched yet, and gives all the lists. */
function updateLastList(lists, ids, results) {
    const [earlier, last] = [lists.slice(0, -1), lists.at(-1)];
    const byId = new Map(results.map((result) => [result.id, result]));
    const lines = [...last.lines];
    for (const [entry, matched] of new known_failures/* KnownFailures */.n([last], ids).matches) {
        const index = entry.location.line - 1;
        lines[index] = revised(lines[index], entry, matched.map((id) => byId.get(id)));
    }
    const kept = { ...last, lines: lines.filter((line) => line !== undefined) };
    const known = new known_failures/* KnownFailures */.n([...earlier, kept], ids);
    const unlisted = results.filter((result) => (0,known_failures/* markerNeeded */.Cl)(result) && !known.entriesFor(result.id).some((entry) => (0,known_failures/* excuses */.fL)(entry, result)));
    const updated = { ...kept, lines: [...kept.lines, ...unlisted.map((result) => entryFor(result))] };
    (0,write_file/* writeWhole */.f)(last.file, updated.lines.map((line) => line + last.newline));
    return [...earlier, updated];
}

;// CONCATENATED MODULE: ./build/run/run-clock.js


function startRunClock() {
    const epoch = process.env.SOURCE_DATE_EPOCH;
    if (epoch && !/^\d{1,11}$/.test(epoch))
        throw new errors/* SetupError */.w3(`SOURCE_DATE_EPOCH is ${(0,visible/* quoted */.TL)(epoch)}; expected whole seconds since 1970`);
    const start = performance.now();
    return {
        startedAt: new Date(epoch ? Number(epoch) * 1000 : Date.now()).toISOString().replace(/\.\d+Z$/, 'Z'),
        frozen: Boolean(epoch),
        elapsedMs: () => (epoch ? 0 : Math.round(performance.now() - start)),
    };
}

// EXTERNAL MODULE: ./build/run/scores.js
var scores = __webpack_require__(8004);
// EXTERNAL MODULE: ./build/run/select.js
var run_select = __webpack_require__(4452);
// EXTERNAL MODULE: ./build/run/skips.js
var skips = __webpack_require__(2566);
;// CONCATENATED MODULE: ./build/run/run.js



















function refuseContradictions({ failOn, baseline, updateKnownFailures, knownFailures, failFast }) {
    if (failOn === 'regression' && baseline === undefined)
        throw new errors/* SetupError */.w3('fail-on "regression" needs a baseline; name the manifest of an earlier run');
    if (updateKnownFailures && knownFailures.length === 0)
        throw new errors/* SetupError */.w3('--update-known-failures needs --known-failures FILE');
    if (updateKnownFailures && failFast)
        throw new errors/* SetupError */.w3('--update-known-failures needs every case to run; leave out --fail-fast');
}
function skipped(testCase, note, noSkip) {
    if (!noSkip)
        return (0,result/* resultOf */.Bg)(testCase, 'skipped', { note });
    const problems = ['the case was skipped, and no-skip counts that as a failure'];
    return (0,result/* resultOf */.Bg)(testCase, 'failed', {
        ...(0,result/* failureDetails */.JK)(testCase, { reason: 'mismatch', problems }),
        reason: 'skipped',
        note,
    });
}
/** The results are in the order of the cases, and untouched by known failures. */
async function runCases(stage, plan, hooks) {
    const { options, implementation, cases, known, clock } = plan;
    const results = new Map();
    const answers = new Map();
    const settle = (testCase, result) => {
        results.set(testCase, result);
        const classified = known.classify(result);
        hooks.onResult?.(classified);
        if (options.failFast && !classified.ok)
            stage.stop();
    };
    const causes = cases.map((testCase) => (0,skips/* skipCause */.Ht)(stage, implementation, testCase));
    const runnable = cases.filter((_, index) => causes[index] === undefined);
    if (runnable.length === 0 && !options.shard)
        throw (0,skips/* nothingRan */.NH)(stage.suite.name, causes, implementation.warnings);
    hooks.onStart?.({ suite: stage.suite.name, implementation: implementation.label, total: cases.length });
    for (const [index, note] of causes.entries()) {
        if (note !== undefined)
            settle(cases[index], skipped(cases[index], note, options.noSkip));
    }
    const watch = new broken_build/* BrokenBuildWatch */.z();
    await execute(stage, runnable, {
        implementation,
        batch: options.batch ?? implementation.batch,
        onJudged(testCase, { result, found }, observation) {
            if (clock.frozen)
                result.duration_ms = 0;
            if (observation)
                watch.see(testCase, observation, !result.ok);
            if (testCase.expect.kind === 'findings')
                answers.set(testCase, found);
            settle(testCase, result);
        },
    });
    await watch.check(stage, implementation);
    return { results: cases.map((testCase) => results.get(testCase) ?? (0,result/* resultOf */.Bg)(testCase, 'not-run')), answers };
}
function factsOf({ suite, secrets }, { options, implementation, clock }, digest, selected) {
    const tidy = (names) => [...new Set(names)].sort(id_order/* compareIds */.q);
    const { patterns, exclude, tiers, tags } = options;
    return {
        implementation: implementation.label,
        manifest: implementation.manifest,
        command: secrets.hide(implementation.typed),
        suite: { name: suite.name, version: suite.version ?? null, digest, cases: suite.cases.length },
        ran_at: clock.startedAt,
        duration_ms: clock.elapsedMs(),
        platform: `${process.platform}-${process.arch}`,
        selection: {
            patterns: tidy(patterns),
            exclude: tidy(exclude),
            tiers: tidy(tiers),
            tags: tidy(tags),
            cases: selected,
        },
        shard: options.shard ?? null,
        fail_on: options.failOn ?? 'failure',
        warnings: [...suite.warnings.map(errors/* formatFault */.A), ...implementation.warnings].map(secrets.hide),
        requirements: (0,coverage/* coverageOf */._)(suite),
    };
}
async function runOnStage(stage, options, hooks, clock) {
    const { suite } = stage;
    await (0,run_stage/* refuseFaultsAndChanges */.Ik)(suite);
    const selected = (0,run_select/* selectCases */._H)(suite, options);
    (0,skips/* refuseUnsetSecrets */.pB)(stage, selected);
    const ids = new Set(suite.cases.map(({ id }) => id));
    const rewritten = options.updateKnownFailures ? options.knownFailures.length - 1 : undefined;
    const lists = options.knownFailures.map((file, index) => (0,known_list/* readKnownList */.A7)(file, index === rewritten));
    const given = new known_failures/* KnownFailures */.n(lists, ids);
    (rewritten === undefined ? given : new known_failures/* KnownFailures */.n(lists.slice(0, rewritten), ids)).refuseIdleEntries();
    const baseline = options.baseline === undefined ? undefined : (0,run_baseline/* readBaseline */.m)(options.baseline, ids);
    // Before anything runs that could change a file.
    const digest = suiteDigest(suite);
    const implementation = await (0,run_implementation/* introduce */.o)(stage, options, selected);
    implementation.warnings.push(...(0,skips/* capabilityWarnings */.A0)(implementation, suite.cases));
    const plan = { options, implementation, cases: (0,run_select/* shardOf */.IS)(selected, options.shard), known: given, clock };
    const { results, answers } = await runCases(stage, plan, hooks);
    const known = rewritten === undefined || stage.stopped ? given : new known_failures/* KnownFailures */.n(updateLastList(lists, ids, results), ids);
    const isSelected = (0,run_select/* selectionTest */.TB)(options);
    const facts = {
        ...factsOf(stage, plan, digest, selected.length),
        known_failures: lists.length
            ? { files: options.knownFailures.map(paths/* shownPath */.pS), wildcards: known.wildcards }
            : undefined,
        scores: (0,scores/* scoresOf */.x)(suite.cases, answers),
        changes: baseline && (0,run_baseline/* changesBetween */.i)(baseline.results, results, (old) => !ids.has(old.id) && isSelected(old)),
    };
    return (0,assemble/* assemble */.f)(facts, results.map((result) => known.classify(result)), hooks.signal?.aborted);
}
/** Throws a SetupError when there is no verdict to give. */
async function runSuite(options, hooks = {}) {
    refuseContradictions(options);
    const clock = startRunClock();
    return (0,run_stage/* onStage */.GN)(options, hooks.signal, (stage) => runOnStage(stage, options, hooks, clock));
}

// EXTERNAL MODULE: ./build/run/summary.js
var summary = __webpack_require__(746);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/shared-flags.js
var shared_flags = __webpack_require__(2658);
;// CONCATENATED MODULE: ./build/cli/run.js








async function run(args) {
    const options = (0,shared_flags/* runOptions */.Ku)(args);
    const pretty = (0,shared_flags/* isPretty */.Zg)(args);
    const [out, manifestOut] = [args.one('out'), args.one('manifest-out')];
    if (out !== undefined)
        for (const name of ['results.tap', 'junit.xml', 'manifest.json'])
            (0,output/* refuseUnwritable */.Gt)((0,external_node_path_.join)(out, name));
    if (manifestOut !== undefined)
        (0,output/* refuseUnwritable */.Gt)(manifestOut);
    const progress = pretty && process.stdout.isTTY ? createProgress(process.stdout, (0,output/* wantsColor */.zK)()) : undefined;
    const { value: manifest, exitCode } = await (0,interrupt/* interruptible */.I)(async (signal) => {
        const ran = await runSuite(options, { signal, onStart: progress?.onStart, onResult: progress?.onResult }).finally(progress?.stop);
        if (out !== undefined)
            await (0,files/* writeReports */.L)(ran, out);
        if (manifestOut !== undefined)
            (0,files/* writeManifest */.H)(ran, manifestOut);
        return ran;
    });
    await (0,output/* printRun */.vd)(manifest, pretty, args.has('verbose'));
    const green = options.updateKnownFailures ? manifest.summary.failed === 0 : (0,summary/* passes */.WE)(manifest);
    return exitCode ?? (green ? 0 : 1);
}
const run_command = {
    usage: '[PATTERN…] [flags]',
    words: [0, Infinity],
    about: `Runs the cases against an implementation, and judges what it does.\n${shared_flags/* PATTERN_HELP */.ds}`,
    flags: {
        ...shared_flags/* SUITE_FLAGS */.VF,
        ...shared_flags/* PROCESS_FLAGS */.i$,
        ...shared_flags/* SELECTION_FLAGS */.vr,
        ...shared_flags/* SHARD_FLAG */.M6,
        'fail-fast': { short: 'x', help: 'stop at the first failure' },
        'no-skip': { help: 'count a skipped case as failed' },
        batch: { help: 'send the cases to long-lived workers' },
        'no-batch': { help: 'start a process for each case' },
        'known-failures': { value: 'FILE', repeats: true, help: 'cases that are allowed to fail' },
        'update-known-failures': { help: 'rewrite the last such file to fit this run' },
        baseline: { value: 'FILE', help: 'the manifest of an earlier run, to compare with' },
        'fail-on': { value: 'WHAT', help: 'failure (default), regression or never' },
        out: { value: 'DIR', help: 'write results.tap, junit.xml and manifest.json' },
        'manifest-out': { value: 'FILE', help: 'write the manifest alone' },
        ...shared_flags/* REPORTER_FLAGS */.gn,
    },
    examples: [
        'conform run --suite bundled --impl "jq -cjS ."',
        'conform run numbers --suite ../suite --impl ./my-program --out results',
        'conform run --preset commonmark --suite commonmark-spec --impl "cmark --unsafe"',
        'conform run --impl ./my-program --known-failures known.txt --update-known-failures',
    ],
    run,
};


/***/ }),

/***/ 7708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ writeManifest),
  L: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/write-file.js
var write_file = __webpack_require__(9262);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/report/failure.js
var failure = __webpack_require__(897);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(9271);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(2867);
;// CONCATENATED MODULE: ./build/report/junit.js




const ERRORS = ['crash', 'timeout', 'not-runnable', 'suite-error'];
function isError({ status, reason }) {
    return status === 'failed' && ERRORS.includes(reason);
}
function seconds(milliseconds = 0) {
    return Math.max(0, Math.round(milliseconds)) / 1000;
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => ` ${name}="${(0,markup/* escapeMarkup */.M)((0,visible/* visible */.RK)(String(value)))}"`)
        .join('');
}
/** Written here because the builder puts `skipped` on the root, which the schema forbids, and cannot stream. */
function opening(manifest) {
    const { results, summary, suite } = manifest;
    const errors = results.filter(isError).length;
    const totals = attributes({
        name: (0,wording/* runTitle */.kh)(manifest),
        tests: summary.total,
        failures: summary.failed + summary.unexpected_passes - errors,
        errors,
        time: seconds(manifest.duration_ms),
    });
    const skipped = summary.skipped + summary.known_failures + summary.not_run;
    const properties = [
        ['implementation', manifest.implementation],
        ['suite', suite.name],
        ['suite.digest', suite.digest],
        ['digest', manifest.digest],
        ['complete', String(manifest.complete)],
        ...(manifest.warnings ?? []).map((warning) => ['warning', warning]),
    ].map(([name = '', value = '']) => `      <property${attributes({ name, value })}/>\n`);
    return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${totals}>
  <testsuite${totals}${attributes({ skipped, timestamp: manifest.ran_at })}>
    <properties>
${properties.join('')}    </properties>
`;
}
/** Gives the case its `failure`, `error` or `skipped` element, and returns that element's message. */
function mark(testCase, manifest, result) {
    const [problem] = (0,failure/* problemsOf */.GW)(result);
    if (!(0,failure/* isFailure */.N6)(result)) {
        testCase.skipped();
        const cause = result.note ?? problem;
        return cause ? `${(0,wording/* statusText */.qS)(result)}: ${cause}` : (0,wording/* statusText */.qS)(result);
    }
    testCase[isError(result) ? 'error' : 'failure'](undefined, result.reason ?? result.status);
    return problem ?? (0,failure/* failureCause */.i_)(manifest, result);
}
function* pieces(manifest, builder) {
    // Jenkins makes a package and a class of this by splitting it at its last dot.
    const classname = [manifest.suite.name, manifest.implementation].map((part) => part.replaceAll('.', '_')).join('.');
    const bare = `    <testcase${attributes({ classname })} name="`;
    const parent = builder?.build();
    const names = new Set();
    yield opening(manifest);
    for (const result of manifest.results) {
        // Two ids can look alike once they are printable, and GitLab drops a name that it has seen.
        let name = (0,visible/* visible */.RK)(result.id);
        while (names.has(name))
            name += ` (${names.size + 1})`;
        names.add(name);
        const time = seconds(result.duration_ms);
        if (!builder || !parent || result.status === 'passed') {
            yield `${bare}${(0,markup/* escapeMarkup */.M)(name)}" time="${time}"/>\n`;
            continue;
        }
        const testCase = builder.testCase().className((0,visible/* visible */.RK)(classname)).name(name).time(time);
        const message = (0,visible/* visible */.RK)(mark(testCase, manifest, result));
        const element = testCase.build(parent);
        // As text, since the builder's CDATA breaks on a second `]]>`. GitLab shows the text and not the message.
        const body = element.children[0];
        body.att('message', message).txt(result.reason || (0,failure/* isFailure */.N6)(result) ? (0,failure/* failureText */.kY)(manifest, result) : message);
        yield element.toString({ pretty: true, offset: 2 });
        element.remove();
    }
    yield '  </testsuite>\n</testsuites>\n';
}
/**
 * JUnit XML, a test case at a time. The builder makes each case that has something to say. A pass is one empty element,
 * for which it would add 40 ms of start-up to every green run and 0.7 s to 100,000 cases.
 */
async function junitPieces(manifest) {
    if (manifest.results.every(({ status }) => status === 'passed'))
        return pieces(manifest, undefined);
    const { default: library } = await __webpack_require__.e(/* import() */ 72).then(__webpack_require__.t.bind(__webpack_require__, 1072, 19));
    return pieces(manifest, library.newBuilder().testSuite());
}

// EXTERNAL MODULE: ./build/report/tap.js
var tap = __webpack_require__(8018);
;// CONCATENATED MODULE: ./build/report/files.js




/** Indented, but with a result a line, so that grep and diff work on it. */
function* manifestPieces({ results, ...rest }) {
    yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "results": [`;
    let separator = '\n    ';
    for (const result of results) {
        yield separator + JSON.stringify(result);
        separator = ',\n    ';
    }
    yield '\n  ]\n}\n';
}
function writeManifest(manifest, file) {
    (0,write_file/* writeWhole */.f)(file, manifestPieces(manifest));
}
/** Returns the absolute paths. The manifest is written last, so that the other two are whole once it is there. */
async function writeReports(manifest, folder) {
    const paths = {
        tap: (0,external_node_path_.resolve)(folder, 'results.tap'),
        junit: (0,external_node_path_.resolve)(folder, 'junit.xml'),
        manifest: (0,external_node_path_.resolve)(folder, 'manifest.json'),
    };
    (0,write_file/* writeWhole */.f)(paths.tap, (0,tap.tapLines)(manifest));
    (0,write_file/* writeWhole */.f)(paths.junit, await junitPieces(manifest));
    writeManifest(manifest, paths.manifest);
    return paths;
}


/***/ }),

/***/ 2199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   OG: () => (/* binding */ logLines),
/* harmony export */   oW: () => (/* binding */ tableLines)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7442);


const STYLES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const WIDEST_COLUMN = 60;
function painter(color) {
    return (style, text) => color && style !== 'plain' ? `\x1b[${STYLES[style]}m${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text)}\x1b[0m` : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text);
}
/** Ends each line, and keeps it from being a command to a workflow's runner. */
function* logLines(lines) {
    for (const line of lines)
        yield `${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(line)}\n`;
}
/** A blank line, the title, and at most `limit` aligned rows. */
function* tableLines({ title, head, align, rows }, paint, limit = Infinity) {
    if (rows.length === 0)
        return;
    const shown = rows.slice(0, limit).map((row) => row.map((cell) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell), 1000))));
    const widths = head.map(({ length }, column) => shown.reduce((most, row) => Math.max(most, Math.min(row[column]?.length ?? 0, WIDEST_COLUMN)), length));
    const aligned = (row) => row
        .map((text, column) => text[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0))
        .join('   ')
        .trimEnd();
    yield '';
    yield paint('bold', title);
    yield `  ${paint('dim', aligned(head))}`;
    for (const row of shown)
        yield `  ${aligned(row)}`;
    if (rows.length > limit)
        yield `  ${paint('dim', `… and ${rows.length - limit} more; -v lists them all`)}`;
}


/***/ }),

/***/ 3025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ statusesIn),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   I1: () => (/* binding */ STATUS_LOOKS)
/* harmony export */ });
/** In the order of a bar's segments and of a table's columns. */
const STATUS_LOOKS = [
    { status: 'passed', count: 'passed', heading: 'passed', mark: '✓' },
    { status: 'unexpected-pass', count: 'unexpected_passes', heading: 'unexpected passes', mark: '!' },
    { status: 'known-failure', count: 'known_failures', heading: 'known failures', mark: '~' },
    { status: 'failed', count: 'failed', heading: 'failed', mark: '✗' },
    { status: 'skipped', count: 'skipped', heading: 'skipped', mark: '–' },
    { status: 'not-run', count: 'not_run', heading: 'not run', mark: '·' },
];
function markOf(status) {
    return STATUS_LOOKS.find((look) => look.status === status)?.mark ?? '';
}
/** Passed and failed always, and the others where they occur. */
function statusesIn(summaries) {
    return STATUS_LOOKS.filter(({ count }) => count === 'passed' || count === 'failed' || summaries.some((summary) => summary[count] > 0));
}


/***/ }),

/***/ 7442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   O$: () => (/* binding */ gapTables),
/* harmony export */   UL: () => (/* binding */ uncoveredTable),
/* harmony export */   Zb: () => (/* binding */ tierTable),
/* harmony export */   cl: () => (/* binding */ changeTables),
/* harmony export */   xc: () => (/* binding */ detailTables),
/* harmony export */   yO: () => (/* binding */ countTable)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1822);
/* harmony import */ var _statuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3025);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2867);



function cellText(cell) {
    return typeof cell === 'string' ? cell : cell.text;
}
/** A row of counts for each name. */
function countTable(title, noun, rows) {
    const columns = (0,_statuses_js__WEBPACK_IMPORTED_MODULE_1__/* .statusesIn */ .Ej)(rows.map(([, summary]) => summary));
    return {
        title,
        head: [noun, ...columns.map(({ heading }) => heading), 'total', 'pass rate'],
        align: 'l'.padEnd(columns.length + 3, 'r'),
        rows: rows.map(([name, summary]) => [
            name,
            ...columns.map(({ count }) => String(summary[count])),
            String(summary.total),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .sc)(summary),
        ]),
    };
}
function tierTable({ results, summary }) {
    const tiers = results.some(({ tier }) => tier !== null) ? [...(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .summariesBy */ .aN)(results, _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .tierOf */ .kx)] : [];
    return countTable('By tier', 'tier', tiers.length === 1 ? tiers : [...tiers, ['all', summary]]);
}
function changeTables({ changes, results }) {
    const table = (title, ids) => {
        const listed = new Set(ids);
        const rows = results.filter(({ id }) => listed.has(id)).map((result) => [result.id, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .statusText */ .qS)(result)]);
        return { title: `${title} since the baseline`, head: ['case', 'now'], align: 'll', rows };
    };
    return changes ? [table('Regressed', changes.regressed), table('Fixed', changes.fixed)] : [];
}
function scoreTable({ scores = [] }) {
    return {
        title: 'Precision and recall',
        head: ['rule', 'variant', 'TP', 'FP', 'FN', 'TN', 'precision', 'recall'],
        align: 'llrrrrrr',
        rows: (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .withTotal */ .rp)(scores).map((score) => [
            score.rule,
            score.variant,
            ...[score.tp, score.fp, score.fn, score.tn].map(String),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .precision */ .Fz)(score),
            (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9)(score),
        ]),
    };
}
function frequencyTable(title, noun, groups) {
    const rows = [...groups].sort(([, a], [, b]) => b.length - a.length);
    return { title, head: ['cases', noun], align: 'rl', rows: rows.map(([key, { length }]) => [String(length), key]) };
}
function uncoveredTable(requirements = []) {
    return {
        title: 'Requirements that no case covers',
        head: ['requirement', 'title'],
        align: 'll',
        rows: requirements.filter(({ cases }) => cases === 0).map(({ id, title = '', url }) => [{ text: id, url }, title]),
    };
}
/** What was not scored, and what was not run. */
function gapTables({ results }) {
    const unmapped = (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(results, (result) => result.unmapped ?? []);
    const skips = (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(results, ({ status, note }) => (status === 'skipped' ? [note ?? 'no cause given'] : []));
    return [frequencyTable('Messages that no rule maps', 'message', unmapped), frequencyTable('Skipped', 'cause', skips)];
}
/** What a reader should know besides the failures and the totals. */
function detailTables(manifest) {
    return [scoreTable(manifest), ...gapTables(manifest), uncoveredTable(manifest.requirements)];
}


/***/ }),

/***/ 8018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tapLines: () => (/* binding */ tapLines)
/* harmony export */ });
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(897);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1822);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2867);




function comment(text) {
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .logSafe */ .sN)(`# ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text)}\n`);
}
/** Readers take a test line that ends in `{` for the start of a subtest. */
function escaped(text) {
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/[\\#]|\{(?= *$)/g, (mark) => (mark === '{' ? (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOfCharacter */ .Wx)(mark) : `\\${mark}`));
}
/** JSON is YAML, and on one line Perl's harness reads it too. `\x23` is `#`: a workflow's runner obeys `##[`. */
function field(key, value) {
    if (value === undefined || value === '')
        return '';
    const json = typeof value === 'string' ? JSON.stringify((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(value)) : (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(value));
    return `  ${key}: ${json.replaceAll('##[', '#\\x23[')}\n`;
}
function diagnostics(result) {
    const { location } = result;
    return [
        '  ---\n',
        field('reason', result.reason ?? result.status),
        field('message', (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(result).join('\n')),
        location ? `  at:\n${field('  file', location.file)}${field('  line', location.line)}` : '',
        field('requirements', result.requirements?.join(', ')),
        field('diff', result.diff),
        field('exit_code', result.exit_code),
        field('stderr', result.stderr),
        field('verdict', result.verdict),
        field('metrics', result.metrics),
        field('reproduce', result.reproduce),
        '  ...\n',
    ].join('');
}
function testPoint(result, number) {
    const point = `ok ${number} - ${escaped(result.id)}`;
    switch (result.status) {
        case 'passed':
            return `${point}\n`;
        case 'skipped':
            return `${point} # SKIP ${escaped(result.note || 'no cause given')}\n`;
        case 'known-failure':
            return `not ${point} # TODO ${escaped(result.note || 'known failure')}\n`;
        default:
            return `not ${point}\n${diagnostics(result)}`;
    }
}
/** TAP 14, safe to print in a workflow's log. Each piece ends in a newline. */
function* tapLines(manifest) {
    const { results, summary, changes } = manifest;
    yield 'TAP version 14\n';
    yield comment(`conform: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .runTitle */ .kh)(manifest)}`);
    // An empty plan ends the stream, so a reader would miss the bail-out.
    if (results.length > 0)
        yield `1..${results.length}\n`;
    let number = 0;
    for (const result of results)
        if (result.status !== 'not-run')
            yield testPoint(result, ++number);
    for (const warning of manifest.warnings ?? [])
        yield comment(`warning: ${warning}`);
    if (changes)
        yield comment(`since the baseline: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .changesText */ .Tb)(changes)}`);
    yield comment((0,_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(summary));
    if (!manifest.complete || number < results.length) {
        yield `Bail out! The run was stopped; ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(results.length - number, 'case')} did not run.\n`;
    }
    else if (results.length === 0)
        yield '1..0 # SKIP no case was dealt to this run\n';
}


/***/ }),

/***/ 1959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ changesBetween),
/* harmony export */   m: () => (/* binding */ readBaseline)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2100);
/* harmony import */ var _read_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7968);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(746);




function passed(result) {
    return (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(result) === 'passed';
}
/** Refuses one against which nothing could regress. `ids` are the suite's. */
function readBaseline(file, ids) {
    const baseline = (0,_read_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W)(file);
    const refuse = (problem) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
            file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file),
        });
    };
    if (!baseline.complete)
        refuse('this run is incomplete');
    if (!baseline.results.some((result) => passed(result) && ids.has(result.id)))
        refuse('no case of this suite passed in this run');
    return baseline;
}
/** `isRemoved` is asked about each earlier result, since a case that was merely not selected is no change. */
function changesBetween(before, after, isRemoved) {
    const earlier = new Map(before.map((result) => [result.id, result]));
    const changes = {
        regressed: [],
        fixed: [],
        added: [],
        removed: before.filter(isRemoved).map(({ id }) => id),
    };
    for (const result of after) {
        const old = earlier.get(result.id);
        if (!old)
            changes.added.push(result.id);
        else if (passed(old) !== passed(result))
            changes[passed(old) ? 'regressed' : 'fixed'].push(result.id);
    }
    return changes;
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


/***/ })

};
