import { join } from 'node:path';
import { shownPath } from '../base/paths.ts';
import { combineRuns } from '../manifest/merge.ts';
import { readManifests } from '../manifest/read.ts';
import { ownSiteFiles } from '../report/own-files.ts';
import { writeSite } from '../report/site.ts';
import { runTitle, scoreText } from '../report/wording.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';
import { requiredOut } from './shared-flags.ts';

async function run(args: Arguments): Promise<number> {
  const out = requiredOut(args);
  const runs = combineRuns(readManifests(args.words));
  await writeSite(runs, out);
  await printLines([
    ...runs.flatMap((manifest) => [
      `${runTitle(manifest)}: ${scoreText(manifest)}`,
      ...(manifest.warnings ?? []).map((warning) => `  warning: ${warning}`),
    ]),
    `Wrote ${shownPath(join(out, 'index.html'))}, report.md and badges/.`,
  ]);
  return 0;
}

export const command: Command = {
  usage: 'MANIFEST… --out DIR',
  words: [1, Infinity],
  about: 'Puts runs side by side in a dashboard, with a Markdown summary and badges. Shards are merged first.',
  flags: { out: { value: 'DIR', help: 'write index.html, report.md and badges/' } },
  examples: ['conform report results/*/manifest.json --out site'],
  reports: { out: ownSiteFiles },
  run,
};
