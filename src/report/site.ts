import { join } from 'node:path';
import { writeWhole } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';
import { compare } from './comparison.ts';
import { pagePieces } from './dashboard/page.ts';
import { badgeNames, badgeOf, badgeSvg } from './formats/badge.ts';
import { overviewMarkdown } from './formats/overview.ts';

/** Writes index.html, report.md and badges/. Each manifest is one column: shards must be merged before. */
export async function writeSite(manifests: Manifest[], folder: string): Promise<void> {
  const names = badgeNames(manifests.map(({ implementation }) => implementation));
  for (const [at, manifest] of manifests.entries()) {
    const badge = badgeOf(manifest);
    writeWhole(join(folder, 'badges', `${names[at]}.svg`), await badgeSvg(badge));
    writeWhole(join(folder, 'badges', `${names[at]}.json`), `${JSON.stringify(badge, null, 2)}\n`);
  }
  writeWhole(join(folder, 'report.md'), overviewMarkdown(manifests));
  writeWhole(join(folder, 'index.html'), pagePieces(compare(manifests)));
}
