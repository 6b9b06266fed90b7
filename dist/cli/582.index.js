export const id = 582;
export const ids = [582];
export const modules = {

/***/ 9582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2100);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5650);
/* harmony import */ var _run_stage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var _suite_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(900);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8288);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2658);






function run(args) {
    return (0,_run_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .onStage */ .GN)((0,_shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .suiteOptions */ .Do)(args), undefined, async ({ suite }) => {
        (0,_run_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseFaults */ .mG)(suite);
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printLines */ .tj)([`${suite.name}: pinned ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)((0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .writeLock */ .be)(suite), 'file')} in ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)((0,_suite_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .lockFile */ .Ke)(suite))}`]);
        return 0;
    });
}
const command = {
    usage: '[flags]',
    words: [0, 0],
    about: 'Writes conform.lock, the SHA-256 of every file of the suite. A run then refuses a suite that differs from it.',
    flags: _shared_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITE_FLAGS */ .VF,
    examples: ['conform lock', 'conform lock --preset toml-1.0 --suite toml-test'],
    run,
};


/***/ })

};
