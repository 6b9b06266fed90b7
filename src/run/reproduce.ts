import { isAbsolute, posix } from 'node:path';
import { pathWithin } from '../base/paths.ts';
import { isolationEnvironment } from '../exec/environment.ts';
import { contentBytes } from '../judge/expected.ts';
import { kindOf } from '../judge/kinds.ts';
import { fileOf } from '../suite/content.ts';
import { fixtureFolder } from '../suite/inputs.ts';
import type { Attempt } from './attempt.ts';
import { ShellLine } from './shell-line.ts';
import type { Stage } from './stage.ts';

// Paths in the current folder are written relative to it, so that a line from CI works in a checkout elsewhere.

function shellFor({ suite }: Stage, { trial: { folder } }: Attempt): ShellLine {
  const variables = new Map<string, string>();
  const here = process.cwd();
  if (here.length > 1) variables.set(here, folder ? '"$here"' : '"$PWD"');
  if (suite.env.PATH) variables.set(suite.env.PATH, '"$PATH"');
  if (folder) variables.set(folder.cwd, '"$d"/work').set(folder.home, '"$d"/home').set(folder.tmp, '"$d"/tmp');
  return new ShellLine(variables);
}

/** A path that only the shell, or the system, will read. */
function pathWord(shell: ShellLine, { trial }: Attempt, path: string, isProgram = false): string {
  const relative = trial.folder || !isAbsolute(path) ? undefined : pathWithin(process.cwd(), path);
  if (!relative) return shell.word(path);
  return shell.word((isProgram && !relative.includes('/')) || relative.startsWith('-') ? `./${relative}` : relative);
}

function environmentWords(
  shell: ShellLine,
  { suite }: Stage,
  { launch: { env }, trial, implementation }: Attempt,
): string[] {
  const { unset_env = [], secrets: secret = [] } = suite.settings;
  const removed = [...unset_env, ...secret]
    .filter((name) => env[name] === undefined)
    .flatMap((name) => ['-u', shell.word(name)]);
  const own = Object.keys({
    ...(trial.folder && isolationEnvironment(trial.folder)),
    ...implementation.env,
    ...trial.testCase.env,
  });
  return [...removed, ...own.map((name) => shell.word(`${name}=${env[name]}`))];
}

function invocation(shell: ShellLine, stage: Stage, attempt: Attempt): string {
  const { trial, launch, args } = attempt;
  const { suite, testCase } = trial;
  const command = launch.argv
    .slice(0, launch.argv.length - args.length)
    .map((word, position) => pathWord(shell, attempt, word, position === 0));
  const variables = environmentWords(shell, stage, attempt);
  // `env` also keeps the shell from running its own `echo` or `printf` in the program's place.
  const shadowed = /^(echo|printf|test|pwd|kill|time|\[)$/.test(launch.argv[0] as string);
  const words = [
    ...(variables.length || shadowed ? ['env', ...variables] : []),
    ...command,
    ...args.map((word) => shell.word(word)),
  ];
  const line = words.join(' ') + (launch.stdoutFull ? ' > /dev/full' : '');
  const file = testCase.stdin === undefined ? undefined : fileOf(testCase.stdin);
  if (file !== undefined)
    return `${line} < ${pathWord(shell, attempt, suite.files.pathOf(file, testCase.fixture_dir))}`;
  const stdin = kindOf(testCase).sends?.(trial) ?? trial.stdin;
  return stdin.length ? `${shell.printf(stdin)} | ${line}` : `${line} < /dev/null`;
}

function folderSteps(shell: ShellLine, { trial }: Attempt): string[] {
  const { suite, testCase } = trial;
  const fixture = fixtureFolder(testCase, suite);
  const steps = ['here=$PWD', 'mkdir "$d"/work "$d"/home "$d"/tmp', 'cd "$d"/work'];
  if (fixture !== undefined) steps.push(`cp -RL ${shell.word(`${fixture}/.`)} .`, 'chmod -R u+w .');
  const make = (name: string, command: (target: string) => string): void => {
    if (name.includes('/')) steps.push(`mkdir -p ${shell.word(`./${posix.dirname(name)}`)}`);
    steps.push(command(shell.word(`./${name}`)));
  };
  for (const [name, source] of Object.entries(testCase.files ?? {})) {
    const file = fileOf(source);
    const print =
      file === undefined
        ? shell.printf(contentBytes(trial, source))
        : `cat ${shell.word(suite.files.pathOf(file, testCase.fixture_dir))}`;
    make(name, (target) => `${print} > ${target}`);
  }
  for (const name of testCase.full ?? []) make(name, (target) => `ln -sf /dev/full ${target}`);
  return steps;
}

/** A line for a POSIX shell. After an isolated case, its folder is `$d/work`. */
export function reproduceLine(stage: Stage, attempt: Attempt): string {
  const shell = shellFor(stage, attempt);
  const run = invocation(shell, stage, attempt);
  const line = attempt.trial.folder ? `d=$(mktemp -d) && (${[...folderSteps(shell, attempt), run].join(' && ')})` : run;
  return shell.preamble + line;
}
