// Functions in the interpreters that `npm test` may not need: Python, the oldest one too, a newer Node, and tsx.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  castSuite,
  JAVASCRIPT,
  PYTHON,
  testFunctions,
  testLoadErrors,
  testRejections,
  VERDICTS,
} from '../implementation/function-cast.ts';
import { ROOT, run, start, suite } from '../support/conform.ts';

const OLDEST_PYTHON = join(ROOT, '.ci/tools/python/bin/python3');
const NODE_24 = join(ROOT, '.ci/tools/bin/node');
const text = (value) => ({ kind: 'text', value });

describe('in Python', () => {
  testFunctions(PYTHON);
  testLoadErrors([
    ['f.py', 'def run(', /f\.py", line 1[\s\S]*SyntaxError/],
    ['f.py', 'import absent', /does not load[\s\S]*No module named 'absent'/],
    ['f.py', 'raise SystemExit(1)', /does not load[\s\S]*SystemExit/],
    ['f.py', 'def main(request): pass', /no function called run/],
    ['f.py', 'refusals = ValueError\ndef run(request): pass', /a list of classes/],
  ]);

  const raising = (body, before = '', start = 'def') =>
    `import asyncio, threading\nrefusals = [Exception]\n${before}\n${start} run(r):\n  ${body}\n  raise ValueError()`;
  const [ALL, NONE, ONLY_B] = ['passed passed passed', 'crash crash crash', 'passed crash passed'];
  const TASK = 'kept = []\nasync def work(r): {"a": 1, "c": 1}[r.text]';
  const PAUSE = 'await asyncio.sleep(0.01)';
  const OWN = { 'json.py': 'def loads(text): return {"a": 1, "c": 1}[text]', 'token.py': 'MINE = 1' };
  testRejections('f.py', [
    [
      "the user's json.py and token.py are theirs, before a traceback and after",
      'import json\nrefusals = [ValueError]\nasync def run(r):\n  json.loads(r.text)\n  from token import MINE\n  raise ValueError()',
      ONLY_B,
      { files: OWN },
    ],
    ['a failed task is seen', raising(`t = asyncio.create_task(work(r)); ${PAUSE}`, TASK, 'async def'), ONLY_B],
    [
      'a failed task that is kept is seen',
      raising(`kept.append(asyncio.create_task(work(r))); ${PAUSE}`, TASK, 'async def'),
      ONLY_B,
    ],
    ['a failed future is seen', raising(`g = asyncio.gather(work(r)); ${PAUSE}`, TASK, 'async def'), ONLY_B],
    [
      'a callback is waited for',
      raising('asyncio.get_running_loop().call_later(0.02, {"a": 1, "c": 1}.pop, r.text)', '', 'async def'),
      ONLY_B,
    ],
    ['a generator that runs off its end is a bug', raising('list(next(iter("")) for _ in "x")'), NONE],
    ['a missing file is a bug', raising('open("absent")'), NONE],
    [
      'a group is a refusal only if its members are',
      raising('raise ExceptionGroup("", [KeyError() if r.text == "b" else ValueError()])'),
      ONLY_B,
    ],
    [
      'an idle pool and a long timer are not waited for',
      raising(
        'pool.submit(int).result(); threading.Timer(30, int).start()',
        'import concurrent.futures as f; pool = f.ThreadPoolExecutor(1)',
      ),
      ALL,
      { warning: false },
    ],
    [
      'a thread is waited for outside the timeout',
      raising('threading.Thread(target=threading.Event().wait).start()'),
      ALL,
      { timeout: '0.9', warning: true },
    ],
  ]);

  test("a module that Python's own would hide is a set-up error, as is Python for JavaScript", async () => {
    const source = 'import sys\nsys.path.insert(0, "src")\nimport json\ndef run(r): pass';
    const root = suite([{ id: 'a', expect: text('') }], {}, { 'f.py': source, 'src/json.py': '', 'f.mjs': '' });
    expect((await run(root, ['--function', 'f.py'])).stderr).toContain("Python's own module json");
    expect((await run(root, ['--function', 'f.py'], { env: { PYTHONPATH: 'src' } })).code).toBe(0);
    expect((await run(root, ['--function', 'f.mjs', '--interpreter', 'python3'])).stderr).toContain('another language');
  });

  test('the line to add imports what it names', async () => {
    const files = { 'f.py': 'from binascii import a2b_hex\ndef run(request): a2b_hex("x")' };
    const root = suite([{ id: 'a', expect: { kind: 'exit-only', exit_code: 1 } }], {}, files);
    expect((await run(root, ['--function', 'f.py'])).manifest.warnings[0]).toMatch(/: import binascii; refusals = /);
  });

  test("imports come from the file's folder and the current one, also in an isolated case", async () => {
    const cases = [false, true].map((isolate) => ({ id: `${isolate}`, isolate, expect: text('ab') }));
    const source = 'import near, mylib\ndef run(request): return near.x + mylib.x\nif __name__ == "__main__": 1 / 0';
    const root = suite(cases, {}, { 'tests/f.py': source, 'tests/near.py': 'x = "a"', 'mylib/__init__.py': 'x = "b"' });
    expect((await run(root, ['--function', 'tests/f.py'])).verdicts).toEqual({ false: 'passed', true: 'passed' });
  });

  test('the line to add names the class with its module', async () => {
    const files = { 'f.py': 'import binascii\ndef run(request): binascii.a2b_hex("x")' };
    const root = suite([{ id: 'a', expect: { kind: 'exit-only', exit_code: 1 } }], {}, files);
    expect((await run(root, ['--function', 'f.py'])).manifest.warnings[0]).toMatch(/: refusals = \[binascii\.Error\]$/);
  });

  test('a task that fails after the call has returned is a crash', async () => {
    const source = `import asyncio
async def fail():
    await asyncio.sleep(0.02)
    raise ValueError()
async def run(request): asyncio.ensure_future(fail())`;
    const root = suite([{ id: 'a', expect: text('') }], {}, { 'f.py': source });
    expect((await run(root, ['--function', 'f.py'])).verdicts).toEqual({ a: 'crash' });
  });
});

test.each([
  ['Python 3.9.', OLDEST_PYTHON, PYTHON],
  ['v24.', NODE_24, JAVASCRIPT],
])('%s gives the same verdicts', async (version, interpreter, language) => {
  expect((await start([interpreter, '--version']).done).stdout).toContain(version);
  const { verdicts } = await run(castSuite(language), ['--function', language.file, '--interpreter', interpreter]);
  expect(verdicts).toEqual(VERDICTS);
});

describe('in TypeScript', () => {
  const cases = [
    { id: 'plain', stdin: 'a', expect: text('A') },
    { id: 'isolated', stdin: 'a', isolate: true, expect: text('A') },
    { id: 'refused', stdin: '!', expect: { kind: 'exit-only', exit_code: 1 } },
    { id: 'bug', expect: text('') },
  ];
  const files = (type, library) => ({
    'package.json': { type },
    'lib.ts': `interface Unused {}
      export function shout(text: string): string {
        if (text === '!') throw new SyntaxError('no');
        return text[0]!.toUpperCase();
      }`,
    'f.ts': `import { shout } from '${library}';
      export const refusals = [SyntaxError];
      export default ({ text }: { text: string }): string => (console.log('noise'), shout(text));`,
  });
  const expectVerdicts = async (root, interpreter) => {
    const { verdicts, results, stderr } = await run(root, ['--function', 'f.ts', '--interpreter', interpreter]);
    expect(verdicts, stderr).toEqual({ plain: 'passed', isolated: 'passed', refused: 'passed', bug: 'crash' });
    expect(results.bug.problems[0]).toContain('TypeError at lib.ts:4 in shout');
  };

  test('Node 24 strips the types', () => expectVerdicts(suite(cases, {}, files('module', './lib.ts')), NODE_24));

  test.each(['module', 'commonjs'])('tsx runs a package of the type %s', async (type) => {
    const root = suite(cases, {}, files(type, './lib'));
    symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
    await expectVerdicts(root, 'npx --no tsx');
  });
});
