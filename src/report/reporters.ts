import { resolve } from 'node:path';
import { textsOf, writeWhole } from '../base/write-file.ts';
import type { Manifest } from '../manifest/schema.ts';
import { junitPieces } from './formats/junit.ts';
import { createProgress, type Progress } from './formats/progress.ts';
import { tapLines } from './formats/tap.ts';
import { terminalPieces } from './formats/terminal.ts';
import { printTo } from './print.ts';

/** What --reporter may take. */
export const REPORTER_NAMES = ['pretty', 'tap'] as const;

export interface Screen {
  name: (typeof REPORTER_NAMES)[number];
  /** The stream's owner must listen for its `error` event. */
  stream: NodeJS.WriteStream;
  color: boolean;
  verbose: boolean;
}

export interface ReporterOptions {
  out?: string;
  manifestOut?: string;
  screen?: Screen;
}

interface Reporter extends Partial<Progress> {
  close(): void;
  onEnd(manifest: Manifest): Promise<void>;
}

/** Yields indented JSON with each result on one line, so that grep and diff work on it. */
export function* manifestPieces({ results, ...rest }: Manifest): Iterable<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "results": [`;
  yield* textsOf(results, (result, at) => `${at > 0 ? ',' : ''}\n    ${JSON.stringify(result)}`);
  yield '\n  ]\n}\n';
}

/**
 * The files that --out writes. `opening` is how a file starts, which tells it from another tool's of the same name. The
 * manifest stays last: once it is there, the others are whole.
 */
export const REPORT_FILES = {
  tap: { name: 'results.tap', opening: /^TAP version 14\r?\n# conform: /, pieces: tapLines },
  junit: { name: 'junit.xml', opening: /^<\?xml .*<property name="suite\.digest"/s, pieces: junitPieces },
  manifest: { name: 'manifest.json', opening: /^\{\s*"format": \d+,\s*"implementation": /, pieces: manifestPieces },
};

export function reportPaths(folder: string): Record<string, string> {
  return Object.fromEntries(Object.entries(REPORT_FILES).map(([key, { name }]) => [key, resolve(folder, name)]));
}

/** Joins the reports that were asked for. The files come first, so that a closed or slow screen cannot lose them. */
export function createReporter({ out, manifestOut, screen }: ReporterOptions): Reporter {
  const progress = screen?.name === 'pretty' ? createProgress(screen.stream, screen.color) : undefined;
  return {
    onStart: progress?.onStart,
    onResult: progress?.onResult,
    close: () => progress?.close(),
    async onEnd(manifest): Promise<void> {
      progress?.close();
      if (out !== undefined) {
        for (const { name, pieces } of Object.values(REPORT_FILES))
          writeWhole(resolve(out, name), await pieces(manifest));
      }
      if (manifestOut !== undefined) writeWhole(manifestOut, manifestPieces(manifest));
      if (!screen) return;
      await printTo(screen.stream, screen.name === 'tap' ? tapLines(manifest) : await terminalPieces(manifest, screen));
    },
  };
}
