export const id = 821;
export const ids = [821];
export const modules = {

/***/ 3251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ JsonataDocument)
/* harmony export */ });
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8806);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _jsonata_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7066);




function isContainer(value) {
    return typeof value === 'object' && value !== null;
}
function valuesIn(value, found) {
    found.push(value);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) && isContainer(value))
        for (const item of Object.values(value))
            valuesIn(item, found);
    return found;
}
function mapValues(value, change) {
    if (Array.isArray(value))
        return value.map(change);
    // Spreading makes `__proto__` an own key, and assigning to an own key is safe.
    const mapped = { ...value };
    for (const key of Object.keys(mapped))
        mapped[key] = change(mapped[key]);
    return mapped;
}
function isFunction(value) {
    return value._jsonata_function === true || value._jsonata_lambda === true;
}
/** Carries one input into JSONata's plain values, and the result back with its identities and spellings. */
class JsonataDocument {
    numbers;
    /** How many values the input holds, at any depth. */
    size;
    /** Whether `restore` met a number that may have come from several spellings, or have been computed. */
    inDoubt = false;
    input;
    copies = new Map();
    /** Unlike the copies, these are changed in place by JSONata's transform operator. */
    clones = new Map();
    constructor(input, literals) {
        this.input = input;
        const values = valuesIn(input, []);
        this.size = values.length;
        this.numbers = new _jsonata_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .NumberTable */ .q(values.filter(_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et), literals);
    }
    /** JSONata gets a copy in any case, because it writes flags and items into the arrays that it is given. */
    copy(marked, value = this.input) {
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value))
            return marked ? this.numbers.markerOf(value) : this.numbers.valueOf(value);
        if (typeof value !== 'object' || value === null)
            return value;
        const copy = mapValues(value, (item) => this.copy(marked, item));
        this.copies.set(copy, value);
        return copy;
    }
    /** In place of `$clone`, which goes through text and keeps only 15 digits. */
    clone(value) {
        if (!isContainer(value) || isFunction(value))
            return value;
        const clone = mapValues(value, (item) => this.clone(item));
        this.clones.set(clone, this.copies.get(value) ?? this.clones.get(value));
        return clone;
    }
    /** `marked` is what stood in this place when the expression ran on the marked copy. */
    restore(value, marked, depth = 0) {
        if (typeof value === 'number') {
            this.inDoubt ||= this.numbers.isRespelled(value);
            return this.numbers.restore(value, marked);
        }
        if (value === null || typeof value === 'string' || typeof value === 'boolean')
            return value;
        const original = this.copies.get(value);
        if (original !== undefined)
            return original;
        if (value === undefined)
            throw new Error('it yielded nothing');
        if (!isContainer(value) || isFunction(value))
            throw new Error('it yielded a function, which is not JSON');
        if (depth >= _base_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.depth)
            throw new Error(`its result is nested deeper than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.depth} levels`);
        return this.rebuild(value, isContainer(marked) ? marked : {}, depth + 1);
    }
    rebuild(value, marked, depth) {
        const origin = this.clones.get(value);
        const keys = Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value);
        const entries = keys.map((key) => {
            const before = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(origin, key);
            const kept = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(before) && this.numbers.valueOf(before) === value[key];
            return [key, kept ? before : this.restore(value[key], marked[key], depth)];
        });
        const unchanged = isContainer(origin) &&
            Object.keys(origin).length === keys.length &&
            entries.every(([key, item]) => item === (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(origin, key));
        if (unchanged)
            return origin;
        return Array.isArray(value) ? entries.map(([, item]) => item) : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(entries);
    }
}


/***/ }),

/***/ 2963:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ refuseHuge),
/* harmony export */   Hz: () => (/* binding */ exactFunctions),
/* harmony export */   S_: () => (/* binding */ numberUses)
/* harmony export */ });
/* harmony import */ var jsonata__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9132);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _jsonata_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7066);




