import { dirname, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { memoize, perObject } from '../../base/memo.ts';
import { pathWithin } from '../../base/paths.ts';
import type { Content } from '../cases/content.ts';
import { pathsOf } from '../cases/inputs.ts';
import { withNested } from '../cases/nested.ts';
import type { SuiteFiles } from '../files/suite-files.ts';
import type { Case, KindTable, ParsedCase, SuiteBase } from '../model.ts';

// Format 1 locks and the digests in stored manifests rest on exactly this guess from a schema's text, so it must not
// change. `withReachedFiles` adds the files that it misses.

/** The file in a `$ref`, in JSON or YAML. */
const REFERENCE = /\$ref["']?\s*:\s*["']?([^"'#\s,}]+)/g;

const referredTo = perObject((files: SuiteFiles) =>
  memoize((schema: string): Content[] => {
    const found = new Set([schema]);
    for (const path of found) {
      const text = files.has(path) ? files.read(path).toString() : '';
      for (const [, address = ''] of text.matchAll(REFERENCE)) {
        // A whole address, as under an $id, is looked for by its last step.
        const target = resolve(dirname(path), percentDecoded(address.replace(/^\w+:.*\//, '')));
        if (files.has(target)) found.add(target);
      }
    }
    return [...found].slice(1).map((path) => ({ file: `./${files.nameOf(path)}` }));
  }),
);

/** A case's schema and the files that it seems to refer to, so that the digest and the lock cover them. */
export function schemaFiles(
  { expect: { schema }, fixture_dir }: ParsedCase<{ schema?: string }>,
  { files }: SuiteBase,
): Content[] {
  return schema === undefined ? [] : [{ file: schema }, ...referredTo(files)(files.pathOf(schema, fixture_dir))];
}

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
  const { gatheredSchemas } = await import('./link.ts');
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
      const schema = await gatheredSchemas(suite.files)(suite.files.pathOf(name, fixture_dir));
      added.push(...schema.files.filter((file) => !isNamed(file)));
    }
    for (const path of added) reachedFiles.add(path);
    cases.push(added.length ? { ...testCase, inputs: { ...inputs, files: [...inputs.files, ...added] } } : testCase);
  }
  return { cases, reachedFiles };
}
