import { getInput } from '@actions/core';
import { type Fault, SetupError } from '../base/errors.ts';
import { nearest, suggestion } from '../base/nearest.ts';
import { quoted } from '../base/visible.ts';
import {
  parseCount,
  parseFailOn,
  parseList,
  parseRegex,
  parseSeconds,
  parseShard,
  type RunOptions,
  refuseValue,
  type SuiteOptions,
} from '../operations/options.ts';

const SUITE_INPUTS = ['setup', 'working-directory', 'suite', 'preset', 'config'] as const;
const UPLOAD_INPUTS = ['upload', 'artifact-name', 'retention-days'] as const;
const INPUTS_OF = {
  run: [
    ...SUITE_INPUTS,
    ...UPLOAD_INPUTS,
    ...(['implementation', 'name', 'select', 'exclude', 'tier', 'tag', 'shard', 'jobs', 'timeout'] as const),
    ...(['no-skip', 'allow-live', 'batch', 'crash-matches', 'known-failures', 'baseline', 'fail-on'] as const),
  ],
  report: [...UPLOAD_INPUTS, 'needs', 'expected-runs'],
  check: SUITE_INPUTS,
} as const;

export type Mode = keyof typeof INPUTS_OF;
type Input = (typeof INPUTS_OF)[Mode][number] | 'mode' | 'matrix';

const MODES = Object.keys(INPUTS_OF) as Mode[];
const INPUTS: readonly string[] = [...new Set(Object.values(INPUTS_OF).flat()), 'mode', 'matrix'];

export interface Preparation {
  workingDirectory?: string;
  setup?: string;
}

export interface UploadOptions {
  enabled: boolean;
  name?: string;
  retentionDays?: number;
}

/** The runner gives an input that is not set as an empty one. */
function text(input: Input): string | undefined {
  return getInput(input) || undefined;
}

function parsed<T>(input: Input, parse: (name: string, text: string) => T): T | undefined {
  const value = text(input);
  return value === undefined ? undefined : parse(`input "${input}"`, value);
}

function lines(input: Input): string[] {
  return (text(input)?.split('\n') ?? []).map((line) => line.trim()).filter(Boolean);
}

function parseBoolean(name: string, value: string): boolean {
  return /^(true|false)$/i.test(value)
    ? value.toLowerCase() === 'true'
    : refuseValue(name, value, 'expected true or false');
}

function parseMode(name: string, value: string): Mode {
  return MODES.find((mode) => mode === value) ?? refuseValue(name, value, suggestion(value, MODES));
}

function parseArtifactName(name: string, value: string): string {
  const form = 'expected a name with no line break and none of " : < > | * ? / \\';
  return /["<>:|*?/\\\r\n]/.test(value) ? refuseValue(name, value, form) : value;
}

function jsonObject(json: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(json);
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function inputProblem(input: string, mode: Mode): string | undefined {
  if (!INPUTS.includes(input)) {
    // GitHub only warns of an unknown input. A workflow's own variable may start with INPUT_ too, so refuse just slips.
    const meant = input === 'impl' ? 'implementation' : input.length > 4 && nearest(input, INPUTS);
    return meant ? `there is no input ${quoted(input)}; did you mean "${meant}"?` : undefined;
  }
  const users = MODES.filter((other) => INPUTS_OF[other].some((used) => used === input));
  const isDefault = input === 'upload' && text(input) === 'true';
  if (users.length === 0 || users.includes(mode) || isDefault) return undefined;
  return `input "${input}" has no effect with mode: ${mode}; remove it, or use mode: ${users.join(' or ')}`;
}

export function readMode(): Mode {
  return parsed('mode', parseMode) ?? 'run';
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

export function readPreparation(): Preparation {
  return { workingDirectory: text('working-directory'), setup: text('setup') };
}

export function readSuiteOptions(): SuiteOptions {
  return { suite: text('suite'), preset: text('preset'), config: text('config') };
}

export function readRunOptions(): RunOptions {
  return {
    ...readSuiteOptions(),
    impl: text('implementation'),
    name: text('name'),
    patterns: lines('select'),
    exclude: lines('exclude'),
    tiers: parsed('tier', parseList) ?? [],
    tags: parsed('tag', parseList) ?? [],
    shard: parsed('shard', parseShard),
    jobs: parsed('jobs', parseCount),
    timeout: parsed('timeout', parseSeconds),
    noSkip: parsed('no-skip', parseBoolean),
    allowLive: parsed('allow-live', parseBoolean),
    batch: parsed('batch', parseBoolean),
    crashMatches: parsed('crash-matches', parseRegex),
    knownFailures: lines('known-failures'),
    baseline: text('baseline'),
    failOn: parsed('fail-on', parseFailOn),
  };
}

export function readUploadOptions(): UploadOptions {
  return {
    enabled: parsed('upload', parseBoolean) ?? true,
    name: parsed('artifact-name', parseArtifactName),
    retentionDays: parsed('retention-days', parseCount),
  };
}

/** What places a step among its siblings, as text, so that even a step with bad inputs can leave a record. */
export function readPosition(): { matrix: Record<string, string>; shard: string } {
  const entries = Object.entries(jsonObject(text('matrix') ?? '') ?? {});
  const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return {
    matrix: Object.fromEntries(entries.map(([key, value]) => [key, asText(value)])),
    shard: text('shard') ?? '',
  };
}

export function readExpectedRuns(): number | undefined {
  return parsed('expected-runs', parseCount);
}

/** Each job that this one waited for, and how it ended. */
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
