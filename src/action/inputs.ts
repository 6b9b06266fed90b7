import { getInput } from '@actions/core';
import * as z from 'zod';
import { attempt, type Fault, SetupError } from '../base/errors.ts';
import { isFile } from '../base/paths.ts';
import { readText } from '../base/read-file.ts';
import { nearest } from '../base/text/nearest.ts';
import { quoted } from '../base/text/visible.ts';
import { isObject } from '../json/value.ts';
import { type Options, parseOptions } from '../operations/options/options.ts';
import { rowsOf } from '../operations/options/table.ts';
import { COUNT, NAMES, oneOf, refuseValue, SWITCH, type ValueParser } from '../operations/options/values.ts';

const MODES = ['run', 'report', 'check'] as const;
export type Mode = (typeof MODES)[number];

/** The inputs that are no option of a command, each with the modes that use it. The rest are in the table of options. */
const OWN_INPUTS = {
  mode: MODES,
  matrix: MODES,
  'working-directory': ['run', 'check'],
  'baseline-branch': ['run'],
  token: ['run'],
  upload: ['run', 'report'],
  'artifact-name': ['run', 'report'],
  'retention-days': ['run', 'report'],
  needs: ['report'],
  'expected-runs': ['report'],
} as const;

function inputsOf(mode: Mode): string[] {
  const own = Object.entries<readonly Mode[]>(OWN_INPUTS).flatMap(([input, modes]) =>
    modes.includes(mode) ? input : [],
  );
  return [...own, ...rowsOf(mode).flatMap(({ input }) => input ?? [])];
}

export const INPUTS: readonly string[] = [...new Set(MODES.flatMap(inputsOf))];

export interface UploadOptions {
  enabled: boolean;
  name?: string;
  retentionDays?: number;
}

/** The runner gives an input that is not set as an empty one. */
function text(input: string): string | undefined {
  return getInput(input) || undefined;
}

function parsed<T>(input: keyof typeof OWN_INPUTS, parse: ValueParser<T>['parse']): T | undefined {
  const value = text(input);
  return value === undefined ? undefined : parse(`input "${input}"`, value);
}

function parseArtifactName(name: string, value: string): string {
  const form = 'expected a name with no line break and none of " : < > | * ? / \\';
  return /["<>:|*?/\\\r\n]/.test(value) ? refuseValue(name, value, form) : value;
}

function jsonObject(json: string): Record<string, unknown> | undefined {
  const value = attempt(() => JSON.parse(json));
  return isObject(value) ? value : undefined;
}

function inputProblem(input: string, mode: Mode): string | undefined {
  if (!INPUTS.includes(input)) {
    // GitHub only warns of an unknown input. A workflow's own variable may start with INPUT_ too, so only a name that
    // is close to a real input is refused.
    const meant = input === 'impl' ? 'implementation' : input.length > 4 && nearest(input, INPUTS);
    return meant ? `there is no input ${quoted(input)}; did you mean "${meant}"?` : undefined;
  }
  const users = MODES.filter((other) => inputsOf(other).includes(input));
  const isDefault = input === 'upload' && text(input) === 'true';
  if (users.includes(mode) || isDefault) return undefined;
  return `input "${input}" has no effect with mode: ${mode}; remove it, or use mode: ${users.join(' or ')}`;
}

export function readMode(): Mode {
  return parsed('mode', oneOf(MODES).parse) ?? 'run';
}

export function refuseStrayInputs(mode: Mode): void {
  const faults: Fault[] = [];
  for (const [variable, value] of Object.entries(process.env)) {
    const input = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    const message = input && value?.trim() && inputProblem(input, mode);
    if (message) faults.push({ message });
  }
  if (faults.length > 0) throw new SetupError(faults);
}

export function readWorkingDirectory(): string {
  return text('working-directory') ?? '.';
}

/** An option that repeats has one value a line. */
export function readOptions(mode: Mode): Options {
  return parseOptions(mode, {
    label: ({ input }) => `input "${input}"`,
    texts({ input, repeats, parser }): string[] | undefined {
      const given = input && text(input);
      if (!given) return undefined;
      // A list of names is split by its parser, at commas too.
      return repeats && parser !== NAMES ? given.split('\n').flatMap((line) => line.trim() || []) : [given];
    },
  });
}

/** The token leaves the environment here, so that no child can inherit it. */
export function takeBranchInputs(): { branch?: string; token?: string } {
  const [branch, token] = [text('baseline-branch'), text('token')];
  delete process.env.INPUT_TOKEN;
  if (branch && text('baseline')) {
    throw new SetupError('input "baseline" and input "baseline-branch" contradict each other; keep one');
  }
  return { branch: branch?.replace(/^refs\/heads\//, ''), token };
}

export function readUploadOptions(): UploadOptions {
  return {
    enabled: parsed('upload', SWITCH.parse) ?? true,
    name: parsed('artifact-name', parseArtifactName),
    retentionDays: parsed('retention-days', COUNT.parse),
  };
}

/**
 * Returns the step's matrix entry and shard. They are not checked, so that a step with bad inputs can still record
 * them.
 */
export function readPosition(): { matrix: Record<string, string>; shard: string } {
  const entries = Object.entries(jsonObject(text('matrix') ?? '') ?? {});
  const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return {
    matrix: Object.fromEntries(entries.map(([key, value]) => [key, asText(value)])),
    shard: text('shard') ?? '',
  };
}

export function readExpectedRuns(): number {
  const count = parsed('expected-runs', COUNT.parse);
  if (count !== undefined) return count;
  throw new SetupError(
    'mode: report requires the input "expected-runs", or it would overlook a run whose upload failed; ' +
      'set it to the number of runs, counting the shards of one run once',
  );
}

/** Returns each job that this one waited for, and how it ended. */
export function readNeeds(): Map<string, string> {
  const json = text('needs') ?? '';
  const form = `mode: report requires needs: \${{ toJSON(needs) }}, in a job whose own "needs" lists the jobs to judge`;
  const results = new Map<string, string>();
  for (const [job, state] of Object.entries(jsonObject(json) ?? {})) {
    const result = (state as { result?: unknown } | null)?.result;
    results.set(job, typeof result === 'string' ? result : refuseValue('input "needs"', json, form));
  }
  return results.size > 0 ? results : refuseValue('input "needs"', json, form);
}

/** The repository is null once a fork has been deleted. */
const side = z.object({ sha: z.string(), repo: z.object({ id: z.number() }).nullish() });
const payloadSchema = z.object({ pull_request: z.object({ head: side, base: side }) });

export interface PullRequest {
  head: string;
  /** Under `pull_request_target`, GITHUB_SHA is the base. Under every other event it is a merge into the base. */
  onTarget: boolean;
  /** The pull request comes from a fork, to which GitHub gives secrets under `pull_request_target` alone. */
  lacksSecrets: boolean;
}

/** Returns the pull request that started this workflow run, if one did. */
export function readPullRequest(): PullRequest | undefined {
  const { GITHUB_EVENT_PATH: file, GITHUB_EVENT_NAME: event } = process.env;
  const payload = file && isFile(file) ? payloadSchema.safeParse(JSON.parse(readText(file))).data : undefined;
  if (!payload) return undefined;
  const { head, base } = payload.pull_request;
  const onTarget = event === 'pull_request_target';
  return { head: head.sha, onTarget, lacksSecrets: !onTarget && head.repo?.id !== base.repo?.id };
}
