import * as z from 'zod';
import { FAILURE_REASONS } from '../judge/kind.ts';
import { FAIL_ON, MANIFEST_FORMAT } from './constants.ts';

// The manifest is stored by users and must open in every later release: add optional keys only.

const STATUSES = ['passed', 'failed', 'skipped', 'known-failure', 'unexpected-pass', 'not-run'] as const;
const REASONS = [...FAILURE_REASONS, 'skipped'] as const;

const count = z.number().int().nonnegative();
const strings = z.array(z.string());

const location = z.object({
  file: z.string().describe('Relative to the folder that conform ran in, or absolute if it lies outside.'),
  line: count.optional(),
});

const result = z.object({
  id: z.string(),
  fingerprint: z.string().optional().describe('A short hash of what the case sends and expects.'),
  tier: z.string().nullable(),
  profiles: strings.optional().describe('The optional profiles that the case is in.'),
  ok: z.boolean().describe('False for failed, unexpected-pass and not-run.'),
  status: z.enum(STATUSES).describe(`One of ${STATUSES.join(', ')}.`),
  reason: z.enum(REASONS).optional().describe('Why a failed or known-failing case failed.'),
  note: z.string().optional().describe('Why the case was skipped, or the note on its known-failures entry.'),
  problems: strings.optional().describe('What was wrong, a line each.'),
  diff: z
    .string()
    .optional()
    .describe('Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading).'),
  symptom: z
    .string()
    .optional()
    .describe('What the failure may share with others, for "causes". It is never left out.'),
  raised_at: z
    .object({ file: z.string(), line: count, in_workspace: z.boolean().optional() })
    .optional()
    .describe(
      'The line that raised the error. With in_workspace, the file is relative to the folder that conform ran in.',
    ),
  location: location.optional().describe('Where the expectation lives; for an unexpected pass, the entry to delete.'),
  accepted: z.boolean().optional().describe('The case must be refused, and the implementation exited with 0.'),
  input: z
    .object({
      args: strings.describe("The case's own arguments."),
      stdin: z.string(),
      files: z
        .array(z.object({ name: z.string(), text: z.string() }))
        .optional()
        .describe('The first files that the arguments name, or that the case writes into its work folder.'),
      more_files: count.optional().describe('How many more such files there are.'),
    })
    .optional()
    .describe('Excerpts, for a case that did not pass.'),
  input_bytes: count.optional().describe('The size of the whole arguments, stdin and files. It is never left out.'),
  expected: z.string().optional().describe('An excerpt of what the case expects, for a failure without a diff.'),
  stdout: z.string().optional().describe('An excerpt, for a case that did not pass and printed something.'),
  read_back: z
    .string()
    .optional()
    .describe(
      'In a round trip: an excerpt of what came back for stdout. The exit code and stderr are then of that step.',
    ),
  exit_code: z.number().int().optional().describe('Of a case that did not pass.'),
  stderr: z.string().optional().describe('An excerpt, for a case that did not pass.'),
  got_from: z
    .string()
    .optional()
    .describe('"stderr" or "file" if the answer was read from there, and not from stdout.'),
  response_file: z.string().optional().describe('The name of that file.'),
  response: z.string().optional().describe('An excerpt of that file, if the implementation wrote it.'),
  reproduce: z.string().optional().describe('A shell line that runs the implementation on a case that did not pass.'),
  flaky: z.boolean().optional().describe('The case is listed as flaky, and passed or was excused.'),
  varied: z
    .object({ passed: count, failed: count })
    .optional()
    .describe('The case both passed and failed under --repeat. The other keys tell of a run that failed.'),
  description: z.string().optional(),
  tags: strings.optional(),
  requirements: strings.optional(),
  chose: z.string().optional().describe('The name of the member of any_of that held, in a case that passed.'),
  verdict: z.string().optional().describe("The evaluators' verdict."),
  metrics: z.unknown().optional().describe("The evaluators' metrics."),
  unmapped: strings.optional().describe("A validator's messages that no rule maps, each once."),
  variants: strings.optional().describe('The variants in which the case counts for "scores". Absent if it does not.'),
  rule_errors: z
    .object({ missed: strings, wrongly_reported: strings, variants: strings })
    .optional()
    .describe('The false negatives and false positives that this case adds to "scores", in each of these variants.'),
  left_out: z
    .record(z.string(), count)
    .optional()
    .describe('The keys of this result for which the manifest had no room, each with its size in bytes.'),
  duration_ms: z.number().describe('How long the implementation took.'),
});

const score = z.object({
  rule: z.string(),
  variant: z.string(),
  tp: count,
  fp: count,
  fn: count,
  tn: count,
  unanswered: count.optional().describe('Clean inputs with no readable answer. Absent for none.'),
});

const requirement = z.object({
  id: z.string(),
  title: z.string().optional(),
  url: z.string().optional(),
  cases: count.describe('How many cases of the whole suite cover it, not counting those with "skip".'),
});

const wildcard = z.object({
  pattern: z.string(),
  location,
  matches: count.describe('How many cases of the whole suite it matches.'),
});

const listEdit = z.object({
  file: z.string(),
  added: strings,
  changed: strings.describe('The entries that got another id or marker, as they are now.'),
  removed: z.array(z.object({ entry: z.string(), note: z.string().optional() })),
});

