import { basename, dirname, join } from 'node:path';
import { SuiteError } from '../../base/errors.ts';
import { shownPath } from '../../base/paths.ts';
import { visible } from '../../base/text/visible.ts';
import { BadResponse } from '../../judge/judge.ts';
import type { Observation, PreparedCase, Recording } from '../../judge/kind.ts';
import { isTooLong } from '../../suite/files/id-path.ts';
import type { Suite } from '../../suite/model.ts';
import { digestEntry, FILES, isEntry, linesEntry, needsDigest, traitOf, treeEntry } from './entries.ts';
import { goldenFolderOf } from './folder.ts';
import { FORMAT, formatOf, markerEntry } from './format.ts';
import { encodeName, storedNames } from './stored-names.ts';
import { type GoldenExpect, goldenView } from './view.ts';

/** The nearest `.gitignore` wins, so no rule of the repository or the user, such as `*.log`, hides a recorded file. */
const UNIGNORE: [string, Buffer] = ['.gitignore', Buffer.from('!/files/\n!/files/**\n')];

/** Whatever else a person keeps in a golden's folder, which recording must not lose. */
function otherFiles(suite: Suite, folder: string): [string, Buffer][] {
  const format = formatOf(suite, folder);
  const names = suite.files.list(folder).filter((name) => !isEntry(name, format));
  const inTheWay = names.find((name) => isEntry(name.toLowerCase().replace(/\/.*/s, ''), FORMAT));
  if (inTheWay === undefined) return names.map((name) => [name, suite.files.read(join(folder, name))]);
  throw new SuiteError(
    `${shownPath(join(folder, inTheWay))} is a file of your own, and a new golden needs its name; rename it`,
  );
}

function refuse(name: string, problem: string): never {
  throw new BadResponse('mismatch', `${visible(name)} ${problem}`);
}

/** The files of a golden that the observation would pass. */
export async function draftGolden(prepared: PreparedCase<GoldenExpect>, observation: Observation): Promise<Recording> {
  const others = otherFiles(prepared.suite, goldenFolderOf(prepared.testCase));
  const view = await goldenView(prepared);
  const temporaryName = basename(dirname(prepared.conditions.cwd));
  const refuseTemporary = (name: string, content: string | Buffer): void => {
    if (content.includes(temporaryName))
      refuse(name, 'holds the path of a temporary folder, so it would never match again; mask it, or ignore it');
  };
  const contents: [string, Buffer][] = [];
  const deleted: string[] = [];
  const tree: [string, string][] = [];
  for (const change of view.entriesOf(observation)) {
    const { name } = change;
    refuseTemporary(name, name);
    if (change.type === 'special')
      refuse(name, `is ${change.what}, which a golden cannot hold; add it to ignore_files`);
    else if (change.type === 'deleted') deleted.push(encodeName(name.slice(FILES.length)));
    else if (change.type === 'written') {
      const bytes = change.read();
      const masked = await view.masked(name, bytes);
      const isDecoded = view.decoderOf(name) !== undefined;
      if (!isDecoded) refuseTemporary(name, masked);
      if (needsDigest(name, isDecoded ? 0 : bytes.length)) contents.push(digestEntry(name, masked));
      else if (bytes.length > 0 || name.startsWith(FILES)) contents.push([name, bytes]);
    } else if (change.type !== 'folder' || change.empty) {
      refuseTemporary(name, traitOf(change));
      tree.push([name.slice(FILES.length), traitOf(change)]);
    }
  }
  const storedName = storedNames(contents.map(([name]) => name));
  const entries = new Map([
    markerEntry(),
    linesEntry('status', [observation.ending.type === 'exit' ? observation.ending.code : '']),
    ...(deleted.length ? [linesEntry('deleted', deleted)] : []),
    ...(tree.length ? [treeEntry(tree)] : []),
    ...(contents.some(([name]) => name.startsWith(FILES)) ? [UNIGNORE] : []),
    ...others,
  ]);
  for (const [name, bytes] of contents) {
    if (isTooLong(storedName(name))) refuse(name, 'has too long a name for a golden; add it to ignore_files');
    entries.set(storedName(name), bytes);
  }
  return entries;
}
