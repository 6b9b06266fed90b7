import { groupBy } from '../base/group.ts';
import { interruptible } from '../base/interrupt.ts';
import { plural } from '../base/visible.ts';
import { type Audit, auditSuite } from '../operations/audit.ts';
import { refuseValue } from '../operations/options.ts';
import { percent } from '../report/figures.ts';
import type { Arguments, Command } from './flags.ts';
import { printJson, printLines } from './output.ts';
import { PATTERN_HELP, PROCESS_FLAGS, runOptions, SELECTION_FLAGS, SUITE_FLAGS } from './shared-flags.ts';

const EXAMPLES_SHOWN = 10;

const ADVICE: Record<string, string> = {
  subset: 'the expected value omits the key; add it, or use json-exact',
  mask: 'a mask hides the change; narrow it',
  tolerance: 'the change is within the tolerance; lower it',
  filter: 'a filter removes the change',
  field: 'only one key of the response is compared',
  one_of: 'the change gives another of the right answers',
  'exit-only': 'only the exit code is judged; if the output matters, use another kind',
  exit_code: 'several exit codes are accepted; list fewer',
  evaluator: 'the evaluator gives the same verdict; tighten it or the schema, or expect metrics',
  findings: 'only the set of rules is compared',
  ignore_stderr: 'stderr is ignored',
  ignore_files: 'the file is ignored',
};

function parseScore(name: string, text: string): number {
  const score = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) / (text.endsWith('%') ? 100 : 1) : Number.NaN;
  if (score <= 1) return score;
  return refuseValue(name, text, 'expected a share from 0 to 1, such as 0.9, or a percentage, such as 90%');
}

/** One of each case first, so that a short list shows how far a cause reaches. */
function section(title: string, items: { id: string; text: string }[], verbose: boolean): string[] {
  const byCase = [...groupBy(items, ({ id }) => id).values()];
  const deepest = Math.ceil(EXAMPLES_SHOWN / byCase.length);
  const shown = verbose ? items : byCase.flatMap((group) => group.slice(0, deepest)).slice(0, EXAMPLES_SHOWN);
  const more = items.length > shown.length ? [`  … and ${items.length - shown.length} more; -v lists them all`] : [];
  return [title, ...shown.map(({ id, text }) => `  ${id}   ${text}`), ...more, ''];
}

function linesOf({ suite, implementation, tried, caught, survivors, unaudited }: Audit, verbose: boolean): string[] {
  const causes = [...groupBy(survivors, ({ cause }) => cause)].sort(([, a], [, b]) => b.length - a.length);
  return [
    ...causes.flatMap(([cause, group]) =>
      section(
        `${cause}: ${plural(group.length, 'survivor')} (${ADVICE[cause]})`,
        group.map(({ id, change }) => ({ id, text: change })),
        verbose,
      ),
    ),
    ...(unaudited.length
      ? section(
          `not audited: ${plural(unaudited.length, 'case')}`,
          unaudited.map(({ id, cause }) => ({ id, text: cause })),
          true,
        )
      : []),
    `${suite}, with ${implementation}: caught ${caught} of ${plural(tried, 'wrong answer')} (${percent(caught, tried)})`,
  ];
}

async function run(args: Arguments): Promise<number> {
  const least = args.parsed('min-score', parseScore) ?? 0;
  const { value: audit, exitCode } = await interruptible((signal) => auditSuite(runOptions(args), signal));
  const short = audit.caught / audit.tried < least;
  if (args.has('json')) await printJson([JSON.stringify(audit, null, 2), '\n']);
  else
    await printLines([
      ...linesOf(audit, args.has('verbose')),
      ...(short ? [`That is below --min-score ${args.one('min-score')}.`] : []),
    ]);
  return exitCode ?? (short ? 1 : 0);
}

export const command: Command = {
  usage: '[PATTERN…] [flags]',
  words: [0, Infinity],
  about: `Makes each passing response wrong in small ways, and lists the wrong answers that the suite accepts.\n${PATTERN_HELP}`,
  flags: {
    ...SUITE_FLAGS,
    ...PROCESS_FLAGS,
    ...SELECTION_FLAGS,
    'min-score': { value: 'SHARE', help: 'exit 1 if less than this is caught, such as 0.9' },
    json: { help: 'print {tried, caught, survivors, unaudited}' },
    verbose: { short: 'v', help: 'list every survivor' },
  },
  examples: ['conform audit', 'conform audit --tier 1 --impl ./my-program --min-score 0.95'],
  run,
};
