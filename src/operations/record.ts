import { existsSync } from 'node:fs';
import { SetupError, SuiteError } from '../base/errors.ts';
import { groupBy } from '../base/group.ts';
import { byId } from '../base/id-order.ts';
import { memoize } from '../base/memo.ts';
import { isFile, shownPath } from '../base/paths.ts';
import { excerpt, quoted } from '../base/visible.ts';
import { inLanes, type RunContext, refuseFaults, withContext } from '../engine/context.ts';
import type { Invocation } from '../engine/prepare.ts';
import { judgementOf } from '../engine/result.ts';
import { withObservation } from '../engine/run-case.ts';
import { nothingRan, refuseUnsetSecrets, skipNote } from '../engine/skips.ts';
import { BrokenBuildWatch } from '../implementation/broken-build.ts';
import { type Implementation, probeImplementation } from '../implementation/probe.ts';
import type { ENDING_KEYS, Keys } from '../judge/expect-keys.ts';
import { endingFailure, failureOf } from '../judge/judge.ts';
import type { Failure, Observation, Recorder, Recording } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import { lockFile } from '../suite/files/lock.ts';
import type { Case } from '../suite/model.ts';
import { selectCases } from '../suite/select.ts';
import type { RunOptions } from './options.ts';

export interface Recorded {
  id: string;
  outcome: 'added' | 'changed' | 'unchanged' | 'skipped' | 'refused';
  /** The file or folder written, or why none was. */
  details: string[];
}

interface Studio {
  context: RunContext;
  sourceOf(testCase: Case): Promise<Implementation>;
  watch: BrokenBuildWatch;
  /** Whether a case of an earlier format is recorded anew even if it passes. */
  upgrade: boolean;
  /** Held back for as long as the implementation may be a broken build. */
  writes: (() => void)[];
}

interface Take {
  testCase: Case;
  /** Absent if the case passes as it is. */
  recording?: Recording;
  refusal?: string[];
  skip?: string;
  remark?: string;
  judgeAgain?(): Promise<Failure | undefined>;
}

function refusalOf({ reason, problems }: Failure): string[] {
  return [`${reason}: ${problems[0]}`, ...problems.slice(1)];
}

async function draftOf(
  context: RunContext,
  { prepared }: Invocation,
  observation: Observation,
): Promise<Recording | Failure> {
  const { testCase } = prepared;
  const kind = kindOf(testCase);
  // A kind without the key records the exit code.
  const codes = 'exit_code' in kind.keys ? ((testCase.expect as Keys<typeof ENDING_KEYS>).exit_code ?? 0) : undefined;
  const ending = await endingFailure(prepared, observation, codes);
  if (ending) return ending;
  const draft = await (kind.recorder as Recorder<unknown>).draft(prepared, observation);
  const contents =
    draft instanceof Map
      ? [...draft].flatMap(([name, bytes]) => [Buffer.from(name), bytes])
      : [draft].filter(Buffer.isBuffer);
  const leaks = contents.some((bytes) => context.secrets.hideBytes(bytes) !== bytes);
  return leaks ? { reason: 'bad-output', problems: ['the output holds a secret, which must not be stored'] } : draft;
}

/** A draft is proposed, not written, and counts only if the case then passes. */
async function take(
  { context, watch }: Studio,
  target: string | undefined,
  invocation: Invocation,
  observation: Observation,
  anew = false,
): Promise<Take> {
  const { testCase } = invocation.prepared;
  const judgeAgain = async (): Promise<Failure | undefined> =>
    (await judgementOf(context, invocation, observation)).failure;
  const said = excerpt(context.secrets.hideBytes(observation.stderr), 400);
  const refused = (failure: Failure, ...more: string[]): Take => ({
    testCase,
    refusal: [...refusalOf(failure), ...more, ...(said ? [`stderr: ${said}`] : [])],
  });
  const failure = await judgeAgain();
  if (testCase.golden_impl === undefined) watch.see(testCase, observation, Boolean(failure));
  if (!failure && !anew) return { testCase, judgeAgain };
  if (failure && target === undefined)
    return refused(failure, 'what it expects is written in the case, so there is nothing to record');
  const recording = await draftOf(context, invocation, observation).catch(failureOf);
  if ('reason' in recording) return refused(recording);
  context.suite.files.propose(target as string, recording);
  const still = await judgeAgain();
  const { ending } = observation;
  const notFound = ending.type === 'exit' && (ending.code === 126 || ending.code === 127);
  const remark = notFound ? `(exit ${ending.code} often means that a program is missing: check this one)` : undefined;
  return still ? refused(still) : { testCase, recording, remark, judgeAgain };
}

