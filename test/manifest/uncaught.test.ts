import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileRegex } from '../../src/base/text/regex.ts';
import { signsOf, uncaughtError } from '../../src/manifest/uncaught.ts';
import { jobSummary } from '../../src/report/formats/job-summary.ts';
import { CLI, conform, folder, read, run, start, suite } from '../support/conform.ts';
import { runScripts, SHELL, script } from '../support/scripts.ts';

const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3, in f\n    x["k"]\n';
const DEATHS = [
  ['Python', 'KeyError', `${TRACEBACK}KeyError: 'k'\nsecond: line\n`],
  ['Python', 'SyntaxError', '  File "a.py", line 2\n    def f(:\n          ^\nSyntaxError: invalid syntax\n'],
  ['Python', 'IndentationError', '  File "a.py", line 2\n    x\nIndentationError: unexpected indent\n'],
  ['Python', 'SyntaxError', "SyntaxError: Non-UTF-8 code starting with '\\xff' in file a.py on line 1\n"],
  ['Python', 'AssertionError', `${TRACEBACK}AssertionError\n`],
  [
    'Python',
    'json.decoder.JSONDecodeError',
    `${TRACEBACK}KeyError: 'k'\n\nDuring handling:\n\n${TRACEBACK}json.decoder.JSONDecodeError: no\n`,
  ],
  [
    'Python',
    'ExceptionGroup',
    '  + Exception Group Traceback (most recent call last):\n  |   File "a.py", line 1\n  | ExceptionGroup: x\n',
  ],
  ['Python', 'IndexError', `${TRACEBACK}\x1b[1;35mIndexError\x1b[0m: out of range\n`],
  [
    'Node',
    'RangeError',
    'Error: only logged\na.js:1\nf()\n^\n\nRangeError [ERR_OUT_OF_RANGE]: no\n    at f (a.js:1:19)\n\nNode.js v20.20.2\n',
  ],
  ['Node', undefined, '\n[eval]:1\nthrow "text"\n^\ntext\n\nNode.js v24.1.0\n'],
  [
    'Java',
    'java.lang.NullPointerException',
    'Exception in thread "main" java.lang.NullPointerException: "o" is null\n\tat A.main(A.java:1)\n',
  ],
  ['Ruby', 'NoMethodError', "a.rb:1:in `f': undefined method `x' for nil (NoMethodError)\n\tfrom a.rb:2:in `<main>'\n"],
  ['Ruby', 'JSON::ParserError', "my lib/a.rb:216:in 'JSON.parse': unexpected (token) (JSON::ParserError)\n"],
  ['Ruby', undefined, "-e:1:in `<main>': unhandled exception\n"],
  ['.NET', 'System.FormatException', 'Unhandled exception. System.FormatException: no\n   at Program.Main()\n'],
  ['.NET', 'System.Exception', '\nUnhandled Exception:\nSystem.Exception: no\n'],
  ['PHP', 'Toml\\Oops', 'PHP Fatal error:  Uncaught Toml\\Oops: no in /a.php:3\nStack trace:\n#0 {main}\n'],
  [
    'Go',
    'panic: runtime error',
    'panic: runtime error: index out of range [1] with length 0\n\ngoroutine 1 [running]:\nmain.main()\n',
  ],
  ['Go', 'fatal error', 'fatal error: stack overflow\n\ngoroutine 1 gp=0xc000002380 m=0 mp=0x5270a0 [running]:\n'],
  ['Rust', 'panic', "\nthread 'main' (7684) panicked at a.rs:1:50:\nindex out of bounds\n"],
  ['Rust', 'panic', "thread 'main' panicked at 'no', a.rs:1:50\n"],
];

test.each(DEATHS)('%s is known by its %s, with either line ending', (runtime, type, stderr) => {
  for (const text of [stderr, stderr.replaceAll('\n', '\r\n')]) {
    expect(uncaughtError(text)).toEqual({ runtime, type });
    expect(text).toMatch(compileRegex(signsOf(new Set([runtime])).join('|'), 'm'));
  }
});

test.each([
  'ValueError: line 3: a key is defined twice\n',
  'SyntaxError: bad input\n    at parse (a.js:1:1)\n',
  'a.rb:1: warning: unused (x)\n',
  'panic: is not a keyword\n',
  'input.toml:3:5: unexpected end (EOF)\n',
])('the refusal %j is no uncaught error', (stderr) => {
  expect(uncaughtError(stderr)).toBeUndefined();
});

