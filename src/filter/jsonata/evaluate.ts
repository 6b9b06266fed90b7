import jsonata from 'jsonata';
import { errorCode, messageOf } from '../../base/errors.ts';
import { clip, visible } from '../../base/text/visible.ts';
import { fromPortable, type Portable, toPortable } from '../../json/portable.ts';
import type { Json } from '../../json/value.ts';
import { JsonataDocument } from './document.ts';
import { exactFunctions, numberUses, refuseHuge } from './exact-functions.ts';

// These stop a runaway before it fills the heap. JSONata counts the keys of a grouping as stack, so it grows with the input.
const MOST_ITEMS = 10_000_000;
const LEAST_STACK = 50_000;
const MARKED_STEPS_PER_VALUE = 1000;
const RAN_AWAY = ['D1011', 'D2014', 'D2015'];
const AFTER_EACH_NODE = Symbol.for('jsonata.__evaluate_exit') as unknown as string;

type NodeHook = (node: jsonata.ExprNode, input: unknown, frame: unknown, value: unknown) => void;

function describe(error: unknown): string {
  const { position } = error as Partial<jsonata.JsonataError>;
  return `${visible(clip(messageOf(error), 500))}${position ? ` (at character ${position} of the expression)` : ''}`;
}

function compile(source: string): (input: Json) => Promise<Json> {
  const options = { sequence: MOST_ITEMS, stack: LEAST_STACK };
  const expression = jsonata(source, options);
  const { literals, computed } = numberUses(expression.ast(), source);
  const checkComputed: NodeHook = (node, _input, _frame, value) => {
    const operator = computed.get(node);
    if (operator) refuseHuge(value, operator);
  };
  const evaluate = (document: JsonataDocument, marked: boolean, hook: NodeHook | undefined): Promise<unknown> => {
    options.stack = LEAST_STACK + 2 * document.size;
    for (const [node, number] of literals) node.value = document.numbers.valueOf(number);
    expression.assign(AFTER_EACH_NODE, hook);
    return expression.evaluate(document.copy(marked), exactFunctions(document));
  };
  return async (input) => {
    const document = new JsonataDocument(input, [...literals.values()]);
    const result = await evaluate(document, false, computed.size ? checkComputed : undefined);
    const restored = document.restore(result);
    if (!document.inDoubt) return restored;
    // Whether a `1` in the result is the input's `1.0` shows in a second run, on a copy whose numbers carry marks.
    // The marks may lead it astray, even into a loop, and then the first answer stands.
    let steps = MARKED_STEPS_PER_VALUE * document.size;
    const count: NodeHook = () => {
      if (steps-- <= 0) throw new Error('astray');
    };
    return evaluate(document, true, count)
      .then((marked) => document.restore(result, marked))
      .catch(() => restored);
  };
}

export type JsonataAnswer = { output: Portable } | { problem: string };

/** For the worker thread, which takes a RangeError for a runaway. */
export function compileJsonata(source: string): (input: Portable) => Promise<JsonataAnswer> {
  let evaluate: (input: Json) => Promise<Json>;
  try {
    evaluate = compile(source);
  } catch (error) {
    throw new Error(`it is not valid JSONata: ${describe(error)}`);
  }
  return async (input) => {
    try {
      const containers: Json[] = [];
      const result = await evaluate(fromPortable(input, containers));
      return { output: toPortable(result, [], new Map(containers.map((container, at) => [container, at]))) };
    } catch (error) {
      if (error instanceof RangeError || RAN_AWAY.includes(errorCode(error) ?? ''))
        throw new RangeError(describe(error));
      return { problem: describe(error) };
    }
  };
}
