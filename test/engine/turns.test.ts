import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseApiOptions } from '../../src/operations/options/api.ts';
import { runSuite } from '../../src/operations/run.ts';
import { createProgress } from '../../src/report/formats/progress.ts';
import { suite, write } from '../support/conform.ts';

const PROGRAM = `import { existsSync, writeFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  const file = (name) => new URL(name, import.meta.url);
  export default async function answer({ args: [id] }) {
    if (id === 'b') writeFileSync(file('waiting'), '');
    while (id === 'b' && !existsSync(file('go'))) await new Promise((wake) => setTimeout(wake, 20));
    return 'true';
  }
  if (process.argv[2] === 'process') process.stdout.write(await answer({ args: process.argv.slice(3) }));
  if (process.argv[2] === 'worker')
    for await (const line of createInterface({ input: process.stdin })) {
      const request = JSON.parse(line);
      console.log(JSON.stringify({ id: request.id, exit_code: 0, stdout: await answer(request) }));
    }`;

test.each([
  ['a process', (file) => ({ impl: `node ${file} process` })],
  ['a batch worker', (file) => ({ impl: `node ${file} worker`, batch: true })],
  ['a function', (file) => ({ function: file })],
  ['a function without batching', (file) => ({ function: file, noBatch: true })],
])('only the case that %s works on is under way', async (_, optionsOf) => {
  const cases = [...'abc'].map((id) => ({ id, args: [id], expect: { value: true } }));
  const root = suite(cases, {}, { 'p.mjs': PROGRAM });
  const options = parseApiOptions('run', { suite: root, jobs: 1, timeout: 50, ...optionsOf(join(root, 'p.mjs')) });
  let activity = () => undefined;
  const ended = runSuite(options, { onStart: (start) => (activity = start.activity) });
  const expected = { planned: 3, ended: 1, underWay: [{ id: 'b', elapsedMs: expect.any(Number), timeoutMs: 50_000 }] };
  await vi.waitFor(() => expect([existsSync(join(root, 'waiting')), activity()]).toEqual([true, expected]), 20_000);
  write(root, { go: '' });
  expect([(await ended).ok, activity().underWay]).toEqual([true, []]);
});

test.each([
  [1900, false],
  [2500, true],
])('after %i ms, whether the progress line names the case is %s', (elapsedMs, named) => {
  vi.stubEnv('TERM', 'xterm');
  const writes = [];
  const progress = createProgress({ isTTY: true, write: (text) => writes.push(text) }, false);
  const activity = () => ({ planned: 1, ended: 0, underWay: [{ id: 'deep', elapsedMs, timeoutMs: 10_000 }] });
  progress.onStart({ suite: 's', implementation: 'i', total: 1, activity });
  progress.close();
  expect(writes[0].includes('s left for deep')).toBe(named);
  expect(writes[0].includes('8 s left')).toBe(named);
});
