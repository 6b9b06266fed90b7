import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { printRow, race, runOnce, target, times } from './measure.mjs';
import { BATCHED, catSuite, count, manifestIn, PER_PROCESS, range, reporting, suite, write } from './work.mjs';

const SHARDS = 4;
/** Ten times the work may take this many times as much: a little over ten, for noise and for sorting. */
const MAX_GROWTH = 12;

function oneResponse(cli, cwd, items, args) {
  const value = range(items).map((index) => ({ index, text: 'forty characters or so of "text" each' }));
  const cases = [{ id: 'large', args: ['in/large.json'], expect: { kind: 'json-exact', file: 'in/large.json' } }];
  return reporting(cli, '', suite(cwd, cases, [['in/large.json', value]]), args, { passed: 1 });
}

function shardManifests(cli, cwd, size) {
  catSuite(cwd, size);
  return range(SHARDS).map((index) => {
    const args = [...BATCHED, '--shard', `${index + 1}/${SHARDS}`];
    runOnce(reporting(cli, 'a shard', cwd, args, { passed: size / SHARDS }, `shard${index}`));
    return `shard${index}/manifest.json`;
  });
}

function unrelatedLines(cli, cwd, size) {
  const text = (side) => `${range(size).join(` ${side}\n`)}\n`;
  const cases = [{ id: 'lines', args: ['in/actual'], expect: { kind: 'text', file: 'in/expected' } }];
  const files = ['actual', 'expected'].map((side) => [`in/${side}`, text(side)]);
  const run = reporting(cli, '', suite(cwd, cases, files), PER_PROCESS, { failed: 1 });
  const isShort = () => manifestIn(join(cwd, 'out')).results[0].diff.length < 20_000;
  return { ...run, verify: () => run.verify() && isShort() };
}

function textRows(cli, cwd, size) {
  const each = { files: 'rows', match: '^(?<input>.+);(?<output>.+)$', heading: '^# (?<topic>.*)', when: 'item.input' };
  const template = {
    id: '{{item.topic}}/{{index}}',
    args: ['{{item.input}}'],
    expect: { kind: 'text', value: '{{item.output}}' },
  };
  write(cwd, [
    ['conform.json', { manifest: false, generate: [{ each, case: template }] }],
    ['in/row', 'a row'],
    ['rows', `# rows\n${'in/row;a row\n'.repeat(size)}`],
  ]);
  return reporting(cli, '', cwd, BATCHED, { passed: size });
}

/** Each: what grows, its usual size, and how to make a contestant of that size. */
const DIMENSIONS = [
  ['cases, batched', 10_000, (cli, cwd, size) => reporting(cli, '', catSuite(cwd, size), BATCHED, { passed: size })],
  [
    'cases, a process each',
    2000,
    (cli, cwd, size) => reporting(cli, '', catSuite(cwd, size), PER_PROCESS, { passed: size }),
  ],
  [
    'case files',
    2000,
    (cli, cwd, size) => reporting(cli, '', catSuite(cwd, size, { perFile: 1 }), BATCHED, { passed: size }),
  ],
  [
    'failures',
    2000,
    (cli, cwd, size) => reporting(cli, '', catSuite(cwd, size, { wrong: true }), BATCHED, { failed: size }),
  ],
  [
    'known-failure entries',
    2000,
    (cli, cwd, size) => {
      write(catSuite(cwd, size, { wrong: true }), [['known', `cat/${range(size).join('\ncat/')}\n`]]);
      return reporting(cli, '', cwd, [...BATCHED, '--known-failures', 'known'], { known_failures: size });
    },
  ],
  ['items in one response', 30_000, (cli, cwd, size) => oneResponse(cli, cwd, size, PER_PROCESS)],
  ['items in one batched response', 30_000, (cli, cwd, size) => oneResponse(cli, cwd, size, BATCHED)],
  ['rows of a text corpus', 20_000, textRows],
  ['lines with nothing in common', 20_000, unrelatedLines],
  [
    'results to merge',
    10_000,
    (cli, cwd, size) => reporting(cli, '', cwd, ['merge', ...shardManifests(cli, cwd, size)], { passed: size }),
  ],
  [
    'results to report',
    10_000,
    (cli, cwd, size) => ({
      cwd,
      argv: [process.execPath, cli, 'report', ...shardManifests(cli, cwd, size), '--out', 'site'],
      prepare: () => rmSync(join(cwd, 'site'), { recursive: true, force: true }),
      verify: () => readFileSync(join(cwd, 'site/report.md'), 'utf8').replaceAll(',', '').includes(String(size)),
    }),
  ],
];

export function scaling({ cli, folder, rounds = 3 }) {
  let worst = 0;
  for (const [what, usual, make] of DIMENSIONS) {
    const contestants = [usual, usual * 10].map((size) => {
      const cwd = join(folder, `${what.replaceAll(/\W+/g, '-')}-${size}`);
      mkdirSync(cwd);
      return { ...make(cli, cwd, size), name: `${count(size)} ${what}` };
    });
    const [small, large] = race(contestants, rounds);
    const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
    printRow(small);
    printRow(large, `${times(time)} the time, ${times(memory)} the memory`);
    worst = Math.max(worst, time, memory);
  }
  target(`ten times the work takes at most ${MAX_GROWTH} × the time and memory`, worst <= MAX_GROWTH);
}
