import { formatPlace } from '../base/errors.ts';
import { clip, visible } from '../base/text/visible.ts';
import type { Manifest, Requirement, Result } from '../manifest/schema.ts';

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

/** As in "mismatch", "crash, regressed" or "unexpected pass". */
export function failureLabel(manifest: Manifest, { id, status, reason }: Result): string {
  const label = reason ?? status.replace('-', ' ');
  return indexOf(manifest).regressed.has(id) ? `${label}, regressed` : label;
}

export function problemsOf({ problems = [], status, note }: Result): string[] {
  if (problems.length > 0) return problems;
  if (status === 'unexpected-pass') return ['passes now; delete its entry from the known failures'];
  return note ? [note] : [];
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

/** What went wrong and how to see it again. */
export function evidenceLines(result: Result): Line[] {
  const problems = problemsOf(result);
  const { note, reproduce } = result;
  return [
    ...lines('problem', linesOf(problems.join('\n'))),
    ...linesOf(result.diff).map((text) => ({ kind: DIFF_KINDS[text.charAt(0)] ?? 'context', text: visible(text) })),
    ...lines('aside', [
      evaluationText(result),
      ...linesOf(result.stderr).map((text, at) => `${at === 0 ? 'stderr:' : '       '} ${text}`),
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

/** Plain, printable lines that name the case first. Not yet safe for a workflow's log: see `logSafe`. */
export function failureText(manifest: Manifest, result: Result): string {
  const body = failureLines(manifest, result).map(({ text }) => text);
  return [`${visible(result.id)}: ${failureLabel(manifest, result)}`, ...body].join('\n');
}
