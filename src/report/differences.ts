import type { Manifest } from '../manifest/schema.ts';
import { selectionText } from './wording.ts';

export interface Difference {
  /** In the plural, as in "suite versions". */
  what: string;
  /** One for each run. */
  values: string[];
}

const SUITE_ASPECTS: Record<string, (manifest: Manifest) => string> = {
  suites: ({ suite }) => suite.name,
  'suite versions': ({ suite }) => suite.version ?? 'no version',
  'suite contents': ({ suite }) => suite.digest,
};

/** Why these runs are not like for like. Of a suite's name, version and contents, only the first to differ is listed. */
export function differences(manifests: Manifest[]): Difference[] {
  const differing = ([what, describe]: [string, (manifest: Manifest) => string]): Difference[] => {
    const values = manifests.map(describe);
    if (new Set(values).size < 2) return [];
    return [{ what, values: values.map((value) => value.replace(/^(sha256:\w{12})\w+$/, '$1…')) }];
  };
  return [
    ...Object.entries(SUITE_ASPECTS).flatMap(differing).slice(0, 1),
    ...differing(['selections', (manifest) => selectionText(manifest) || 'the whole suite']),
  ];
}
