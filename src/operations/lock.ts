import { refuseFaults, withContext } from '../engine/context.ts';
import { lockFile, writeLock } from '../suite/files/lock.ts';
import type { SuiteOptions } from './options/options.ts';

export interface Locked {
  suite: string;
  file: string;
  /** How many files the lock pins. */
  pinned: number;
}

export function lockSuite(options: SuiteOptions): Promise<Locked> {
  return withContext({ ...options, writer: 'lock' }, undefined, ({ suite }) => {
    refuseFaults(suite);
    return { suite: suite.name, file: lockFile(suite), pinned: writeLock(suite) };
  });
}