const OPERATORS = ['+', '-', '*', '/', '%', '&', '..'];
const READ_DIGITS = `abs average ceil floor formatBase formatInteger formatNumber fromMillis number parseInteger power
  round sqrt string sum toMillis`.split(/\s+/);
const NATIVES = await jsonata__WEBPACK_IMPORTED_MODULE_0__(`{${[...READ_DIGITS, 'distinct', 'clone', 'eval'].map((name) => `"${name}": $${name}`)}}`).evaluate(null);
function holdsHuge(value) {
    if (typeof value === 'number')
        return (0,_jsonata_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .isHuge */ .Q)(value);
    return typeof value === 'object' && value !== null && Object.values(value).some(holdsHuge);
}
function refuseHuge(value, token) {
    if (!holdsHuge(value))
        return;
    throw new Error(`${token} would round a number beyond ±(2^53 − 1); such a number can only be copied, compared, sorted or given alone to $string`);
}
function numberUses(ast, source) {
    const uses = { literals: new Map(), computed: new Map() };
    const written = new Map();
    for (const match of source.matchAll(/\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g))
        written.set(match.index + match[0].length, match[0]);
    const nodes = new Set([ast]);
    for (const node of nodes) {
        for (const part of Object.values(node))
            if (typeof part === 'object' && part !== null)
                nodes.add(part);
        if (node.type === 'number' && (0,_jsonata_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .isHuge */ .Q)(node.value)) {
            uses.literals.set(node, (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberSpelled */ .rW)(`${node.value < 0 ? '-' : ''}${written.get(node.position)}`));
        }
        else if (node.type === 'binary' && OPERATORS.includes(node.value)) {
            for (const operand of [node, node.lhs, node.rhs])
                uses.computed.set(operand, `"${node.value}"`);
        }
        else if (node.type === 'template') {
            for (const part of node.parts ?? [])
                if (typeof part !== 'string')
                    uses.computed.set(part.expression, 'a template');
        }
    }
    return uses;
}
/** Keeps the signature, and the parameter list that JSONata reads from a function's source for partial application. */
function replaced(name, implementation) {
    const native = NATIVES[name];
    Object.assign(implementation, { toString: () => String(native.implementation) });
    return [name, { ...native, implementation, arity: native.implementation.length }];
}
function guardedNative(name, document) {
    return function (...args) {
        const [first] = args;
        if (name === 'string' && typeof first === 'number' && holdsHuge(first))
            return document.numbers.digitsOf(first);
        // A running total can be rounded on its way to a small result.
        const adds = (name === 'sum' || name === 'average') && Array.isArray(first);
        refuseHuge(adds ? first.reduce((total, term) => total + Math.abs(term), 0) : args, `$${name}`);
        const result = NATIVES[name]?.implementation.apply(this, args);
        refuseHuge(result, `$${name}`);
        return result;
    };
}
/** JSONata's own compares every pair. */
function distinct(items) {
    if (!Array.isArray(items))
        return items;
    const seen = new Set();
    const kept = items.filter((item) => seen.size < seen.add((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .s)(item, { sortKeys: true })).size);
    if (kept.length === items.length)
        return items;
    return 'sequence' in items ? Object.assign(kept, { sequence: true }) : kept;
}
/** The functions that must differ from JSONata's own, as bindings for one evaluation. */
function exactFunctions(document) {
    return Object.fromEntries([
        ...READ_DIGITS.map((name) => replaced(name, guardedNative(name, document))),
        replaced('clone', (value) => document.clone(value)),
        replaced('distinct', distinct),
        replaced('eval', () => {
            throw new Error('$eval is not available, since the numbers in its text would be rounded');
        }),
    ]);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 7066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isHuge),
/* harmony export */   q: () => (/* binding */ NumberTable)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

