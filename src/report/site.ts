import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../base/paths.ts';
import { type FileContent, writeWhole } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';
import { compare } from './comparison.ts';
import { pagePieces } from './dashboard/page.ts';
import { badgeNames, badgeOf, badgeSvg } from './formats/badge.ts';
import { manifestPieces } from './formats/manifest.ts';
import { overviewMarkdown } from './formats/overview.ts';
import { MANIFEST_MARK } from './own-files.ts';

/**
 * Writes index.html, report.md, badges/ and manifests/. Each manifest is one column: shards must be merged before.
 * Gives the paths that it did not write, because they are among the files `inputs`.
 */
export async function writeSite(manifests: Manifest[], folder: string, inputs: string[] = []): Promise<string[]> {
  const read = new Set(inputs.filter(isFile).map((input) => realpathSync.native(input)));
  const spared: string[] = [];
  const write = (name: string, content: FileContent): boolean => {
    const path = join(folder, name);
    const isInput = isFile(path) && read.has(realpathSync.native(path));
    if (isInput) spared.push(path);
    else writeWhole(path, content);
    return !isInput;
  };
  const names = badgeNames(manifests.map(({ implementation }) => implementation));
  for (const [at, manifest] of manifests.entries()) {
    const badge = badgeOf(manifest);
    const copied = write(`manifests/${names[at]}.json`, manifestPieces(manifest));
    write(`badges/${names[at]}.svg`, (await badgeSvg(badge)) + (copied ? MANIFEST_MARK : ''));
    write(`badges/${names[at]}.json`, `${JSON.stringify(badge, null, 2)}\n`);
  }
  write('report.md', overviewMarkdown(manifests));
  write('index.html', pagePieces(compare(manifests)));
  return spared;
}
