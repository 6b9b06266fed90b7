import { parseArgs } from 'node:util';
import { SetupError } from '../base/errors.ts';
import { nearest } from '../base/nearest.ts';
import { quoted } from '../base/visible.ts';

export interface Flag {
  /** The name of its value in the help; none for a switch. */
  value?: string;
  short?: string;
  repeats?: boolean;
  help: string;
}

export type FlagTable = Readonly<Record<string, Flag>>;

export interface Arguments {
  words: string[];
  has(flag: string): boolean;
  all(flag: string): string[];
  one(flag: string): string | undefined;
  /** `parse` is given the flag's name and its value. */
  parsed<T>(flag: string, parse: (name: string, text: string) => T): T | undefined;
}

export interface Command {
  /** What follows the command's name. */
  usage: string;
  /** How many words it takes besides flags. */
  words: [least: number, most: number];
  about: string;
  flags: FlagTable;
  examples: string[];
  /** For each flag that says where reports go: those that an earlier command left there. */
  reports?: Readonly<Record<string, (value: string) => string[]>>;
  /** Gives the exit code. */
  run(args: Arguments): Promise<number>;
}

export const HELP_FLAG: FlagTable = { help: { short: 'h', help: 'show this help' } };

/** The checks are ours, since those of `parseArgs` suggest nothing and let a repeated flag replace the first. */
export function parseArguments(argv: string[], name: string, table: FlagTable): Arguments {
  const options = Object.fromEntries(
    Object.entries(table).map(([flag, { value, short }]) => [
      flag,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: argv, options, strict: false, tokens: true });
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    const flag = Object.hasOwn(table, token.name) ? table[token.name] : undefined;
    if (!flag) {
      const near = nearest(token.name, Object.keys(table));
      throw new SetupError(
        `unknown flag ${quoted(rawName)}; ${near ? `did you mean --${near}?` : `see "conform ${name} --help"`}`,
      );
    }
    if (flag.value && (!value || (!inlineValue && /^-\D/.test(value))))
      throw new SetupError(`${rawName} needs a value: ${rawName} ${flag.value}`);
    if (!flag.value && value !== undefined)
      throw new SetupError(`${rawName} takes no value; leave out ${quoted(`=${value}`)}`);
    if (flag.value && !flag.repeats && given.has(token.name))
      throw new SetupError(`${rawName} is given twice; keep one`);
    given.set(token.name, [...(given.get(token.name) ?? []), value ?? '']);
  }
  const one = (flag: string): string | undefined => given.get(flag)?.[0];
  return {
    words: positionals,
    has: (flag) => given.has(flag),
    all: (flag) => given.get(flag) ?? [],
    one,
    parsed: (flag, parse) => (given.has(flag) ? parse(`--${flag}`, one(flag) as string) : undefined),
  };
}

export function helpOf(name: string, { usage, about, flags, examples }: Command): string[] {
  const rows = Object.entries({ ...flags, ...HELP_FLAG }).map(
    ([flag, { short, value, help }]) =>
      [`${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}`, help] as const,
  );
  const width = Math.max(...rows.map(([left]) => left.length));
  return [
    `Usage: conform ${name} ${usage}`,
    '',
    about,
    '',
    ...rows.map(([left, help]) => `  ${left.padEnd(width)}  ${help}`),
    '',
    'Examples:',
    ...examples.map((example) => `  ${example}`),
  ];
}
