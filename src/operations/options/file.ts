import { dirname, isAbsolute, resolve } from 'node:path';
import * as z from 'zod/mini';
import { collecting, type Fault, SetupError } from '../../base/errors.ts';
import { isFile, isFolder, shownPath, withSlashes } from '../../base/paths.ts';
import { singleQuoted } from '../../base/text/shell.ts';
import { quoted } from '../../base/text/visible.ts';
import { commandProblem, wordsOf } from '../../exec/command.ts';
import { languageOf } from '../../implementation/function.ts';
import { isObject } from '../../json/value.ts';
import { KINDS } from '../../kinds/table.ts';
import { below, type Document, type Locator, readAuthored } from '../../suite/formats/document.ts';
import { checked, flag, keys, name, optional } from '../../suite/formats/schema-parts.ts';
import { validate } from '../../suite/formats/validate.ts';
import { isPresetPath } from '../../suite/settings/preset.ts';
import { SETTINGS_KEYS, settingsSchema } from '../../suite/settings/schema.ts';
import { type Options, parseValue } from './options.ts';
import { type CommandName, OPTIONS, type OptionRow, rowsOf } from './table.ts';

// These turn what was written in the folder `here` into what means the same in the current folder. The result is
// relative where it can be, because it becomes a label, which must be the same on every machine.

/** The result always has a slash, so that it cannot be taken for a program on PATH or for the suite "bundled". */
function rebasedPath(path: string, here: string): string {
  const shown = shownPath(resolve(here, path));
  return shown.includes('/') || shown === '.' ? shown : `./${shown}`;
}

function rebasedSuite(suite: string, here: string): string {
  const isAddress = suite.includes(':') && !isFolder(resolve(here, suite));
  return suite === 'bundled' || isAddress ? suite : rebasedPath(suite, here);
}

const CASE_PLACEHOLDER = /\{(?:tool|variant)\}/g;

/** Decides whether a word is a path as `absoluteWord` does, but before a case has filled in `{tool}` and `{variant}`. */
async function namesFile(word: string, here: string): Promise<boolean> {
  const pattern = word.replace(CASE_PLACEHOLDER, '*');
  if (pattern === word) return isFile(resolve(here, word));
  if (pattern === '*') return false;
  return (await import('../../suite/files/find-files.ts')).findPaths(here, pattern).length > 0;
}

async function rebasedWord(word: string, position: number, here: string): Promise<string> {
  if (/\{(root|here)\}/.test(word)) {
    const folder = shownPath(here);
    return word.replaceAll('{here}', () => (isAbsolute(folder) ? folder : `{here}/${folder}`));
  }
  const isPath = position === 0 ? /[/\\]/.test(word) : await namesFile(word, here);
  return isPath ? rebasedPath(word, here) : word;
}

