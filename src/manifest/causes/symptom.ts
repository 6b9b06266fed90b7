import type { Result } from '../schema.ts';
import { differenceIn, differenceOf } from './difference.ts';
import { complaintOf, exceptionOf, wordingOf } from './message.ts';

const LONGEST_SYMPTOM = 160;
const LONGEST_PROBLEM = 1000;

/** What a dialogue, or a case with several answers, says ahead of the problem itself. */
const EXCHANGE = /^exchange \d+ of \d+: (?:in the file ".*?": )?/;
const AMONG_ANSWERS = /^none of the \d+ right answers fits|^not all of the \d+ members hold/;
const AT_POINTER = /^(?:metrics )?(\/.*?|the document): (.*)/;
const IN_TEXT = /^(.+?) (differs at|is empty)/;
const RULE = /^(?:missed|wrongly reported) ".*?"(?=,|$)/;

type Evidence = Pick<Result, 'reason' | 'problems' | 'diff' | 'stderr' | 'exit_code'>;

/** The last key says what kind of place it is. Those above it are often the input's own. */
function kindOfPlace(pointer: string): string {
  const steps = pointer.replace(/\/\d+(?=\/|$)/g, '/*');
  return steps.replace(/^.+(?=\/(?!\*(?:\/|$))[^/]*(?:\/\*)*$)/, '…');
}

function typeOf(shown: string): string {
  if (/^-?\d/.test(shown)) return 'a number';
  if (/^(?:true|false)$/.test(shown)) return 'a boolean';
  return { '"': 'a string', '[': 'an array', '{': 'an object' }[shown.charAt(0)] ?? wordingOf(shown);
}

function jsonSymptom(problem: string): string {
  if (problem.startsWith('missing;')) return 'a missing key';
  if (problem.startsWith('not expected;')) return 'an extra key';
  const [, wanted, got] = /^expected (\d+) items?, got (\d+)$/.exec(problem) ?? [];
  if (got) return `too ${Number(got) > Number(wanted) ? 'many' : 'few'} items`;
  const [, expected, actual] = /^expected (.*?), got (.*)/.exec(problem) ?? [];
  if (!expected || !actual) return wordingOf(problem);
  if (typeOf(expected) !== typeOf(actual)) return `expected ${typeOf(expected)}, got ${typeOf(actual)}`;
  return differenceOf(expected, actual) || 'another value';
}

/** A difference between two JSON values, in words that leave out the values. */
export function symptomAt(pointer: string, problem: string): string {
  return `${jsonSymptom(problem)} at ${kindOfPlace(pointer || 'the document')}`;
}

function answerSymptom(problem: string, diff = ''): string {
  const [, pointer, rest = ''] = AT_POINTER.exec(problem) ?? [];
  if (pointer) return symptomAt(pointer, rest);
  const [, subject, verb] = IN_TEXT.exec(problem) ?? [];
  if (!subject) return RULE.exec(problem)?.[0] ?? wordingOf(problem);
  if (verb === 'is empty') return `${subject} is empty`;
  const difference = problem.includes('differs at offset') ? '' : differenceIn(diff);
  return subject === 'stdout' ? difference : `${subject}: ${difference || 'differs'}`;
}

function describe({ reason, problems = [], diff, stderr = '', exit_code }: Evidence): string {
  const first = problems.find((each) => !AMONG_ANSWERS.test(each.replace(EXCHANGE, ''))) ?? '';
  const problem = first.slice(0, LONGEST_PROBLEM).replace(EXCHANGE, '');
  const own = (): string => wordingOf(problem.replace(/^the implementation /, ''));
  switch (reason) {
    case 'mismatch':
    case 'schema':
      return answerSymptom(problem, diff);
    case 'crash':
      return exceptionOf(problem, stderr) ?? (exit_code === undefined ? own() : (complaintOf(stderr) ?? own()));
    case 'exit-code':
      return exit_code === 0 ? '' : (exceptionOf('', stderr) ?? complaintOf(stderr) ?? '');
    case 'verdict':
      return problem;
    // A hang says nothing of its cause, so its folder or tag is all there is to go by.
    case 'timeout':
    case 'output-limit':
      return '';
    default:
      return own();
  }
}

/** What a failure may have in common with others. Empty where its evidence tells nothing beyond its reason. */
export function symptomOf(evidence: Evidence): string {
  // Copied through an array, since a slice would keep alive the evidence that the manifest has no room for.
  const characters = Array.from(describe(evidence));
  return characters.slice(0, LONGEST_SYMPTOM).join('') + (characters.length > LONGEST_SYMPTOM ? '…' : '');
}
