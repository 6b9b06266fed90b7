import type { Score, Summary } from '../../manifest/schema.ts';
import { outcomeOf } from '../../manifest/summary.ts';
import type { Column, Comparison } from '../comparison.ts';
import { precision, recall } from '../figures.ts';
import { type Content, filterAddress, type Html, html } from './html.ts';
import { ABSENT, folded, requirementName } from './matrices.ts';
import { lacksRuleErrors, ruleErrorsOf } from './rule-errors.ts';

/**
 * The requirements that precision and recall do not tell all about. A case fails for every rule that it lists when one
 * rule is wrong, so a pass rate beside a rule's score would seem to contradict it.
 */
export function unscoredRequirements({ columns, scores, requirements }: Comparison): Comparison['requirements'] {
  if (scores.length === 0) return requirements;
  const told = new Set(scores.filter(({ variant }) => variant).map(({ rule }) => rule));
  for (const { manifest } of columns) {
    const otherFailures = manifest.results.filter(
      (each) => outcomeOf(each) === 'failed' && !ruleErrorsOf(manifest, each),
    );
    for (const id of otherFailures.flatMap((each) => each.requirements ?? [])) told.delete(id);
  }
  return requirements.filter(({ id }) => !told.has(id));
}

/** `scope` is the filters that say which cases the score counts, and `cases` sums up all that list its rule. */
function scoreCell(score: Score, { key: run }: Column, scope: Record<string, string>, cases?: Summary): Html {
  const { tp, fp, fn, tn } = score;
  const ratio = (name: string, text: string, misses: number): Html =>
    html`<span class="ratio"><b class="${misses > 0 ? 'failed' : tp > 0 ? 'passed' : 'skipped'}">${text}</b> <small>${name}</small></span>`;
  const errors = (error: 'fp' | 'fn'): Html => {
    const text = html`${error.toUpperCase()}&nbsp;${score[error]}`;
    return score[error] > 0 ? html`<a href="${filterAddress({ run, error, ...scope })}">${text}</a>` : text;
  };
  const skipped =
    cases !== undefined &&
    cases.skipped > 0 &&
    html`<a href="${filterAddress({ run, requirement: score.rule, status: 'skipped' })}">${cases.skipped} of the rule's cases skipped</a>`;
  return html`<td>${ratio('precision', precision(score), fp)} ${ratio('recall', recall(score), fn)}
    <small class="confusion">TP&nbsp;${tp} · ${errors('fp')} · ${errors('fn')} · TN&nbsp;${tn}</small>
    ${skipped && html`<small class="confusion">${skipped}</small>`}</td>`;
}

export function scoreMatrix({ columns, scores, requirements }: Comparison): Content {
  const described = new Map(requirements.map((each) => [each.id, each]));
  const severalVariants = new Set(scores.flatMap(({ variant }) => variant || [])).size > 1;
  const rows = scores.map(({ rule, variant, cells }) => {
    const requirement = variant ? described.get(rule) : undefined;
    const scope: Record<string, string> = variant ? { rule, ...(severalVariants && { variant }) } : {};
    const tag = severalVariants && variant && html` <span class="variant">${variant}</span>`;
    const scored = columns.map((column, run) => {
      const score = cells[run];
      return score ? scoreCell(score, column, scope, requirement?.cells[run]) : ABSENT;
    });
    return {
      cells: html`<th scope="row">${requirement ? requirementName(requirement, tag) : [rule, tag]}</th>${scored}`,
      flawless: cells.every((score, run) => score && score.fp + score.fn === 0 && !requirement?.cells[run]?.skipped),
    };
  });
  const total = scores.at(-1)?.variant === '' ? rows.pop() : undefined;
  const older = columns.filter(({ manifest }) => lacksRuleErrors(manifest)).map(({ name }) => name);
  return [
    older.length > 0 &&
      html`<p class="caution" role="note">An older conform ran ${older.join(', ')}. Its counts are exact, but their links ignore variants, and may lack a case with many errors.</p>`,
    folded('Rule', columns, rows, total),
  ];
}
