import type { Manifest } from '../../manifest/schema.ts';
import type { Report } from '../report.ts';

/** Indented JSON with each result on one line, so that grep and diff work on it. */
export function* manifestPieces({ results, ...rest }: Manifest): Iterable<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "results": [`;
  let separator = '\n    ';
  for (const result of results) {
    yield separator + JSON.stringify(result);
    separator = ',\n    ';
  }
  yield '\n  ]\n}\n';
}

export const manifestReport = {
  file: { name: 'manifest.json', opening: /^\{\s*"format": \d+,\s*"implementation": / },
  pieces: manifestPieces,
} satisfies Report;
