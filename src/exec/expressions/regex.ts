import { clip, visible } from '../../base/text/visible.ts';
import type { Expression, ExpressionThread } from './thread.ts';

/** A match, with the named groups that took part in it. */
export interface Found {
  start: number;
  end: number;
  /** Where the first of the groups starts. The pattern needs the flag `d` for that. */
  firstGroup: number;
  groups: [name: string, text: string][];
}

export interface Scanned {
  matches: Found[];
  headings: Found[];
}

function foundOf({ 0: whole, index: start, groups = {}, indices }: RegExpExecArray): Found {
  const end = start + whole.length;
  const tookPart = Object.entries(groups).filter((group) => group[1] !== undefined);
  const starts = tookPart.map((group) => indices?.groups?.[group[0]]?.[0] ?? end);
  return { start, end, firstGroup: Math.min(end, ...starts), groups: tookPart };
}

/** The matches from `start` on. An empty one after the end of the last line is none. */
function* foundIn(text: string, pattern: RegExp, start: number): Generator<Found> {
  pattern.lastIndex = start;
  for (const match of text.matchAll(pattern)) if (match.index < text.length) yield foundOf(match);
}

/** The matches of the first pattern, and those of the second that lie outside them. It gives up past `most`. */
function scan([pattern, heading]: RegExp[], [text, most]: [string, number]): Scanned {
  const scanned: Scanned = { matches: [], headings: [] };
  const addHeadingsBefore = (end: number): void => {
    if (!heading) return;
    const gapStart = scanned.matches.at(-1)?.end ?? 0;
    heading.lastIndex = gapStart;
    // Most gaps have no heading, and a test is far quicker than a search.
    if (heading.test(text.slice(0, end)))
      for (const found of foundIn(text.slice(0, end), heading, gapStart)) scanned.headings.push(found);
  };
  for (const match of foundIn(text, pattern as RegExp, 0)) {
    addHeadingsBefore(match.start);
    if (scanned.matches.push(match) > most) break;
  }
  addHeadingsBefore(text.length);
  return scanned;
}

/** What can be done with a list of regular expressions. The worker thread runs these. */
export const REGEX_OPERATIONS = {
  test: (patterns: RegExp[], text: string): boolean => patterns.some((pattern) => pattern.test(text)),
  replace: (patterns: RegExp[], [text, replacement]: [string, string]): string =>
    patterns.reduce((replaced, pattern) => replaced.replace(pattern, replacement), text),
  /** The first group of each match, or else the whole match. */
  extract: (patterns: RegExp[], text: string): string[] =>
    patterns.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0])),
  /** Gives each text the position of the first pattern that it holds. */
  classify: (patterns: RegExp[], texts: string[]): number[] =>
    texts.map((text) => patterns.findIndex((pattern) => pattern.test(text))),
  scan,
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
