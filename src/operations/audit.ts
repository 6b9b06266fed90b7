import { SetupError, SuiteError } from '../base/errors.ts';
import { byId } from '../base/id-order.ts';
import { quoted } from '../base/visible.ts';
import { inLanes, refuseFaultsAndChanges, withContext } from '../engine/context.ts';
import type { Invocation } from '../engine/prepare.ts';
import { judgementOf } from '../engine/result.ts';
import { withObservation } from '../engine/run-case.ts';
import { refuseUnsetSecrets, skipNote } from '../engine/skips.ts';
import { BrokenBuildWatch } from '../implementation/broken-build.ts';
import { probeImplementation } from '../implementation/probe.ts';
import { failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import { type Survivor, survivorsOf } from '../judge/mutants/survivors.ts';
import { kindOf } from '../kinds/table.ts';
import { selectCases } from '../suite/select.ts';
import type { RunOptions } from './options.ts';

export interface Audit {
  suite: string;
  implementation: string;
  tried: number;
  caught: number;
  survivors: Survivor[];
  /** Only a passing response can be made wrong. */
  unaudited: { id: string; cause: string }[];
}

export function auditSuite(options: RunOptions, signal: AbortSignal): Promise<Audit> {
  return withContext(options, signal, async (context) => {
    const { suite, secrets } = context;
    await refuseFaultsAndChanges(suite);
    const cases = selectCases(suite, options);
    refuseUnsetSecrets(context, cases);
    const implementation = await probeImplementation(context, options, cases);
    const audit: Audit = {
      suite: suite.name,
      implementation: implementation.label,
      tried: 0,
      caught: 0,
      survivors: [],
      unaudited: [],
    };
    const watch = new BrokenBuildWatch();

    /** Gives the reason if the case cannot be audited. */
    const auditOne = async (invocation: Invocation, observation: Observation): Promise<string | undefined> => {
      const { prepared } = invocation;
      const { failure } = await judgementOf(context, invocation, observation);
      watch.see(prepared.testCase, observation, Boolean(failure));
      if (failure) return `failed: ${failure.reason}`;
      if (secrets.hideObserved(observation)) return 'its response holds a secret';
      const { tried, survivors } = await survivorsOf(
        prepared,
        await kindOf(prepared.testCase).prepare(prepared),
        observation,
      );
      audit.tried += tried;
      audit.caught += tried - survivors.length;
      audit.survivors.push(...survivors);
      return undefined;
    };

    await inLanes(context, cases, async (testCase) => {
      const skip = skipNote(context, implementation, testCase);
      const cause = skip
        ? `skipped: ${skip}`
        : await withObservation(context, testCase, implementation, auditOne).catch((error) => {
            if (!(error instanceof SuiteError)) throw error;
            return `failed: ${failureOf(error).reason}`;
          });
      if (cause) audit.unaudited.push({ id: testCase.id, cause });
    });
    await watch.check(context, implementation);
    if (context.stopped || audit.tried === 0)
      throw new SetupError(
        `no case passed with ${quoted(implementation.label)}, so there is nothing to audit; "conform run" shows why`,
      );
    audit.survivors.sort(byId);
    audit.unaudited.sort(byId);
    return audit;
  });
}
