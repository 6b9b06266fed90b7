import { expect, test } from 'vitest';
import { conform, folder, read, run, suite } from '../support/conform.ts';
import { SHELL, script } from '../support/scripts.ts';

const NBSP = '\u00a0';
const CLEAN = '- id: a\n  args: ["true"]\n  expect:\n    kind: exit-only\n';

test.each([
  ['a.case.yaml', CLEAN.replaceAll('  ', '\t'), /:2 .*indented with tabs/],
  ['a.case.yaml', 'id: a\nexpect:\n\tkind: exit-only\n', /:3 .*indented with tabs/],
  ['a.case.yaml', CLEAN.replaceAll('  ', NBSP + NBSP), /:2\b.*indented with no-break spaces/],
  ['a.case.yaml', CLEAN.replace('    kind', `  ${NBSP} kind`), /:4\b.*indented with no-break spaces/],
  ['a.case.yaml', `id: a\nexpect:\n${NBSP}${NBSP}kind: exit-only\n`, /:3\b.*indented with no-break spaces/],
  ['a.case.yaml', `id:${NBSP}a\nexpect: {value: 1}\n`, /:1\b.*no-break space follows/],
  ['a.case.yaml', `id:${NBSP}a\n\n# why\nexpect: {value: 1}\n`, /:1\b.*no-break space follows/],
  ['a.case.yaml', `expect: {value: 1}\nid:${NBSP}a\n`, /:2\b.*no-break space follows/],
  ['a.case.yaml', `stdin: x\nid:${NBSP}a\nexpect: {value: 1}\n`, /:2\b.*no-break space follows/],
  ['a.case.yaml', CLEAN.replace('id: ', `id:${NBSP}`), /:1\b.*no-break space follows/],
  ['a.case.yaml', CLEAN.replace('kind: ', `kind:${NBSP}`), /:3\b.*no-break space follows/],
  ['a.case.yaml', `{id:${NBSP}a, expect: {value: 1}}\n`, /:1\b.*no-break space follows/],
  ['a.case.yaml', `id:${NBSP}a\n`, /:1\b.*no-break space follows/],
  ['a.case.yaml', `\`\`\`yaml\n${CLEAN}\`\`\`\n`, /:1 .*inside a Markdown fence/],
  ['a.case.yaml', `Here it is:\n\n\`\`\`yaml\n${CLEAN}\`\`\`\n`, /:3 .*inside a Markdown fence/],
  ['a.case.yaml', `~~~\n${CLEAN}~~~\n`, /:1 .*inside a Markdown fence/],
  ['a.case.json', '```json\n{"id": "a"}\n```\n', /:1 .*inside a Markdown fence/],
])('%s saved as %j is refused in those words', async (name, text, message) => {
  const ended = await conform(folder({ [`cases/${name}`]: text }), ['list']);
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('tabs, no-break spaces and fences in a block of text are text', async () => {
  const text = `\ta\n${NBSP}b: c\n\`\`\`\n`;
  const root = folder({ 'cases/a.case.yaml': `stdin: |2\n${text.replace(/^(?=.)/gm, '  ')}expect: {value: 1}\n` });
  expect(JSON.parse((await conform(root, ['list', '--json'])).stdout)[0].stdin).toBe(text);
});

test('a no-break space is text in a key that does not start its line, and in a value', async () => {
  const root = folder({ 'cases/a.case.yaml': `args:\n  - Note:${NBSP}x\nexpect:\n  value: {${NBSP}k: 1}\n` });
  expect(JSON.parse((await conform(root, ['list', '--json'])).stdout)).toMatchObject([
    { args: [`Note:${NBSP}x`], expect: { value: { [`${NBSP}k`]: 1 } } },
  ]);
});

test('a case file whose name is nearly right is named in a warning, in every report', async () => {
  const names = ['b.case.YAML', 'c.case.JSON', 'd.Case.yml', 'e.case.yaml.txt', 'f.cases.yaml'];
  const files = Object.fromEntries([...names, 'g.case.yaml.bak'].map((name) => [`cases/${name}`, CLEAN]));
  const root = suite([script('x', 'true')], {}, files);
  const { code, manifest, out, stdout } = await run(root, [...SHELL, '--reporter', 'pretty']);
  expect([code, manifest.warnings.length]).toEqual([0, names.length]);
  await conform(out, ['report', 'manifest.json', '--out', '.']);
  const reports = [stdout, ...['results.tap', 'junit.xml', 'index.html', 'report.md'].map((name) => read(out, name))];
  for (const report of reports) for (const name of names) expect(report).toContain(`cases/${name}`);
  expect((await conform(root, ['check'])).stdout).toContain('0 faults, 5 warnings');
});

test('YAML with more values than the heap can parse is refused, and as much text is read', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=100' };
  const many = 'a:,'.repeat(700_000);
  const listOf = (text) => conform(folder({ 'cases/a.case.yaml': text }), ['list'], { env });
  expect(await listOf(`expect:\n  value: [${many}]\n`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/a.case.yaml {2}has 2.0 MiB .* use JSON/),
  });
  for (const text of [`"${many}"`, `|\n    ${many}`]) {
    expect(await listOf(`expect:\n  value: ${text}\n`)).toMatchObject({ code: 0, stdout: 'a\n' });
  }
});
