import { accessSync, constants } from 'node:fs';
import { constants as system } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { succeeds } from '../../base/errors.ts';
import { isFile, isFolder } from '../../base/paths.ts';
import { headOf } from '../../base/read-file.ts';
import { excerpt, quoted, visible } from '../../base/text/visible.ts';
import type { Ending, Launch, ProcessResult } from './process.ts';

const EXTENSIONS = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat'] : [''];

export function mayRun(path: string): boolean {
  return succeeds(() => accessSync(path, constants.X_OK));
}

/** The files that a command's first word may mean, in the order of `searchPath`, whether or not they can be run. */
export function programFiles(program: string, cwd: string, searchPath: string | undefined): string[] {
  const folders = program.includes('/') ? [''] : (searchPath?.split(delimiter) ?? []);
  return folders
    .flatMap((folder) => EXTENSIONS.map((extension) => resolve(cwd, folder, program + extension)))
    .filter(isFile);
}

function nameIn(numbers: object, number: number): string | undefined {
  return Object.entries(numbers).find(([, value]) => value === number)?.[0];
}

export function nameOfErrno(errno: number): string {
  return nameIn(system.errno, errno) ?? `error ${errno}`;
}

/** Reads the status that `waitpid` gives. */
export function endingOfStatus(status: number): Ending {
  const number = status & 0x7f;
  if (number === 0) return { type: 'exit', code: status >> 8 };
  return { type: 'signal', signal: nameIn(system.signals, number) ?? `signal ${number}` };
}

/** The system says "no such file" of the folder, the program and its interpreter alike, so look at which it is. */
function whatIsMissing({ argv: [program = ''], cwd, env }: Launch): string {
  if (!isFolder(cwd) || !mayRun(cwd)) return `the folder ${quoted(cwd)} to run it in is missing or closed; restore it`;
  const [path] = programFiles(program, cwd, env.PATH);
  if (!path && !program.includes('/')) return 'no such program on PATH; install it, or give its path (as in ./program)';
  if (!path && isFolder(resolve(cwd, program))) return 'it is a folder; name the program inside it';
  if (!path) return 'no such file; build it first, or check the path';
  if (!mayRun(path)) return 'it is not executable; run chmod +x on it, or put its interpreter first';
  const interpreter = /^#![ \t]*([^ \t\n]+)/.exec(headOf(path, 256))?.[1];
  if (!interpreter) return 'the system cannot load it; check that it was built for this system';
  if (interpreter.endsWith('\r')) return 'its #! line ends in a carriage return; save it with LF line ends';
  return `its interpreter ${quoted(interpreter)} is missing or not executable; install that, or change the #! line`;
}

/** `code` names the system's error, as in ENOENT. */
export function notStarted(launch: Launch, code = 'EINVAL'): Ending {
  const because = (problem: string): Ending => ({ type: 'not-started', problem });
  if (['ENOENT', 'EACCES', 'ENOTDIR', 'ENOEXEC'].includes(code)) return because(whatIsMissing(launch));
  // Windows says ENAMETOOLONG of a command line.
  if (code === 'E2BIG' || (code === 'ENAMETOOLONG' && process.platform === 'win32'))
    return {
      type: 'not-started',
      problem: 'its arguments and environment are too long; pass large input on stdin',
      ofThisCase: true,
    };
  const [, words = code] = [...getSystemErrorMap().values()].find(([name]) => name === code) ?? [];
  const scarce = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE'].includes(code);
  return because(`${words}; ${scarce ? 'try fewer jobs' : 'check that it runs from a shell'}`);
}

/** Completes a sentence about the process: "was killed by SIGSEGV". */
export function describeOwnEnding(ending: Ending): string {
  if (ending.type === 'exit') return `exited with ${ending.code}`;
  if (ending.type === 'crash') return ending.problem;
  if (ending.type === 'skipped') return `skipped the input: ${ending.note}`;
  if (ending.type === 'signal') return `was killed by ${ending.signal}`;
  return ending.type === 'not-started' ? `cannot be started: ${visible(ending.problem)}` : 'was interrupted';
}

/** Does as `describeOwnEnding` does, but also words the limits on time and output. */
export function describeEnding(
  { ending }: Pick<ProcessResult, 'ending'>,
  limits: Pick<Launch, 'timeoutMs' | 'maxOutput'>,
): string {
  if (ending.type === 'timeout') return `did not finish within ${limits.timeoutMs / 1000} s`;
  return ending.type === 'output-limit'
    ? `wrote more than ${limits.maxOutput} bytes to ${ending.stream}`
    : describeOwnEnding(ending);
}

/** Says what went wrong with a command that has to exit 0, with its stderr. Returns undefined if nothing did. */
export function exitProblem(
  outcome: ProcessResult,
  launch: Pick<Launch, 'argv' | 'timeoutMs' | 'maxOutput'>,
): string | undefined {
  if (outcome.ending.type === 'exit' && outcome.ending.code === 0) return undefined;
  if (outcome.ending.type === 'not-started')
    return `cannot start ${quoted(launch.argv[0] ?? '')}: ${visible(outcome.ending.problem)}`;
  const said = excerpt(outcome.stderr, 600);
  return describeEnding(outcome, launch) + (said && `: ${said}`);
}
