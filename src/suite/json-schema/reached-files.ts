import { memoize } from '../../base/memo.ts';
import { pathWithin } from '../../base/paths.ts';
import { pathsOf } from '../cases/inputs.ts';
import { withNested } from '../cases/nested.ts';
import type { Case, KindTable, SuiteBase } from '../model.ts';

/**
 * Adds to the cases' inputs the files that their schemas reach and that no case names otherwise, and lists those.
 * A file that the digest covers already is left out, so that the digests of stored manifests hold.
 */
export async function withReachedFiles(
  all: Case[],
  suite: SuiteBase,
  kinds: KindTable,
): Promise<{ cases: Case[]; reachedFiles: Set<string> }> {
  const schemasOf = (testCase: Case): string[] =>
    withNested(testCase as Case<{ schema?: string }>, kinds).flatMap(({ expect }) => expect.schema ?? []);
  const reachedFiles = new Set<string>();
  if (all.every((testCase) => schemasOf(testCase).length === 0)) return { cases: all, reachedFiles };
  const { gatherSchema } = await import('./link.ts');
  const named = new Set(all.flatMap((testCase) => pathsOf(testCase, suite)));
  const folders = [...new Set(all.flatMap(({ inputs }) => inputs.folders))];
  const isNamed = memoize(
    (path: string) => named.has(path) || folders.some((folder) => pathWithin(folder, path) !== undefined),
  );
  const cases: Case[] = [];
  for (const testCase of all) {
    const { fixture_dir, inputs } = testCase;
    const added: string[] = [];
    for (const name of schemasOf(testCase)) {
      const schema = await gatherSchema(suite.files, suite.files.pathOf(name, fixture_dir));
      added.push(...schema.files.filter((file) => !isNamed(file)));
    }
    for (const path of added) reachedFiles.add(path);
    cases.push(added.length ? { ...testCase, inputs: { ...inputs, files: [...inputs.files, ...added] } } : testCase);
  }
  return { cases, reachedFiles };
}
