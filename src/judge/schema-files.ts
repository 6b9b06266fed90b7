import { dirname, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { memoize, perObject } from '../base/memo.ts';
import type { Content } from '../suite/cases/content.ts';
import type { SuiteFiles } from '../suite/files/suite-files.ts';
import type { ParsedCase, SuiteBase } from '../suite/model.ts';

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
