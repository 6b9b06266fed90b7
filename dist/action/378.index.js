export const id = 378;
export const ids = [378];
export const modules = {

/***/ 47378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schemaChecker: () => (/* binding */ schemaChecker)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42463);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60878);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52210);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45145);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88768);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89559);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5650);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1766);
/* harmony import */ var _suite_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7370);












function dialectOf(uri) {
    if (/draft-0[67]/.test(uri))
        return ajv__WEBPACK_IMPORTED_MODULE_8__.Ajv;
    return uri.includes('2019-09') ? ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_9__.Ajv2019 : ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_10__.Ajv2020;
}
async function compile(files, path) {
    const read = async (file) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)((await (0,_suite_document_js__WEBPACK_IMPORTED_MODULE_7__/* .parseDocument */ .Tp)(files.read(file), file)).value);
    try {
        const schema = await read(path);
        const base = new URL(schema?.$id ?? '', (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)(path));
        const ajv = new (dialectOf(String(schema?.$schema)))({
            allErrors: true,
            strict: false,
            ownProperties: true,
            validateFormats: false,
            logger: false,
            // A reference is to a file beside the schema, whatever address its $id gives it. Nothing is fetched.
            loadSchema: (uri) => {
                const folder = new URL('.', base).href;
                if (uri.startsWith(folder))
                    return read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), decodeURI(uri.slice(folder.length))));
                return uri.startsWith('file:')
                    ? read((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(uri))
                    : Promise.reject(new Error(`${uri} is no file of the suite`));
            },
        });
        // An $async schema would answer with a promise, which reads as "valid".
        const sync = typeof schema === 'object' && !Array.isArray(schema) && schema
            ? { ...schema, $id: base.href, $async: false }
            : schema;
        return await ajv.compileAsync(sync);
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SuiteError */ .$K(`the schema ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(path)} cannot be used: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}`);
    }
}
const compiled = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .B)((files) => (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .B)((path) => compile(files, path)));
function describe({ instancePath, message, params }) {
    const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues?.join(', ');
    return (0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(`${instancePath || 'the document'}: ${message}${detail === undefined ? '' : ` (${detail})`}`, 300));
}
/** Gives a function that lists how a value breaks the schema. */
async function schemaChecker(files, path, timeoutMs) {
    const validate = await compiled(files)(path);
    return (value) => {
        const data = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(value);
        return (0,_base_time_guard_js__WEBPACK_IMPORTED_MODULE_4__/* .guarded */ .N)(`a pattern in ${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(path)}`, timeoutMs, () => validate(data) ? [] : (validate.errors ?? []).map(describe));
    };
}


/***/ })

};
