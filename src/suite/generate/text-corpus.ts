import { type Fault, messageOf, type Place, SetupError, SuiteError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import { shownPath } from '../../base/paths.ts';
import { lineIndex } from '../../base/text/line-index.ts';
import { compileRegex } from '../../base/text/regex.ts';
import { anyOf } from '../../base/text/replace-all.ts';
import { type Found, GuardedRegex, type Scanned } from '../../exec/expressions/regex.ts';
import type { ExpressionThread } from '../../exec/expressions/thread.ts';
import { type JsonObject, objectOf } from '../../json/value.ts';
import { type Document, type Locator, readLines } from '../formats/document.ts';
import type { Each } from '../settings/schema.ts';
import { refuseTooMany } from './items.ts';
import { lossToBlanks, signsOfLostCases } from './lost-cases.ts';

function itemsOfMatches(matches: Found[], headings: Found[], replacements: Record<string, string>): JsonObject[] {
  const replaced = anyOf(Object.keys(replacements));
  const replace = (text: string): string => text.replace(replaced, (found) => replacements[found] as string);
  let next = 0;
  return matches.map(({ start, groups }) => {
    while ((headings[next]?.end ?? Infinity) <= start) next++;
    const inherited = headings[next - 1]?.groups ?? [];
    return objectOf([...inherited, ...groups].map(([name, text]) => [name, replace(text)]));
  });
}

/** Reads a file as the list of the matches of `each.match`. `locate` finds the rule's `each`. */
export async function readMatches(
  file: string,
  each: Each,
  locate: Locator,
  thread: ExpressionThread,
  warnings: Fault[],
): Promise<Document> {
  const lines = readLines(file);
  // An editor may drop the last line's end, and the last case must not go with it.
  const text = lines === '' || lines.endsWith('\n') ? lines : `${lines}\n`;
  const patterns = [each.match, each.heading].flatMap((source) => (source ? [compileRegex(source, 'gm')] : []));
  const regex = new GuardedRegex(each.heading ? '"match" or "heading"' : '"match"', ...patterns);
  const scan = (subject: string): Promise<Scanned> =>
    regex.apply(thread, 'scan', [subject, LIMITS.cases], LIMITS.expressionMs).catch((error: unknown) => {
      if (!(error instanceof SuiteError)) throw error;
      throw new SetupError(`cannot read ${shownPath(file)}: ${messageOf(error)}`, locate(['match']));
    });
  const scanned = await scan(text);
  const { matches, headings } = scanned;
  const positionOf = once(() => lineIndex(text));
  const placeAt = (offset: number): Place => ({ file: shownPath(file), line: positionOf()(offset).line });
  refuseTooMany(matches.length, () => placeAt(0));
  const loss = await lossToBlanks(text, matches, scan, shownPath(file));
  if (loss && matches.length === 0) throw new SetupError([loss]);
  if (loss) warnings.push(loss);
  return {
    value: itemsOfMatches(matches, headings, each.replace ?? {}),
    locate: ([index] = []) => placeAt(matches[Number(index)]?.start ?? 0),
    doubts: () => signsOfLostCases(text, scanned, each.prose ?? false, placeAt),
  };
}
