import { afterAll, expect, test } from 'vitest';
import { SuiteError } from '../../src/base/errors.ts';
import { createLauncher } from '../../src/exec/process/launcher.ts';
import { createFilter } from '../../src/filter/create.ts';
import { FilterFailure } from '../../src/filter/filter.ts';
import { folder } from '../support/conform.ts';

const launcher = createLauncher(2);
afterAll(() => launcher.close());

const cwd = folder({ 'here.txt': 'here' });
const host = { launcher, cwd, env: { PATH: process.env.PATH, WORD: 'word' }, maxOutput: 1000 };
const apply = (argv, input, timeoutMs = 30_000) =>
  createFilter('tidy', { argv }, host).apply(Buffer.from(input), timeoutMs);

test('any bytes go through a command untouched', async () => {
  expect(await apply(['cat'], [0, 0xff, 13, 10])).toEqual(Buffer.from([0, 0xff, 13, 10]));
});

test("a command runs in the host's folder and environment", async () => {
  expect(String(await apply(['sh', '-c', 'cat here.txt; echo " $WORD"'], 'x'))).toBe('here word\n');
});

test('nothing may come of nothing', async () => {
  expect(await apply(['cat'], '')).toHaveLength(0);
});

test.each([
  [['sh', '-c', 'echo out; echo "bad input" >&2; exit 3'], FilterFailure, 'exited with 3: bad input'],
  [['sh', '-c', 'echo out; kill -SEGV $$'], FilterFailure, 'was killed by SIGSEGV'],
  [['true'], FilterFailure, 'printed nothing'],
  [['yes'], FilterFailure, 'wrote more than 1000 bytes to stdout'],
  [['no-such-program'], SuiteError, 'cannot start "no-such-program"'],
  [['sleep', '60'], SuiteError, 'did not finish within 0.2 s', 200],
])('%j is told with its cause and its side', async (argv, kind, cause, timeoutMs = undefined) => {
  const error = await apply(argv, 'input', timeoutMs).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toContain(`filter "tidy" ${cause}`);
});
