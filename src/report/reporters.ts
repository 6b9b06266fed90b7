import { resolve } from 'node:path';
import { SetupError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import { writeWhole } from '../base/write-file.ts';
import { junitReport } from './formats/junit.ts';
import { manifestReport } from './formats/manifest.ts';
import { tapReport } from './formats/tap.ts';
import { terminalReport } from './formats/terminal.ts';
import { printTo } from './print.ts';
import type { Report, Reporter, ReportFile, Screen } from './report.ts';

export type { Reporter, RunStart, Screen } from './report.ts';

/** A new report is a file in formats/ and a row here. The manifest stays last: once it is there, the others are whole. */
const REPORTS = {
  terminal: terminalReport,
  tap: tapReport,
  junit: junitReport,
  manifest: manifestReport,
} satisfies Record<string, Report>;

type Reports = typeof REPORTS;
type FileKey = { [Key in keyof Reports]: Reports[Key] extends { file: ReportFile } ? Key : never }[keyof Reports];
export type ReportPaths = Record<FileKey, string>;

const ROWS: [string, Report][] = Object.entries(REPORTS);

/** What --reporter may take. */
export const REPORTER_NAMES: string[] = ROWS.flatMap(([, { name }]) => name ?? []);

/** The reports that --out writes, in the order in which it writes them. */
export function reportFiles(folder: string): { key: string; path: string; opening: RegExp; report: Report }[] {
  return ROWS.flatMap(([key, report]) =>
    report.file ? { key, path: resolve(folder, report.file.name), opening: report.file.opening, report } : [],
  );
}

export function reportPaths(folder: string): ReportPaths {
  return Object.fromEntries(reportFiles(folder).map(({ key, path }) => [key, path])) as ReportPaths;
}

function fileReporter(report: Report, path: string): Reporter {
  return {
    onEnd: async (manifest) => writeWhole(path, await report.pieces(manifest, { color: false, verbose: false })),
  };
}

function screenReporter(screen: Screen): Reporter {
  const report = ROWS.find(([, { name }]) => name === screen.name)?.[1];
  if (!report) throw new SetupError(`there is no reporter ${quoted(screen.name)}; use ${REPORTER_NAMES.join(' or ')}`);
  return {
    ...report.live?.(screen),
    onEnd: async (manifest) => printTo(screen.stream, await report.pieces(manifest, screen)),
  };
}

export interface ReporterOptions {
  out?: string;
  manifestOut?: string;
  screen?: Screen;
}

/** Joins the reports that were asked for. The files come first, so that a closed or slow screen cannot lose them. */
export function createReporter({ out, manifestOut, screen }: ReporterOptions): Required<Reporter> {
  const reporters = [
    ...(out === undefined ? [] : reportFiles(out).map(({ report, path }) => fileReporter(report, path))),
    ...(manifestOut === undefined ? [] : [fileReporter(manifestReport, manifestOut)]),
    ...(screen ? [screenReporter(screen)] : []),
  ];
  const close = (): void => {
    for (const reporter of reporters) reporter.close?.();
  };
  return {
    onStart(start): void {
      for (const reporter of reporters) reporter.onStart?.(start);
    },
    onResult(result): void {
      for (const reporter of reporters) reporter.onResult?.(result);
    },
    async onEnd(manifest): Promise<void> {
      close();
      for (const reporter of reporters) await reporter.onEnd(manifest);
    },
    close,
  };
}
