// These run Windows' own Node in Wine. Wine is not Windows: its taskkill, for one, cannot end a tree of processes.
import { closeSync, cpSync, existsSync, openSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { step } from '../action/step.ts';
import { castSuite, JAVASCRIPT, PYTHON, VERDICTS } from '../implementation/function-cast.ts';
import { CLI, conform, folder, ROOT, read, run, start, suite } from '../support/conform.ts';

const NODE_FOLDER = join(ROOT, '.ci/tools/windows');
const PYTHON_FOLDER = join(ROOT, '.ci/tools/windows-python');
// Debian's `wine` is a shell script, which drops variables with a hyphen in their name, such as INPUT_FAIL-ON.
const WINE = '/usr/lib/wine/wine64';
const WINESERVER = '/usr/lib/wine/wineserver';
const WINE_ENV = {
  WINEPREFIX: folder(),
  WINEPATH: `Z:${NODE_FOLDER};Z:${PYTHON_FOLDER}`,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  LC_ALL: 'C.UTF-8',
};
const NODE = [WINE, join(NODE_FOLDER, 'node.exe')];
const ACTION = join(ROOT, relative(ROOT, CLI).replace('cli', 'action'));
const JCS = 'node examples/jcs/jcs.mjs';
const text = (value) => ({ kind: 'text', value });

/** Output goes to a file, because Windows' Node cannot use the sockets that Linux's gives a child. */
async function onceInWine(argv, { cwd = ROOT, env = {} } = {}) {
  const path = join(folder(), 'log');
  const log = openSync(path, 'w');
  const { done } = start(argv, { cwd, env: { ...WINE_ENV, ...env }, stdio: ['ignore', log, log], timeout: 300_000 });
  closeSync(log);
  return { code: (await done).code, log: read(path) };
}

/** Under Wine, starting a process now and then fails with no cause given. Only that failure gets two more tries. */
async function inWine(argv, options, tries = 3) {
  const ended = await onceInWine(argv, options);
  return tries > 1 && /cannot start .*: unknown error/.test(ended.log) ? inWine(argv, options, tries - 1) : ended;
}

async function runOnWindows(cwd, args, env = {}) {
  const out = folder();
  const { code, log } = await inWine([...NODE, CLI, 'run', '--out', `Z:${out}`, ...args], { cwd, env });
  expect(existsSync(join(out, 'manifest.json')), log).toBe(true);
  const manifest = JSON.parse(read(out, 'manifest.json'));
  const verdicts = Object.fromEntries(manifest.results.map(({ id, reason, status }) => [id, reason ?? status]));
  return { code, log, manifest, verdicts };
}

async function expectLinuxDigests(cwd, args) {
  const [linux, windows] = await Promise.all([run(cwd, args), runOnWindows(cwd, args)]);
  expect(windows.code, windows.log).toBe(0);
  expect(windows.manifest.summary.passed).toBe(linux.manifest.summary.total);
  expect([windows.manifest.digest, windows.manifest.suite.digest]).toEqual([
    linux.manifest.digest,
    linux.manifest.suite.digest,
  ]);
  return windows.manifest;
}

beforeAll(async () => {
  for (const path of [...NODE, PYTHON_FOLDER])
    expect(existsSync(path), `${path} is missing; .ci/run installs it`).toBe(true);
  // The first program makes Wine's folder, and the server saves the version there as it stops.
  await inWine([WINE, 'winecfg', '-v', 'win10']);
  await inWine([WINESERVER, '--wait']);
  // Otherwise Wine's server and services stop after each program, and start again for the next.
  await inWine([WINESERVER, '--persistent=60']);
  expect((await inWine([...NODE, '-p', 'process.platform'])).log).toBe('win32\n');
});

afterAll(async () => {
  await inWine([WINESERVER, '--kill']);
  await inWine([WINESERVER, '--wait']);
});

describe("with Linux's digests", () => {
  test('the bundled suite passes, with a process for each case', async () => {
    const { summary } = await expectLinuxDigests(ROOT, ['--suite', 'bundled', '--impl', JCS]);
    expect(summary.passed).toBeGreaterThanOrEqual(120);
  });

  test('dialogues pass', async () => {
    await expectLinuxDigests(ROOT, ['--suite', 'examples/worker', '--impl', 'javascript', 'session']);
  });

  test('goldens recorded on either system pass on the other, and fail a wrong port', async () => {
    const tool = `import fs from 'node:fs';
      const [verb, name] = process.argv.slice(2);
      if (verb === 'shout') fs.writeFileSync(name, fs.readFileSync(name, 'utf8').toUpperCase());
      if (verb === 'nest') fs.mkdirSync('a/b', { recursive: true }), fs.renameSync(name, 'a/b/é.txt');
      if (verb === 'where') console.log(process.cwd());
      if (verb === 'refuse') process.exitCode = 3;`;
    const cases = ['shout', 'nest', 'where', 'refuse'].map((command) => ({
      id: `tool/${command}:One`,
      command,
      args: ['note.txt'],
      fixture_dir: 'in',
      isolate: true,
      expect: { kind: 'golden' },
    }));
    const settings = { reference: 'tool', implementations: { tool: { run: 'node tool.mjs' } } };
    const files = { 'tool.mjs': tool, 'port.mjs': tool.replace('Upper', 'Lower'), 'in/note.txt': 'One\r\ntwo\n' };
    const [fromLinux, fromWindows] = [suite(cases, settings, files), suite(cases, settings, files)];
    expect((await conform(fromLinux, ['golden'])).code).toBe(0);
    expect(await inWine([...NODE, CLI, 'golden'], { cwd: fromWindows })).toMatchObject({ code: 0 });
    await expectLinuxDigests(fromLinux, []);
    await expectLinuxDigests(fromWindows, []);
    const { verdicts } = await runOnWindows(fromLinux, ['--impl', 'node port.mjs']);
    expect(Object.entries(verdicts).filter(([, verdict]) => verdict !== 'passed')).toEqual([
      ['tool/shout:One', 'mismatch'],
    ]);
  });

  test('the action passes the bundled suite in a batch, and fails a wrong implementation', async () => {
    const workspace = folder({ 'wrong.mjs': 'console.log(0)' });
    cpSync(join(ROOT, 'examples/jcs'), join(workspace, 'examples/jcs'), { recursive: true });
    // As in `inWine`, the log goes to a file. The outputs end their lines in CRLF, and `step` reads LF.
    const throughFile = `const log = fs.openSync(process.env.RUNNER_TEMP + '/log', 'w');
      const { status } = child_process.spawnSync(process.argv[1], process.argv.slice(2), { stdio: ['ignore', log, log] });
      process.stdout.write(fs.readFileSync(process.env.RUNNER_TEMP + '/log'));
      const outputs = process.env.GITHUB_OUTPUT;
      fs.writeFileSync(outputs, fs.readFileSync(outputs, 'utf8').replaceAll('\\r\\n', '\\n'));
      process.exitCode = status ?? 3;`;
    const windows = {
      program: [process.execPath, '-e', throughFile, ...NODE, ACTION],
      env: { ...WINE_ENV, RUNNER_OS: 'Windows' },
    };
    const inputs = { suite: 'bundled', implementation: JCS, batch: true };
    const [linux, passed] = await Promise.all([step(workspace, inputs), step(workspace, inputs, windows)]);
    expect(passed.code, passed.log).toBe(0);
    expect(passed.outputs).toMatchObject({ ok: 'true', passed: linux.outputs.total, digest: linux.outputs.digest });
    expect(passed.summary).toContain('rfc8785');

    const wrong = { suite: 'bundled', implementation: 'node wrong.mjs', select: 'strings/nul' };
    const failed = await step(workspace, wrong, windows);
    expect([failed.code, failed.outputs.failed], failed.log).toEqual([1, '1']);
    expect(failed.errors[0].message).toContain('strings/nul');
  });
});

describe.each([JAVASCRIPT, PYTHON])('the function in $file', (language) => {
  const flags = ['--function', language.file, '--timeout', '60'];

  test("has Linux's verdicts and digest", async () => {
    const root = castSuite(language);
    const [linux, windows] = await Promise.all([run(root, flags), runOnWindows(root, flags)]);
    expect(windows.verdicts, windows.log).toEqual(VERDICTS);
    expect(windows.manifest.digest).toBe(linux.manifest.digest);
    expect(windows.log).toContain(language.bug);
  });

  test('loses only its own case to a hang', async () => {
    const cases = [
      { id: 'a', command: 'hang', timeout: 2, expect: text('') },
      { id: 'b', command: 'echo', stdin: 'x', expect: text('x') },
    ];
    const { verdicts } = await runOnWindows(castSuite(language, cases), ['--function', language.file, '-j1']);
    expect(verdicts).toEqual({ a: 'timeout', b: 'passed' });
  });
});

describe('on Windows', () => {
  const NODE_E = ['--impl', 'node -e'];

  test.each([['TEMP'], ['TMP'], ['USERPROFILE'], ['APPDATA'], ['LOCALAPPDATA']])('%s is isolated', async (name) => {
    const script = `const mark = path.join(process.env.${name}, 'mark-${name}');
      console.log(fs.existsSync(mark));
      fs.writeFileSync(mark, '');`;
    const cases = ['a', 'b'].map((id) => ({ id, args: [script], isolate: true, expect: text('false') }));
    const { verdicts } = await runOnWindows(suite(cases), [...NODE_E, '-j1']);
    expect(verdicts).toEqual({ a: 'passed', b: 'passed' });
  });

  test("a case's variable wins over an inherited one in other letter case", async () => {
    const cases = [{ id: 'a', args: ['console.log(process.env.MY_VAR)'], env: { my_var: 'x' }, expect: text('x') }];
    expect((await runOnWindows(suite(cases), NODE_E, { MY_VAR: 'inherited' })).verdicts).toEqual({ a: 'passed' });
  });

  test('an argument is no path because a file has its name in other letter case', async () => {
    const cases = [
      { id: 'a', args: ['console.log(process.argv[1])', 'license'], fixture_dir: 'in', expect: text('license') },
    ];
    const root = suite(cases, {}, { LICENSE: '', 'in/LICENSE': '' });
    expect((await runOnWindows(root, NODE_E)).verdicts).toEqual({ a: 'passed' });
  });

  test('an argument that a .cmd file cannot be given costs its own case only', async () => {
    const cases = Object.entries({ lf: 'a\nb', cr: 'a\rb', plain: 'a' }).map(([id, argument]) => ({
      id,
      args: [argument],
      expect: text('ran'),
    }));
    const root = suite(cases, {}, { 'tool.cmd': '@echo ran\r\n' });
    const { code, verdicts, log } = await runOnWindows(root, ['--impl', './tool.cmd']);
    expect([code, verdicts]).toEqual([1, { lf: 'not-runnable', cr: 'not-runnable', plain: 'passed' }]);
    expect(log).toContain('line break');
  });

  test("a timeout does not wait for the program's own end when taskkill fails", async () => {
    const script = "fs.writeFileSync('pid', String(process.pid)); setTimeout(() => fs.writeFileSync('end', ''), 30000)";
    const root = suite([{ id: 'a', args: [script], timeout: 4, expect: { kind: 'exit-only' } }]);
    expect((await runOnWindows(root, NODE_E)).verdicts).toEqual({ a: 'timeout' });
    expect(existsSync(join(root, 'end'))).toBe(false);
    expect((await inWine([...NODE, '-e', `process.kill(${read(root, 'pid')}, 0)`])).log).toContain('ESRCH');
  });
});
