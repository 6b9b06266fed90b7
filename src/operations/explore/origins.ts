import { SetupError, unlessFaulty } from '../../base/errors.ts';
import { groupBy } from '../../base/group.ts';
import { memoize, perObject } from '../../base/memo.ts';
import { textOfBytes } from '../../base/text/byte-text.ts';
import type { RunContext } from '../../engine/context.ts';
import { skipNote } from '../../engine/skips.ts';
import type { Implementation } from '../../implementation/implementation.ts';
import { isObject, type Json, type JsonObject, keysOf, stringifyJson } from '../../json/value.ts';
import { contentBytes } from '../../judge/expected.ts';
import { acceptsExit, failureOf } from '../../judge/judge.ts';
import { KINDS, kindOf } from '../../kinds/table.ts';
import type { Exploration } from '../../manifest/findings.ts';
import { notVariedLines } from '../../report/findings/groups.ts';
import { isTemplate } from '../../suite/cases/content.ts';
import { responseFilesOf, withNested } from '../../suite/cases/nested.ts';
import type { ExitCodes } from '../../suite/formats/schema-parts.ts';
import type { Case, Suite } from '../../suite/model.ts';

/** A case whose stdin is varied. */
export interface Origin {
  /** The case as the suite has it. `testCase` may have been given a work folder. */
  own: Case;
  testCase: Case;
  isJson: boolean;
  /** The case's own stdin. */
  value: Json;
  /** The keys that make the request, apart from stdin. */
  request: JsonObject;
  /** The case that says how answers are compared. There is none where the suite compares no output. */
  model?: Case;
  /** This number is the same for all origins that ask and compare alike. */
  family: number;
}

/** The keys of `expect` that say how an answer is compared, and not what it is. */
const TERMS = [
  'kind',
  'response_file',
  'project',
  'normalize',
  'field',
  'masks',
  'tolerance',
  'numbers',
  'schema',
  'strict',
  'ignore_stderr',
  'ignore_files',
  'decode',
  'variants',
];
const REQUEST = ['command', 'args', 'path_args', 'env', 'isolate', 'home', 'files', 'full', 'stdout_full'] as const;
const MOST_NAMED = 5;

export function termsOf({ expect }: Case): JsonObject {
  return Object.fromEntries(Object.entries(expect).filter(([key]) => TERMS.includes(key)));
}

export function exitCodesOf({ expect }: Case): ExitCodes {
  return (expect as { exit_code?: ExitCodes }).exit_code ?? 0;
}

/** Every exit code that a case of the suite expects by its number. */
export const namedExitCodes: (suite: Suite) => Set<number> = perObject((suite) => {
  const namedBy = (testCase: Case): number[] => {
    const codes = unlessFaulty(
      () => kindOf(testCase).answers?.storedExitCode?.(testCase, suite) ?? exitCodesOf(testCase),
    );
    return codes === 'nonzero' ? [] : [codes ?? []].flat();
  };
  return new Set(suite.cases.flatMap((testCase) => withNested(testCase, KINDS)).flatMap(namedBy));
});

/** Returns the case itself, or the members of its `all_of` that compare output. */
export function comparisonsOf(testCase: Case): Case[] {
  // What a case expects of a refusal says nothing of how two answers are compared.
  return withNested(testCase, KINDS).filter((each) => kindOf(each).answers && acceptsExit(exitCodesOf(each), 0));
}

export function shouldSucceed(testCase: Case): boolean {
  return withNested(testCase, KINDS).every((each) => acceptsExit(exitCodesOf(each), 0));
}

function compares(testCase: Case): boolean {
  return comparisonsOf(testCase).length > 0;
}

function allTermsOf(testCase: Case): JsonObject[] {
  return comparisonsOf(testCase).map(termsOf);
}

function commonestComparison(cases: Case[]): Case | undefined {
  const alike = groupBy(cases.filter(compares), (testCase) => stringifyJson(allTermsOf(testCase)));
  return [...alike.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function hasSeveralAnswers(testCase: Case): boolean {
  const { one_of = [] } = testCase.expect as { one_of?: unknown[] };
  const codes = [exitCodesOf(testCase)].flat();
  return one_of.length > 1 || (codes.length > 1 && codes.includes(0)) || kindOf(testCase).manyAnswers === true;
}

function whyNotVaried(testCase: Case): string | undefined {
  const { live, stdin } = testCase;
  if (live) return 'it is live';
  if (withNested(testCase, KINDS).some(hasSeveralAnswers)) return 'it has several right answers';
  if (stdin === undefined) return 'it has no stdin';
  if (isTemplate(stdin)) return 'its stdin is a template';
  const isEmpty = typeof stdin !== 'string' && isObject(stdin.json) && keysOf(stdin.json).length === 0;
  return isEmpty ? 'its stdin is an object with no keys' : undefined;
}

export function stdinValue(suite: Suite, testCase: Case): Pick<Origin, 'isJson' | 'value'> {
  const { stdin = '' } = testCase;
  if (typeof stdin !== 'string' && stdin.json !== undefined) return { isJson: true, value: stdin.json };
  return { isJson: false, value: textOfBytes(contentBytes({ suite, testCase, fill: (text) => text }, stdin)) };
}

export function requestOf(testCase: Case): JsonObject {
  const { isolate, args } = testCase;
  // Otherwise the folder only held the stdin, and two cases would differ in nothing that the implementation sees.
  const keys = isolate || args?.length ? [...REQUEST, 'fixture_dir' as const] : REQUEST;
  return Object.fromEntries(keys.flatMap((key) => (testCase[key] === undefined ? [] : [[key, testCase[key] as Json]])));
}

/** Throws a SetupError if no case can be varied. */
export function findOrigins(
  context: RunContext,
  implementations: Implementation[],
  cases: Case[],
): { origins: Origin[]; notVaried: Exploration['not_varied'] } {
  const { suite } = context;
  // Another command may answer in another format, so the cases of the same command are asked first.
  const borrowed = memoize(
    (command: string | undefined) =>
      commonestComparison(suite.cases.filter((other) => other.command === command)) ?? commonestComparison(suite.cases),
  );
  let families = 0;
  const familyOf = memoize((_key: string) => families++);
  const originOf = (own: Case): Origin | string => {
    const skip = implementations.map((each) => skipNote(context, each, own)).find(Boolean);
    const reason = whyNotVaried(own) ?? (skip && `it is skipped: ${skip}`);
    if (reason) return reason;
    const model = compares(own) ? own : borrowed(own.command);
    // A response file is read from a work folder, which a case that borrows the comparison may not have.
    const testCase = model && responseFilesOf(model, KINDS).length > 0 ? { ...own, isolate: true } : own;
    const request = requestOf(testCase);
    const family = familyOf(stringifyJson([request, model ? allTermsOf(model) : null]));
    try {
      return { testCase, own, ...stdinValue(suite, testCase), request, model, family };
    } catch (error) {
      return failureOf(error).problems.join('; ');
    }
  };
  const origins: Origin[] = [];
  const notVaried: Exploration['not_varied'] = [];
  for (const testCase of cases) {
    const origin = originOf(testCase);
    if (typeof origin === 'string') notVaried.push({ id: testCase.id, reason: origin });
    else origins.push(origin);
  }
  if (origins.length > 0) return { origins, notVaried };
  const advice = 'there is nothing to vary; select cases that have a stdin and one right answer';
  throw new SetupError([advice, ...notVariedLines(notVaried, MOST_NAMED)].join('\n  '));
}
