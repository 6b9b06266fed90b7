import pMap from 'p-map';
import { SetupError } from '../base/errors.ts';
import { byId } from '../base/text/id-order.ts';
import { excerpt, quoted } from '../base/text/visible.ts';
import { processConnection } from '../implementation/connection.ts';
import type { Implementation } from '../implementation/implementation.ts';
import { acceptsExit, failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import type { ExitCodes } from '../suite/formats/schema-parts.ts';
import type { Case } from '../suite/model.ts';
import type { RunContext } from './context.ts';
import { folderPlan, prepareInvocation } from './prepare.ts';
import { type Runner, runCase } from './run-case.ts';
import { skipNote } from './skips.ts';

/** So many cases that end with one message are no verdict on the implementation either. */
const MANY_ALIKE = 10;

/** How a case ended, and the exit codes that it allows. */
interface Ended {
  code?: number;
  allowed?: ExitCodes;
}

async function allowedCodes({ context, implementation }: Runner, testCase: Case): Promise<ExitCodes | undefined> {
  try {
    folderPlan(context.suite, testCase, implementation);
    const { prepared } = prepareInvocation(context, testCase, implementation);
    return (await kindOf(testCase).expectation(prepared)).exitCodes;
  } catch (error) {
    // This throws again unless the case itself is at fault.
    failureOf(error);
    return undefined;
  }
}

/** A broken build refuses everything. So a refusal counts only from an implementation that accepts some case. */
export class Acceptance {
  /** Whether the implementation has accepted a case that should succeed. */
  shown = false;
  private readonly runner: Runner;
  private readonly ended = new Map<Case, Ended>();
  /** The exit code of the first refusal that passed. */
  private refusal?: number;
  private firstStderr?: Buffer;
  private allAlike = true;

  constructor(context: RunContext, implementation: Implementation) {
    this.runner = { context, implementation, connection: processConnection(context, implementation) };
  }

  /** `allowed` is unknown for a case whose golden is yet to be recorded. */
  see(testCase: Case, { ending, stderr }: Observation, passed: boolean, allowed?: ExitCodes): void {
    if (this.shown) return;
    const code = ending.type === 'exit' ? ending.code : undefined;
    this.shown = code === 0 && acceptsExit(allowed ?? 0, 0);
    this.ended.set(testCase, { code, allowed });
    if (passed) this.refusal ??= code;
    this.firstStderr ??= stderr;
    this.allAlike &&= stderr.length > 0 && stderr.equals(this.firstStderr);
  }

  /**
   * Throws a SetupError if something rests on the implementation's refusals, and it accepts no case of `cases`. Those
   * that have not run are tried, and not reported. `stores` says that files are about to be written from the results.
   */
  async refuseBrokenBuild(cases: readonly Case[], stores: boolean): Promise<void> {
    const { context, implementation } = this.runner;
    const manyAlike = this.allAlike && this.ended.size >= MANY_ALIKE;
    if (this.shown || this.ended.size === 0 || !(this.refusal !== undefined || stores || manyAlike)) return;

    const rejected: Case[] = [];
    const attempt = async (testCase: Case): Promise<void> => {
      if (this.shown || context.stopped.aborted || skipNote(context, implementation, testCase) !== undefined) return;
      const allowed = this.ended.get(testCase)?.allowed ?? (await allowedCodes(this.runner, testCase));
      if (allowed === undefined || !acceptsExit(allowed, 0) || acceptsExit(allowed, this.refusal ?? 1)) return;
      if (!this.ended.has(testCase))
        await runCase(
          this.runner,
          testCase,
          ({ exchange }) => exchange && this.see(testCase, exchange.observation, false, allowed),
        );
      const ended = this.ended.get(testCase);
      if (ended?.code !== undefined && acceptsExit(allowed, ended.code)) this.shown = true;
      else if (ended) rejected.push(testCase);
    };
    await pMap(cases, attempt, { concurrency: context.jobs });
    if (this.shown || context.stopped.aborted) return;

    const [first] = rejected.sort(byId);
    // A `golden_impl` may be there just to record refusals.
    const isNew = ([{ golden_impl }, { allowed }]: [Case, Ended]): boolean => !golden_impl && allowed === undefined;
    const unrecorded = stores && manyAlike && [...this.ended].every(isNew);
    const onlyCrashed = stores && this.allAlike && [...this.ended.values()].every(({ code }) => code === undefined);
    if (!first && !unrecorded && !onlyCrashed) return;
    const said = excerpt(context.secrets.hideBytes(this.firstStderr as Buffer));
    let sign = `all ${this.ended.size} cases ended with one message; if that is right, record fewer than ${MANY_ALIKE} first`;
    if (first)
      sign = `it accepts no case that should succeed, such as ${quoted(first.id)}, so its refusals show nothing`;
    else if (onlyCrashed) sign = 'every case crashed with one message';
    throw new SetupError(
      `the implementation ${quoted(implementation.label)} seems broken: ${sign}. ` +
        `Check the command and its build.${said && ` It said:\n${said}`}`,
    );
  }
}
