import { resolve } from 'node:path';
import { isFile, withSlashes } from '../base/paths.ts';
import { splitWords } from '../base/shell-words.ts';
import { excerpt, quoted, visible } from '../base/visible.ts';
import type { Launch, Outcome } from './process.ts';

/** A list of words, or a line to split. */
export type Command = string | readonly string[];

/** The folders that `{root}` and `{here}` stand for. A command's files are relative to `here`. */
export interface Anchors {
  root: string;
  here: string;
}

export function commandProblem(command: Command): string | undefined {
  const words = typeof command === 'string' ? splitWords(command) : command;
  if (!words) return 'a quote or backslash is left open; close it, or give the command as a list of words';
  return words[0] ? undefined : 'the command is empty; name a program';
}

export function wordsOf(command: Command): readonly string[] {
  return typeof command === 'string' ? (splitWords(command) ?? []) : command;
}

export function withAnchors(text: string, anchors: Anchors): string {
  return text.replace(/\{(root|here)\}/g, (_, name: keyof Anchors) => withSlashes(anchors[name]));
}

/** Makes a word of a command hold from any folder. */
export function absoluteWord(word: string, position: number, anchors: Anchors): string {
  const filled = withAnchors(word, anchors);
  const path = resolve(anchors.here, filled);
  return (position === 0 ? withSlashes(filled).includes('/') : isFile(path)) ? withSlashes(path) : filled;
}

export function absoluteCommand(command: Command, anchors: Anchors): string[] {
  return wordsOf(command).map((word, position) => absoluteWord(word, position, anchors));
}

/** Completes a sentence about the process: "was killed by SIGSEGV". */
export function describeEnding(
  { ending }: Pick<Outcome, 'ending'>,
  limits: Pick<Launch, 'timeoutMs' | 'maxOutput'>,
): string {
  switch (ending.type) {
    case 'exit':
      return `exited with ${ending.code}`;
    case 'signal':
      return `was killed by ${ending.signal}`;
    case 'timeout':
      return `did not finish within ${limits.timeoutMs / 1000} s`;
    case 'output-limit':
      return `wrote more than ${limits.maxOutput} bytes to ${ending.stream}`;
    case 'not-started':
      return `cannot be started: ${visible(ending.cause)}`;
    case 'interrupted':
      return 'was interrupted';
  }
}

/** For a command that has to exit 0: what went wrong, with its stderr; undefined if nothing did. */
export function troubleOf(
  outcome: Outcome,
  launch: Pick<Launch, 'argv' | 'timeoutMs' | 'maxOutput'>,
): string | undefined {
  if (outcome.ending.type === 'exit' && outcome.ending.code === 0) return undefined;
  if (outcome.ending.type === 'not-started')
    return `cannot start ${quoted(launch.argv[0] ?? '')}: ${visible(outcome.ending.cause)}`;
  const said = excerpt(outcome.stderr, 600);
  return describeEnding(outcome, launch) + (said && `: ${said}`);
}
