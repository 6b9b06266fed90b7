import { delimiter, join, resolve } from 'node:path';
import { type Place, SetupError } from '../base/errors.ts';
import { memoize } from '../base/memo.ts';
import { isFile, isFolder, shownPath } from '../base/paths.ts';
import { withoutPasswords } from '../base/text/passwords.ts';
import { quoted, visible } from '../base/text/visible.ts';
import {
  type Anchors,
  absoluteCommand,
  absoluteWord,
  type Command,
  commandProblem,
  withAnchors,
  wordsOf,
} from '../exec/command.ts';
import { type Environment, layered } from '../exec/environment.ts';
import { mayRun } from '../exec/process/endings.ts';
import { DEFAULT_VARIANT, type Suite } from '../suite/model.ts';
import type { Declared } from '../suite/settings/layers.ts';
import type { ImplementationKeys } from '../suite/settings/schema.ts';
import { functionCommand, languageOf, type NamedFunction } from './function.ts';

export const NO_SHELL = "no shell runs a command; to use one, write sh -c '…'";

/** How the user named the implementation. */
export interface ProgramOptions {
  impl?: string;
  /** This name counts in place of `impl` if the suite has an implementation of this name. */
  implName?: string;
  function?: string;
  interpreter?: string;
  worker?: string;
}

/** How an implementation is started. */
export interface Program {
  /** Only an implementation from the settings has a name. */
  name?: string;
  settings?: Declared<ImplementationKeys>;
  /** The command as the user wrote it, less the values of variables and the passwords of URLs. */
  typed: string;
  /** The words of the command and the settings of its variables, which may hold credentials. */
  written: string[];
  /** These are the implementation's own variables, which include PATH if it has `path`. */
  env: Environment;
  versionArgv?: string[];
  /** Its words start a worker that greets, whatever the case's command: one of our hosts, or the user's own. */
  isFunction: boolean;
  /** The file that our host loads. */
  functionFile?: string;
  takesTool: boolean;
  takesVariant: boolean;
  /** The tool is the program itself, so one that cannot start says nothing of the others. */
  toolIsProgram: boolean;
  /** Returns the words that come before a case's arguments. */
  argv(command: string | undefined, variant?: string): readonly string[];
  /** Says why a tool must not be run, although the system might find one of that name. */
  absenceProblem(program: string): string | undefined;
  /** Puts the folders of `path` before a value of PATH. */
  searchFirst(path: string): string;
  /** The words that a shell would have taken for its own. */
  shellSyntax: string[];
  /** This ends the error for a program that cannot be started, and says what to do. */
  hint: string;
}

export function placeOf({ settings }: Program): Place | undefined {
  return settings?.locate([settings.run ? 'run' : settings.worker ? 'worker' : 'function']);
}

export function cannotStart(program: Program, argv: readonly string[], problem: string): SetupError {
  return new SetupError(
    `cannot start ${quoted(argv[0] as string)}: ${visible(problem)}${program.hint}`,
    placeOf(program),
  );
}

function override(name: string | undefined, suffix: 'CMD' | 'BIN'): string | undefined {
  return (name && process.env[`CONFORM_${name.toUpperCase().replace(/[^A-Z0-9]/g, '_')}_${suffix}`]) || undefined;
}

/** The function of `--function`, which needs nothing of the suite but its root. */
export function functionOfOptions(options: ProgramOptions, root: string): NamedFunction | undefined {
  const named = { 'an implementation': options.impl, 'a function': options.function, 'a worker': options.worker };
  const [one, other] = Object.entries(named).flatMap(([what, value]) => (value === undefined ? [] : what));
  if (other) throw new SetupError(`both ${one} and ${other} are named; keep one of them`);
  if (options.function === undefined) return undefined;
  const anchors = { root, here: process.cwd() };
  const interpreter = options.interpreter === undefined ? undefined : { command: options.interpreter, anchors };
  return { file: options.function, anchors, interpreter };
}

/** Chooses the implementation. The `command` of a function is its file alone. */
function commandOf(
  { settings: { implementations, reference }, name: suiteName, root }: Suite,
  options: ProgramOptions,
): { name?: string; command: Command; here: string; named?: NamedFunction; isWorker?: boolean } {
  const here = process.cwd();
  const given = functionOfOptions(options, root);
  if (given) return { command: [shownPath(given.file)], here, named: given };
  if (options.worker !== undefined) return { command: options.worker, here, isWorker: true };
  const { implName, impl = reference } = options;
  const wanted = implName !== undefined && implementations.has(implName) ? implName : impl;
  if (wanted === undefined) {
    const names = implementations.size ? `, or one of ${[...implementations.keys()].join(', ')}` : '';
    throw new SetupError(
      `the suite ${quoted(suiteName)} has no reference implementation; name a command with --impl${names}, ` +
        'or a file with --function',
    );
  }
  const settings = implementations.get(wanted);
  if (!settings) return { command: wanted, here };
  const replaced = override(wanted, 'CMD');
  if (replaced) return { name: wanted, command: replaced, here };
  if (settings.worker) return { name: wanted, command: settings.worker, here: settings.here, isWorker: true };
  if (settings.function === undefined) return { name: wanted, command: settings.run ?? [], here: settings.here };
  const anchors = { root, here: settings.here };
  const { interpreter: command = settings.interpreter } = options;
  const interpreter =
    command === undefined ? undefined : { command, anchors: options.interpreter ? { root, here } : anchors };
  const named = { file: settings.function, anchors, place: settings.locate(['function']), interpreter };
  return { name: wanted, command: [settings.function], here: settings.here, named };
}

