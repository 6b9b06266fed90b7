import { formatPlace } from '../base/errors.ts';
import { perObject } from '../base/memo.ts';
import { clip, exactLines, plural, visible } from '../base/text/visible.ts';
import { diffCompares, hasTranscript } from '../manifest/diff-lines.ts';
import type { Manifest, Requirement, Result } from '../manifest/schema.ts';

/** Returns what the case expects, unless its diff or its problems already show that. */
function expectedOf({ expected, problems = [], reason, diff }: Result): string | undefined {
  // In a talk, a mismatch without a diff is one of a file or of extra output, which its problem describes.
  if (reason === 'mismatch' && hasTranscript(diff)) return undefined;
  return problems.some((problem) => problem.includes(`expected ${expected}, got `)) ? undefined : expected;
}

function gotStream({ got_from }: Result): 'stdout' | 'stderr' {
  return got_from === 'stderr' ? 'stderr' : 'stdout';
}

/** A subset's diff leaves out the keys that came in place of a missing one, so that any such answer looks like `{}`. */
function diffShowsAnswer({ diff, problems = [] }: Result): boolean {
  return diffCompares(diff) && !problems.some((problem) => problem.includes(': missing; expected '));
}

/** Returns the answer, which is empty if nothing was printed, or undefined if it is not known or is shown elsewhere. */
export function gotOf(result: Result): string | undefined {
  const { diff, input_bytes, left_out } = result;
  const stream = gotStream(result);
  if (result.read_back !== undefined) return result.stdout ?? '';
  if (diffShowsAnswer(result) || hasTranscript(diff)) return undefined;
  if (result.got_from === 'file') return result.response;
  return result[stream] ?? (input_bytes === undefined || left_out?.[stream] || diffCompares(diff) ? undefined : '');
}

const MOST_LINES = 8;
const LAST_LINES = 2;
const LINE_WIDTH = 200;

/** Returns the lines of a text, the first behind its label. */
type Labeller = (label: string, text: string) => string[];

function labelled(label: string, lines: string[]): string[] {
  const indent = ' '.repeat(Math.min(label.length + 1, 10));
  return (lines.length ? lines : ['(empty)']).map((line, at) => `${at === 0 ? `${label}:` : indent} ${line}`);
}

/** A terminal has room for only a few lines of each text. */
const briefly: Labeller = (label, text) => {
  const all = exactLines(text).map((line) => clip(line, LINE_WIDTH));
  const head = MOST_LINES - LAST_LINES - 1;
  return labelled(label, all.length > MOST_LINES ? [...all.slice(0, head), '…', ...all.slice(-LAST_LINES)] : all);
};

export const inFull: Labeller = (label, text) => labelled(label, exactLines(text));

