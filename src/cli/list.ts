import { refuseFaults, withContext } from '../engine/context.ts';
import { stringifyJson } from '../json/stringify.ts';
import { keysOfCase } from '../suite/load.ts';
import { selectCases, shardOf } from '../suite/select.ts';
import type { Arguments, Command } from './flags.ts';
import { printJson, printLines } from './output.ts';
import { PATTERN_HELP, runOptions, SELECTION_FLAGS, SHARD_FLAG, SUITE_FLAGS } from './shared-flags.ts';

async function run(args: Arguments): Promise<number> {
  const options = runOptions(args);
  const cases = await withContext(options, undefined, ({ suite }) => {
    refuseFaults(suite);
    return shardOf(selectCases(suite, options), options.shard);
  });
  if (args.has('json'))
    await printJson([
      '[',
      ...cases.map((testCase, index) => `${index ? ',' : ''}\n${stringifyJson(keysOfCase(testCase))}`),
      '\n]\n',
    ]);
  else await printLines(cases.map(({ id }) => id));
  return 0;
}

export const command: Command = {
  usage: '[PATTERN…] [flags]',
  words: [0, Infinity],
  about: `Lists the ids of the cases, one a line.\n${PATTERN_HELP}`,
  flags: {
    ...SUITE_FLAGS,
    ...SELECTION_FLAGS,
    ...SHARD_FLAG,
    json: { help: 'print whole cases, with rules expanded and defaults filled in' },
  },
  examples: ['conform list --suite bundled --tier 2', 'conform list "numbers/*" --json'],
  run,
};
