import { join } from 'node:path';
import { memoize } from '../base/memo.ts';
import { absoluteCommand } from '../exec/command.ts';
import { digestOf, sha256 } from '../json/digest.ts';
import { stringifyJson } from '../json/stringify.ts';
import type { Json } from '../json/value.ts';
import { type Content, fileOf, inlineBytes, isTemplate } from './content.ts';
import { inputsOf } from './inputs.ts';
import type { LoadedSuite } from './load.ts';
import type { Case, KindSpec } from './model.ts';

const NOT_KEYS = { locate: undefined, stdin: undefined };

/** RFC 8785 would round a long integer and refuse a lone surrogate, so data stands as the hash of its exact text. */
function dataHash(data: unknown): string {
  return sha256(stringifyJson(data as Json, { sortKeys: true }));
}

function* records(suite: LoadedSuite): Generator<unknown> {
  const { files, settings, root } = suite;
  const folderHash = memoize((folder: string) =>
    dataHash(files.list(folder).map((name) => [name, files.hash(join(folder, name))])),
  );
  const contentHash = (source: Content, { fixture_dir }: Case): string | null => {
    const file = fileOf(source);
    if (file !== undefined) return files.hash(files.pathOf(file, fixture_dir));
    return (isTemplate(source) ? 'template:' : '') + sha256(inlineBytes(source));
  };
  const filters = [...settings.filters].map(([name, { jsonata, run, here }]) => {
    const scripts = run ? files.among(absoluteCommand(run, { root, here })).map(files.hash) : [];
    return [name, { jsonata, run, scripts }];
  });
  const { masks, prefix_args, unset_env, secrets, substitutions } = settings;
  yield {
    settings: dataHash({ masks, prefix_args, unset_env, secrets, substitutions, filters: Object.fromEntries(filters) }),
  };
  for (const testCase of suite.cases) {
    const inputs = inputsOf(testCase, suite, suite.kinds[testCase.expect.kind] as KindSpec);
    const contents = inputs.contents.map((source) => contentHash(source, testCase));
    yield {
      id: testCase.id,
      keys: dataHash(Object.assign({}, testCase, NOT_KEYS, testCase.files && { files: Object.keys(testCase.files) })),
      reads: [...contents, ...inputs.files.map(files.hash), ...inputs.folders.map(folderHash)],
    };
  }
}

/** Covers the cases, the bytes that they read, and the settings that judge them; never where the suite lies. */
export function suiteDigest(suite: LoadedSuite): string {
  return digestOf(records(suite));
}
