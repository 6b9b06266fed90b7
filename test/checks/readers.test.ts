import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { badgeOf, badgeSvg } from '../../src/report/formats/badge.ts';
import { createReporter } from '../../src/report/reporters.ts';
import { runFullOf } from '../report/manifests.ts';
import { anyText, HOSTILE, readTap, workflowCommands } from '../report/readers.ts';
import { folder, ROOT, read, run, start, suite, write } from '../support/conform.ts';

const SCHEMA = join(ROOT, '../shared/corpora/junit-10.xsd');

const prints = (id, script, rest = {}) => ({
  id,
  args: ['-c', script],
  expect: { kind: 'text', value: 'ok' },
  ...rest,
});

const CASES = [
  prints('a/x', 'echo ok'),
  prints('b/x', 'echo no'),
  prints('bytes', String.raw`printf '\033\000\377 ]]> ]]>' | tee /dev/stderr`),
  prints('commands', String.raw`printf '  ::error::x\na ##[error]y\r::error::z\n  ...\nok 9\n' | tee /dev/stderr`),
  prints('crash', 'kill -SEGV $$'),
  prints('exit', 'exit 3'),
  prints('known', 'echo no'),
  prints('odd\\id#SKIP "<&>" {', 'echo no'),
  prints('skipped', 'echo ok', { skip: 'not # yet' }),
  prints('stale', 'echo ok'),
  prints('timeout', 'sleep 60', { timeout: 0.2 }),
];

async function output(...argv) {
  const { code, stdout, stderr } = await start(argv).done;
  return { code, text: (stdout + stderr).trim() };
}

const RUNS = [
  {
    name: 'a run with every status',
    args: ['--known-failures', 'known.txt'],
    statuses: ['failed', 'known-failure', 'passed', 'skipped', 'unexpected-pass'],
  },
  {
    name: 'a green run',
    args: ['--known-failures', 'known.txt', 'a', 'known', 'skipped'],
    statuses: ['known-failure', 'passed', 'skipped'],
  },
  { name: 'a run of passes only', args: ['a'], statuses: ['passed'] },
  {
    name: 'a run stopped by -x',
    args: ['-x', '-j', '1', 'a', 'b', 'timeout'],
    statuses: ['failed', 'not-run', 'passed'],
  },
  { name: 'an empty shard', args: ['a', '--shard', '2/2'], statuses: [] },
];

describe.each(RUNS)('$name', ({ args, statuses }) => {
  let ran = {};
  beforeAll(async () => {
    ran = await run(suite(CASES, {}, { 'known.txt': 'known # rounding\nstale\n' }), ['--impl', 'sh', ...args]);
    expect([...new Set(ran.manifest.results.map(({ status }) => status))].sort()).toEqual(statuses);
  });

  test('tap-parser in strict mode agrees with the manifest', () => {
    const { manifest, out, stdout } = ran;
    expect(stdout).toBe(read(out, 'results.tap'));
    expect(workflowCommands(stdout)).toEqual([]);
    const { points, end, errors } = readTap(stdout);
    const reported = manifest.results.filter(({ status }) => status !== 'not-run');
    expect(errors).toEqual([]);
    expect(
      points.map(({ name, ok, skip, todo, diag }) => [name, ok, Boolean(skip), Boolean(todo), diag?.diff]),
    ).toEqual(
      reported.map(({ id, status, diff }) => [
        id.replace(/\{$/, '‹0x7B›'),
        status === 'passed' || status === 'skipped',
        status === 'skipped',
        status === 'known-failure',
        status === 'failed' ? diff : undefined,
      ]),
    );
    expect([end.ok, Boolean(end.bailout)]).toEqual([manifest.ok, !manifest.complete]);
  });

  test("Perl's harness agrees with the manifest", async () => {
    const { summary, ok, complete } = ran.manifest;
    // Debian's harness, 3.44, calls version 14 an error, though it reads the rest.
    const tap = read(ran.out, 'results.tap').replace('TAP version 14', 'TAP version 13');
    const { code, text } = await output('prove', '--exec', 'cat', join(folder({ tap }), 'tap'));
    expect(code === 0, text).toBe(ok);
    if (!complete) return expect(text).toContain('Bailout called');
    expect(text).not.toContain('Parse errors');
    expect(text).toContain(`Tests=${summary.total},`);
    expect(Number(/Failed: (\d+)/.exec(text)?.[1] ?? 0)).toBe(summary.failed + summary.unexpected_passes);
  });

  test('xmllint finds the JUnit file valid, and agrees with the manifest', async () => {
    const { summary, results } = ran.manifest;
    const file = join(ran.out, 'junit.xml');
    const number = async (path) => Number((await output('xmllint', '--xpath', path, file)).text);
    expect(await output('xmllint', '--noout', '--schema', SCHEMA, file)).toEqual({
      code: 0,
      text: `${file} validates`,
    });
    const errors = results.filter(({ reason }) => reason === 'crash' || reason === 'timeout').length;
    for (const [element, attribute, count] of [
      ['testcase', 'tests', summary.total],
      ['failure', 'failures', summary.failed + summary.unexpected_passes - errors],
      ['error', 'errors', errors],
      ['skipped', 'skipped', summary.skipped + summary.known_failures + summary.not_run],
    ]) {
      const counts = [await number(`count(//${element})`), await number(`number(//testsuite/@${attribute})`)];
      expect(counts, element).toEqual([count, count]);
    }
    expect(await number('count(//testcase[@name = preceding-sibling::testcase/@name])')).toBe(0);
  });
});

test('xmllint reads stray bytes and both ]]> out of a failure', async () => {
  const { out } = await run(suite(CASES), ['--impl', 'sh', 'bytes']);
  const { text } = await output('xmllint', '--xpath', 'string(//failure)', join(out, 'junit.xml'));
  expect(text).toContain('‹0x1B›‹0x00›‹0xFF› ]]> ]]>');
});

test('any bytes anywhere in a manifest leave JUnit valid and the badge well-formed', async () => {
  const folders = [];
  for (const text of [...HOSTILE, ...fc.sample(anyText, { seed: 8, numRuns: 200 })]) {
    const out = folder();
    await createReporter({ out }).onEnd(runFullOf(text));
    folders.push(write(out, { 'badge.svg': await badgeSvg(badgeOf(runFullOf(text))) }));
  }
  const all = (name) => folders.map((out) => join(out, name));
  const junit = await output('xmllint', '--noout', '--schema', SCHEMA, ...all('junit.xml'));
  expect(junit.text.split('\n')).toEqual(all('junit.xml').map((file) => `${file} validates`));
  expect(await output('xmllint', '--noout', ...all('badge.svg'))).toEqual({ code: 0, text: '' });
});
