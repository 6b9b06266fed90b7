import { memoize } from '../../base/memo.ts';
import { pathWithin } from '../../base/paths.ts';
import { pathsOf } from '../cases/inputs.ts';
import type { Case, Suite } from '../model.ts';

/**
 * Adds to the cases' inputs the files that their schemas reach and that no case names otherwise, and gives those.
 * A file that the digest covers already is left out, so that the digests of stored manifests hold.
 */
export async function addReachedFiles(suite: Suite): Promise<Set<string>> {
  const added = new Set<string>();
  const cases = (suite.cases as Case<{ schema?: string }>[]).filter(({ expect }) => expect.schema !== undefined);
  if (cases.length === 0) return added;
  const { gatherSchema } = await import('./link.ts');
  const named = new Set(suite.cases.flatMap((testCase) => pathsOf(testCase, suite)));
  const folders = [...new Set(suite.cases.flatMap(({ inputs }) => inputs.folders))];
  const isNamed = memoize(
    (path: string) => named.has(path) || folders.some((folder) => pathWithin(folder, path) !== undefined),
  );
  for (const { expect, fixture_dir, inputs } of cases) {
    const { files } = await gatherSchema(suite.files, suite.files.pathOf(expect.schema as string, fixture_dir));
    for (const path of files.filter((file) => !isNamed(file))) {
      inputs.files.push(path);
      added.add(path);
    }
  }
  return added;
}
