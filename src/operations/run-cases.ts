import { SetupError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import type { RunContext } from '../engine/context.ts';
import type { Keeper } from '../engine/keep.ts';
import { Progress, runPipeline } from '../engine/pipeline.ts';
import { resultOf, resultOfRun, skippedResult } from '../engine/result.ts';
import type { CaseRun } from '../engine/run-case.ts';
import { nowMs } from '../exec/clock.ts';
import type { Implementation } from '../implementation/implementation.ts';
import { earlierResults, hasRegressed } from '../manifest/baseline.ts';
import { ManifestBudget, rankOf } from '../manifest/budget.ts';
import type { Fingerprints } from '../manifest/identity.ts';
import type { KnownFailures } from '../manifest/known-failures/match.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { nothingRan } from '../manifest/summary.ts';
import type { Activity } from '../report/formats/progress.ts';
import type { Case } from '../suite/model.ts';
import type { RunHooks, RunOptions } from './options/options.ts';
import { type Attempt, type Repeat, shuffledRounds, summed, type Tally, tallied } from './repeat.ts';

export interface RunClock {
  startedAt: string;
  /** With SOURCE_DATE_EPOCH, so that a repeated run writes the same bytes. */
  frozen: boolean;
  elapsedMs(): number;
}

export function startRunClock(): RunClock {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (epoch && !/^\d{1,11}$/.test(epoch))
    throw new SetupError(`SOURCE_DATE_EPOCH is ${quoted(epoch)}; expected whole seconds since 1970`);
  const start = nowMs();
  return {
    startedAt: new Date(epoch ? Number(epoch) * 1000 : Date.now()).toISOString().replace(/\.\d+Z$/, 'Z'),
    frozen: Boolean(epoch),
    elapsedMs: () => (epoch ? 0 : Math.round(nowMs() - start)),
  };
}

export interface Plan {
  options: RunOptions;
  implementation: Implementation;
  cases: Case[];
  /** The cases of the whole suite. */
  ids: Fingerprints;
  /** Whether --last-failed narrowed the selection. */
  onlyFailed: boolean;
  repeat?: Repeat;
  known: KnownFailures;
  baselineOf(label: string): Promise<Manifest | undefined>;
  clock: RunClock;
  keeper?: Keeper;
}

interface Ran {
  baseline?: Manifest;
  /** In the order of the cases, and untouched by known failures. */
  results: Result[];
  /** For each case that is scored, the rules that were found. */
  answers: Map<Case, string[] | undefined>;
}

function withFirst(cases: Case[], first: ReadonlySet<string> | undefined): Case[] {
  return first ? [...cases.filter(({ id }) => first.has(id)), ...cases.filter(({ id }) => !first.has(id))] : cases;
}

/** Sends the planned cases through the pipeline, and gives one result for each. */
export async function runCases(context: RunContext, plan: Plan, hooks: RunHooks): Promise<Ran> {
  const { suite, secrets } = context;
  const { options, cases, ids, known, clock, repeat } = plan;
  let baseline: Manifest | undefined;
  let before = new Map<string, Result>();
  const regressed = (result: Result): boolean => {
    const old = before.get(result.id);
    return old !== undefined && hasRegressed(old, result);
  };
  const tolerated = (result: Result): boolean =>
    options.failOn === 'regression' &&
    baseline !== undefined &&
    result.reason !== 'suite-error' &&
    (before.has(result.id) ? !regressed(result) : result.status !== 'failed');
  const endsRun = (classified: Result): boolean =>
    Boolean(options.failFast) && !classified.ok && !tolerated(classified);
  const identityOf = ({ id, requires_capabilities }: Case): Partial<Result> => {
    const profiles = requires_capabilities?.filter((needed) => suite.profiles.some(({ name }) => name === needed));
    return { fingerprint: ids.get(id), ...(profiles?.length && { profiles }) };
  };
  const budget = new ManifestBudget();
  const results = new Map<Case, Result>();
  const answers: Ran['answers'] = new Map();
  const settle = (testCase: Case, result: Result): void => {
    Object.assign(result, identityOf(testCase));
    results.set(testCase, result);
    const classified = known.classify(result);
    hooks.onResult?.(classified);
    budget.add(result, rankOf(classified, regressed(classified)));
    if (endsRun(classified)) context.stop();
  };
  const settleRun = (testCase: Case, { result, found }: Attempt): void => {
    if (result.variants) answers.set(testCase, found);
    settle(testCase, result);
  };
  const crashedLate = new Map<Case, CaseRun>();
  const times = repeat?.times ?? 1;
  const unsettled = new Map<Case, Tally>();
  const progress = new Progress();

  await runPipeline(context, options, withFirst(cases, hooks.first), {
    probed: plan.implementation,
    rounds: repeat && ((runnable) => shuffledRounds(repeat, runnable)),
    progress: hooks.onStart && progress,
    stores: options.updateKnownFailures || options.pruneKnownFailures,
    async onStart({ label, warnings }, skips): Promise<void> {
      if (skips.size === cases.length && !options.shard) throw nothingRan(suite.name, [...skips.values()], warnings);
      baseline = await plan.baselineOf(label);
      before = earlierResults(baseline?.results ?? [], ids);
      const planned = (cases.length - skips.size) * times;
      const activity = (): Activity => ({ planned, ended: progress.ended, underWay: progress.underWay() });
      hooks.onStart?.({ suite: suite.name, implementation: label, total: cases.length, repeat, activity });
    },
    onSkipped: (testCase, note) => settle(testCase, skippedResult(testCase, note, options.noSkip)),
    onJudged(run): void {
      hooks.onRun?.(run, context);
      plan.keeper?.keep(secrets, run);
      const result = resultOfRun(context, run, !clock.frozen);
      const { testCase, judgement } = run;
      const tally = tallied(unsettled.get(testCase), { result, found: secrets.hideIn(judgement.found) }, known);
      if (tally.passed + tally.failed === times) {
        unsettled.delete(testCase);
        settleRun(testCase, summed(tally));
        return;
      }
      unsettled.set(testCase, tally);
      if (result.status === 'failed' && endsRun(known.classify(summed(tally).result))) context.stop();
    },
    onCrashedLate: (run) => crashedLate.set(run.testCase, run),
  });
  // After an early stop, a case that has failed has a verdict, but one that has only passed so far has none.
  for (const [testCase, tally] of unsettled) if (tally.failed > 0) settleRun(testCase, summed(tally));
  for (const [testCase, run] of crashedLate) {
    plan.keeper?.keep(secrets, run);
    settleRun(testCase, { result: resultOfRun(context, run, !clock.frozen) });
  }
  budget.settle();
  return {
    baseline,
    results: cases.map((testCase) => results.get(testCase) ?? resultOf(testCase, 'not-run', identityOf(testCase))),
    answers,
  };
}