// JSONata knows only binary64. An integer beyond that travels as a stand-in with the same sign and rank, so that it can
// be moved, compared and sorted exactly. Computing with a stand-in is refused: see jsonata-exact.ts.
const FIRST_STAND_IN = 2 ** 53;
function isHuge(value) {
    return Math.abs(value) >= FIRST_STAND_IN;
}
function magnitudeOf(number) {
    const exact = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .exactInteger */ .i7)(number) ?? BigInt((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .binary64 */ .I8)(number));
    return exact < 0n ? -exact : exact;
}
const BITS = new DataView(new ArrayBuffer(8));
/** The binary64 that lies `steps` further from zero. */
function nudged(value, steps) {
    BITS.setFloat64(0, value);
    BITS.setBigUint64(0, BITS.getBigUint64(0) + BigInt(steps));
    return BITS.getFloat64(0);
}
/** The numbers of one input and one expression, by the value that JSONata sees. */
class NumberTable {
    magnitudes;
    ranks;
    spellings = new Map();
    constructor(numbers, hugeLiterals) {
        const all = numbers.concat(hugeLiterals);
        const huge = all.filter((number) => isHuge((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .binary64 */ .I8)(number)));
        this.magnitudes = [...new Set(huge.map(magnitudeOf))].sort((a, b) => (a < b ? -1 : 1));
        this.ranks = new Map(this.magnitudes.map((magnitude, rank) => [magnitude, rank]));
        for (const number of all) {
            const value = this.valueOf(number);
            if (!this.spellings.has(value))
                this.spellings.set(value, [number]);
            else if (this.spellingIndex(number) < 0)
                this.spellings.get(value)?.push(number);
        }
    }
    spellingIndex(number) {
        return (this.spellings.get(this.valueOf(number)) ?? []).findIndex((known) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .asTyped */ .j4)(known) === (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .asTyped */ .j4)(number));
    }
    valueOf(number) {
        const value = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .binary64 */ .I8)(number);
        if (!isHuge(value))
            return value;
        return Math.sign(value) * (FIRST_STAND_IN + 2 * this.ranks.get(magnitudeOf(number)));
    }
    /** As `valueOf`, but each unusual spelling is moved by a few last bits, which tell it from every other. */
    markerOf(number) {
        const value = this.valueOf(number);
        return typeof number === 'number' || isHuge(value) ? value : nudged(value, this.spellingIndex(number) + 1);
    }
    isRespelled(value) {
        return !isHuge(value) && (this.spellings.get(value) ?? []).some((number) => typeof number !== 'number');
    }
    digitsOf(standIn) {
        return `${standIn < 0 ? '-' : ''}${this.magnitudes[(Math.abs(standIn) - FIRST_STAND_IN) / 2]}`;
    }
    /** `marker` is what the marked run gave in the place of `value`. It can choose a spelling, never another value. */
    restore(value, marker) {
        if (!Number.isFinite(value))
            throw new Error(`it yielded ${value}, which is not JSON`);
        const known = this.spellings.get(value) ?? [];
        const only = known.length === 1 ? known[0] : undefined;
        if (isHuge(value))
            return only ?? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberSpelled */ .rW)(this.digitsOf(value));
        // Adding zero turns a computed -0 into 0.
        if (marker === value)
            return value + 0;
        return known.find((number) => this.markerOf(number) === marker) ?? only ?? value + 0;
    }
}


/***/ }),

/***/ 1821:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonataTransform: () => (/* binding */ jsonataTransform),
/* harmony export */   syntaxProblem: () => (/* binding */ syntaxProblem)
/* harmony export */ });
/* harmony import */ var jsonata__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9132);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5145);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8806);
/* harmony import */ var _base_time_guard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9559);
/* harmony import */ var _base_visible_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5650);
/* harmony import */ var _filter_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6525);
/* harmony import */ var _jsonata_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3251);
/* harmony import */ var _jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2963);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__]);
_jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__ = (__webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__)[0];








