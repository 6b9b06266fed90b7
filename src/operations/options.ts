import { messageOf, SetupError } from '../base/errors.ts';
import { suggestion } from '../base/nearest.ts';
import { compileRegex } from '../base/regex.ts';
import { quoted } from '../base/visible.ts';
import { FAIL_ON } from '../manifest/constants.ts';
import type { FailOn, Result, Shard } from '../manifest/schema.ts';
import type { SuiteOptions } from '../suite/settings/load.ts';

export type { SuiteOptions };

export interface Selection {
  patterns: string[];
  exclude: string[];
  tiers: string[];
  tags: string[];
}

/** What the command line and the action both parse their inputs into. */
export interface RunOptions extends SuiteOptions, Selection {
  impl?: string;
  name?: string;
  /** A regular expression for stderr that shows a crash, beside the implementation's own `crash_matches`. */
  crashMatches?: string;
  shard?: Shard;
  jobs?: number;
  failFast?: boolean;
  /** Seconds. */
  timeout?: number;
  maxOutput?: number;
  noSkip?: boolean;
  allowLive?: boolean;
  /** Undefined leaves it to the implementation. */
  batch?: boolean;
  knownFailures: string[];
  updateKnownFailures?: boolean;
  pruneKnownFailures?: boolean;
  baseline?: string;
  failOn?: FailOn;
}

export interface RunHooks {
  /** Aborting stops the processes; the run still returns what it has, with `complete: false`. */
  signal?: AbortSignal;
  onStart?(start: { suite: string; implementation: string; total: number }): void;
  /** In the order in which cases end. */
  onResult?(result: Result): void;
}

// `name` is the flag or input as the user knows it, such as `--jobs` or `input "jobs"`.

export function refuseValue(name: string, text: string, form: string): never {
  throw new SetupError(`${name} is ${quoted(text)}; ${form}`);
}

export function parseCount(name: string, text: string): number {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : refuseValue(name, text, 'expected a whole number from 1');
}

export function parseSeconds(name: string, text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  return seconds > 0 ? seconds : refuseValue(name, text, 'expected a number of seconds above 0, such as 10 or 0.5');
}

export function parseShard(name: string, text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count
    ? { index, count }
    : refuseValue(name, text, 'expected I/N with I from 1 to N, such as 2/3');
}

export function parseFailOn(name: string, text: string): FailOn {
  return FAIL_ON.find((choice) => choice === text) ?? refuseValue(name, text, suggestion(text, FAIL_ON));
}

/** Gives the text as it is, once it is known to compile. */
export function parseRegex(name: string, text: string): string {
  try {
    compileRegex(text, 'm');
    return text;
  } catch (error) {
    return refuseValue(name, text, `expected a regular expression (${messageOf(error)})`);
  }
}

/** Tiers and tags are separated by commas or line breaks. */
export function parseList(name: string, text: string): string[] {
  const items = text.split(/[,\n]/).map((item) => item.trim());
  return items.some(Boolean)
    ? items.filter(Boolean)
    : refuseValue(name, text, 'expected one or more names, such as 1,2');
}
