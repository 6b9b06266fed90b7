import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { SetupError } from '../base/errors.ts';
import { isFile } from '../base/paths.ts';
import { readText } from '../base/read-file.ts';
import { writeWhole } from '../base/write-file.ts';
import { readPosition } from './inputs.ts';

/**
 * A leg is one execution of a step with `mode: run`: one job, matrix entry and attempt. This file describes it, and is
 * uploaded beside its results. It also marks an artifact as conform's, whatever the artifact's name.
 */
export const LEG_FILE = 'conform-leg.json';

const legSchema = z.object({
  id: z.string(),
  run: z.string(),
  /** The API gives a pushed tag as a branch of that name, so only this tells the two apart. */
  ref: z.string().optional(),
  attempt: z.number(),
  job: z.string(),
  matrix: z.record(z.string(), z.string()),
  step: z.string(),
  os: z.string(),
  shard: z.string(),
  /** Null if the step failed before it had results. */
  label: z.string().nullable(),
});

export type Leg = z.infer<typeof legSchema>;

export function workflowRun(): string {
  return process.env.GITHUB_RUN_ID ?? '';
}

/** The leg of this step. Its label is null until it has results. */
export function currentLeg(): Leg {
  const { GITHUB_RUN_ATTEMPT, GITHUB_JOB: job = '', GITHUB_ACTION: step = '', RUNNER_OS: os = '' } = process.env;
  const attempt = Number(GITHUB_RUN_ATTEMPT) || 1;
  return {
    id: randomUUID(),
    run: workflowRun(),
    ref: process.env.GITHUB_REF,
    attempt,
    job,
    step,
    os,
    ...readPosition(),
    label: null,
  };
}

export function parseLeg(json: string): Leg {
  try {
    return legSchema.parse(JSON.parse(json));
  } catch {
    throw new SetupError(`its ${LEG_FILE} cannot be read; use the same version of the action in every job`);
  }
}

export function writeLeg(folder: string, leg: Leg): void {
  writeWhole(join(folder, LEG_FILE), `${JSON.stringify(leg, null, 2)}\n`);
}

export function readLeg(folder: string): Leg | undefined {
  const file = join(folder, LEG_FILE);
  return isFile(file) ? parseLeg(readText(file)) : undefined;
}

export function describeLeg({ job, matrix, shard }: Leg): string {
  const entry = Object.values(matrix).join(', ');
  return `job "${job}"${entry && ` (${entry})`}${shard && `, shard ${shard}`}`;
}

function slotOf({ job, matrix, step, os, shard }: Leg): string {
  return JSON.stringify([job, Object.entries(matrix).sort(), step, os, shard]);
}

/**
 * Whether `later` is a re-run of `earlier`. A leg without results has no label, so any re-run of its step replaces it.
 * Such a leg does not replace one with results, which does no harm: a leg without results fails the report anyway.
 */
function replaces(later: Leg, earlier: Leg): boolean {
  const sameLabel = earlier.label === null || earlier.label === later.label;
  return later.attempt > earlier.attempt && sameLabel && slotOf(later) === slotOf(earlier);
}

/** The latest attempt of each leg. Artifact ids do not rise with time, so only the recorded attempt can tell. */
export function latestAttempts<T extends { leg: Leg }>(uploads: readonly T[]): T[] {
  // A workflow may upload a step's folder once more by itself.
  const distinct = [...new Map(uploads.map((upload) => [upload.leg.id, upload])).values()];
  return distinct.filter((upload) => !distinct.some(({ leg }) => replaces(leg, upload.leg)));
}
