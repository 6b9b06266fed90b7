import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conform, folder, read, run, write } from '../support/conform.ts';
import { checkWarnings, expectFaults, listed, refusal, ruled } from './rules.ts';

const ITEMS = { files: 'data.json', items: '/*' };
const ID = { id: '{{index}}' };
const over = (data, template, each = {}) => ruled({ ...ITEMS, ...each }, template, { 'data.json': data });
const idsOf = async (root) => Object.keys(await listed(root, 'id'));

describe('when', () => {
  test('leaves the other items out, and these keep their numbers', async () => {
    const rows = [
      ['item.off', ['0']],
      ['$not(item.off)', ['1', '2']],
      ['item.off != true', ['1', '2']],
      ['$count([item][n != 9007199254740993]) = 1', ['0', '2']],
      ['(item.off != false) != (item.none != item.other)', ['1']],
      ['item.n = 9007199254740993', ['1']],
      ['stem = "data" and number > 2', ['2']],
    ];
    const data = '[{"off": true, "n": 9007199254740992}, {"off": false, "n": 9007199254740993}, {}]';
    const generate = rows.map(([when], row) => ({ each: { ...ITEMS, when }, case: { id: `${row}/{{index}}` } }));
    const root = ruled({}, {}, { 'data.json': data }, { generate });
    expect(await idsOf(root)).toEqual(rows.flatMap(([, ids], row) => ids.map((id) => `${row}/${id}`)));
  });

  test('check counts the items that it leaves out', async () => {
    const { stdout } = await conform(over([{ on: true }, {}, {}], ID, { when: 'item.on' }), ['check']);
    expect(stdout).toMatch(/^conform.json:\d+:\d+ +"when" leaves out 2 of 3 items\n.* 0 warnings/);
  });

  test("it sees each item's own parent", async () => {
    const data = [{ tests: [1] }, { wanted: true, tests: [1, 2] }, { tests: [3] }];
    const root = over(data, { id: '{{parent_index}}/{{index}}' }, { items: '/*/tests/*', when: 'parent.wanted' });
    expect(await idsOf(root)).toEqual(['1/0', '1/1']);
  });

  test('a template is taken if it holds and the item has its names', async () => {
    const templates = [
      { when: 'item.bad', ...ID, description: 'refuse {{item.why}}' },
      { ...ID, description: 'accept' },
    ];
    const data = [{ bad: true, why: 'x' }, { bad: false, why: 'x' }, { bad: true }];
    expect(await listed(over(data, templates), 'description')).toEqual({ 0: 'refuse x', 1: 'accept', 2: 'accept' });
  });

  test('a file is parsed only if the condition asks for its content', async () => {
    const files = { 'a.in': '{"keep": true}', 'b.in': '{}' };
    const named = { id: '{{stem}}' };
    expect(await idsOf(ruled({ files: '*.in', when: 'item.keep' }, named, files))).toEqual(['a']);
    expect(await idsOf(ruled({ files: '*.in', when: 'stem = "item"' }, named, { 'item.in': '<' }))).toEqual(['item']);
  });

  test('a bad condition is refused at its place', async () => {
    const rows = [
      [{ when: 'item.' }, ID, /^conform.json:\d+.* not valid JSONata/],
      [{}, { id: '{{input}}' }, /unknown name \{\{input\}\}.*; an item's key is \{\{item.input\}\}/],
      [{ when: 'itme.n' }, ID, /^conform.json:\d+.* "when" selects no item/],
      [{ when: 'item.n + 1' }, ID, /^data.json:3.* the condition at conform.json:\d+:\d+ failed on this item/],
      [{}, { when: 'item.n = 1', ...ID }, /^data.json:3.* fails the "when" of the one at conform.json/],
      [{}, { when: true, ...ID }, /^conform.json:\d+.* expected text/],
    ];
    const files = { 'data.json': '[\n{"n": 1},\n{"n": "x"}]' };
    await expectFaults(
      rows.map(([each, ...rest]) => [{ ...ITEMS, ...each }, ...rest]),
      files,
    );
  });
});

describe('files beside an item', () => {
  const beside = {
    title: { text: '===' },
    one: { json: '../{{stem}}.json' },
    row: { json_row: 'row' },
    error: { exists: 'error' },
  };
  const FILES = {
    'a/===': '\ufeffA\r\nB\r\n',
    'a/row': '1.0 {"a":\n2}\n"x"',
    'a/error': '',
    'a.json': 'null',
    'b/row': '\n',
  };
  const each = { files: '*/', beside };
  const ALL = { id: '{{stem}}', stdin: { json: '{{beside}}' } };

  test('are read as text, a value or a row of values, and are absent where there is no file', async () => {
    expect(await listed(ruled(each, ALL, FILES), 'stdin')).toEqual({
      a: { json: { title: '\ufeffA\r\nB\r\n', one: null, row: [1, { a: 2 }, 'x'], error: true } },
      b: { json: { row: [], error: false } },
    });
  });

  test('are refused if no item has one, though a default stands in', async () => {
    const slip = { files: '*/', beside: { ...beside, row: { json_row: '{{dir}}/row' } } };
    expect(await refusal(ruled(slip, { id: '{{stem}}', stdin: { json: '{{beside.row ?? 1}}' } }, FILES))).toMatch(
      /^conform.json:\d+.* no item has this file, such as a\/a\/row;/,
    );
  });

  test('are in the digest and the lock, even those that are only looked for', async () => {
    const root = ruled({ ...each, files: '*/row' }, { ...ALL, id: '{{dir}}' }, { ...FILES, 'row.json': '1' });
    const digest = async () => (await run(root, ['--impl', 'true'])).manifest.suite.digest;
    const before = await digest();
    write(root, { 'a/===': 'C' });
    expect(await digest()).not.toBe(before);
    await conform(root, ['lock']);
    write(root, { 'a/===': 'D', 'b/error': '' });
    rmSync(join(root, 'a/error'));
    expect((await run(root, ['--impl', 'true'])).stderr.match(/^.*(?= since)/gm).sort()).toEqual([
      'a/===  was changed',
      'a/error  is missing',
      'b/error  was added',
    ]);
  });

  test('may not be broken, misspelt or outside the suite', async () => {
    expect(await refusal(ruled(each, ALL, { 'a/row': '1\n[' }))).toMatch(/^a\/row:2.* not valid JSON/);
    expect(await refusal(ruled(each, ALL, { 'a/===': Buffer.from([0xe9]) }))).toMatch(/^a\/===.* not UTF-8/);
    expect(await refusal(ruled(each, { id: '{{beside.titel ?? 1}}' }, FILES))).toContain('did you mean "title"');
    const root = ruled(each, ALL, FILES);
    symlinkSync(join(folder({ other: '' }), 'other'), join(root, 'b/==='));
    expect(await refusal(root)).toContain('leads out of the suite');
  });
});

test('defaults, conversions and members are filled in', async () => {
  const rows = [
    ['{{item.none ?? {}}}', {}],
    ['{{item.none ?? {"a": {"b": []}}}}', { a: { b: [] } }],
    ['{{ item.none ?? item.other ?? "a.b}}" }}', 'a.b}}'],
    ['{{item.none ?? null}}', null],
    ['{{item.null ?? 1}}', null],
    ['<{{item.none ?? index}}{{item.none ?? [1]}}>', '<0[1]>'],
    ['{{item.text | trim}}', '[1, 2]'],
    ['{{item.none ?? item.text | json}}', [1, 2]],
    [
      [0, '{{...item.list}}', '{{...item.none ?? []}}', '{{item.list}}'],
      [0, 1, ['x'], [1, ['x']]],
    ],
    ['{{...other}} {{other ?? 1}} {{other | trim}}', undefined],
    ['{{name | upcase}}', undefined],
    ['{{this.stem | slug}} {{this.parent ?? number}}', 'data 1'],
  ];
  const item = { null: null, text: ' [1, 2]\n', list: [1, ['x']] };
  const root = over([item], { ...ID, stdin: { json: rows.map(([written]) => [written]) } });
  expect(await listed(root, 'stdin')).toEqual({ 0: { json: rows.map(([written, value = written]) => [value]) } });
});

test('a placeholder that cannot be read or filled in is refused', async () => {
  const rows = [
    [{ args: ['{{...item.text}}'] }, /^data.json:.* needs a list, but is "x"/],
    [{ stdin: '{{item.text | json}}' }, /^data.json:.* is not JSON/],
    [{ stdin: '{{item.none ?? [oops]}}' }, /^conform.json:.* must be JSON/],
    [{ stdin: '-{{...item.list}}' }, /^conform.json:.* cannot read/],
    [{ stdin: '{{item.text | upper ?? "x"}}' }, /^conform.json:.* cannot read/],
    [{ stdin: '{{item.none ?? itme.text}}' }, /^conform.json:.* cannot read/],
    [{ stdin: '{{itme.text | trim}}' }, /^conform.json:.* unknown name/],
  ];
  await expectFaults(
    rows.map(([keys, message]) => [ITEMS, { ...ID, ...keys }, message]),
    { 'data.json': [{ text: 'x' }] },
  );
});

test('members become arguments, and a literal one is neither filled in nor made a path', async () => {
  const template = {
    ...ID,
    args: ['{{...this.item}}', { literal: '{{...this.item}}' }, { literal: '' }],
    expect: { kind: 'text', value: { template: '{root},{root}/data.json,1.10,@root},data.json,1.10,,' } },
  };
  const root = over('[["{root}", "data.json", 1.10]]', template);
  const script = write(folder(), { 'show.sh': `printf '%s,' "$@" | tr '{' @` });
  expect((await run(root, ['--impl', `sh ${script}/show.sh`])).verdicts).toEqual({ 0: 'passed' });
});

test('a last template may be one that no item takes', async () => {
  const templates = [
    { ...ID, tier: '{{item.out}}' },
    { ...ID, tier: '{{item.error}}' },
  ];
  expect(await checkWarnings(over([{ out: 1 }], templates))).toEqual([]);
});

test('a last template is a fault if an earlier one takes the items that it is for', async () => {
  const [accept, refuse] = [
    { ...ID, stdin: '{{item.in}}' },
    { ...ID, stdin: '{{item.in}}', description: '{{item.error}}', expect: { kind: 'exit-only', exit_code: 1 } },
  ];
  const items = [{ in: 'a' }, { in: 'b', error: 'no' }];
  expect(await refusal(over(items, [accept, refuse]))).toContain('no item takes this template');
  expect(await checkWarnings(over(items, [refuse, accept]))).toEqual([]);
  expect(await checkWarnings(over(items.slice(1), [refuse, accept]))).toEqual([]);
});

test("check remarks on each key that a corpus's document has twice", async () => {
  const root = over('[{"a": 1,\n"a": 2},\n{"b": {"a": 1, "a": 1}}]', ID);
  const warnings = await checkWarnings(root);
  expect(warnings).toEqual(
    [2, 3].map((line) => expect.stringMatching(`^data.json:${line}:.*the key "a" is here twice`)),
  );
});

describe("a lock and a rule's command", () => {
  const printing = (ids) => ids.map((id) => ({ id }));
  const commanded = () =>
    ruled({ run: "sh -c 'cat d*a'", items: '/*' }, { id: '{{item.id}}' }, { data: printing(['a', 'b']) });

  test('other cases are refused, but not another order or folder', async () => {
    const [root, copy] = [commanded(), folder()];
    await conform(root, ['lock']);
    cpSync(root, copy, { recursive: true });
    write(copy, { data: printing(['b', 'a']) });
    expect((await run(copy, ['--impl', 'true'])).code).toBe(0);
    write(copy, { data: printing(['a']) });
    const { code, stderr } = await run(copy, ['--impl', 'true']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/"sh -c cat d\*a" have changed/)]);
  });

  test('a lock without that pin still opens, and a suite without a command gets none', async () => {
    const [root, plain] = [commanded(), over([1], ID)];
    for (const cwd of [root, plain]) await conform(cwd, ['lock']);
    const { commands, ...older } = JSON.parse(read(root, 'conform.lock'));
    write(root, { 'conform.lock': older, data: printing(['a']) });
    expect((await run(root, ['--impl', 'true'])).code).toBe(0);
    expect(Object.keys(JSON.parse(read(plain, 'conform.lock')))).toEqual(Object.keys(older));
  });
});

