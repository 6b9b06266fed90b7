export const id = 390;
export const ids = [390];
export const modules = {

/***/ 44544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ downloadResults),
/* harmony export */   y: () => (/* binding */ uploadFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33838);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48806);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32100);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5650);
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2909);
/* harmony import */ var _leg_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60619);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(64766);











const DEFAULT_NAME = /^conform-.*-[0-9a-f]{12}$/;
const LARGEST_UNKNOWN = 64 * _base_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6;
const DOWNLOADS_AT_ONCE = 8;
async function artifactClient() {
    return (await __webpack_require__.e(/* import() */ 584).then(__webpack_require__.bind(__webpack_require__, 20584))).default;
}
/** Ends in a random part: two calls of one reusable workflow can be alike in all else. */
function defaultName(words) {
    const readable = words.join('-').match(/[\w@]+(?:\.\w+)*/g) ?? [];
    return `conform-${readable.join('-').slice(0, 100)}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;
}
/** Uploads the folder, by default under a name made of `words`. A failure is only a warning. */
async function uploadFolder(folder, words, options) {
    if (!options.enabled)
        return;
    const name = options.name ?? defaultName(words);
    const paths = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, { recursive: true, encoding: 'utf8' }).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path));
    try {
        const { id } = await (0,_actions_core__WEBPACK_IMPORTED_MODULE_3__/* .group */ .Os)('upload', async () => (await artifactClient()).uploadArtifact(name, paths.filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isFile */ .fo), folder, options));
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH)('artifact-id', id);
    }
    catch (error) {
        // Under a name that a sibling has taken, these results would be missing from the report.
        const retry = options.name !== undefined && (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error).includes('(409)');
        const cause = retry ? 'the name is taken, so a default one is used; give each step its own' : (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error);
        (0,_annotations_js__WEBPACK_IMPORTED_MODULE_8__/* .annotate */ .fz)('warning', { message: `The artifact ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(name)} was not uploaded: ${cause}` });
        if (retry)
            await uploadFolder(folder, words, { ...options, name: undefined });
    }
}
async function download(client, { id, digest }, skipDecompress) {
    const path = (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .scratchFolder */ .$)();
    const { digestMismatch } = await client.downloadArtifact(id, { path, expectedHash: digest, skipDecompress });
    if (digestMismatch)
        throw new Error('it does not match its digest');
    return path;
}
/** Results may have any name. Other artifacts are never unpacked: they may be huge inside, or no zip file at all. */
async function mayHoldResults(client, artifact) {
    if (DEFAULT_NAME.test(artifact.name))
        return true;
    if (artifact.size > LARGEST_UNKNOWN) {
        (0,_annotations_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .Rm)(`${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(artifact.name)} is too large to be results, and is not opened`);
        return false;
    }
    const folder = await download(client, artifact, true);
    // A zip file holds the names of its entries as plain text.
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file)).includes(_leg_js__WEBPACK_IMPORTED_MODULE_9__/* .LEG_FILE */ .gU));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true });
    return found;
}
async function resultsIn(client, artifact) {
    try {
        if (!(await mayHoldResults(client, artifact)))
            return [];
        const folder = await download(client, artifact, false);
        const leg = (0,_leg_js__WEBPACK_IMPORTED_MODULE_9__/* .readLeg */ .NT)(folder);
        // A baseline fetched from another workflow run may have been uploaded again in this one.
        return leg?.run === (0,_leg_js__WEBPACK_IMPORTED_MODULE_9__/* .workflowRun */ .tM)() ? [{ leg, folder }] : [];
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`the artifact ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(artifact.name)} may hold results, but is unusable: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`);
    }
}
/** What every attempt of every step of this workflow run has uploaded. */
async function downloadResults() {
    const client = await artifactClient();
    const { artifacts } = await client.listArtifacts().catch((error) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`the artifacts of this workflow run cannot be listed: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`);
    });
    const uploads = [];
    for (let at = 0; at < artifacts.length; at += DOWNLOADS_AT_ONCE) {
        const found = artifacts.slice(at, at + DOWNLOADS_AT_ONCE).map((artifact) => resultsIn(client, artifact));
        uploads.push(...(await Promise.all(found)).flat());
    }
    return uploads;
}


/***/ }),

/***/ 60619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ describeLeg),
/* harmony export */   NT: () => (/* binding */ readLeg),
/* harmony export */   gU: () => (/* binding */ LEG_FILE),
/* harmony export */   qW: () => (/* binding */ latestAttempts),
/* harmony export */   sO: () => (/* binding */ currentLeg),
/* harmony export */   tM: () => (/* binding */ workflowRun),
/* harmony export */   wZ: () => (/* binding */ writeLeg)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9691);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1561);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49262);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31884);








/** Lies beside the results. It marks an artifact as ours, whatever its name, and says which step made it, and when. */
const LEG_FILE = 'conform-leg.json';
const legSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    job: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    matrix: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    step: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    os: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    shard: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Null if the step failed before it had results. */
    label: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullable(),
});
function workflowRun() {
    return process.env.GITHUB_RUN_ID ?? '';
}
/** This step, which has no results yet. */
function currentLeg() {
    const { GITHUB_RUN_ATTEMPT, GITHUB_JOB: job = '', GITHUB_ACTION: step = '', RUNNER_OS: os = '' } = process.env;
    const attempt = Number(GITHUB_RUN_ATTEMPT) || 1;
    return { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), run: workflowRun(), attempt, job, step, os, ...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readPosition */ .ux)(), label: null };
}
function writeLeg(folder, leg) {
    (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWhole */ .f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, LEG_FILE), `${JSON.stringify(leg, null, 2)}\n`);
}
function readLeg(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, LEG_FILE);
    if (!(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(file))
        return undefined;
    try {
        return legSchema.parse(JSON.parse((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(file)));
    }
    catch {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`its ${LEG_FILE} cannot be read; use the same version of the action in every job`);
    }
}
function describeLeg({ job, matrix, shard }) {
    const entry = Object.values(matrix).join(', ');
    return `job "${job}"${entry && ` (${entry})`}${shard && `, shard ${shard}`}`;
}
function slotOf({ job, matrix, step, os, shard }) {
    return JSON.stringify([job, Object.entries(matrix).sort(), step, os, shard]);
}
/**
 * Whether `later` is a re-run of `earlier`. A step that failed before it had results has no label, so any re-run in its
 * slot replaces it. It replaces no results itself, and need not: while it stands, the report fails.
 */
function replaces(later, earlier) {
    const sameLabel = earlier.label === null || earlier.label === later.label;
    return later.attempt > earlier.attempt && sameLabel && slotOf(later) === slotOf(earlier);
}
/** The latest attempt of each leg. Artifact ids do not rise with time, so only the recorded attempt can tell. */
function latestAttempts(uploads) {
    // A workflow may upload a step's folder once more by itself.
    const distinct = [...new Map(uploads.map((upload) => [upload.leg.id, upload])).values()];
    return distinct.filter((upload) => !distinct.some(({ leg }) => replaces(leg, upload.leg)));
}


/***/ }),

/***/ 20897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ failuresInOrder),
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   i_: () => (/* binding */ failureCause),
/* harmony export */   kY: () => (/* binding */ failureText),
/* harmony export */   p1: () => (/* binding */ evidenceLines),
/* harmony export */   sr: () => (/* binding */ evaluationText),
/* harmony export */   w7: () => (/* binding */ failureLines)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62867);



// Callers ask about one failure at a time, and there may be a hundred thousand.
const indexes = new WeakMap();
function indexOf(manifest) {
    const index = indexes.get(manifest) ?? {
        requirements: new Map(manifest.requirements?.map((requirement) => [requirement.id, requirement])),
        regressed: new Set(manifest.changes?.regressed),
    };
    indexes.set(manifest, index);
    return index;
}
function isFailure({ status }) {
    return status === 'failed' || status === 'unexpected-pass';
}
/** Regressions first, then whatever else fails a run that has a baseline, then the rest. */
function failuresInOrder(manifest) {
    const { regressed } = indexOf(manifest);
    const added = new Set(manifest.changes?.added);
    const rank = ({ id, reason }) => {
        if (regressed.has(id))
            return 0;
        return manifest.changes && (added.has(id) || reason === 'suite-error') ? 1 : 2;
    };
    return manifest.results.filter(isFailure).sort((a, b) => rank(a) - rank(b));
}
function requirementsOf(manifest, { requirements = [] }) {
    const index = indexOf(manifest);
    return requirements.map((id) => index.requirements.get(id) ?? { id, cases: 1 });
}
/** As in "mismatch", "crash, regressed" or "unexpected pass". */
function failureCause(manifest, { id, status, reason }) {
    const cause = reason ?? status.replace('-', ' ');
    return indexOf(manifest).regressed.has(id) ? `${cause}, regressed` : cause;
}
function problemsOf({ problems = [], status, note }) {
    if (problems.length > 0)
        return problems;
    if (status === 'unexpected-pass')
        return ['passes now; delete its entry from the known failures'];
    return note ? [note] : [];
}
/** The evaluators' answer, if the case has one. */
function evaluationText({ verdict, metrics }) {
    return [
        verdict !== undefined && `verdict: ${verdict}`,
        metrics !== undefined && `metrics: ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(JSON.stringify(metrics), 1000)}`,
    ]
        .filter(Boolean)
        .join('   ');
}
function linesOf(text = '') {
    return text ? text.replace(/\n$/, '').split('\n') : [];
}
function lines(kind, texts) {
    return texts.filter(Boolean).map((text = '') => ({ kind, text: (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text) }));
}
const DIFF_KINDS = { '-': 'expected', '+': 'actual', '@': 'aside' };
/** What went wrong and how to see it again. */
function evidenceLines(result) {
    const problems = problemsOf(result);
    const { note, reproduce } = result;
    return [
        ...lines('problem', linesOf(problems.join('\n'))),
        ...linesOf(result.diff).map((text) => ({ kind: DIFF_KINDS[text.charAt(0)] ?? 'context', text: (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text) })),
        ...lines('aside', [
            evaluationText(result),
            ...linesOf(result.stderr).map((text, at) => `${at === 0 ? 'stderr:' : '       '} ${text}`),
            note && !problems.some((problem) => problem.includes(note)) ? `note: ${note}` : undefined,
            reproduce && `reproduce: ${reproduce}`,
        ]),
    ];
}
/** All that is shown below a failure's name. */
function failureLines(manifest, result) {
    const requirements = requirementsOf(manifest, result).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementText */ .Pg).join('; ');
    const place = [result.location && (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(result.location), requirements].filter(Boolean).join('   ');
    return [...lines('place', [place]), ...lines('aside', linesOf(result.description)), ...evidenceLines(result)];
}
/** Plain, printable lines that name the case first. Not yet safe for a workflow's log: see `logSafe`. */
function failureText(manifest, result) {
    const body = failureLines(manifest, result).map(({ text }) => text);
    return [`${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(result.id)}: ${failureCause(manifest, result)}`, ...body].join('\n');
}


/***/ }),

/***/ 29271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ escapeMarkup)
/* harmony export */ });
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** For text and double-quoted attributes in XML, SVG and HTML. The text must be printable already. */
function escapeMarkup(text) {
    return text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}


/***/ }),

/***/ 23025:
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

/***/ 57442:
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
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81822);
/* harmony import */ var _statuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23025);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62867);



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

/***/ 55884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75122);
/* harmony import */ var _json_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _known_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89869);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87085);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70746);





function* outcomes(suiteDigest, results) {
    yield suiteDigest;
    for (const result of results)
        yield [result.id, (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(result)];
}
/** The one place where a manifest is made, so that a merged run equals a whole one. `unsettled` is in id order. */
function assemble(facts, unsettled, interrupted = false) {
    const results = (0,_known_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .withStaleWildcards */ .B)(unsettled, facts.known_failures?.wildcards ?? []);
    const summary = (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summarize */ .eh)(results);
    const complete = !interrupted && summary.not_run === 0;
    return {
        format: _manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST_FORMAT */ .Sn,
        ...facts,
        tiers: [...new Set(results.map(({ tier }) => tier))].filter((tier) => tier !== null).sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareIds */ .q),
        ok: complete && summary.failed === 0 && summary.unexpected_passes === 0,
        complete,
        summary,
        digest: (0,_json_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(outcomes(facts.suite.digest, results)),
        results,
    };
}


/***/ }),

/***/ 89869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ withStaleWildcards),
/* harmony export */   Cl: () => (/* binding */ markerNeeded),
/* harmony export */   fL: () => (/* binding */ excuses),
/* harmony export */   n: () => (/* binding */ KnownFailures),
/* harmony export */   z2: () => (/* binding */ isWildcard)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88768);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _known_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89590);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37302);






const MOST_SUGGESTIONS = 20;
/** What an entry must say to excuse a failure. Nothing excuses the reasons that are not here. */
const NEEDS = {
    crash: 'crash',
    'output-limit': 'crash',
    timeout: 'timeout',
    'exit-code': 'plain',
    'bad-output': 'plain',
    schema: 'plain',
    verdict: 'plain',
    mismatch: 'plain',
};
function markerNeeded({ reason }) {
    return reason && NEEDS[reason];
}
function excuses({ marker }, result) {
    const needed = markerNeeded(result);
    return needed !== undefined && (needed === 'plain' || marker === needed || marker === 'flaky');
}
function isWildcard({ pattern }) {
    return pattern.includes('*');
}
/** Gives the ids that a pattern matches. Only those that share its start are tried, as a list may have thousands. */
function matcher(ids) {
    const sorted = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .O)(() => [...ids].sort());
    return (pattern) => {
        if (!pattern.includes('*'))
            return ids.has(pattern) ? [pattern] : [];
        const start = pattern.slice(0, pattern.indexOf('*'));
        const all = sorted();
        let [low, high] = [0, all.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (all[middle] < start)
                low = middle + 1;
            else
                high = middle;
        }
        while (all[high]?.startsWith(start))
            high++;
        return all.slice(low, high).filter((0,_wildcard_js__WEBPACK_IMPORTED_MODULE_5__/* .wildcardTest */ .X)(pattern));
    };
}
function unexpectedPass(result, { pattern, location }) {
    const subject = pattern === result.id ? 'this case' : `every case that ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} matches`;
    const problems = [`${subject} now passes; delete ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(location)}`];
    return { ...result, ok: false, status: 'unexpected-pass', problems, location };
}
/** A wildcard is stale once every case that it matches has run and passed. In a sharded run, only `merge` can tell. */
function withStaleWildcards(results, wildcards) {
    if (wildcards.length === 0)
        return results;
    const matchPassed = matcher(new Set(results.filter(({ status }) => status === 'passed' || status === 'unexpected-pass').map(({ id }) => id)));
    const stale = new Map();
    for (const wildcard of wildcards) {
        const passed = matchPassed(wildcard.pattern);
        if (passed.length === wildcard.matches)
            for (const id of passed)
                stale.set(id, wildcard);
    }
    return results.map((result) => {
        const wildcard = result.status === 'passed' && !result.flaky ? stale.get(result.id) : undefined;
        return wildcard ? unexpectedPass(result, wildcard) : result;
    });
}
class KnownFailures {
    /** Each entry, with the ids of the whole suite that it matches. */
    matches = new Map();
    byId = new Map();
    ids;
    constructor(lists, ids) {
        this.ids = ids;
        const match = matcher(ids);
        for (const entry of lists.flatMap((list) => (0,_known_list_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(list, (text) => ids.has(text)))) {
            const matched = match(entry.pattern);
            this.matches.set(entry, matched);
            for (const id of matched)
                this.byId.set(id, [...this.entriesFor(id), entry]);
        }
    }
    entriesFor(id) {
        return this.byId.get(id) ?? [];
    }
    refuseIdleEntries() {
        const idle = [...this.matches].filter(([, ids]) => ids.length === 0);
        const faults = idle.map(([{ pattern, location }], position) => {
            const near = position < MOST_SUGGESTIONS ? (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(pattern, this.ids) : undefined;
            const step = /\)$/.test(pattern)
                ? 'the markers are (crash), (timeout) and (flaky)'
                : near
                    ? `did you mean ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(near)}?`
                    : 'delete the line';
            return { message: `${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(pattern)} matches no case of the suite; ${step}`, place: location };
        });
        if (faults.length)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(faults);
    }
    get wildcards() {
        const strict = [...this.matches].filter(([entry]) => isWildcard(entry) && entry.marker !== 'flaky');
        return strict.map(([{ pattern, location }, ids]) => ({ pattern, location, matches: ids.length }));
    }
    /** All that one result shows. `withStaleWildcards` does the rest. */
    classify(result) {
        const entries = this.byId.get(result.id);
        if (!entries)
            return result;
        if (result.status === 'passed') {
            if (entries.some(({ marker }) => marker === 'flaky'))
                return { ...result, flaky: true };
            const exact = entries.find((entry) => !isWildcard(entry));
            return exact ? unexpectedPass(result, exact) : result;
        }
        const excusing = entries.find((entry) => excuses(entry, result));
        if (excusing)
            return { ...result, ok: true, status: 'known-failure', note: excusing.note };
        if (result.status !== 'failed')
            return result;
        const needed = markerNeeded(result);
        const listed = `it is listed at ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(entries[0].location)}`;
        const why = needed ? `but without (${needed})` : 'but no entry can excuse this';
        return { ...result, problems: [...(result.problems ?? []), `${listed}, ${why}`] };
    }
}


/***/ }),

/***/ 89590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ readKnownList),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);



/** With `mayBeNew`, a missing file is an empty list. */
function readKnownList(file, mayBeNew) {
    const text = mayBeNew && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? '' : (0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file);
    const lines = text.split(/\r\n?|\n/);
    return {
        file,
        lines: lines.at(-1) === '' ? lines.slice(0, -1) : lines,
        newline: text.includes('\r\n') ? '\r\n' : '\n',
    };
}
/** `isId` settles an id that itself ends like a marker. */
function entriesOf({ file, lines }, isId) {
    const shown = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file);
    return lines.flatMap((line, index) => {
        const text = line.trim();
        if (text === '' || text.startsWith('#'))
            return [];
        const noteAt = text.search(/[ \t]#/);
        const body = (noteAt < 0 ? text : text.slice(0, noteAt).trimEnd()).replace(/^\\(?=#)/, '');
        const marker = isId(body) ? undefined : /\((crash|timeout|flaky)\)$/.exec(body)?.[1];
        const pattern = marker ? body.slice(0, -marker.length - 2).trimEnd() : body;
        const note = noteAt < 0 ? undefined : text.slice(noteAt + 2).trim() || undefined;
        return [{ pattern, marker, note, location: { file: shown, line: index + 1 } }];
    });
}
function lineOf({ pattern, marker, note }) {
    return [pattern.replace(/^#/, '\\#'), marker && `(${marker})`, note && `# ${note}`].filter(Boolean).join(' ');
}


