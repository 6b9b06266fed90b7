import { formatFault, SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import { compareIds } from '../base/text/id-order.ts';
import { type RunContext, refuseFaultsAndChanges, withContext } from '../engine/context.ts';
import { Keeper } from '../engine/keep/keeper.ts';
import { runPipeline, selectToRun } from '../engine/pipeline.ts';
import { resultOf, resultOfRun, skippedResult } from '../engine/result.ts';
import type { Implementation } from '../implementation/implementation.ts';
import { assemble, type RunFacts } from '../manifest/assemble.ts';
import { changesBetween, hasRegressed, readBaseline } from '../manifest/baseline.ts';
import { ManifestBudget, rankOf } from '../manifest/budget.ts';
import { type KnownList, readKnownList } from '../manifest/known-failures/list.ts';
import { KnownFailures } from '../manifest/known-failures/match.ts';
import { pruneLists, type Rewritten, updateLastList } from '../manifest/known-failures/update.ts';
import { nothingRan } from '../manifest/nothing-ran.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { scoresOf } from '../manifest/scores.ts';
import { outcomeOf } from '../manifest/summary.ts';
import { coverageOf } from '../suite/coverage.ts';
import { suiteDigest } from '../suite/digest.ts';
import type { Case } from '../suite/model.ts';
import { selectionTest, shardOf } from '../suite/select.ts';
import type { RunHooks, RunOptions } from './options/options.ts';
import { type RunClock, startRunClock } from './run-clock.ts';

function refuseContradictions(options: RunOptions, hooks: RunHooks): void {
  const { failOn, baseline, updateKnownFailures, pruneKnownFailures, knownFailures, failFast } = options;
  if (failOn === 'regression' && baseline === undefined && !hooks.findBaseline)
    throw new SetupError('fail-on "regression" needs a baseline; name the manifest of an earlier run');
  if (updateKnownFailures && pruneKnownFailures)
    throw new SetupError('--update-known-failures and --prune-known-failures contradict each other; keep one');
  if (!updateKnownFailures && !pruneKnownFailures) return;
  const flag = updateKnownFailures ? '--update-known-failures' : '--prune-known-failures';
  if (knownFailures.length === 0) throw new SetupError(`${flag} needs --known-failures FILE`);
  if (failFast) throw new SetupError(`${flag} needs every case to run; leave out --fail-fast`);
}

/** An entry that matches nothing is no fault if this run will remove it. */
function readLists(
  options: RunOptions,
  ids: ReadonlySet<string>,
  misnamed: readonly string[],
): { lists: KnownList[]; given: KnownFailures } {
  const { knownFailures: files, updateKnownFailures: update = false, pruneKnownFailures: prune } = options;
  const lists = files.map((file, index) => readKnownList(file, update && index === files.length - 1));
  const given = new KnownFailures(lists, ids);
  (update ? new KnownFailures(lists.slice(0, -1), ids) : given).refuseIdleEntries(misnamed, prune);
  return { lists, given };
}

function rewriteLists(
  options: RunOptions,
  lists: KnownList[],
  ids: ReadonlySet<string>,
  results: Result[],
): Rewritten | undefined {
  if (options.updateKnownFailures) return updateLastList(lists, ids, results);
  return options.pruneKnownFailures ? pruneLists(lists, ids, results) : undefined;
}

interface Plan {
  options: RunOptions;
  cases: Case[];
  known: KnownFailures;
  baselineOf(label: string): Promise<Manifest | undefined>;
  clock: RunClock;
  keeper?: Keeper;
}

interface Ran {
  implementation: Implementation;
  baseline?: Manifest;
  /** In the order of the cases, and untouched by known failures. */
  results: Result[];
  /** For each labelled case that ran, the rules that were found. */
  answers: Map<Case, string[] | undefined>;
}

async function runCases(context: RunContext, plan: Plan, hooks: RunHooks): Promise<Ran> {
  const { suite, secrets } = context;
  const { options, cases, known, clock } = plan;
  let baseline: Manifest | undefined;
  const before = new Map<string, string>();
  const regressed = (result: Result): boolean => before.get(result.id) === 'passed' && hasRegressed(result);
  const tolerated = (result: Result): boolean =>
    options.failOn === 'regression' &&
    baseline !== undefined &&
    result.reason !== 'suite-error' &&
    (before.has(result.id) ? !regressed(result) : result.status !== 'failed');
  const budget = new ManifestBudget();
  const results = new Map<Case, Result>();
  const answers: Ran['answers'] = new Map();
  const settle = (testCase: Case, result: Result): void => {
    results.set(testCase, result);
    const classified = known.classify(result);
    hooks.onResult?.(classified);
    budget.add(result, rankOf(classified, regressed(classified)));
    if (options.failFast && !classified.ok && !tolerated(classified)) context.stop();
  };

  const implementation = await runPipeline(context, options, cases, {
    async onStart({ label, warnings }, skips): Promise<void> {
      if (skips.size === cases.length && !options.shard) throw nothingRan(suite.name, [...skips.values()], warnings);
      baseline = await plan.baselineOf(label);
      for (const old of baseline?.results ?? []) before.set(old.id, outcomeOf(old));
      hooks.onStart?.({ suite: suite.name, implementation: label, total: cases.length });
    },
    onSkipped: (testCase, note) => settle(testCase, skippedResult(testCase, note, options.noSkip)),
    onJudged(run): void {
      plan.keeper?.keep(secrets, run);
      if (run.testCase.inputs.labels) answers.set(run.testCase, secrets.hideIn(run.judgement.found));
      settle(run.testCase, resultOfRun(context, run, !clock.frozen));
    },
  });
  budget.settle();
  return {
    implementation,
    baseline,
    results: cases.map((testCase) => results.get(testCase) ?? resultOf(testCase, 'not-run')),
    answers,
  };
}

function factsOf(
  { suite, secrets, warnings }: RunContext,
  { options, clock, keeper }: Plan,
  implementation: Implementation,
  digest: string,
  selected: number,
): RunFacts {
  const tidy = (names: string[]): string[] => [...new Set(names)].sort(compareIds);
  const { patterns, exclude, tiers, tags } = options;
  const { version, source } = suite.settings;
  return {
    implementation: implementation.label,
    manifest: implementation.manifest,
    command: secrets.hide(implementation.typed),
    suite: { name: suite.name, version: version ?? null, digest, cases: suite.cases.length, ...(source && { source }) },
    ran_at: clock.startedAt,
    duration_ms: clock.elapsedMs(),
    platform: `${process.platform}-${process.arch}`,
    selection: {
      patterns: tidy(patterns),
      exclude: tidy(exclude),
      tiers: tidy(tiers),
      tags: tidy(tags),
      cases: selected,
    },
    shard: options.shard ?? null,
    fail_on: options.failOn ?? 'failure',
    crash_matches: options.crashMatches && secrets.hide(options.crashMatches),
    warnings: [
      ...suite.warnings.map(formatFault),
      ...warnings,
      ...implementation.warnings,
      ...(keeper?.warnings ?? []),
    ].map(secrets.hide),
    requirements: coverageOf(suite),
  };
}

async function runInContext(
  context: RunContext,
  options: RunOptions,
  hooks: RunHooks,
  clock: RunClock,
  keeper?: Keeper,
): Promise<Manifest> {
  const { suite } = context;
  await refuseFaultsAndChanges(suite);
  const selected = selectToRun(context, options);
  const ids = new Set(suite.cases.map(({ id }) => id));
  const { lists, given } = readLists(options, ids, suite.misnamed);
  const cases = shardOf(selected, options.shard);
  const named = options.baseline === undefined ? undefined : await readBaseline(options.baseline, suite.cases, cases);
  const baselineOf: Plan['baselineOf'] = async (label) =>
    named ?? hooks.findBaseline?.({ label, suite: suite.name, selection: options, ids });
  // Taken before any case runs, since a case could change a file.
  const digest = await suiteDigest(suite, context.stopped);

  const plan = { options, cases, known: given, baselineOf, keeper, clock };
  const { implementation, baseline, results, answers } = await runCases(context, plan, hooks);

  const rewritten = context.stopped.aborted ? undefined : rewriteLists(options, lists, ids, results);
  const known = rewritten ? new KnownFailures(rewritten.lists, ids) : given;
  const classified = results.map((result) => known.classify(result));
  const ran = classified.filter(({ status }) => status !== 'not-run');
  const isSelected = selectionTest(options);
  const facts = {
    ...factsOf(context, plan, implementation, digest, selected.length),
    known_failures: lists.length
      ? {
          files: options.knownFailures.map(shownPath),
          wildcards: known.wildcards,
          updated: (rewritten && options.updateKnownFailures) || undefined,
          edits: rewritten?.edits,
        }
      : undefined,
    scores: scoresOf(suite.cases, answers),
    changes: baseline && changesBetween(baseline.results, ran, (old) => !ids.has(old.id) && isSelected(old)),
  };
  return assemble(facts, classified, hooks.signal?.aborted);
}

/** Throws a SetupError when there is no verdict to give. */
export async function runSuite(options: RunOptions, hooks: RunHooks = {}): Promise<Manifest> {
  refuseContradictions(options, hooks);
  const clock = startRunClock();
  // Made first, so that an earlier run's files are gone even if this one gives no verdict.
  const keeper = options.keep === undefined ? undefined : new Keeper(options.keep);
  return withContext(options, hooks.signal, (context) => runInContext(context, options, hooks, clock, keeper));
}
