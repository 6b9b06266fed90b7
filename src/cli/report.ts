import { join } from 'node:path';
import { shownPath } from '../base/paths.ts';
import type { Options } from '../operations/options/options.ts';
import { reportRuns } from '../operations/report.ts';
import { ownSiteFiles } from '../report/own-files.ts';
import { runTitle, scoreText } from '../report/wording.ts';
import { type Command, requiredOut } from './flags.ts';
import { printLines } from './output.ts';

async function run(options: Options, words: string[]): Promise<number> {
  const out = requiredOut(options);
  const runs = await reportRuns(words, out);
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
  examples: ['conform report results/*/manifest.json --out site'],
  reports: { out: ownSiteFiles },
  run,
};
