import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../base/errors.ts';
import { INSTALL_ROOT } from '../base/paths.ts';
import { suggestion } from '../base/text/nearest.ts';
import { quoted } from '../base/text/visible.ts';
import type { CommandName } from '../operations/options/table.ts';
import { withSetup } from '../operations/options/with-file.ts';
import { COMMANDS } from './commands.ts';
import { generalHelp, parseArguments } from './flags.ts';
import { printError, printLines, removeStaleReports, tell, tellOutput } from './output.ts';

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
  if (!Object.hasOwn(COMMANDS, name))
    throw new SetupError(`unknown command ${quoted(name)}; ${suggestion(name, Object.keys(COMMANDS))}`);
  // An exit handler also runs after an uncaught error, which a `catch` here would not see.
  const removeStale = (): void => removeStaleReports(name, argv);
  process.once('exit', removeStale);
  const code = await parseAndRun(name as CommandName, argv);
  process.off('exit', removeStale);
  return code;
}

async function parseAndRun(name: CommandName, argv: string[]): Promise<number> {
  const parsed = parseArguments(name, argv);
  if ('help' in parsed) {
    await printLines([parsed.help]);
    return 0;
  }
  const given = { ...parsed.options, onFetch: tell };
  // A watch reads the file of options anew for each run.
  if (given.watch) return (await import('./watch.ts')).watch(given, argv);
  const command = await COMMANDS[name].load();
  return withSetup(name, given, (options) => command(options, parsed.words), { show: tellOutput, onFound: tell });
}

// A failed write is handled in its callback. A stream with no listener would throw the same error as well.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// The exit code is 2 until a command gives its own.
process.exitCode = 2;
main(process.argv.slice(2)).then(
  // Left to itself, Node would first finish optimising code that will not run again. Stdout has been written by now.
  (code) => process.stderr.write('', () => process.exit(code)),
  (error) => {
    printError(error);
    if (error instanceof SetupError) process.exitCode = error.exitCode;
  },
);
