import { textOfBytes } from '../../base/text/byte-text.ts';
import { clip, plural, quoted, visible } from '../../base/text/visible.ts';
import { compareJson, describeComparison, type Rules } from '../../compare/json.ts';
import { bytesDifference } from '../../compare/text.ts';
import { type LeftFile, lackOf } from '../../exec/folders/left-file.ts';
import { sha256 } from '../../json/digest.ts';
import { jsonResponseReader } from '../../judge/json-response.ts';
import { BadResponse } from '../../judge/judge.ts';
import type { Failure, PreparedCase, Reply } from '../../judge/kind.ts';
import { pointerMasks } from '../../judge/masks.ts';
import type { DialogueExpect, Step } from './script.ts';

const SHOWN_EXCHANGES = 6;

export function rulesOf(prepared: PreparedCase<DialogueExpect>): Rules {
  const { compare, tolerance, numbers } = prepared.testCase.expect;
  return { subset: compare === 'json-subset', masks: pointerMasks(prepared), tolerance, numbers };
}

function arrivalOf(name: string): string {
  return `when the response arrived, the file ${quoted(name)}`;
}

/** A file's own expectation is judged after the talk, so that no evaluator spends the implementation's time. */
function filesFailure({ files }: Step, reply: Reply): Failure | undefined {
  for (const [name, wanted] of files) {
    const left = reply.files.get(name) as LeftFile;
    if (wanted.type === 'exists' && left.type === 'large') continue;
    const file = arrivalOf(name);
    if (left.type !== 'file' || (wanted.type === 'expect' && left.untouched))
      return { reason: 'mismatch', problems: [`${file} ${lackOf(left)}`] };
    const { bytes } = left;
    if (wanted.type !== 'same' || sha256(bytes) === wanted.sha256) continue;
    const { summary, diff } = wanted.bytes
      ? bytesDifference(wanted.bytes, bytes)
      : { summary: `had another SHA-256, ${sha256(bytes)} (${plural(bytes.length, 'byte')})`, diff: undefined };
    return { reason: 'mismatch', problems: [`${file} ${summary}`], diff };
  }
  return undefined;
}

/** Gives a function that judges one reply that has a line. */
export async function replyJudge(
  prepared: PreparedCase<DialogueExpect>,
): Promise<(step: Step, reply: Reply) => Promise<Failure | undefined>> {
  const parse = await jsonResponseReader(prepared, 'the response');
  const rules = rulesOf(prepared);
  const lineFailure = async ({ response, json }: Step, line: Buffer): Promise<Failure | undefined> => {
    if (json === undefined) {
      if (response?.equals(line)) return undefined;
      const { summary, diff } = bytesDifference(response as Buffer, line);
      return { reason: 'mismatch', problems: [`the response ${summary}`], diff };
    }
    try {
      const comparison = compareJson(json, await parse(line), rules);
      return comparison.count ? { reason: 'mismatch', ...describeComparison(json, comparison) } : undefined;
    } catch (error) {
      if (!(error instanceof BadResponse)) throw error;
      return error.failure;
    }
  };
  return async (step, reply) => (await lineFailure(step, reply.line as Buffer)) ?? filesFailure(step, reply);
}

export function shownLine(bytes: Buffer): string {
  return visible(clip(textOfBytes(bytes.subarray(0, 1000)).replace(/\n$/, ''), 200));
}

/** The talk up to the exchange at `last`, as conditions lines of a diff. */
export function transcript(script: Step[], replies: Reply[], last: number): string {
  const first = Math.max(0, last + 1 - SHOWN_EXCHANGES);
  const lines = script.slice(first, last + 1).flatMap(({ request }, offset) => {
    const line = replies[first + offset]?.line;
    return [`  → ${shownLine(request)}`, ...(line ? [`  ← ${shownLine(line)}`] : [])];
  });
  return [`@ the talk${first ? `, from exchange ${first + 1}` : ''}`, ...lines].join('\n');
}
