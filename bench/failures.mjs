import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { printRow, race, target } from './measure.mjs';
import { count, implementation, manifestIn, range, reporting, suite } from './work.mjs';

const SIZE = 100_000;

/** 1 KiB in 16 lines, unlike any other case's. */
function inputOf(index) {
  return range(16)
    .map((line) => `${`case ${index}, line ${line} `.padEnd(63, '.')}\n`)
    .join('');
}

/** Half of the cases fail with a diff, and half are accepted although they must be refused. */
function caseOf(index) {
  const stdin = inputOf(index);
  const expect = index % 2 ? { kind: 'text', value: stdin } : { kind: 'exit-only', exit_code: 'nonzero' };
  return { id: `group-${index % 10}/${index}`, stdin, expect };
}

export function failures({ cli, folder, rounds = 1 }) {
  // A run in which nothing passed is refused as a baseline.
  suite(folder, [...range(SIZE).map(caseOf), { id: 'passes', expect: { kind: 'exit-only' } }]);
  const args = ['run', '-j', '2', '--batch', '--impl', implementation('reverse.mjs')];
  const failing = (name, words, out) => reporting(cli, name, folder, words, { failed: SIZE, passed: 1 }, out);
  const run = failing(`run, ${count(SIZE)} failures`, args, 'out');
  const hasEvidence = () => {
    const results = manifestIn(join(folder, 'out')).results.filter(({ ok }) => !ok);
    const explains = ({ input, stdout, left_out }) => (input || left_out.input) && (stdout || left_out.stdout);
    return results[0].input && results.every((result) => result.input_bytes === 1024 && explains(result));
  };
  const report = {
    name: 'report',
    cwd: folder,
    argv: [process.execPath, cli, 'report', 'out/manifest.json', '--out', 'site'],
    prepare: () => rmSync(join(folder, 'site'), { recursive: true, force: true }),
    verify: () => readFileSync(join(folder, 'site/report.md'), 'utf8').replaceAll(',', '').includes(String(SIZE)),
  };
  const [first] = race([{ ...run, verify: () => run.verify() && hasEvidence() }], rounds);
  printRow(first);
  target('under 1 GB', first.megabytes < 1000);
  const merge = failing('merge', ['merge', 'out/manifest.json'], 'merged');
  const again = failing('run --baseline', [...args, '--baseline', 'out/manifest.json'], 'again');
  for (const opening of [merge, report, again]) printRow(race([opening], rounds)[0]);
}
