import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folder, read, suite, write } from '../support/conform.ts';
import { startResultsService } from '../support/results-service.mjs';
import { echoCases, METADATA, messages, pullRequestEvent, startStep, step, unzip } from './step.ts';

const LINES = {
  'conform.json': { manifest: false },
  'cases/lines.case.json': { stdin: 'a\nb\nwrong\n', expect: { kind: 'text', file: 'golden/lines.txt' } },
  'golden/lines.txt': 'a\nb\nc\n',
};

function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));
}

describe.concurrent('a run', () => {
  test('that passes sets every output, uploads its files, and leaves the workspace clean', async () => {
    const service = await startResultsService();
    const root = suite([...echoCases('a', 'b'), { ...echoCases('c')[0], skip: 'not yet' }]);
    const { code, outputs, errors, summary } = await step(
      root,
      { implementation: 'cat', 'retention-days': 3 },
      { service },
    );
    expect([code, errors]).toEqual([0, []]);
    expect([...Object.keys(outputs), 'report-dir'].sort()).toEqual(Object.keys(METADATA.outputs).sort());
    expect(outputs).toMatchObject({ ok: 'true', total: '3', passed: '2', failed: '0', skipped: '1' });
    expect(outputs.digest).toBe(JSON.parse(read(outputs.manifest)).digest);
    expect(summary).toMatch(/^## ✅/);
    const [{ id, zip, expiresAt }] = service.artifacts;
    expect(outputs['artifact-id']).toBe(id);
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(3);
    expect(unzip(zip)).toMatchObject({
      'results.tap': read(outputs.tap),
      'junit.xml': read(outputs.junit),
      'manifest.json': read(outputs.manifest),
    });
    expect(readdirSync(root).sort()).toEqual(['cases', 'conform.json']);
  });

  test('names a failure in the log while the run goes on', async () => {
    const [bad, slow] = echoCases('bad', 'slow');
    const root = suite([
      { ...bad, args: ['echo "##[error]x"'] },
      { ...slow, args: ['while [ ! -e go ]; do sleep 0.05; done; cat'] },
    ]);
    const { child, ended } = startStep(root, { implementation: 'sh -c', timeout: 60 });
    let live = '';
    child.stdout.on('data', (text) => (live += text));
    try {
      await vi.waitFor(() => expect(live).toMatch(/^✗ bad {3}mismatch: /m), { timeout: 20_000, interval: 20 });
    } finally {
      write(root, { go: '' });
    }
    expect((await ended).errors).toHaveLength(1);
  });

  test('passes its selection to the engine', async () => {
    const cases = echoCases('a/1', 'a/2', 'a/3', 'a/4', 'b', 'c').map((each, at) => ({
      ...each,
      tier: at === 1 ? 3 : 1,
      tags: at === 2 ? [] : [at ? 'fast' : 'slow'],
    }));
    const selection = { select: 'a\n\n  b\r\n', exclude: 'a/4', tier: '1', tag: 'fast, slow', shard: '2/2' };
    const { outputs } = await step(suite(cases), { implementation: 'cat', name: 'mine', jobs: 1, ...selection });
    expect(JSON.parse(read(outputs.manifest))).toMatchObject({ implementation: 'mine', results: [{ id: 'b' }] });
  });

  test('passes timeout, no-skip and allow-live to the engine', async () => {
    const [slow, skipped, live] = echoCases('slow', 'skipped', 'live');
    const root = suite([
      { ...slow, args: ['sleep 30'] },
      { ...skipped, skip: 'no' },
      { ...live, live: true, args: ['cat'] },
    ]);
    const { outputs } = await step(root, {
      implementation: 'sh -c',
      timeout: 1,
      'no-skip': 'True',
      'allow-live': true,
    });
    const { results } = JSON.parse(read(outputs.manifest));
    expect(results.map(({ reason, status }) => reason ?? status)).toEqual(['passed', 'skipped', 'timeout']);
  });

  test.for([
    [{ repo: { id: 2 } }, 0, '1'],
    [{ repo: { id: 1 } }, 1, undefined],
    [{ repo: { id: 2 }, name: 'pull_request_target' }, 1, undefined],
  ])('skips live cases with empty secrets only where GitHub withholds them: %j', async ([event, ...expected]) => {
    const [plain, live] = echoCases('plain', 'live');
    const root = suite([plain, { ...live, live: true }], { secrets: ['TOK'] });
    const options = { event: pullRequestEvent(event), env: { TOK: '' } };
    const { code, outputs } = await step(root, { implementation: 'cat', 'allow-live': true }, options);
    expect([code, outputs.skipped]).toEqual(expected);
    if (code === 0) expect(read(outputs.manifest, '')).toContain('secrets that a fork lacks');
  });

  test('passes crash-matches to the engine', async () => {
    const root = suite([{ id: 'a', args: ['echo Oops >&2; exit 1'], expect: { kind: 'exit-only', exit_code: 1 } }]);
    const { code, errors } = await step(root, { implementation: 'sh -c', 'crash-matches': '^Oops' });
    expect([code, messages(errors)]).toEqual([1, expect.stringMatching(/^a: crash/)]);
  });

  test('with no suite of its own uses the bundled one, and says so', async () => {
    const { code, notices, outputs } = await step(folder(), { implementation: 'cat', shard: '1/20' });
    expect(code).toBe(1);
    expect(messages(notices)).toContain('bundled suite');
    expect(JSON.parse(read(outputs.manifest)).suite.name).toBe('rfc8785');
  });

  test('with no implementation says that the reference runs', async () => {
    const root = suite(echoCases('a'), { reference: 'ours', implementations: { ours: { run: 'cat' } } });
    const { code, notices } = await step(root, {});
    expect([code, messages(notices)]).toEqual([0, expect.stringContaining('reference')]);
  });

  test('that is cancelled fails with fail-on: regression, though all that passed before has passed again', async () => {
    const exits = (id, text) => ({ id, args: [text], expect: { kind: 'exit-only' } });
    const before = await step(suite([exits('a', 'true'), exits('b', 'false')]), { implementation: 'sh -c' });
    const root = suite([exits('a', 'true'), exits('b', 'touch started; sleep 60')]);
    const inputs = { implementation: 'sh -c', jobs: 1, baseline: before.outputs.manifest, 'fail-on': 'regression' };
    const { child, ended } = startStep(root, inputs);
    await vi.waitUntil(() => existsSync(join(root, 'started')), { timeout: 50_000 });
    child.kill('SIGINT');
    const { code, outputs } = await ended;
    expect([code, JSON.parse(read(outputs.manifest)).changes.regressed]).toEqual([1, []]);
  });

  test('that is cancelled fails even with fail-on: never, and keeps what it has', async () => {
    const root = suite([{ id: 'a', args: ['touch started; sleep 60'], expect: { kind: 'exit-only' } }]);
    const { child, ended } = startStep(root, { implementation: 'sh -c', 'fail-on': 'never' });
    await vi.waitUntil(() => existsSync(join(root, 'started')), { timeout: 50_000 });
    child.kill('SIGINT');
    const { code, errors, outputs, summary } = await ended;
    expect([code, outputs.ok, messages(errors)]).toEqual([1, 'false', expect.stringContaining('cancelled')]);
    expect(JSON.parse(read(outputs.manifest)).complete).toBe(false);
    expect(summary).toMatch(/^## ❌/);
  });
});

describe.concurrent('an annotation', () => {
  test.for([{ suite: 'pkg/a' }, { 'working-directory': 'pkg/a' }])(
    'names the case, at the line of the first difference, from the workspace: %o',
    async (inputs) => {
      const workspace = join(folder(), 'link');
      symlinkSync(folder(under('pkg/a', LINES)), workspace);
      const { code, errors } = await step(workspace, { implementation: 'cat', ...inputs });
      expect(code).toBe(1);
      expect(errors).toMatchObject([
        { file: 'pkg/a/golden/lines.txt', line: '3', message: expect.stringMatching(/^lines: mismatch/) },
      ]);
    },
  );

  test('has no file when the suite is outside the workspace, and no colour when the log has', async () => {
    const inputs = { implementation: 'cat', 'working-directory': folder(LINES) };
    const { errors, log } = await step(folder(), inputs, { env: { NO_COLOR: '' } });
    expect(errors.map(({ file, line }) => [file, line])).toEqual([[undefined, undefined]]);
    expect([log.includes('\x1b[31m'), messages(errors).includes('\x1b')]).toEqual([true, false]);
  });

  test('is a warning when fail-on lets the step pass', async () => {
    const { code, errors, warnings, outputs } = await step(folder(LINES), {
      implementation: 'cat',
      'fail-on': 'never',
    });
    expect([code, errors, outputs.ok]).toEqual([0, [], 'false']);
    expect(warnings).toMatchObject([{ file: 'golden/lines.txt' }]);
  });

  test('points at the known failure to delete', async () => {
    const root = suite(echoCases('a', 'b'), {}, { 'all.txt': '# none\n', 'linux.txt': '# Linux\nb\n' });
    const { code, errors } = await step(root, { implementation: 'cat', 'known-failures': 'all.txt\nlinux.txt' });
    expect([code, errors]).toMatchObject([1, [{ file: 'linux.txt', line: '2' }]]);
  });

  test('goes to regressions first, new skips among them', async () => {
    const old = echoCases(...Array.from({ length: 12 }, (_, at) => `bad/${at}`));
    const [broken, skipped] = echoCases('y', 'z');
    const before = await step(suite([...old, broken, skipped]), { implementation: 'sed s/bad//' });
    const inputs = { implementation: 'sed s/[by]//', baseline: before.outputs.manifest, 'fail-on': 'regression' };
    const { code, errors } = await step(suite([...old, broken, { ...skipped, skip: 'later' }]), inputs);
    expect(code).toBe(1);
    expect(errors.slice(0, 3).map(({ message }) => message.split(':')[0])).toEqual(['z', 'y', 'bad/0']);
  });

  test('is made for each cause and for all stale entries as one, before a cause gets a second', async () => {
    const ids = (prefix, length) => Array.from({ length }, (_, at) => `${prefix}${at}`);
    const root = suite(
      echoCases(...ids('a/wrong', 30), 'b/wrong', ...ids('right', 20)),
      {},
      { 'known.txt': ids('right', 20).join('\n') },
    );
    const { errors, notices, log, summary } = await step(root, {
      implementation: 'sed s/wrong/other/',
      'known-failures': 'known.txt',
    });
    const titles = errors.map(({ title }) => title.split(': ')[1]);
    expect(titles).toEqual([...ids('a/wrong', 8), 'b/wrong', '20 stale entries']);
    expect(errors[0].message).toContain('one of 30 with the cause mismatch');
    expect(errors[9]).toMatchObject({ file: 'known.txt', line: '1' });
    expect(messages(notices)).toContain('22 of 51 failures');
    expect(log).toMatch(/^30 mismatch[\s\S]*^20 stale entries: .*\n {2}known.txt:1 right0$/m);
    expect(summary).toMatch(/\| a\/wrong29 \|[\s\S]*\| known.txt:20 right19 \|/);
  });

  test('goes on the line that raised, once for each cause, and none is for a known failure', async () => {
    const library = "export default ({ text }) => {\n  if (text.includes('old')) null.a;\n  null.b;\n};";
    const files = { 'src/lib.mjs': library, 'known.txt': 'old (crash)\n' };
    const root = suite(echoCases('longest', 'a', 'long', 'old'), {}, files);
    const { errors } = await step(root, { function: 'src/lib.mjs', 'known-failures': 'known.txt' });
    expect(errors).toMatchObject([{ file: 'src/lib.mjs', line: '3', title: expect.stringMatching(/: 3 failures$/) }]);
    expect(errors[0].message).toMatch(/^crash: TypeError.*\n3 failures; the smallest is a\b[\s\S]*input: a/);
  });
});

describe.concurrent('text from an implementation', () => {
  test('never reaches the runner as a command, nor the summary as markup', async () => {
    const text = '  ::stop::x\na ##[stop]y\n\r::stop::z\r##[stop]z\n```\n<script>\n| a | b |\n';
    const root = suite([{ id: '::stop::##[stop]', stdin: text, expect: { kind: 'text', value: 'other' } }]);
    const { commands, summary, log } = await step(root, {
      implementation: 'sh -c "cat; echo ::stop::e >&2"',
      name: '##[stop]',
    });
    expect(commands.map(({ command }) => command)).toEqual(['error']);
    expect(log).not.toContain('##[');
    expect(summary).toContain('<script>');
    expect(summary.replace(/^(`{3,})\w+\n[\s\S]*?^\1$/gm, '')).not.toMatch(/<script>|\| a \|/);
  });

  test('is no command in a set-up error either', async () => {
    const root = suite([{ ...echoCases('a')[0], '\n::stop::##[stop]': 1 }]);
    const { commands, log } = await step(root, { implementation: 'cat' });
    expect(commands.map(({ command }) => command)).toEqual(['error']);
    expect(log).not.toContain('##[');
  });
});

describe.concurrent('an upload', () => {
  test('survives beside that of a step that is alike in every way, also when the run fails', async () => {
    const service = await startResultsService();
    const inputs = { implementation: 'cat', name: 'a/b: "c"*' };
    await Promise.all([1, 2].map(() => step(folder(LINES), inputs, { service })));
    expect(service.artifacts.map(({ zip }) => JSON.parse(unzip(zip)['manifest.json']).ok)).toEqual([false, false]);
  });

  test('that fails is a warning, and leaves the verdict', async () => {
    const { code, warnings, outputs } = await step(suite(echoCases('a')), { implementation: 'cat', upload: true });
    expect([code, outputs.ok, outputs['artifact-id']]).toEqual([0, 'true', undefined]);
    expect(messages(warnings)).toContain('was not uploaded');
  });
});