// These stop a runaway before it fills the heap. JSONata counts the keys of a grouping as stack, so it grows with the input.
const MOST_ITEMS = 10_000_000;
const LEAST_STACK = 50_000;
const MARKED_STEPS_PER_VALUE = 1000;
const RAN_AWAY = ['D1011', 'D2014', 'D2015'];
const AFTER_EACH_NODE = Symbol.for('jsonata.__evaluate_exit');
function describe(error) {
    const { position } = error;
    return `${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)((0,_base_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(error), 500))}${position ? ` (at character ${position} of the expression)` : ''}`;
}
function syntaxProblem(source) {
    try {
        jsonata__WEBPACK_IMPORTED_MODULE_0__(source);
        return undefined;
    }
    catch (error) {
        return describe(error);
    }
}
/**
 * JSONata is asynchronous but waits for nothing, so one pass over the microtask queue finishes it. Making that pass here
 * puts all of it under one time guard, regular expressions included, where a guard for each match would cost 0.3 ms.
 * It must start from a turn of the event loop of its own, when the queue holds nobody else's work.
 */
function finished(timeoutMs, work) {
    return new Promise((resolve, reject) => {
        setImmediate(() => {
            let settle = () => reject(new Error('the evaluation did not finish'));
            try {
                (0,_base_time_guard_js__WEBPACK_IMPORTED_MODULE_3__/* .guardedNow */ .X)('the expression', timeoutMs, () => {
                    work().then((value) => {
                        settle = () => resolve(value);
                    }, (error) => {
                        settle = () => reject(error);
                    });
                    process._tickCallback();
                });
                settle();
            }
            catch (error) {
                reject(error);
            }
        });
    });
}
function compile(source) {
    const options = { sequence: MOST_ITEMS, stack: LEAST_STACK };
    const expression = jsonata__WEBPACK_IMPORTED_MODULE_0__(source, options);
    const { literals, computed } = (0,_jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .numberUses */ .S_)(expression.ast(), source);
    const checkComputed = (node, _input, _frame, value) => {
        const operator = computed.get(node);
        if (operator)
            (0,_jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseHuge */ .G5)(value, operator);
    };
    const evaluate = (document, marked, hook) => {
        options.stack = LEAST_STACK + 2 * document.size;
        for (const [node, number] of literals)
            node.value = document.numbers.valueOf(number);
        expression.assign(AFTER_EACH_NODE, hook);
        return expression.evaluate(document.copy(marked), (0,_jsonata_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .exactFunctions */ .Hz)(document));
    };
    return async (input, timeoutMs) => {
        const document = new _jsonata_document_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonataDocument */ .a(input, [...literals.values()]);
        let result;
        const restored = await finished(timeoutMs, async () => {
            result = await evaluate(document, false, computed.size ? checkComputed : undefined);
            return document.restore(result);
        });
        if (!document.inDoubt)
            return restored;
        // Whether a `1` in the result is the input's `1.0` shows in a second run, on a copy whose numbers carry marks.
        // The marks may lead it astray, even into a loop, and then the first answer stands.
        let steps = MARKED_STEPS_PER_VALUE * document.size;
        const count = () => {
            if (steps-- <= 0)
                throw new Error('astray');
        };
        const respelled = finished(timeoutMs, async () => document.restore(result, await evaluate(document, true, count)));
        return respelled.catch(() => restored);
    };
}
function jsonataTransform(name, source) {
    const evaluate = compile(source);
    const filter = `filter ${(0,_base_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)}`;
    return (input, timeoutMs) => evaluate(input, timeoutMs).catch((error) => {
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K) {
            const seconds = Math.min(timeoutMs, _base_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.expressionMs) / 1000;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(`${filter} was stopped after ${seconds} s; look for endless recursion or a regular expression that backtracks, or give heavy work to a run filter`);
        }
        if (error instanceof RangeError || RAN_AWAY.includes((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error) ?? ''))
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(`${filter} ran away: ${describe(error)}`);
        throw new _filter_js__WEBPACK_IMPORTED_MODULE_7__/* .FilterFailure */ .F(`${filter} failed: ${describe(error)}`);
    });
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ })

};
