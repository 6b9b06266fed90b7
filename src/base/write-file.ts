import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  mkdtempSync,
  openSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, SetupError } from './errors.ts';
import { isFile, shownPath, statOf } from './paths.ts';

export type FileContent = string | Uint8Array | Iterable<string>;

const CHUNK_LENGTH = 1 << 16;

/** Joins many small pieces into few writes, without ever holding them all. */
export function* chunked(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

const ITEMS_PER_PIECE = 100;

/** Yields the text of many items at a time, since a yield costs more than a short line does. */
export function* textsOf<T>(items: readonly T[], textOf: (item: T, at: number) => string): Generator<string> {
  for (let start = 0; start < items.length; start += ITEMS_PER_PIECE)
    yield items
      .slice(start, start + ITEMS_PER_PIECE)
      .map((item, at) => textOf(item, start + at))
      .join('');
}

function writeInPlace(path: string, content: FileContent, mode?: number): void {
  const descriptor = openSync(path, 'w', mode);
  try {
    const whole = typeof content === 'string' || content instanceof Uint8Array;
    for (const chunk of whole ? [content] : chunked(content)) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

function replace(path: string, content: FileContent, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path).slice(0, 50)}.${process.pid}.tmp`);
  try {
    writeInPlace(draft, content, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Leaves the old file or the new one, whole, whenever the process dies or the disk fills. Makes missing folders. */
export function writeWhole(path: string, content: FileContent): void {
  const existing = statOf(path);
  try {
    // A rename would put a regular file in the place of a device such as /dev/stdout.
    if (existing && !existing.isFile()) writeInPlace(path, content);
    else replace(isFile(path) ? realpathSync(path) : path, content, existing?.mode);
  } catch (error) {
    throw new SetupError(`cannot be written: ${messageOf(error)}`, { file: shownPath(path) });
  }
}

/** Finds out before a long run whether `writeWhole` will be able to write its result. */
export function refuseUnwritable(file: string): void {
  const existing = statOf(file);
  try {
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (existing && !existing.isFile()) return void accessSync(file, constants.W_OK);
    mkdirSync(dirname(file), { recursive: true });
    rmdirSync(mkdtempSync(join(dirname(file), '.conform-')));
  } catch (error) {
    throw new SetupError(`cannot be written: ${messageOf(error)}; choose another place`, { file: shownPath(file) });
  }
}
