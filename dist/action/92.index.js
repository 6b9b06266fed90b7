export const id = 92;
export const ids = [92];
export const modules = {

/***/ 62092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   yamlDocument: () => (/* binding */ yamlDocument)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48806);
/* harmony import */ var _base_line_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35893);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88768);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32100);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1766);







/** What aliases may blow a file up to, where a value counts as its text and `VALUE_WEIGHT` more. */
const EXPANDED_LIMIT = _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonBytes;
const VALUE_WEIGHT = 16;
const TOO_DEEP = `nested deeper than the limit of ${_base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth} levels; flatten it`;
function numberTyped(typed) {
    const text = /^0[xob]/.test(typed)
        ? BigInt(typed).toString()
        : typed.replace(/^\+?(-?)0*(?=\d)|^\+?(-?)(?=\.)/, (_, sign, bare) => sign ?? `${bare}0`).replace(/\.(?!\d)/, '.0');
    return text === typed ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberSpelled */ .rW)(text) : new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .Numeral */ .pm(text, typed);
}
/** Keeps a number's spelling. JSON has no `.inf` or `.nan`, so those stay text. */
function spelled(tag) {
    const isJsonNumber = (typed) => /^[-+]?\d+$/.test(typed) || Number.isFinite(tag.resolve(typed, false, tag.tagName));
    return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)(tag.tagName, {
        ...tag,
        resolve: (typed) => (isJsonNumber(typed) ? numberTyped(typed) : js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RESOLVED */ .Hg),
    });
}
function keyText(key) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(key) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .asTyped */ .j4)(key) : String(key);
}
const objectTag = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineMappingTag */ .bH)('tag:yaml.org,2002:map', {
    create: () => ({}),
    addPair(object, key, value) {
        if (typeof key === 'object' && key && !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(key))
            return 'a key must be text; quote a value that starts with "{{"';
        (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .setMember */ .Nk)(object, keyText(key), value);
        return '';
    },
    has: (object, key) => Object.hasOwn(object, keyText(key)),
    keys: _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .keysOf */ .YD,
    get: (object, key) => object[keyText(key)],
    identify: () => false,
});
const SCHEMA = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(spelled(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .intCoreTag */ .Z7), spelled(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .floatCoreTag */ .ok), objectTag, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
/** Learns where each value is, and refuses the cycles and alias bombs that js-yaml accepts. */
function outline(text, events, refuse) {
    const anchors = new Map();
    let at = 1;
    let lastOffset = 0;
    const read = (level) => {
        const event = events[at++];
        const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
            const target = anchors.get(anchor) ?? refuse(`no anchor "${anchor}" comes before this alias`, event.anchorStart);
            if (target === 'open')
                refuse(`the alias "${anchor}" is inside its own anchor; remove the cycle`, event.anchorStart);
            if (level + target.depth > _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth)
                refuse(TOO_DEEP, event.anchorStart);
            return { ...target, offset: event.anchorStart };
        }
        lastOffset = Math.max(lastOffset, event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? event.valueStart : event.start);
        const node = { offset: lastOffset, weight: VALUE_WEIGHT, depth: 0 };
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
            node.weight += event.valueEnd - event.valueStart;
        else {
            if (level >= _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth)
                refuse(TOO_DEEP, node.offset);
            if (anchor)
                anchors.set(anchor, 'open');
            node.members = new Map();
            for (let next = events[at]; next?.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP; next = events[at]) {
                const key = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? read(level + 1) : undefined;
                const value = read(level + 1);
                const step = key && next?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(text, next) : String(node.members.size);
                node.members.set(step, { offset: (key ?? value).offset, node: value });
                node.weight += value.weight + (key?.weight ?? 0);
                node.depth = Math.max(node.depth, value.depth);
                if (node.weight > EXPANDED_LIMIT)
                    refuse(`aliases expand to more than ${EXPANDED_LIMIT / _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6} MiB; use fewer`, value.offset);
            }
            node.depth++;
            at++;
        }
        if (anchor)
            anchors.set(anchor, node);
        return node;
    };
    return events.length ? read(0) : { offset: 0, weight: 0, depth: 0 };
}
function yamlDocument(text, file) {
    const positionOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(() => (0,_base_line_index_js__WEBPACK_IMPORTED_MODULE_6__/* .lineIndex */ .D)(text));
    const placeAt = (offset) => ({ file: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(file), ...positionOf()(offset) });
    const refuse = (problem, offset) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(problem, placeAt(offset));
    };
    const parse = () => (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth + 2 });
    // Made again on demand, since keeping it would cost more memory than the values do.
    const root = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(() => outline(text, parse(), refuse));
    const locate = (path = []) => {
        let found = { offset: root().offset, node: root() };
        for (const step of path) {
            const next = found.node.members?.get(step);
            if (!next)
                break;
            found = next;
        }
        return placeAt(found.offset);
    };
    try {
        const events = parse();
        outline(text, events, refuse);
        const [value = null, ...others] = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, {
            source: text,
            schema: SCHEMA,
            maxTotalMergeKeys: -1,
        });
        if (others.some((other) => other !== null))
            refuse('holds several YAML documents; make them one list', text.lastIndexOf('\n---') + 1);
        return { value: value, locate };
    }
    catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
            throw error;
        const problem = error.reason.includes('maxDepth') ? TOO_DEEP : `not valid YAML: ${error.reason}; correct it`;
        return refuse(problem, error.mark?.position ?? 0);
    }
}


/***/ })

};
