import { SuiteError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { sha256 } from '../../json/digest.ts';
import type { FileHash, ParsedCase, SuiteBase } from '../model.ts';
import type { Content } from './content.ts';

/** Each `{file, sha256}` among the sources, or undefined if there is none. */
export function hashesIn(
  sources: Content[],
  { fixture_dir }: ParsedCase,
  { files }: SuiteBase,
): FileHash[] | undefined {
  const hashes = sources.flatMap((source) =>
    typeof source === 'string' || source.file === undefined || source.sha256 === undefined
      ? []
      : { path: files.pathOf(source.file, fixture_dir), sha256: source.sha256.toLowerCase() },
  );
  return hashes.length > 0 ? hashes : undefined;
}

/** Throws a SuiteError unless the file can be read and has this hash. */
export function refuseOtherBytes({ files }: SuiteBase, { path, sha256: wanted }: FileHash): void {
  // A file without a hash is read again, for the error that says why.
  const actual = files.hash(path) ?? sha256(files.read(path));
  if (actual === wanted) return;
  throw new SuiteError(
    `${shownPath(path)} has the SHA-256 ${actual}, not ${wanted}; restore the file, or correct the case's sha256`,
  );
}