/***/ }),

/***/ 27968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32100);
/* harmony import */ var _base_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5650);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87085);





function readManifest(path) {
    const refuse = (problem) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(problem, 400)), { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(path) });
    };
    const text = (0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        return refuse(`is cut short or is not a manifest (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}); use the manifest.json of a run`);
    }
    if (typeof value?.format === 'number' && value.format > _manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST_FORMAT */ .Sn) {
        refuse(`has format ${value.format}, and this conform reads up to ${_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .MANIFEST_FORMAT */ .Sn}; upgrade conform`);
    }
    const { data, error } = _manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestSchema */ .rc.safeParse(value);
    if (!data)
        return refuse(`is not a manifest (at /${error.issues[0]?.path.join('/')}: ${error.issues[0]?.message}); use the manifest.json of a run`);
    if (data.results.length !== data.summary.total)
        refuse(`has ${data.results.length} results, but its summary counts ${data.summary.total}; use it as conform wrote it`);
    return data;
}


/***/ }),

/***/ 75623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sumScores),
/* harmony export */   x: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75122);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88768);
/* harmony import */ var _judge_kinds_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1232);



/** A confusion matrix that grows as rules and variants turn up. */
function matrix() {
    const rows = [];
    const ofRule = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((rule) => (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((variant) => {
        const score = { rule, variant, tp: 0, fp: 0, fn: 0, tn: 0 };
        rows.push(score);
        return score;
    }));
    return {
        cell: (rule, variant) => ofRule(rule)(variant),
        rows: () => rows.toSorted((a, b) => (0,_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q)(a.rule, b.rule) || (0,_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q)(a.variant, b.variant)),
    };
}
/** `answers` has each case that ran, with the rules found, or undefined where no answer could be read. */
function scoresOf(cases, answers) {
    const scored = cases.filter(({ expect }) => expect.kind === 'findings');
    if (scored.length === 0)
        return undefined;
    const { cell, rows } = matrix();
    const listedFor = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((_variant) => new Set());
    const variantsOf = ({ expect }) => new Set(expect.variants ?? [_judge_kinds_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_VARIANT */ .u]);
    for (const testCase of scored) {
        for (const variant of variantsOf(testCase))
            for (const rule of testCase.expect.rules ?? [])
                listedFor(variant).add(cell(rule, variant));
    }
    for (const testCase of scored.filter((each) => answers.has(each))) {
        const listed = new Set(testCase.expect.rules);
        const answer = answers.get(testCase);
        const found = new Set(answer);
        for (const variant of variantsOf(testCase)) {
            for (const rule of listed)
                cell(rule, variant)[found.has(rule) ? 'tp' : 'fn']++;
            for (const rule of found)
                if (!listed.has(rule))
                    cell(rule, variant).fp++;
            if (listed.size === 0 && answer)
                for (const score of listedFor(variant))
                    if (!found.has(score.rule))
                        score.tn++;
        }
    }
    return rows();
}
function sumScores(parts) {
    const { cell, rows } = matrix();
    for (const part of parts)
        for (const count of ['tp', 'fp', 'fn', 'tn'])
            cell(part.rule, part.variant)[count] += part[count];
    return rows();
}


/***/ }),

