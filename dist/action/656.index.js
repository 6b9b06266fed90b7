export const id = 656;
export const ids = [656];
export const modules = {

/***/ 45656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportMode: () => (/* binding */ reportMode)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(45145);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/run/summary.js
var run_summary = __webpack_require__(70746);
// EXTERNAL MODULE: ./build/base/id-order.js
var id_order = __webpack_require__(75122);
// EXTERNAL MODULE: ./build/report/wording.js
var wording = __webpack_require__(62867);
;// CONCATENATED MODULE: ./build/report/differences.js

const SUITE_ASPECTS = {
    suites: ({ suite }) => suite.name,
    'suite versions': ({ suite }) => suite.version ?? 'no version',
    'suite contents': ({ suite }) => suite.digest,
};
/** Why these runs are not like for like. Of the suite only the broadest difference is told, as it implies the rest. */
function differences(manifests) {
    const differing = ([what, describe]) => {
        const values = manifests.map(describe);
        if (new Set(values).size < 2)
            return [];
        return [{ what, values: values.map((value) => value.replace(/^(sha256:\w{12})\w+$/, '$1…')) }];
    };
    return [
        ...Object.entries(SUITE_ASPECTS).flatMap(differing).slice(0, 1),
        ...differing(['selections', (manifest) => (0,wording/* selectionText */.A)(manifest) || 'the whole suite']),
    ];
}

// EXTERNAL MODULE: ./build/report/figures.js
var figures = __webpack_require__(81822);
;// CONCATENATED MODULE: ./build/report/comparison.js






function rowsOf(manifests, entriesOf) {
    const rows = new Map();
    for (const [column, manifest] of manifests.entries()) {
        for (const [id, cell] of entriesOf(manifest)) {
            const row = rows.get(id) ?? { id, cells: manifests.map(() => undefined) };
            row.cells[column] = cell;
            rows.set(id, row);
        }
    }
    return [...rows.values()].sort(id_order/* byId */.$);
}
function present({ cells }) {
    return cells.filter((cell) => cell !== undefined);
}
/** By what they did: a known failure agrees with a failure, and a run that never reached the case has no say. */
function disagree(row) {
    const outcomes = present(row).map(run_summary/* outcomeOf */.sG);
    return new Set(outcomes.filter((outcome) => outcome !== 'not-run')).size > 1;
}
function columnsOf(manifests) {
    const suites = differences(manifests).find(({ what }) => what !== 'selections');
    const taken = new Set();
    return manifests.map((manifest, at) => {
        const label = (0,visible/* visible */.RK)(manifest.implementation);
        let name = label;
        for (let number = 2; taken.has(name); number++)
            name = `${label} (${number})`;
        taken.add(name);
        const caveats = [
            suites && (suites.what === 'suite contents' ? suites.values[at] : (0,wording/* suiteTitle */.h9)(manifest)),
            (0,wording/* selectionText */.A)(manifest),
            !manifest.complete && 'incomplete',
            manifests.some((other) => other.implementation === manifest.implementation && other.platform !== manifest.platform) && manifest.platform,
        ];
        return { manifest, name, caveats: caveats.filter((caveat) => typeof caveat === 'string').filter(Boolean) };
    });
}
function scoreRows(manifests) {
    const rows = rowsOf(manifests, ({ scores = [] }) => (0,figures/* withTotal */.rp)(scores).map((score) => [JSON.stringify([score.rule, score.variant]), score])).map((row) => {
        const [rule, variant] = JSON.parse(row.id);
        return { ...row, rule, variant };
    });
    // The sum has no variant, and comes last.
    return rows.sort((a, b) => Number(!a.variant) - Number(!b.variant) || (0,id_order/* compareIds */.q)(a.rule, b.rule));
}
function compare(manifests) {
    const declared = new Map();
    for (const requirement of manifests.flatMap(({ requirements = [] }) => requirements)) {
        if (!declared.get(requirement.id)?.cases)
            declared.set(requirement.id, requirement);
    }
    const tiered = manifests.some(({ results }) => results.some(({ tier }) => tier !== null));
    const unlike = differences(manifests).map(({ what }) => what);
    const covered = rowsOf(manifests, ({ results }) => (0,figures/* summariesBy */.aN)(results, ({ requirements = [] }) => requirements));
    const position = new Map([...declared.keys()].map((id, at) => [id, at]));
    return {
        title: [...new Set(manifests.map(wording/* suiteTitle */.h9))].join(', '),
        columns: columnsOf(manifests),
        caution: unlike.length ? `These runs are not like for like: they have different ${unlike.join(' and ')}.` : '',
        tiers: tiered ? rowsOf(manifests, ({ results }) => (0,figures/* summariesBy */.aN)(results, figures/* tierOf */.kx)) : [],
        requirements: covered
            .map((row) => ({ cases: 1, ...declared.get(row.id), ...row }))
            .sort((a, b) => (position.get(a.id) ?? position.size) - (position.get(b.id) ?? position.size)),
        uncovered: [...declared.values()].filter(({ cases }) => cases === 0),
        scores: scoreRows(manifests),
        cases: rowsOf(manifests, ({ results }) => results.map((result) => [result.id, result])),
    };
}

// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/statuses.js
var report_statuses = __webpack_require__(23025);
// EXTERNAL MODULE: ./build/report/tables.js
var tables = __webpack_require__(57442);
;// CONCATENATED MODULE: ./build/report/overview.js







const RUNS_PER_TABLE = 8;
function columnTitle({ name, caveats }) {
    return caveats.length > 0 ? `${name} (${caveats.join('; ')})` : name;
}
function runTable(columns) {
    const counts = (0,tables/* countTable */.yO)('Runs', 'implementation', columns.map((column) => [columnTitle(column), column.manifest.summary]));
    const checks = columns.map(({ manifest }) => {
        const green = (0,run_summary/* passes */.WE)(manifest);
        return `${green ? '✅ passed' : '❌ failed'}${green === manifest.ok ? '' : ` (fail-on ${manifest.fail_on})`}`;
    });
    return {
        ...counts,
        head: [...counts.head, 'check'],
        rows: counts.rows.map((row, at) => [...row, checks[at] ?? '']),
    };
}
/** One table, or several where the runs are too many to read side by side. */
function sideBySide(columns, [title, noun], rows, name, show) {
    return Array.from({ length: Math.ceil(columns.length / RUNS_PER_TABLE) }, (_, part) => {
        const these = (items) => items.slice(part * RUNS_PER_TABLE, (part + 1) * RUNS_PER_TABLE);
        return {
            title: part === 0 ? title : `${title}, continued`,
            head: [noun, ...these(columns).map(columnTitle)],
            align: '',
            rows: rows.map((row) => [name(row), ...these(row.cells).map((cell) => (cell === undefined ? '' : show(cell)))]),
        };
    });
}
function share(summary) {
    return `${summary.passed}/${summary.total} (${(0,figures/* passRate */.sc)(summary)})`;
}
function tablesOf({ columns, tiers, requirements, scores, cases, uncovered }) {
    const open = cases
        .filter((row) => present(row).some(({ status }) => status !== 'passed'))
        .sort((a, b) => Number(disagree(b)) - Number(disagree(a)));
    return [
        ...columns.flatMap(({ name, manifest }) => (0,tables/* changeTables */.cl)(manifest).map((each) => ({ ...each, title: `${each.title}: ${name}` }))),
        ...sideBySide(columns, ['By tier', 'tier'], tiers, ({ id }) => id, share),
        ...sideBySide(columns, ['By requirement', 'requirement'], requirements, (requirement) => ({ text: (0,wording/* requirementText */.Pg)(requirement), url: requirement.url }), share),
        ...sideBySide(columns, ['Precision / recall', 'rule'], scores, ({ rule, variant }) => (variant ? `${rule} (${variant})` : rule), (score) => `${(0,figures/* precision */.Fz)(score)} / ${(0,figures/* recall */.I9)(score)}`),
        (0,tables/* uncoveredTable */.UL)(uncovered),
        ...sideBySide(columns, ['Cases that do not pass everywhere', 'case'], open, ({ id }) => id, (result) => `${(0,report_statuses/* markOf */.Fg)(result.status)} ${(0,wording/* statusText */.qS)(result)}`),
    ];
}
/** Runs side by side, as Markdown for a README or a job summary. */
function overviewMarkdown(manifests) {
    const comparison = compare(manifests);
    const { title, caution, columns } = comparison;
    return (0,markdown/* markdownDocument */.lc)([
        `## Conformance: ${(0,markdown/* inline */.mG)(title) || 'no results'}`,
        caution && `> **${caution}**`,
        (0,markdown/* table */.tp)(runTable(columns), 0),
        ...tablesOf(comparison).map((each) => (0,markdown/* table */.tp)(each, 3)),
    ]);
}

// EXTERNAL MODULE: ./build/base/write-file.js
var write_file = __webpack_require__(49262);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(29271);
;// CONCATENATED MODULE: ./build/report/badge.js




const LONGEST_TEXT = 60;
const LONGEST_NAME_BYTES = 200;
const PADDING = 12;
/** The least share for each colour. All of them are dark enough for white text. */
const COLORS = [
    [1, '1a7f37'],
    [0.9, '5a7d0c'],
    [0.5, '9a6700'],
    [0, 'cf222e'],
];
const NO_VERDICT = '6e7781';
function badgeOf(manifest) {
    const { summary, complete } = manifest;
    const short = (text) => (0,visible/* clip */.$Q)((0,visible/* visible */.RK)(text), LONGEST_TEXT);
    // All of one tier must not read as all of the suite.
    const limits = [(0,wording/* selectionText */.A)(manifest), !complete && 'incomplete'].filter((limit) => limit !== false && limit !== '');
    const scope = limits.length > 0 ? ` (${limits.map((limit) => short(String(limit))).join('; ')})` : '';
    const color = COLORS.find(([least]) => complete && summary.passed / summary.total >= least)?.[1];
    return {
        schemaVersion: 1,
        label: short(manifest.implementation),
        message: `${summary.total > 0 ? (0,figures/* passRate */.sc)(summary) : 'no cases'} of ${short((0,wording/* suiteTitle */.h9)(manifest))}${scope}`,
        color: color ?? NO_VERDICT,
    };
}
/** An estimate for 11 px Verdana. `textLength` then makes any font fit it. */
function widthOf(text) {
    const widths = Array.from(text, (letter) => {
        if (/[ijlft.,:;'!|() -]/.test(letter))
            return 4;
        return /[mwMW%@\u2e80-\u{10ffff}]/u.test(letter) ? 11 : 7;
    });
    return widths.reduce((sum, width) => sum + width, PADDING);
}
function badgeSvg({ label, message, color }) {
    const [left, right] = [widthOf(label), widthOf(message)];
    const title = (0,markup/* escapeMarkup */.M)(`${label}: ${message}`);
    const text = (words, x, width) => `<text x="${x + PADDING / 2}" y="14" textLength="${width - PADDING}">${(0,markup/* escapeMarkup */.M)(words)}</text>`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <rect width="${left + right}" height="20" rx="3" fill="#${color}"/>
  <path d="M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#444d56"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0, left)}
    ${text(message, left, right)}
  </g>
</svg>
`;
}
function fileStem(label) {
    const plain = label.replace(/[^\p{L}\p{N}_.@+-]+/gu, '-').replace(/^[.-]+|[.-]+$/g, '');
    const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_NAME_BYTES));
    // Windows takes these names for devices, whatever follows the dot.
    return plain.slice(0, read).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'run';
}
/** A file name without extension for each label, distinct on a file system that ignores letter case too. */
function badgeNames(labels) {
    const taken = new Set();
    const claim = (name) => {
        const key = name.normalize('NFKC').toLowerCase().toUpperCase();
        return !taken.has(key) && Boolean(taken.add(key));
    };
    // A label that can be a name as it is has the first claim to it.
    const exact = labels.map((label) => fileStem(label) === label && claim(label));
    return labels.map((label, at) => {
        if (exact[at])
            return label;
        const stem = fileStem(label);
        let name = stem;
        for (let number = 2; !claim(name); number++)
            name = `${stem}-${number}`;
        return name;
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/report/page/html.js



function markupOf(content) {
    if (Array.isArray(content))
        return content.map(markupOf).join('');
    if (typeof content === 'object')
        return content.markup;
    return content === false || content === undefined ? '' : (0,markup/* escapeMarkup */.M)((0,visible/* visible */.RK)(String(content)));
}
/** A template whose values stay text, in an element or in a double-quoted attribute. */
function html(parts, ...values) {
    return { markup: parts.map((part, at) => part.replace(/\n +/g, '\n') + markupOf(values[at])).join('') };
}
/** A link if the address is http or https, and else just the content. */
function webLink(content, url) {
    const address = (0,wording/* webAddress */.Dy)(url);
    return address ? html `<a href="${address}" rel="noreferrer">${content}</a>` : html `${content}`;
}
/** The address of the list of cases with these filters. Their names are those of its form's fields. */
function filterAddress(filters) {
    return `#${new URLSearchParams(Object.entries(filters).map(([name, value]) => [name, (0,visible/* visible */.RK)(String(value))]))}`;
}

;// CONCATENATED MODULE: ./build/report/page/bar.js



// One failure in 100,000 cases must still be seen.
const LEAST_SHARE = 0.015;
/** SVG, since the page's content security policy allows no `style` attribute. */
function bar(summary) {
    let end = 0;
    const segments = report_statuses/* STATUS_LOOKS */.I1.filter(({ count }) => summary[count] > 0).map(({ status, count }) => {
        const width = Math.ceil(1000 * Math.max(summary[count] / summary.total, LEAST_SHARE));
        end += width;
        return html `<rect class="${status}" x="${end - width}" y="-1" width="${width}" height="3"/>`;
    });
    return html `<svg class="bar" viewBox="0 0 ${end || 1} 1" preserveAspectRatio="none" role="img"><title>${(0,figures/* countsText */.WN)(summary)}</title>${segments}</svg>`;
}

;// CONCATENATED MODULE: ./build/report/page/runs.js







/** A narrow column breaks the name before its version. */
function runName({ name, caveats }) {
    return [
        name.split(/(?=@)/).map((part) => html `<wbr>${part}`),
        caveats.map((caveat) => html ` <span class="caveat">${caveat}</span>`),
    ];
}
function card(column, run) {
    const { summary } = column.manifest;
    const counts = report_statuses/* STATUS_LOOKS */.I1.filter(({ count }) => summary[count] > 0).map(({ status, count, heading }) => {
        const words = summary[count] === 1 ? status.replace('-', ' ') : heading;
        return html `<li><a class="count ${status}" href="${filterAddress({ run, status })}">${summary[count]} ${words}</a></li>`;
    });
    return html `<li class="card">
    <h2>${runName(column)}</h2>
    <p><strong class="rate">${(0,figures/* passRate */.sc)(summary)}</strong> of ${(0,visible/* plural */.LS)(summary.total, 'case')}</p>
    ${bar(summary)}
    <ul class="counts">${counts}</ul>
  </li>`;
}
function runCards(columns) {
    return html `<ul class="cards" aria-label="Implementations">${columns.map(card)}</ul>`;
}
function facts({ manifest }) {
    const one = (value) => (value ? [value] : []);
    return [
        ['Suite', [(0,wording/* suiteTitle */.h9)(manifest), manifest.suite.digest]],
        ['Selection', [(0,wording/* selectionText */.A)(manifest) || 'the whole suite']],
        ['Command', one(manifest.command)],
        ['Platform', one(manifest.platform)],
        ['Ran at', [manifest.ran_at]],
        ['Digest', [manifest.digest]],
        ['Since the baseline', one(manifest.changes && (0,wording/* changesText */.Tb)(manifest.changes))],
        ['Warnings', manifest.warnings ?? []],
        ...(0,tables/* gapTables */.O$)(manifest).map(({ title, rows }) => [
            title,
            rows.map((row) => row.map(tables/* cellText */.Ie).join(' × ')),
        ]),
    ];
}
/** Where each run came from, for whoever wants to repeat it. */
function runFacts(column) {
    const terms = facts(column)
        .filter(([, values]) => values.length > 0)
        .map(([term, values]) => html `<dt>${term}</dt>${values.map((value) => html `<dd>${value}</dd>`)}`);
    const { length } = column.manifest.warnings ?? [];
    return html `<details>
    <summary>${runName(column)} ${length > 0 && html `<small>${(0,visible/* plural */.LS)(length, 'warning')}</small>`}</summary>
    <dl>${terms}</dl>
  </details>`;
}

;// CONCATENATED MODULE: ./build/report/page/matrices.js




const FEWEST_ROWS = 8;
const MOST_ROWS = 30;
const ABSENT = html `<td class="absent">not in this run</td>`;
/** A table with a column for each run. It scrolls sideways, also by keyboard, where they do not fit. */
function matrix(noun, columns, body) {
    const heads = columns.map((column) => html `<th scope="col">${runName(column)}</th>`);
    return html `<div class="matrix" role="region" aria-label="Results by ${noun.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${noun}</th>${heads}</tr></thead>
    ${body}
  </table></div>`;
}
/** A long table opens with the rows where something is amiss. The style sheet hides the rest until a box is ticked. */
function folded(noun, columns, entries, foot) {
    const flawed = entries.filter(({ flawless }) => !flawless).slice(0, MOST_ROWS);
    const shown = new Set(entries.length <= 2 * FEWEST_ROWS ? entries : flawed);
    for (const entry of entries)
        if (shown.size < FEWEST_ROWS)
            shown.add(entry);
    const rows = entries.map((entry) => html `<tr${!shown.has(entry) && html ` class="later"`}>${entry.cells}</tr>\n`);
    const body = html `<tbody>${rows}</tbody>${foot && html `<tfoot><tr>${foot.cells}</tr></tfoot>`}`;
    const later = entries.filter((entry) => !shown.has(entry));
    const more = html `<label class="unfold"><input type="checkbox"> Show ${later.length} more${later.every(({ flawless }) => flawless) && ', with nothing amiss'}</label>`;
    return html `${matrix(noun, columns, body)}${later.length > 0 && more}`;
}
function shareEntry(filter, name, { id, cells }) {
    const cell = (summary, run) => summary
        ? html `<td><a class="share" href="${filterAddress({ [filter]: id, run })}">
        <b>${(0,figures/* passRate */.sc)(summary)}</b> <small>${summary.passed}/${summary.total}</small>${bar(summary)}</a></td>`
        : ABSENT;
    return {
        cells: html `<th scope="row">${name}</th>${cells.map(cell)}`,
        flawless: cells.every((summary) => summary && summary.passed === summary.total),
    };
}
function requirementName({ id, title, url }) {
    return html `${webLink(id, url)}${title && title !== id && html ` <span class="title">${title}</span>`}`;
}
function tierMatrix({ columns, tiers }) {
    const rows = tiers.map((row) => shareEntry('tier', row.id, row));
    return folded('Tier', columns, rows);
}
function requirementMatrix({ columns, requirements }) {
    const rows = requirements.map((row) => shareEntry('requirement', requirementName(row), row));
    return folded('Requirement', columns, rows);
}
function scoreCell(score) {
    if (!score)
        return ABSENT;
    const { tp, fp, fn, tn } = score;
    const ratio = (name, text, misses) => html `<span class="ratio"><b class="${misses > 0 ? 'failed' : tp > 0 ? 'passed' : 'skipped'}">${text}</b> <small>${name}</small></span>`;
    return html `<td>${ratio('precision', (0,figures/* precision */.Fz)(score), fp)} ${ratio('recall', (0,figures/* recall */.I9)(score), fn)}
    <small class="confusion">TP&nbsp;${tp} · FP&nbsp;${fp} · FN&nbsp;${fn} · TN&nbsp;${tn}</small></td>`;
}
function scoreMatrix({ columns, scores }) {
    const rows = scores.map(({ rule, variant, cells }) => ({
        cells: html `<th scope="row">${rule} <span class="title">${variant}</span></th>${cells.map(scoreCell)}`,
        flawless: cells.every((score) => score && score.fp + score.fn === 0),
    }));
    const total = scores.at(-1)?.variant === '' ? rows.pop() : undefined;
    return folded('Rule', columns, rows, total);
}
function uncoveredList({ uncovered }) {
    return html `<ul class="uncovered">${uncovered.map((each) => html `<li>${requirementName(each)}</li>`)}</ul>`;
}

;// CONCATENATED MODULE: ./build/report/page/case-list.js




function choice(name, label, options) {
    return (options.length > 0 &&
        html `<label>${label} <select name="${name}">
      <option value="">any</option>
      ${options.map(([value, text]) => html `<option value="${value}">${text}</option>`)}
    </select></label>`);
}
/** The filters and an empty table, which the page's script fills a page at a time. */
function caseList({ columns, tiers, requirements }) {
    const statuses = (0,report_statuses/* statusesIn */.Ej)(columns.map(({ manifest }) => manifest.summary));
    const choices = [
        choice('status', 'Status', statuses.map(({ status }) => [status, status.replace('-', ' ')])),
        columns.length > 1 &&
            choice('run', 'Implementation', columns.map(({ name }, run) => [run, name])),
        choice('tier', 'Tier', tiers.map(({ id }) => [id, id])),
        choice('requirement', 'Requirement', requirements.map((each) => [each.id, (0,wording/* requirementText */.Pg)(each)])),
    ];
    return html `<form id="filters" role="search">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${choices}
    ${columns.length > 1 && html `<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${matrix('Case', columns, html `<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`;
}

// EXTERNAL MODULE: ./build/report/failure.js
var failure = __webpack_require__(20897);
;// CONCATENATED MODULE: ./build/report/page/data.js







function outcomeData(result) {
    if (!result)
        return null;
    const { status, reason, location, reproduce } = result;
    const lines = (0,failure/* evidenceLines */.p1)({ ...result, reproduce: undefined });
    // Most results have only their status, and there may be millions.
    if (lines.length === 0 && !reason && !reproduce)
        return report_statuses/* STATUS_LOOKS */.I1.findIndex((look) => look.status === status);
    return { status, reason, place: location && (0,errors/* formatPlace */.dE)(location), lines, reproduce };
}
function caseData(row, tiered) {
    const results = present(row);
    const all = (key) => results.some((result) => result[key]) ? [...new Set(results.flatMap((result) => result[key] ?? []))] : undefined;
    return {
        id: row.id,
        tier: tiered ? results.flatMap(figures/* tierOf */.kx)[0] : undefined,
        description: results.find(({ description }) => description)?.description?.replace(/\s*\n\s*/g, ' '),
        tags: all('tags'),
        requirements: all('requirements'),
        disagree: disagree(row) || undefined,
        outcomes: row.cells.map(outcomeData),
    };
}
/** Without a `<`, nothing in it can end the script element that holds it. */
function embedded(value) {
    return JSON.stringify(value, (_, each) => (typeof each === 'string' ? (0,visible/* visible */.RK)(each) : each)).replaceAll('<', '\\u003c');
}
/** PageData as JSON, a case at a time. */
function* dataPieces({ columns, tiers, requirements, cases }) {
    const rest = {
        runs: columns.map(({ name }) => name),
        statuses: report_statuses/* STATUS_LOOKS */.I1.map(({ status, mark }) => ({ status, mark })),
        requirements: requirements.map((each) => ({ id: each.id, text: (0,wording/* requirementText */.Pg)(each), url: (0,wording/* webAddress */.Dy)(each.url) })),
    };
    yield `${embedded(rest).slice(0, -1)},"cases":[`;
    for (const [at, row] of cases.entries())
        yield `${at > 0 ? ',' : ''}\n${embedded(caseData(row, tiers.length > 0))}`;
    yield ']}';
}

;// CONCATENATED MODULE: ./build/report/page/script/browse.js
/** Runs the list of cases. The filters and the open case live in the address, so that any view can be linked to. */
function browse(filterFor, viewsFor, make) {
    const PAGE = 25;
    const byId = (id) => document.getElementById(id);
    const data = JSON.parse(byId('data').textContent ?? '');
    const form = byId('filters');
    const matching = filterFor(data);
    const views = viewsFor(data, make);
    let found = data.cases;
    let first = 0;
    const filters = () => new URLSearchParams([...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
    const remember = (open) => {
        const address = filters();
        if (open)
            address.set('case', open.id);
        history.replaceState(null, '', `#${String(address) || 'cases'}`);
    };
    const rowFor = (item) => {
        const row = views.row(item);
        row.addEventListener('click', () => {
            const button = row.querySelector('button');
            const opening = button.getAttribute('aria-expanded') === 'false';
            button.setAttribute('aria-expanded', String(opening));
            if (opening)
                row.after(views.details(item));
            else
                row.nextElementSibling?.remove();
            remember(opening ? item : undefined);
        });
        return row;
    };
    const showFrom = (index) => {
        first = index - (index % PAGE);
        const last = Math.min(first + PAGE, found.length);
        byId('rows').replaceChildren(...found.slice(first, last).map(rowFor));
        byId('position').textContent = last ? `${first + 1}–${last} of ${found.length}` : 'No case matches.';
        // Not `disabled`, which would drop the keyboard's focus on the last page.
        byId('previous').setAttribute('aria-disabled', String(first === 0));
        byId('next').setAttribute('aria-disabled', String(last === found.length));
    };
    const applyFilters = () => {
        found = matching(filters());
        showFrom(0);
    };
    const fillForm = (address) => {
        for (const field of form.querySelectorAll('[name]')) {
            if (field.type === 'checkbox')
                field.checked = address.has(field.name);
            else
                field.value = address.get(field.name) ?? '';
        }
        applyFilters();
    };
    const followAddress = () => {
        if (!location.hash.includes('='))
            return;
        const address = new URLSearchParams(location.hash.slice(1));
        const id = address.get('case');
        fillForm(address);
        const index = found.findIndex((item) => item.id === id);
        showFrom(Math.max(index, 0));
        const button = byId('rows').children[index - first]?.querySelector('button');
        if (id !== null && !button) {
            byId('rows').replaceChildren();
            byId('position').textContent = `This report has no case "${id}".`;
        }
        button?.click();
        (button ?? byId('cases')).scrollIntoView();
        (button ?? byId('rows').closest('[tabindex]'))?.focus({ preventScroll: true });
    };
    form.addEventListener('input', () => {
        applyFilters();
        remember();
    });
    form.addEventListener('reset', () => {
        fillForm(new URLSearchParams());
        remember();
    });
    form.addEventListener('submit', (event) => event.preventDefault());
    byId('previous').addEventListener('click', () => showFrom(Math.max(first - PAGE, 0)));
    byId('next').addEventListener('click', () => showFrom(first + PAGE < found.length ? first + PAGE : first));
    addEventListener('hashchange', followAddress);
    applyFilters();
    followAddress();
}

;// CONCATENATED MODULE: ./build/report/page/script/case-views.js
function caseViews(data, make) {
    const requirements = new Map(data.requirements.map((requirement) => [requirement.id, requirement]));
    const outcomesOf = (item) => item.outcomes.map((outcome) => (typeof outcome === 'number' ? data.statuses[outcome] : (outcome ?? undefined)));
    const badge = ({ status, reason }) => make('span', { class: `status ${status}` }, make('b', { 'aria-hidden': 'true' }, data.statuses.find((each) => each.status === status)?.mark), make('span', {}, status.replace('-', ' '), reason && make('small', {}, ` ${reason}`)));
    const breakable = (id) => make('span', {}, ...id.split(/(?<=\/)/).flatMap((step) => [step, make('wbr', {})]));
    const command = (line) => {
        const code = make('code', {}, line);
        const copy = make('button', { type: 'button', 'aria-label': 'Copy the command' }, 'Copy');
        copy.addEventListener('click', async () => {
            // Where the page may not use the clipboard, the selection is left for the reader to copy.
            getSelection()?.selectAllChildren(code);
            await navigator.clipboard?.writeText(line);
            if (navigator.clipboard)
                copy.textContent = 'Copied';
        });
        return make('p', { class: 'reproduce' }, make('small', {}, 'reproduce'), code, copy);
    };
    const story = (outcome, run) => {
        if (!outcome?.lines)
            return undefined;
        const lines = make('pre', {});
        for (const { kind, text } of outcome.lines)
            lines.append(make('span', { class: kind }, `${text}\n`));
        const legend = [make('span', { class: 'expected' }, '- expected'), make('span', { class: 'actual' }, '+ actual')];
        return make('article', {}, make('h3', {}, data.runs[run], badge(outcome), outcome.place && make('small', { class: 'place' }, outcome.place), outcome.lines.some(({ kind }) => kind === 'expected' || kind === 'actual') &&
            make('small', { class: 'legend' }, ...legend)), outcome.lines.length > 0 && lines, outcome.reproduce && command(outcome.reproduce));
    };
    const facts = (item) => {
        const links = (item.requirements ?? []).map((id) => {
            const { text = id, url } = requirements.get(id) ?? {};
            return url ? make('a', { href: url, rel: 'noreferrer' }, text) : make('span', {}, text);
        });
        return make('p', { class: 'facts' }, item.tier && make('span', {}, `Tier: ${item.tier}`), ...links, item.tags && make('span', {}, `Tags: ${item.tags.join(', ')}`), make('a', { href: `#${new URLSearchParams({ case: item.id })}` }, 'Link to this case'));
    };
    return {
        row: (item) => make('tr', { class: 'case' }, make('th', { scope: 'row' }, make('button', { type: 'button', 'aria-expanded': 'false' }, breakable(item.id)), make('small', {}, item.description ?? item.requirements?.join(', '))), ...outcomesOf(item).map((outcome) => outcome ? make('td', {}, badge(outcome)) : make('td', { class: 'absent' }, 'not in this run'))),
        details: (item) => {
            const parts = [item.description && make('p', {}, item.description), facts(item), ...outcomesOf(item).map(story)];
            const cell = make('td', { colspan: String(data.runs.length + 1) }, make('div', {}, ...parts));
            return make('tr', { class: 'details' }, cell);
        },
    };
}

;// CONCATENATED MODULE: ./build/report/page/script/element.js
/** The only way in which the script makes markup: a string is always text. */
function element_element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        made.setAttribute(name, value);
    for (const child of children)
        if (child)
            made.append(child);
    return made;
}

;// CONCATENATED MODULE: ./build/report/page/script/filter.js
/** Returns a function that gives the cases that pass all of these filters. */
function caseFilter(data) {
    const searchable = new Map();
    const textOf = (item) => {
        const said = item.outcomes.flatMap((outcome) => typeof outcome === 'number' ? [] : [outcome?.reason, ...(outcome?.lines ?? []).map(({ text }) => text)]);
        const text = [item.id, item.description, item.tags, item.requirements, said].flat().join('\n').toLowerCase();
        searchable.set(item, text);
        return text;
    };
    return (filters) => {
        const { text = '', status, run, tier, requirement, disagree } = Object.fromEntries(filters);
        const words = text.toLowerCase().split(' ').filter(Boolean);
        const fits = (outcome, column) => outcome !== null &&
            (!run || Number(run) === column) &&
            (!status || (typeof outcome === 'number' ? data.statuses[outcome] : outcome)?.status === status);
        return data.cases.filter((item) => (!disagree || item.disagree) &&
            (!tier || item.tier === tier) &&
            (!requirement || item.requirements?.includes(requirement)) &&
            item.outcomes.some(fits) &&
            words.every((word) => (searchable.get(item) ?? textOf(item)).includes(word)));
    };
}

;// CONCATENATED MODULE: ./build/report/page/script/source.js




// These functions run in the browser, from their own text. So each may use only its parameters and the browser's
// globals: any other name would be missing there, or renamed by the bundler.
const SCRIPT = `(${browse})(${caseFilter}, ${caseViews}, ${element_element});`;

;// CONCATENATED MODULE: ./build/report/page/style.js
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --panel: #fff; --inset: #f3f5f7; --line: #dde1e6; --ink: #1b2028; --soft: #5a6472; --link: #0b5cc4;
  --green: #1a7f4b; --red: #c92a36; --amber: #96600a; --violet: #7a4bd0; --grey: #687280;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --panel: #161b22; --inset: #1c222b; --line: #2d343e; --ink: #e6eaf0; --soft: #9aa5b3; --link: #6cb0ff;
    --green: #46c080; --red: #ff7b82; --amber: #e2ab45; --violet: #b795f7; --grey: #909baa;
  }
}
.passed, .actual { --tone: var(--green); }
.failed, .expected { --tone: var(--red); }
.known-failure, .caution, .caveat { --tone: var(--amber); --fill: #e3a52b; }
.unexpected-pass { --tone: var(--violet); }
.skipped, .not-run { --tone: var(--grey); --fill: #9aa3af; }
.caution, .caveat, .expected, .actual, .status b { background: color-mix(in srgb, var(--tone) 13%, transparent); }

* { box-sizing: border-box; }
body {
  max-width: 72rem; margin: 0 auto; padding: 2.5rem 1.5rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; padding: 0; }
ul { list-style: none; }
h1 { font-size: 2.2rem; line-height: 1.2; letter-spacing: -.02em; margin: .1rem 0 .3rem; }
a { color: var(--link); text-decoration: none; }
a:hover, .lead a, .facts a { text-decoration: underline; }
small, .lead, .title, .absent, .facts, .aside, dt, footer, #position { color: var(--soft); font-weight: 400; }
small, .absent, footer { font-size: .8rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
.kicker { color: var(--soft); font-size: .75rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.4rem; margin: 1.1rem 0 1.5rem; padding-top: .8rem; border-top: 1px solid var(--line); }
section, footer { margin-top: 2.4rem; scroll-margin-top: 1rem; }
section > h2 { font-size: 1.2rem; margin-bottom: .7rem; }
section > .lead { margin: -.5rem 0 .8rem; }
.card, .matrix, .uncovered, details { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.caution { margin-bottom: 1rem; padding: .7rem 1rem; border: 1px solid var(--tone); border-radius: 10px; }
.caveat { display: inline-block; padding: 0 .45rem; border-radius: 5px; font-size: .75rem; font-weight: 500; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 1rem; }
.card { padding: 1.1rem 1.25rem; }
.card h2 { font-size: 1rem; }
.card p { color: var(--soft); }
.rate { color: var(--ink); font-size: 2.3rem; letter-spacing: -.03em; margin-right: .2rem; }
.bar { display: block; width: 0; min-width: 100%; height: 6px; border-radius: 3px; background: var(--line); }
.bar rect { fill: var(--fill, var(--tone)); stroke: var(--panel); stroke-width: 1px; vector-effect: non-scaling-stroke; }
.card .bar { height: 10px; margin: .3rem 0 .8rem; border-radius: 5px; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1rem; font-size: .87rem; }
.count { color: inherit; }
.count::before { content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .4rem; border-radius: 3px; background: var(--fill, var(--tone)); }

.matrix { position: relative; overflow-x: auto; container-type: inline-size; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem 1.1rem; text-align: left; }
tr > :first-child { width: 34%; min-width: 7rem; }
tr > * + * { min-width: 8.5rem; width: 20%; }
tbody tr, tfoot tr { border-top: 1px solid var(--line); }
thead, tfoot { background: var(--inset); }
thead th { font-size: .85rem; vertical-align: bottom; }
tbody th { font-weight: 500; }
.title { margin-left: .3rem; }
.share { display: grid; grid-template-columns: 1fr auto; align-items: baseline; gap: .1rem 0; color: inherit; font-size: .87rem; white-space: nowrap; }
.share .bar { grid-column: 1 / -1; }
.ratio { display: inline-block; min-width: 7.5rem; white-space: nowrap; }
.ratio b { color: var(--tone); }
.ratio .skipped { font-size: .8rem; font-weight: 400; }
.confusion { display: block; font-size: .75rem; }
section:not(:has(.unfold :checked)) .later { display: none; }
.unfold { display: inline-block; margin: .6rem .2rem 0; color: var(--link); cursor: pointer; }
.uncovered { max-height: 24rem; overflow-y: auto; }
.uncovered li { padding: .5rem 1.1rem; }
.uncovered li + li { border-top: 1px solid var(--line); }

input, select, button { font: inherit; color: inherit; accent-color: var(--link); }
select, button, [type=search] { height: 2.3rem; padding: 0 .7rem; background: var(--panel); border: 1px solid var(--line); border-radius: 7px; }
button { cursor: pointer; white-space: nowrap; }
[aria-disabled=true] { opacity: .45; cursor: default; }
form { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; margin-bottom: .9rem; }
form label { display: grid; flex: 1 1 8rem; grid-template-columns: minmax(0, 1fr); gap: .15rem; color: var(--soft); font-size: .8rem; }
form label > * { color: var(--ink); font-size: .93rem; }
form .wide { flex: 3 1 15rem; }
form .tick { display: flex; flex: none; align-items: center; height: 2.3rem; color: inherit; font-size: .93rem; cursor: pointer; }
.pager { display: flex; align-items: center; gap: .5rem; margin-top: .7rem; }
#position { flex: 1; }

.case { cursor: pointer; }
.case:hover, .case:has([aria-expanded=true]) { background: var(--inset); }
.case th small { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden; margin-left: .9rem; }
.case button { display: flex; gap: .6rem; align-items: baseline; height: auto; padding: 0; border: 0; background: none; font: .85rem/1.5 var(--mono); text-align: left; white-space: normal; scroll-margin-top: 6rem; }
.case button:focus-visible { outline-offset: 0; border-radius: 2px; }
.case button::before { content: ""; flex: none; border: .3rem solid transparent; border-left-color: var(--soft); border-right: 0; }
.case [aria-expanded=true]::before { rotate: 90deg; }
.status { display: inline-flex; align-items: center; gap: .45rem; color: var(--tone); font-size: .87rem; font-weight: 500; }
.status b { flex: none; width: 1.35rem; border-radius: 1rem; line-height: 1.35rem; text-align: center; }
.status.passed span { color: var(--soft); font-weight: 400; }
.details td { padding: 0; }
.details td > div { position: sticky; left: 0; display: grid; gap: .8rem; max-width: 100cqw; padding: .9rem 1.1rem 1.1rem; }
.facts, h3 { display: flex; flex-wrap: wrap; align-items: center; gap: .2rem 1rem; font-size: .9rem; }
.place { font-family: var(--mono); }
article { border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
article h3, .reproduce { padding: .45rem .8rem; background: var(--inset); }
pre { padding: .5rem 0; }
pre, code { font: .82rem/1.55 var(--mono); white-space: pre-wrap; }
pre span { display: block; padding: 0 .8rem; }
.legend { margin-left: auto; }
.legend span { margin-left: .4rem; padding: .1rem .5rem; }
pre .expected, pre .actual { box-shadow: inset 3px 0 var(--tone); }
.reproduce { display: flex; align-items: baseline; gap: .8rem; }
.reproduce small { flex: none; }
.reproduce code { flex: 1; }
.reproduce button { height: 1.8rem; font-size: .8rem; }

details + details { margin-top: .5rem; }
summary { padding: .55rem 1.1rem; font-weight: 500; cursor: pointer; }
dl { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: .2rem 1.5rem; padding: .2rem 1.1rem 1rem; font-size: .87rem; }
dt { grid-column: 1; overflow-wrap: normal; }
dd { grid-column: 2; }

@media (max-width: 40rem) {
  body { padding: 1.5rem .8rem; }
  h1 { font-size: 1.7rem; }
  th, td { padding: .5rem .45rem; }
  thead th, tbody th { font-size: .8rem; }
  tr > * + * { min-width: 4.6rem; }
  .share { grid-template-columns: 1fr; }
  .title { display: block; margin: 0; }
  .ratio { min-width: 6.5rem; font-size: .8rem; }
  #scores tr > :first-child { min-width: 5.5rem; }
  tr > :first-child { width: 50%; min-width: 7.5rem; }
  .case th small { display: none; }
  .details td > div { padding: .7rem .5rem; }
  .reproduce small { display: none; }
  .case .status > span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
}
`;

;// CONCATENATED MODULE: ./build/report/page/page.js










function sectionsOf(comparison) {
    const { tiers, requirements, scores, uncovered, columns } = comparison;
    return [
        tiers.length > 0 && { id: 'tiers', title: 'Tiers', content: tierMatrix(comparison) },
        scores.length > 0 && {
            id: 'scores',
            title: 'Precision and recall',
            lead: 'Precision is how many findings were right, and recall how many violations were found.',
            content: scoreMatrix(comparison),
        },
        requirements.length > 0 && { id: 'requirements', title: 'Requirements', content: requirementMatrix(comparison) },
        uncovered.length > 0 && {
            id: 'uncovered',
            title: 'Not covered',
            lead: 'No case tests these requirements, so this page says nothing about them.',
            content: uncoveredList(comparison),
        },
        { id: 'cases', title: 'Cases', content: caseList(comparison) },
        { id: 'runs', title: 'Runs', content: columns.map(runFacts) },
    ].filter((section) => section !== false);
}
function headline({ columns, cases }) {
    const disputed = cases.filter(disagree).length;
    const day = columns
        .map(({ manifest }) => manifest.ran_at.slice(0, 10))
        .sort()
        .at(-1);
    const dispute = disputed > 0 && html ` · <a href="${filterAddress({ disagree: 'on' })}">they disagree on ${disputed}</a>`;
    return html `${(0,visible/* plural */.LS)(columns.length, 'run')} · ${(0,visible/* plural */.LS)(cases.length, 'case')}${dispute}${day && ` · ${day}`}`;
}
function body(comparison) {
    const sections = sectionsOf(comparison);
    const section = ({ id, title, lead, content }) => html `<section id="${id}"><h2>${title}</h2>${lead && html `<p class="lead">${lead}</p>`}${content}</section>\n`;
    return html `<header>
    <p class="kicker">Conformance report</p>
    <h1>${comparison.title}</h1>
    <p class="lead">${headline(comparison)}</p>
    <nav aria-label="Sections">${sections.map(({ id, title }) => html `<a href="#${id}">${title}</a>`)}</nav>
  </header>
  <main>
    ${comparison.caution && html `<p class="caution" role="note">${comparison.caution} Each run is marked with its own.</p>`}
    ${runCards(comparison.columns)}
    ${sections.map(section)}
  </main>
  <footer>A pass rate counts every case: one that is skipped or known to fail has not passed. Made by conform.</footer>`;
}
/** index.html. Its policy allows its own script and style sheet, and no request at all. */
function* pagePieces(comparison) {
    const only = (source) => `'sha256-${(0,external_node_crypto_.hash)('sha256', source, 'base64')}'`;
    const policy = `default-src 'none'; script-src ${only(SCRIPT)}; style-src ${only(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
    yield html `<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${comparison.title}: conformance report</title>
    <link rel="icon" href="data:,">
    <style>${{ markup: STYLE }}</style>
    </head>
    <body>
    ${body(comparison)}
    <script type="application/json" id="data">`.markup;
    yield* dataPieces(comparison);
    yield `</script>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

;// CONCATENATED MODULE: ./build/report/site.js






/** Writes index.html, report.md and badges/. Each manifest is one column: shards must be merged before. */
async function writeSite(manifests, folder) {
    const names = badgeNames(manifests.map(({ implementation }) => implementation));
    for (const [at, manifest] of manifests.entries()) {
        const badge = badgeOf(manifest);
        (0,write_file/* writeWhole */.f)((0,external_node_path_.join)(folder, 'badges', `${names[at]}.svg`), badgeSvg(badge));
        (0,write_file/* writeWhole */.f)((0,external_node_path_.join)(folder, 'badges', `${names[at]}.json`), `${JSON.stringify(badge, null, 2)}\n`);
    }
    (0,write_file/* writeWhole */.f)((0,external_node_path_.join)(folder, 'report.md'), overviewMarkdown(manifests));
    (0,write_file/* writeWhole */.f)((0,external_node_path_.join)(folder, 'index.html'), pagePieces(compare(manifests)));
}

// EXTERNAL MODULE: ./build/base/group.js
var base_group = __webpack_require__(26955);
// EXTERNAL MODULE: ./build/run/assemble.js
var assemble = __webpack_require__(55884);
// EXTERNAL MODULE: ./build/run/scores.js
var scores = __webpack_require__(75623);
// EXTERNAL MODULE: ./build/run/skips.js
var skips = __webpack_require__(22566);
;// CONCATENATED MODULE: ./build/run/merge.js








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
        throw new errors/* SetupError */.w3(`cannot merge the shards of ${(0,visible/* quoted */.TL)(first.implementation)}: ${problem}`);
    };
    for (const [what, partOf] of Object.entries({ ...SHARED, ...SHARED_GATES })) {
        const distinct = new Set(shards.map((shard) => JSON.stringify(partOf(shard))));
        if (distinct.size > 1)
            refuse(`they have different ${what} (${[...distinct].slice(0, 2).join(' and ')}); merge the shards of one run only`);
    }
    const count = first.shard?.count ?? 1;
    const byIndex = (0,base_group/* groupBy */.$)(shards, indexOf);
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
    const all = (key) => distinct(shards.flatMap(({ changes }) => changes?.[key] ?? [])).sort(id_order/* compareIds */.q);
    return { regressed: all('regressed'), fixed: all('fixed'), added: all('added'), removed: all('removed') };
}
function mergeShards(manifests) {
    const shards = manifests.toSorted((a, b) => indexOf(a) - indexOf(b));
    refuseMismatch(shards);
    const { format, tiers, ok, complete, summary, digest, results: _, ...first } = shards[0];
    const results = shards.flatMap((shard) => shard.results).sort(id_order/* byId */.$);
    const warnings = distinct(shards.flatMap((shard) => shard.warnings ?? []));
    if (results.every((result) => (0,run_summary/* outcomeOf */.sG)(result) === 'skipped'))
        throw (0,skips/* nothingRan */.NH)(first.suite.name, results.map(({ note }) => note), warnings);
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
        scores: first.scores && (0,scores/* sumScores */.T)(shards.flatMap((shard) => shard.scores ?? [])),
        changes: first.changes && mergedChanges(shards),
    };
    return (0,assemble/* assemble */.f)(facts, results);
}
/** Merges each set of shards, and leaves whole runs as they are. */
function combineRuns(manifests) {
    const runKey = (manifest) => manifest.shard ? JSON.stringify(Object.values(SHARED).map((partOf) => partOf(manifest))) : Symbol();
    return [...(0,base_group/* groupBy */.$)(manifests, runKey).values()].flatMap((group) => {
        if (!group[0]?.shard)
            return group;
        // One label may have been run in full on each of several systems.
        const doubled = (0,base_group/* groupBy */.$)(group, indexOf).size < group.length;
        return (doubled ? [...(0,base_group/* groupBy */.$)(group, ({ platform }) => platform).values()] : [group]).map(mergeShards);
    });
}

// EXTERNAL MODULE: ./build/run/read-manifest.js
var read_manifest = __webpack_require__(27968);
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
;// CONCATENATED MODULE: ./build/action/runs.js


function groups(items, keyOf) {
    return [...(0,base_group/* groupBy */.$)(items, (item) => JSON.stringify(keyOf(item))).values()];
}
/** What differs between two parts that ran the same shard must tell runs apart, and cannot be what numbers shards. */
function tellingTraits(parts) {
    const keys = new Set(parts.flatMap(({ leg }) => Object.keys(leg.matrix)));
    const entries = [...keys].map((key) => (leg) => leg.matrix[key]);
    const candidates = [(leg) => leg.job, ...entries, (leg) => leg.step, (leg) => leg.os];
    const traits = [];
    for (const trait of candidates) {
        const twins = groups(parts, ({ leg, manifest }) => [manifest.shard, traits.map((known) => known(leg))]);
        if (twins.some((set) => groups(set, ({ leg }) => trait(leg)).length > 1))
            traits.push(trait);
    }
    return traits;
}
/**
 * Sorts parts into runs: each is one whole run, or the shards of one. Where a label ran the same cases more than once,
 * as on several operating systems, it is extended by what differs: `jcs (ubuntu-latest)`.
 */
function sortIntoRuns(parts) {
    const alike = groups(parts, ({ manifest }) => [manifest.implementation, manifest.suite.name, manifest.selection]);
    const runs = alike.flatMap((set) => {
        const traits = tellingTraits(set);
        const labelled = set.map(({ leg, manifest }) => {
            const suffix = traits.flatMap((trait) => trait(leg) ?? []).join(', ');
            return suffix ? { ...manifest, implementation: `${manifest.implementation} (${suffix})` } : manifest;
        });
        return groups(labelled, ({ implementation }) => implementation);
    });
    // Artifacts are listed in no fixed order.
    const title = ([first]) => `${first?.implementation} ${first?.suite.name}`;
    return runs.sort((a, b) => (0,id_order/* compareIds */.q)(title(a), title(b)));
}

// EXTERNAL MODULE: ./build/action/scratch-folder.js
var scratch_folder = __webpack_require__(64766);
;// CONCATENATED MODULE: ./build/action/report-mode.js

















function jobFaults(needs) {
    return [...needs]
        .filter(([, result]) => result !== 'success')
        .map(([job, result]) => ({ message: `the job ${(0,visible/* quoted */.TL)(job)} did not succeed: its result is ${(0,visible/* quoted */.TL)(result)}` }));
}
function unlistedJobs(uploads, needs) {
    const jobs = new Set(uploads.map(({ leg }) => leg.job).filter((job) => !needs.has(job)));
    const advice = 'unless it belongs to a reusable workflow that is listed, add it, or the report may not wait for it';
    return [...jobs].map((job) => ({ message: `the job ${(0,visible/* quoted */.TL)(job)} has results but is not in "needs"; ${advice}` }));
}
function tally(manifest) {
    const since = manifest.changes ? `; since the baseline, ${(0,wording/* changesText */.Tb)(manifest.changes)}` : '';
    return `${(0,wording/* runTitle */.kh)(manifest)}: ${(0,wording/* verdictOf */.Vj)(manifest).grounds}${since}`;
}
/** The runs that can be shown, and every reason among the uploads for the report to fail. */
function judge(uploads) {
    const runs = [];
    const faults = uploads
        .filter(({ leg }) => leg.label === null)
        .map(({ leg }) => ({ message: `${(0,action_leg/* describeLeg */.CW)(leg)} failed before it had results; see its log` }));
    if (uploads.length === 0) {
        faults.push({ message: 'there are no results: no step of this workflow run has uploaded any with mode: run' });
    }
    const parts = uploads
        .filter(({ leg }) => leg.label !== null)
        .map(({ leg, folder }) => ({ leg, manifest: (0,read_manifest/* readManifest */.W)((0,external_node_path_.join)(folder, 'manifest.json')) }));
    for (const manifests of sortIntoRuns(parts)) {
        try {
            const whole = combineRuns(manifests);
            runs.push(...whole);
            faults.push(...whole.filter((run) => !(0,run_summary/* passes */.WE)(run)).map((run) => ({ message: tally(run) })));
        }
        catch (error) {
            if (!(error instanceof errors/* SetupError */.w3))
                throw error;
            faults.push(...error.faults);
        }
    }
    return { runs, faults };
}
async function reportMode() {
    (0,inputs/* refuseStrayInputs */.px)('report');
    const needs = (0,inputs/* readNeeds */.Mu)();
    const upload = (0,inputs/* readUploadOptions */.KB)();
    const uploads = (0,action_leg/* latestAttempts */.qW)(await (0,core/* group */.Os)('download', artifacts/* downloadResults */.X));
    const { runs, faults: runFaults } = judge(uploads);
    const faults = [...runFaults, ...jobFaults(needs)];
    const green = faults.length === 0;
    for (const run of runs)
        (0,annotations/* log */.Rm)(tally(run));
    (0,annotations/* annotateFaults */.i)('warning', unlistedJobs(uploads, needs));
    (0,annotations/* annotateFaults */.i)('error', faults);
    const verdict = green
        ? '## ✅ The conformance check passed\n'
        : (0,job_page/* faultsMarkdown */.zv)('The conformance check failed', faults);
    await (0,job_page/* writeSummary */.Sy)(runs.length > 0 ? `${verdict}\n${overviewMarkdown(runs)}` : verdict);
    (0,job_page/* setOutputs */.n0)({ ok: green && runs.every((run) => run.ok), ...(0,job_page/* countOutputs */.wo)(runs.map((run) => run.summary)) });
    if (runs.length > 0) {
        const folder = (0,scratch_folder/* scratchFolder */.$)();
        await writeSite(runs, folder);
        (0,job_page/* setOutputs */.n0)({ 'report-dir': folder });
        await (0,artifacts/* uploadFolder */.y)(folder, ['report'], upload);
    }
    return green;
}


/***/ })

};
