import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder outside the workspace. Later steps can read it, and the runner removes it when the job ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'conform-'));
}
