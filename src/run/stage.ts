import { availableParallelism } from 'node:os';
import { SetupError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { createLauncher } from '../exec/launcher.ts';
import type { Launcher } from '../exec/process.ts';
import { createWorkFolders, type WorkFolders } from '../exec/work-folders.ts';
import { ExpressionThread } from '../expression/thread.ts';
import { KINDS } from '../judge/kinds.ts';
import { type LoadedSuite, type LoadOptions, loadSuite } from '../suite/load.ts';
import { lockFaults } from '../suite/lock.ts';
import type { RunOptions } from './options.ts';
import { type Secrets, secretsOf } from './secrets.ts';

export type StageOptions = LoadOptions & Pick<RunOptions, 'jobs' | 'timeout' | 'maxOutput' | 'allowLive'>;

/** What every command that works on a suite needs. */
export interface Stage {
  suite: LoadedSuite;
  launcher: Launcher;
  folders: WorkFolders;
  secrets: Secrets;
  jobs: number;
  /** Seconds, over every case's own. */
  timeout?: number;
  maxOutput: number;
  allowLive: boolean;
  /** After this, nothing that a process does says anything about the implementation. */
  stopped: boolean;
  stop(): void;
}

/** Loads the suite, faults and all. However `work` ends, no process and no temporary folder is left. */
export async function onStage<T>(
  options: StageOptions,
  signal: AbortSignal | undefined,
  work: (stage: Stage) => T | Promise<T>,
): Promise<T> {
  const { jobs = availableParallelism(), timeout, maxOutput = LIMITS.streamBytes, allowLive = false } = options;
  const launcher = createLauncher(jobs);
  const expressions = new ExpressionThread();
  const folders = createWorkFolders();
  const stop = (): void => {
    stage.stopped = true;
    expressions.close();
    void launcher.close();
  };
  const stage = { launcher, folders, jobs, timeout, maxOutput, allowLive, stopped: false, stop } as Stage;
  signal?.addEventListener('abort', stop);
  try {
    const preparing = launcher.prepare();
    stage.suite = await loadSuite(options, KINDS, launcher, expressions);
    stage.suite.warnings.push(...(await preparing).map((message) => ({ message })));
    stage.secrets = secretsOf(stage.suite.settings.secrets ?? []);
    return await work(stage);
  } catch (error) {
    if (!(error instanceof SetupError && stage.secrets)) throw error;
    throw new SetupError(error.faults.map(({ message, place }) => ({ message: stage.secrets.hide(message), place })));
  } finally {
    signal?.removeEventListener('abort', stop);
    expressions.close();
    await launcher.close();
    folders.close();
  }
}

export function refuseFaults({ faults }: LoadedSuite): void {
  if (faults.length) throw new SetupError(faults);
}

export async function refuseFaultsAndChanges(suite: LoadedSuite): Promise<void> {
  refuseFaults({ ...suite, faults: [...(await lockFaults(suite)), ...suite.faults] });
}

/** Works through the items in order, `jobs` at a time, until the stage is stopped. */
export async function inLanes<T>(stage: Stage, items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < items.length && !stage.stopped) await work(items[next++] as T);
    } catch (error) {
      stage.stop();
      throw error;
    }
  };
  const lanes = await Promise.allSettled(Array.from({ length: Math.min(stage.jobs, items.length) }, lane));
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason;
}
