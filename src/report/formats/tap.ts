import { logSafe, nameOfCharacter, plural, visible, visibleLines } from '../../base/text/visible.ts';
import { textsOf } from '../../base/write-file.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { gotOf, leftOutText, problemsOf } from '../failure.ts';
import { countsText } from '../figures.ts';
import { changesText, headline, listEditLines, profileLines } from '../wording.ts';

function comment(text: string): string {
  return logSafe(`# ${visible(text)}\n`);
}

/** Readers take a test line that ends in `{` for the start of a subtest. */
function escaped(text: string): string {
  return visible(text).replace(/[\\#]|\{(?= *$)/g, (mark) => (mark === '{' ? nameOfCharacter(mark) : `\\${mark}`));
}

/**
 * A line of the YAML block. The value is one line of JSON, which is valid YAML and which Perl's harness can read.
 * `##[` would be a command to a workflow's runner, so its second `#` is written as `\x23`.
 */
function field(key: string, value: unknown): string {
  if (value === undefined || value === '') return '';
  const json = typeof value === 'string' ? JSON.stringify(visibleLines(value)) : visible(JSON.stringify(value));
  return `  ${key}: ${json.replaceAll('##[', '#\\x23[')}\n`;
}

function diagnostics(result: Result): string {
  const { location, input } = result;
  const got = gotOf(result);
  return [
    '  ---\n',
    field('reason', result.reason ?? result.status),
    field('message', problemsOf(result).join('\n')),
    location ? `  at:\n${field('  file', location.file)}${field('  line', location.line)}` : '',
    field('requirements', result.requirements?.join(', ')),
    field('args', input?.args.length ? input.args : undefined),
    field('input', input?.stdin),
    field('files', input?.files),
    field('diff', result.diff),
    field('expected', result.expected),
    got === '' ? '  got: ""\n' : field('got', got),
    field('read_back', result.read_back),
    field('exit_code', result.exit_code),
    field('stderr', result.stderr),
    field('verdict', result.verdict),
    field('metrics', result.metrics),
    field('reproduce', result.reproduce),
    field('left_out', leftOutText(result)),
    '  ...\n',
  ].join('');
}

function testPoint(result: Result, number: number): string {
  const point = `ok ${number} - ${escaped(result.id)}`;
  switch (result.status) {
    case 'passed':
      return `${point}\n`;
    case 'skipped':
      return `${point} # SKIP ${escaped(result.note || 'no cause given')}\n`;
    case 'known-failure':
      return `not ${point} # TODO ${escaped(result.note || 'known failure')}\n`;
    default:
      return `not ${point}\n${diagnostics(result)}`;
  }
}

/** Yields TAP 14, safe to print in a workflow's log. Each piece ends in a newline. */
export function* tapLines(manifest: Manifest): Iterable<string> {
  const { results, changes } = manifest;
  yield 'TAP version 14\n';
  yield comment(`conform: ${headline(manifest)}`);
  // An empty plan ends the stream, so a reader would miss the bail-out.
  if (results.length > 0) yield `1..${results.length}\n`;
  let number = 0;
  yield* textsOf(results, (result) => (result.status === 'not-run' ? '' : testPoint(result, ++number)));
  for (const warning of manifest.warnings ?? []) yield comment(`warning: ${warning}`);
  for (const line of [...listEditLines(manifest), ...profileLines(manifest)]) yield comment(line);
  if (changes) yield comment(`since the baseline: ${changesText(changes)}`);
  yield comment(countsText(manifest.summary));
  if (!manifest.complete || number < results.length) {
    yield `Bail out! The run was stopped; ${plural(results.length - number, 'case')} did not run.\n`;
  } else if (results.length === 0) yield '1..0 # SKIP no case was dealt to this run\n';
}
