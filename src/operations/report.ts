import { combineRuns } from '../manifest/merge.ts';
import { manifestPath } from '../manifest/read.ts';
import type { Manifest } from '../manifest/schema.ts';
import { writeSite } from '../report/site.ts';
import { type ManifestSource, manifestsFrom } from './manifest-sources.ts';

export interface Reported {
  /** With shards merged. */
  runs: Manifest[];
  /** The files of the site that were not written, because they are among the sources. */
  spared: string[];
}

/** Writes the dashboard, the Markdown summary, the badges and the merged manifests. */
export async function reportRuns(sources: readonly ManifestSource[], folder: string): Promise<Reported> {
  const runs = combineRuns(manifestsFrom(sources));
  const files = sources.filter((source) => typeof source === 'string').map(manifestPath);
  return { runs, spared: await writeSite(runs, folder, files) };
}
