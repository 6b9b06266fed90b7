import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { unlessFaulty } from '../../base/errors.ts';
import { groupBy } from '../../base/group.ts';
import { perObject } from '../../base/memo.ts';
import { bytesOfText } from '../../base/text/byte-text.ts';
import { excerpt } from '../../base/text/visible.ts';
import type { RunContext } from '../../engine/context.ts';
import { type Json, type JsonObject, stringifyJson } from '../../json/value.ts';
import { acceptsExit, BadResponse } from '../../judge/judge.ts';
import { kindOf } from '../../kinds/table.ts';
import type { Finding } from '../../manifest/findings.ts';
import { decidedNote, groupsOf } from '../../report/findings/groups.ts';
import { contentOf, isTemplate } from '../../suite/cases/content.ts';
import type { Case, Suite } from '../../suite/model.ts';
import type { Confirmed } from './examine.ts';
import type { Implementations } from './implementations.ts';
import { type Input, stdinOf, textOf } from './inputs.ts';
import { comparisonsOf, exitCodesOf, type Origin, requestOf, stdinValue, termsOf } from './origins.ts';
import { causeOf, type Reaction } from './split.ts';

function keyOf(testCase: Case, stdin: string): string {
  const { variants = null } = testCase.expect as { variants?: string[] };
  return hash('sha1', JSON.stringify([stringifyJson(requestOf(testCase)), variants, stdin]), 'base64');
}

function ownKeyOf(suite: Suite, testCase: Case): string | undefined {
  if (testCase.skip || isTemplate(testCase.stdin ?? '')) return undefined;
  const stdin = unlessFaulty(() => stdinValue(suite, testCase));
  return stdin && keyOf(testCase, stdin.isJson ? stringifyJson(stdin.value) : (stdin.value as string));
}

const casesByKey = perObject((suite: Suite) => groupBy(suite.cases, (testCase) => ownKeyOf(suite, testCase)));

/** Returns the id of a case with this very input, selected or not, which a draft may contradict. Its own case goes first. */
function decidedBy(suite: Suite, input: Input): string | undefined {
  const { own } = input.origin;
  const alike = casesByKey(suite).get(keyOf(own, textOf(input))) ?? [];
  return alike.includes(own) ? own.id : alike[0]?.id;
}

