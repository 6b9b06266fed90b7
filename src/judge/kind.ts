import type { Fault, Place } from '../base/errors.ts';
import type { Rules } from '../compare/json.ts';
import type { ExpressionThread } from '../exec/expressions/thread.ts';
import type { LeftFile } from '../exec/folders/changes.ts';
import type { Change, WorkFolder } from '../exec/folders/work-folders.ts';
import type { Launch, Launcher, ProcessResult, Session } from '../exec/process/process.ts';
import type { Json, JsonObject } from '../json/value.ts';
import type { ExitCodes } from '../suite/formats/schema-parts.ts';
import type { Case, KindSpec, Suite } from '../suite/model.ts';

export interface Message {
  text: string;
  /** Null where the map ignores the message, and undefined where it does not know it. */
  rule?: string | null;
  /** The whole of a finding in JSON, if it says more than its text. */
  finding?: Json;
}

/** How one validator's output is read. */
export interface MessageReader {
  exitCodes: ExitCodes;
  from: 'stdout' | 'stderr';
  /** The file of the work folder that is read in place of stdout. */
  file?: string;
  /** `what` names the output. Throws a BadResponse if it cannot be read. */
  read(output: Buffer, what: string, thread: ExpressionThread, timeoutMs: number): Promise<Message[]>;
}

/** One case, made ready to be run and judged. */
export interface PreparedCase<E = unknown> {
  suite: Suite;
  testCase: Case<E>;
  /** The launcher starts evaluators. Judging never starts the implementation. */
  launcher: Launcher;
  /** Where, and within what limits, the case runs. `env` lacks the implementation's own variables. */
  conditions: Omit<Launch, 'argv'>;
  /** The case's own arguments, as the implementation gets them. */
  args: string[];
  stdin: Buffer;
  /** Only an isolated case has a work folder. */
  folder?: WorkFolder;
  /** Replaces placeholders and substitutions. */
  fill(text: string): string;
  /** Writes the paths of the case's folders back as names, such as `{cwd}`. The streams have had this, unless `realPaths` is set. */
  namePaths(bytes: Buffer): Buffer;
  /** The case is a crash if its stderr holds any of these. */
  crashMatches: RegExp[];
  messages: MessageReader;
  /** The file that the expectation is about, if it stands among an exchange's `files`. */
  promisedFile?: string;
}

/** This much of a prepared case is enough to read what it gives and expects, with nothing run. */
export type WrittenCase<E = unknown> = Pick<PreparedCase<E>, 'suite' | 'testCase' | 'fill' | 'promisedFile'>;

/** A change to the work folder. A written file is read only if it has to be. */
export type FileChange =
  Exclude<Change, { type: 'written' }> | { type: 'written'; name: string; size: number; read(): Buffer };

/** What came back for one exchange of a dialogue. */
export interface Reply {
  /** The line is absent where none was due, or none came. */
  line?: Buffer;
  /** The promised files, as they were when the line arrived. */
  files: ReadonlyMap<string, LeftFile>;
  /** How the files that the line lists differed from that list, when it arrived. */
  listingProblems?: string[];
}

export interface Observation extends ProcessResult {
  changes?: FileChange[];
  replies?: Reply[];
  /** The files that are judged in place of stdout, with real paths in them. */
  responseFiles?: ReadonlyMap<string, LeftFile>;
  /** conform ended the process once it was known to be wrong, so how it ended says nothing. */
  cutShort?: boolean;
  /** In a round trip, this is what the implementation did when it was sent this stdout. */
  readBack?: Observation;
}

export const FAILURE_REASONS = [
  'suite-error',
  'not-runnable',
  'timeout',
  'output-limit',
  'crash',
  'exit-code',
  'bad-output',
  'schema',
  'verdict',
  'mismatch',
] as const;

export interface Failure {
  reason: (typeof FAILURE_REASONS)[number];
  /** Each problem is short and printable. */
  problems: string[];
  diff?: string;
  /** The case must be refused, and the implementation exited with 0. */
  accepted?: true;
  /** The diff has stderr in it, so no excerpt is needed. */
  showsStderr?: boolean;
  /** The file that was judged in place of stdout. */
  responseFile?: string;
  /** Where the expectation lives. Default: the case. */
  place?: Place;
}

/** The judgement of a plain pass is empty. */
export interface Judgement {
  failure?: Failure;
  /** The exit codes that the case allows, if its expectation could be read. */
  exitCodes?: ExitCodes;
  /** The name of the member of `any_of` that held. */
  chose?: string;
  verdict?: string;
  metrics?: Json;
  /** The rules that a validator named, if its answer could be read. */
  found?: string[];
  unmapped?: string[];
}

