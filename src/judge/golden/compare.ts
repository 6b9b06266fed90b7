import { join } from 'node:path';
import { shownPath } from '../../base/paths.ts';
import { plural, visible } from '../../base/visible.ts';
import { sha256 } from '../../json/digest.ts';
import { FilterChain } from '../filtering.ts';
import { firstProblems, Rejection } from '../judge.ts';
import type { Failure, FileChange, Observation, Trial } from '../kind.ts';
import { bytesDifference, type Difference } from '../text-diff.ts';
import { FILES, type Golden, type Stored } from './entries.ts';
import type { GoldenView } from './view.ts';

const MOST_DIFFS = 3;
const NOTHING = Buffer.alloc(0);

type Written = Extract<FileChange, { type: 'written' }>;

interface Finding extends Partial<Difference> {
  name: string;
  summary: string;
  /** The golden's file, if it has one for this entry. */
  path?: string;
  undecodable?: boolean;
}

async function contentDifference(
  trial: Trial,
  view: GoldenView,
  stored: Stored,
  { name, read }: Written,
): Promise<Omit<Finding, 'name'> | undefined> {
  const actual = await view.masked(name, read());
  if (!stored.bytes) {
    if (sha256(actual) === stored.sha256 && actual.length === stored.size) return undefined;
    return { summary: `has another SHA-256 (expected ${plural(stored.size, 'byte')}, got ${actual.length})` };
  }
  const expected = await view.masked(name, stored.bytes);
  if (expected.equals(actual)) return undefined;
  const decoder = view.decoderOf(name);
  if (decoder === undefined) return bytesDifference(expected, actual);
  const decodedExpected = await new FilterChain(trial, 'expected', decoder).onAll(expected);
  try {
    const decodedActual = await new FilterChain(trial, 'response', decoder).onAll(actual);
    if (decodedExpected.equals(decodedActual)) return undefined;
    const { summary, diff } = bytesDifference(decodedExpected, decodedActual);
    return { summary: `once decoded, ${summary}`, diff };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { summary: `cannot be decoded: ${error.message}`, undecodable: true };
  }
}

async function* findingsOf(
  trial: Trial,
  view: GoldenView,
  golden: Golden,
  folder: string,
  observation: Observation,
): AsyncGenerator<Finding> {
  const unseen = new Map([...golden.entries].filter(([name]) => !view.ignores(name)));
  const undeleted = new Set(golden.deleted.map((name) => FILES + name).filter((name) => !view.ignores(name)));
  for (const change of view.entriesOf(observation)) {
    const { name } = change;
    if (change.type === 'deleted') {
      if (!undeleted.delete(name)) yield { name, summary: 'was deleted, and should not be' };
      continue;
    }
    const stored = unseen.get(name);
    unseen.delete(name);
    if (change.type === 'special')
      yield { name, summary: `is ${change.what}; only regular files can be compared`, path: stored?.path };
    else if (!stored && name.startsWith(FILES))
      yield { name, summary: `was written (${plural(change.size, 'byte')}), and should not be` };
    else {
      const difference = await contentDifference(trial, view, stored ?? { path: '', bytes: NOTHING }, change);
      if (difference)
        yield { name, path: stored?.path, ...difference, ...(stored ? {} : { summary: 'should be empty' }) };
    }
  }
  for (const [name, { path }] of unseen) yield { name, summary: 'was not written', path };
  for (const name of undeleted)
    yield {
      name,
      summary: 'was not deleted',
      path: join(folder, 'deleted'),
      line: golden.deleted.indexOf(name.slice(FILES.length)) + 1,
    };
}

/** One problem for each entry that differs, apart from the status. */
export async function compareGolden(
  trial: Trial,
  view: GoldenView,
  golden: Golden,
  folder: string,
  observation: Observation,
): Promise<Failure | undefined> {
  const findings: Finding[] = [];
  for await (const finding of findingsOf(trial, view, golden, folder, observation)) findings.push(finding);
  if (findings.length === 0) return undefined;
  const located = findings.find(({ path }) => path);
  const diffs = findings.filter(({ diff }) => diff).slice(0, MOST_DIFFS);
  return {
    reason: findings.some(({ undecodable }) => undecodable) ? 'bad-output' : 'mismatch',
    problems: firstProblems(findings.map(({ name, summary }) => `${visible(name)} ${summary}`)),
    diff:
      diffs.map(({ name, diff }) => (findings.length > 1 ? `@ ${visible(name)}\n${diff}` : diff)).join('\n') ||
      undefined,
    showsStderr: diffs.some(({ name }) => name === 'stderr'),
    place: { file: shownPath(located?.path ?? join(folder, 'status')), line: located?.line ?? 1 },
  };
}
