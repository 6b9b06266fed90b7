import { availableParallelism } from 'node:os';
import { SetupError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import type { Environment } from '../exec/environment.ts';
import { ExpressionThread } from '../exec/expressions/thread.ts';
import { createWorkFolders, type WorkFolders } from '../exec/folders/work-folders.ts';
import { createLauncher } from '../exec/process/launcher.ts';
import { Services } from '../exec/services/services.ts';
import { WorkerProcess } from '../exec/worker/worker.ts';
import { functionCommand, hostLaunch } from '../implementation/function.ts';
import type { LaunchContext, LaunchOptions } from '../implementation/probe.ts';
import { functionOfOptions, type ProgramOptions } from '../implementation/program.ts';
import { secretsOf } from '../implementation/secrets.ts';
import { KINDS } from '../kinds/table.ts';
import { lockFaults } from '../suite/files/lock.ts';
import { type LoadOptions, loadSuite } from '../suite/load.ts';
import type { Suite } from '../suite/model.ts';

export interface ContextOptions extends LaunchOptions, LoadOptions, ProgramOptions {
  jobs?: number;
  /** This many seconds replace every case's own timeout. */
  timeout?: number;
  maxOutput?: number;
  allowLive?: boolean;
  /** The run is of a fork's pull request, which gets no secrets. Live cases that lack one are then skipped. */
  fromFork?: boolean;
  refusals?: string[];
  crashMatches?: string;
  claim?: string[];
  patterns?: string[];
}

/** What every operation on a suite needs. */
export interface RunContext extends LaunchContext {
  options: ContextOptions;
  folders: WorkFolders;
  allowLive: boolean;
  /** This is aborted when the run is stopped. Processes are then killed, so later results must be ignored. */
  stopped: AbortSignal;
  stop(): void;
}

/** Loads the suite, faults and all. However `work` ends, no process, thread, server or temporary folder is left. */
export async function withContext<T>(
  options: ContextOptions,
  signal: AbortSignal | undefined,
  work: (context: RunContext) => T | Promise<T>,
): Promise<T> {
  const { jobs = availableParallelism(), timeout, maxOutput = LIMITS.streamBytes, allowLive = false } = options;
  const launcher = createLauncher(jobs);
  const expressions = new ExpressionThread();
  const folders = createWorkFolders();
  const services = new Services(launcher);
  const stopper = new AbortController();
  const stopped = stopper.signal;
  const stop = (): void => {
    stopper.abort();
    expressions.close();
    void launcher.close();
  };
  signal?.addEventListener('abort', stop);
  let secrets: RunContext['secrets'] | undefined;
  try {
    const launcherReady = launcher.prepare();
    const earlyWorkers: LaunchContext['earlyWorkers'] = new Map();
    // A function loads while the cases do, but not before the settings have said which variables are secret.
    const onEnvironment = async (env: Environment, root: string): Promise<void> => {
      const named = functionOfOptions(options, root);
      if (!named || options.debug) return;
      const launch = hostLaunch({ timeout, maxOutput }, functionCommand(named, env.PATH), env);
      earlyWorkers.set(JSON.stringify(launch.argv), new WorkerProcess(launcher, launch));
      // Reading cases keeps this thread too busy to hear that the launcher is ready.
      await launcherReady;
    };
    const suite = await loadSuite(options, { kinds: KINDS, launcher, expressions, stopped, onEnvironment });
    secrets = secretsOf(suite.settings.secrets ?? []);
    await services.declare(suite.services);
    await launcherReady;
    // A signal that was aborted from the start sends no event.
    if (signal?.aborted) stop();
    const context = {
      options,
      suite,
      launcher,
      earlyWorkers,
      folders,
      secrets,
      services,
      jobs,
      timeout,
      maxOutput,
      allowLive: allowLive && !(options.fromFork && secrets.unset.length > 0),
      stopped,
      stop,
    };
    return await work(context);
  } catch (error) {
    if (!(error instanceof SetupError) || !secrets) throw error;
    const { hide } = secrets;
    throw new SetupError(error.faults.map(({ message, place }) => ({ message: hide(message), place })));
  } finally {
    signal?.removeEventListener('abort', stop);
    expressions.close();
    await launcher.close();
    services.close();
    folders.close();
  }
}

export function refuseFaults({ faults }: Suite): void {
  if (faults.length) throw new SetupError(faults);
}

/** Refuses a suite that has faults, or that differs from its lock. */
export async function refuseFaultsAndChanges(suite: Suite): Promise<void> {
  refuseFaults({ ...suite, faults: [...(await lockFaults(suite)), ...suite.faults] });
}
