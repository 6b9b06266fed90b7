import { isUtf8 } from 'node:buffer';
import { JsonSyntaxError, parseJsonBytes } from '../../json/parse.ts';
import { isObject, type JsonObject } from '../../json/value.ts';
import type { Ending, ProcessResult, StreamName } from '../process/process.ts';

export interface Request {
  command: string | null;
  args: readonly string[];
  stdin: Buffer;
}

/** The message completes "the batch worker printed …". */
export class BadAnswer extends Error {}

/** JSON allows these as they are, but some line readers (Node's readline, Python's splitlines) break at them. */
const OTHER_LINE_BREAKS = /[\u0085\u2028\u2029]/g;
const KEYS = ['id', 'exit_code', 'stdout', 'stderr', 'stdout_base64', 'stderr_base64'];
const MAX_EXIT_CODE = process.platform === 'win32' ? 2 ** 32 - 1 : 255;
const NOTHING: Buffer = Buffer.alloc(0);

export function requestLine(id: number, { command, args, stdin }: Request): string {
  const input = isUtf8(stdin) ? { stdin: stdin.toString() } : { stdin_base64: stdin.toString('base64') };
  const request = { id, command, args, ...input };
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(request).replace(OTHER_LINE_BREAKS, escaped)}\n`;
}

function bytesOf(answer: JsonObject, stream: StreamName, base64Key: string): Buffer {
  const [text, base64] = [answer[stream] ?? '', answer[base64Key] ?? ''];
  if (typeof text !== 'string' || typeof base64 !== 'string') throw new BadAnswer(`a ${stream} that is not a string`);
  // An error message often quotes half of a surrogate pair. It becomes U+FFFD, as it does when a process prints it.
  if (stream === 'stdout' && !text.isWellFormed())
    throw new BadAnswer(`a lone surrogate in ${stream} (send such bytes as ${base64Key})`);
  if (!base64) return text ? Buffer.from(text) : NOTHING;
  if (text) throw new BadAnswer(`both ${stream} and ${base64Key}`);
  // Node's decoder skips whatever it does not know.
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.toString('base64') !== base64) throw new BadAnswer(`a ${base64Key} that is not padded base64`);
  return bytes;
}

function objectOn(line: Buffer): JsonObject {
  try {
    const value = parseJsonBytes(line);
    if (isObject(value)) return value;
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    throw new BadAnswer(`a line that is no answer (${error.problem})`);
  }
  throw new BadAnswer('a line that is not a JSON object');
}

/** Reads the answer to request `id`, or throws a BadAnswer. A doubtful answer is refused, and its case runs in a process. */
export function readAnswer(line: Buffer, id: number, maxOutput: number, durationMs: number): ProcessResult {
  const answer = objectOn(line);
  const code = answer.exit_code;
  if (answer.id !== id) throw new BadAnswer(`an answer without the id ${id}, whose turn it was`);
  if (typeof code !== 'number' || !Number.isInteger(code) || code < 0 || code > MAX_EXIT_CODE) {
    throw new BadAnswer(`an answer without an exit_code from 0 to ${MAX_EXIT_CODE}`);
  }
  // An empty stream may be left out, but a misspelled one must not pass for empty.
  const whole = (answer.stdout ?? answer.stdout_base64) != null && (answer.stderr ?? answer.stderr_base64) != null;
  if (!whole && Object.keys(answer).some((key) => !KEYS.includes(key))) {
    throw new BadAnswer('an answer with an unknown key in place of stdout or stderr');
  }
  const stdout = bytesOf(answer, 'stdout', 'stdout_base64');
  const stderr = bytesOf(answer, 'stderr', 'stderr_base64');
  if (stdout.length <= maxOutput && stderr.length <= maxOutput) {
    return { ending: { type: 'exit', code }, stdout, stderr, durationMs };
  }
  const ending: Ending = { type: 'output-limit', stream: stdout.length > maxOutput ? 'stdout' : 'stderr' };
  return { ending, stdout: stdout.subarray(0, maxOutput), stderr: stderr.subarray(0, maxOutput), durationMs };
}
