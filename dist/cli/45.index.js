export const id = 45;
export const ids = [45];
export const modules = {

/***/ 3045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7708);
/* harmony import */ var _run_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8294);
/* harmony import */ var _run_read_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7968);
/* harmony import */ var _run_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(746);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8288);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2658);






async function run(args) {
    const [out, pretty] = [(0,_shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .requiredOut */ .ET)(args), (0,_shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .isPretty */ .Zg)(args)];
    const manifest = (0,_run_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeShards */ .O)(args.words.map(_run_read_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W));
    await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeReports */ .L)(manifest, out);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printRun */ .vd)(manifest, pretty, args.has('verbose'));
    return (0,_run_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .WE)(manifest) ? 0 : 1;
}
const command = {
    usage: 'MANIFEST… --out DIR',
    words: [1, Infinity],
    about: 'Joins the shards of one run, and exits as that run would have.',
    flags: { out: { value: 'DIR', help: 'write results.tap, junit.xml and manifest.json' }, ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORTER_FLAGS */ .gn },
    examples: ['conform merge shard-*/manifest.json --out results'],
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

/***/ 8294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ combineRuns),
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6955);
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5122);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5884);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8004);
/* harmony import */ var _skips_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(746);








/** What the shards of one run have in common. */
const SHARED = {
    labels: ({ implementation }) => implementation,
    suites: ({ suite }) => [suite.digest, suite.version],
    selections: ({ selection }) => selection,
    'numbers of shards': ({ shard }) => shard?.count ?? 1,
};
/** Shards that were gated in different ways have no one verdict. */
const SHARED_GATES = {
    'values of --fail-on': ({ fail_on }) => fail_on ?? 'failure',
    'uses of --baseline': ({ changes }) => (changes ? 'with' : 'without'),
};
function indexOf({ shard }) {
    return shard?.index ?? 1;
}
function refuseMismatch(shards) {
    const first = shards[0];
    const refuse = (problem) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`cannot merge the shards of ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(first.implementation)}: ${problem}`);
    };
    for (const [what, partOf] of Object.entries({ ...SHARED, ...SHARED_GATES })) {
        const distinct = new Set(shards.map((shard) => JSON.stringify(partOf(shard))));
        if (distinct.size > 1)
            refuse(`they have different ${what} (${[...distinct].slice(0, 2).join(' and ')}); merge the shards of one run only`);
    }
    const count = first.shard?.count ?? 1;
    const byIndex = (0,_base_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(shards, indexOf);
    for (const [index, same] of byIndex) {
        if (same.length > 1)
            refuse(first.shard
                ? `shard ${index}/${count} is doubled; give each once, or tell two runs apart with --name`
                : 'these are whole runs; compare them with "conform report"');
        if (!same[0]?.complete)
            refuse(`shard ${index}/${count} is incomplete; run it again`);
    }
    if (byIndex.size < count) {
        const missing = Array.from({ length: Math.min(count, byIndex.size + 10) }, (_, index) => index + 1).filter((index) => !byIndex.has(index));
        refuse(`shard ${missing.map((index) => `${index}/${count}`).join(', ')} is missing, or is from another suite, selection or label`);
    }
    const ids = shards.flatMap(({ results }) => results.map(({ id }) => id));
    const expected = first.selection?.cases ?? ids.length;
    if (ids.length !== expected || new Set(ids).size !== expected)
        refuse(`they do not hold each of the ${expected} selected cases once; run them again`);
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function mergedChanges(shards) {
    const all = (key) => distinct(shards.flatMap(({ changes }) => changes?.[key] ?? [])).sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_7__/* .compareIds */ .q);
    return { regressed: all('regressed'), fixed: all('fixed'), added: all('added'), removed: all('removed') };
}
function mergeShards(manifests) {
    const shards = manifests.toSorted((a, b) => indexOf(a) - indexOf(b));
    refuseMismatch(shards);
    const { format, tiers, ok, complete, summary, digest, results: _, ...first } = shards[0];
    const results = shards.flatMap((shard) => shard.results).sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_7__/* .byId */ .$);
    const warnings = distinct(shards.flatMap((shard) => shard.warnings ?? []));
    if (results.every((result) => (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOf */ .sG)(result) === 'skipped'))
        throw (0,_skips_js__WEBPACK_IMPORTED_MODULE_4__/* .nothingRan */ .NH)(first.suite.name, results.map(({ note }) => note), warnings);
    const lists = shards.flatMap((shard) => shard.known_failures ?? []);
    const facts = {
        ...first,
        shard: null,
        ran_at: shards.map((shard) => shard.ran_at).sort()[0],
        duration_ms: shards.reduce((sum, shard) => sum + (shard.duration_ms ?? 0), 0),
        warnings,
        known_failures: lists.length
            ? {
                files: distinct(lists.flatMap(({ files }) => files)),
                wildcards: distinct(lists.flatMap(({ wildcards }) => wildcards)),
            }
            : undefined,
        scores: first.scores && (0,_scores_js__WEBPACK_IMPORTED_MODULE_3__/* .sumScores */ .T)(shards.flatMap((shard) => shard.scores ?? [])),
        changes: first.changes && mergedChanges(shards),
    };
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .assemble */ .f)(facts, results);
}
/** Merges each set of shards, and leaves whole runs as they are. */
function combineRuns(manifests) {
    const runKey = (manifest) => manifest.shard ? JSON.stringify(Object.values(SHARED).map((partOf) => partOf(manifest))) : Symbol();
    return [...(0,_base_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(manifests, runKey).values()].flatMap((group) => {
        if (!group[0]?.shard)
            return group;
        // One label may have been run in full on each of several systems.
        const doubled = (0,_base_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(group, indexOf).size < group.length;
        return (doubled ? [...(0,_base_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(group, ({ platform }) => platform).values()] : [group]).map(mergeShards);
    });
}


/***/ })

};
