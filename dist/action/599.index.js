export const id = 599;
export const ids = [599];
export const modules = {

/***/ 15599:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readWorkbook: () => (/* binding */ readWorkbook)
/* harmony export */ });
/* harmony import */ var read_excel_file_universal__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52865);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45145);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1766);



function columnLetter(index) {
    return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
function rowOf(cells) {
    const row = {};
    for (const [index, cell] of cells.entries()) {
        if (cell !== null && cell !== '')
            row[columnLetter(index)] = cell instanceof Date ? cell.toISOString() : cell;
    }
    return row;
}
/** `{sheet: [row…]}`, each row keyed by column letter, without empty cells and rows. */
async function readWorkbook(bytes, place) {
    try {
        const sheets = await (0,read_excel_file_universal__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(new Uint8Array(bytes).buffer, { trim: false });
        const filled = (row) => Object.keys(row).length > 0;
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(sheets.map(({ sheet, data }) => [sheet, data.map(rowOf).filter(filled)]));
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`is not an .xlsx workbook (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}); save it again in that format`, place);
    }
}


/***/ })

};
