import { isUtf8 } from 'node:buffer';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { NOTHING } from '../../base/text/byte-text.ts';
import { clip, visible } from '../../base/text/visible.ts';
import { isObject } from '../../json/value.ts';
import type { Ending, Frame, ProcessResult, RaisedError, StreamName } from '../process/process.ts';

// The messages of the worker protocol, which docs/programs.md and schemas/worker.schema.json publish.

export interface Request {
  command: string | null;
  args: readonly string[];
  stdin: Buffer;
}

export type Message = Record<string, unknown>;

/** The message completes "the worker printed …". */
export class BadAnswer extends Error {}

/** JSON allows these as they are, but some line readers (Node's readline, Python's splitlines) break at them. */
const OTHER_LINE_BREAKS = /[\u0085\u2028\u2029]/g;
const KEYS = ['id', 'exit_code', 'stdout', 'stderr', 'stdout_base64', 'stderr_base64', 'crash', 'skip', 'error'];
const MAX_EXIT_CODE = process.platform === 'win32' ? 2 ** 32 - 1 : 255;
const LONGEST_PROBLEM = 1000;

export function requestLine(id: number, { command, args, stdin }: Request): string {
  const request = isUtf8(stdin)
    ? { id, command, args, stdin: stdin.toString() }
    : { id, command, args, stdin_base64: stdin.toString('base64') };
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(request).replace(OTHER_LINE_BREAKS, escaped)}\n`;
}

export function messageOn(line: Buffer): Message | undefined {
  const value = isUtf8(line) && attempt(() => JSON.parse(line.toString()));
  return isObject(value) ? value : undefined;
}

function textAt(message: Message, key: string): string | undefined {
  const value = message[key] ?? undefined;
  if (value === undefined || typeof value === 'string') return value;
  throw new BadAnswer(`a ${key} that is not a string`);
}

function bytesOf(answer: Message, stream: StreamName, base64Key: string): Buffer {
  const text = textAt(answer, stream);
  const base64 = textAt(answer, base64Key);
  if (!base64) return text ? Buffer.from(text) : NOTHING;
  if (text) throw new BadAnswer(`both ${stream} and ${base64Key}`);
  // Node's decoder skips whatever it does not know.
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.toString('base64') !== base64) throw new BadAnswer(`a ${base64Key} that is not padded base64`);
  return bytes;
}

function errorOf(answer: Message): RaisedError | undefined {
  const { error } = answer;
  if (error === undefined || error === null) return undefined;
  const { frames = [] } = error as { frames?: Message[] };
  if (!Array.isArray(frames) || !frames.every((frame) => typeof frame?.file === 'string'))
    throw new BadAnswer('an error whose frames are not a list of {file, line, name}');
  return {
    type: textAt(error as Message, 'type') ?? 'an error',
    message: textAt(answer, 'crash') ?? textAt(answer, 'stderr')?.replace(/\n$/, '') ?? '',
    declare: textAt(error as Message, 'declare'),
    frames: frames.map((frame) => ({
      file: String(frame.file),
      line: Number(frame.line),
      name: textAt(frame, 'name'),
    })),
  };
}

function frameText({ file, line, name }: Frame): string {
  const path = /^file:\/\/\//.test(file) ? fileURLToPath(file) : file;
  return `at ${isAbsolute(path) ? shownPath(path) : path}:${line}${name ? ` in ${name}` : ''}`;
}

function endingOf(answer: Message, error: RaisedError | undefined): Ending {
  const crash = textAt(answer, 'crash');
  const skip = textAt(answer, 'skip');
  if (crash !== undefined) {
    const thrown = error && ['threw', error.type, ...error.frames.slice(0, 1).map(frameText)].join(' ');
    const problem = visible(clip([thrown, crash].filter(Boolean).join(': ') || 'crashed', LONGEST_PROBLEM));
    const step = `put this in the function's file: ${error?.declare}`;
    return { type: 'crash', problem, undeclared: error?.declare ? { type: error.type, step } : undefined };
  }
  if (skip !== undefined) return { type: 'skipped', note: visible(clip(skip, LONGEST_PROBLEM)) };
  const code = answer.exit_code;
  if (typeof code !== 'number' || !Number.isInteger(code) || code < 0 || code > MAX_EXIT_CODE)
    throw new BadAnswer(`an answer without an exit_code from 0 to ${MAX_EXIT_CODE}`);
  return { type: 'exit', code };
}

/** Reads the answer to request `id`, or throws a BadAnswer. `printed` goes before the answer's own stderr. */
export function readAnswer(answer: Message | undefined, id: number, printed = NOTHING): ProcessResult {
  if (!answer) throw new BadAnswer('a line that is no JSON object');
  if (answer.id !== id) throw new BadAnswer(`an answer without the id ${id}, whose turn it was`);
  // An empty stream may be left out, but a misspelled one must not pass for empty.
  const whole = (answer.stdout ?? answer.stdout_base64) != null && (answer.stderr ?? answer.stderr_base64) != null;
  if (!whole && Object.keys(answer).some((key) => !KEYS.includes(key)))
    throw new BadAnswer('an answer with an unknown key in place of stdout or stderr');
  if (textAt(answer, 'stdout')?.isWellFormed() === false)
    throw new BadAnswer('a lone surrogate in stdout, which UTF-8 cannot hold; escape it, or give bytes');

  const error = errorOf(answer);
  const ending = endingOf(answer, error);
  let stderr = bytesOf(answer, 'stderr', 'stderr_base64');
  if (error && ending.type === 'crash' && stderr.length === 0)
    stderr = Buffer.from(`${[`${error.type}: ${answer.crash}`, ...error.frames.map(frameText)].join('\n  ')}\n`);
  if (printed.length > 0) stderr = Buffer.concat([printed, stderr]);
  return { ending, stdout: bytesOf(answer, 'stdout', 'stdout_base64'), stderr, durationMs: 0, error };
}

/** Applies the limit on output, which comes before any other ending. */
export function withinLimit(result: ProcessResult, maxOutput: number): ProcessResult {
  const { stdout, stderr } = result;
  if (stdout.length <= maxOutput && stderr.length <= maxOutput) return result;
  const ending: Ending = { type: 'output-limit', stream: stderr.length > maxOutput ? 'stderr' : 'stdout' };
  return { ...result, ending, stdout: stdout.subarray(0, maxOutput), stderr: stderr.subarray(0, maxOutput) };
}
