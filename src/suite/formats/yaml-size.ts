import { getHeapStatistics } from 'node:v8';
import { SetupError } from '../../base/errors.ts';
import { MIB } from '../../base/limits.ts';
import { shownPath } from '../../base/paths.ts';

// js-yaml holds an object for every key, value and bracket of a file at once, and Node aborts when its heap is full.

/** The most heap that the values behind one indicator take while they are parsed and digested, as in `{a,b}`. */
const BYTES_PER_INDICATOR = 500;
const INDICATOR = /[,[{]|[-?:](?![^\s,[\]{}"'])/g;
/** Quoted and block scalars, in which an indicator is plain text. */
const TEXT = /(?<=[\s[{,])(?:"[^"\n]*"|'[^'\n]*')/g;
const BLOCK_START = /(?:^|\s)[|>][-+\d]{0,2}\s*$/;

function countIndicators(text: string): number {
  let count = 0;
  /** While in a block scalar, the column of the key that it belongs to. */
  let blockColumn = Infinity;
  for (const [line] of text.matchAll(/.+/g)) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockColumn) continue;
    blockColumn = BLOCK_START.test(line) ? line.search(/[^\s-]/) : Infinity;
    for (const _ of line.replace(TEXT, '').matchAll(INDICATOR)) count++;
  }
  return count;
}

/** Refuses a text with more values than the heap has room to parse. */
export function refuseTooDense(text: string, file: string): void {
  const { heap_size_limit, used_heap_size } = getHeapStatistics();
  const most = (heap_size_limit - used_heap_size) / BYTES_PER_INDICATOR;
  if (text.length <= most || countIndicators(text) <= most) return;
  throw new SetupError(
    `has ${(Buffer.byteLength(text) / MIB).toFixed(1)} MiB of YAML, with more values than a heap of ` +
      `${Math.round(heap_size_limit / MIB)} MiB can parse; use JSON, which needs far less, or split the file`,
    { file: shownPath(file) },
  );
}
