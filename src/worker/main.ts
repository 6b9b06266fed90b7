import { on } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { messageOf } from '../base/errors.ts';
import { compileRegexes } from '../exec/expressions/regex.ts';
import type { Reply, Request } from '../exec/expressions/thread.ts';

// The thread that evaluates a suite's expressions, in the order of their requests.
// See exec/expressions/thread.ts.

type Program = (input: never) => unknown;

const LANGUAGES: Record<string, (source: never) => Program | Promise<Program>> = {
  regex: compileRegexes,
  jsonata: async (source) => (await import('../filter/jsonata/evaluate.ts')).compileJsonata(source),
  condition: async (source) => (await import('../filter/jsonata/condition.ts')).compileCondition(source),
  schema: async (source) => (await import('../compare/schema/validator.ts')).compileSchema(source),
};

const port = parentPort as MessagePort;
const reply = (message: Reply): void => port.postMessage(message);
const programs = new Map<string, Promise<Program>>();

async function answer({ key, language, source, input }: Request): Promise<unknown> {
  if (!programs.has(key)) {
    programs.set(key, (async () => LANGUAGES[language]?.(source as never) as Program)());
    await programs.get(key);
    reply({ compiled: true });
  }
  const program = await programs.get(key);
  return input === undefined ? undefined : program?.(input as never);
}

for await (const [request] of on(port, 'message')) {
  try {
    reply({ output: await answer(request) });
  } catch (error) {
    reply({ error: messageOf(error), ranAway: error instanceof RangeError });
  }
}
