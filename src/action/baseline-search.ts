import { getExecOutput } from '@actions/exec';
import * as z from 'zod';
import { hasPassAmong } from '../manifest/baseline.ts';
import type { Manifest } from '../manifest/schema.ts';
import { resultsIn, type Search } from './earlier-results.ts';
import type { PullRequest } from './inputs.ts';
import { log } from './job-page.ts';
import { getJson, getPages, type RestApi } from './rest-api.ts';

const id = z.number().transform(String);
const repository = z.object({ id }).nullish();

const runSchema = z.object({
  id,
  workflow_id: id,
  event: z.string(),
  head_sha: z.string(),
  head_branch: z.string().nullable(),
  status: z.string().nullable(),
  conclusion: z.string().nullable(),
  created_at: z.string(),
  repository,
  /** The repository is null once a fork has been deleted. */
  head_repository: repository,
});

const runsPage = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);

type WorkflowRun = z.infer<typeof runSchema>;

export async function getRun(api: RestApi, run: string): Promise<WorkflowRun> {
  return (await getJson(api, `actions/runs/${run}`, runSchema)).value;
}

/** The query asks for most of this too, but a verdict should not rest on a search filter. */
function mayBeBaseline(run: WorkflowRun, current: WorkflowRun, branch: string): boolean {
  const isOwn = !!run.head_repository && run.head_repository.id === current.repository?.id;
  // A run that failed counts: a branch with failing cases is what a baseline is for.
  const ended = run.status === 'completed' && (run.conclusion === 'success' || run.conclusion === 'failure');
  const isPush = run.event === 'push' && run.head_branch === branch;
  return run.id !== current.id && run.workflow_id === current.workflow_id && isOwn && isPush && ended;
}

/** Yields pages of this workflow's other runs that a push to the branch started and that have ended, newest first. */
async function* pushRuns(api: RestApi, current: WorkflowRun, branch: string): AsyncGenerator<WorkflowRun[]> {
  const query = { branch, event: 'push', exclude_pull_requests: 'true' };
  for await (const runs of getPages(api, `actions/workflows/${current.workflow_id}/runs`, runsPage, query)) {
    const fit = runs.filter((run) => mayBeBaseline(run, current, branch));
    yield fit.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
  }
}

/** Each run costs every leg a request, and a repository's token may make 1,000 an hour. */
const RUNS_SEARCHED = 5;
/** A request lists 100 commits. */
const ANCESTORS_SEARCHED = 300;

const commitsPage = z.array(z.object({ sha: z.string(), parents: z.array(z.object({ sha: z.string() })) }));

interface BranchSearch extends Search {
  branch: string;
  current: WorkflowRun;
  /** The tested commit is GITHUB_SHA, which a re-run keeps. */
  sha: string;
  pullRequest?: PullRequest;
}

type Found = { run: WorkflowRun; manifest: Manifest } | { whyNone: string };

async function isCheckedOut(commit: string): Promise<boolean> {
  // In a container job the checkout belongs to another user, and git would refuse to read it.
  const args = ['-c', 'safe.directory=*', 'rev-parse', 'HEAD'];
  const heads = ['.', process.env.GITHUB_WORKSPACE].map((cwd) =>
    getExecOutput('git', args, { cwd, silent: true }).catch(() => undefined),
  );
  return (await Promise.all(heads)).some((head) => head?.stdout.trim() === commit);
}

/** Yields the commits that the tested one is built on, nearest first, a page at a time. */
async function* ancestors({ api, sha, pullRequest }: BranchSearch): AsyncGenerator<string[]> {
  let start = sha;
  let tested: string | undefined = sha;
  if (pullRequest && (await isCheckedOut(pullRequest.head))) {
    start = tested = pullRequest.head;
  } else if (pullRequest?.onTarget) {
    tested = undefined;
  } else if (pullRequest) {
    // The event's own `base.sha` may be older than the commit that GitHub merged into.
    const { value } = await getJson(api, `commits?sha=${sha}&per_page=1`, commitsPage);
    start = value[0]?.parents[0]?.sha ?? sha;
  }
  let listed = 0;
  for await (const page of getPages(api, 'commits', commitsPage, { sha: start })) {
    // A commit of a merge queue is pushed to the branch later, and must not excuse itself on a re-run.
    yield page.map((commit) => commit.sha).filter((commit) => commit !== tested);
    listed += page.length;
    if (listed >= ANCESTORS_SEARCHED) return;
  }
}

async function* runsOfAncestors(search: BranchSearch): AsyncGenerator<WorkflowRun> {
  const pages = pushRuns(search.api, search.current, search.branch);
  const runs: WorkflowRun[] = [];
  for await (const commits of ancestors(search)) {
    for (const [index, commit] of commits.entries()) {
      // Runs are listed newest first, so once an older commit's run has come, this one has no more to come.
      while (!runs.some((run) => commits.includes(run.head_sha, index))) {
        const page = await pages.next();
        if (page.done) break;
        runs.push(...page.value);
      }
      if (runs.length === 0) return;
      yield* runs.filter((run) => run.head_sha === commit);
    }
  }
}

/** Inside a composite action every step has the id of the step that calls it, so only a name tells them apart. */
const DOUBLED =
  'has several results that fit this step, as when a composite action or a reusable workflow runs conform twice; ' +
  'set the input "name" to a different value in each';

/** Returns the results of the nearest ancestor of the tested commit that has some. */
export async function nearestResults(search: BranchSearch): Promise<Found> {
  let searched = 0;
  for await (const run of runsOfAncestors(search)) {
    const manifest = await resultsIn(run, search, searched === 0);
    if (manifest === 'have expired') return { whyNone: `the results of run ${run.id} have expired` };
    if (manifest === 'are doubled') return { whyNone: `run ${run.id} ${DOUBLED}` };
    if (typeof manifest !== 'string') {
      if (hasPassAmong(manifest, search.ids)) return { run, manifest };
      return { whyNone: `no case of this suite passed in run ${run.id}` };
    }
    log(`Run ${run.id} is no baseline: its results for this step ${manifest}`);
    if (++searched === RUNS_SEARCHED) break;
  }
  const lack =
    searched === 0
      ? 'a finished run of this workflow for a push to that branch'
      : `complete results for this job, step and matrix entry (${searched} searched)`;
  return { whyNone: `of the nearest ${ANCESTORS_SEARCHED} commits that this one is built on, none has ${lack}` };
}
