import { textOfBytes } from '../../base/text/byte-text.ts';
import { type Json, objectOf } from '../../json/value.ts';
import { FilterChain } from '../../judge/filtering.ts';
import type { Answers } from '../../judge/kind.ts';
import { readGolden, traitOf } from './entries.ts';
import { goldenFolderOf } from './folder.ts';
import { type GoldenExpect, goldenView } from './view.ts';

/** All that a golden would record, by the names of its entries. */
export const GOLDEN_ANSWERS: Answers<GoldenExpect> = {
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
