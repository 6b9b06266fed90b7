import type { TestCase, TestSuite } from 'junit-report-builder';
import { visible } from '../../base/visible.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { failureLabel, failureText, isFailure, problemsOf } from '../failure.ts';
import { escapeMarkup } from '../markup.ts';
import type { Report } from '../report.ts';
import { runTitle, statusText } from '../wording.ts';

const ERRORS: Result['reason'][] = ['crash', 'timeout', 'not-runnable', 'suite-error'];

function isError({ status, reason }: Result): boolean {
  return status === 'failed' && ERRORS.includes(reason);
}

function seconds(milliseconds = 0): number {
  return Math.max(0, Math.round(milliseconds)) / 1000;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeMarkup(visible(String(value)))}"`)
    .join('');
}

/** Written here because the builder puts `skipped` on the root, which the schema forbids, and cannot stream. */
function opening(manifest: Manifest): string {
  const { results, summary, suite } = manifest;
  const errors = results.filter(isError).length;
  const totals = attributes({
    name: runTitle(manifest),
    tests: summary.total,
    failures: summary.failed + summary.unexpected_passes - errors,
    errors,
    time: seconds(manifest.duration_ms),
  });
  const skipped = summary.skipped + summary.known_failures + summary.not_run;
  const properties = [
    ['implementation', manifest.implementation],
    ['suite', suite.name],
    ['suite.digest', suite.digest],
    ['digest', manifest.digest],
    ['complete', String(manifest.complete)],
    ...(manifest.warnings ?? []).map((warning) => ['warning', warning]),
  ].map(([name = '', value = '']) => `      <property${attributes({ name, value })}/>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${totals}>
  <testsuite${totals}${attributes({ skipped, timestamp: manifest.ran_at })}>
    <properties>
${properties.join('')}    </properties>
`;
}

/** Gives the case its `failure`, `error` or `skipped` element, and returns that element's message. */
function mark(testCase: TestCase, manifest: Manifest, result: Result): string {
  const [problem] = problemsOf(result);
  if (!isFailure(result)) {
    testCase.skipped();
    const cause = result.note ?? problem;
    return cause ? `${statusText(result)}: ${cause}` : statusText(result);
  }
  testCase[isError(result) ? 'error' : 'failure'](undefined, result.reason ?? result.status);
  return problem ?? failureLabel(manifest, result);
}

function* pieces(manifest: Manifest, builder: TestSuite | undefined): Iterable<string> {
  // Jenkins makes a package and a class of this by splitting it at its last dot.
  const classname = [manifest.suite.name, manifest.implementation].map((part) => part.replaceAll('.', '_')).join('.');
  const bare = `    <testcase${attributes({ classname })} name="`;
  const parent = builder?.build();
  const names = new Set<string>();
  yield opening(manifest);
  for (const result of manifest.results) {
    // Two ids can look alike once they are printable, and GitLab drops a name that it has seen.
    let name = visible(result.id);
    while (names.has(name)) name += ` (${names.size + 1})`;
    names.add(name);
    const time = seconds(result.duration_ms);
    if (!builder || !parent || result.status === 'passed') {
      yield `${bare}${escapeMarkup(name)}" time="${time}"/>\n`;
      continue;
    }
    const testCase = builder.testCase().className(visible(classname)).name(name).time(time);
    const message = visible(mark(testCase, manifest, result));
    const element = testCase.build(parent);
    // As text, since the builder's CDATA breaks on a second `]]>`. GitLab shows the text and not the message.
    const body = element.children[0] as typeof element;
    body.att('message', message).txt(result.reason || isFailure(result) ? failureText(manifest, result) : message);
    yield element.toString({ pretty: true, offset: 2 });
    element.remove();
  }
  yield '  </testsuite>\n</testsuites>\n';
}

/**
 * JUnit XML, a test case at a time. The builder makes each case that has something to say. A pass is one empty element,
 * for which it would add 40 ms of start-up to every green run and 0.7 s to 100,000 cases.
 */
export async function junitPieces(manifest: Manifest): Promise<Iterable<string>> {
  if (manifest.results.every(({ status }) => status === 'passed')) return pieces(manifest, undefined);
  const { default: library } = await import('junit-report-builder');
  return pieces(manifest, library.newBuilder().testSuite());
}

export const junitReport = {
  file: { name: 'junit.xml', opening: /^<\?xml .*<property name="suite\.digest"/s },
  pieces: junitPieces,
} satisfies Report;
