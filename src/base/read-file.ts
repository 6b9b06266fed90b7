import { closeSync, constants, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { attempt, errorCode, messageOf, SetupError } from './errors.ts';
import { LIMITS, MIB } from './limits.ts';
import { memoize } from './memo.ts';
import { shownPath } from './paths.ts';
import { systemPath } from './text/byte-text.ts';

const decoderFor = memoize((encoding: string) => new TextDecoder(encoding, { fatal: true }));

const LFS_START = Buffer.from('version https://git-lfs.github.com/spec/v1');

/** What a message says after the file's name. */
export const LFS_POINTER = 'is a Git LFS pointer, not the file itself; run "git lfs pull" in its repository';

export function isLfsPointer(bytes: Buffer): boolean {
  return bytes[0] === LFS_START[0] && LFS_START.equals(bytes.subarray(0, LFS_START.length));
}

/** `size` is the file's, if the caller knows it. */
export function readBytes(path: string, limit: number = LIMITS.jsonBytes, size?: number): Buffer {
  let problem = `is larger than the limit of ${limit / MIB} MiB; split it into smaller files`;
  try {
    const name = systemPath(path);
    if ((size ?? statSync(name).size) <= limit) return readFileSync(name);
  } catch (error) {
    problem =
      errorCode(error) === 'EISDIR'
        ? 'is a folder; name a file in it'
        : `cannot be read: ${messageOf(error)}; check the path`;
  }
  throw new SetupError(problem, { file: shownPath(path) });
}

export function reading<T>(path: string, use: (descriptor: number) => T, flags = 0): T {
  const descriptor = openSync(systemPath(path), constants.O_RDONLY | flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a file's first bytes, or none if it cannot be read. */
export function headOf(path: string, size: number): string {
  const head = Buffer.alloc(size);
  return head.toString('utf8', 0, attempt(() => reading(path, (descriptor) => readSync(descriptor, head))) ?? 0);
}

export function refuseLfsPointer(bytes: Buffer, path: string): void {
  if (isLfsPointer(bytes)) throw new SetupError(LFS_POINTER, { file: shownPath(path) });
}

/** Decodes a file that a person wrote. Inputs and expected bytes must never go through this. */
export function decodeText(bytes: Buffer, path: string, { mayHoldNul = false } = {}): string {
  refuseLfsPointer(bytes, path);
  const text = attempt(() => decoderFor(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes));
  // UTF-32, and UTF-16 without its mark, give a NUL beside each character.
  if (text !== undefined && (!text.includes('\0') || (mayHoldNul && /[^\0]{3}/.test(text)))) return text;
  throw new SetupError('is in an encoding other than UTF-8 or UTF-16; save it as UTF-8', { file: shownPath(path) });
}

export function readText(path: string, limit?: number): string {
  return decodeText(readBytes(path, limit), path);
}
