import { join } from 'node:path';
import { unlessFaulty } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { textOfBytes } from '../../base/text/byte-text.ts';
import { plural, visible } from '../../base/text/visible.ts';
import { type Json, objectOf } from '../../json/value.ts';
import { exitPart, termParts } from '../../judge/expected.ts';
import { FilterChain } from '../../judge/filtering.ts';
import type {
  Answers,
  Expectation,
  ExpectedPart,
  Kind,
  Mutant,
  Observation,
  PreparedCase,
  WrittenCase,
} from '../../judge/kind.ts';
import { textMutants } from '../../judge/mutants.ts';
import type { Case, Suite } from '../../suite/model.ts';
import { compareGolden, GOLDEN_KEYS, type GoldenExpect, goldenView, writtenFile } from './compare.ts';
import { draftGolden, findGoldenFolder, goldenFolderOf, orphanedGoldens, writeGolden } from './draft.ts';
import { FILES, formatOf, readGolden, traitOf } from './entries.ts';

/** All that a golden would record, by the names of its entries. */
const GOLDEN_ANSWERS: Answers<GoldenExpect> = {
  async read(prepared, observation): Promise<Json> {
    const view = await goldenView(prepared);
    const entries: [string, Json][] = [];
    for (const change of view.entriesOf(observation)) {
      const { name } = change;
      if (change.type === 'written') {
        const decoder = new FilterChain(prepared, 'response', view.decoderOf(name));
        entries.push([name, textOfBytes(await decoder.onAll(await view.masked(name, change.read())))]);
      } else if (change.type === 'deleted' || change.type === 'special') entries.push([`${change.type} ${name}`, true]);
      // A folder that holds something is judged by that, which may be ignored.
      else if (change.type !== 'folder' || change.empty) entries.push([`${change.type} ${name}`, traitOf(change)]);
    }
    return objectOf(entries);
  },
  storedExitCode: (testCase, suite) => readGolden(suite, goldenFolderOf(testCase)).status,
};

async function expectation(prepared: PreparedCase<GoldenExpect>): Promise<Expectation> {
  const folder = goldenFolderOf(prepared.testCase);
  const recorded = readGolden(prepared.suite, folder);
  const view = await goldenView(prepared);
  const loaded = { ...recorded, prepared, view, folder };
  return {
    exitCodes: recorded.status,
    exitPlace: { file: shownPath(join(folder, 'status')), line: 1 },
    judge: async (observation) => ({ failure: await compareGolden(loaded, observation) }),
    explain: (observation) => (observation.ending.type === 'exit' ? compareGolden(loaded, observation) : undefined),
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

function expected({ suite, testCase }: WrittenCase<GoldenExpect>): ExpectedPart[] {
  const folder = goldenFolderOf(testCase);
  const { status, entries, deleted, tree } = readGolden(suite, folder);
  const contents = Array.from(entries, ([name, stored]): ExpectedPart => {
    const what = name.replace(FILES, 'file ');
    const place = { file: shownPath(stored.path) };
    if (stored.bytes) return { what, content: stored.bytes, place, minor: !stored.bytes.length && what === name };
    return { what: `${what} of ${plural(stored.size, 'byte')}, with the SHA-256 ${stored.sha256}`, place };
  });
  return [
    { ...exitPart(status), place: { file: shownPath(join(folder, 'status')) } },
    // Names are sorted, and a reader looks for stdout first.
    ...contents.reverse(),
    ...deleted.map((name) => ({ what: `${name} is deleted` })),
    ...Array.from(tree, ([name, trait]) => ({ what: `${name} is ${trait}` })),
    ...termParts(testCase.expect, 'ignore_stderr', 'ignore_files', 'decode'),
  ];
}

function isLegacy(testCase: Case, suite: Suite): boolean {
  return unlessFaulty(() => formatOf(suite, goldenFolderOf(testCase))) === 1;
}

function* mutants({ stdout, stderr, changes = [] }: Observation): Generator<Mutant> {
  yield* textMutants(stdout);
  yield* textMutants(stderr, 'stderr', (changed) => ({ stderr: changed }));
  yield {
    change: 'the file "extra" written',
    apply: () => ({ changes: [...changes, writtenFile('extra', Buffer.from('x'))] }),
  };
  for (const [index, change] of changes.entries()) {
    const name = visible(FILES + change.name);
    if (change.type === 'special' || (change.type === 'folder' && !change.empty)) continue;
    const what = change.type === 'deleted' || change.type === 'written' ? change.type : visible(traitOf(change));
    yield {
      change: `${name}: ${what === 'not executable' ? 'still executable' : `not ${what}`}`,
      apply: () => ({ changes: changes.toSpliced(index, 1) }),
    };
    if (change.type !== 'written') continue;
    yield* textMutants(change.read(), name, (changed) => ({
      changes: changes.with(index, writtenFile(change.name, changed)),
    })).slice(0, 3);
  }
}

export const golden: Kind<GoldenExpect> = {
  keys: GOLDEN_KEYS,
  isolated: true,
  standsAlone: 'it is the recording of a whole run',
  observing: (testCase, suite) => ({ files: true, legacy: isLegacy(testCase, suite) }),
  uses: (testCase, suite) => ({
    golden: findGoldenFolder(testCase.id, suite),
    filters: Object.values(testCase.expect.decode ?? {}),
  }),
  check: async (cases, suite) => ({ faults: orphanedGoldens(cases, suite) }),
  expectation,
  expected,
  expectedStderr({ suite: { files }, testCase }): Buffer | undefined {
    const path = join(goldenFolderOf(testCase), 'stderr');
    return files.has(path) ? files.read(path) : undefined;
  },
  mutants,
  answers: GOLDEN_ANSWERS,
  recorder: {
    target: goldenFolderOf,
    draft: draftGolden,
    write: (folder, entries, suite) => writeGolden(suite, folder, entries as Map<string, Buffer>),
  },
};
