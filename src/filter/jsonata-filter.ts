import { LIMITS } from '../base/limits.ts';
import { quoted } from '../base/visible.ts';
import type { Expression, ExpressionThread } from '../expression/thread.ts';
import { fromPortable, toPortable } from '../json/portable.ts';
import type { Json } from '../json/value.ts';
import { type Filter, FilterFailure } from './filter.ts';
import type { JsonataAnswer } from './jsonata.ts';

function expressionOf(name: string, source: string): Expression {
  const advice =
    'look for endless recursion or a regular expression that backtracks, or give heavy work to a run filter';
  return { language: 'jsonata', source, key: source, name: `filter ${quoted(name)}`, advice };
}

/** Why the expression does not compile, if it does not. */
export async function jsonataProblem(
  name: string,
  source: string,
  thread: ExpressionThread,
): Promise<string | undefined> {
  return (await thread.evaluate<JsonataAnswer>(expressionOf(name, source), undefined, LIMITS.expressionMs)).problem;
}

export function jsonataFilter(name: string, source: string, thread: ExpressionThread): Filter {
  const expression = expressionOf(name, source);
  return {
    takes: 'json',
    async apply(input, timeoutMs): Promise<Json> {
      const sent: Json[] = [];
      const { output, problem } = await thread.evaluate<JsonataAnswer>(expression, toPortable(input, sent), timeoutMs);
      if (output === undefined) throw new FilterFailure(`${expression.name} failed: ${problem}`);
      return fromPortable(output, [], sent);
    },
  };
}
