import { resolve } from 'node:path';
import { writeWhole } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';
import { junitPieces } from './formats/junit.ts';
import { tapLines } from './formats/tap.ts';

/** Indented, but with a result a line, so that grep and diff work on it. */
function* manifestPieces({ results, ...rest }: Manifest): Iterable<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "results": [`;
  let separator = '\n    ';
  for (const result of results) {
    yield separator + JSON.stringify(result);
    separator = ',\n    ';
  }
  yield '\n  ]\n}\n';
}

export function writeManifest(manifest: Manifest, file: string): void {
  writeWhole(file, manifestPieces(manifest));
}

type ReportPaths = Record<'tap' | 'junit' | 'manifest', string>;

export function reportPaths(folder: string): ReportPaths {
  return {
    tap: resolve(folder, 'results.tap'),
    junit: resolve(folder, 'junit.xml'),
    manifest: resolve(folder, 'manifest.json'),
  };
}

/** The manifest is written last, so that the other two are whole once it is there. */
export async function writeReports(manifest: Manifest, folder: string): Promise<ReportPaths> {
  const paths = reportPaths(folder);
  writeWhole(paths.tap, tapLines(manifest));
  writeWhole(paths.junit, await junitPieces(manifest));
  writeManifest(manifest, paths.manifest);
  return paths;
}
