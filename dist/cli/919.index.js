export const id = 919;
export const ids = [919];
export const modules = {

/***/ 6919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5145);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2100);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9262);
/* harmony import */ var _suite_find_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6542);
/* harmony import */ var _suite_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8790);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8288);








function isTaken(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    }
    catch {
        return true;
    }
}
async function run({ words: [folder = '.'], has }) {
    const adopter = has('adopter');
    const template = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .INSTALL_ROOT */ .zv, 'templates', adopter ? 'adopter' : 'owner');
    const names = (0,_suite_find_files_js__WEBPACK_IMPORTED_MODULE_5__/* .findPaths */ .E)(template, '**').filter((name) => !(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(template, name)));
    // npm leaves some dot files out of a package.
    const files = names.map((name) => ({
        source: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(template, name),
        target: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name.replace(/(^|\/)dot-/g, '$1.')),
    }));
    // Most repositories have their own, and the suite works without ours.
    const kept = files.filter(({ target }) => target.endsWith('.gitattributes') && isTaken(target));
    const wanted = files.filter((file) => !kept.includes(file));
    const taken = new Set([...wanted.map(({ target }) => target).filter(isTaken), (!adopter && (0,_suite_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsFileIn */ .x)(folder)) || []].flat());
    if (taken.size) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3([...taken].map((path) => ({
            message: 'is already there, so nothing was written; choose another folder',
            place: { file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(path) },
        })));
    }
    for (const { source, target } of wanted)
        (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f)(target, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(source));
    const there = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folder) === '.' ? '' : `in ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folder)}, `;
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printLines */ .tj)([
        ...wanted.map(({ target }) => `wrote ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(target)}`),
        ...kept.map(({ source, target }) => `kept ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(target)}; add these lines to it:\n${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(source, 'utf8')}`),
        adopter
            ? 'Next: in the workflow, name your implementation and the suite.'
            : `Next: ${there}run "conform check" and "conform run".`,
    ]);
    return 0;
}
const command = {
    usage: '[DIR] [flags]',
    words: [0, 1],
    about: 'Writes a small working suite, a reference implementation and a workflow. It overwrites nothing.',
    flags: { adopter: { help: "write only a workflow, to run someone else's suite" } },
    examples: ['conform init my-suite', 'conform init --adopter'],
    run,
};


/***/ })

};
