import { expect, test } from 'vitest';
import { folder, run } from '../support/conform.ts';
import { printing, runScripts, SHELL, script, surprises } from '../support/scripts.ts';

/** Rows of the due verdict, the expected JSON and the response, both as text so that spelling survives. */
function compare(rows, keys = {}, settings = {}) {
  const files = Object.fromEntries(rows.map(([, expected], index) => [`want/${index}.json`, expected]));
  const cases = rows.map(([verdict, , response], index) =>
    printing(`${verdict}/${index}`, response, { file: `want/${index}.json`, ...keys }),
  );
  return runScripts(cases, settings, files);
}

test('numbers are equal by value, and an expected integer exactly', async () => {
  const ran = await compare([
    ['passed', '[1, 1, 0, 1.0, 0.1, 1e23]', '[1.0, 1e0, -0, 1, 0.10000000000000001, 9.9999999999999992e22]'],
    ['passed', '9007199254740993', '9.007199254740993e15'],
    ['passed', '9'.repeat(400), '9'.repeat(400)],
    ['mismatch', '9'.repeat(400), `${'9'.repeat(399)}8`],
    ['mismatch', '1.5', '9'.repeat(400)],
    ['mismatch', '9007199254740993', '9007199254740992'],
    ['mismatch', '9007199254740992', '9007199254740993'],
    ['mismatch', '9007199254740993', '9.007199254740992e15'],
    ['mismatch', '1', '1.0000000000000000001'],
    ['mismatch', '0', '1e-999'],
    ['mismatch', '1', 'true'],
    ['mismatch', '1', '"1"'],
  ]);
  expect(surprises(ran)).toEqual({});
});

test('a subset allows extra keys at any depth, and nothing else', async () => {
  const ran = await compare([
    ['passed', '{"a":[{"b":1}]}', '{"z":0,"a":[{"b":1,"c":2}]}'],
    ['passed', '\ufeff{"__proto__":{"a":1}}\r\n', '{"__proto__":{"a":1}}'],
    ['mismatch', '{"a":null}', '{}'],
    ['mismatch', '{"__proto__":{}}', '{}'],
    ['mismatch', '{"constructor":{}}', '{}'],
    ['mismatch', '[1,2]', '[1,2,3]'],
    ['mismatch', '[1,2]', '[2,1]'],
    ['mismatch', '{}', '[]'],
    ['mismatch', '{}', '1.0'],
  ]);
  expect(surprises(ran)).toEqual({});
});

test('json-exact refuses an extra key, whatever its name', async () => {
  const rows = [
    ['passed', '{"a":1,"b":2}', ' {"b":2,\n"a":1}\n'],
    ['mismatch', '{"a":{}}', '{"a":{"b":null}}'],
    ['mismatch', '{}', '{"__proto__":1}'],
  ];
  expect(surprises(await compare(rows, { kind: 'json-exact' }))).toEqual({});
});

test('output that is not exactly one JSON document is bad-output, with its cause and place', async () => {
  const responses = [
    'starting up\n{}',
    '{"a":1,"a":1}',
    { hex: '5b22ff225d' },
    '\ufeff{}',
    '[NaN]',
    '[1e999]',
    '{}\n{}',
    '',
    '['.repeat(100_000),
    '{"a":1,}',
  ];
  const ran = await compare(responses.map((response) => ['bad-output', '{}', response]));
  expect(surprises(ran)).toEqual({});
  const causes = [
    /line 1, column 1: "starting up"/,
    /duplicate key "a" at line 1, column 8/,
    /invalid UTF-8 at line 1, column 3/,
    /byte order mark/,
    /NaN/,
    /overflows/,
    /more text .* line 2/,
    /empty/,
    /1000 levels/,
    /expected a key/,
  ];
  expect(ran.manifest.results.map(({ problems }) => problems[0])).toEqual(
    causes.map((cause) => expect.stringMatching(cause)),
  );
});

