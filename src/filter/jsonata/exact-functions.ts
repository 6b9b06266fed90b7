import jsonata from 'jsonata';
import { type JsonNumber, numberSpelled, sortedJson } from '../../json/value.ts';
import { isHuge, type JsonataDocument } from './document.ts';

type Node = jsonata.ExprNode;
type Implementation = (this: jsonata.Focus, ...args: unknown[]) => unknown;

/** How JSONata holds one of its own functions. */
interface Native {
  implementation: Implementation;
}

const OPERATORS = ['+', '-', '*', '/', '%', '&', '..'];
const READ_DIGITS = `abs average ceil floor formatBase formatInteger formatNumber fromMillis number parseInteger power
  round sqrt string sum toMillis`.split(/\s+/);
const NATIVES: Record<string, Native> = await jsonata(
  `{${[...READ_DIGITS, 'distinct', 'clone', 'eval', 'boolean', 'not'].map((name) => `"${name}": $${name}`)}}`,
).evaluate(null);

function holdsHuge(value: unknown): boolean {
  if (typeof value === 'number') return isHuge(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsHuge);
}

export function refuseHuge(value: unknown, token: string): void {
  if (!holdsHuge(value)) return;
  throw new Error(
    `${token} would round a number beyond ±(2^53 − 1); such a number can only be copied, compared, sorted or given alone to $string`,
  );
}

export interface NumberUses {
  /** Literals that JSONata's parser has rounded, and what their author wrote. */
  literals: Map<Node, JsonNumber>;
  /** Nodes whose value is computed, or is computed with, and the operator that does it. */
  computed: Map<Node, string>;
}

function nodesOf(ast: Node): Set<Node> {
  const nodes = new Set([ast]);
  for (const node of nodes)
    for (const part of Object.values(node)) if (typeof part === 'object' && part !== null) nodes.add(part);
  return nodes;
}

export function numberUses(ast: Node, source: string): NumberUses {
  const uses: NumberUses = { literals: new Map(), computed: new Map() };
  const written = new Map<unknown, string>();
  for (const match of source.matchAll(/\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g))
    written.set(match.index + match[0].length, match[0]);
  for (const node of nodesOf(ast)) {
    if (node.type === 'number' && isHuge(node.value)) {
      uses.literals.set(node, numberSpelled(`${node.value < 0 ? '-' : ''}${written.get(node.position)}`));
    } else if (node.type === 'binary' && OPERATORS.includes(node.value)) {
      for (const operand of [node, node.lhs, node.rhs]) uses.computed.set(operand as Node, `"${node.value}"`);
    } else if (node.type === 'template') {
      for (const part of node.parts ?? [])
        if (typeof part !== 'string') uses.computed.set(part.expression, 'a template');
    }
  }
  return uses;
}

/** Keeps the signature, and the parameter list that JSONata reads from a function's source for partial application. */
function replaced(name: string, implementation: Implementation): [string, unknown] {
  const native = NATIVES[name] as Native;
  Object.assign(implementation, { toString: () => String(native.implementation) });
  return [name, { ...native, implementation, arity: native.implementation.length }];
}

function guardedNative(name: string, document: JsonataDocument): Implementation {
  return function (...args) {
    const [first] = args;
    if (name === 'string' && typeof first === 'number' && holdsHuge(first)) return document.numbers.digitsOf(first);
    // A running total can be rounded on its way to a small result.
    const adds = (name === 'sum' || name === 'average') && Array.isArray(first);
    refuseHuge(adds ? first.reduce((total, term) => total + Math.abs(term), 0) : args, `$${name}`);
    const result = NATIVES[name]?.implementation.apply(this, args);
    refuseHuge(result, `$${name}`);
    return result;
  };
}

/** JSONata's own compares every pair. */
function distinct(items: unknown): unknown {
  if (!Array.isArray(items)) return items;
  const seen = new Set<string>();
  const kept = items.filter((item) => seen.size < seen.add(sortedJson(item)).size);
  if (kept.length === items.length) return items;
  return 'sequence' in items ? Object.assign(kept, { sequence: true }) : kept;
}

/** The functions that must differ from JSONata's own, as bindings for one evaluation. */
export function exactFunctions(document: JsonataDocument): Record<string, unknown> {
  return Object.fromEntries([
    ...READ_DIGITS.map((name) => replaced(name, guardedNative(name, document))),
    replaced('clone', (value) => document.clone(value)),
    replaced('distinct', distinct),
    replaced('eval', () => {
      throw new Error('$eval is not available, since the numbers in its text would be rounded');
    }),
  ]);
}

/** As JSONata's `$boolean` has it, with nothing for false. */
export function isTrue(value: unknown): boolean {
  return NATIVES.boolean?.implementation.call({} as jsonata.Focus, value) === true;
}

/** JSONata's `$not` of nothing is nothing, so `$not(item.disabled)` would leave out every item that lacks the key. */
export function conditionFunctions(document: JsonataDocument): Record<string, unknown> {
  return { ...exactFunctions(document), ...Object.fromEntries([replaced('not', (value) => !isTrue(value))]) };
}

/** JSONata's `a != b` is false where either is absent, with the same effect. This makes it `(a = b) = false`. */
export function negateEquality(ast: Node): void {
  for (const node of nodesOf(ast)) {
    if (node.type !== 'binary' || node.value !== '!=') continue;
    const { type, position, lhs, rhs } = node;
    const equality = { type, value: '=', position, lhs, rhs };
    Object.assign(node, { value: '=', lhs: equality, rhs: { type: 'value', value: false } });
  }
}
