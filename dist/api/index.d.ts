export interface RunOptions {
  /** an id, its start up to a /, a case's command, or a glob whose * crosses slashes */
  patterns?: string | ReadonlyArray<string> | undefined;
  /** the suite's folder, or "bundled" (default: the current folder) */
  suite?: string | undefined;
  /** settings for a public corpus, under the suite's */
  preset?: string | undefined;
  /** your own settings, over the suite's */
  config?: string | undefined;
  /** another folder of case files */
  cases?: string | undefined;
  /** a command, or a name from the settings (default: the reference) */
  impl?: string | undefined;
  /** what reports call the implementation */
  name?: string | undefined;
  /** a case whose stderr matches is a crash */
  crashMatches?: string | undefined;
  /** cases at a time (default: the processors) */
  jobs?: number | undefined;
  /** replace every case's timeout */
  timeout?: number | undefined;
  /** the limit on each stream (default: 64 MiB) */
  maxOutput?: number | undefined;
  /** also run live cases, with the secrets */
  allowLive?: boolean | undefined;
  /** only these tiers, such as 1,2 */
  tier?: string | number | ReadonlyArray<string | number> | undefined;
  /** only cases with one of these tags */
  tag?: string | number | ReadonlyArray<string | number> | undefined;
  /** leave these cases out */
  exclude?: string | ReadonlyArray<string> | undefined;
  /** only every Nth selected case, from the Ith */
  shard?: string | undefined;
  /** stop at the first failure */
  failFast?: boolean | undefined;
  /** count a skipped case as failed */
  noSkip?: boolean | undefined;
  /** send the cases to long-lived workers */
  batch?: boolean | undefined;
  /** start a process for each case */
  noBatch?: boolean | undefined;
  /** cases that are allowed to fail */
  knownFailures?: string | ReadonlyArray<string> | undefined;
  /** fit the last known-failures file to this run */
  updateKnownFailures?: boolean | undefined;
  /** remove stale entries from every known-failures file */
  pruneKnownFailures?: boolean | undefined;
  /** an earlier manifest to compare with */
  baseline?: string | undefined;
  /** failure (default), regression or never */
  failOn?: "failure" | "regression" | "never" | undefined;
  /** write results.tap, junit.xml and manifest.json */
  out?: string | undefined;
  /** write the manifest alone */
  manifestOut?: string | undefined;
}

export interface ListOptions {
  /** an id, its start up to a /, a case's command, or a glob whose * crosses slashes */
  patterns?: string | ReadonlyArray<string> | undefined;
  /** the suite's folder, or "bundled" (default: the current folder) */
  suite?: string | undefined;
  /** settings for a public corpus, under the suite's */
  preset?: string | undefined;
  /** your own settings, over the suite's */
  config?: string | undefined;
  /** another folder of case files */
  cases?: string | undefined;
  /** only these tiers, such as 1,2 */
  tier?: string | number | ReadonlyArray<string | number> | undefined;
  /** only cases with one of these tags */
  tag?: string | number | ReadonlyArray<string | number> | undefined;
  /** leave these cases out */
  exclude?: string | ReadonlyArray<string> | undefined;
  /** only every Nth selected case, from the Ith */
  shard?: string | undefined;
}

export interface CheckOptions {
  /** the suite's folder, or "bundled" (default: the current folder) */
  suite?: string | undefined;
  /** settings for a public corpus, under the suite's */
  preset?: string | undefined;
  /** your own settings, over the suite's */
  config?: string | undefined;
  /** another folder of case files */
  cases?: string | undefined;
}

export interface MergeOptions {
  /** write results.tap, junit.xml and manifest.json */
  out?: string | undefined;
}

export interface ReportOptions {
  /** write index.html, report.md and badges/ */
  out?: string | undefined;
}

export interface Result {
  id: string;
  tier: string | null;
  /** False for failed, unexpected-pass and not-run. */
  ok: boolean;
  status: "passed" | "failed" | "skipped" | "known-failure" | "unexpected-pass" | "not-run";
  /** Why a failed or known-failing case failed. */
  reason?: "suite-error" | "not-runnable" | "timeout" | "output-limit" | "crash" | "exit-code" | "bad-output" | "schema" | "verdict" | "mismatch" | "skipped";
  /** Why the case was skipped, or the note on its known-failures entry. */
  note?: string;
  /** What was wrong, a line each. */
  problems?: Array<string>;
  /** Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading). */
  diff?: string;
  /** Where the expectation lives; for an unexpected pass, the entry to delete. */
  location?: {
    /** Relative to the folder that conform ran in, or absolute if it lies outside. */
    file: string;
    line?: number;
  };
  /** Of a case that did not pass. */
  exit_code?: number;
  /** An excerpt, for a case that did not pass. */
  stderr?: string;
  /** A shell line that runs the implementation on a case that did not pass. */
  reproduce?: string;
  /** The case is listed as flaky, and passed or was excused. */
  flaky?: boolean;
  /** The case passed, although its stderr shows this uncaught error. */
  uncaught?: {
    runtime: string;
    type?: string;
  };
  description?: string;
  tags?: Array<string>;
  requirements?: Array<string>;
  /** The evaluators' verdict. */
  verdict?: string;
  /** The evaluators' metrics. */
  metrics?: unknown;
  /** A validator's messages that no rule maps, each once. */
  unmapped?: Array<string>;
  /** The keys of this result for which the manifest had no room, each with its size in bytes. */
  left_out?: Record<string, number>;
  duration_ms: number;
}