test('a vast wrong response gets a short message', async () => {
  const { results } = await compare([
    ['mismatch', '1', `${'['.repeat(900)}${'0,'.repeat(320_000)}0${']'.repeat(900)}`],
  ]);
  expect(results['mismatch/0'].problems).toEqual([
    expect.stringMatching(/^the document: expected 1, got \[{50,100}.{0,60}$/),
  ]);
});

test('a mismatch names the value, and the line of the expected file', async () => {
  const { results } = await compare([
    ['mismatch', '{\n  "ok": true,\n  "value": 1.45\n}', '{"value":1.46,"ok":true,"more":1}'],
  ]);
  expect(results['mismatch/0']).toMatchObject({
    problems: ['/value: expected 1.45, got 1.46'],
    location: { file: 'want/0.json', line: 3 },
    diff: '  {\n    "ok": true,\n-   "value": 1.45\n+   "value": 1.46\n  }',
  });
});

test('a tolerance is the larger of its two margins, and is exact on long integers', async () => {
  const rows = [
    ['passed', '[1, 1000.0]', '[1.4, 1009]'],
    ['mismatch', '1', '1.6'],
    ['mismatch', '1000.0', '1011'],
  ];
  expect(surprises(await compare(rows, { tolerance: { abs: 0.5, rel: 0.01 } }))).toEqual({});
  expect(
    surprises(
      await compare(
        [
          ['mismatch', '9007199254740993', '9007199254740992'],
          ['mismatch', '9007199254740993', '9007199254740992.1'],
          ['mismatch', '9'.repeat(400), '1.5'],
        ],
        { tolerance: { abs: 0.5 } },
      ),
    ),
  ).toEqual({});
});

test('a masked value must be there, but is not compared', async () => {
  const rows = [
    ['passed', '{"a":[{"at":1}],"at":2,"list":[{"id":1}]}', '{"a":[{"at":"x"}],"at":null,"list":[{"id":2}]}'],
    ['mismatch', '{"at":1}', '{}'],
    ['mismatch', '{}', '{"at":1}'],
    ['mismatch', '{"list":[[{"id":1}]]}', '{"list":[[{"id":2}]]}'],
  ];
  const ran = await compare(
    rows,
    { kind: 'json-exact', masks: [{ pointer: '/list/*/id' }] },
    { masks: [{ pointer: '/**/at' }] },
  );
  expect(surprises(ran)).toEqual({});
});

test('strict refuses lone surrogates and unsafe whole numbers', async () => {
  const rows = [
    ['passed', '{}', '{"a":[9007199254740991,"\\ud83d\\ude00",0.5]}'],
    ['bad-output', '{}', '{"a":["\\ud800"]}'],
    ['bad-output', '{}', '{"\\udc00":1}'],
    ['bad-output', '{}', '{"a":-9007199254740992}'],
    ['bad-output', '{}', '{"a":1e30}'],
  ];
  expect(surprises(await compare(rows, { strict: true }))).toEqual({});
});

test("a schema is checked first, may refer to a file beside it, and is the suite's fault when broken", async () => {
  const files = {
    's/main.json': {
      $id: 'https://example.org/s/main.json',
      required: ['n'],
      properties: { n: { $ref: 'number.json' } },
    },
    's/number.json': { type: 'number' },
    's/old.yaml': '$schema: "http://json-schema.org/draft-07/schema#"\nitems: [{type: string}]\n$async: true\n',
    's/broken.json': { type: 'whole' },
    's/loop.json': { $ref: '#' },
  };
  const ran = await runScripts(
    [
      printing('passed/a', '{"n":1.0}', { value: {}, schema: 's/main.json' }),
      printing('schema/type', '{"n":"1"}', { value: { n: 2 }, schema: 's/main.json' }),
      printing('schema/draft-7', '[1]', { value: [1], schema: 's/old.yaml' }),
      printing('suite-error/broken', '{}', { value: {}, schema: 's/broken.json' }),
      printing('suite-error/loop', '{}', { value: {}, schema: 's/loop.json' }),
      printing('suite-error/missing', '{}', { value: {}, schema: 's/none.json' }),
    ],
    {},
    files,
  );
  expect(surprises(ran)).toEqual({});
  expect(ran.results['schema/type'].problems).toEqual(['/n: must be number']);
});

test('null, one_of and baseline_field say what is expected', async () => {
  const ran = await runScripts(
    [
      printing('passed/null', 'null', { value: null }),
      printing('mismatch/null', '0', { value: null }),
      printing('passed/one-of', '2', { one_of: [1, 2] }),
      printing('mismatch/one-of', '3', { one_of: [1, 2] }),
      printing('passed/field', '[1]', { file: 'all.json', baseline_field: 'list' }),
      printing('suite-error/field', '[1]', { file: 'all.json', baseline_field: 'toString' }),
      script('suite-error/before-a-crash', 'kill -SEGV $$', { file: 'none.json' }),
    ],
    {},
    { 'all.json': { list: [1] } },
  );
  expect(surprises(ran)).toEqual({});
});

test('project reshapes the response, normalize both sides, and a failure is the fault of its side', async () => {
  const filters = {
    inner: { jsonata: 'inner' },
    sorted: { jsonata: '[$sort($)]' },
    last: { run: 'tail -n 1' },
    broken: { run: 'false' },
  };
  const ran = await runScripts(
    [
      printing('passed/both', '{"inner":[3,1,2]}', { value: [2, 3, 1], project: 'inner', normalize: 'sorted' }),
      printing('passed/run-before-parsing', 'a log line\n{"a":1}\n', { value: { a: 1 }, project: 'last' }),
      printing('bad-output/yields-nothing', '{}', { value: 1, project: 'inner' }),
      printing('bad-output/fails', '{}', { value: {}, project: 'broken' }),
      printing('suite-error/yields-nothing', '{"inner":1}', { value: {}, normalize: 'inner' }),
      printing('suite-error/fails', '{}', { value: {}, normalize: 'broken' }),
    ],
    { filters },
  );
  expect(surprises(ran)).toEqual({});
});

test('an inline value in YAML is located by its own line', async () => {
  const root = folder({
    'cases/a.case.yaml': 'args: [cat]\nstdin: {json: {a: 1, b: 2}}\nexpect:\n  value:\n    a: 1\n    b: 3\n',
  });
  expect((await run(root, SHELL)).results.a.location).toEqual({ file: 'cases/a.case.yaml', line: 6 });
});