/** What a case expects, loaded and ready for any number of observations. */
export interface Expectation {
  exitCodes: ExitCodes;
  /** Where the exit code is expected, if not in the case. */
  exitPlace?: Place;
  /** This leads the problems of a process that did not end as it should. */
  endingHeading?: string;
  /** Judges a process that ended as it should. */
  judge(observation: Observation): Judgement | Promise<Judgement>;
  /** Tells what else is wrong with a process that did not end as it should. */
  explain?(observation: Observation): Promise<Failure | undefined> | undefined;
  /** Names, for `audit`, the feature that lets `wrong` pass as `right` does. */
  leniency(right: Observation, wrong: Observation): string | Promise<string>;
  /** This names, for `audit`, the feature that lets another exit code pass. Default: exit_code. */
  exitLeniency?: string;
}

/** One thing that a case expects, in words for a person. */
export interface ExpectedPart {
  /** The words are such as "exit code 0", or "stdout" before its content. */
  what: string;
  content?: Buffer;
  /** Where the content lives. */
  place?: Place;
  /** What it is made of, as "one of" is made of answers. */
  parts?: ExpectedPart[];
  /** It goes without saying, or tells only how answers are compared, so a failure need not show it. */
  minor?: boolean;
}

/** A passing observation, made wrong in one small way. */
export interface Mutant {
  change: string;
  apply(): Partial<Observation>;
}

/** A file's bytes, or a folder's files by name. */
export type Recording = Buffer | Map<string, Buffer>;

export interface DraftListener {
  /** Hears what the user should know of the recording. */
  remark(text: string): void;
  /** Hears what a stored file holds once it is decoded, which must not be a secret either. */
  decoded(bytes: Buffer): void;
}

export interface Recorder<E> {
  /** The file or folder that holds the case's expectation; undefined if the case itself does. */
  target(testCase: Case<E>, suite: Suite): string | undefined;
  /** Why a case has no target, if not because it holds what it expects. */
  whyNoTarget?(testCase: Case<E>, suite: Suite): string | undefined;
  /** What the target must hold for the observation to pass, or why it cannot be recorded. */
  draft(prepared: PreparedCase<E>, observation: Observation, listener: DraftListener): Promise<Recording | Failure>;
  write(target: string, recording: Recording, suite: Suite): void;
}

/** How one response is compared with another, where nothing is expected. */
export interface Answers<E> {
  /** The response as it is compared, after filters and masks. Throws a BadResponse. */
  read(prepared: PreparedCase<E>, observation: Observation): Promise<Json>;
  /** What may differ between two such values. Default: nothing. */
  rules?(prepared: PreparedCase<E>): Rules;
  /** The keys of `expect` that make this response the right one. */
  expect?(prepared: PreparedCase<E>, observation: Observation): Promise<JsonObject>;
  /** The exit codes that are no refusal. Default: 0. */
  exitCodes?(prepared: PreparedCase<E>): ExitCodes;
  /** The exit code that a case expects, if a file holds it and not `expect`. */
  storedExitCode?(testCase: Case<E>, suite: Suite): number;
}

/** A talk with the process, in place of giving it its whole input at once. */
export interface Talk<E> {
  /** `open` starts the process. */
  hold(prepared: PreparedCase<E>, open: () => Promise<Session>): Promise<Observation>;
  /** All that it writes to stdin. */
  input(prepared: PreparedCase<E>): Buffer;
}

/** How a case must be observed. By default its streams are taken whole, with its folders' paths written back as names. */
export interface Observing<E = unknown> {
  talk?: Talk<E>;
  /** An answer is sent to the implementation again, as the stdin of this request. */
  readBack?: { command?: string; args?: string[] };
  /** The folders' real paths stay in the streams. */
  realPaths?: boolean;
  /** The changes to the work folder are observed too, and the suite's path is written back as well. */
  files?: boolean;
  /** What the case expects was recorded in format 1, so it must be run as it was then. */
  legacy?: boolean;
}

/** The kinds by their names. */
export type Kinds = Readonly<Record<string, Kind>>;

/** Any method of a kind may throw a SuiteError. */
export interface Kind<E = unknown> extends KindSpec<E> {
  observing?(testCase: Case<E>, suite: Suite): Observing<E>;
  expectation(prepared: PreparedCase<E>): Expectation | Promise<Expectation>;
  /** Words what is expected, for `show` and for a failure that has no diff. It runs nothing, not even a filter. */
  expected(written: WrittenCase<E>): ExpectedPart[];
  /** All that the case expects on stderr, if it has recorded that. */
  expectedStderr?(written: WrittenCase<E>): Buffer | undefined;
  /** Makes the wrong answers that `audit` tries. */
  mutants(observation: Observation, prepared: PreparedCase<E>): Iterable<Mutant>;
  /** `explore` compares responses by this, which is absent where no output is compared. */
  answers?: Answers<E>;
  /** Responses that differ may each be right, so `explore` must not compare them. */
  manyAnswers?: boolean;
  /** `conform golden` records by this. */
  recorder?: Recorder<E>;
  /** Finds, for `check`, what a run would notice late or never. `cases` are those of this kind, and may be none. */
  check?(cases: Case<E>[], suite: Suite): Promise<{ faults: Fault[]; warnings?: Fault[] }>;
}
