import { unlessFaulty } from '../base/errors.ts';
import { anyOf, replaceInBytes } from '../base/text/regex.ts';
import { clip, exactExcerpt, excerpt, visible } from '../base/text/visible.ts';
import type { WorkFolder } from '../exec/folders/work-folders.ts';
import type { Invocation } from '../implementation/implementation.ts';
import { hideUrlPasswords } from '../implementation/secrets.ts';
import { plain } from '../json/value.ts';
import type { ExpectedPart, Failure, Observation, WrittenCase } from '../judge/kind.ts';
import { kindOf } from '../kinds/table.ts';
import { errorSymptom, symptomOf } from '../manifest/causes/symptom.ts';
import { diffCompares } from '../manifest/diff-lines.ts';
import type { Result, Status } from '../manifest/schema.ts';
import { scoreDetails } from '../manifest/scores.ts';
import { requirementsOf } from '../suite/coverage.ts';
import type { Case } from '../suite/model.ts';
import { filePassedAs, type InputFile, inputFiles } from './case-input.ts';
import type { RunContext } from './context.ts';
import { pathNames } from './prepare.ts';
import { raisedAt } from './raised-at.ts';
import { reproduceLine } from './reproduce.ts';
import type { CaseRun, Exchange } from './run-case.ts';

function* piecesOf(parts: ExpectedPart[], indent: string): Generator<string | Buffer> {
  const major = parts.filter(({ minor }) => !minor);
  for (const { what, content, parts: inner } of major.length ? major : parts.slice(0, 1)) {
    yield `${indent}${what}${content || inner ? ':' : ''}`;
    if (content) yield* [' ', content.length ? content : '(empty)'];
    if (content?.at(-1) !== 0x0a) yield '\n';
    if (inner) yield* piecesOf(inner, `${indent}  `);
  }
}

/** Says briefly what a case expects. The text is empty if the suite's fault keeps it from being read. */
function expectedText(written: WrittenCase): Buffer {
  const parts = unlessFaulty(() => kindOf(written.testCase).expected(written)) ?? [];
  const [first, second] = parts.filter(({ minor }) => !minor);
  if (first?.what === 'stdout' && first.content?.length && !second) return first.content;
  return Buffer.concat(Array.from(piecesOf(parts, ''), (piece) => Buffer.from(piece))).subarray(0, -1);
}

const MOST_ARGUMENTS = 40;
const ARGUMENT_LENGTH = 500;
const MOST_FILES = 3;

/** Hides secrets, and names temporary paths, which would make two equal runs differ. */
interface Redactor {
  text(text: string): string;
  /** Secrets are hidden before the cut, which could halve one, and after it, since the output limit may have. */
  excerpt(bytes: Buffer, cut?: (bytes: Buffer) => string): string;
}

function redactorOf({ secrets, services, suite }: RunContext, folder: WorkFolder | undefined): Redactor {
  const names = pathNames(folder, suite.root, services.urls);
  const paths = anyOf(names.keys());
  return {
    text: (text) => secrets.hide(text).replace(paths, (path) => names.get(path) as string),
    excerpt: (bytes, cut = exactExcerpt) => secrets.hide(cut(replaceInBytes(secrets.hideBytes(bytes), names))),
  };
}

/** A file that the implementation could not read either is part of the failure, and must not end the run. */
function contentOf(file: InputFile): Buffer {
  return unlessFaulty(() => file.read()) ?? Buffer.from('(cannot be read)');
}

/** In a talk, the replies have been taken out of `stdout`. */
export function wholeStdout({ replies, stdout }: Observation): Buffer {
  return replies ? Buffer.concat([...replies.flatMap(({ line }) => (line ? [line] : [])), stdout]) : stdout;
}

function inputOf({ prepared, talk }: Invocation, redact: Redactor): Pick<Result, 'input' | 'input_bytes'> {
  const args = (prepared.testCase.args ?? []).map((argument, at) =>
    redact.text(filePassedAs(prepared, argument)?.name ?? (prepared.args[at] as string)),
  );
  const stdin = talk?.input(prepared) ?? prepared.stdin;
  const files = inputFiles(prepared).map((file) => ({ name: file.name, bytes: contentOf(file) }));
  const sizes = [Buffer.byteLength(args.join('')), stdin.length, ...files.map(({ bytes }) => bytes.length)];
  const shownFiles = files
    .slice(0, MOST_FILES)
    .map(({ name, bytes }) => ({ name: visible(redact.text(name)), text: redact.excerpt(bytes) }));
  return {
    input: {
      args: [
        ...args.slice(0, MOST_ARGUMENTS).map((argument) => visible(clip(argument, ARGUMENT_LENGTH))),
        ...(args.length > MOST_ARGUMENTS ? [`… ${args.length - MOST_ARGUMENTS} more`] : []),
      ],
      stdin: redact.excerpt(stdin),
      ...(files.length > 0 && { files: shownFiles }),
      ...(files.length > MOST_FILES && { more_files: files.length - MOST_FILES }),
    },
    input_bytes: sizes.reduce((sum, size) => sum + size),
  };
}

