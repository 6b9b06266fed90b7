import type { Changes, Manifest, Result } from '../../manifest/schema.ts';
import { differences } from '../differences.ts';
import { firstProblemOf } from '../failure.ts';
import { changesText, headline, scoreText, statusText } from '../wording.ts';
import { logLines, type Paint, painter, type Style } from './screen.ts';

function byId({ results }: Manifest): Map<string, Result> {
  return new Map(results.map((result) => [result.id, result]));
}

function* lines(before: Manifest, after: Manifest, changes: Changes, paint: Paint): Iterable<string> {
  for (const [side, manifest] of Object.entries({ old: before, new: after })) {
    yield `${side}: ${paint('bold', headline(manifest))}: ${scoreText(manifest)}`;
    if (!manifest.complete) yield paint('yellow', `warning: the ${side} run was stopped before its end`);
  }
  for (const { what, values } of differences([before, after])) {
    yield paint('yellow', `warning: the ${what} differ: ${values.join(' → ')}`);
  }

  const [was, is] = [byId(before), byId(after)];
  const statuses = (id: string): string[] =>
    [was.get(id), is.get(id)].flatMap((each) => (each ? statusText(each) : []));
  const listed = new Set([...changes.regressed, ...changes.fixed]);
  const otherwise = [...is.keys()].filter((id) => !listed.has(id) && new Set(statuses(id)).size > 1);
  const groups: [Style, string, string[]][] = [
    ['red', 'Regressed', changes.regressed],
    ['green', 'Fixed', changes.fixed],
    ['yellow', 'Changed otherwise', otherwise],
    ['cyan', 'Added', changes.added],
    ['cyan', 'Removed', changes.removed],
  ];
  for (const [style, title, ids] of groups) {
    if (ids.length > 0) yield* ['', paint('bold', title)];
    for (const id of ids) {
      yield `  ${paint(style, id)}   ${statuses(id).join(' → ')}`;
      const now = is.get(id);
      const problem = now && firstProblemOf(now);
      if (problem) yield `    ${paint('dim', problem)}`;
    }
  }
  yield '';
  yield paint(changes.regressed.length > 0 ? 'red' : 'green', changesText(changes));
}

/** Two runs case by case, safe to print in a workflow's log. Each piece ends in a newline. */
export function changeLines(before: Manifest, after: Manifest, changes: Changes, color: boolean): Iterable<string> {
  return logLines(lines(before, after, changes, painter(color)));
}
