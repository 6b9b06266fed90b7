import { expect, test } from 'vitest';
import { conform, read, run, write } from '../support/conform.ts';
import { checkWarnings, listed, refusal, ruled } from './rules.ts';

const ITEM = { id: '{{number}}', stdin: { json: '{{item}}' } };
const BLOCKS = { files: 'spec', match: '^BEGIN(?<flag>!)?\\n(?<body>[^]*?)^END\\n', heading: '^# (?<section>.*)' };
const ROWS = { files: 'rows', match: '^(?<a>\\w+);(?<b>\\w+)$' };
const SPEC = 'BEGIN\n# inside\nEND\nBEGIN\nEND\n# Old\n# One\nBEGIN!\né→\nEND\nBEGIN\nlast\nEND\n';

const itemsOf = async (root) => Object.values(await listed(root, 'stdin')).map(({ json }) => json);

test.each([
  ['a clean file', SPEC],
  ['CRLF and a byte order mark', `\ufeff${SPEC.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${SPEC}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\ufeff${SPEC}`, 'utf16le').swap16()],
  ['no last line end', SPEC.trimEnd()],
])('each match is an item, with the last heading outside a match: %s', async (_name, spec) => {
  expect(await itemsOf(ruled({ ...BLOCKS, replace: { '→': '$&\t' } }, ITEM, { spec }))).toEqual([
    { body: '# inside\n' },
    { body: '' },
    { section: 'One', flag: '!', body: 'é$&\t\n' },
    { section: 'One', body: 'last\n' },
  ]);
});

test('the end of the last line begins no other', async () => {
  const root = ruled({ files: 'rows', match: '^(?<line>.*)$' }, ITEM, { rows: 'a\n\nb\n' });
  expect(await itemsOf(root)).toEqual([{ line: 'a' }, { line: '' }, { line: 'b' }]);
});

test("a failure points at its match's line, through a filter too", async () => {
  const settings = { filters: { kept: { jsonata: '[$[a != "x"]]' } } };
  const root = ruled({ ...ROWS, filter: 'kept' }, { id: '{{index}}' }, { rows: 'x;1\n\ny;2\nz;3\n' }, settings);
  const { results } = await run(root, ['--impl', 'false']);
  expect(Object.values(results).map(({ id, location }) => [id, location])).toEqual([
    ['0', { file: 'rows', line: 3 }],
    ['1', { file: 'rows', line: 4 }],
  ]);
});

test('of several sources the first that exists is used, and pinned alone', async () => {
  const root = ruled([{ files: 'rows.json', items: '/*' }, ROWS], { id: '{{item.a}}' }, { rows: 'text;1\n' });
  expect(Object.keys(await listed(root, 'id'))).toEqual(['text']);
  write(root, { 'rows.json': [{ a: 'json' }] });
  expect(Object.keys(await listed(root, 'id'))).toEqual(['json']);
  await conform(root, ['lock']);
  expect(Object.keys(JSON.parse(read(root, 'conform.lock')).files)).toEqual(['conform.json', 'rows.json']);
  write(root, { 'rows.json': '[' });
  expect(await refusal(root)).toContain('not valid JSON');
});

test.each([
  [{ ...ROWS, match: '^(?<a>none)$' }, /"match" finds nothing/],
  [{ ...ROWS, match: '^(.*)$' }, /name each part to keep/],
  [{ ...ROWS, match: '(?<a>' }, /not an ECMAScript regular expression/],
  [{ ...ROWS, match: '(?P<a>.)' }, /write \(\?<name>…\), without the P/],
  [{ files: 'rows', heading: '(?<a>.)' }, /heading goes with match/],
  [{ run: 'true', match: '(?<a>.)' }, /match goes with files/],
  [[{ files: 'a.json' }, { files: 'b/*' }], /"a.json" or "b\/\*" matches nothing/],
])('%j is refused at its place', async (each, message) => {
  const stderr = await refusal(ruled(each, ITEM, { rows: 'a;b\n' }));
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^conform.json:\d+/);
});

test('check, but no run, warns of a row that nothing matched', async () => {
  const rows = '// A title\n# One\na;1\n\n# Two\nb;2\nc,3\nd,4\ne;5\n';
  const root = ruled({ ...ROWS, heading: BLOCKS.heading }, ITEM, { rows });
  expect(await checkWarnings(root)).toEqual([expect.stringMatching(/^rows:7 .*nothing matched 2 lines from "c,3"/)]);
  expect((await run(root, ['--impl', 'true'])).manifest.warnings ?? []).toEqual([]);
});

test('check warns of a first or last row that nothing matched, but not of opening comments', async () => {
  const warnings = await checkWarnings(ruled(ROWS, ITEM, { rows: '# About\n\n# it\na-1;x\na;a\nb;b\né;x' }));
  expect(warnings.map((line) => line.split(' ')[0])).toEqual(['rows:4', 'rows:7']);
});

test("a slip in the requirements' template is refused", async () => {
  const root = ruled(ROWS, ITEM, { rows: 'a;b' }, { requirements: { title: '{{name | slug}}' } });
  expect(await refusal(root)).toContain('write {{name}} or {{this.name | slug}}');
});

