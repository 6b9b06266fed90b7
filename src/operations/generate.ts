import { refuseFaults, withContext } from '../engine/context.ts';
import type { JsonObject } from '../json/value.ts';
import { refuseWritingToCache } from '../suite/fetch/root.ts';
import { compareWritten, type FileState, updateWritten } from '../suite/generate/written-cases.ts';
import type { SuiteOptions } from './options/options.ts';

export interface Generated {
  suite: string;
  /** As they were before anything was written. */
  files: FileState[];
  /** False if `check` found a file that is not up to date. */
  ok: boolean;
}

/** Writes the cases that the suite's rules make as files in `folder`. With `check`, it only compares them. */
export async function generateCases(folder: string, options: SuiteOptions & { check?: boolean }): Promise<Generated> {
  if (!options.check) refuseWritingToCache('generate', folder);
  const cases = new Map<string, JsonObject>();
  const name = await withContext(
    { ...options, onlyRules: (id, written) => cases.set(id, written) },
    undefined,
    ({ suite }) => {
      refuseFaults(suite);
      return suite.name;
    },
  );
  const files = await compareWritten(folder, cases);
  if (!options.check) updateWritten(files);
  return { suite: name, files, ok: !options.check || files.every(({ state }) => state === 'current') };
}
