// How much heap fifty runs of a golden suite leave behind in a program that uses the Node API.
// Usage: node --expose-gc bench/heap.mjs [dist/api/index.js]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { target } from './measure.mjs';
import { range, suite } from './work.mjs';

const WARM_UP_RUNS = 5;
const RUNS = 50;
const CASES = 20;

function goldenSuite(folder) {
  const fixture = range(50).map((index) => [`fixture/${index}.txt`, `line ${index}\n`.repeat(2000)]);
  const cases = range(CASES).map((index) => ({
    id: `change-${index}`,
    fixture_dir: 'fixture',
    args: [`${index}.txt`],
    stdin: `new line ${index}\n`.repeat(2000),
    expect: { kind: 'golden' },
  }));
  const goldens = cases.flatMap(({ id, args, stdin }) => [
    [`golden/${id}/format`, 'conform golden 2\n'],
    [`golden/${id}/status`, '0\n'],
    [`golden/${id}/stdout`, stdin],
    [`golden/${id}/files/${args[0]}`, stdin],
  ]);
  return suite(folder, cases, [...fixture, ...goldens]);
}

/** Megabytes in use after `count` more runs. Buffers count too, although they lie outside the heap. */
async function usedAfter(count, runOnce) {
  for (const _ of range(count)) {
    const { summary } = await runOnce();
    if (summary.passed !== CASES) throw new Error(`only ${summary.passed} of ${CASES} cases passed`);
  }
  // Buffers are freed some time after the collection that finds them unused.
  for (const _ of range(3)) {
    globalThis.gc();
    await setTimeout(50);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

if (!globalThis.gc) {
  console.error('run this with node --expose-gc');
  process.exit(2);
}
const { run } = await import(pathToFileURL(process.argv[2] ?? join(import.meta.dirname, '../dist/api/index.js')));
const folder = goldenSuite(mkdtempSync(join(tmpdir(), 'bench-')));
try {
  const runOnce = () => run({ suite: folder, impl: 'tee' });
  const before = await usedAfter(WARM_UP_RUNS, runOnce);
  const after = await usedAfter(RUNS, runOnce);
  console.log(
    `heap and buffers: ${before.toFixed(1)} MB after ${WARM_UP_RUNS} runs, ${after.toFixed(1)} MB after ${RUNS} more`,
  );
  target('less than 2 MB more', after - before < 2);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
