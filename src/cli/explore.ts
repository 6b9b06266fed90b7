import { interruptible } from '../base/interrupt.ts';
import { plural } from '../base/text/visible.ts';
import { type ExploreStart, exploreSuite } from '../operations/explore/explore.ts';
import type { Options } from '../operations/options/options.ts';
import { explorationLines } from '../report/findings/terminal.ts';
import { ownFindings } from '../report/own-files.ts';
import type { Command } from './flags.ts';
import { printLines } from './output.ts';

const ERASE = '\r\x1b[K';
const REDRAW_MS = 200;
const LOG_MS = 10_000;

/** One live line on a terminal, and a line now and then in a log. Gives the function that ends it. */
function showProgress({ runs: total, progress }: ExploreStart): () => void {
  const live = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const draw = (): void => {
    const { runs, findings } = progress();
    const line = `${runs}${total === Infinity ? '' : `/${total}`} new inputs, ${plural(findings, 'finding')}`;
    process.stderr.write(live ? ERASE + line : `${line}\n`);
  };
  const timer = setInterval(draw, live ? REDRAW_MS : LOG_MS);
  return () => {
    clearInterval(timer);
    if (live) process.stderr.write(ERASE);
  };
}

async function run(options: Options): Promise<number> {
  let started: ExploreStart | undefined;
  let endProgress: (() => void) | undefined;
  const onStart = async (start: ExploreStart): Promise<void> => {
    const { cases, implementations, seed } = start;
    started = start;
    await printLines([`Exploring from ${plural(cases, 'case')} with seed ${seed}: ${implementations.join(', ')}`, '']);
    endProgress = showProgress(start);
  };
  const { value: exploration, exitCode } = await interruptible((signal) =>
    exploreSuite(options, { signal, onStart }).finally(() => endProgress?.()),
  );
  await printLines([
    ...explorationLines(exploration, options.verbose ?? false),
    `With the suite's own, and shrinking, each implementation was sent ${plural(started?.progress().sent ?? 0, 'input')}.`,
    ...(options.out === undefined ? [] : [`Wrote findings.json, index.html and any draft cases to ${options.out}.`]),
  ]);
  return exitCode ?? (exploration.findings.length > 0 ? 1 : 0);
}

export const command: Command = {
  usage: '[PATTERN…] [flags]',
  words: [0, Infinity],
  about: "Varies the suite's inputs, and lists the smallest on which implementations disagree, crash or hang.",
  examples: [
    'conform explore --preset commonmark --function a.mjs --function b.mjs --impl ./c --out found',
    'conform explore --runs 0 --impl reference --impl ./my-program',
  ],
  reports: { out: ownFindings },
  run,
};
