import { SetupError } from '../base/errors.ts';
import { suggestion } from '../base/nearest.ts';

import {
  parseCount,
  parseFailOn,
  parseList,
  parseRegex,
  parseSeconds,
  parseShard,
  type RunOptions,
  refuseValue,
  type SuiteOptions,
} from '../operations/options.ts';
import type { Arguments, FlagTable } from './flags.ts';

export const SUITE_FLAGS: FlagTable = {
  suite: { value: 'DIR', help: 'the suite\'s folder, or "bundled" (default: the current folder)' },
  preset: { value: 'NAME', help: 'settings for a public corpus, under those of the suite' },
  config: { value: 'FILE', help: 'your own settings, over those of the suite' },
  cases: { value: 'DIR', help: 'another folder of case files' },
};

export const SELECTION_FLAGS: FlagTable = {
  tier: { value: 'LIST', repeats: true, help: 'only these tiers, such as 1,2' },
  tag: { value: 'LIST', repeats: true, help: 'only cases with one of these tags' },
  exclude: { value: 'PATTERN', repeats: true, help: 'leave these cases out' },
};

export const SHARD_FLAG: FlagTable = { shard: { value: 'I/N', help: 'only every Nth selected case, from the Ith' } };

export const PROCESS_FLAGS: FlagTable = {
  impl: { value: 'COMMAND', help: 'a command, or a name from the settings (default: the reference)' },
  name: { value: 'LABEL', help: 'what reports call the implementation' },
  'crash-matches': { value: 'REGEX', help: 'a case whose stderr matches is a crash' },
  jobs: { value: 'N', short: 'j', help: 'cases at a time (default: the processors)' },
  timeout: { value: 'SECONDS', help: "over every case's own" },
  'max-output': { value: 'BYTES', help: 'the most on each stream of a case (default: 64 MiB)' },
  'allow-live': { help: 'also run live cases, and give them the secrets' },
};

export const REPORTER_FLAGS: FlagTable = {
  reporter: { value: 'tap|pretty', help: 'what is printed (default: pretty on a terminal, else tap)' },
  verbose: { short: 'v', help: 'in pretty output, also list the cases that did not fail' },
};

export const PATTERN_HELP =
  "A PATTERN is an id, its start up to a /, a case's command, or a glob whose * crosses slashes.";

export function suiteOptions({ one }: Arguments): SuiteOptions {
  return { suite: one('suite'), preset: one('preset'), config: one('config'), cases: one('cases') };
}

export function runOptions(args: Arguments): RunOptions {
  const { words, has, all, one, parsed } = args;
  if (has('batch') && has('no-batch')) throw new SetupError('--batch and --no-batch contradict each other; keep one');
  return {
    ...suiteOptions(args),
    patterns: words,
    exclude: all('exclude'),
    tiers: all('tier').flatMap((text) => parseList('--tier', text)),
    tags: all('tag').flatMap((text) => parseList('--tag', text)),
    impl: one('impl'),
    name: one('name'),
    crashMatches: parsed('crash-matches', parseRegex),
    shard: parsed('shard', parseShard),
    jobs: parsed('jobs', parseCount),
    failFast: has('fail-fast'),
    timeout: parsed('timeout', parseSeconds),
    maxOutput: parsed('max-output', parseCount),
    noSkip: has('no-skip'),
    allowLive: has('allow-live'),
    batch: has('no-batch') ? false : has('batch') || undefined,
    knownFailures: all('known-failures'),
    updateKnownFailures: has('update-known-failures'),
    pruneKnownFailures: has('prune-known-failures'),
    baseline: one('baseline'),
    failOn: parsed('fail-on', parseFailOn),
  };
}

export function isPretty({ one }: Arguments): boolean {
  const reporter = one('reporter') ?? (process.stdout.isTTY ? 'pretty' : 'tap');
  if (reporter === 'tap' || reporter === 'pretty') return reporter === 'pretty';
  return refuseValue('--reporter', reporter, suggestion(reporter, ['tap', 'pretty']));
}

export function requiredOut({ one }: Arguments): string {
  const folder = one('out');
  if (folder === undefined) throw new SetupError('--out DIR is needed; name the folder to write to');
  return folder;
}
