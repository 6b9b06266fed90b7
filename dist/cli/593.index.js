export const id = 593;
export const ids = [593];
export const modules = {

/***/ 1593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _run_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4452);
/* harmony import */ var _run_stage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4382);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8288);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2658);






async function run(args) {
    const options = (0,_shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .runOptions */ .Ku)(args);
    const cases = await (0,_run_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .onStage */ .GN)(options, undefined, ({ suite }) => {
        (0,_run_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseFaults */ .mG)(suite);
        return (0,_run_select_js__WEBPACK_IMPORTED_MODULE_1__/* .shardOf */ .IS)((0,_run_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectCases */ ._H)(suite, options), options.shard);
    });
    if (args.has('json'))
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)([
            '[',
            ...cases.map((testCase, index) => `${index ? ',' : ''}\n${(0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .s)((0,_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .keysOfCase */ ._)(testCase))}`),
            '\n]\n',
        ]);
    else
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printLines */ .tj)(cases.map(({ id }) => id));
    return 0;
}
const command = {
    usage: '[PATTERN…] [flags]',
    words: [0, Infinity],
    about: `Lists the ids of the cases, one a line.\n${_shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .PATTERN_HELP */ .ds}`,
    flags: {
        ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITE_FLAGS */ .VF,
        ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .SELECTION_FLAGS */ .vr,
        ..._shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .SHARD_FLAG */ .M6,
        json: { help: 'print whole cases, with rules expanded and defaults filled in' },
    },
    examples: ['conform list --suite bundled --tier 2', 'conform list "numbers/*" --json'],
    run,
};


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


/***/ }),

/***/ 7302:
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
