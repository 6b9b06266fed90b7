export const id = 125;
export const ids = [125];
export const modules = {

/***/ 6384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ caseId),
/* harmony export */   o: () => (/* binding */ CASE_KEYS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5790);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9647);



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

/***/ 8483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ expectOfKind),
/* harmony export */   hr: () => (/* binding */ expectOfAnyKind),
/* harmony export */   oe: () => (/* binding */ caseSchema),
/* harmony export */   zR: () => (/* binding */ DEFAULT_KIND)
/* harmony export */ });
/* harmony import */ var _case_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6384);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9647);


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

/***/ 1757:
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
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8806);
/* harmony import */ var _base_line_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5893);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8768);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2100);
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
        return (await Promise.all(/* import() */[__webpack_require__.e(243), __webpack_require__.e(92)]).then(__webpack_require__.bind(__webpack_require__, 2092))).yamlDocument((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file), file);
    if (!WORKBOOK_NAME.test(file))
        return jsonDocument((0,_base_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file), file, dialect);
    const place = { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(file) };
    return { value: await (await Promise.all(/* import() */[__webpack_require__.e(865), __webpack_require__.e(599)]).then(__webpack_require__.bind(__webpack_require__, 5599))).readWorkbook(bytes, place), locate: () => place };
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

/***/ 6542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ findPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var glob__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1668);
/* harmony import */ var _base_id_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5122);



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
    return (0,glob__WEBPACK_IMPORTED_MODULE_1__/* .globSync */ .AZ)(pattern, {
        cwd: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder),
        dot: true,
        follow: true,
        posix: true,
        nocase: false,
        ignore,
    }).sort(_base_id_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareIds */ .q);
}


/***/ }),

/***/ 2776:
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
/* harmony import */ var _case_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6384);
/* harmony import */ var _case_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8483);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9647);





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

/***/ 8790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings),
/* harmony export */   x: () => (/* binding */ settingsFileIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5145);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(578);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2100);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5650);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1757);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7370);
/* harmony import */ var _schema_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9647);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2776);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1657);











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

/***/ 1657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8532);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5145);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1094);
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
