import { interruptible } from '../base/interrupt.ts';
import { passes } from '../manifest/summary.ts';
import { runSuite } from '../operations/run.ts';
import { reportPaths, writeManifest, writeReports } from '../report/files.ts';
import { createProgress } from '../report/formats/progress.ts';
import { ownManifest, ownReports } from '../report/own-files.ts';
import type { Arguments, Command } from './flags.ts';
import { printRun, refuseUnwritable, wantsColor } from './output.ts';
import {
  isPretty,
  PATTERN_HELP,
  PROCESS_FLAGS,
  REPORTER_FLAGS,
  runOptions,
  SELECTION_FLAGS,
  SHARD_FLAG,
  SUITE_FLAGS,
} from './shared-flags.ts';

async function run(args: Arguments): Promise<number> {
  const options = runOptions(args);
  const pretty = isPretty(args);
  const [out, manifestOut] = [args.one('out'), args.one('manifest-out')];
  const updated = options.updateKnownFailures ? options.knownFailures.at(-1) : undefined;
  const pruned = options.pruneKnownFailures ? options.knownFailures : [];
  for (const file of [...(out === undefined ? [] : Object.values(reportPaths(out))), manifestOut, updated, ...pruned])
    if (file !== undefined) refuseUnwritable(file);

  const progress = pretty && process.stdout.isTTY ? createProgress(process.stdout, wantsColor()) : undefined;
  const { value: manifest, exitCode } = await interruptible(async (signal) => {
    const ran = await runSuite(options, { signal, onStart: progress?.onStart, onResult: progress?.onResult }).finally(
      progress?.stop,
    );
    if (out !== undefined) await writeReports(ran, out);
    if (manifestOut !== undefined) writeManifest(ran, manifestOut);
    return ran;
  });
  await printRun(manifest, pretty, args.has('verbose'));
  return exitCode ?? (passes(manifest) ? 0 : 1);
}

export const command: Command = {
  usage: '[PATTERN…] [flags]',
  words: [0, Infinity],
  about: `Runs the cases against an implementation, and judges what it does.\n${PATTERN_HELP}`,
  flags: {
    ...SUITE_FLAGS,
    ...PROCESS_FLAGS,
    ...SELECTION_FLAGS,
    ...SHARD_FLAG,
    'fail-fast': { short: 'x', help: 'stop at the first failure' },
    'no-skip': { help: 'count a skipped case as failed' },
    batch: { help: 'send the cases to long-lived workers' },
    'no-batch': { help: 'start a process for each case' },
    'known-failures': { value: 'FILE', repeats: true, help: 'cases that are allowed to fail' },
    'update-known-failures': { help: 'rewrite the last such file to fit this run' },
    'prune-known-failures': { help: 'remove the stale entries of all such files, and add none' },
    baseline: { value: 'FILE', help: 'the manifest of an earlier run, to compare with' },
    'fail-on': { value: 'WHAT', help: 'failure (default), regression or never' },
    out: { value: 'DIR', help: 'write results.tap, junit.xml and manifest.json' },
    'manifest-out': { value: 'FILE', help: 'write the manifest alone' },
    ...REPORTER_FLAGS,
  },
  examples: [
    'conform run --suite bundled --impl "jq -cjS ."',
    'conform run numbers --suite ../suite --impl ./my-program --out results',
    'conform run --preset commonmark --suite commonmark-spec --impl "cmark --unsafe"',
    'conform run --impl ./my-program --known-failures known.txt --update-known-failures',
  ],
  reports: { out: ownReports, 'manifest-out': ownManifest },
  run,
};
