import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { explorationSchema } from '../../src/manifest/findings.ts';
import { CLI, conform, folder, ROOT, read, run, start, suite, write } from '../support/conform.ts';

const echo = (id, stdin, keys = {}) => ({ id, stdin, expect: { kind: 'text', value: stdin, ...keys } });
const WORDS = [echo('one', 'the quick fox <1>\n'), echo('two', 'jumps, über [22] dogs\n')];
const SAME = 'text';
/** No case of WORDS has a "[" before a ">". */
const BUGGY = "/\\[.*>/s.test(text) ? 'wrong' : text";

/** These start much sooner than a function does, and serve where few inputs are sent. */
const commands = (...impls) => impls.flatMap((impl) => ['--impl', impl]);
const LOSSY = 'tr -d Q';

/** Each of `bodies` is what a function gives for `text`, or a whole file. */
function functionFlags(root, bodies) {
  return bodies.flatMap((body, at) => {
    const name = `${'abc'[at]}.mjs`;
    write(root, { [name]: body.includes('export') ? body : `export default ({ text }) => ${body};` });
    return ['--function', name];
  });
}

async function explore(root, bodies, flags = []) {
  const defaults = Object.entries({ '--seed': '1', '--runs': '300', '--timeout': '30' });
  const given = [...flags, ...defaults.filter(([flag]) => !flags.includes(flag)).flat()];
  const ended = await conform(root, ['explore', ...functionFlags(root, bodies), '--out', 'found', ...given]);
  const file = join(root, 'found/findings.json');
  const found = existsSync(file) ? explorationSchema.parse(JSON.parse(read(file))) : undefined;
  return { ...ended, ...found, inputs: found?.findings.map(({ stdin }) => stdin) };
}