/** JSON is YAML, once the characters that YAML forbids or takes for line breaks are escaped. */
function yamlValue(value: Json): string {
  return stringifyJson(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function yamlLines(keys: JsonObject, margin = ''): string[] {
  return Object.entries(keys).map(([key, value]) => `${margin}${key}: ${yamlValue(value)}`);
}

async function answerExpect(
  origin: Origin,
  testCase: Case,
  { prepared, observation }: Reaction,
  at: number,
): Promise<JsonObject> {
  const { schema, ...terms } = termsOf(testCase);
  // A schema with no slash in its name lies in the fixture_dir, which the draft may not have.
  if (schema && (String(schema).includes('/') || testCase.fixture_dir === origin.request.fixture_dir))
    terms.schema = schema;
  // Unlike the model, this names the file in which this implementation alone may answer.
  const asRun = { ...prepared, testCase: comparisonsOf(prepared.testCase)[at] as Case };
  try {
    const keys = await kindOf(testCase).answers?.expect?.(asRun, observation);
    if (keys) return { ...terms, ...keys };
  } catch (error) {
    if (!(error instanceof BadResponse)) throw error;
  }
  return { kind: 'bytes', value: contentOf(observation.stdout) };
}

/** Returns the suite's own way to ask for a refusal, if those that refused would pass it. */
function refusalExpect(suite: Suite, refusing: Reaction[]): JsonObject {
  const given = refusing.flatMap(({ observation: { ending } }) => (ending.type === 'exit' ? ending.code : []));
  const fitting = [...suite.cases.map(exitCodesOf), 'nonzero' as const].find(
    (codes) => !acceptsExit(codes, 0) && given.every((code) => acceptsExit(codes, code)),
  );
  return { kind: 'exit-only', exit_code: fitting ?? [...new Set(given)] };
}

async function expectOf(
  suite: Suite,
  { input: { origin }, split }: Confirmed,
  side: number[] = [],
): Promise<JsonObject> {
  const reactions = side.map((at) => split.reactions[at] as Reaction);
  const [reaction] = reactions;
  if (reaction?.outcome === 'refusal') return refusalExpect(suite, reactions);
  if (!reaction || !origin.model) return { kind: 'exit-only', exit_code: 0 };
  const members = await Promise.all(
    comparisonsOf(origin.model).map((each, at) => answerExpect(origin, each, reaction, at)),
  );
  return members.length === 1 ? (members[0] as JsonObject) : { all_of: members };
}

/** Returns the text of a case file that expects the commonest answer, or in a tie the reference's. */
async function draftOf(
  suite: Suite,
  { labels, reference }: Implementations,
  { hash, decided_by }: Finding,
  found: Confirmed,
): Promise<string> {
  const { input, split } = found;
  const [side] = split.sides
    .filter(([first]) => !split.reactions[first as number]?.problem)
    .sort((a, b) => b.length - a.length || Number(b.includes(reference)) - Number(a.includes(reference)));
  const { id, tier, requires_capabilities } = input.origin.testCase;
  const source = side ? `This is the answer of ${side.map((at) => labels[at]).join(', ')}.` : 'Nothing gave an answer.';
  const lead =
    decided_by === undefined
      ? `Found by varying ${id}.`
      : `${decidedNote(decided_by)} Adopt this draft only if it agrees with that case.`;
  const lines = [
    'skip: undecided',
    ...yamlLines({
      id: `explored/${hash}`,
      description: `${lead} ${source}`,
      ...(tier !== undefined && { tier }),
      ...(requires_capabilities && { requires_capabilities }),
      ...input.origin.request,
      stdin: stdinOf(input) as Json,
    }),
    'expect:',
    ...yamlLines(await expectOf(suite, found, side), '  '),
  ];
  return `${lines.join('\n')}\n`;
}

export interface Described {
  finding: Finding;
  /** The text of the finding's case file. */
  draft: string;
  stdinBytes: number;
  unfinished?: true;
}

const EXCERPT_BYTES = 600;

function answerOf({ outcome, problem, observation }: Reaction, implementation: string): Finding['answers'][number] {
  const { ending, stdout, stderr, changes = [], responseFiles = [] } = observation;
  const written = [
    ...changes.flatMap((change) => (change.type === 'written' ? [[change.name, change.read()] as const] : [])),
    ...[...responseFiles].flatMap(([name, file]) => (file.type === 'file' ? [[name, file.bytes] as const] : [])),
  ];
  return {
    implementation,
    exit_code: ('code' in ending ? ending.code : undefined) ?? null,
    ...(isUtf8(stdout) ? { stdout: stdout.toString() } : { stdout_base64: stdout.toString('base64') }),
    outcome,
    ...(problem && { problem }),
    ...(stderr.length > 0 && { stderr: excerpt(stderr, EXCERPT_BYTES) }),
    ...(written.length > 0 && {
      files: Object.fromEntries(written.map(([name, bytes]) => [name, excerpt(bytes, EXCERPT_BYTES)])),
    }),
  };
}

async function findingOf(suite: Suite, labels: string[], { input, split }: Confirmed): Promise<Finding> {
  const { id, command = null, args = [] } = input.origin.testCase;
  const stdin = bytesOfText(textOf(input));
  const decided_by = decidedBy(suite, input);
  return {
    case: id,
    command,
    args: args.map((each) => (typeof each === 'string' ? each : ((each.literal ?? each.file) as string))),
    ...(isUtf8(stdin) ? { stdin: stdin.toString() } : { stdin_base64: stdin.toString('base64') }),
    answers: split.reactions.map((reaction, at) => answerOf(reaction, labels[at] as string)),
    sides: split.sides.map((side) => side.map((at) => labels[at] as string)),
    cause: await causeOf(split),
    hash: hashOf(input),
    ...(decided_by !== undefined && { decided_by }),
  };
}

/** The input's hash covers the rest of the request too. */
function hashOf(input: Input): string {
  const { request: keys, testCase } = input.origin;
  const { variants } = testCase.expect as { variants?: string[] };
  const request = { ...keys, ...(variants && { variants }) };
  const lead = Object.keys(request).length > 0 ? stringifyJson(request) : '';
  return hash('sha256', bytesOfText(lead + textOf(input))).slice(0, 16);
}

/** This needs the suite's filters, which a signal stops, so it is done as soon as a finding is confirmed. */
export async function describe(
  context: RunContext,
  implementations: Implementations,
  confirmed: Confirmed,
): Promise<Described> {
  const { suite, secrets } = context;
  const { input, split } = confirmed;
  const reactions = split.reactions.map((reaction) => {
    const observation = secrets.hideObserved(reaction.observation);
    return observation ? { ...reaction, observation } : reaction;
  });
  const shown = { input, split: { ...split, reactions } };
  const finding = secrets.hideIn(await findingOf(suite, implementations.labels, shown));
  const draft = await draftOf(suite, implementations, finding, shown);
  return { finding, draft, stdinBytes: bytesOfText(textOf(input)).length, unfinished: confirmed.unfinished };
}

/** Lists group after group, with the smallest input first among the groups and in each. */
export function inOrder(found: Iterable<Described>): Finding[] {
  const bySize = [...found].sort((a, b) => a.stdinBytes - b.stdinBytes).map(({ finding }) => finding);
  return groupsOf(bySize).flatMap(({ findings }) => findings);
}
