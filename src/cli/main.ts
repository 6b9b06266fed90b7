#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFault, messageOf, SetupError } from '../base/errors.ts';
import { suggestion } from '../base/nearest.ts';
import { INSTALL_ROOT } from '../base/paths.ts';
import { quoted } from '../base/visible.ts';
import { type Command, HELP_FLAG, helpOf, parseArguments } from './flags.ts';
import { printLines, safeLine } from './output.ts';
import { removeStaleReports } from './stale-reports.ts';

const MOST_FAULTS = 50;

const COMMANDS = new Map<string, [summary: string, load: () => Promise<{ command: Command }>]>([
  ['run', ['run a suite against an implementation', () => import('./run.ts')]],
  ['list', ['list the cases', () => import('./list.ts')]],
  ['golden', ['record expected results from an implementation', () => import('./golden.ts')]],
  ['check', ['find the faults of a suite', () => import('./check.ts')]],
  ['audit', ['find the wrong answers that a suite would accept', () => import('./audit.ts')]],
  ['generate', ['write rule-made cases as files', () => import('./generate.ts')]],
  ['lock', ["pin a suite's files", () => import('./lock.ts')]],
  ['merge', ['join shards into one run', () => import('./merge.ts')]],
  ['diff', ['compare two runs', () => import('./diff.ts')]],
  ['report', ['make a dashboard and badges', () => import('./report.ts')]],
  ['init', ['start a suite, or a workflow', () => import('./init.ts')]],
]);

const HELP = [
  'Usage: conform COMMAND [flags]',
  '',
  'Runs a conformance suite against an implementation in any language.',
  '',
  ...[...COMMANDS].map(([name, [summary]]) => `  ${name.padEnd(9)} ${summary}`),
  '',
  'Examples:',
  '  conform run --suite bundled --impl "jq -cjS ."',
  '  conform init my-suite',
  '  conform run --help',
  '',
  'Exit codes: 0 passed, 1 failed, 2 a set-up error.',
];

async function main([name, ...rest]: string[]): Promise<number> {
  if (name === 'help' && rest[0]) return main([rest[0], '--help']);
  if (name === undefined) throw new SetupError(HELP.join('\n'));
  if (name === '--help' || name === '-h' || name === 'help') await printLines(HELP);
  else if (name === '--version')
    await printLines([JSON.parse(readFileSync(join(INSTALL_ROOT, 'package.json'), 'utf8')).version]);
  else return runCommand(name, rest);
  return 0;
}

async function runCommand(name: string, argv: string[]): Promise<number> {
  const load = COMMANDS.get(name)?.[1];
  if (!load) throw new SetupError(`unknown command ${quoted(name)}; ${suggestion(name, [...COMMANDS.keys()])}`);
  const { command } = await load();
  // On exit, so that a fault of conform's own, which no `catch` here might see, leaves no stale report either.
  const removeStale = (): void => removeStaleReports(argv, command.reports ?? {});
  process.once('exit', removeStale);
  const code = await parseAndRun(name, command, argv);
  process.off('exit', removeStale);
  return code;
}

async function parseAndRun(name: string, command: Command, argv: string[]): Promise<number> {
  const args = parseArguments(argv, name, { ...command.flags, ...HELP_FLAG });
  if (args.has('help')) {
    await printLines(helpOf(name, command));
    return 0;
  }
  const [least, most] = command.words;
  const problem =
    args.words.length > most
      ? `${quoted(args.words[most] as string)} is one argument too many`
      : args.words.length < least && 'an argument is missing';
  if (problem) throw new SetupError(`${problem}; write: conform ${name} ${command.usage}`);
  return command.run(args);
}

function errorLines(error: unknown): string[] {
  if (!(error instanceof SetupError))
    return [`conform could not go on: ${(process.env.CONFORM_DEBUG && (error as Error).stack) || messageOf(error)}`];
  const left = error.faults.length - MOST_FAULTS;
  return [...error.faults.slice(0, MOST_FAULTS).map(formatFault), ...(left > 0 ? [`and ${left} more`] : [])];
}

// Whoever writes is told of a failure; without a listener it would also be thrown.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// Until there is a verdict. `process.exit()` would cut piped output short.
process.exitCode = 2;
main(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (error) => {
    process.stderr.write(errorLines(error).map(safeLine).join(''));
    if (error instanceof SetupError) process.exitCode = error.exitCode;
  },
);
