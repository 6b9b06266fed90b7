import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Ends the benchmark with this message and no stack trace. */
export class BenchError extends Error {}

// Variables such as NODE_EXTRA_CA_CERTS, a locale or a long PATH would slow some contestants more than others.
const ENV = { PATH: ['/usr/bin', '/bin'].join(delimiter), LC_ALL: 'C' };

const PROVIDERS = {
  time: 'apt-get install time',
  shelltest: 'apt-get install shelltestrunner',
  cram3: 'apt-get install python3-cram',
  'pytest-3': 'apt-get install python3-pytest',
  bats: 'apt-get install bats',
  lit: 'micromamba create -p DIR -c conda-forge lit, then add DIR/bin to the end of PATH',
};

/** The paths of these programs. Names all that are missing at once. */
export function need(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.map((name) => folders.map((folder) => join(folder, name)).find(existsSync));
  const missing = names.filter((_, index) => !paths[index]);
  if (missing.length === 0) return paths;
  throw new BenchError(missing.map((name) => `${name} is not on PATH: ${PROVIDERS[name]}`).join('\n'));
}

/** Runs `{name, argv, cwd, exit?, prepare?, verify?}` once. `verify` gets its output and says if the verdicts are right. */
export function runOnce({ name, argv, cwd, exit = 0, prepare, verify }) {
  const [log, usage] = ['log', 'usage'].map((file) => join(dirname(cwd), file));
  const [time] = need('time');
  prepare?.();
  rmSync(log, { force: true });
  // Unless they append, two cats at once write over each other.
  const output = openSync(log, 'a');
  const started = performance.now();
  const { status } = spawnSync(time, ['-q', '-f', '%M %U %S', '-o', usage, ...argv], {
    cwd,
    env: ENV,
    stdio: ['ignore', output, output],
  });
  const seconds = (performance.now() - started) / 1000;
  closeSync(output);
  const text = readFileSync(log, 'latin1');
  if (status !== exit || (verify && !verify(text))) {
    throw new BenchError(`${name} gave the wrong verdicts (exit ${status}). Its output ends:\n${text.slice(-1500)}`);
  }
  const [kibibytes, user, system] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return { seconds, cpu: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the contestants in turn, round after round, so that a busy moment falls on all alike. */
export function race(contestants, rounds) {
  const runs = Array.from({ length: rounds }, () => contestants.map(runOnce));
  return contestants.map(({ name }, index) => ({
    name,
    seconds: median(runs.map((round) => round[index].seconds)),
    cpu: median(runs.map((round) => round[index].cpu)),
    megabytes: Math.max(...runs.map((round) => round[index].megabytes)),
  }));
}

export function printRow({ name, seconds, cpu, megabytes }, remark = '') {
  const figures = `${seconds.toFixed(3).padStart(8)} s ${cpu.toFixed(2).padStart(7)} s CPU ${megabytes.toFixed(0).padStart(5)} MB`;
  console.log(`  ${name.padEnd(46)}${figures}  ${remark}`.trimEnd());
}

export function times(ratio) {
  return `${ratio.toPrecision(3)} ×`;
}

/** Prints whether a target holds. One that does not makes the benchmark exit 1. */
export function target(words, holds) {
  console.log(`  ${holds ? 'met' : 'MISSED'}: ${words}`);
  if (!holds) process.exitCode = 1;
}

/** Races the contestants, and gives each one's figures with its ratio to the first. */
export function againstFirst(contestants, rounds) {
  const results = race(contestants, rounds);
  const rated = results.map((result) => ({ ...result, ratio: result.seconds / results[0].seconds }));
  for (const result of rated) printRow(result, times(result.ratio));
  return rated;
}
