import { SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import { compareIds } from '../base/text/id-order.ts';
import { quoted } from '../base/text/visible.ts';
import { refuseUnwritable } from '../base/write-file.ts';
import { type RunContext, refuseFaultsAndChanges, withContext } from '../engine/context.ts';
import { fingerprintOf } from '../engine/fingerprint.ts';
import { Keeper } from '../engine/keep.ts';
import { selectToRun } from '../engine/pipeline.ts';
import { claimsOf } from '../engine/skips.ts';
import { probeImplementation } from '../implementation/probe.ts';
import { assemble, type RunFacts } from '../manifest/assemble.ts';
import { changesBetween, readBaseline } from '../manifest/baseline.ts';
import type { Fingerprints } from '../manifest/identity.ts';
import { type KnownList, readKnownList } from '../manifest/known-failures/list.ts';
import { KnownFailures } from '../manifest/known-failures/match.ts';
import { pruneLists, updateLastList } from '../manifest/known-failures/update.ts';
import type { Manifest, Result } from '../manifest/schema.ts';
import { scoresOf } from '../manifest/scores.ts';
import { NothingRan, nothingRan, outcomeOf } from '../manifest/summary.ts';
import { makeWayFor, outputsOf } from '../report/own-files.ts';
import { createReporter } from '../report/reporters.ts';
import { coverageOf } from '../suite/coverage.ts';
import { suiteDigest } from '../suite/digest.ts';
import type { Suite } from '../suite/model.ts';
import { claimFaults, requiresAny, withoutProfiles } from '../suite/profiles.ts';
import { claimedCases, selectionTest, shardOf, withTiersUpTo } from '../suite/select.ts';
import { lastFailures, rememberFailures } from './last-failed.ts';
import type { RunHooks, RunOptions } from './options/options.ts';
import { repeatOf } from './repeat.ts';
import { type Plan, type RunClock, runCases, startRunClock } from './run-cases.ts';

const NONE_FAILED = '--last-failed knows of no failure among the selected cases that can run, so it chose all of them';
const NOT_REMEMBERED =
  'the cache cannot be written, so --last-failed will not know of this run; set CONFORM_CACHE to another folder';

function refuseContradictions(options: RunOptions, hooks: RunHooks): void {
  const { failOn, baseline, updateKnownFailures, pruneKnownFailures, knownFailures, failFast } = options;
  if (failOn === 'regression' && baseline === undefined && !hooks.findBaseline)
    throw new SetupError('fail-on "regression" needs a baseline; name the manifest of an earlier run');
  if (options.lastFailed && options.shard)
    throw new SetupError(
      '--last-failed and --shard contradict each other, since each shard would choose other cases; keep one',
    );
  if (options.seed !== undefined && !options.repeat)
    throw new SetupError('--seed orders the cases of --repeat; add --repeat N, or leave it out');
  if (updateKnownFailures && pruneKnownFailures)
    throw new SetupError('--update-known-failures and --prune-known-failures contradict each other; keep one');
  if (!updateKnownFailures && !pruneKnownFailures) return;
  const flag = updateKnownFailures ? '--update-known-failures' : '--prune-known-failures';
  if (knownFailures.length === 0)
    throw new SetupError(
      `${flag} needs --known-failures FILE; better, set "known-failures" under "options" in conform.config.yaml, which the action reads too`,
    );
  if (failFast) throw new SetupError(`${flag} needs every case to run; leave out --fail-fast`);
}

/** An entry that matches nothing is no fault if this run will remove it, or if it may be of a profile that this copy lacks. */
function readLists(
  options: RunOptions,
  ids: Fingerprints,
  { profiles }: Suite,
): { lists: KnownList[]; given: KnownFailures } {
  const { knownFailures: files, updateKnownFailures: update = false, pruneKnownFailures: prune } = options;
  const lists = files.map((file, index) => readKnownList(file, update && index === files.length - 1));
  const given = new KnownFailures(lists, ids);
  if (profiles.some(({ miscount }) => miscount)) return { lists, given };
  (update ? new KnownFailures(lists.slice(0, -1), ids) : given).refuseIdleEntries(prune);
  return { lists, given };
}

function factsOf(
  { suite, secrets }: RunContext,
  { options, implementation, clock, keeper, onlyFailed, repeat }: Plan,
  digest: string,
  selected: number,
): RunFacts {
  const tidy = (names: string[]): string[] => [...new Set(names)].sort(compareIds);
  const { patterns, exclude, tiers, tags } = options;
  const { version, source, presetFile } = suite.settings;
  const relaxesTimeout = suite.cases.some(({ timeout = Infinity }) => timeout < (options.timeout ?? 0));
  const modified = [...suite.modified, ...(relaxesTimeout ? ['timeout'] : [])];
  return {
    implementation: implementation.label,
    manifest: implementation.manifest,
    command: secrets.hide(implementation.typed),
    suite: {
      name: suite.name,
      version: version ?? null,
      digest,
      cases: suite.cases.length,
      ...(modified.length > 0 && { modified }),
      ...(suite.ladder && { ladder: suite.ladder }),
      ...(source && { source }),
      ...(presetFile?.source && { preset: presetFile.source }),
    },
    ran_at: clock.startedAt,
    duration_ms: clock.elapsedMs(),
    platform: `${process.platform}-${process.arch}`,
    selection: {
      patterns: tidy(patterns),
      exclude: tidy(exclude),
      tiers: tidy(tiers),
      tags: tidy(tags),
      ...(options.claim.length > 0 && { claim: options.claim }),
      ...(onlyFailed && { last_failed: true }),
      cases: selected,
    },
    ...(repeat && { repeat }),
    shard: options.shard ?? null,
    fail_on: options.failOn ?? 'failure',
    crash_matches: options.crashMatches && secrets.hide(options.crashMatches),
    refusals: options.refusals.length > 0 ? tidy(options.refusals) : undefined,
    warnings: [
      ...implementation.warnings,
      ...(keeper?.warnings ?? []),
      ...(options.lastFailed && !onlyFailed ? [NONE_FAILED] : []),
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
  failed = options.lastFailed ? lastFailures(context.suite, options) : undefined,
): Promise<Manifest> {
  const { suite } = context;
  await refuseFaultsAndChanges(suite);
  const asked = selectToRun(context, options).filter(({ id }) => !options.debug || id === options.patterns[0]);
  if (asked.length === 0)
    throw new SetupError(
      `${quoted(options.patterns[0] as string)} is no case's whole id; "conform list" shows the ids`,
    );
  // Both are taken before any case runs, since a case could change a file.
  const ids = new Map<string, string>();
  const digest = await suiteDigest(suite, context.stopped, {
    onCase: (testCase, texts) => ids.set(testCase.id, fingerprintOf(suite, testCase, texts)),
  });
  const { lists, given } = readLists(options, ids, suite);

  // The implementation may claim profiles itself, so only now is it known which cases there are to score.
  const implementation = await probeImplementation(context, options);
  const { claimed, unclaimed } = claimsOf(context, implementation);
  const miscounts = options.debug ? [] : claimFaults(suite.profiles, claimed);
  if (miscounts.length > 0) throw new SetupError(miscounts);
  const profiles: Manifest['profiles'] = unclaimed.map((name) => ({ name, claimed: false }));
  for (const name of claimed)
    profiles.push({ name, claimed: true, digest: await suiteDigest(suite, context.stopped, { profile: name }) });
  const scored = withoutProfiles(suite, unclaimed);
  const claimable = claimedCases(asked, unclaimed);
  const failedLast = claimable.filter(({ id }) => failed?.has(id));
  const onlyFailed = failedLast.length > 0;
  const selected = onlyFailed ? failedLast : claimable;
  const cases = shardOf(selected, options.shard);
  const named =
    options.baseline === undefined ? undefined : await readBaseline(options.baseline, ids, scored.cases, cases);
  const baselineOf: Plan['baselineOf'] = async (label) =>
    named ?? hooks.findBaseline?.({ label, suite: suite.name, selection: plan.options, ids });

  const plan: Plan = {
    options: { ...options, claim: claimed },
    implementation,
    cases,
    ids,
    onlyFailed,
    repeat: repeatOf(options, clock.frozen),
    known: given,
    baselineOf,
    keeper,
    clock,
  };
  const outcome = await runCases(context, plan, hooks).catch((error) => {
    if (!(onlyFailed && error instanceof NothingRan)) throw error;
  });
  // Only the implementation can tell which cases it skips, so the last failures had to be tried first.
  if (!outcome) return runInContext(context, options, hooks, clock, keeper, new Set());
  const { baseline, results, answers } = outcome;

  if (!options.shard && results.every((result) => outcomeOf(result) === 'skipped'))
    throw nothingRan(
      suite.name,
      results.map(({ note }) => note),
    );
  const rewrite = options.updateKnownFailures ? updateLastList : pruneLists;
  const rewrites = listsToWrite(options).length > 0 && !context.stopped.aborted;
  const rewritten = rewrites ? await rewrite(lists, ids, results) : undefined;
  const known = rewritten ? new KnownFailures(rewritten.lists, ids) : given;
  const classified = results.map((result) => known.classify(result));
  const ran = classified.filter(({ status }) => status !== 'not-run');
  const outside = new Set(suite.cases.filter((each) => requiresAny(each, unclaimed)).map(({ id }) => id));
  const isUnclaimed = (old: Result, id = old.id): boolean =>
    outside.has(id) || unclaimed.some((name) => old.profiles?.includes(name));
  const facts = {
    ...factsOf({ ...context, suite: scored }, plan, digest, selected.length),
    profiles: profiles.length > 0 ? profiles : undefined,
    known_failures: lists.length
      ? {
          files: options.knownFailures.map(shownPath),
          wildcards: known.wildcards,
          updated: (rewritten && options.updateKnownFailures) || undefined,
          edits: rewritten?.edits,
        }
      : undefined,
    scores: scoresOf(scored.cases, answers),
    changes: baseline && changesBetween(baseline.results, ran, ids, selectionTest(options), isUnclaimed),
  };
  const manifest = assemble(facts, classified, hooks.signal?.aborted);
  const remembered = (hooks.remember || options.lastFailed) && rememberFailures(suite, options, manifest.results);
  if (options.lastFailed && !remembered) manifest.warnings?.push(NOT_REMEMBERED);
  return manifest;
}

/** Throws a SetupError when there is no verdict to give. */
export async function runSuite(options: RunOptions, hooks: RunHooks = {}): Promise<Manifest> {
  refuseContradictions(options, hooks);
  const clock = startRunClock();
  // Made first, so that an earlier run's files are gone even if this one gives no verdict.
  const keeper = options.keep === undefined ? undefined : new Keeper(options.keep);
  return withContext(options, hooks.signal, (context) =>
    runInContext(context, withTiersUpTo(context.suite, options), hooks, clock, keeper),
  );
}

function listsToWrite({ knownFailures, updateKnownFailures, pruneKnownFailures }: RunOptions): string[] {
  if (pruneKnownFailures) return knownFailures;
  return updateKnownFailures ? knownFailures.slice(-1) : [];
}

export function filesToWrite(options: RunOptions): string[] {
  return [...outputsOf('run', options).map(({ path }) => path), ...listsToWrite(options)];
}

/** Runs the suite and writes the reports. A file that cannot be written is refused first, so that no long run is lost. */
export async function runAndWrite(options: RunOptions, hooks: RunHooks): Promise<Manifest> {
  const { out, manifestOut, baseline, config, knownFailures } = options;
  const inputs = [baseline, config, ...knownFailures].filter((input) => input !== undefined);
  makeWayFor(outputsOf('run', options), inputs);
  for (const list of listsToWrite(options)) refuseUnwritable(list);
  const manifest = await runSuite(options, hooks);
  // Another program may have written a file of such a name in the meantime.
  makeWayFor(outputsOf('run', options), inputs);
  await createReporter({ out, manifestOut }).onEnd(manifest);
  return manifest;
}