/***/ 22566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ capabilityWarnings),
/* harmony export */   Ht: () => (/* binding */ skipCause),
/* harmony export */   NH: () => (/* binding */ nothingRan),
/* harmony export */   pB: () => (/* binding */ refuseUnsetSecrets)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50578);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5650);
/* harmony import */ var _exec_work_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74530);




/** Why the case is not run, if it is not. */
function skipCause({ allowLive }, { capabilities, isReference, name }, testCase) {
    const { skip, golden_impl, requires_capabilities, live, full, stdout_full } = testCase;
    if (skip)
        return skip;
    if (isReference && golden_impl !== undefined && golden_impl !== name)
        return `its golden is recorded from ${golden_impl}, not from the reference`;
    const unclaimed = capabilities.length
        ? requires_capabilities?.filter((needed) => !capabilities.includes(needed))
        : undefined;
    if (unclaimed?.length)
        return `the implementation does not claim ${unclaimed.join(', ')}`;
    if (live && !allowLive)
        return 'a live case, which needs --allow-live';
    return (full?.length || stdout_full) && !(0,_exec_work_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .hasDevFull */ .F)() ? 'this system has no /dev/full' : undefined;
}
function refuseUnsetSecrets({ allowLive, secrets, suite }, cases) {
    if (!allowLive || secrets.unset.length === 0 || !cases.some(({ live, skip }) => live && !skip))
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`live cases need ${secrets.unset.join(' and ')} in the environment; set that, or leave out --allow-live`, suite.settings.locate(['secrets']));
}
function capabilityWarnings({ capabilities }, cases) {
    const required = new Set(capabilities.length ? cases.flatMap((testCase) => testCase.requires_capabilities ?? []) : []);
    const unclaimed = [...required].filter((needed) => !capabilities.includes(needed));
    return capabilities.flatMap((claim) => {
        const near = required.has(claim) ? undefined : (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(claim, unclaimed);
        return near === undefined
            ? []
            : [`the implementation claims ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(claim)}, which no case requires; did you mean ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(near)}?`];
    });
}
/** A run that executes nothing shows nothing, so it must not be green. */
function nothingRan(suite, causes, warnings = []) {
    const distinct = [...new Set(causes)].slice(0, 5).map((cause) => (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(cause ?? ''));
    const messages = [
        `nothing ran: every selected case of the suite ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(suite)} was skipped (${distinct.join('; ')})`,
        ...warnings,
    ];
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(messages.map((message) => ({ message })));
}


/***/ }),

/***/ 37302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wildcardTest)
/* harmony export */ });
/** Whether an id fits a pattern in which `*` is any text, slashes too. Linear, where a regular expression is not. */
function wildcardTest(pattern) {
    const [first = '', ...middle] = pattern.split('*');
    const last = middle.pop();
    if (last === undefined)
        return (id) => id === first;
    return (id) => {
        if (!id.startsWith(first) || !id.endsWith(last))
            return false;
        let at = first.length;
        for (const part of middle) {
            at = id.indexOf(part, at);
            if (at < 0)
                return false;
            at += part.length;
        }
        return at <= id.length - last.length;
    };
}


/***/ })

};
