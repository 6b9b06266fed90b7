import jsonata from 'jsonata';
import { causeOf, errorCode, SuiteError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { guardedNow } from '../base/time-guard.ts';
import { clip, quoted, visible } from '../base/visible.ts';
import type { Json } from '../json/value.ts';
import { FilterFailure } from './filter.ts';
import { JsonataDocument } from './jsonata-document.ts';
import { exactFunctions, numberUses, refuseHuge } from './jsonata-exact.ts';

// These stop a runaway before it fills the heap. JSONata counts the keys of a grouping as stack, so it grows with the input.
const MOST_ITEMS = 10_000_000;
const LEAST_STACK = 50_000;
const MARKED_STEPS_PER_VALUE = 1000;
const RAN_AWAY = ['D1011', 'D2014', 'D2015'];
const AFTER_EACH_NODE = Symbol.for('jsonata.__evaluate_exit') as unknown as string;

type NodeHook = (node: jsonata.ExprNode, input: unknown, frame: unknown, value: unknown) => void;

function describe(error: unknown): string {
  const { position } = error as Partial<jsonata.JsonataError>;
  return `${visible(clip(causeOf(error), 500))}${position ? ` (at character ${position} of the expression)` : ''}`;
}

export function syntaxProblem(source: string): string | undefined {
  try {
    jsonata(source);
    return undefined;
  } catch (error) {
    return describe(error);
  }
}

/**
 * JSONata is asynchronous but waits for nothing, so one pass over the microtask queue finishes it. Making that pass here
 * puts all of it under one time guard, regular expressions included, where a guard for each match would cost 0.3 ms.
 * It must start from a turn of the event loop of its own, when the queue holds nobody else's work.
 */
function finished<T>(timeoutMs: number, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    setImmediate(() => {
      let settle = (): void => reject(new Error('the evaluation did not finish'));
      try {
        guardedNow('the expression', timeoutMs, () => {
          work().then(
            (value) => {
              settle = () => resolve(value);
            },
            (error) => {
              settle = () => reject(error);
            },
          );
          (process as unknown as { _tickCallback(): void })._tickCallback();
        });
        settle();
      } catch (error) {
        reject(error);
      }
    });
  });
}

function compile(source: string): (input: Json, timeoutMs: number) => Promise<Json> {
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
  return async (input, timeoutMs) => {
    const document = new JsonataDocument(input, [...literals.values()]);
    let result: unknown;
    const restored = await finished(timeoutMs, async () => {
      result = await evaluate(document, false, computed.size ? checkComputed : undefined);
      return document.restore(result);
    });
    if (!document.inDoubt) return restored;
    // Whether a `1` in the result is the input's `1.0` shows in a second run, on a copy whose numbers carry marks.
    // The marks may lead it astray, even into a loop, and then the first answer stands.
    let steps = MARKED_STEPS_PER_VALUE * document.size;
    const count: NodeHook = () => {
      if (steps-- <= 0) throw new Error('astray');
    };
    const respelled = finished(timeoutMs, async () => document.restore(result, await evaluate(document, true, count)));
    return respelled.catch(() => restored);
  };
}

export function jsonataTransform(name: string, source: string): (input: Json, timeoutMs: number) => Promise<Json> {
  const evaluate = compile(source);
  const filter = `filter ${quoted(name)}`;
  return (input, timeoutMs) =>
    evaluate(input, timeoutMs).catch((error) => {
      if (error instanceof SuiteError) {
        const seconds = Math.min(timeoutMs, LIMITS.expressionMs) / 1000;
        throw new SuiteError(
          `${filter} was stopped after ${seconds} s; look for endless recursion or a regular expression that backtracks, or give heavy work to a run filter`,
        );
      }
      if (error instanceof RangeError || RAN_AWAY.includes(errorCode(error) ?? ''))
        throw new SuiteError(`${filter} ran away: ${describe(error)}`);
      throw new FilterFailure(`${filter} failed: ${describe(error)}`);
    });
}
