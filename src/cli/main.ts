import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFault, messageOf, SetupError } from '../base/errors.ts';
import { INSTALL_ROOT } from '../base/paths.ts';
import { suggestion } from '../base/text/nearest.ts';
import { quoted } from '../base/text/visible.ts';
import type { CommandName } from '../operations/options/table.ts';
import { withFileOptions } from '../operations/options/with-file.ts';
import { COMMANDS, generalHelp, isCommand } from './commands.ts';
import { type Command, parseArguments } from './flags.ts';
import { printLines, safeLine } from './output.ts';
import { removeStaleReports } from './stale-reports.ts';

const MOST_FAULTS = 50;

async function main([name, ...rest]: string[]): Promise<number> {
  if (name === 'help' && rest[0]) return main([rest[0], '--help']);
  if (name === undefined) throw new SetupError(generalHelp());
  if (name === '--help' || name === '-h' || name === 'help') await printLines([generalHelp()]);
  else if (name === '--version')
    await printLines([JSON.parse(readFileSync(join(INSTALL_ROOT, 'package.json'), 'utf8')).version]);
  else return runCommand(name, rest);
  return 0;
}

async function runCommand(name: string, argv: string[]): Promise<number> {
  if (!isCommand(name))
    throw new SetupError(`unknown command ${quoted(name)}; ${suggestion(name, Object.keys(COMMANDS))}`);
  const { command } = await COMMANDS[name].load();
  // An exit handler also runs after an uncaught error, which a `catch` here would not see.
  const removeStale = (): void => removeStaleReports(argv, command.reports ?? {});
  process.once('exit', removeStale);
  const code = await parseAndRun(name, command, argv);
  process.off('exit', removeStale);
  return code;
}

async function parseAndRun(name: CommandName, command: Command, argv: string[]): Promise<number> {
  const parsed = parseArguments(name, command, argv);
  if ('help' in parsed) {
    await printLines([parsed.help]);
    return 0;
  }
  // Standard output may be TAP, JSON or a list of ids.
  const tell = (message: string): void => void process.stderr.write(safeLine(message));
  return withFileOptions(
    name,
    { ...parsed.options, onFetch: tell },
    (options) => command.run(options, parsed.words),
    tell,
  );
}

function errorLines(error: unknown): string[] {
  if (!(error instanceof SetupError))
    return [`conform could not go on: ${(process.env.CONFORM_DEBUG && (error as Error).stack) || messageOf(error)}`];
  const left = error.faults.length - MOST_FAULTS;
  return [...error.faults.slice(0, MOST_FAULTS).map(formatFault), ...(left > 0 ? [`and ${left} more`] : [])];
}

// A failed write is handled in its callback. A stream with no listener would throw the same error as well.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// The exit code is 2 until a command gives its own. `process.exit()` is not used, as it would cut piped output short.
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
