import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CLI, folder, read, start, suite } from '../support/conform.ts';
import { printing, runScripts, SHELL, script } from '../support/scripts.ts';

const RUNAWAY = '(a+)+$';
const TEXT = `${'a'.repeat(40)}!`;
const QUICK = { timeout: 1 };

test.concurrent.each([
  ['a mask', { masks: [{ pattern: RUNAWAY }] }, { kind: 'text', value: 'x' }],
  ['stderr_matches', {}, { kind: 'exit-only', stderr_matches: RUNAWAY }],
  [
    'a filter',
    { filters: { f: { jsonata: `$contains($, /${RUNAWAY}/)` } } },
    { kind: 'text', value: 'x', project: 'f' },
  ],
  ['a schema', {}, { value: TEXT, schema: './s.json' }],
])(
  'after %s ran away on three cases, the rest that use it fail at once, and the others go on',
  async (_, settings, expectation) => {
    const cases = [1, 2, 3, 4, 5].map((id) =>
      script(`a${id}`, `echo '"${TEXT}"' | tee /dev/stderr`, expectation, QUICK),
    );
    const other = script('b', 'echo b >&2', { kind: 'exit-only', stderr_matches: 'b+' });
    const { results } = await runScripts([...cases, other], settings, { 's.json': { pattern: RUNAWAY } }, ['-j1']);
    expect(Object.values(results).map(({ reason }) => reason)).toEqual([...Array(5).fill('suite-error'), undefined]);
    expect(results.a3.problems[0]).toContain('was stopped after 1 s');
    for (const id of ['a4', 'a5']) expect(results[id].problems[0]).toContain('ran away 3 times');
  },
);

test.each(['SIGINT', 'SIGTERM'])(
  '%s ends a run while an expression runs away, with no verdict on its case',
  async (signal) => {
    const [out, mark] = [folder(), join(folder(), 'ran')];
    const cases = [
      script('a', `echo '${TEXT}'; touch '${mark}'`, { kind: 'text', value: 'x' }),
      printing('b', 'x', { value: 1 }),
    ];
    const root = suite(cases, { masks: [{ pattern: RUNAWAY }] });
    const { child, done } = start([process.execPath, CLI, 'run', ...SHELL, '-j1', '--out', out], { cwd: root });
    while (!existsSync(mark)) await setTimeout(20);
    await setTimeout(500);
    child.kill(signal);
    expect((await done).code).toBe(signal === 'SIGINT' ? 130 : 143);
    expect(JSON.parse(read(out, 'manifest.json')).summary).toMatchObject({ total: 2, not_run: 2 });
  },
);

test('a schema gets more time for a larger response', async () => {
  const cases = [printing('a', JSON.stringify([TEXT, 'b'.repeat(100_000)]), { value: 1, schema: './s.json' }, QUICK)];
  const { results } = await runScripts(cases, {}, { 's.json': { items: { pattern: RUNAWAY } } });
  expect(results.a.problems[0]).toContain('was stopped after 2 s');
});