export const manifestSchema = z
  .object({
    format: z.literal(MANIFEST_FORMAT).describe('The version of this format.'),
    implementation: z.string().describe('The label that reports show.'),
    manifest: z.record(z.string(), z.unknown()).nullable().describe('The answer to the "manifest" subcommand.'),
    command: z.string().optional().describe("The implementation's command, as typed."),
    suite: z.object({
      name: z.string(),
      version: z.string().nullable(),
      digest: z.string().describe('Covers every case, the bytes that they read, and the settings that judge them.'),
      cases: count.optional().describe('How many cases the whole suite has, less those of unclaimed profiles.'),
      modified: strings.optional().describe('The keys by which a config or a flag changed the cases or their judging.'),
      ladder: z
        .array(z.object({ tier: z.string(), cases: count }))
        .optional()
        .describe('The tiers, lowest first, each with its count of cases in the whole suite.'),
      source: z
        .object({ url: z.string(), commit: z.string() })
        .optional()
        .describe('The repository and the commit of a suite that was fetched.'),
      preset: z
        .object({ url: z.string(), commit: z.string(), file: z.string() })
        .optional()
        .describe('The repository, the commit and the file of a preset that was fetched.'),
    }),
    ran_at: z.string().describe('When the run began, in UTC.'),
    duration_ms: z.number().optional().describe('How long it took. After a merge, the sum of the shards.'),
    platform: z.string().optional().describe('Such as linux-x64.'),
    selection: z
      .object({
        patterns: strings,
        exclude: strings,
        tiers: strings,
        tags: strings,
        claim: strings.optional().describe('The profiles that were claimed, by any means.'),
        last_failed: z.boolean().optional().describe('Of those, only the cases whose latest result was a failure.'),
        cases: count,
      })
      .optional()
      .describe('What was asked for, and how many cases that is in all shards together.'),
    profiles: z
      .array(z.object({ name: z.string(), claimed: z.boolean(), digest: z.string().optional() }))
      .optional()
      .describe("The suite's optional profiles. One that is not claimed has no results, and no digest of its cases."),
    repeat: z
      .object({ times: count, seed: count.optional().describe('Absent if merged shards had different ones.') })
      .optional()
      .describe('How often each case was run, and the seed of their order.'),
    tiers: strings.describe('The tiers of the results.'),
    tier_reached: z
      .string()
      .nullable()
      .optional()
      .describe('With a ladder: the highest tier in and below which every case of the suite passed, or null.'),
    shard: z.object({ index: count.min(1), count: count.min(1) }).nullable(),
    fail_on: z.enum(FAIL_ON).optional().describe('The value of --fail-on.'),
    crash_matches: z.string().optional().describe('The value of --crash-matches.'),
    refusals: strings.optional().describe('The value of --refusals.'),
    ok: z.boolean().describe('Complete, with no failed case and no unexpected pass, whatever fail_on says.'),
    complete: z.boolean().describe('False if the run was stopped before its last case.'),
    summary: z.object({
      total: count,
      passed: count,
      failed: count,
      skipped: count,
      known_failures: count,
      unexpected_passes: count,
      not_run: count,
    }),
    digest: z.string().describe("Covers the suite's digest and each case's outcome."),
    warnings: strings.optional().describe('What a person should know, a sentence each. They change no verdict.'),
    requirements: z.array(requirement).optional(),
    known_failures: z
      .object({
        files: strings,
        wildcards: z.array(wildcard),
        updated: z.boolean().optional().describe('The run updated the last list, so only a failed case fails it.'),
        edits: z.array(listEdit).optional().describe('What updating or pruning did to each list.'),
      })
      .optional()
      .describe('The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them.'),
    scores: z.array(score).optional().describe('The confusion matrix of "findings" cases, per rule and variant.'),
    changes: z
      .object({
        regressed: strings,
        fixed: strings,
        added: strings,
        removed: strings,
        were_skipped: strings.optional().describe('Skipped in the baseline, and failing now.'),
      })
      .optional()
      .describe('Ids, against the baseline.'),
    baseline_branch: z
      .object({
        name: z.string(),
        runs: strings.describe('The workflow runs that gave a baseline: none, one, or several after a merge.'),
        commits: strings.optional().describe('The commits that those runs tested.'),
        uncompared: strings.optional().describe('After a merge, the cases of shards that alone had no baseline.'),
      })
      .optional()
      .describe("Where the action's baseline-branch looked for a baseline, and what it found."),
    causes: z
      .array(z.object({ label: z.string(), ids: strings, leftover: z.boolean().optional() }))
      .optional()
      .describe(
        'The failures, known ones too, by what they share: largest first, leftovers last, each with its smallest input first.',
      ),
    // A result keeps the keys that only an earlier release wrote.
    results: z.array(result.loose() as unknown as typeof result).describe('Ordered by id.'),
  })
  .describe('The results of one run of conform.');

export type Manifest = z.infer<typeof manifestSchema>;
export type Result = z.infer<typeof result>;
export type Status = Result['status'];
export type Summary = Manifest['summary'];
export type Score = z.infer<typeof score>;
export type Requirement = z.infer<typeof requirement>;
export type Wildcard = z.infer<typeof wildcard>;
export type ListEdit = z.infer<typeof listEdit>;
export type RaisedAt = NonNullable<Result['raised_at']>;
export type Cause = NonNullable<Manifest['causes']>[number];
export type Changes = NonNullable<Manifest['changes']>;
export type Shard = NonNullable<Manifest['shard']>;