test('among prose, check warns only of an opening line that begins no case', async () => {
  const spec = 'BEGIN\na\nEND\nMany words.\nBEGIN\nb\nEDN\nBEGIN\nc\nEND\nBEGIN\nd\nEND\nBEGIN \ne\nEND\n';
  const warnings = await checkWarnings(ruled({ ...BLOCKS, prose: true }, ITEM, { spec }));
  expect(warnings.map((line) => line.split(' ')[0])).toEqual(['spec:14', 'spec:8', 'spec:14']);
});

test('check counts the stretches that it does not list', async () => {
  const rows = Array.from({ length: 14 }, (_, index) => `a;${index}\n`).join('lost\n');
  const warnings = await checkWarnings(ruled(ROWS, ITEM, { rows }));
  expect([warnings.length, warnings.at(-1)]).toEqual([10, expect.stringContaining('and 3 more below')]);
});

test('one title and url serve every requirement that a case names', async () => {
  const requirements = { title: '§ {{name}}', url: 'https://example.org/#{{this.name | slug}}' };
  const template = { id: '{{index}}', requirements: ['{{item.section}}'] };
  const root = ruled(BLOCKS, template, { spec: '# Two Words\nBEGIN\nEND\nBEGIN\nEND\n' }, { requirements });
  expect((await run(root, ['--impl', 'true'])).manifest.requirements).toMatchObject([
    { id: 'Two Words', title: '§ Two Words', url: 'https://example.org/#two-words', cases: 2 },
  ]);
});

test.each([
  ['a greedy match', '^BEGIN\\n(?<body>[^]*)^END\\n', 'BEGIN\na\nEND\nBEGIN\nb\nEND\n'],
  ['a case that is not closed', BLOCKS.match, 'BEGIN\na\nEDN\nBEGIN\nb\nEND\n'],
  ['a case of another sort', BLOCKS.match, 'BEGIN!\na\nEDN\nBEGIN\nb\nEND\nBEGIN\nc\nEND\n'],
])('check warns of a case that is swallowed by %s', async (_name, match, spec) => {
  const warnings = await checkWarnings(ruled({ files: 'spec', match, prose: true }, ITEM, { spec }));
  expect(warnings).toEqual([expect.stringMatching(/^spec:4 .*"BEGIN" begins a case, but here it is inside another/)]);
});

test('check warns of a swallowed case whose opening line has a title of its own', async () => {
  const match = '^=== (?<title>.*)\\n(?<input>[^]*?)^--- error\\n';
  const spec = '=== a\n{\n--- error\n=== b\n[\n-- error\n=== c\n01\n--- error\n=== d\n===\n--- error\n';
  const warnings = await checkWarnings(ruled({ files: 'spec', match }, ITEM, { spec }));
  expect(warnings).toEqual([expect.stringMatching(/^spec:7 .*"=== c" begins a case, but here it is inside another/)]);
});

test.each([
  ['parts and closes each case', '^\\.\\n(?<a>[^]*?)^\\.\\n(?<b>[^]*?)^\\.$', '.\na\n.\nb\n.\n\n.\nc\n.\nd\n.\n'],
  ['is data', '^(?<a>\\w+)\\n=\\n(?<b>\\w+)$', 'a\n=\na\nb\n=\nb\n'],
])('check does not warn of an opening line that %s', async (_name, match, spec) => {
  expect(await checkWarnings(ruled({ files: 'spec', match }, ITEM, { spec }))).toEqual([]);
});

test.each([
  ['an opening line', '<\na\n>\n< \nb\n>\n', /^t.txt:4 +"match" misses 1 case, .* spaces or tabs/],
  ['a closing line', '<\na\n>\t\n<\nb\n>\n', /^t.txt:1 +"match" misses 1 case/],
  ['data', '<\na \n>\n<\nb\n>\n', /^$/],
])('a run tells whether blanks at the end of %s lose a case', async (_name, text, said) => {
  const each = { files: 't.txt', match: '^<\\n(?<body>[^]*?)^>$', prose: true };
  const { manifest } = await run(ruled(each, { id: '{{number}}' }, { 't.txt': text }), ['--impl', 'true']);
  expect(manifest.warnings.join()).toMatch(said);
});

test('a run tells of blanks on the empty line between two cases', async () => {
  const each = { files: 't.txt', match: '^(?<body>[^]+?)\\n\\n' };
  const root = ruled(each, { id: '{{number}}' }, { 't.txt': 'a\n\nb\n \nc\n\n' });
  expect((await run(root, ['--impl', 'true'])).manifest.warnings.join()).toMatch(/^t.txt:3 +"match" misses 1 case/);
});

test('blanks that lose every case of a file are an error that names them', async () => {
  const root = ruled({ files: 't.txt', match: '^(?<word>\\w+)$' }, { id: '{{number}}' }, { 't.txt': 'a \nb \n' });
  expect(await refusal(root)).toMatch(/^t.txt:1 +"match" misses 2 cases/);
});