function argumentText(argument: string): string {
  return /^[^\s"']+$/.test(argument) ? argument : `"${argument}"`;
}

function inputLines(result: Result, show: Labeller): string[] {
  if (!result.input) return [];
  const { args, stdin, files = [], more_files } = result.input;
  const isAllInput = args.length === 0 && files.length === 0;
  return [
    ...(args.length ? show('args', args.map(argumentText).join(' ')) : []),
    ...((stdin || isAllInput) && !hasTranscript(result.diff) ? show('input', stdin) : []),
    ...files.flatMap(({ name, text }) => show(`file ${name}`, text)),
    ...(more_files ? [`and ${plural(more_files, 'more file')}`] : []),
  ];
}

export type LineKind = 'place' | 'problem' | 'expected' | 'actual' | 'context' | 'aside';

/** One printable line of a failure. Its kind decides its colour. */
export interface Line {
  kind: LineKind;
  text: string;
}

// The index is built once for a manifest, since callers look up each of up to 100,000 failures.
const indexOf = perObject(({ requirements, changes }: Manifest) => ({
  requirements: new Map(requirements?.map((requirement) => [requirement.id, requirement])),
  regressed: new Set(changes?.regressed),
}));

export function isFailure({ status }: Result): boolean {
  return status === 'failed' || status === 'unexpected-pass';
}

export function requirementsOf(manifest: Manifest, { requirements = [] }: Result): Requirement[] {
  const index = indexOf(manifest);
  return requirements.map((id) => index.requirements.get(id) ?? { id, cases: 1 });
}

/** Returns a text such as "mismatch", "timeout, varies" or "unexpected pass". */
export function reasonText({ status, reason, varied }: Result): string {
  return `${reason ?? status.replace('-', ' ')}${varied ? ', varies' : ''}`;
}

/** Returns a text such as "mismatch", "crash, regressed" or "unexpected pass". */
export function failureLabel(manifest: Manifest, result: Result): string {
  const label = reasonText(result);
  return indexOf(manifest).regressed.has(result.id) ? `${label}, regressed` : label;
}

export function problemsOf({ problems = [], status, note }: Result): string[] {
  if (problems.length > 0) return problems;
  if (status === 'unexpected-pass') return ['passes now; delete its entry from the known failures'];
  return note ? [note] : [];
}

/** Returns the first problem. One that ends in a colon only leads to the next, which is then joined to it. */
export function firstProblemOf(result: Result): string | undefined {
  const problems = problemsOf(result);
  const last = problems.findIndex((problem) => !problem.endsWith(':'));
  return problems.slice(0, last < 0 ? undefined : last + 1).join(' ') || undefined;
}

/** Returns the evaluators' answer, if the case has one. */
export function evaluationText({ verdict, metrics }: Result): string {
  const measured = metrics !== undefined && `metrics: ${clip(JSON.stringify(metrics), 1000)}`;
  return [verdict !== undefined && `verdict: ${verdict}`, measured].filter(Boolean).join('   ');
}

/** Says which keys of this result were dropped to keep the manifest small, and is empty if none were. */
export function leftOutText({ left_out = {} }: Result): string {
  const keys = Object.keys(left_out).join(', ');
  return keys && `the manifest had no room left for this case's ${keys}; run it alone to see more`;
}

function linesOf(text = ''): string[] {
  return text ? text.replace(/\n$/, '').split('\n') : [];
}

function lines(kind: LineKind, texts: (string | undefined)[]): Line[] {
  return texts.filter(Boolean).map((text = '') => ({ kind, text: visible(text) }));
}

const DIFF_KINDS: Record<string, LineKind> = { '-': 'expected', '+': 'actual', '@': 'aside' };

/**
 * Returns the stream that is not the answer. Beside an answer on stderr, stdout matters only if the answer may have
 * gone there.
 */
function otherStreamLines(result: Result): string[] {
  const { stdout, stderr } = result;
  if (gotStream(result) === 'stderr' && gotOf(result) !== undefined)
    return stdout && !stderr ? briefly('stdout', stdout) : [];
  const lacksFile = result.got_from === 'file' && !result.response;
  return [...(lacksFile && stdout ? briefly('stdout', stdout) : []), ...(stderr ? inFull('stderr', stderr) : [])];
}

function gotLines(result: Result, show: Labeller): string[] {
  const got = gotOf(result);
  if (got === undefined) return [];
  if (result.read_back !== undefined) return [...show('answer', got), ...show('read back', result.read_back)];
  return result.response_file === undefined
    ? show('got', got || `nothing on ${gotStream(result)}`)
    : show(`got in ${result.response_file}`, got);
}

/** Returns what went wrong and how to see it again. */
export function evidenceLines(result: Result, show = briefly): Line[] {
  const problems = problemsOf(result);
  const { note, reproduce } = result;
  const expected = expectedOf(result);
  return [
    ...lines('problem', linesOf(problems.join('\n'))),
    ...lines('context', inputLines(result, show)),
    ...linesOf(result.diff).map((text) => ({ kind: DIFF_KINDS[text.charAt(0)] ?? 'context', text: visible(text) })),
    ...lines('expected', expected === undefined ? [] : show('expected', expected)),
    ...lines('actual', gotLines(result, show)),
    ...lines('aside', [
      evaluationText(result),
      ...otherStreamLines(result),
      note && !problems.some((problem) => problem.includes(note)) ? `note: ${note}` : undefined,
      reproduce && `reproduce: ${reproduce}`,
      leftOutText(result),
    ]),
  ];
}

/** Returns all that is shown below a failure's name. */
export function failureLines(manifest: Manifest, result: Result): Line[] {
  const requirements = requirementsOf(manifest, result)
    .map(({ id, title }) => title ?? id)
    .join('; ');
  const raised = result.raised_at && `raised at ${formatPlace(result.raised_at)}`;
  const place = [result.location && formatPlace(result.location), requirements, raised].filter(Boolean).join('   ');
  return [...lines('place', [place]), ...lines('aside', linesOf(result.description)), ...evidenceLines(result)];
}

/** GitHub cuts an annotation at 4,096 characters. */
const ANNOTATION_LENGTH = 3900;

export function failureTitle(manifest: Manifest, result: Result): string {
  return `${visible(result.id)}: ${failureLabel(manifest, result)}`;
}

/**
 * Returns printable lines that name the case first. In a text that is too long for an annotation, the context and the
 * asides come last, so that the cut spares what differed. It is not yet safe for a workflow's log: see `logSafe`.
 */
export function failureText(manifest: Manifest, result: Result): string {
  const textOf = (body: Line[]): string => [failureTitle(manifest, result), ...body.map(({ text }) => text)].join('\n');
  const body = failureLines(manifest, result);
  const isLate = ({ kind }: Line): number => Number(kind === 'context' || kind === 'aside');
  return textOf(textOf(body).length > ANNOTATION_LENGTH ? body.toSorted((a, b) => isLate(a) - isLate(b)) : body);
}
