import { availableParallelism } from 'node:os';
import { SetupError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { ExpressionThread } from '../exec/expressions/thread.ts';
import { createWorkFolders, type WorkFolders } from '../exec/folders/work-folders.ts';
import { createLauncher } from '../exec/process/launcher.ts';
import type { Launcher } from '../exec/process/process.ts';
import { KINDS } from '../kinds/table.ts';
import type { RunOptions } from '../operations/options.ts';
import { lockFaults } from '../suite/files/lock.ts';
import { type LoadedSuite, type LoadOptions, loadSuite } from '../suite/load.ts';
import { type Secrets, secretsOf } from './secrets.ts';

export type ContextOptions = LoadOptions & Pick<RunOptions, 'jobs' | 'timeout' | 'maxOutput' | 'allowLive'>;

/** What every command that works on a suite needs. */
export interface RunContext {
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
export async function withContext<T>(
  options: ContextOptions,
  signal: AbortSignal | undefined,
  work: (context: RunContext) => T | Promise<T>,
): Promise<T> {
  const { jobs = availableParallelism(), timeout, maxOutput = LIMITS.streamBytes, allowLive = false } = options;
  const launcher = createLauncher(jobs);
  const expressions = new ExpressionThread();
  const folders = createWorkFolders();
  const stop = (): void => {
    context.stopped = true;
    expressions.close();
    void launcher.close();
  };
  const context = { launcher, folders, jobs, timeout, maxOutput, allowLive, stopped: false, stop } as RunContext;
  signal?.addEventListener('abort', stop);
  try {
    const preparing = launcher.prepare();
    context.suite = await loadSuite(options, KINDS, launcher, expressions);
    context.suite.warnings.push(...(await preparing).map((message) => ({ message })));
    context.secrets = secretsOf(context.suite.settings.secrets ?? []);
    return await work(context);
  } catch (error) {
    if (!(error instanceof SetupError && context.secrets)) throw error;
    throw new SetupError(error.faults.map(({ message, place }) => ({ message: context.secrets.hide(message), place })));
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

/** Works through the items in order, `jobs` at a time, until the context is stopped. */
export async function inLanes<T>(
  context: RunContext,
  items: readonly T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < items.length && !context.stopped) await work(items[next++] as T);
    } catch (error) {
      context.stop();
      throw error;
    }
  };
  const lanes = await Promise.allSettled(Array.from({ length: Math.min(context.jobs, items.length) }, lane));
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason;
}
