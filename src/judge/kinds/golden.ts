import { dirname, join } from 'node:path';
import { shownPath } from '../../base/paths.ts';
import { visible } from '../../base/visible.ts';
import { textMutants } from '../audit/text-mutants.ts';
import { compareGolden } from '../golden/compare.ts';
import { digestEntry, FILES, linesEntry, needsDigest, otherFiles, readGolden } from '../golden/entries.ts';
import { folderFaults, goldenFolderOf, writeGolden } from '../golden/folder.ts';
import { GOLDEN_KEYS, type GoldenExpect, goldenView } from '../golden/view.ts';
import type { Expectation, Failure, FileChange, Kind, Mutant, Observation, Recording, Trial } from '../kind.ts';

async function prepare(trial: Trial<GoldenExpect>): Promise<Expectation> {
  const folder = goldenFolderOf(trial.testCase, trial.suite);
  const recorded = readGolden(trial.suite, folder);
  const view = await goldenView(trial);
  const compare = (observation: Observation): Promise<Failure | undefined> =>
    compareGolden(trial, view, recorded, folder, observation);
  return {
    exitCodes: recorded.status,
    exitPlace: { file: shownPath(join(folder, 'status')), line: 1 },
    judge: async (observation) => ({ failure: await compare(observation) }),
    explain: (observation) => (observation.ending.type === 'exit' ? compare(observation) : undefined),
    leniency(right, wrong): string {
      if (wrong.stdout !== right.stdout) return 'mask';
      if (wrong.stderr !== right.stderr) return view.ignores('stderr') ? 'ignore_stderr' : 'mask';
      const changed = [...(right.changes ?? []), ...(wrong.changes ?? [])].find(
        (change) => !right.changes?.includes(change) || !wrong.changes?.includes(change),
      );
      return view.ignores(FILES + changed?.name) ? 'ignore_files' : 'filter';
    },
  };
}

async function draft(trial: Trial<GoldenExpect>, observation: Observation): Promise<Recording | Failure> {
  const view = await goldenView(trial);
  const entries = [
    linesEntry('status', [observation.ending.type === 'exit' ? observation.ending.code : '']),
    ...otherFiles(trial.suite, goldenFolderOf(trial.testCase, trial.suite)),
  ];
  const deleted: string[] = [];
  for (const change of view.entriesOf(observation)) {
    const { name } = change;
    if (change.type === 'special') {
      return {
        reason: 'mismatch',
        problems: [`${visible(name)} is ${change.what}, which a golden cannot hold; add it to ignore_files`],
      };
    }
    if (
      change.type === 'written' &&
      view.decoderOf(name) === undefined &&
      (await view.masked(name, change.read())).includes(dirname(trial.context.cwd))
    ) {
      return {
        reason: 'mismatch',
        problems: [
          `${visible(name)} holds the path of a temporary folder, so it would never match again; mask it, or ignore it`,
        ],
      };
    }
    if (change.type === 'deleted') deleted.push(name.slice(FILES.length));
    else if (needsDigest(name, view.decoderOf(name) === undefined ? change.size : 0))
      entries.push(digestEntry(name, await view.masked(name, change.read())));
    else if (change.size > 0 || name.startsWith(FILES)) entries.push([name, change.read()]);
  }
  return new Map(deleted.length ? [...entries, linesEntry('deleted', deleted)] : entries);
}

function* mutants({ stdout, stderr, changes = [] }: Observation): Generator<Mutant> {
  const written = (name: string, bytes: Buffer): FileChange => ({
    type: 'written',
    name,
    size: bytes.length,
    read: () => bytes,
  });
  yield* textMutants(stdout, 'stdout', (changed) => ({ stdout: changed }));
  yield* textMutants(stderr, 'stderr', (changed) => ({ stderr: changed }));
  yield {
    change: 'the file "extra" written',
    apply: () => ({ changes: [...changes, written('extra', Buffer.from('x'))] }),
  };
  for (const [index, change] of changes.entries()) {
    const name = visible(FILES + change.name);
    yield {
      change: `${name}: not ${change.type === 'deleted' ? 'deleted' : 'written'}`,
      apply: () => ({ changes: changes.toSpliced(index, 1) }),
    };
    if (change.type !== 'written') continue;
    yield* textMutants(change.read(), name, (changed) => ({
      changes: changes.with(index, written(change.name, changed)),
    })).slice(0, 3);
  }
}

export const golden: Kind<GoldenExpect> = {
  keys: GOLDEN_KEYS,
  isolated: true,
  seesFiles: true,
  uses: (testCase, suite) => ({
    folder: goldenFolderOf(testCase, suite),
    filters: Object.values(testCase.expect.decode ?? {}),
  }),
  faults: folderFaults,
  prepare,
  mutants,
  recorder: {
    target: goldenFolderOf,
    draft,
    write: (folder, entries, suite) => writeGolden(suite, folder, entries as Map<string, Buffer>),
  },
};
