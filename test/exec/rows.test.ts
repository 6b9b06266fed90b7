import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createLauncher } from '../../src/exec/process/launcher.ts';
import type { Launcher } from '../../src/exec/process/process.ts';
import { folder, read, run, suite } from '../support/conform.ts';
import { isAlive, launchOf, NOTHING, sh } from './processes.ts';

const OK = { type: 'exit', code: 0 };

describe.runIf(existsSync('/usr/bin/perl'))('in a row of quick processes', () => {
  let launcher: Launcher;
  beforeEach(async () => {
    launcher = createLauncher(1);
    // This goes on until the next eight will share a row. A machine that is too slow for rows must give the same results.
    for (let left = 150; left > 0 && launcher.room() < 8; left--) await launcher.run(launchOf(['true']), NOTHING);
  });
  afterEach(() => launcher.close());
  const runAll = (launches) => Promise.all(launches.map((launch) => launcher.run(launch, NOTHING)));
  const said = (results) => results.map(({ ending, stdout }) => [ending, String(stdout)]);
  const echo = (word) => launchOf(['printf', word]);

  test('each has its own input, output, environment and ending', async () => {
    const numbers = [0, 1, 2, 3, 4, 5];
    const launchFor = (n) =>
      sh(`read line; echo $line $N; echo ${n} >&2; exit ${n}`, { env: { PATH: '/bin', N: `n${n}` } });
    const results = await Promise.all(numbers.map((n) => launcher.run(launchFor(n), Buffer.from(`in${n}\nunread\n`))));
    expect(results.map(({ ending, stdout, stderr }) => [ending.code, String(stdout), String(stderr)])).toEqual(
      numbers.map((n) => [n, `in${n} n${n}\n`, `${n}\n`]),
    );
  });

  test('one that cannot start is alone in that', async () => {
    const results = await runAll([echo('a'), launchOf(['no-such-program']), echo('b')]);
    expect(results.map(({ ending }) => ending.type)).toEqual(['exit', 'not-started', 'exit']);
  });

  test('a slow one is timed alone, and the others run once each, in order and with their own environment', async () => {
    const [cwd, first, later] = [folder(), { PATH: '/bin:/usr/bin', N: '1' }, { PATH: '/bin:/usr/bin', N: '2' }];
    const noting = (script, env) => sh(`${script} >> log`, { cwd, env });
    const results = await runAll([
      noting('echo a$N', first),
      noting('sleep 0.2; echo b$N', first),
      noting('echo c$N', later),
      ...Array(16).fill(noting('echo d$N', later)),
    ]);
    expect(read(cwd, 'log')).toBe(`a1\nb1\nc2\n${'d2\n'.repeat(16)}`);
    expect(results[1].durationMs).toBeGreaterThanOrEqual(190);
  });

  // Other systems have a clock that counts hundredths.
  test.runIf(process.platform === 'linux')('none is charged for the time of another', async () => {
    const before = performance.now();
    const durations = (await runAll(Array(8).fill(launchOf(['sleep', '0.005'])))).map(({ durationMs }) => durationMs);
    expect(Math.min(...durations)).toBeGreaterThanOrEqual(5);
    expect(durations.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(performance.now() - before);
  });

  test('one that hangs is alone in timing out', async () => {
    expect(said(await runAll([echo('a'), sh('sleep 60', { timeoutMs: 100 }), echo('b')]))).toEqual([
      [OK, 'a'],
      [{ type: 'timeout' }, ''],
      [OK, 'b'],
    ]);
  });

  test.each([['printf', 'yyyy'], ['yes']])('a flood by %s kills no other', async (...argv) => {
    const results = await runAll([echo('a'), launchOf(argv, { maxOutput: 1 }), sh('sleep 0.1; printf b'), echo('c')]);
    expect(said(results)).toEqual([
      [OK, 'a'],
      [{ type: 'output-limit', stream: 'stdout' }, 'y'],
      [OK, 'b'],
      [OK, 'c'],
    ]);
  });

  test('one that kills its parent is alone in failing', async () => {
    expect(said(await runAll([echo('a'), sh('kill -9 $PPID'), echo('b')]))).toEqual([
      [OK, 'a'],
      [{ type: 'signal', signal: 'SIGKILL' }, ''],
      [OK, 'b'],
    ]);
  });

  test('closing kills the one that runs, and starts none after it', async () => {
    const cwd = folder();
    const results = runAll([echo('a'), sh('echo $$ > pid; exec sleep 60', { cwd }), sh('echo > late', { cwd })]);
    await vi.waitUntil(() => existsSync(join(cwd, 'pid')) && read(cwd, 'pid'), { timeout: 9000, interval: 1 });
    await launcher.close();
    expect((await results).slice(1).map(({ ending }) => ending.type)).toEqual(['interrupted', 'interrupted']);
    expect([isAlive(read(cwd, 'pid').trim()), existsSync(join(cwd, 'late'))]).toEqual([false, false]);
  });
});

const cases = Array.from({ length: 150 }, (_, n) => ({
  id: `c${n}`,
  stdin: `${n}\n`,
  expect: { kind: 'text', value: n % 50 === 49 ? 'other\n' : `${n}\n` },
}));
const echo = '#!/bin/sh\necho + >> "$0.log"; read n; echo $n; echo - >> "$0.log"';

test('many quick cases run once each, never more than one to a job, and keep their own verdicts', async () => {
  const root = suite(cases, {}, { echo });
  const { verdicts } = await run(root, ['-j', '2', '--impl', './echo']);
  expect(verdicts).toEqual(Object.fromEntries(cases.map(({ id }, n) => [id, n % 50 === 49 ? 'mismatch' : 'passed'])));
  const marks = read(root, 'echo.log').trim().split('\n');
  let running = 0;
  expect(Math.max(...marks.map((mark) => (running += mark === '+' ? 1 : -1)))).toBeLessThanOrEqual(2);
  expect(marks).toHaveLength(300);
});

test('under --fail-fast, no case starts after the one that fails', async () => {
  const root = suite(cases, {}, { echo });
  await run(root, ['-x', '-j', '1', '--impl', './echo']);
  expect(read(root, 'echo.log')).toBe('+\n-\n'.repeat(50));
});
