import { groupBy } from '../base/group.ts';
import { interruptible } from '../base/interrupt.ts';
import { type Recorded, recordSuite } from '../operations/record.ts';
import type { Arguments, Command } from './flags.ts';
import { printLines } from './output.ts';
import { PATTERN_HELP, PROCESS_FLAGS, runOptions, SELECTION_FLAGS, SUITE_FLAGS } from './shared-flags.ts';

const OUTCOMES = ['added', 'changed', 'unchanged', 'skipped', 'refused'] as const;

function linesOf({ id, outcome, details }: Recorded): string[] {
  const head = `${outcome.padEnd(9)} ${id}`;
  if (outcome !== 'refused') return [[head, ...details].join('   ')];
  return [head, ...details.flatMap((detail) => detail.split('\n')).map((line) => `  ${line}`)];
}

async function run(args: Arguments): Promise<number> {
  const { value, exitCode } = await interruptible((signal) =>
    recordSuite({ ...runOptions(args), upgrade: args.has('upgrade') }, signal),
  );
  const { suite, locked, suspicious, cases } = value;
  const groups = groupBy(cases, ({ outcome }) => outcome);
  const shown = OUTCOMES.filter((outcome) => outcome !== 'unchanged' || args.has('verbose'));
  const counts = OUTCOMES.filter((outcome, index) => index < 3 || groups.has(outcome)).map(
    (outcome) => `${groups.get(outcome)?.length ?? 0} ${outcome}`,
  );
  await printLines([
    ...shown.flatMap((outcome) => groups.get(outcome)?.flatMap(linesOf) ?? []),
    `${suite}: ${counts.join(', ')}${exitCode ? ', and then interrupted' : ''}`,
    ...(suspicious && groups.has('added')
      ? ['warning: every case failed with the same message. If the implementation is broken, delete what was added.']
      : []),
    ...(locked && (groups.has('added') || groups.has('changed'))
      ? ['The suite has a lock: run "conform lock" to pin the new results.']
      : []),
  ]);
  return exitCode ?? (groups.has('refused') ? 1 : 0);
}

export const command: Command = {
  usage: '[PATTERN…] [flags]',
  words: [0, Infinity],
  about: `Records goldens and expected files from an implementation. A case that passes is left alone.\n${PATTERN_HELP}`,
  flags: {
    ...SUITE_FLAGS,
    ...PROCESS_FLAGS,
    ...SELECTION_FLAGS,
    upgrade: { help: 'record goldens of an earlier format anew, even those that pass' },
    verbose: { short: 'v', help: 'also list the cases that were left alone' },
  },
  examples: ['conform golden', 'conform golden sort --impl gnu'],
  run,
};
