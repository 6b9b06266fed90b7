import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusFolder, own } from './corpora.mjs';
import { againstFirst, printRow, race, runOnce, target } from './measure.mjs';
import { count } from './work.mjs';

const RUNS = 20_000;
const PARSERS = ['commonmark', 'markdown-it', 'micromark'].map((name) =>
  join(import.meta.dirname, `../examples/explore/${name}.mjs`),
);

export function explore({ cli, folder, corpora, rounds = 3 }) {
  const suite = corpusFolder(corpora, 'commonmark', 'spec.json');
  const search = (runs, functions = PARSERS) => ({
    name: `conform explore, ${count(runs)} runs`,
    argv: [
      ...[process.execPath, cli, 'explore', '-j', '2', '--preset', 'commonmark', '--suite', suite, '--out', 'found'],
      ...['--seed', '1', '--runs', String(runs), '--interpreter', process.execPath],
      ...functions.flatMap((file) => ['--function', file]),
    ],
    cwd: folder,
    exit: 1,
  });
  // The same seed sends the same inputs, so a first search records them for the bare loop.
  const inputs = join(folder, 'inputs.jsonl');
  const recording = search(RUNS, PARSERS.with(0, own('recording.mjs')));
  runOnce({ ...recording, argv: ['env', `BENCH_INPUTS=${inputs}`, ...recording.argv] });
  const sent = readFileSync(inputs, 'utf8').trimEnd().split('\n').length;
  const loop = {
    name: `the three in a bare loop, ${count(sent)} inputs`,
    argv: [process.execPath, own('render-loop.mjs'), inputs, ...PARSERS],
    cwd: folder,
    verify: (text) => text === `${sent} rendered\n`,
  };
  const [, { ratio }] = againstFirst([loop, search(RUNS)], rounds);
  const { findings } = JSON.parse(readFileSync(join(folder, 'found/findings.json'), 'utf8'));
  const median = findings.map(({ stdin }) => Buffer.byteLength(stdin)).sort((a, b) => a - b)[findings.length >> 1];
  target('at most 3 × the loop', ratio <= 3);
  target(`at least 100 findings (${findings.length})`, findings.length >= 100);
  target(`a median size of at most 12 bytes (${median})`, median <= 12);

  // Two that agree never end the search early, and hold less memory than conform does.
  const agreeing = (runs) => ({ ...search(runs, [PARSERS[0], PARSERS[0]]), exit: 0 });
  const [few, many] = race([agreeing(5 * RUNS), agreeing(25 * RUNS)], 1);
  for (const result of [few, many]) printRow(result, 'commonmark.js against itself');
  target('five times the runs take at most 1.25 × the memory', many.megabytes <= 1.25 * few.megabytes);
}
