export const id = 36;
export const ids = [36];
export const modules = {

/***/ 1036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./build/base/group.js
var group = __webpack_require__(6955);
// EXTERNAL MODULE: ./build/base/paths.js
var paths = __webpack_require__(2100);
// EXTERNAL MODULE: ./build/run/stage.js + 5 modules
var stage = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/base/errors.js
var errors = __webpack_require__(5145);
// EXTERNAL MODULE: ./build/base/visible.js
var visible = __webpack_require__(5650);
// EXTERNAL MODULE: ./build/base/write-file.js
var write_file = __webpack_require__(9262);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/suite/case-files.js
var case_files = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/suite/document.js
var suite_document = __webpack_require__(7370);
// EXTERNAL MODULE: ./build/suite/id-path.js
var id_path = __webpack_require__(1092);
// EXTERNAL MODULE: ./build/suite/schema-parts.js
var schema_parts = __webpack_require__(9647);
;// CONCATENATED MODULE: ./build/suite/written-cases.js












/** Marks the files that may be overwritten and deleted. */
const MARK = 'x-generated';
/** Undefined for a file that does not parse, which nothing shows to be ours. */
async function valueIn(path) {
    return (await (0,errors/* collecting */.HI)([], () => (0,suite_document/* readAuthored */.Vr)(path)))?.value;
}
function isOurs(value) {
    return (0,json_value/* isObject */.Gv)(value) && value[MARK] !== undefined;
}
async function stateOf(path, wanted) {
    if (!(0,external_node_fs_.existsSync)(path))
        return 'missing';
    const value = await valueIn(path);
    if ((0,stringify/* stringifyJson */.s)((0,schema_parts/* withoutIgnored */.fq)(value ?? null)) === (0,stringify/* stringifyJson */.s)((0,schema_parts/* withoutIgnored */.fq)(wanted)))
        return 'current';
    return isOurs(value) ? 'stale' : 'foreign';
}
/** How the files in `folder` stand to the rule-made cases, which are given by id. */
async function compareWritten(folder, cases) {
    const states = new Map();
    for (const [id, wanted] of cases) {
        const name = `${(0,id_path/* idPath */.d7)(id)}.case.json`;
        if ((0,id_path/* isTooLong */.pn)(name))
            throw new errors/* SetupError */.w3(`the id ${(0,visible/* quoted */.TL)(id)} is too long for a file's name; shorten it`);
        const path = (0,external_node_path_.join)((0,external_node_path_.resolve)(folder), name);
        states.set(path, { path, state: await stateOf(path, wanted), wanted });
    }
    for (const { path } of (0,paths/* isFolder */.lQ)(folder) ? (0,case_files/* caseFilesIn */.j)((0,external_node_path_.resolve)(folder)) : []) {
        if (!states.has(path) && isOurs(await valueIn(path)))
            states.set(path, { path, state: 'orphaned' });
    }
    return [...states.values()];
}
function updateWritten(states) {
    const message = 'was not written by "conform generate", which needs its name; move it, or choose another folder';
    const inTheWay = states
        .filter(({ state }) => state === 'foreign')
        .map(({ path }) => ({ message, place: { file: (0,paths/* shownPath */.pS)(path) } }));
    if (inTheWay.length)
        throw new errors/* SetupError */.w3(inTheWay);
    const note = 'Written by "conform generate", which may overwrite or delete this file.';
    for (const { path, state, wanted } of states) {
        if (state === 'orphaned')
            (0,external_node_fs_.rmSync)(path);
        else if (state !== 'current')
            (0,write_file/* writeWhole */.f)(path, `${(0,stringify/* stringifyJson */.s)({ [MARK]: note, ...wanted }, { pretty: true })}\n`);
    }
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/shared-flags.js
var shared_flags = __webpack_require__(2658);
;// CONCATENATED MODULE: ./build/cli/generate.js






const WORDS = {
    missing: ['missing', 'added'],
    stale: ['stale', 'changed'],
    foreign: ['stale, and not written by conform', ''],
    orphaned: ['orphaned', 'deleted'],
    current: ['up to date', 'unchanged'],
};
async function run(args) {
    const cases = new Map();
    const name = await (0,stage/* onStage */.GN)({ ...(0,shared_flags/* suiteOptions */.Do)(args), onlyRules: (id, written) => cases.set(id, written) }, undefined, ({ suite }) => {
        (0,stage/* refuseFaults */.mG)(suite);
        return suite.name;
    });
    const states = await compareWritten(args.words[0], cases);
    const checking = args.has('check');
    if (!checking)
        updateWritten(states);
    const wordFor = ({ state }) => WORDS[state][checking ? 0 : 1];
    const differing = states.filter(({ state }) => state !== 'current');
    const counts = [...(0,group/* groupBy */.$)(states, wordFor)].map(([word, files]) => `${files.length} ${word}`);
    const failed = checking && differing.length > 0;
    await (0,output/* printLines */.tj)([
        ...differing.map((file) => `${(0,paths/* shownPath */.pS)(file.path)}  ${wordFor(file)}`),
        `${name}: ${counts.join(', ')}${failed ? '; run this again without --check' : ''}`,
    ]);
    return failed ? 1 : 0;
}
const { cases: _, ...FLAGS } = shared_flags/* SUITE_FLAGS */.VF;
const command = {
    usage: 'DIR [flags]',
    words: [1, 1],
    about: 'Writes the cases that the rules make as case files in DIR. It touches no file that it did not write.',
    flags: { ...FLAGS, check: { help: 'write nothing, and exit 1 if a file is missing, stale or orphaned' } },
    examples: ['conform generate cases/generated', 'conform generate cases/generated --check'],
    run,
};


/***/ })

};
