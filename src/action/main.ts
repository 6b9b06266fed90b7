import { setOutput } from '@actions/core';
import { SetupError } from '../base/errors.ts';
import { type Mode, readMode } from './inputs.ts';
import { reportFaults } from './job-page.ts';

/** Each says whether the step passes. */
const MODES: Record<Mode, () => Promise<boolean>> = {
  run: async () => (await import('./run-mode.ts')).runMode(),
  report: async () => (await import('./report-mode.ts')).reportMode(),
  check: async () => (await import('./check-mode.ts')).checkMode(),
};

async function stepPasses(): Promise<boolean> {
  try {
    return await MODES[readMode()]();
  } catch (error) {
    const crash = { message: `conform itself failed; please report this:\n${(error as Error).stack ?? error}` };
    await reportFaults('conform could not run', error instanceof SetupError ? error.faults : [crash]);
    setOutput('ok', false);
    return false;
  }
}

// Not core.setFailed, which would spend one of the step's ten error annotations.
process.exitCode = (await stepPasses()) ? 0 : 1;
// A server that `setup` left running holds our pipes open, so the process would never end by itself.
process.stdout.write('', () => process.exit());
