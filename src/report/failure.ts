import { formatPlace } from '../base/errors.ts';
import { clip, visible } from '../base/text/visible.ts';
import type { Manifest, Requirement, Result } from '../manifest/schema.ts';
import { expectedOf, gotOf, gotStream, inputLines, labelled } from './evidence.ts';

export type LineKind = 'place' | 'problem' | 'expected' | 'actual' | 'context' | 'aside';

/** One printable line of a failure. Its kind decides its colour. */
export interface Line {
  kind: LineKind;
  text: string;
}

interface Index {
  requirements: Map<string, Requirement>;
  regressed: Set<string>;
}

// Built once for a manifest, since callers look up each of up to 100,000 failures. It is freed with the manifest.
const indexes = new WeakMap<Manifest, Index>();

function indexOf(manifest: Manifest): Index {
  const index = indexes.get(manifest) ?? {
    requirements: new Map(manifest.requirements?.map((requirement) => [requirement.id, requirement])),
    regressed: new Set(manifest.changes?.regressed),
  };
  indexes.set(manifest, index);
  return index;
}

export function isFailure({ status }: Result): boolean {
  return status === 'failed' || status === 'unexpected-pass';
}

export function requirementsOf(manifest: Manifest, { requirements = [] }: Result): Requirement[] {
  const index = indexOf(manifest);
  return requirements.map((id) => index.requirements.get(id) ?? { id, cases: 1 });
}

/** As in "mismatch", "timeout, varies" or "unexpected pass". */
export function reasonText({ status, reason, varied }: Result): string {
  return `${reason ?? status.replace('-', ' ')}${varied ? ', varies' : ''}`;
}

/** As in "mismatch", "crash, regressed" or "unexpected pass". */
export function failureLabel(manifest: Manifest, result: Result): string {
  const label = reasonText(result);
  return indexOf(manifest).regressed.has(result.id) ? `${label}, regressed` : label;
}

export function problemsOf({ problems = [], status, note }: Result): string[] {
  if (problems.length > 0) return problems;
  if (status === 'unexpected-pass') return ['passes now; delete its entry from the known failures'];
  return note ? [note] : [];
}

/** The first problem. One that ends in a colon only leads to the next, which is then joined to it. */
export function firstProblemOf(result: Result): string | undefined {
  const problems = problemsOf(result);
  const last = problems.findIndex((problem) => !problem.endsWith(':'));
  return problems.slice(0, last < 0 ? undefined : last + 1).join(' ') || undefined;
}

/** The evaluators' answer, if the case has one. */
export function evaluationText({ verdict, metrics }: Result): string {
  return [
    verdict !== undefined && `verdict: ${verdict}`,
    metrics !== undefined && `metrics: ${clip(JSON.stringify(metrics), 1000)}`,
  ]
    .filter(Boolean)
    .join('   ');
}

/** Says which keys of this result were dropped to keep the manifest small. Empty if none were. */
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

/** The stream that is not the answer. Beside an answer on stderr, stdout matters only if the answer may have gone there. */
function otherStreamLines(result: Result): string[] {
  const { stdout, stderr } = result;
  if (gotStream(result) === 'stderr' && gotOf(result) !== undefined)
    return stdout && !stderr ? labelled('stdout', stdout) : [];
  const lacksFile = result.got_from === 'file' && !result.response;
  return [
    ...(lacksFile && stdout ? labelled('stdout', stdout) : []),
    ...linesOf(stderr).map((text, at) => `${at === 0 ? 'stderr:' : '       '} ${text}`),
  ];
}

function gotLines(result: Result): string[] {
  const got = gotOf(result);
  if (got === undefined) return [];
  return result.response_file === undefined
    ? labelled('got', got || `nothing on ${gotStream(result)}`)
    : labelled(`got in ${result.response_file}`, got);
}

/** What went wrong and how to see it again. */
export function evidenceLines(result: Result): Line[] {
  const problems = problemsOf(result);
  const { note, reproduce } = result;
  const expected = expectedOf(result);
  return [
    ...lines('problem', linesOf(problems.join('\n'))),
    ...lines('context', inputLines(result)),
    ...linesOf(result.diff).map((text) => ({ kind: DIFF_KINDS[text.charAt(0)] ?? 'context', text: visible(text) })),
    ...lines('expected', expected === undefined ? [] : labelled('expected', expected)),
    ...lines('actual', gotLines(result)),
    ...lines('aside', [
      evaluationText(result),
      ...otherStreamLines(result),
      note && !problems.some((problem) => problem.includes(note)) ? `note: ${note}` : undefined,
      reproduce && `reproduce: ${reproduce}`,
      leftOutText(result),
    ]),
  ];
}

/** All that is shown below a failure's name. */
export function failureLines(manifest: Manifest, result: Result): Line[] {
  const requirements = requirementsOf(manifest, result)
    .map(({ id, title }) => title ?? id)
    .join('; ');
  const place = [result.location && formatPlace(result.location), requirements].filter(Boolean).join('   ');
  return [...lines('place', [place]), ...lines('aside', linesOf(result.description)), ...evidenceLines(result)];
}

/** GitHub cuts an annotation at 4,096 characters. */
const ANNOTATION_LENGTH = 3900;
/** What each stretch of lines may take of a text that is too long. Together they leave room for expected and got. */
const SHARES: Record<LineKind, number> = {
  place: 250,
  aside: 300,
  problem: 600,
  context: 600,
  expected: 600,
  actual: 600,
};

/** Cuts each stretch of lines of one kind to its share. The last stretch stays, since nothing is waiting behind it. */
function shortened(all: Line[]): Line[] {
  const last = all.findLastIndex(({ kind }) => kind !== 'aside');
  let room = 0;
  return all.flatMap(({ kind, text }, at) => {
    if (at > last) return { kind, text };
    if (kind !== all[at - 1]?.kind) room = SHARES[kind];
    const before = room;
    room -= text.length + 1;
    if (room > 0) return { kind, text };
    return before > 0 ? { kind, text: `${clip(text, before).replace(/…$/, '')}…` } : [];
  });
}

export function failureTitle(manifest: Manifest, result: Result): string {
  return `${visible(result.id)}: ${failureLabel(manifest, result)}`;
}

/**
 * Plain, printable lines that name the case first, with expected and got early enough for an annotation. Not yet safe
 * for a workflow's log: see `logSafe`.
 */
export function failureText(manifest: Manifest, result: Result): string {
  const textOf = (body: Line[]): string => [failureTitle(manifest, result), ...body.map(({ text }) => text)].join('\n');
  const body = failureLines(manifest, result);
  const whole = textOf(body);
  return whole.length > ANNOTATION_LENGTH ? textOf(shortened(body)) : whole;
}
