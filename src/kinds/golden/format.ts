import { join } from 'node:path';
import { SuiteError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import type { Suite } from '../../suite/model.ts';

export const FORMAT = 2;
export const MARKER = 'format';

export function markerEntry(): [string, Buffer] {
  return [MARKER, Buffer.from(`conform golden ${FORMAT}\n`)];
}

/** Format 1 has no marker, though a person may keep a file of that name there. A golden that is not there is new. */
export function formatOf({ files }: Suite, folder: string): number {
  const names = files.list(folder);
  const path = join(folder, MARKER);
  // Without its zero bytes, ASCII in UTF-16 reads as ASCII.
  const text = names.includes(MARKER) ? files.read(path).toString('latin1').replaceAll('\0', '') : '';
  const stated = /^\W*conform golden ([1-9]\d*)\s*$/m.exec(text)?.[1];
  if (stated === undefined) return names.includes('status') ? 1 : FORMAT;
  if (Number(stated) <= FORMAT) return Number(stated);
  throw new SuiteError(`${shownPath(path)} says that this golden is from a newer conform (format ${stated}); upgrade`);
}
