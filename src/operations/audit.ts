import { SetupError } from '../base/errors.ts';
import { byId } from '../base/text/id-order.ts';
import { quoted } from '../base/text/visible.ts';
import type { RunContext } from '../engine/context.ts';
import { refuseFaultsAndChanges, withContext } from '../engine/context.ts';
import { runPipeline, selectToRun } from '../engine/pipeline.ts';
import type { CaseRun } from '../engine/run-case.ts';
import { failureOf } from '../judge/judge.ts';
import { type Survivor, survivorsOf } from '../judge/mutants/survivors.ts';
import { kindOf } from '../kinds/table.ts';
import type { RunOptions } from './options/options.ts';

export interface Audit {
  suite: string;
  implementation: string;
  tried: number;
  caught: number;
  survivors: Survivor[];
  /** Only a passing response can be made wrong. */
  unaudited: { id: string; cause: string }[];
  warnings?: string[];
}

/** Makes a passing response wrong in many ways. Gives text if the case cannot be audited. */
async function auditCase(
  { secrets }: RunContext,
  { testCase, seen, judgement }: CaseRun,
): Promise<Awaited<ReturnType<typeof survivorsOf>> | string> {
  if (judgement.failure || !seen) return `failed: ${judgement.failure?.reason}`;
  if (secrets.hideObserved(seen.observation)) return 'its response holds a secret';
  return survivorsOf(kindOf(testCase), seen.invocation.prepared, seen.observation).catch(
    (error) => `failed: ${failureOf(error).reason}`,
  );
}

export function auditSuite(options: RunOptions, signal: AbortSignal): Promise<Audit> {
  return withContext(options, signal, async (context) => {
    await refuseFaultsAndChanges(context.suite);
    const survivors: Survivor[] = [];
    const unaudited: Audit['unaudited'] = [];
    let tried = 0;
    const { label, warnings } = await runPipeline(context, options, selectToRun(context, options), {
      onSkipped: ({ id }, note) => void unaudited.push({ id, cause: `skipped: ${note}` }),
      async onJudged(run): Promise<void> {
        const audited = await auditCase(context, run);
        if (typeof audited === 'string') return void unaudited.push({ id: run.testCase.id, cause: audited });
        tried += audited.tried;
        survivors.push(...audited.survivors);
      },
    });
    if (context.stopped.aborted || tried === 0)
      throw new SetupError(
        `no case passed with ${quoted(label)}, so there is nothing to audit; "conform run" shows why`,
      );
    return {
      suite: context.suite.name,
      implementation: label,
      tried,
      caught: tried - survivors.length,
      survivors: survivors.sort(byId),
      unaudited: unaudited.sort(byId),
      ...(warnings.length > 0 && { warnings: warnings.map(context.secrets.hide) }),
    };
  });
}
