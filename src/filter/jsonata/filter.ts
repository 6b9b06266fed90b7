import { messageOf } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Expression, ExpressionThread } from '../../exec/expressions/thread.ts';
import { fromPortable, toPortable } from '../../json/portable.ts';
import type { Json } from '../../json/value.ts';
import { type Filter, FilterFailure } from '../filter.ts';
import type { JsonataAnswer } from './evaluate.ts';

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
  return thread.compile(expressionOf(name, source)).then(() => undefined, messageOf);
}

export function jsonataFilter(name: string, source: string, thread: ExpressionThread): Filter {
  const expression = expressionOf(name, source);
  return {
    takes: 'json',
    async apply(input, timeoutMs): Promise<Json> {
      const sent: Json[] = [];
      const answer = await thread.evaluate<JsonataAnswer>(expression, toPortable(input, sent), timeoutMs);
      if ('problem' in answer) throw new FilterFailure(`${expression.name} failed: ${answer.problem}`);
      return fromPortable(answer.output, [], sent);
    },
  };
}
