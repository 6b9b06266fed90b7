import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { info } from '@actions/core';
import { which } from '@actions/io';
import { messageOf, SetupError } from '../base/errors.ts';
import { writeWhole } from '../base/write-file.ts';
import { inheritedEnvironment } from '../exec/environment.ts';
import { killTree } from '../exec/process/direct.ts';
import { log } from './annotations.ts';
import { scratchFolder } from './scratch-folder.ts';

const WINDOWS = process.platform === 'win32';
/** How long to wait for the end of the output, which a process that the script left running holds open. */
const DRAIN_MS = 1000;

type Shell = ChildProcessByStdio<null, Readable, Readable>;

/** The shell and flags that the runner uses for a `run` step. sh gets no `pipefail`, which some lack. */
async function shellCommand(): Promise<[string, ...string[]]> {
  const bash = await which('bash');
  if (bash) return [bash, '--noprofile', '--norc', '-e', '-o', 'pipefail'];
  const sh = await which('sh');
  if (sh) return [sh, '-e'];
  throw new SetupError('the "setup" script needs bash or sh on PATH; install one, or build in a step of its own');
}

/** Copies the script's output to the log until it has ended. Gives its exit code, or null for a signal. */
async function followed(shell: Shell, signal: AbortSignal): Promise<number | null> {
  const closed = new Promise((resolve) => shell.once('close', resolve));
  shell.stdout.pipe(process.stdout);
  shell.stderr.pipe(process.stderr);
  try {
    const [code] = await once(shell, 'exit', { signal });
    await Promise.race([closed, setTimeout(DRAIN_MS, undefined, { signal, ref: false })]);
    return code;
  } catch (error) {
    // The runner signals only the action's process, so the script has to be ended from here.
    killTree(shell);
    throw new SetupError(`the "setup" script could not be run: ${messageOf(error)}`);
  } finally {
    // The script may leave a line unfinished, and a command to the runner must start one.
    info('');
    // A server would block on a full pipe. What it prints from now on may come from a case, so it is only text.
    for (const stream of [shell.stdout, shell.stderr]) createInterface({ input: stream.unpipe() }).on('line', log);
  }
}

/** The input `setup`. What the script leaves running lives on, and its output is logged until `close`. */
export class SetupScript {
  private readonly text: string;
  private shell?: Shell;

  constructor(text: string) {
    this.text = text;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { GITHUB_ENV, GITHUB_PATH } = process.env;
    const file = join(scratchFolder(), 'setup.sh');
    writeWhole(file, `${this.text}\n`);
    const [program, ...flags] = await shellCommand();
    this.shell = spawn(program, [...flags, file], {
      env: { ...inheritedEnvironment([]), ...(GITHUB_ENV && { GITHUB_ENV }), ...(GITHUB_PATH && { GITHUB_PATH }) },
      stdio: ['ignore', 'pipe', 'pipe'],
      // On Windows `detached` opens a console. Elsewhere it lets the script be killed together with its children.
      detached: !WINDOWS,
    });
    const code = await followed(this.shell, signal);
    if (code === 0) return;
    const ending = code === null ? 'was killed by a signal' : `failed with exit code ${code}`;
    throw new SetupError(`the "setup" script ${ending}; its output is in the log, under "setup"`);
  }

  /** Lets go of a server's pipes, which would keep this process from ending. */
  close(): void {
    this.shell?.stdout.destroy();
    this.shell?.stderr.destroy();
    this.shell?.unref();
  }
}
