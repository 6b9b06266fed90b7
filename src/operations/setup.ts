import type { ChildProcessWithoutNullStreams as Shell } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { exec } from '@actions/exec';
import { which } from '@actions/io';
import { messageOf, SetupError } from '../base/errors.ts';
import { interruptible } from '../base/interrupt.ts';
import { isFolder } from '../base/paths.ts';
import { withoutPasswords } from '../base/text/passwords.ts';
import { writeWhole } from '../base/write-file.ts';
import { inheritedEnvironment } from '../exec/environment.ts';
import { killTree } from '../exec/process/direct.ts';
import { type Secrets, secretsOf } from '../implementation/secrets.ts';
import { readAuthored } from '../suite/formats/document.ts';
import { settingsFileIn } from '../suite/settings/load.ts';
import type { Options } from './options/options.ts';
import { fetchFolder } from './suite.ts';

/** How long to wait for the end of the output, which a process that the script left running holds open. */
const DRAIN_MS = 1000;

/** Returns the shell and flags that the runner uses for a `run` step. sh gets no `pipefail`, which some lack. */
async function shellCommand(): Promise<string> {
  if (await which('bash')) return 'bash --noprofile --norc -e -o pipefail';
  if (await which('sh')) return 'sh -e';
  throw new SetupError('the "setup" script needs bash or sh on PATH; install one, or build beforehand');
}

/** A session of its own lets the script be killed together with its children. macOS has Perl, but no setsid. */
async function sessionPrefix(): Promise<string> {
  if (process.platform === 'win32') return '';
  if (await which('setsid')) return 'setsid ';
  return (await which('perl')) ? 'perl -MPOSIX -e "setsid; exec @ARGV" -- ' : '';
}

/** How the command, the action or the Node API takes part in `setup`. */
export interface Surface {
  onFound?(message: string): void;
  /** Without one, the process's signals end the script. */
  signal?: AbortSignal;
  /** Gets each line of the output, with secrets hidden. Without it, the error of a script that fails has the output. */
  show?(line: string, unhidden: string): void;
  /** Wraps the script's run. */
  around?(run: () => Promise<void>): Promise<void>;
}

async function secretsIn(file: string | undefined): Promise<string[]> {
  const settings = file && ((await readAuthored(file)).value as { secrets?: unknown });
  return settings ? [settings.secrets].flat().filter((name) => typeof name === 'string') : [];
}

/**
 * The names in `secrets` of each settings file that can be read by now. A file is read by itself, since the settings as
 * a whole may need a corpus that `setup` has yet to make. Whatever stays wrong is reported when the suite is loaded.
 */
async function secretNames(
  { suite = '.', config }: Options,
  { onFound, signal = new AbortController().signal }: Surface,
): Promise<string[]> {
  const ofSuite = async (): Promise<string[]> =>
    secretsIn(settingsFileIn(isFolder(suite) ? suite : await fetchFolder({ suite, onFetch: onFound }, signal)));
  const layers = await Promise.allSettled([ofSuite(), secretsIn(config)]);
  return layers.flatMap((layer) => (layer.status === 'fulfilled' ? layer.value : []));
}

/** Resolves with the exit code, which is null after a signal. */
async function runScript(text: string, withheld: string[], onSpawn: (shell: Shell) => void): Promise<number | null> {
  const { GITHUB_ENV, GITHUB_PATH } = process.env;
  const env = {
    ...inheritedEnvironment(withheld),
    ...(GITHUB_ENV && { GITHUB_ENV }),
    ...(GITHUB_PATH && { GITHUB_PATH }),
  };
  const command = (await sessionPrefix()) + (await shellCommand());
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'conform-'));
  // `exec` does not hand out its process, which is needed to end it, but Node announces it.
  const onProcess = (message: unknown): void => {
    unsubscribe('child_process', onProcess);
    const { process: shell } = message as { process: Shell };
    shell.once('spawn', () => onSpawn(shell));
  };
  try {
    writeWhole(join(folder, 'setup.sh'), `${text}\n`);
    subscribe('child_process', onProcess);
    return await exec(command, [join(folder, 'setup.sh')], {
      env,
      silent: true,
      ignoreReturnCode: true,
      delay: DRAIN_MS,
    });
  } catch (error) {
    throw new SetupError(`the "setup" script could not be run: ${messageOf(error)}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs the script, and then the work. What the script leaves running lives on, and its output is shown meanwhile. */
export async function afterSetup<T>(
  text: string,
  before: Options,
  readAfter: () => Promise<Options>,
  surface: Surface,
  work: (options: Options) => Promise<T>,
): Promise<T> {
  const kept: string[] = [];
  const { show = (line): unknown => kept.push(line), around = (run): Promise<void> => run() } = surface;
  const secrets: Secrets[] = [];
  const hidden = (line: string): string => withoutPasswords(secrets.reduce((rest, { hide }) => hide(rest), line));
  let shell: Shell | undefined;
  const kill = (): void => {
    if (shell) killTree(shell);
    shell?.kill('SIGKILL');
  };
  const run = async (signal: AbortSignal): Promise<void> => {
    const names = await secretNames(before, { ...surface, signal });
    secrets.push(secretsOf(names));
    signal.addEventListener('abort', kill);
    const code = await runScript(text, before.allowLive ? [] : names, (started) => {
      shell = started;
      shell.stdin.destroy();
      for (const input of [shell.stdout, shell.stderr])
        createInterface({ input }).on('line', (line) => show(hidden(line), line));
      if (signal.aborted) kill();
    });
    signal.removeEventListener('abort', kill);
    if (signal.aborted) throw new SetupError('interrupted');
    if (code === 0) return;
    const ending = code === null ? 'was killed by a signal' : `failed with exit code ${code}`;
    throw new SetupError(
      [`the "setup" script ${ending}${surface.show ? '; its output is above' : ''}`, ...kept].join('\n'),
    );
  };
  try {
    await around(async () => void (await (surface.signal ? run(surface.signal) : interruptible(run))));
    const options = await readAfter();
    // The script may have made the suite or exported a secret, which a server that it left running may print.
    secrets.push(secretsOf(await secretNames(options, surface)));
    return await work(options);
  } finally {
    // A server's pipes would keep this process from ending.
    shell?.stdout.destroy();
    shell?.stderr.destroy();
  }
}
