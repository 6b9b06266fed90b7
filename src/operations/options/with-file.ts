import { SetupError } from '../../base/errors.ts';
import { CONFIG_NAMES, isFile } from '../../base/paths.ts';
import type { Surface } from '../setup.ts';
import type { Options } from './options.ts';
import { type CommandName, OPTIONS, rowsOf } from './table.ts';

function defaultConfig(): string | undefined {
  const [file, other] = CONFIG_NAMES.filter(isFile);
  if (other) throw new SetupError(`this folder also has ${file}; keep one of the two`, { file: other });
  return file;
}

/**
 * Returns the given options laid over those of the `--config` file. The default file is looked for only if
 * there is an `onFound` to tell the user of it.
 */
export async function withFileOptions(
  command: CommandName,
  given: Options,
  onFound?: (message: string) => void,
): Promise<Options> {
  const mayLook = onFound && !given.noConfig && rowsOf(command).includes(OPTIONS.config);
  const config = given.config ?? (mayLook ? defaultConfig() : undefined);
  if (config === undefined) return given;
  const { applies, readFileOptions } = await import('./file.ts');
  const inFile = await readFileOptions(config);
  const notice = inFile ? `Using the options in ${config}.` : `${config} is not used; to use it, add "options: {}".`;
  if (given.config === undefined) onFound?.(notice);
  if (!inFile) return given;
  const taken = inFile.filter(({ row }) => applies(row, command, given, inFile));
  const implName = taken.find(({ row }) => row === OPTIONS.impl)?.written as string | undefined;
  return { ...given, ...Object.fromEntries(taken.map(({ field, value }) => [field, value])), implName, config };
}

/** Does the work with all the options, after the script `setup`. One that is given may write the file, or mend it. */
export async function withSetup<T>(
  command: CommandName,
  given: Options,
  work: (options: Options) => Promise<T>,
  surface: Surface,
): Promise<T> {
  const { onFound } = surface;
  const read = (tell = onFound): Promise<Options> => withFileOptions(command, given, tell);
  const before = await (given.setup ? read(onFound && (() => {})).catch(() => given) : read());
  if (before.setup === undefined) return work(before);
  const { afterSetup } = await import('../setup.ts');
  return afterSetup(before.setup, before, given.setup ? read : async () => before, surface, work);
}