test('a placeholder without quotes is refused at its line', async () => {
  const root = folder({ 'conform.yaml': 'generate:\n  - each: { files: a }\n    case:\n      id: {{stem}}\n' });
  expect(await refusal(root)).toMatch(/^conform.yaml:4:\d+ .*quote a value that starts with "\{\{"/);
});

test('a slip in the use of a sibling is named', async () => {
  const idle = /^conform.json:\d+.* \$exists always holds .* write beside.bad alone/;
  const rows = [
    [{ when: '$not(beside.otu)' }, ID, /^conform.json:\d+.* unknown name beside.otu; did you mean "out"/],
    [{}, [{ when: 'beside.otu', ...ID }, ID], /^conform.json:\d+.* unknown name beside.otu/],
    [{ when: 'stem != "beside.x"' }, { id: '{{beside.out}}' }, /has no \{\{beside.out\}\}/],
    [{}, [{ when: '$exists(beside.bad)', ...ID }, ID], idle],
    ...['$not($exists( beside.bad ))', 'beside.bad ~> $exists', '$exists(beside.`bad`)'].map((when) => [
      { when },
      ID,
      idle,
    ]),
  ];
  const each = { files: 't/*.in', beside: { out: { text: '{{stem}}.out' }, bad: { exists: '{{stem}}.bad' } } };
  await expectFaults(
    rows.map(([more, ...rest]) => [{ ...each, ...more }, ...rest]),
    { 't/a.in': '' },
  );
});

test('$exists tells whether a sibling that is read is there', async () => {
  const each = { files: 't/*.in', beside: { out: { text: '{{stem}}.out' } }, when: '$exists(beside.out)' };
  const root = ruled(each, { id: '{{stem}}' }, { 't/a.in': '', 't/b.in': '', 't/b.out': '' });
  expect(await listed(root, 'id')).toEqual({ b: 'b' });
});
