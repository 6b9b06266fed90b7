import { type BaselineWish, hasPassAmong } from '../manifest/baseline.ts';
import type { Manifest } from '../manifest/schema.ts';
import { log } from './annotations.ts';
import { resultsIn, type Search } from './earlier-results.ts';
import { pushRuns, type WorkflowRun } from './earlier-runs.ts';

/** Each run costs every leg a request, and a repository's token may make 1,000 an hour. */
const RUNS_SEARCHED = 30;

export type Found = { run: string; manifest: Manifest } | { whyNone: string };

function usable(run: string, manifest: Manifest, { ids }: BaselineWish): Found {
  return hasPassAmong(manifest, ids) ? { run, manifest } : { whyNone: `no case of this suite passed in run ${run}` };
}

export async function newestResults(current: WorkflowRun, branch: string, search: Search): Promise<Found> {
  let searched = 0;
  for await (const run of pushRuns(search.api, current, branch, search.signal)) {
    // A step with no artifact-name may have had one until this change, which the newest run will show.
    const results = await resultsIn(run, search, search.ownName !== undefined || searched === 0);
    if (typeof results !== 'string') return usable(run.id, results, search);
    if (results === 'have expired') return { whyNone: `the results of run ${run.id} have expired` };
    log(`Run ${run.id} is no baseline: its results for this step ${results}`);
    if (++searched === RUNS_SEARCHED) break;
  }
  if (searched === 0) return { whyNone: 'no other run of this workflow for a push to it has finished' };
  return {
    whyNone: `no recent push run has complete results for this job, step and matrix entry (${searched} searched)`,
  };
}
