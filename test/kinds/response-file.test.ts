import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, read, run, suite } from '../support/conform.ts';
import { runScripts, SHELL, script, surprises } from '../support/scripts.ts';

const JSON_OUT = { kind: 'json-exact', response_file: 'out', value: { a: 1 } };
const WRITES = `echo '{"a": 1}' > out`;

test('each kind that reads stdout judges the file, and not stdout', async () => {
  const kinds = {
    subset: { value: { a: 'x' } },
    exact: { kind: 'json-exact', value: { a: 'x' } },
    text: { kind: 'text', value: '{"a":"x"}' },
    bytes: { kind: 'bytes', value: '{"a":"x"}\n' },
    field: { kind: 'json-field-text', field: 'a', value: 'x' },
    evaluate: { kind: 'evaluate', evaluator: 'sh judge.sh' },
  };
  const cases = Object.entries(kinds).flatMap(([name, keys]) => {
    const wanted = { ...keys, response_file: 'd/out' };
    const wrong = name === 'evaluate' ? 'verdict' : 'mismatch';
    return [
      script(`passed/${name}`, `mkdir d; echo '{"a":"x"}' > d/out; echo chatter`, wanted),
      script(`${wrong}/${name}`, `mkdir d; echo '{"a":"y"}' > d/out; echo '{"a":"x"}'`, wanted),
      script(`bad-output/${name}`, `echo '{"a":"x"}'`, wanted),
    ];
  });
  const judge = `grep -q x && v=reached || v=invalid; echo "{\\"verdict\\": \\"$v\\"}"`;
  const ran = await runScripts(cases, {}, { 'judge.sh': judge });
  expect(surprises(ran)).toEqual({});
  expect(ran.results['mismatch/text'].problems[0]).toMatch(/^the file "d\/out" differs/);
});

test('only a regular file that the implementation wrote inside its folder is an answer', async () => {
  const stale = { fixture_dir: 'fixture' };
  const cases = [
    script('bad-output/link-out', `echo '{"a":1}' > "$HOME/x"; ln -s "$HOME/x" out`, JSON_OUT),
    script('bad-output/fifo', 'mkfifo out', JSON_OUT),
    script('bad-output/folder', 'mkdir out', JSON_OUT),
    script('bad-output/stale', 'true', JSON_OUT, stale),
    script('bad-output/stale-own', 'chmod +x out', JSON_OUT, { files: { out: '{"a":1}' } }),
    script('output-limit/huge', 'head -c 2000 /dev/zero > out', JSON_OUT),
    script('exit-code/wrote', `${WRITES}; exit 1`, JSON_OUT),
    script('passed/rewritten-alike', WRITES, JSON_OUT, stale),
    script('passed/link-within', `${WRITES}; mv out x; ln -s x out`, JSON_OUT),
    script('passed/path', 'pwd > out', { kind: 'text', response_file: 'out', value: '{cwd}' }),
    script('passed/real-path', 'pwd > out', { kind: 'text', response_file: 'out', value: { template: '{cwd}' } }),
    script('passed/members', `${WRITES}; echo 2`, { all_of: [JSON_OUT, { value: 2 }] }),
    script('mismatch/real-stdout', WRITES, { ...JSON_OUT, stdout_matches: 'a' }),
  ];
  const ran = await runScripts(cases, {}, { 'fixture/out': '{"a": 1}\n' }, ['--max-output', '1000']);
  expect(surprises(ran)).toEqual({});
  const said = (id) => ran.results[`bad-output/${id}`].problems[0];
  expect(said('link-out')).toContain('a link out of the work folder');
  expect(said('fifo')).toContain('a FIFO');
  expect(said('stale')).toContain('had not written');
});

test('a failure, --keep, show, golden and audit use the file', async () => {
  const root = suite([
    script('broken', 'echo oops > out; echo chatter', JSON_OUT),
    script('loose', `echo '{"a":1,"b":2}' > out`, { response_file: 'out', value: { a: 1 } }),
    script('new', 'echo answer > out; echo chatter', { kind: 'text', response_file: 'out', file: 'new.txt' }),
    script('none', 'echo chatter', { kind: 'text', response_file: 'out', file: 'none.txt' }),
  ]);
  const ran = await run(root, [...SHELL, 'broken', '--keep', 'kept', '--reporter', 'pretty']);
  expect(ran.results.broken).toMatchObject({ got_from: 'file', response_file: 'out', stdout: expect.any(String) });
  expect(ran.stdout).toContain('got in out: oops');
  expect(read(join(root, 'kept/broken/work/out'))).toBe('oops\n');
  expect((await conform(root, ['show', 'broken'])).stdout).toContain('the file "out"');
  const recorded = await conform(root, ['golden', ...SHELL, 'new']);
  expect(read(root, 'new.txt'), recorded.stderr).toBe('answer\n');
  const refused = await conform(root, ['golden', ...SHELL, 'none']);
  expect(refused.stdout + refused.stderr).toContain('the file "out" was not there');
  const audit = await conform(root, ['audit', ...SHELL, 'loose']);
  expect(audit.stdout).toMatch(/out: .*\/b/);
  expect(audit.stdout).not.toMatch(/not written|\/a\b/);
});

test('a secret in the file is hidden', async () => {
  const cases = [script('leak', 'echo "[\\"$TOKEN" > out', JSON_OUT, { live: true })];
  const ran = await runScripts(cases, { secrets: ['TOKEN'] }, {}, ['--allow-live'], {
    env: { TOKEN: 'hunter2hunter2' },
  });
  expect(ran.results.leak.response).toContain('***');
  expect(JSON.stringify(ran.manifest)).not.toContain('hunter2');
});

test.each([
  ['a command', { run: 'node tool.mjs' }],
  ['a batch implementation', { run: 'node tool.mjs', batch: true }],
  ['a function', { function: 'function.mjs' }],
])('%s may answer in a file, as a validator too', async (_sort, how) => {
  const write = `import fs from 'node:fs';
    const copy = (from) => { if (fs.statSync(from).size) fs.copyFileSync(from, 'report.json'); };`;
  const files = {
    'tool.mjs': `${write} copy(process.argv.at(-1)); console.log('chatter');`,
    'function.mjs': `${write} export default ({ args }) => { copy(args.at(-1)); return 'chatter'; };`,
    'in/broken': '{"findings": [{"rule": "r"}]}',
    'in/empty': '',
  };
  const linting = (id, path, expect) => ({ id, command: 'lint', args: [path], expect });
  const cases = [
    linting('passed/found', 'in/broken', { kind: 'findings', rules: ['r'] }),
    linting('mismatch/found', 'in/broken', { kind: 'findings', rules: [] }),
    linting('bad-output/no-report', 'in/empty', { kind: 'findings', rules: [] }),
    linting('passed/json', { file: 'in/broken' }, { response_file: 'report.json', value: { findings: [{}] } }),
  ];
  const implementations = { tool: { ...how, findings: { from: { file: 'report.json' } } } };
  const ran = await run(suite(cases, { implementations }, files), ['--impl', 'tool']);
  expect(surprises(ran), JSON.stringify(ran.results)).toEqual({});
  expect(ran.results['mismatch/found'].response).toContain('"rule"');
});
