import { clip, visible } from '../../base/text/visible.ts';
import type { Expression, ExpressionThread } from './thread.ts';

/** What can be done with a list of regular expressions. The worker thread runs these. */
export const REGEX_OPERATIONS = {
  test: (patterns: RegExp[], text: string): boolean => patterns.some((pattern) => pattern.test(text)),
  replace: (patterns: RegExp[], [text, replacement]: [string, string]): string =>
    patterns.reduce((replaced, pattern) => replaced.replace(pattern, replacement), text),
  /** The first group of each match, or else the whole match. */
  extract: (patterns: RegExp[], text: string): string[] =>
    patterns.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0])),
  /** For each text, the position of the first pattern that it holds. */
  classify: (patterns: RegExp[], texts: string[]): number[] =>
    texts.map((text) => patterns.findIndex((pattern) => pattern.test(text))),
};

type Operations = typeof REGEX_OPERATIONS;

export function compileRegexes(patterns: RegExp[]): (input: [keyof Operations, never]) => unknown {
  return ([operation, input]) => REGEX_OPERATIONS[operation](patterns, input);
}

/** A user's regular expressions, which run only where they can be stopped. `what` says what they are, as in "the mask". */
export class GuardedRegex {
  private readonly expression: Expression;

  constructor(what: string, ...patterns: RegExp[]) {
    const name = patterns.length === 1 ? `${what} /${visible(clip(patterns[0]?.source ?? '', 100))}/` : what;
    const advice = 'rewrite it so that it backtracks less';
    this.expression = { language: 'regex', source: patterns, key: patterns.join('\n'), name, advice };
  }

  apply<Name extends keyof Operations>(
    thread: ExpressionThread,
    operation: Name,
    input: Parameters<Operations[Name]>[1],
    timeoutMs: number,
  ): Promise<ReturnType<Operations[Name]>> {
    return thread.evaluate(this.expression, [operation, input], timeoutMs);
  }
}
