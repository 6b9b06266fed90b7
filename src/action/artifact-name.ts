import { createHash, randomBytes } from 'node:crypto';
import type { Leg } from './leg.ts';

export const DEFAULT_NAME = /^conform-.*-[0-9a-f]{12}$/;
const LEG_MARK = /-leg([0-9a-f]{8})-[0-9a-f]{12}$/;
const WORD_LENGTH = 100;

function readable(word: string): string {
  return (word.match(/[\w@]+(?:\.\w+)*/g) ?? []).join('-').slice(0, WORD_LENGTH);
}

/** The name ends in a random part, because two calls of one reusable workflow can be alike in all else. */
export function defaultName(words: readonly string[]): string {
  return ['conform', ...words.map(readable).filter(Boolean), randomBytes(6).toString('hex')].join('-');
}

/** A short hash of the leg's place in the workflow. It leaves out each matrix value that could number a shard. */
export function markOf({ job, step, os, matrix, shard }: Leg): string {
  const count = Number(shard.split('/')[1] ?? 1);
  const mayNumber = (value: string): boolean => /^\d+(\/\d+)?$/.test(value) && Number.parseInt(value, 10) <= count;
  const entries = Object.entries(matrix).filter(([, value]) => !mayNumber(value));
  return createHash('sha256')
    .update(JSON.stringify([job, step, os, entries.sort()]))
    .digest('hex')
    .slice(0, 8);
}

/** What a leg's default name is made of. The mark lets a later run find the leg without downloading the others. */
export function nameWords(leg: Leg): string[] {
  return [leg.label ?? 'no-results', leg.os, leg.shard.replace('/', 'of'), `leg${markOf(leg)}`];
}

/** Version 1.0 put no mark in a name. */
export function markIn(name: string): string | undefined {
  return LEG_MARK.exec(name)?.[1];
}

/** Whether a default name may be that of results on this system, with a label that starts so. */
export function mayName(name: string, labelStart: string, os: string): boolean {
  const start = `conform-${readable(labelStart)}`;
  // Version 1.0 cut the words as a whole, so a long label can have pushed the system out.
  return name.startsWith(start) && (name.includes(`-${readable(os)}`) || name.length > WORD_LENGTH);
}
