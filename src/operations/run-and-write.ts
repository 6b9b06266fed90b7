import { accessSync, constants, mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, SetupError } from '../base/errors.ts';
import { shownPath, statOf } from '../base/paths.ts';
import type { Manifest } from '../manifest/schema.ts';
import { createReporter, reportPaths } from '../report/reporters.ts';
import type { RunHooks, RunOptions } from './options/options.ts';
import { runSuite } from './run.ts';

export function filesToWrite(options: RunOptions): string[] {
  const { out, manifestOut, knownFailures, updateKnownFailures, pruneKnownFailures } = options;
  return [
    ...(out === undefined ? [] : Object.values(reportPaths(out))),
    ...(manifestOut === undefined ? [] : [manifestOut]),
    ...(updateKnownFailures ? knownFailures.slice(-1) : []),
    ...(pruneKnownFailures ? knownFailures : []),
  ];
}

function refuseUnwritable(file: string): void {
  const existing = statOf(file);
  try {
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (existing && !existing.isFile()) return void accessSync(file, constants.W_OK);
    mkdirSync(dirname(file), { recursive: true });
    rmdirSync(mkdtempSync(join(dirname(file), '.conform-')));
  } catch (error) {
    throw new SetupError(`cannot be written: ${messageOf(error)}; choose another place`, { file: shownPath(file) });
  }
}

/** Runs the suite and writes the reports. A file that cannot be written is refused first, so that no long run is lost. */
export async function runAndWrite(options: RunOptions, hooks: RunHooks): Promise<Manifest> {
  for (const file of filesToWrite(options)) refuseUnwritable(file);
  const files = createReporter({ out: options.out, manifestOut: options.manifestOut });
  const manifest = await runSuite(options, {
    ...hooks,
    onStart(start): void {
      files.onStart(start);
      hooks.onStart?.(start);
    },
    onResult(result): void {
      files.onResult(result);
      hooks.onResult?.(result);
    },
  });
  await files.onEnd(manifest);
  return manifest;
}