function argvBuilder(
  words: readonly string[],
  anchors: Anchors,
  takesTool: boolean,
  variants: ImplementationKeys['variants'] = {},
): Program['argv'] {
  const ownNames = new Map(Object.entries(variants));
  const build = (command: string | undefined, variant: string): string[] => {
    const own = words.map((word, position) => {
      const filled = word.replace(/\{(tool|variant)\}/g, (_, name) =>
        name === 'tool' ? (command as string) : (ownNames.get(variant) ?? variant),
      );
      // A lone `{tool}` argument, as in `busybox {tool}`, stays a name even if a file of that name exists.
      return position > 0 && /^\{(tool|variant)\}$/.test(word) ? filled : absoluteWord(filled, position, anchors);
    });
    return takesTool || command === undefined ? own : [...own, command];
  };
  const built = memoize((variant: string) => memoize((command: string | undefined) => build(command, variant)));
  return (command, variant = DEFAULT_VARIANT) => built(variant)(command);
}

/** A tool must be in the `path` folders: the original that is being ported is further down PATH, and would pass. */
function absenceFrom(folders: string[], program: string): string | undefined {
  if (folders.length === 0 || program.includes('/')) return undefined;
  const windows = process.platform === 'win32';
  const files = folders
    .flatMap((folder) => (windows ? ['.exe', '.cmd'] : ['']).map((extension) => join(folder, program + extension)))
    .filter(isFile);
  if (files.some((file) => windows || mayRun(file))) return undefined;
  return files[0]
    ? `${shownPath(files[0])} is not executable; chmod +x it`
    : `not in ${folders.map(shownPath).join(' or ')}; build it, or correct "path"`;
}

/** A command becomes a label, and so the name of an artifact and a badge. */
function shownCommand(command: Command): string {
  const text = typeof command === 'string' ? command : command.join(' ');
  // After `env` any name is a variable's. Elsewhere one in small letters is most often an operand, as for dd.
  const name = /(^|[\s/])env\s/.test(text) ? '[A-Za-z_]\\w*' : '[A-Z_][A-Z\\d_]*';
  const setting = new RegExp(String.raw`(?<=(?:^|[\s'"])${name}=)(?:"[^"]*"|'[^']*'|\\.|[^\s'"])+`, 'g');
  return withoutPasswords(text).replace(setting, '***');
}

export function programOf(suite: Suite, options: ProgramOptions): Program {
  const { name, command, here, named, isWorker } = commandOf(suite, options);
  const typed = shownCommand(command);
  const problem = commandProblem(command);
  if (problem) throw new SetupError(`the implementation ${quoted(typed)} cannot be run: ${problem}`);
  if (!named && options.interpreter !== undefined)
    throw new SetupError(
      `an interpreter goes with a function, but ${quoted(typed)} is a command; name a file with --function`,
    );
  const settings = name === undefined ? undefined : suite.settings.implementations.get(name);
  const declared = { root: suite.root, here: settings?.here ?? here };
  const folders =
    override(name, 'BIN')
      ?.split(delimiter)
      .map((folder) => resolve(folder)) ??
    [settings?.path ?? []].flat().map((folder) => resolve(declared.here, withAnchors(folder, declared)));
  const env = Object.fromEntries(
    Object.entries(settings?.env ?? {}).map(([key, value]) => [key, withAnchors(value, declared)]),
  );
  const searchFirst = (path: string | undefined): string => [...folders, path].filter(Boolean).join(delimiter);
  if (folders.length) env.PATH = searchFirst(env.PATH ?? suite.env.PATH);
  const hostArgv = isWorker
    ? absoluteCommand(command, { root: suite.root, here })
    : named && functionCommand(named, layered(suite.env, env).PATH);
  const words = named ? [] : wordsOf(command);
  const takesTool = words.some((word) => word.includes('{tool}'));
  const toolIsProgram = Boolean(words[0]?.includes('{tool}'));
  const shellSyntax = words.filter(
    (word, position) => /^(\|\|?|&&|[<>])$/.test(word) || (position === 0 && /^\w+=/.test(word)),
  );
  let hint = shellSyntax.length ? ` (${NO_SHELL})` : '';
  if (languageOf(words[0] ?? '')) hint = ' (if that file holds a function, name it with --function)';
  if (folders.length && !toolIsProgram && !folders.some(isFolder)) {
    throw new SetupError(
      `there is no folder ${folders.map(shownPath).join(' or ')}; build the implementation, or correct "path"`,
      settings?.locate(['path']),
    );
  }
  return {
    name,
    settings,
    typed,
    written: [...(hostArgv ?? words), ...Object.entries(env).map((pair) => pair.join('='))],
    env,
    versionArgv: settings?.version === undefined ? undefined : absoluteCommand(settings.version, declared),
    isFunction: hostArgv !== undefined,
    functionFile: named && hostArgv?.at(-1),
    takesTool,
    takesVariant: words.some((word) => word.includes('{variant}')),
    toolIsProgram,
    argv: hostArgv ? () => hostArgv : argvBuilder(words, { root: suite.root, here }, takesTool, settings?.variants),
    absenceProblem: memoize((program: string) => (toolIsProgram ? absenceFrom(folders, program) : undefined)),
    searchFirst,
    shellSyntax,
    hint: named ? ' (--interpreter names what runs the function)' : hint,
  };
}