describe.concurrent('conform explore', { timeout: 180_000 }, () => {
  test('a bug that passes the suite is found, shrunk, counted once and shown with every answer', async () => {
    const { code, stdout, findings, runs } = await explore(suite(WORDS), [SAME, BUGGY, SAME]);
    expect([code, runs]).toEqual([1, 300]);
    expect(findings).toMatchObject([
      {
        command: null,
        args: [],
        stdin: '[>',
        sides: [['a.mjs', 'c.mjs'], ['b.mjs']],
        answers: [
          { implementation: 'a.mjs', exit_code: 0, stdout: '[>' },
          { implementation: 'b.mjs', exit_code: 0, stdout: 'wrong' },
          { implementation: 'c.mjs', exit_code: 0, stdout: '[>' },
        ],
      },
    ]);
    expect(stdout).toMatch(/with seed 1.*a\.mjs, c\.mjs against b\.mjs.*input +"\[>".*b\.mjs +"wrong"/s);
    expect(stdout).toMatch(/^ {2}from case +(one|two)$/m);
    expect(/^ {2}draft +(.*)$/m.exec(stdout)?.[1]).toBe(join('found', 'cases', `${findings[0].hash}.case.yaml`));
  });

  test('a draft is skipped until its owner decides, then catches the bug, and is never overwritten', async () => {
    const root = suite([echo('a', 'a Q')]);
    const search = () => explore(root, [], [...commands(LOSSY, 'cat', 'cat'), '--runs', '0']);
    const [{ hash }] = (await search()).findings;
    const [name, id] = [`found/cases/${hash}.case.yaml`, `explored/${hash}`];
    const verdict = async (impl) => (await run(root, ['--cases', 'found/cases', '--impl', impl])).verdicts[id];
    expect((await run(root, ['explored', '--cases', 'found/cases', '--impl', 'cat'])).stderr).toContain(
      'skipped ("undecided")',
    );
    const decided = read(root, name).replace('skip: undecided\n', '');
    write(root, { [name]: decided });
    expect([await verdict(LOSSY), await verdict('cat')]).toEqual(['mismatch', 'passed']);
    await search();
    expect(read(root, name)).toBe(decided);
  });

  const either = { id: 'short', stdin: 'Q', expect: { kind: 'exit-only', exit_code: [0, 1] } };
  test.for([
    ['its own case', 'short', [echo('a-twin', 'Q'), echo('short', 'Q')]],
    ['a case that is not selected', 'long', [echo('short', 'Q')]],
    ['a case that cannot be varied', 'long', [either]],
  ])('a finding and its draft say that the input is that of %s', async ([, selected, cases]) => {
    const root = suite([echo('long', 'a Q'), ...cases]);
    const { stdout, findings } = await explore(root, [], [selected, ...commands(LOSSY, 'cat'), '--runs', '0']);
    expect(findings).toMatchObject([{ case: selected, decided_by: 'short' }]);
    const draft = read(root, `found/cases/${findings[0].hash}.case.yaml`);
    for (const text of [stdout, draft, read(root, 'found/index.html')])
      expect(text).toContain('suite already has this input as short, and has decided it');
    expect(draft).toMatch(/^skip: undecided\n/);
    expect(draft).not.toContain('Found by varying');
  });

  test('a skipped case, or one with other arguments, has not decided an input', async () => {
    const others = [
      { ...echo('skipped', 'Q'), skip: 'undecided' },
      { ...echo('strict', 'Q'), args: ['--strict'] },
    ];
    const root = suite([echo('long', 'a Q'), ...others]);
    const { findings } = await explore(root, [], ['long', ...commands(LOSSY, 'cat'), '--runs', '0']);
    expect(findings.map(({ stdin, decided_by }) => [stdin, decided_by])).toEqual([['Q', undefined]]);
  });

  test.for([
    ['', 'true'],
    [', or a bare line end,', 'echo'],
  ])('an empty answer%s against any other is one cause', async ([, empty]) => {
    const root = suite([...'[&a1 '].map((stdin, at) => echo(`c${at}`, stdin)));
    const { findings } = await explore(root, [], [...commands(`sh -c "grep . || ${empty}"`, empty), '--runs', '0']);
    expect(findings.map(({ cause }) => cause)).toEqual(Array(4).fill('expected something, got nothing'));
  });

  test('a seed gives the same findings at any -j, and another seed gives others', async () => {
    const pairs = [SAME, "text.replace(/[^\\w\\s]{2}/, '')"];
    const search = (flags) => explore(suite(WORDS), pairs, flags);
    const [one, four, other] = await Promise.all([search(['-j', '1']), search(['-j', '4']), search(['--seed', '2'])]);
    expect(one.findings.length).toBeGreaterThan(10);
    expect(four.findings).toEqual(one.findings);
    expect(other.findings).not.toEqual(one.findings);
  });

  test('an implementation agrees with itself, and text stays UTF-8', async () => {
    const strict = "export default ({ bytes }) => new TextDecoder('utf-8', { fatal: true }).decode(bytes);";
    const root = suite([echo('wide', 'é𝄞漢 x'), ...WORDS], {}, { 'a.mjs': strict });
    const found = await explore(root, [strict], ['--function', 'a.mjs', '--runs', '500']);
    expect(found).toMatchObject({ code: 0, findings: [], warnings: [], implementations: ['a.mjs', 'a.mjs (2)'] });
  });

  test.for([
    ['a filter', { normalize: 'html' }, "echo '<br>'", "echo '<br />'"],
    ['a mask', { masks: [{ pattern: 'at \\d+' }] }, 'echo at 1', 'echo at 2'],
  ])('what %s hides is no finding, even from a seed that borrows it', async ([, keys, one, other]) => {
    const refused = { id: 'refused', stdin: 'no', expect: { kind: 'exit-only', exit_code: 1 } };
    const flags = [...commands(one, other), '--runs', '0'];
    const hidden = await explore(suite([echo('a', 'x', keys), refused]), [], flags);
    expect(hidden).toMatchObject({ code: 0, findings: [], warnings: [] });
    expect((await explore(suite([echo('a', 'x'), refused]), [], ['refused', ...flags])).inputs).toEqual(['']);
  });

  test('JSON is compared within its tolerance and masks, and a subset counts as exact', async () => {
    const expected = { value: { n: 3 }, tolerance: { abs: 0.5 }, masks: [{ pointer: '/at' }] };
    const answers = ['{"n":3,"at":1}', '{"n":3.25,"at":2}', '{"n":4,"at":1}', '{"n":3,"at":1,"extra":1}'];
    const flags = [...commands(...answers.map((answer) => `echo '${answer}'`)), '--runs', '0'];
    const { findings } = await explore(suite([{ id: 'n', stdin: '', expect: expected }]), [], flags);
    expect(findings[0].sides.map((side) => side.length)).toEqual([2, 1, 1]);
  });

  test('where no output is compared, only accepting and refusing count', async () => {
    const root = suite(['x;;', 'x'].map((stdin, id) => ({ id, stdin, expect: { kind: 'exit-only' } })));
    const refusing = (said) => `sh -c 'echo ${said}; ! grep -q ";;"'`;
    const { findings } = await explore(
      root,
      [],
      [...commands(refusing('one'), refusing('other'), 'cat'), '--runs', '0'],
    );
    expect(findings).toMatchObject([{ stdin: ';;', sides: [{ length: 2 }, ['cat']], cause: 'refusal' }]);
  });

  test('the files of a golden case are compared, except those that it ignores', async () => {
    const golden = (keys) => suite([{ id: 'g', stdin: 'abc', expect: { kind: 'golden', ...keys } }]);
    const flags = ['--runs', '0', '--impl', "sh -c 'cat > out'", '--impl', "sh -c 'tr b c > out'"];
    expect((await explore(golden({}), [], flags)).inputs).toEqual(['b']);
    expect((await explore(golden({ ignore_files: ['out'] }), [], flags)).code).toBe(0);
  });

  test('a crash of one implementation alone is a finding', async () => {
    const { findings } = await explore(suite(WORDS), ['/\\[.*>/s.test(text) ? text.no.such : text']);
    expect(findings).toMatchObject([{ stdin: '[>', answers: [{ outcome: 'crash', exit_code: null }] }]);
    expect(findings[0].cause).toContain('TypeError');
  });

  test('a common hang is one finding, and the rest of the runs are made', async () => {
    const hanging = 'export default ({ text }) => { while (/\\[.*>/s.test(text)); return text; };';
    const found = await explore(suite(WORDS), [hanging], ['--timeout', '1', '--runs', '2000']);
    expect(found).toMatchObject({ code: 1, runs: 2000, complete: true, inputs: ['[>'] });
    expect(found.warnings.join()).toMatch(/\d\d+ inputs looked like a known hang/);
  });

  test("a draft keeps its case's tier, and takes the reference's side in a tie", async () => {
    const implementations = { loose: { run: 'tr Q q' }, strict: { run: 'cat' } };
    const root = suite([{ ...echo('a', 'Q'), tier: 'core' }], {
      implementations,
      reference: 'strict',
      ladder: ['core'],
    });
    const [{ hash }] = (await explore(root, [], ['--runs', '0'])).findings;
    expect(read(root, `found/cases/${hash}.case.yaml`)).toMatch(/answer of strict.*tier: "core"/s);
  });

  test('a difference in JSON is named by its kind and place', async () => {
    const root = suite([{ id: 'a', stdin: 'x', expect: { value: { a: 1 } } }]);
    const { findings } = await explore(
      root,
      [],
      [...commands(`echo '{"a":1}'`, `echo '{"a":1,"sparse":true}'`), '--runs', '0'],
    );
    expect(findings.map(({ cause }) => cause)).toEqual(['an extra key at /sparse']);
  });

  test.for([
    ['keeps state', "let calls = 0; export default ({ text }) => (++calls > 20 ? 'tired' : text);"],
    ['varies', 'String(Math.random())'],
  ])('an implementation that %s gives a warning and no finding', async ([, body]) => {
    const { code, warnings } = await explore(suite(WORDS), [SAME, body], ['-j', '1', '--runs', '60']);
    expect([code, warnings.join()]).toEqual([0, expect.stringContaining('other answers in fresh processes')]);
  });

  test('--runs 0 shrinks a failing case, with the named implementations, in a scratch folder', async () => {
    const long = `${'a line\n'.repeat(20)}Q${'a line\n'.repeat(20)}`;
    const implementations = { old: { run: 'cat' }, new: { run: "sh -c 'touch litter; tr Q q'" } };
    const root = suite([echo('long', long), ...WORDS], { implementations });
    const { findings, runs } = await explore(root, [], ['--runs', '0']);
    expect([runs, findings]).toMatchObject([0, [{ case: 'long', stdin: 'Q', sides: [['old'], ['new']] }]]);
    await explore(
      root,
      ["import fs from 'node:fs'; export default () => fs.writeFileSync('litter', '') ?? '';"],
      ['--runs', '0'],
    );
    expect(readdirSync(root)).not.toContain('litter');
  });

  test('a JSON stdin keeps its outer keys, and is changed and shrunk inside them', async () => {
    const json = { query: 'a.b', data: { list: [1, 2], other: 'x' } };
    const root = suite([{ id: 'j', stdin: { json }, expect: { value: true } }]);
    const keys = "String(Object.keys(JSON.parse(text)).join() === 'query,data' || text.no.such)";
    const { inputs } = await explore(root, [keys, "String(!JSON.parse(text).query.includes('..'))"]);
    expect(inputs).toEqual(['{"query":"..","data":{}}']);
  });

  test('the keys inside a JSON stdin are shrunk too', async () => {
    const root = suite([{ id: 'j', stdin: { json: { data: { 'long/name': 1, other: 2 } } }, expect: { value: true } }]);
    const { inputs } = await explore(root, ["'true'", "String(!text.includes('/'))"], ['--runs', '0']);
    expect(inputs).toEqual(['{"data":{"/":1}}']);
  });

  test('a new kind of split is confirmed in processes of its own, however many findings came before', async () => {
    const stateful = `let calls = 0;
      export default ({ text }) => (calls++ > 0 && text.includes('~') ? text.no.such : text.replace(/[!-/]/, ''));`;
    // The last two are in the second round, and the crash takes longer to shrink.
    const stdins = [...'!#$%&()*+', `${'ab'.repeat(50)}~`];
    const root = suite(stdins.map((stdin, at) => echo(`c${at}`, stdin)));
    const { inputs } = await explore(root, [SAME, stateful], ['--runs', '0', '-j', '1']);
    expect(inputs).toEqual(stdins.slice(0, -1));
  });

  test('bytes that are not UTF-8 are written in base64, and make a draft that runs', async () => {
    const root = suite([{ id: 'b', stdin: { hex: '61ff62' }, expect: { kind: 'bytes', value: { hex: '61ff62' } } }]);
    const flags = ['--runs', '0', '--impl', 'cat', '--impl', `env LC_ALL=C tr -d '\\377'`];
    const [finding] = (await explore(root, [], flags)).findings;
    expect(finding).toMatchObject({ stdin_base64: '/w==', answers: [{ stdout_base64: '/w==' }, { stdout: '' }] });
    const name = `found/cases/${finding.hash}.case.yaml`;
    write(root, { [name]: read(root, name).replace('skip: undecided\n', '') });
    expect((await run(root, ['--cases', 'found/cases', '--impl', 'cat', 'explored'])).code).toBe(0);
  });

  test('cases that cannot be varied are named, and nothing to vary is exit 2', async () => {
    const root = suite([
      ...WORDS,
      { ...echo('no/live', 'x'), live: true },
      { id: 'no/several', stdin: 'x', expect: { kind: 'text', one_of: ['x', 'y'] } },
      { id: 'no/either', stdin: 'x', expect: { kind: 'exit-only', exit_code: [0, 1] } },
      { id: 'no/any', stdin: 'x', expect: { any_of: [echo('', 'x').expect, echo('', 'y').expect] } },
      { id: 'no/stdin', expect: { kind: 'exit-only' } },
    ]);
    const some = await explore(root, [], [...commands('cat'), '--runs', '0']);
    expect(some.not_varied.map(({ id }) => id)).toEqual(['no/any', 'no/either', 'no/live', 'no/several', 'no/stdin']);
    expect(some.stdout).toContain('3 cases not varied (it has several right answers): no/any, no/either, no/several');
    const none = await explore(root, [], ['no', ...commands('cat')]);
    expect(none).toMatchObject({ code: 2, inputs: undefined, stderr: expect.stringContaining('nothing to vary') });
  });

  test('two broken builds do not pass for agreeing, and no implementation is exit 2', async () => {
    const broken = ['--impl', "sh -c 'echo no module >&2; exit 1'"];
    const both = await explore(suite(WORDS), [], [...broken, ...broken]);
    expect([both.code, both.stderr]).toEqual([2, expect.stringContaining('seems broken')]);
    const none = await explore(suite(WORDS), []);
    expect([none.code, none.stderr]).toEqual([2, expect.stringContaining('names no implementation')]);
  });

  test('--time ends the search', async () => {
    const { code, runs, complete } = await explore(suite(WORDS), [SAME], ['--time', '1', '--runs', '999999999']);
    expect([code, complete, runs < 999999999]).toEqual([0, true, true]);
  });

  /** Each answer takes longer than a `--time` of 0.2 allows for all. */
  const slowly = (answer) =>
    `export default async ({ text }) => (await new Promise((wake) => setTimeout(wake, 250)), ${answer});`;

  test('--time ends shrinking, and keeps one unfinished finding of each split', async () => {
    const stdins = ['one Q here', 'and Q there'];
    const root = suite(stdins.map((stdin, at) => echo(`c${at}`, stdin)));
    const { code, inputs, warnings } = await explore(root, [SAME, slowly("text.replace('Q', '')")], ['--time', '0.2']);
    expect([code, inputs]).toEqual([1, [expect.toBeOneOf(stdins)]]);
    expect(warnings.join()).toContain('before 1 finding had been shrunk');
  });

  test('--time ends the shrinking of a hang', async () => {
    const hanging = "export default ({ text }) => { while (text.includes('Q')); return text; };";
    const found = await explore(
      suite([echo('a', 'a Q b'), echo('b', 'b')]),
      [hanging],
      ['--time', '0.2', '--timeout', '2'],
    );
    expect(found).toMatchObject({ code: 1, inputs: ['a Q b'] });
  });

  test("--time that ends among the suite's own inputs is no success", async () => {
    const root = suite(Array.from({ length: 20 }, (_, at) => echo(`c${at}`, `${at}`)));
    const { code, stderr } = await explore(root, [SAME, slowly('text')], ['--time', '0.2']);
    expect([code, stderr]).toEqual([2, expect.stringContaining("after 8 of the suite's own 20 inputs")]);
  });

  test('a set-up error in the middle keeps what was found', async () => {
    const cases = [...'Qbcdefgh!'].map((stdin, at) => echo(`c${at}`, stdin));
    const root = suite([...cases, ...[...'12345678'].map((stdin) => echo(`d${stdin}`, stdin))]);
    // The first round has the finding, and a later one removes the program.
    const tool = `#!/bin/sh\ninput=$(cat)\n[ "$input" = '!' ] && rm "$0"\nprintf %s "$input" | tr Q q`;
    write(root, { tool });
    const found = await explore(root, [], ['--impl', 'cat', '--impl', './tool', '-j', '1']);
    expect(found).toMatchObject({ code: 2, complete: false, inputs: ['Q'] });
    expect(found.stdout).toMatch(/input +"Q"/);
    for (const said of [found.stderr, found.warnings.join()]) expect(said).toContain('cannot start');
    expect(readdirSync(join(root, 'found/cases'))).toHaveLength(1);

    const api = await import(join(ROOT, 'build/api/index.js'));
    write(root, { tool });
    const error = await api.explore({ suite: root, impl: ['cat', join(root, 'tool')], jobs: 1 }).catch((each) => each);
    expect(error.exploration.findings).toMatchObject([{ stdin: 'Q' }]);
  });

  test('SIGINT writes what was found', async () => {
    const root = suite([echo('a', '[x>'), echo('b', 'y')]);
    const telling = `import fs from 'node:fs';
      let calls = 0;
      export default ({ text }) => (++calls === 500 && fs.writeFileSync(${JSON.stringify(join(root, 'far'))}, ''), text);`;
    const flags = [...functionFlags(root, [telling, BUGGY]), '--time', '600', '--out', 'found'];
    const { child, done } = start([process.execPath, CLI, 'explore', ...flags], { cwd: root });
    await vi.waitUntil(() => existsSync(join(root, 'far')), { timeout: 120_000 });
    child.kill('SIGINT');
    expect((await done).code).toBe(130);
    expect(JSON.parse(read(root, 'found/findings.json'))).toMatchObject({
      complete: false,
      findings: [{ stdin: '[>' }],
    });
  });

  test('an answer stays text on the page and in the log', async () => {
    const root = suite(WORDS);
    const { stdout } = await explore(
      root,
      [],
      [...commands('cat', "printf '<script>\\n::error::\\033[2J'"), '--runs', '0'],
    );
    expect(read(root, 'found/index.html')).toContain('&lt;script&gt;‹LF›::error::‹0x1B›[2J');
    expect(read(root, 'found/index.html')).not.toContain('<script');
    expect(stdout).toContain('"<script>‹LF›::error::‹0x1B›[2J"');
  });

  test('the Node API gives what findings.json holds', async () => {
    const [root, out] = [suite(WORDS), folder()];
    functionFlags(root, [SAME, BUGGY]);
    const api = await import(join(ROOT, 'build/api/index.js'));
    const functions = ['a.mjs', 'b.mjs'].map((name) => join(root, name));
    const found = await api.explore({ suite: root, function: functions, runs: 300, seed: 1, timeout: 30, out });
    expect(found.findings).toMatchObject([{ stdin: '[>' }]);
    expect(JSON.parse(read(out, 'findings.json'))).toEqual(found);
  });
});
