import { delimiter } from 'node:path';
import { group } from '@actions/core';
import { SetupError } from '../base/errors.ts';
import { interruptible } from '../base/interrupt.ts';
import { isFile, isFolder } from '../base/paths.ts';
import { readText } from '../base/read-file.ts';
import { quoted } from '../base/text/visible.ts';
import type { Preparation } from './inputs.ts';
import { SetupScript } from './setup-script.ts';

// The two forms of a GITHUB_ENV entry: NAME=value, and NAME<<END with lines up to END.
const ASSIGNMENT = /^([^=\n]+?)(?:=([^\n]*)|<<([^\n]+)\n(?:([\s\S]*?)\n)??\3$)/gm;

function appendedTo(file: string | undefined): string {
  return file && isFile(file) ? readText(file).replaceAll('\r\n', '\n') : '';
}

/** The runner applies these files to later steps only, but the implementation runs in this one. */
function adoptExports(envFile: string | undefined, pathFile: string | undefined): void {
  for (const [, name, line, , block] of appendedTo(envFile).matchAll(ASSIGNMENT)) {
    process.env[name as string] = line ?? block ?? '';
  }
  const folders = appendedTo(pathFile).split('\n').filter(Boolean).reverse();
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** Enters the working directory, runs the `setup` script there, and then does the work. */
export async function prepared<T>({ workingDirectory = '.', setup }: Preparation, work: () => Promise<T>): Promise<T> {
  if (!isFolder(workingDirectory)) {
    throw new SetupError(
      `input "working-directory" is ${quoted(workingDirectory)}; expected a folder of the workspace, once checked out`,
    );
  }
  process.chdir(workingDirectory);
  // A shell believes PWD only if it is right, but other programs read it as it is.
  process.env.PWD = process.cwd();
  if (!setup) return work();
  const script = new SetupScript(setup);
  try {
    await group('setup', () => interruptible((signal) => script.run(signal)));
    adoptExports(process.env.GITHUB_ENV, process.env.GITHUB_PATH);
    return await work();
  } finally {
    script.close();
  }
}
