import type { Environment } from '../environment.ts';

export const LOOPBACK = '127.0.0.1';

export interface FolderPlan {
  /** A real path. */
  folder: string;
  /** The names below it that may be asked for, with `/`. */
  names: readonly string[];
}

export interface CommandPlan {
  argv(port: number): string[];
  cwd: string;
  env: Environment;
  /** How long it may take to get ready. */
  timeoutMs: number;
}

export type ServicePlan = FolderPlan | CommandPlan;

/** Why a service cannot be used. */
export interface Outage {
  /** Completes "the service …". */
  problem: string;
  stderr?: Buffer;
}

export interface Service {
  /** Called once. Resolves when the service is ready, or never will be. */
  start(): Promise<Outage | undefined>;
  /** Looks whether a service that was ready is still up. */
  check(): Promise<Outage | undefined>;
}
