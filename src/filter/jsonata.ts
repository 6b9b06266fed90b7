import jsonata from 'jsonata';
import { causeOf, errorCode, SuiteError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { guardedNow } from '../base/time-guard.ts';
import { clip, quoted, visible } from '../base/visible.ts';
import type { Json } from '../json/value.ts';
import { FilterFailure } from './filter.ts';
import { JsonataDocument } from './jsonata-document.ts';
import { exactFunctions, numberUses, refuseHuge } from './jsonata-exact.ts';

// These stop a runaway before it fills the heap. `stack` counts the keys of a grouping as well as calls.
const OPTIONS = { stack: 300_000, sequence: 10_000_000 };
const RAN_AWAY = ['D1011', 'D2014', 'D2015'];
const AFTER_EACH_NODE = Symbol.for('jsonata.__evaluate_exit') as unknown as string;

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
function finished<T>(work: () => Promise<T>, timeoutMs: number): Promise<T> {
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

function compile(source: string): (input: Json) => Promise<Json> {
  const expression = jsonata(source, OPTIONS);
  const { literals, computed } = numberUses(expression.ast(), source);
  let [steps, allowed] = [0, 0];
  expression.assign(AFTER_EACH_NODE, (node: jsonata.ExprNode, _input: unknown, _frame: unknown, value: unknown) => {
    if (++steps > allowed) throw new Error('the marked run has strayed');
    const operator = computed.get(node);
    if (operator) refuseHuge(value, operator);
  });
  return async (input) => {
    const document = new JsonataDocument(input, [...literals.values()]);
    const functions = exactFunctions(document);
    for (const [node, number] of literals) node.value = document.numbers.valueOf(number);
    [steps, allowed] = [0, Number.POSITIVE_INFINITY];
    const result = await expression.evaluate(document.copy(false), functions);
    const restored = document.restore(result);
    if (!document.inDoubt) return restored;
    // Whether a `1` in the result is the input's `1.0` shows in a second run, on a copy whose numbers carry marks.
    [steps, allowed] = [0, 2 * steps];
    return document.restore(result, await expression.evaluate(document.copy(true), functions).catch(() => undefined));
  };
}

export function jsonataTransform(name: string, source: string): (input: Json, timeoutMs: number) => Promise<Json> {
  const evaluate = compile(source);
  const filter = `filter ${quoted(name)}`;
  return (input, timeoutMs) =>
    finished(() => evaluate(input), timeoutMs).catch((error) => {
      if (error instanceof SuiteError) {
        const seconds = Math.min(timeoutMs, LIMITS.expressionMs) / 1000;
        throw new SuiteError(
          `${filter} was stopped after ${seconds} s; look for endless recursion, or a regular expression that backtracks`,
        );
      }
      if (RAN_AWAY.includes(errorCode(error) ?? '')) throw new SuiteError(`${filter} ran away: ${describe(error)}`);
      throw new FilterFailure(`${filter} failed: ${describe(error)}`);
    });
}