/** A case of an earlier format is first run as it was recorded. If it is to be recorded anew, it runs again. */
async function runAndTake(
  studio: Studio,
  testCase: Case,
  implementation: Implementation,
  target: string | undefined,
): Promise<Take> {
  const { context, watch, upgrade } = studio;
  if (!kindOf(testCase).isLegacy?.(testCase, context.suite))
    return withObservation(context, testCase, implementation, (...seen) => take(studio, target, ...seen));
  const passes = await withObservation(context, testCase, implementation, async (invocation, observation) => {
    const { failure } = await judgementOf(context, invocation, observation);
    if (!failure && !upgrade && testCase.golden_impl === undefined) watch.see(testCase, observation, false);
    return !failure;
  });
  if ((passes && !upgrade) || context.stopped) return { testCase };
  const taken = await withObservation(
    context,
    testCase,
    implementation,
    (...seen) => take(studio, target, ...seen, true),
    false,
  );
  return { ...taken, remark: taken.remark ?? (passes ? '(upgraded)' : '(upgraded; it did not pass before)') };
}

async function disagreement(takes: Take[], target: string): Promise<string | undefined> {
  const writer = takes.findLast(({ recording }) => recording);
  for (const { testCase, refusal, judgeAgain } of writer && takes.length > 1 ? takes : []) {
    if (refusal || (await judgeAgain?.()))
      return `${quoted(testCase.id)} and ${quoted(writer?.testCase.id ?? '')} share ${shownPath(target)}, and disagree`;
  }
  return undefined;
}

/** Records the cases that share one file or folder, or none of them. */
async function recordGroup(studio: Studio, cases: Case[], target: string | undefined): Promise<Recorded[]> {
  const { context, sourceOf, writes } = studio;
  const takes: Take[] = [];
  for (const testCase of cases) {
    const implementation = await sourceOf(testCase);
    const skip = skipNote(context, implementation, testCase);
    try {
      takes.push(skip ? { testCase, skip } : await runAndTake(studio, testCase, implementation, target));
    } catch (error) {
      if (!(error instanceof SuiteError)) throw error;
      takes.push({ testCase, refusal: refusalOf(failureOf(error)) });
    }
  }
  const conflict = target && (await disagreement(takes, target));
  if (context.stopped) return [];
  const last = takes.findLast(({ recording }) => recording);
  const written = target !== undefined && existsSync(target) ? 'changed' : 'added';
  if (target && last?.recording && !conflict)
    writes.push(() => kindOf(last.testCase).recorder?.write(target, last.recording as Recording, context.suite));
  return takes.map(({ testCase: { id }, recording, refusal, skip, remark }): Recorded => {
    if (skip) return { id, outcome: 'skipped', details: [skip] };
    if (refusal || conflict)
      return { id, outcome: 'refused', details: context.secrets.hideIn(refusal ?? [conflict as string]) };
    return recording
      ? { id, outcome: written, details: [shownPath(target as string), ...(remark ? [remark] : [])] }
      : { id, outcome: 'unchanged', details: [] };
  });
}

export function recordSuite(
  options: RunOptions & { upgrade?: boolean },
  signal: AbortSignal,
): Promise<{ suite: string; locked: boolean; suspicious: boolean; cases: Recorded[] }> {
  return withContext(options, signal, async (context) => {
    const { suite } = context;
    refuseFaults(suite);
    const selected = new Set(selectCases(suite, options));
    refuseUnsetSecrets(context, [...selected]);
    const named = memoize((impl: string | undefined) =>
      probeImplementation(context, { ...options, impl }, suite.cases),
    );
    // A case that is not selected runs too if it shares a file with one that is: recording must not break it.
    const byTarget = groupBy(
      suite.cases,
      (testCase): string | Case => kindOf(testCase).recorder?.target(testCase, suite) ?? testCase,
    );
    const groups = [...byTarget].filter(([, cases]) => cases.some((testCase) => selected.has(testCase)));
    const recorded: Recorded[][] = [];
    const studio: Studio = {
      context,
      sourceOf: ({ golden_impl }) => named(golden_impl ?? options.impl),
      watch: new BrokenBuildWatch(),
      upgrade: options.upgrade ?? false,
      writes: [],
    };
    const flush = (): void => {
      for (const write of studio.writes.splice(0)) write();
    };
    await inLanes(context, groups, async ([target, cases]) => {
      recorded.push(await recordGroup(studio, cases, typeof target === 'string' ? target : undefined));
      if (studio.watch.differed) flush();
    });
    if (studio.writes.length) {
      if (context.stopped) throw new SetupError('interrupted');
      suite.files.withdrawProposals();
      if (studio.watch.suspicious) await studio.watch.check(context, await named(options.impl));
      flush();
    }
    const cases = recorded.flat().sort(byId);
    if (!context.stopped && cases.every(({ outcome }) => outcome === 'skipped'))
      throw nothingRan(
        suite.name,
        cases.map(({ details }) => details[0]),
      );
    return { suite: suite.name, locked: isFile(lockFile(suite)), suspicious: studio.watch.suspicious, cases };
  });
}
