import { plural } from '../../base/text/visible.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { briefInput, partTitle, staleAdvice, staleTitle } from '../causes.ts';
import { type Failures, type Group, MOST_SHOWN_SINGLY, resultsIn, staleEntries } from '../order.ts';
import type { Paint } from './screen.ts';

const MOST_CAUSES = 40;
const STALE_ENTRIES_NAMED = 5;

/** The lines of one failure in full. */
type InFull = (result: Result) => Iterable<string>;

function* causeLines(title: string, groups: Group[], paint: Paint, most = MOST_CAUSES): Iterable<string> {
  const shown = groups.slice(0, most).map(({ label, results }) => {
    const [kind = '', words = ''] = label.split(/: (.*)/s);
    return { count: String(results.length), kind, words, example: results[0] };
  });
  const countWidth = shown[0]?.count.length ?? 0;
  const kindWidth = shown.reduce((widest, { kind }) => Math.max(widest, kind.length), 0);
  yield '';
  yield paint('bold', title);
  for (const { count, kind, words, example } of shown) {
    yield `${paint('bold', count.padStart(countWidth))} ${paint('red', kind.padEnd(kindWidth))}  ${paint('plain', words)}`;
    yield `${' '.repeat(countWidth)} ${paint('dim', `${example.id}    ${briefInput(example)}`.trimEnd())}`;
  }
  const rest = groups.slice(most);
  if (rest.length > 0)
    yield paint('dim', `… and ${plural(rest.length, 'smaller cause')} of ${plural(resultsIn(rest).length, 'failure')}`);
}

function* staleLines(stale: Result[], paint: Paint): Iterable<string> {
  const entries = staleEntries(stale);
  yield '';
  yield `${paint('bold', staleTitle(stale))}: ${staleAdvice(stale)}`;
  for (const entry of entries.slice(0, STALE_ENTRIES_NAMED)) yield `  ${paint('cyan', entry)}`;
  if (entries.length > STALE_ENTRIES_NAMED)
    yield `  ${paint('dim', `… and ${entries.length - STALE_ENTRIES_NAMED} more`)}`;
}

/** A few regressions are what the reader came for, so they are never folded into their causes. */
function showsRegressionsSingly({ regressed }: Failures): boolean {
  return resultsIn(regressed).length <= MOST_SHOWN_SINGLY;
}

/** Many failures, as each cause with its count and its smallest example. */
export function* byCause(manifest: Manifest, failures: Failures, inFull: InFull, paint: Paint): Iterable<string> {
  const { regressed, fresh, stale, old } = failures;
  if (showsRegressionsSingly(failures)) for (const result of resultsIn(regressed)) yield* inFull(result);
  else yield* causeLines(partTitle(manifest, 'regressed', regressed), regressed, paint);
  if (fresh.length > 0) yield* causeLines(partTitle(manifest, 'fresh', fresh), fresh, paint);
  if (stale.length > 0) yield* staleLines(stale, paint);
  if (old.length > 0) yield* causeLines(partTitle(manifest, 'old', old), old, paint);
}

/** Every cause, however small, for a report that has shown every failure. */
export function* allCauses(manifest: Manifest, failures: Failures, paint: Paint): Iterable<string> {
  for (const part of ['regressed', 'fresh', 'old'] as const) {
    const groups = failures[part];
    if (groups.length > 0) yield* causeLines(partTitle(manifest, part, groups), groups, paint, Infinity);
  }
}

/** The top of a long report has scrolled away when the run ends, so its end names the first cause again. */
export function nextFix(failures: Failures, inFull: InFull, paint: Paint): { example: string[]; line?: string } {
  const { regressed, fresh, old } = failures;
  const [first] = [...regressed, ...fresh, ...old];
  if (!first) return { example: [] };
  const { label, results } = first;
  const count = plural(results.length, regressed.length > 0 ? 'regression' : 'failure');
  const isShown = regressed.length > 0 && showsRegressionsSingly(failures);
  const heading = paint('bold', 'The smallest example of the first cause; -v shows every failure');
  return {
    example: isShown ? [] : ['', heading, ...inFull(results[0])],
    line: `${paint('bold', 'Fix first:')} ${paint('plain', `${label} (${count}, such as ${results[0].id})`)}`,
  };
}
