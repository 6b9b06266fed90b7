import type { Options } from '../operations/options/options.ts';
import { showCases } from '../operations/show.ts';
import type { Command } from './flags.ts';
import { printLines } from './output.ts';

async function run(options: Options): Promise<number> {
  await showCases(options, printLines);
  return 0;
}

export const command: Command = {
  usage: 'PATTERN… [flags]',
  words: [1, Infinity],
  about: 'Prints whole cases: what each is for, its input, what it expects, and where they live. It runs none of them.',
  examples: ['conform show numbers/small-threshold --suite bundled', 'conform show "invalid/key/*"'],
  run,
};
