export const id = 830;
export const ids = [830];
export const modules = {

/***/ 13830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMode: () => (/* binding */ runMode)
});

// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/write-file.js
var write_file = __webpack_require__(49262);
// EXTERNAL MODULE: ./build/report/failure.js
var failure = __webpack_require__(20897);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(29271);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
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
    const { default: library } = await __webpack_require__.e(/* import() */ 72).then(__webpack_require__.t.bind(__webpack_require__, 51072, 19));
    return pieces(manifest, library.newBuilder().testSuite());
}

// EXTERNAL MODULE: ./build/report/figures.js
var figures = __webpack_require__(81822);
;// CONCATENATED MODULE: ./build/report/tap.js




function comment(text) {
    return (0,visible/* logSafe */.sN)(`# ${(0,visible/* visible */.RK)(text)}\n`);
}
/** Readers take a test line that ends in `{` for the start of a subtest. */
function escaped(text) {
    return (0,visible/* visible */.RK)(text).replace(/[\\#]|\{(?= *$)/g, (mark) => (mark === '{' ? (0,visible/* nameOfCharacter */.Wx)(mark) : `\\${mark}`));
}
/** JSON is YAML, and on one line Perl's harness reads it too. `\x23` is `#`: a workflow's runner obeys `##[`. */
function field(key, value) {
    if (value === undefined || value === '')
        return '';
    const json = typeof value === 'string' ? JSON.stringify((0,visible/* visibleLines */.gB)(value)) : (0,visible/* visible */.RK)(JSON.stringify(value));
    return `  ${key}: ${json.replaceAll('##[', '#\\x23[')}\n`;
}
function diagnostics(result) {
    const { location } = result;
    return [
        '  ---\n',
        field('reason', result.reason ?? result.status),
        field('message', (0,failure/* problemsOf */.GW)(result).join('\n')),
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
    yield comment(`conform: ${(0,wording/* runTitle */.kh)(manifest)}`);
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
        yield comment(`since the baseline: ${(0,wording/* changesText */.Tb)(changes)}`);
    yield comment((0,figures/* countsText */.WN)(summary));
    if (!manifest.complete || number < results.length) {
        yield `Bail out! The run was stopped; ${(0,visible/* plural */.LS)(results.length - number, 'case')} did not run.\n`;
    }
    else if (results.length === 0)
        yield '1..0 # SKIP no case was dealt to this run\n';
}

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
    (0,write_file/* writeWhole */.f)(paths.tap, tapLines(manifest));
    (0,write_file/* writeWhole */.f)(paths.junit, await junitPieces(manifest));
    writeManifest(manifest, paths.manifest);
    return paths;
}

// EXTERNAL MODULE: ./build/base/limits.js
var limits = __webpack_require__(48806);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/tables.js
var tables = __webpack_require__(57442);
;// CONCATENATED MODULE: ./build/report/job-summary.js







const FAILURES_IN_FULL = 100;
const FAILURE_BYTES = 0.4 * limits/* MIB */.D6;
const LINKS_PER_FAILURE = 10;
function failureBlock(manifest, result) {
    const { id, location, description, reproduce } = result;
    const links = (0,failure/* requirementsOf */.CG)(manifest, result).map((each) => (0,markdown/* link */.nf)({ text: (0,wording/* requirementText */.Pg)(each), url: each.url }));
    const facts = [
        location && (0,markdown/* inline */.mG)((0,errors/* formatPlace */.dE)(location)),
        ...links.slice(0, LINKS_PER_FAILURE),
        links.length > LINKS_PER_FAILURE && `and ${(0,visible/* plural */.LS)(links.length - LINKS_PER_FAILURE, 'more requirement')}`,
    ];
    const evidence = (0,failure/* evidenceLines */.p1)({ ...result, reproduce: undefined }).map(({ text }) => text);
    return [
        `#### ${(0,markdown/* inline */.mG)(id)}: ${(0,failure/* failureCause */.i_)(manifest, result)}`,
        facts.filter(Boolean).join(' · '),
        description && (0,markdown/* inline */.mG)(description),
        evidence.length > 0 && (0,markdown/* fenced */.OF)(evidence.join('\n'), 'diff'),
        reproduce && (0,markdown/* fenced */.OF)((0,visible/* visible */.RK)(reproduce), 'sh'),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function failureBlocks(manifest) {
    const failures = (0,failure/* failuresInOrder */.$Q)(manifest);
    if (failures.length === 0)
        return [];
    const full = (0,markdown/* fitting */._Q)(failures.slice(0, FAILURES_IN_FULL), FAILURE_BYTES, (result) => failureBlock(manifest, result));
    const rows = failures
        .slice(full.length)
        .map((result) => [result.id, (0,failure/* failureCause */.i_)(manifest, result), (0,failure/* problemsOf */.GW)(result)[0] ?? '']);
    const title = `${(0,visible/* plural */.LS)(rows.length, 'more failure')}, cut to a line each; manifest.json has them in full`;
    const legend = failures.some(({ diff }) => diff) ? 'In a diff, `-` is what was expected and `+` what came.' : '';
    return [
        '### Failures',
        legend,
        ...full,
        (0,markdown/* table */.tp)({ title, head: ['case', 'reason', 'problem'], align: 'lll', rows }, 3),
    ];
}
/** One run as Markdown for GitHub. */
function jobSummary(manifest) {
    const { changes, warnings = [] } = manifest;
    const { green, word, grounds } = (0,wording/* verdictOf */.Vj)(manifest);
    const hint = (0,wording/* adoptionHint */.gj)(manifest);
    return (0,markdown/* markdownDocument */.lc)([
        `## ${green ? '✅' : '❌'} ${word}: ${(0,markdown/* inline */.mG)((0,wording/* runTitle */.kh)(manifest))}`,
        changes && `**Since the baseline: ${(0,wording/* changesText */.Tb)(changes)}.**`,
        `${(0,markdown/* inline */.mG)(grounds)}.`,
        ...(0,tables/* changeTables */.cl)(manifest).map((each) => (0,markdown/* table */.tp)(each, 3)),
        (0,markdown/* table */.tp)((0,tables/* tierTable */.Zb)(manifest), changes ? 3 : 0),
        hint &&
            `> ${hint} \`${wording/* ADOPTION_FLAGS */.Dl}\` to \`conform run\`, commit the file, and name it in the \`known-failures\` input.`,
        warnings.length > 0 && `### Warnings\n\n${(0,markdown/* list */.p_)(warnings, 'warning')}`,
        ...failureBlocks(manifest),
        ...(0,tables/* detailTables */.xc)(manifest).map((each) => (0,markdown/* table */.tp)(each, 3)),
    ]);
}

;// CONCATENATED MODULE: ./build/report/screen.js


const STYLES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const WIDEST_COLUMN = 60;
function painter(color) {
    return (style, text) => color && style !== 'plain' ? `\x1b[${STYLES[style]}m${(0,visible/* visible */.RK)(text)}\x1b[0m` : (0,visible/* visible */.RK)(text);
}
/** Ends each line, and keeps it from being a command to a workflow's runner. */
function* logLines(lines) {
    for (const line of lines)
        yield `${(0,visible/* logSafe */.sN)(line)}\n`;
}
/** A blank line, the title, and at most `limit` aligned rows. */
function* tableLines({ title, head, align, rows }, paint, limit = Infinity) {
    if (rows.length === 0)
        return;
    const shown = rows.slice(0, limit).map((row) => row.map((cell) => (0,visible/* visible */.RK)((0,visible/* clip */.$Q)((0,tables/* cellText */.Ie)(cell), 1000))));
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

// EXTERNAL MODULE: ./build/report/statuses.js
var statuses = __webpack_require__(23025);
;// CONCATENATED MODULE: ./build/report/terminal.js





const ROWS_UNLESS_VERBOSE = 100;
const STATUS_STYLES = {
    passed: 'green',
    failed: 'red',
    skipped: 'dim',
    'known-failure': 'yellow',
    'unexpected-pass': 'red',
    'not-run': 'dim',
};
const LINE_STYLES = {
    place: 'cyan',
    problem: 'plain',
    expected: 'red',
    actual: 'green',
    context: 'plain',
    aside: 'dim',
};
function terminal_mark({ status }, paint) {
    return paint(STATUS_STYLES[status], (0,statuses/* markOf */.Fg)(status));
}
function briefLine(result, paint) {
    const status = result.status === 'passed' ? '' : (0,wording/* statusText */.qS)(result);
    const detail = [[status, result.note].filter(Boolean).join(': '), (0,failure/* evaluationText */.sr)(result)].filter(Boolean).join('   ');
    return `${terminal_mark(result, paint)} ${paint('plain', result.id)}${detail && `   ${paint('dim', detail)}`}`;
}
function* lines(manifest, paint, verbose) {
    const { results, warnings = [], changes } = manifest;
    yield paint('bold', (0,wording/* runTitle */.kh)(manifest));
    const others = verbose ? results.filter((result) => !(0,failure/* isFailure */.N6)(result)) : [];
    if (others.length > 0)
        yield '';
    for (const result of others)
        yield briefLine(result, paint);
    for (const result of (0,failure/* failuresInOrder */.$Q)(manifest)) {
        yield '';
        yield `${terminal_mark(result, paint)} ${paint('bold', result.id)}   ${paint('red', (0,failure/* failureCause */.i_)(manifest, result))}`;
        for (const { kind, text } of (0,failure/* failureLines */.w7)(manifest, result))
            yield `  ${paint(LINE_STYLES[kind], text)}`;
    }
    if (warnings.length > 0)
        yield '';
    for (const warning of warnings)
        yield paint('yellow', `warning: ${warning}`);
    for (const table of [...(0,tables/* changeTables */.cl)(manifest), ...(0,tables/* detailTables */.xc)(manifest), (0,tables/* tierTable */.Zb)(manifest)]) {
        yield* tableLines(table, paint, verbose ? Infinity : ROWS_UNLESS_VERBOSE);
    }
    yield '';
    const hint = (0,wording/* adoptionHint */.gj)(manifest);
    if (hint)
        yield paint('dim', `${hint} ${wording/* ADOPTION_FLAGS */.Dl}`);
    if (changes)
        yield `Since the baseline: ${(0,wording/* changesText */.Tb)(changes)}`;
    const { green, word, grounds } = (0,wording/* verdictOf */.Vj)(manifest);
    yield `${paint(green ? 'green' : 'red', `${green ? '✓' : '✗'} ${word}:`)} ${paint('bold', grounds)}`;
}
/** The run for a person to read, safe to print in a workflow's log. Each piece ends in a newline. */
function terminalLines(manifest, options) {
    return logLines(lines(manifest, painter(options.color), options.verbose));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/run/interrupt.js


const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Turns a signal into an abort, so that `work` can clean up and hand back what it has. */
async function interruptible(work) {
    const controller = new AbortController();
    let exitCode;
    const interrupt = (signal) => {
        exitCode ??= 128 + external_node_os_.constants.signals[signal];
        controller.abort();
    };
    for (const signal of SIGNALS)
        process.on(signal, interrupt);
    try {
        const value = await work(controller.signal);
        return { value, exitCode };
    }
    catch (error) {
        if (exitCode === undefined || !(error instanceof errors/* SetupError */.w3))
            throw error;
        throw Object.assign(new errors/* SetupError */.w3('interrupted before there was anything to report'), { exitCode });
    }
    finally {
        for (const signal of SIGNALS)
            process.off(signal, interrupt);
    }
}

// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(75122);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(32100);
// EXTERNAL MODULE: ./build/base/memo.js
var memo = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/exec/command.js + 1 modules
var command = __webpack_require__(37241);
// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/suite/content.js
var content = __webpack_require__(5790);
// EXTERNAL MODULE: ./build/suite/inputs.js
var suite_inputs = __webpack_require__(56878);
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
var assemble = __webpack_require__(55884);
// EXTERNAL MODULE: ./build/run/read-manifest.js
var read_manifest = __webpack_require__(27968);
// EXTERNAL MODULE: ./build/run/summary.js
var summary = __webpack_require__(70746);
;// CONCATENATED MODULE: ./build/run/baseline.js




function passed(result) {
    return (0,summary/* outcomeOf */.sG)(result) === 'passed';
}
/** Refuses one against which nothing could regress. `ids` are the suite's. */
function readBaseline(file, ids) {
    const baseline = (0,read_manifest/* readManifest */.W)(file);
    const refuse = (problem) => {
        throw new errors/* SetupError */.w3(`${problem}, so it cannot be a baseline; use the manifest of a whole run of this suite`, {
            file: (0,paths/* shownPath */.pS)(file),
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

// EXTERNAL MODULE: ./build/judge/judge.js
var judge = __webpack_require__(95623);
// EXTERNAL MODULE: ./build/judge/kinds.js + 15 modules
var kinds = __webpack_require__(83406);
// EXTERNAL MODULE: ./build/run/attempt.js
var run_attempt = __webpack_require__(7547);
// EXTERNAL MODULE: ./build/run/observe.js
var observe = __webpack_require__(55506);
// EXTERNAL MODULE: ./build/run/result.js + 2 modules
var result = __webpack_require__(12885);
// EXTERNAL MODULE: ./build/run/skips.js
var skips = __webpack_require__(22566);
;// CONCATENATED MODULE: ./build/run/broken-build.js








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
        throw new errors/* SetupError */.w3(`the implementation ${(0,visible/* quoted */.TL)(implementation.label)} seems broken: all ${this.alike} cases exited with ` +
            `${ending.type === 'exit' && ending.code} and the same message, and so does ${(0,visible/* quoted */.TL)(witness.id)}, which should succeed. ` +
            `Check the command and its build. It said:\n${(0,visible/* excerpt */.Kb)(stage.secrets.hideBytes(stderr))}`);
    }
    /** For a selection of must-reject cases alone. */
    async tryOne(stage, implementation) {
        const runnable = stage.suite.cases.filter((testCase) => (0,skips/* skipCause */.Ht)(stage, implementation, testCase) === undefined);
        const testCase = await firstToSucceed(stage, implementation, runnable);
        return (testCase &&
            (0,observe/* withObservation */.PZ)(stage, testCase, implementation, async (attempt, observation) => this.isAlike(observation) && (await (0,result/* judgementOf */.lG)(stage, attempt, observation)).failure ? testCase : undefined));
    }
}
/** The first case that expects exit 0. */
async function firstToSucceed(stage, implementation, cases) {
    for (const testCase of cases) {
        try {
            const { exitCodes } = await (0,kinds/* kindOf */.I)(testCase).prepare((0,run_attempt/* trialOf */.Qm)(stage, testCase, implementation));
            if ((0,judge/* acceptsExit */.Kv)(exitCodes, 0))
                return testCase;
        }
        catch (error) {
            (0,judge/* failureOf */.g5)(error);
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/run/coverage.js
var coverage = __webpack_require__(31202);
// EXTERNAL MODULE: ./build/run/stage.js + 14 modules
var run_stage = __webpack_require__(18734);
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
        const { runBatches } = await __webpack_require__.e(/* import() */ 352).then(__webpack_require__.bind(__webpack_require__, 64352));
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
var run_implementation = __webpack_require__(60171);
// EXTERNAL MODULE: ./build/run/known-failures.js
var known_failures = __webpack_require__(89869);
// EXTERNAL MODULE: ./build/run/known-list.js
var known_list = __webpack_require__(89590);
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
var scores = __webpack_require__(75623);
// EXTERNAL MODULE: ./build/base/nearest.js
var nearest = __webpack_require__(50578);
// EXTERNAL MODULE: ./build/run/wildcard.js
var wildcard = __webpack_require__(37302);
;// CONCATENATED MODULE: ./build/run/select.js




function patternTest(pattern) {
    const fits = (0,wildcard/* wildcardTest */.X)(pattern);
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
        const near = (0,nearest/* nearest */.p)(pattern, new Set(cases.flatMap(({ id }) => [id, id.split('/')[0]])));
        const step = near === undefined ? '"conform list" shows the ids' : `did you mean ${(0,visible/* quoted */.TL)(near)}?`;
        throw new errors/* SetupError */.w3(`the pattern ${(0,visible/* quoted */.TL)(pattern)} matches no case of the suite ${(0,visible/* quoted */.TL)(name)}; ${step}`);
    }
    for (const [noun, asked, namesOf] of [
        ['tier', tiers, (testCase) => testCase.tier ?? []],
        ['tag', tags, (testCase) => testCase.tags ?? []],
    ]) {
        const known = asked.length ? [...new Set(cases.flatMap(namesOf))] : [];
        const unknown = asked.find((each) => !known.includes(each));
        if (unknown !== undefined)
            throw new errors/* SetupError */.w3(`no case of the suite ${(0,visible/* quoted */.TL)(name)} has the ${noun} ${(0,visible/* quoted */.TL)(unknown)}; ${(0,nearest/* suggestion */.h)(unknown, known)}`);
    }
}
function selectCases(suite, selection) {
    refuseIdleNames(suite, selection);
    const cases = suite.cases.filter(selectionTest(selection));
    if (cases.length === 0)
        throw new errors/* SetupError */.w3(`the patterns, tiers and tags together select no case of the suite ${(0,visible/* quoted */.TL)(suite.name)}; loosen one`);
    return cases;
}
function shardOf(cases, shard) {
    return shard ? cases.filter((_, position) => position % shard.count === shard.index - 1) : cases;
}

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
    const watch = new BrokenBuildWatch();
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
    const selected = selectCases(suite, options);
    (0,skips/* refuseUnsetSecrets */.pB)(stage, selected);
    const ids = new Set(suite.cases.map(({ id }) => id));
    const rewritten = options.updateKnownFailures ? options.knownFailures.length - 1 : undefined;
    const lists = options.knownFailures.map((file, index) => (0,known_list/* readKnownList */.A7)(file, index === rewritten));
    const given = new known_failures/* KnownFailures */.n(lists, ids);
    (rewritten === undefined ? given : new known_failures/* KnownFailures */.n(lists.slice(0, rewritten), ids)).refuseIdleEntries();
    const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline, ids);
    // Before anything runs that could change a file.
    const digest = suiteDigest(suite);
    const implementation = await (0,run_implementation/* introduce */.o)(stage, options, selected);
    implementation.warnings.push(...(0,skips/* capabilityWarnings */.A0)(implementation, suite.cases));
    const plan = { options, implementation, cases: shardOf(selected, options.shard), known: given, clock };
    const { results, answers } = await runCases(stage, plan, hooks);
    const known = rewritten === undefined || stage.stopped ? given : new known_failures/* KnownFailures */.n(updateLastList(lists, ids, results), ids);
    const isSelected = selectionTest(options);
    const facts = {
        ...factsOf(stage, plan, digest, selected.length),
        known_failures: lists.length
            ? { files: options.knownFailures.map(paths/* shownPath */.pS), wildcards: known.wildcards }
            : undefined,
        scores: (0,scores/* scoresOf */.x)(suite.cases, answers),
        changes: baseline && changesBetween(baseline.results, results, (old) => !ids.has(old.id) && isSelected(old)),
    };
    return (0,assemble/* assemble */.f)(facts, results.map((result) => known.classify(result)), hooks.signal?.aborted);
}
/** Throws a SetupError when there is no verdict to give. */
async function runSuite(options, hooks = {}) {
    refuseContradictions(options);
    const clock = startRunClock();
    return (0,run_stage/* onStage */.GN)(options, hooks.signal, (stage) => runOnStage(stage, options, hooks, clock));
}

// EXTERNAL MODULE: ./build/suite/settings.js
var settings = __webpack_require__(68790);
// EXTERNAL MODULE: ./build/action/annotations.js
var annotations = __webpack_require__(2909);
// EXTERNAL MODULE: ./build/action/artifacts.js
var artifacts = __webpack_require__(44544);
// EXTERNAL MODULE: ./build/action/inputs.js + 1 modules
var inputs = __webpack_require__(31884);
// EXTERNAL MODULE: ./build/action/job-page.js
var job_page = __webpack_require__(21410);
// EXTERNAL MODULE: ./build/action/leg.js
var action_leg = __webpack_require__(60619);
// EXTERNAL MODULE: ./build/action/prepare.js
var prepare = __webpack_require__(94312);
// EXTERNAL MODULE: ./build/action/scratch-folder.js
var scratch_folder = __webpack_require__(64766);
;// CONCATENATED MODULE: ./build/action/run-mode.js


















function withDefaultSuite(options) {
    if (options.suite || options.preset || options.config || (0,settings/* settingsFileIn */.x)('.'))
        return options;
    // The bundled suite's own reference would pass, and test nothing of this repository.
    if (!options.impl) {
        throw new errors/* SetupError */.w3('input "implementation" is empty and the working directory has no conform.yaml; ' +
            'name the command to test, or check out your suite first');
    }
    (0,annotations/* annotate */.fz)('notice', { message: 'Running the bundled suite: there is no suite, preset, config or conform.yaml.' });
    return { ...options, suite: 'bundled' };
}
async function run() {
    (0,inputs/* refuseStrayInputs */.px)('run');
    const given = (0,inputs/* readRunOptions */.u8)();
    await (0,prepare/* prepare */.i)((0,inputs/* readPreparation */.OX)());
    const options = withDefaultSuite(given);
    // A misspelt expression gives an empty input, so say what that means.
    if (!options.impl)
        (0,annotations/* annotate */.fz)('notice', { message: 'Running the suite\'s reference: "implementation" is empty.' });
    const { value, exitCode } = await interruptible((signal) => runSuite(options, {
        signal,
        onStart: ({ suite, implementation, total }) => (0,annotations/* log */.Rm)(`Running ${implementation} on ${suite}: ${(0,visible/* plural */.LS)(total, 'case')}`),
    }));
    return exitCode === undefined ? value : { ...value, ok: false, complete: false };
}
/** Regressions come first, also those that are no failure: a new skip, or a newly listed case. */
function annotatedResults(manifest) {
    const regressed = new Set(manifest.changes?.regressed);
    const quiet = manifest.results.filter((result) => regressed.has(result.id) && !(0,failure/* isFailure */.N6)(result));
    return [...(manifest.fail_on === 'regression' ? quiet : []), ...(0,failure/* failuresInOrder */.$Q)(manifest)];
}
function annotateFailures(manifest, green) {
    if (!manifest.complete)
        (0,annotations/* annotate */.fz)('error', { message: 'The run was cancelled before it ended.' });
    const failures = annotatedResults(manifest);
    const shown = failures.slice(0, annotations/* ANNOTATIONS_SHOWN */.dH - Number(!manifest.complete));
    for (const result of shown) {
        const title = `${manifest.implementation}: ${result.id}`;
        (0,annotations/* annotate */.fz)(green ? 'warning' : 'error', { title, message: (0,failure/* failureText */.kY)(manifest, result), place: result.location });
    }
    if (failures.length > shown.length) {
        const left = failures.length - shown.length;
        (0,annotations/* annotate */.fz)('notice', { message: `${left} of ${failures.length} failures are not annotated; see the job summary.` });
    }
}
async function publish(manifest, folder) {
    const green = (0,summary/* passes */.WE)(manifest);
    const paths = await writeReports(manifest, folder);
    const lines = terminalLines(manifest, { color: !process.env.NO_COLOR, verbose: false });
    for (const chunk of (0,write_file/* chunked */.z)(lines))
        process.stdout.write(chunk);
    annotateFailures(manifest, green);
    (0,annotations/* annotateFaults */.i)('warning', (manifest.warnings ?? []).map((message) => ({ message })));
    await (0,job_page/* writeSummary */.Sy)(jobSummary(manifest));
    (0,job_page/* setOutputs */.n0)({ ok: manifest.ok, ...(0,job_page/* countOutputs */.wo)([manifest.summary]), digest: manifest.digest, ...paths });
    return green;
}
async function runMode() {
    const upload = (0,inputs/* readUploadOptions */.KB)();
    const leg = (0,action_leg/* currentLeg */.sO)();
    const folder = (0,scratch_folder/* scratchFolder */.$)();
    try {
        const manifest = await run();
        const green = await publish(manifest, folder);
        leg.label = manifest.implementation;
        return green;
    }
    finally {
        // Also with no results: otherwise a report would not miss this step, or would use its earlier attempt.
        (0,action_leg/* writeLeg */.wZ)(folder, leg);
        await (0,artifacts/* uploadFolder */.y)(folder, [leg.label ?? 'no-results', leg.os, leg.shard.replace('/', 'of')], upload);
    }
}


/***/ })

};
