import { join } from 'node:path';
import { shownPath } from '../base/paths.ts';
import { countsText } from '../report/figures.ts';
import { writeSite } from '../report/site.ts';
import { runTitle } from '../report/wording.ts';
import { combineRuns } from '../run/merge.ts';
import { readManifest } from '../run/read-manifest.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';
import { requiredOut } from './shared-flags.ts';

async function run(args: Arguments): Promise<number> {
  const out = requiredOut(args);
  const runs = combineRuns(args.words.map(readManifest));
  await writeSite(runs, out);
  await printLines([
    ...runs.map((manifest) => `${runTitle(manifest)}: ${countsText(manifest.summary)}`),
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
  run,
};