/** The quoting is that which `splitWords` reads alike on every system. */
function quotedWord(word: string): string {
  return /^[^\s'"\\]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** A command with no path in it stays as it was written, since it becomes a label. */
async function rebasedCommand(command: string, here: string): Promise<string> {
  const written = wordsOf(command);
  const words = await Promise.all(written.map((word, position) => rebasedWord(word, position, here)));
  return words.every((word, position) => word === written[position]) ? command : words.map(quotedWord).join(' ');
}

/** One key of `options`, with its value as if it had been a flag in the current folder. */
export interface FileOption {
  field: string;
  row: OptionRow;
  value: unknown;
  /** The value as the file has it, with its paths relative to the file. */
  written: unknown;
}

const ALLOWED = Object.entries<OptionRow>(OPTIONS).filter(([, row]) => row.inFile);

function schemaOf(row: OptionRow): z.ZodMiniType {
  if (!row.value) return flag;
  if (row.inFile === 'command') return checked(name, commandProblem);
  return row.repeats ? z.union([name, z.array(name)], 'expected text, or a list') : name;
}

export const OPTIONS_SCHEMA: z.ZodMiniType<Record<string, unknown>> = keys(
  Object.fromEntries(ALLOWED.map(([, row]) => [row.name, optional(schemaOf(row), row.help)])),
);

async function rebased(row: OptionRow, text: string, here: string): Promise<string> {
  if (here === process.cwd()) return text;
  if (row === OPTIONS.setup) return `cd ${singleQuoted(withSlashes(here))}\n${text}`;
  if (row === OPTIONS.preset && isPresetPath(text)) return rebasedPath(text, here);
  if (row.inFile === 'value') return text;
  if (row === OPTIONS.suite) return rebasedSuite(text, here);
  return row.inFile === 'path' ? rebasedPath(text, here) : rebasedCommand(text, here);
}

async function optionOf(row: OptionRow, written: unknown, here: string, locate: Locator): Promise<unknown> {
  const texts = await Promise.all([written].flat().map((each) => rebased(row, String(each), here)));
  try {
    return parseValue(row, quoted(row.name), texts);
  } catch (error) {
    throw error instanceof SetupError ? new SetupError(error.message, locate()) : error;
  }
}

function refuseOptionsAtTop({ value, locate }: Document): void {
  const misplaced = ALLOWED.filter(([, { name }]) => isObject(value) && name in value && !(name in SETTINGS_KEYS));
  const faults = misplaced.map(([, { name }]) => ({
    message: `${quoted(name)} is an option; put it under "options"`,
    place: locate([name]),
  }));
  if (faults.length > 0) throw new SetupError(faults);
}

/** Returns undefined if the file has no `options`. Every key is checked, whichever command will use it. */
export async function readFileOptions(config: string): Promise<FileOption[] | undefined> {
  const file = resolve(config);
  const document = await readAuthored(file);
  refuseOptionsAtTop(document);
  if (!isObject(document.value) || document.value.options === undefined) {
    // With a slip in the key "options", the file would go unused, and the reference would be tested instead.
    validate(settingsSchema(KINDS), { ...document, value: document.value ?? {} });
    return undefined;
  }
  const locateKey = below(document.locate, 'options');
  const faults: Fault[] = [];
  const value = { options: document.value.options };
  const valid = validate(keys({ options: OPTIONS_SCHEMA }), { ...document, value }).options;
  const [one, other] = ['impl', 'function', 'worker'].filter((key) => valid[key] !== undefined);
  if (other) throw new SetupError(`"${one}" and "${other}" contradict each other; keep one`, locateKey([other]));
  const options: FileOption[] = [];
  for (const [field, row] of ALLOWED) {
    const written = valid[row.name];
    if (written === undefined) continue;
    const locate = below(locateKey, row.name);
    const value = await collecting(faults, () => optionOf(row, written, dirname(file), locate));
    options.push({ field, row, value, written });
  }
  if (faults.length > 0) throw new SetupError(faults);
  return options;
}

/** Whether the command takes this option from the file, beside the given `options`. */
export function applies(
  row: OptionRow,
  command: CommandName,
  options: Options,
  inFile: readonly FileOption[],
): boolean {
  // Rows are matched by name, since `explore` has rows of its own for --impl and --function, which repeat there.
  const isAmong = (rows: Iterable<OptionRow>, { name }: OptionRow): boolean =>
    [...rows].some((each) => each.name === name);
  const isGiven = (each: OptionRow): boolean => isAmong(options.given, each);
  if (!isAmong(rowsOf(command), row) || isGiven(row)) return false;
  if ((command === 'golden' || command === 'check') && row.ofImplementation) return false;
  const programs: OptionRow[] = [OPTIONS.impl, OPTIONS.function, OPTIONS.worker];
  if (programs.includes(row)) return !programs.some(isGiven);
  if (row !== OPTIONS.interpreter) return true;
  // The file's interpreter is for its function, and says nothing of a command or another language that replaces it.
  const functions = options.function === undefined ? options.functions : [options.function];
  if (functions.length === 0) return !programs.some(isGiven);
  const own = inFile.find((option) => option.row === OPTIONS.function);
  return !own || functions.every((file) => languageOf(file) === languageOf(String(own.value)));
}
