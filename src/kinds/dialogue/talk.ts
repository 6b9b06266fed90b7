import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '../../base/limits.ts';
import type { WorkFolder } from '../../exec/folders/work-folders.ts';
import type { ProcessResult, Session } from '../../exec/process/process.ts';
import { isCrashCode } from '../../judge/judge.ts';
import type { Observation, PreparedCase, Reply } from '../../judge/kind.ts';
import { replyJudge } from './replies.ts';
import { type DialogueExpect, type Step, scriptOf } from './script.ts';

/** A dying process closes stdout first. One that lives on without it can never answer. */
const DYING_MS = 1000;

function lineCount({ response, json }: Step): number {
  return json === undefined ? (response as Buffer).reduce((count, byte) => count + Number(byte === 0x0a), 0) : 1;
}

async function endSoon(session: Session, heard: Buffer[]): Promise<Observation> {
  const ended: ProcessResult | undefined = await Promise.race([
    session.finish(),
    setTimeout(DYING_MS, undefined, { ref: false }),
  ]);
  const outcome = ended ?? (await session.stop());
  return { ...outcome, stdout: Buffer.concat([...heard, outcome.stdout]), cutShort: !ended };
}

/** Stops at the first wrong reply, since whatever follows from it would hide the cause. */
export async function talk(prepared: PreparedCase<DialogueExpect>, open: () => Promise<Session>): Promise<Observation> {
  const script = scriptOf(prepared);
  const judgeReply = await replyJudge(prepared);
  const folder = prepared.folder as WorkFolder;
  const replies: Reply[] = [];
  const session = await open();
  try {
    for (const step of script) {
      session.write(step.request);
      const reply: Reply = { files: new Map() };
      replies.push(reply);
      if (!step.response) continue;
      const heard: Buffer[] = [];
      for (let due = lineCount(step); due > 0; due--) {
        const line = await session.readLine();
        if (!line) return { ...(await endSoon(session, heard)), replies };
        heard.push(line);
      }
      // A file that need only exist is not read.
      reply.files = new Map(
        Array.from(step.files, ([name, { type }]) => [
          name,
          folder.left(name, type === 'exists' ? 0 : LIMITS.jsonBytes),
        ]),
      );
      reply.line = Buffer.concat(heard);
      if (await judgeReply(step, reply)) {
        // How it exits once stdin is closed early says nothing, but a crash is one whenever it comes.
        const ended = await endSoon(session, []);
        const { ending } = ended;
        const crashed = ending.type === 'exit' ? isCrashCode(ending.code) : ['signal', 'crash'].includes(ending.type);
        return { ...ended, replies, cutShort: !crashed };
      }
    }
    return { ...(await session.finish()), replies };
  } catch (error) {
    await session.stop();
    throw error;
  }
}
