import { createLauncher } from '../exec/process/launcher.ts';
import { KINDS } from '../kinds/table.ts';
import { loadSettings } from '../suite/settings/load.ts';
import type { SuiteOptions } from './options/options.ts';

/** The suite's folder, once it is there. No case is read, so none of the suite's commands runs. */
export async function fetchFolder(options: SuiteOptions, signal: AbortSignal): Promise<string> {
  const launcher = createLauncher(1);
  signal.addEventListener('abort', () => void launcher.close());
  try {
    return (await loadSettings(options, { kinds: KINDS, launcher })).root;
  } finally {
    await launcher.close();
  }
}
