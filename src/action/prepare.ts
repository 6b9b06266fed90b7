import { delimiter, join } from 'node:path';
import { group, info } from '@actions/core';
import { exec } from '@actions/exec';
import { causeOf, SetupError } from '../base/errors.ts';
import { isFile, isFolder } from '../base/paths.ts';
import { readText } from '../base/read-file.ts';
import { quoted } from '../base/visible.ts';
import { writeWhole } from '../base/write-file.ts';
import { inheritedEnvironment } from '../exec/environment.ts';
import type { Preparation } from './inputs.ts';
import { scratchFolder } from './scratch-folder.ts';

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

async function runSetup(script: string): Promise<void> {
  const { GITHUB_ENV, GITHUB_PATH } = process.env;
  const file = join(scratchFolder(), 'setup.sh');
  // `exec` leaves stdin open, where a prompt would wait for ever, and its `input` option can raise an uncaught EPIPE.
  writeWhole(file, `exec </dev/null; ${script}\n`);
  let code: number | null;
  try {
    code = await exec('bash', ['--noprofile', '--norc', '-e', '-o', 'pipefail', file], {
      env: { ...inheritedEnvironment([]), ...(GITHUB_ENV && { GITHUB_ENV }), ...(GITHUB_PATH && { GITHUB_PATH }) },
      ignoreReturnCode: true,
      // How long to wait for output from a process that the script left running.
      delay: 1000,
    });
  } catch (error) {
    throw new SetupError(`the "setup" script could not be started: ${causeOf(error)}`);
  } finally {
    // The script may leave a line unfinished, and a command to the runner must start one.
    info('');
  }
  if (code !== 0) {
    const ending = code === null ? 'was killed by a signal' : `failed with exit code ${code}`;
    throw new SetupError(`the "setup" script ${ending}; its output is in the log, under "setup"`);
  }
  adoptExports(GITHUB_ENV, GITHUB_PATH);
}

/** Enters the working directory and runs the `setup` script there. */
export async function prepare({ workingDirectory = '.', setup }: Preparation): Promise<void> {
  if (!isFolder(workingDirectory)) {
    throw new SetupError(
      `input "working-directory" is ${quoted(workingDirectory)}; expected a folder of the workspace, once checked out`,
    );
  }
  process.chdir(workingDirectory);
  // A shell believes PWD only if it is right, but other programs read it as it is.
  process.env.PWD = process.cwd();
  if (setup) await group('setup', () => runSetup(setup));
}
