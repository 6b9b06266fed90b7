import { closeSync, openSync, readSync } from 'node:fs';
import { constants as system } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isFile, isFolder, statOf } from '../../base/paths.ts';
import { quoted } from '../../base/text/visible.ts';
import { mayRun } from './find-program.ts';
import type { Ending, Launch } from './process.ts';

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

function interpreterOf(path: string): string | undefined {
  try {
    const start = Buffer.alloc(256);
    const descriptor = openSync(path, 'r');
    const size = readSync(descriptor, start);
    closeSync(descriptor);
    return /^#![ \t]*([^ \t\n]+)/.exec(start.toString('utf8', 0, size))?.[1];
  } catch {
    return undefined;
  }
}

/** The system says "no such file" of the folder, the program and its interpreter alike, so look at which it is. */
function whatIsMissing({ argv: [program = ''], cwd, env }: Launch): string {
  if (!isFolder(cwd) || !mayRun(cwd)) return `the folder ${quoted(cwd)} to run it in is missing or closed; restore it`;
  const bare = !program.includes('/');
  const places = (bare ? (env.PATH ?? '').split(delimiter) : ['']).map((folder) => resolve(cwd, folder, program));
  const path = bare ? places.find(isFile) : places.find(statOf);
  if (!path && bare) return 'no such program on PATH; install it, or give its path (as in ./program)';
  if (!path) return 'no such file; build it first, or check the path';
  if (isFolder(path)) return 'it is a folder; name the program inside it';
  if (!mayRun(path)) return 'it is not executable; run chmod +x on it, or put its interpreter first';
  const interpreter = interpreterOf(path);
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
