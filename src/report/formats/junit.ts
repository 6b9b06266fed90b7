import type { Builder, TestCase } from 'junit-report-builder';
import { memoize } from '../../base/memo.ts';
import { visible } from '../../base/text/visible.ts';
import { textsOf } from '../../base/write-file.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { failureLabel, failureLines, failureTitle, firstProblemOf, isFailure } from '../failure.ts';
import { profileLines, runTitle, statusText, tierText } from '../wording.ts';

type XmlElement = ReturnType<TestCase['build']>;

const ERRORS: Result['reason'][] = ['crash', 'timeout', 'not-runnable', 'suite-error'];

function isError({ status, reason }: Result): boolean {
  return status === 'failed' && ERRORS.includes(reason);
}

function seconds(milliseconds = 0): number {
  return Math.max(0, Math.round(milliseconds)) / 1000;
}

/** Returns the document with no case in it. junit-10.xsd allows `skipped` on `testsuite`, but not on the root. */
function emptyDocument(library: Builder, manifest: Manifest): { root: XmlElement; suiteElement: XmlElement } {
  const { results, summary, suite } = manifest;
  const errors = results.filter(isError).length;
  const totals = {
    name: visible(runTitle(manifest)),
    tests: summary.total,
    failures: summary.failed + summary.unexpected_passes - errors,
    errors,
    time: seconds(manifest.duration_ms),
  };
  const properties = [
    ...(tierText(manifest) ? [['tier_reached', manifest.tier_reached ?? '']] : []),
    ['implementation', manifest.implementation],
    ['suite', suite.name],
    ['suite.digest', suite.digest],
    ...(suite.modified ? [['suite.modified', suite.modified.join(',')]] : []),
    ['digest', manifest.digest],
    ['complete', String(manifest.complete)],
    ...profileLines(manifest).map((line) => ['profiles', line]),
    ...(manifest.warnings ?? []).map((warning) => ['warning', warning]),
  ];
  const testSuite = library.newBuilder().testSuite().timestamp(visible(manifest.ran_at));
  for (const [name = '', value = ''] of properties) testSuite.property(name, visible(value));
  // The library's own root has `skipped` and cannot be reached, so ours hangs from an element that is never written.
  const root = library.newBuilder().testSuite().build().ele('testsuites', totals);
  const skipped = summary.skipped + summary.known_failures + summary.not_run;
  return { root, suiteElement: testSuite.build(root).att({ ...totals, skipped }) };
}

/** Tools that annotate from JUnit look for `path:line` at the start. */
function bodyOf(manifest: Manifest, result: Result): string {
  const lines = failureLines(manifest, result).map(({ text }) => text);
  return lines.toSpliced(result.location ? 1 : 0, 0, failureTitle(manifest, result)).join('\n');
}

/**
 * Adds the `failure`, `error` or `skipped` element of a case that did not pass. The library's methods for these give a
 * skip no message, and break on a second `]]>`. GitLab shows the text and not the message, so the text is never empty.
 */
function addStatus(element: XmlElement, manifest: Manifest, result: Result): XmlElement {
  const problem = firstProblemOf(result);
  if (isFailure(result)) {
    const values = {
      type: result.reason ?? result.status,
      message: visible(problem ?? failureLabel(manifest, result)),
    };
    return element.ele(isError(result) ? 'error' : 'failure', values, bodyOf(manifest, result));
  }
  const message = visible([statusText(result), result.note ?? problem].filter(Boolean).join(': '));
  return element.ele('skipped', { message }, result.reason ? bodyOf(manifest, result) : message);
}

/** The cases are written one by one and never kept, since a tree of 100,000 takes hundreds of megabytes. */
function* pieces(library: Builder, manifest: Manifest): Iterable<string> {
  // Jenkins makes a package and a class of this by splitting it at its last dot.
  const parts = [manifest.suite.name, manifest.implementation];
  const className = visible(parts.map((part) => part.replaceAll('.', '_')).join('.'));
  const { root, suiteElement } = emptyDocument(library, manifest);
  const frame = root.toString({ pretty: true });
  const end = frame.lastIndexOf('  </testsuite>');
  const names = new Set<string>();
  // Setting an attribute is the library's dearest step, so cases of one duration share an element.
  const elementOf = memoize((time: number) =>
    library.newBuilder().testCase().className(className).name('-').time(time).build(suiteElement),
  );
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${frame.slice(0, end)}`;
  yield* textsOf(manifest.results, (result) => {
    // Two ids can look alike only where a character is named, as in ‹CR›. GitLab drops a name that it has seen.
    let name = visible(result.id);
    while (names.has(name)) name += ` (${names.size + 1})`;
    if (name.includes('‹')) names.add(name);
    const element = elementOf(seconds(result.duration_ms)).att('name', name);
    const status = result.status === 'passed' ? undefined : addStatus(element, manifest, result);
    const text = element.toString({ pretty: true, offset: 2 });
    status?.remove();
    return text;
  });
  yield frame.slice(end);
}

/** The library drops control characters in silence, so all text is made visible before it gets there. */
export async function junitPieces(manifest: Manifest): Promise<Iterable<string>> {
  const { default: library } = await import('junit-report-builder');
  return pieces(library, manifest);
}
