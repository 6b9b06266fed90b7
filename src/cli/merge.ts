import { mergeShards } from '../manifest/merge.ts';
import { readManifests } from '../manifest/read.ts';
import { passes } from '../manifest/summary.ts';
import { writeReports } from '../report/files.ts';
import { ownReports } from '../report/own-files.ts';
import type { Arguments, Command } from './flags.ts';
import { printRun } from './output.ts';
import { isPretty, REPORTER_FLAGS, requiredOut } from './shared-flags.ts';

async function run(args: Arguments): Promise<number> {
  const [out, pretty] = [requiredOut(args), isPretty(args)];
  const manifest = mergeShards(readManifests(args.words));
  await writeReports(manifest, out);
  await printRun(manifest, pretty, args.has('verbose'));
  return passes(manifest) ? 0 : 1;
}

export const command: Command = {
  usage: 'MANIFEST… --out DIR',
  words: [1, Infinity],
  about: 'Joins the shards of one run, and exits as that run would have.',
  flags: { out: { value: 'DIR', help: 'write results.tap, junit.xml and manifest.json' }, ...REPORTER_FLAGS },
  examples: ['conform merge shard-*/manifest.json --out results'],
  reports: { out: ownReports },
  run,
};
