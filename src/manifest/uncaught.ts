import { stripVTControlCharacters } from 'node:util';
import { compileRegex } from '../base/text/regex.ts';

// Recognises what a runtime prints when a program dies of an error that it did not catch.

interface Runtime {
  name: string;
  /** What gives the error away, written as a `crash_matches`. */
  sign: string;
  /** The first group is the type of the error. Of several matches, the one nearest to the sign counts. */
  type: RegExp;
  /** The type is printed ahead of the sign's line. */
  typeIsAbove?: true;
}

const RUNTIMES: Runtime[] = [
  {
    name: 'Python',
    sign: String.raw`Traceback \(most recent call last\):`,
    type: /^(?: {2}\| )?([A-Za-z_][\w.<>]*)(?::|$)/gm,
  },
  // Python prints no traceback when the main script does not compile.
  {
    name: 'Python',
    sign: String.raw`^ {2}File .+, line \d+\r?\n( {4}.*\r?\n){0,2}(Syntax|Indentation|Tab)Error: |^SyntaxError: Non-UTF-8 code`,
    type: /^(\w+Error): /gm,
  },
  {
    name: 'Node',
    sign: String.raw`^Node\.js v\d+\.\d+\.\d+$`,
    type: /^(\w*(?:Error|Exception|BadResponse))(?: \[\w+\])?(?::|$)/gm,
    typeIsAbove: true,
  },
  { name: 'Java', sign: '^Exception in thread "', type: /^Exception in thread "[^"\n]*" ([\w.$]+)/gm },
  {
    name: 'Ruby',
    sign: String.raw`:\d+:in .{1,9999} (\([A-Z][\w:]*\)|unhandled exception)$`,
    type: / \(([A-Z][\w:]*)\)$/gm,
  },
  { name: '.NET', sign: '^Unhandled [Ee]xception[.:]', type: /^Unhandled [Ee]xception[.:]\s+([\w.+`]+)/gm },
  { name: 'PHP', sign: 'Fatal error: +Uncaught ', type: /Uncaught ([\w\\]+)/g },
  {
    name: 'Go',
    sign: String.raw`^goroutine \d+ .*\[running`,
    type: /^(panic: runtime error|panic|fatal error):/gm,
    typeIsAbove: true,
  },
  { name: 'Rust', sign: '^thread .+ panicked at ', type: / (panic)ked at /g },
];

const SIGNS = RUNTIMES.map((runtime) => ({ runtime, pattern: compileRegex(runtime.sign, 'gm') }));

/** How many characters from the sign the type is looked for. */
const REACH = 1 << 16;
const LONGEST_TYPE = 100;

export interface Uncaught {
  runtime: string;
  /** Absent where the runtime named none. */
  type?: string;
}

function typeNear({ type, typeIsAbove }: Runtime, stderr: string, at: number): string | undefined {
  const near = typeIsAbove ? stderr.slice(Math.max(0, at - REACH), at) : stderr.slice(at, at + REACH);
  const found = [...stripVTControlCharacters(near).matchAll(type)].at(typeIsAbove ? -1 : 0)?.[1];
  // Copied through an array, since a slice would keep all of stderr alive.
  return found && Array.from(found.slice(0, LONGEST_TYPE)).join('');
}

/** Of a chain of errors, the last is the one that ended the program. */
export function uncaughtError(stderr: string): Uncaught | undefined {
  for (const { runtime, pattern } of SIGNS) {
    let last: number | undefined;
    for (const { index } of stderr.matchAll(pattern)) last = index;
    if (last !== undefined) return { runtime: runtime.name, type: typeNear(runtime, stderr, last) };
  }
  return undefined;
}

/** The signs of these runtimes, in the order of the table. */
export function signsOf(names: ReadonlySet<string>): string[] {
  return RUNTIMES.filter(({ name }) => names.has(name)).map(({ sign }) => sign);
}