/** Tells where the answer was read from, if that was not stdout. */
function answerOf(
  { prepared }: Invocation,
  observation: Observation,
  failure: Failure,
  redact: Redactor,
): Partial<Result> {
  const { testCase, messages } = prepared;
  const name = failure.responseFile ?? testCase.expect.response_file;
  if (name === undefined)
    return { got_from: testCase.inputs.labels !== undefined && messages.from === 'stderr' ? 'stderr' : undefined };
  const file = observation.responseFiles?.get(name);
  const text = file?.type === 'file' && !file.untouched ? redact.excerpt(file.bytes) : undefined;
  return { got_from: 'file', response_file: visible(redact.text(name)), response: text };
}

/** Returns what groups the failure with others, if a worker said what was raised. */
function errorOf(context: RunContext, { invocation, observation }: Exchange, redact: Redactor): Partial<Result> {
  const { error, ending } = observation.readBack ?? observation;
  if (!error) return {};
  const said = hideUrlPasswords(Buffer.from(error.message), invocation.prepared.stdin);
  const message = redact.text(said.toString());
  const words = ending.type === 'crash' || !message.trim() ? `${redact.text(error.type)}: ${message}` : message;
  return { symptom: errorSymptom(words), raised_at: raisedAt(context, error) };
}

/** Gathers what shows a reader why the case failed. */
function evidenceOf(runContext: RunContext, exchange: Exchange, failure: Failure): Partial<Result> {
  const { invocation, observation, services } = exchange;
  const context = { ...runContext, services };
  const { readBack } = observation;
  const { ending, cutShort, stderr } = readBack ?? observation;
  const redact = redactorOf(context, invocation.prepared.folder);
  const answer = answerOf(invocation, observation, failure, redact);
  const said = hideUrlPasswords(stderr, invocation.prepared.stdin);
  const answersOnStderr = answer.got_from === 'stderr';
  return {
    problems: failure.problems.map(redact.text),
    diff: failure.diff && redact.text(failure.diff),
    accepted: failure.accepted,
    ...(failure.reason !== 'suite-error' && errorOf(context, exchange, redact)),
    ...inputOf(invocation, redact),
    expected: diffCompares(failure.diff) ? undefined : redact.excerpt(expectedText(invocation.prepared)) || undefined,
    exit_code: 'code' in ending && !cutShort ? ending.code : undefined,
    stdout: redact.excerpt(wholeStdout(observation)) || undefined,
    read_back: readBack && redact.excerpt(readBack.stdout),
    stderr: failure.showsStderr && !answersOnStderr ? undefined : redact.excerpt(said, excerpt) || undefined,
    ...answer,
    reproduce: reproduceLine(context, invocation),
  };
}

export function resultOf(testCase: Case, status: Status, details?: Partial<Result>): Result {
  const { id, tier = null, description, tags } = testCase;
  return {
    id,
    fingerprint: undefined,
    tier,
    ok: status === 'passed' || status === 'skipped' || status === 'known-failure',
    status,
    ...details,
    ...(status === 'failed' && details && { symptom: details.symptom ?? symptomOf(details) }),
    description,
    tags,
    requirements: requirementsOf(testCase),
    duration_ms: details?.duration_ms ?? 0,
  };
}

function failureDetails(
  testCase: Case,
  { reason, problems, diff, place = testCase.locate() }: Failure,
): Partial<Result> {
  return { reason, problems, diff, location: { file: place.file, line: place.line } };
}

/** Nothing that a passing case printed is kept. `timed` is false for a frozen clock. */
export function resultOfRun(context: RunContext, { testCase, exchange, judgement }: CaseRun, timed: boolean): Result {
  const { secrets } = context;
  const { failure, chose, verdict, metrics, unmapped } = judgement;
  const scored = scoreDetails(testCase, failure?.reason, secrets.hideIn(judgement.found));
  if (!exchange) return resultOf(testCase, 'failed', { ...failureDetails(testCase, failure as Failure), ...scored });
  const { durationMs } = exchange.observation;
  return resultOf(testCase, failure ? 'failed' : 'passed', {
    ...(failure && { ...failureDetails(testCase, failure), ...evidenceOf(context, exchange, failure) }),
    ...(!failure && chose !== undefined && { chose }),
    ...(verdict !== undefined && {
      verdict: secrets.hide(verdict),
      metrics: metrics && secrets.hideIn(plain(metrics)),
    }),
    ...(unmapped && { unmapped }),
    ...scored,
    duration_ms: timed ? Math.round(durationMs) : 0,
  });
}

export function skippedResult(testCase: Case, note: string, noSkip: boolean | undefined): Result {
  if (!noSkip) return resultOf(testCase, 'skipped', { note });
  const problems = ['the case was skipped, and no-skip counts that as a failure'];
  return resultOf(testCase, 'failed', {
    ...failureDetails(testCase, { reason: 'mismatch', problems }),
    reason: 'skipped',
    note,
  });
}
