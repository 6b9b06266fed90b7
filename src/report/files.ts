import { writeWhole } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';
import { manifestPieces } from './formats/manifest.ts';
import { createReporter, type ReportPaths, reportPaths } from './reporters.ts';

export { reportPaths };

export function writeManifest(manifest: Manifest, file: string): void {
  writeWhole(file, manifestPieces(manifest));
}

export async function writeReports(manifest: Manifest, out: string): Promise<ReportPaths> {
  await createReporter({ out }).onEnd(manifest);
  return reportPaths(out);
}
