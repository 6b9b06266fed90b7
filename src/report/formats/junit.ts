import { escapeUTF8 } from 'entities/escape';
import { visible } from '../../base/text/visible.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { failureLabel, failureLines, failureTitle, firstProblemOf, isFailure } from '../failure.ts';
import type { Report } from '../report.ts';
import { runTitle, statusText, tierText } from '../wording.ts';

const ERRORS: Result['reason'][] = ['crash', 'timeout', 'not-runnable', 'suite-error'];

function isError({ status, reason }: Result): boolean {
  return status === 'failed' && ERRORS.includes(reason);
}

function seconds(milliseconds = 0): number {
  return Math.max(0, Math.round(milliseconds)) / 1000;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeUTF8(visible(String(value)))}"`)
    .join('');
}

/** All that comes before the first case. junit-10.xsd allows `skipped` on `testsuite`, but not on the root. */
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
    ...(tierText(manifest) ? [['tier_reached', manifest.tier_reached ?? '']] : []),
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

/** Tools that annotate from JUnit look for `path:line` at the start. */
function bodyOf(manifest: Manifest, result: Result): string {
  const lines = failureLines(manifest, result).map(({ text }) => text);
  return lines.toSpliced(result.location ? 1 : 0, 0, failureTitle(manifest, result)).join('\n');
}

/** The `failure`, `error` or `skipped` element of a case that did not pass. */
function statusElement(manifest: Manifest, result: Result): string {
  const problem = firstProblemOf(result);
  // GitLab shows the element's text and not its message, so the text is never empty.
  const element = (tag: string, values: Record<string, string>, text: string): string =>
    `<${tag}${attributes(values)}>${escapeUTF8(text)}</${tag}>`;
  if (isFailure(result)) {
    const values = { type: result.reason ?? result.status, message: problem ?? failureLabel(manifest, result) };
    return element(isError(result) ? 'error' : 'failure', values, bodyOf(manifest, result));
  }
  const message = [statusText(result), result.note ?? problem].filter(Boolean).join(': ');
  return element('skipped', { message }, result.reason ? bodyOf(manifest, result) : visible(message));
}

/** JUnit XML, a test case at a time. */
export function* junitPieces(manifest: Manifest): Iterable<string> {
  // Jenkins makes a package and a class of this by splitting it at its last dot.
  const classname = [manifest.suite.name, manifest.implementation].map((part) => part.replaceAll('.', '_')).join('.');
  const start = `    <testcase${attributes({ classname })}`;
  const names = new Set<string>();
  yield opening(manifest);
  for (const result of manifest.results) {
    // Two ids can look alike once they are printable, and GitLab drops a name that it has seen.
    let name = visible(result.id);
    while (names.has(name)) name += ` (${names.size + 1})`;
    names.add(name);
    const tag = `${start} name="${escapeUTF8(name)}" time="${seconds(result.duration_ms)}"`;
    yield result.status === 'passed'
      ? `${tag}/>\n`
      : `${tag}>\n      ${statusElement(manifest, result)}\n    </testcase>\n`;
  }
  yield '  </testsuite>\n</testsuites>\n';
}

export const junitReport = {
  file: { name: 'junit.xml', opening: /^<\?xml .*<property name="suite\.digest"/s },
  pieces: junitPieces,
} satisfies Report;
