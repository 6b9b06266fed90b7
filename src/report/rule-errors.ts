import { perObject } from '../base/memo.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { outcomeOf } from '../manifest/summary.ts';

/** The rules for which a case is a false positive or a false negative. Without `variants`, they may be of any variant. */
export interface RuleErrors {
  fp: string[];
  fn: string[];
  variants?: string[];
}

/** Whether the scores count errors that no result records, as in a manifest from before `rule_errors`. */
export const lacksRuleErrors = perObject(
  ({ scores = [], results }: Manifest): boolean =>
    scores.some(({ fp, fn }) => fp + fn > 0) && !results.some(({ rule_errors }) => rule_errors),
);

const scoredRules = perObject(({ scores = [] }: Manifest) => new Set(scores.map(({ rule }) => rule)));

/** What an older result tells: its first problems name rules, and one with no readable answer missed all of its own. */
function inferred(manifest: Manifest, { reason, problems = [], requirements = [] }: Result): RuleErrors | undefined {
  const named = (wording: RegExp): string[] => problems.flatMap((problem) => wording.exec(problem)?.[1] ?? []);
  const fp = named(/^wrongly reported "(.*?)"(?:, as |$)/);
  const fn =
    reason === 'mismatch' ? named(/^missed "(.*)"$/) : requirements.filter((id) => scoredRules(manifest).has(id));
  return fp.length + fn.length > 0 ? { fp, fn } : undefined;
}

export function ruleErrorsOf(manifest: Manifest, result: Result): RuleErrors | undefined {
  if (result.rule_errors) {
    const { wrongly_reported: fp, missed: fn, variants } = result.rule_errors;
    return { fp, fn, variants };
  }
  return lacksRuleErrors(manifest) && outcomeOf(result) === 'failed' ? inferred(manifest, result) : undefined;
}
