import { combineRuns } from '../manifest/merge.ts';
import type { Manifest } from '../manifest/schema.ts';
import { writeSite } from '../report/site.ts';
import { type ManifestSource, manifestsFrom } from './manifest-sources.ts';

/** Writes the dashboard, the Markdown summary and the badges. Gives the runs that they show, with shards merged. */
export async function reportRuns(sources: readonly ManifestSource[], folder: string): Promise<Manifest[]> {
  const runs = combineRuns(manifestsFrom(sources));
  await writeSite(runs, folder);
  return runs;
}