const REFUSES = { kind: 'exit-only', exit_code: 'nonzero' };
const dying = (id, stderr) => script(id, 'cat >&2; exit 1', REFUSES, { stdin: stderr });
const CASES = [
  dying('a', `${TRACEBACK}KeyError: 1\n`),
  dying('b', `${TRACEBACK}KeyError: 2\n`),
  dying('c', `${TRACEBACK}IndexError: 3\n`),
  script('d', `"${process.execPath}" -e null.x`, REFUSES),
  dying('honest', 'line 3: a key is defined twice\n'),
  script('works', 'true'),
];
const COUNTS =
  '4 cases passed with an uncaught error on stderr (2 Python KeyError, 1 Node TypeError, 1 Python IndexError)';

test('verdicts stay, and every report has the warning', async () => {
  const { root, out, code, stdout, manifest, results } = await runScripts(CASES, {}, {}, ['--reporter', 'pretty']);
  expect([code, manifest.summary.passed, results.a.uncaught, results.honest.uncaught]).toEqual([
    0,
    6,
    { runtime: 'Python', type: 'KeyError' },
    undefined,
  ]);
  const report = await conform(root, ['report', join(out, 'manifest.json'), '--out', out]);
  const files = ['results.tap', 'junit.xml', 'report.md', 'index.html'].map((name) => read(out, name));
  for (const text of [stdout, report.stdout, jobSummary(manifest), manifest.warnings[0], ...files]) {
    expect(text).toContain(COUNTS);
    expect(text).toMatch(/--crash-matches ('|&apos;)Traceback/);
  }
  expect(stdout).toMatch(/--crash-matches .*\n✓ Passed: 6 of 6 passed \(100%\); 4 passed with an uncaught error\n$/);
  expect(read(out, 'index.html')).toMatch(/class="caution"[^\n]*4 cases passed/);
  expect(JSON.parse(read(out, 'badges/sh--c.json')).message).toContain('(4 passed with an uncaught error)');
});

test('the counts of shards add up to one warning', async () => {
  const root = suite(CASES);
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => run(root, [...SHELL, '--shard', shard])));
  const out = folder();
  await conform(root, ['merge', ...shards.map((shard) => join(shard.out, 'manifest.json')), '--out', out]);
  expect(JSON.parse(read(out, 'manifest.json')).warnings).toEqual([expect.stringContaining(COUNTS)]);
});

test('the flag that the warning gives works in a shell, and keeps the one that was given', async () => {
  const root = suite([
    ...DEATHS.map(([, , stderr], at) => dying(`dies/${at}`, stderr)),
    dying('dies/own', "it's $broken"),
    ...CASES.slice(-2),
  ]);
  const { stdout } = await run(root, [...SHELL, '--crash-matches', "it's \\$broken"]);
  const line = `"$@" run --impl "sh -c" --out again ${/--crash-matches .*/.exec(stdout)[0]}`;
  expect((await start(['sh', '-c', line, 'sh', process.execPath, CLI], { cwd: root }).done).code).toBe(1);
  const { results, warnings } = JSON.parse(read(root, 'again/manifest.json'));
  expect(results.map(({ reason }) => reason)).toEqual([...DEATHS.map(() => 'crash'), 'crash', undefined, undefined]);
  expect(warnings).toEqual([]);
});

test("the flag adds to a named implementation's setting", async () => {
  const settings = { implementations: { own: { run: 'sh -c', crash_matches: '^(a)\\1$' } } };
  const root = suite([dying('setting', 'aa'), dying('flag', 'bb'), dying('neither', 'b')], settings);
  const { verdicts } = await run(root, ['--impl', 'own', '--crash-matches', '^(b)\\1$']);
  expect(verdicts).toEqual({ setting: 'crash', flag: 'crash', neither: 'passed' });
});

test('a match is a crash even with exit code 0 and the right answer', async () => {
  const cases = [script('a', 'echo 1; echo panic >&2', { value: 1 })];
  expect((await runScripts(cases, {}, {}, ['--crash-matches', 'panic'])).verdicts).toEqual({ a: 'crash' });
});

test('a flag that is no regular expression is refused', async () => {
  expect(await runScripts(CASES, {}, {}, ['--crash-matches', '('])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^--crash-matches is "\("; expected a regular expression/),
  });
});

test('an audit leaves out what the flag calls a crash', async () => {
  const { stdout } = await conform(suite(CASES), ['audit', ...SHELL, '--json', '--crash-matches', 'IndexError']);
  expect(JSON.parse(stdout).unaudited).toEqual([{ id: 'c', cause: 'failed: crash' }]);
});

test('no part of a secret is shown as the type of an error', async () => {
  const cases = [script('a', `printf '%s%s: no\\n' '${TRACEBACK}' "$KEY" >&2; exit 1`, REFUSES, { live: true })];
  const env = { KEY: 'hunter2hunter2:tail' };
  const { out, stdout } = await runScripts(cases, { secrets: ['KEY'] }, {}, ['--allow-live'], { env });
  expect(stdout).toContain('(1 Python error)');
  expect(stdout + read(out, 'manifest.json')).not.toContain('hunter2');
});
