import type { Manifest, Result } from '../manifest/schema.ts';

/** What the implementation is doing. It counts runs, of which a repeated case has several. */
export interface Activity {
  planned: number;
  ended: number;
  /** The longest first. */
  underWay: { id: string; elapsedMs: number; timeoutMs: number }[];
}

export interface RunStart {
  suite: string;
  implementation: string;
  total: number;
  repeat?: Manifest['repeat'];
  activity?(): Activity;
}

/** Is told of each result as it comes, and of the manifest at the end. */
export interface Reporter {
  onStart?(start: RunStart): void;
  onResult?(result: Result): void;
  onEnd(manifest: Manifest): void | Promise<void>;
  /** Erases whatever was shown live. Call it also when a run ends with no manifest; a second call does nothing. */
  close?(): void;
}

export interface Appearance {
  color: boolean;
  verbose: boolean;
}

export interface Screen extends Appearance {
  /** One of REPORTER_NAMES. */
  name: string;
  /** Its owner must listen for its `error` event, as for any stream that is written to. */
  stream: NodeJS.WriteStream;
}

export interface ReportFile {
  /** Its name under --out. */
  name: string;
  /** How the file starts, which tells it from another tool's file of the same name. */
  opening: RegExp;
}

/** A row in the table of reports, which is in reporters.ts. */
export interface Report {
  file?: ReportFile;
  /** Its name for --reporter. */
  name?: string;
  /** The whole report, in pieces. A library that only this report needs is loaded here. */
  pieces(manifest: Manifest, appearance: Appearance): Iterable<string> | Promise<Iterable<string>>;
  /** What it shows on the screen while the cases run. */
  live?(screen: Screen): Omit<Reporter, 'onEnd'>;
}