export interface Manifest {
  format: 1;
  /** The label that reports show. */
  implementation: string;
  /** The answer to the "manifest" subcommand. */
  manifest: Record<string, unknown> | null;
  /** The implementation's command, as typed. */
  command?: string;
  suite: {
    name: string;
    version: string | null;
    /** Covers every case, the bytes that they read, and the settings that judge them. */
    digest: string;
    /** How many cases the whole suite has. */
    cases?: number;
  };
  ran_at: string;
  duration_ms?: number;
  /** Such as linux-x64. */
  platform?: string;
  /** What was asked for, and how many cases that is in all shards together. */
  selection?: {
    patterns: Array<string>;
    exclude: Array<string>;
    tiers: Array<string>;
    tags: Array<string>;
    cases: number;
  };
  /** The tiers of the results. */
  tiers: Array<string>;
  shard: {
    index: number;
    count: number;
  } | null;
  fail_on?: "failure" | "regression" | "never";
  /** The value of --crash-matches. */
  crash_matches?: string;
  /** Complete, with no failed case and no unexpected pass, whatever fail_on says. */
  ok: boolean;
  complete: boolean;
  summary: {
    total: number;
    passed: number;
    failed: number;
    skipped: number;
    known_failures: number;
    unexpected_passes: number;
    not_run: number;
  };
  /** Covers the suite's digest and each case's outcome. */
  digest: string;
  warnings?: Array<string>;
  requirements?: Array<{
    id: string;
    title?: string;
    url?: string;
    /** How many cases of the whole suite cover it, not counting those with "skip". */
    cases: number;
  }>;
  /** The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them. */
  known_failures?: {
    files: Array<string>;
    wildcards: Array<{
      pattern: string;
      location: {
        /** Relative to the folder that conform ran in, or absolute if it lies outside. */
        file: string;
        line?: number;
      };
      /** How many cases of the whole suite it matches. */
      matches: number;
    }>;
    /** The run updated the last list, so only a failed case fails it. */
    updated?: boolean;
    /** What updating or pruning did to each list. */
    edits?: Array<{
      file: string;
      added: Array<string>;
      /** The entries that got another marker, as they are now. */
      changed: Array<string>;
      removed: Array<{
        entry: string;
        note?: string;
      }>;
    }>;
  };
  /** The confusion matrix of "findings" cases, per rule and variant. */
  scores?: Array<{
    rule: string;
    variant: string;
    tp: number;
    fp: number;
    fn: number;
    tn: number;
  }>;
  /** Ids, against the baseline. */
  changes?: {
    regressed: Array<string>;
    fixed: Array<string>;
    added: Array<string>;
    removed: Array<string>;
  };
  /** Ordered by id. */
  results: Array<Result>;
}

export type Changes = NonNullable<Manifest['changes']>;

/** A manifest, or the path of one. */
export type ManifestSource = string | Manifest;

/** Something wrong in what was given. The message says what to do next. */
export interface Fault {
  message: string;
  place?: { file: string; line?: number; column?: number };
}

/** What every function rejects with when it has no verdict to give. */
export declare class SetupError extends Error {
  constructor(problem: string | Fault[]);
  readonly faults: Fault[];
}

export interface RunHooks {
  /** Aborting ends the processes. The manifest then has `complete: false`. */
  signal?: AbortSignal;
  /** Called as each case ends. If it throws, the run stops and rejects with that error. */
  onResult?(result: Result): void;
}

/** Runs the cases against an implementation. A failed case is no error: see the manifest's `ok`. */
export declare function run(options?: RunOptions & RunHooks): Promise<Manifest>;

/** The selected cases, with rules expanded and defaults filled in. */
export declare function list(options?: ListOptions): Promise<{ id: string; [key: string]: unknown }[]>;

/** Finds every fault of a suite, and runs no implementation. */
export declare function check(
  options?: CheckOptions,
): Promise<{ suite: string; cases: number; faults: Fault[]; warnings: Fault[] }>;

/** Joins the shards of one run. */
export declare function merge(
  manifests: ManifestSource | readonly ManifestSource[],
  options?: MergeOptions,
): Promise<Manifest>;

/** Compares two runs case by case. */
export declare function diff(older: ManifestSource, newer: ManifestSource): Promise<Changes>;

/** Writes a dashboard and badges, and gives the runs that they show, with shards merged. */
export declare function report(
  manifests: ManifestSource | readonly ManifestSource[],
  options: ReportOptions & { out: string },
): Promise<Manifest[]>;
