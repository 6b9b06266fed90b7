import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, succeeds } from '../base/errors.ts';
import { cacheFolder } from '../base/paths.ts';
import { writeWhole } from '../base/write-file.ts';
import { programOf } from '../implementation/program.ts';
import type { Result } from '../manifest/schema.ts';
import type { Suite } from '../suite/model.ts';
import type { RunOptions } from './options/options.ts';

// The memory of --last-failed: a list of ids for each folder, suite and implementation.

/** The label is no part of the key, since it changes with the implementation's version. */
function memoryFile(suite: Suite, options: RunOptions): string {
  const { name, written } = programOf(suite, options);
  const program = options.function === undefined ? (name ?? written) : resolve(options.function);
  const cases = options.cases && resolve(options.cases);
  const key = [process.cwd(), suite.root, suite.name, options.preset, cases, program, options.interpreter];
  return cacheFolder('last-failed', `${hash('sha256', JSON.stringify(key)).slice(0, 32)}.json`);
}

/** A missing or damaged file is an empty memory, after which every case runs. */
function idsIn(file: string): Set<string> {
  return attempt(() => new Set<string>(JSON.parse(readFileSync(file, 'utf8')))) ?? new Set();
}

export function lastFailures(suite: Suite, options: RunOptions): Set<string> {
  return idsIn(memoryFile(suite, options));
}

/** A case that did not run keeps its earlier entry. Returns false if the cache cannot be written. */
export function rememberFailures(suite: Suite, options: RunOptions, results: readonly Result[]): boolean {
  const file = memoryFile(suite, options);
  const failed = idsIn(file);
  const changed = results.filter(({ id, ok, status }) => status !== 'not-run' && ok === failed.has(id));
  if (changed.length === 0) return true;
  for (const { id } of changed) if (!failed.delete(id)) failed.add(id);
  return succeeds(() => writeWhole(file, JSON.stringify([...failed])));
}
