import { SetupError, SuiteError } from '../base/errors.ts';
import { byId } from '../base/id-order.ts';
import { quoted } from '../base/visible.ts';
import { type Survivor, survivorsOf } from '../judge/audit/survivors.ts';
import { failureOf } from '../judge/judge.ts';
import type { Observation } from '../judge/kind.ts';
import { kindOf } from '../judge/kinds.ts';
import type { Attempt } from './attempt.ts';
import { BrokenBuildWatch } from './broken-build.ts';
import { introduce } from './implementation.ts';
import { withObservation } from './observe.ts';
import type { RunOptions } from './options.ts';
import { judgementOf } from './result.ts';
import { selectCases } from './select.ts';
import { refuseUnsetSecrets, skipCause } from './skips.ts';
import { inLanes, onStage, refuseFaultsAndChanges } from './stage.ts';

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
  return onStage(options, signal, async (stage) => {
    const { suite, secrets } = stage;
    await refuseFaultsAndChanges(suite);
    const cases = selectCases(suite, options);
    refuseUnsetSecrets(stage, cases);
    const implementation = await introduce(stage, options, cases);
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
    const auditOne = async (attempt: Attempt, observation: Observation): Promise<string | undefined> => {
      const { trial } = attempt;
      const { failure } = await judgementOf(stage, attempt, observation);
      watch.see(trial.testCase, observation, Boolean(failure));
      if (failure) return `failed: ${failure.reason}`;
      if (secrets.hideObserved(observation)) return 'its response holds a secret';
      const { tried, survivors } = await survivorsOf(trial, await kindOf(trial.testCase).prepare(trial), observation);
      audit.tried += tried;
      audit.caught += tried - survivors.length;
      audit.survivors.push(...survivors);
      return undefined;
    };

    await inLanes(stage, cases, async (testCase) => {
      const skip = skipCause(stage, implementation, testCase);
      const cause = skip
        ? `skipped: ${skip}`
        : await withObservation(stage, testCase, implementation, auditOne).catch((error) => {
            if (!(error instanceof SuiteError)) throw error;
            return `failed: ${failureOf(error).reason}`;
          });
      if (cause) audit.unaudited.push({ id: testCase.id, cause });
    });
    await watch.check(stage, implementation);
    if (stage.stopped || audit.tried === 0)
      throw new SetupError(
        `no case passed with ${quoted(implementation.label)}, so there is nothing to audit; "conform run" shows why`,
      );
    audit.survivors.sort(byId);
    audit.unaudited.sort(byId);
    return audit;
  });
}
