import { SuiteError } from '../base/errors.ts';
import { memoize, perObject } from '../base/memo.ts';
import { shownPath } from '../base/paths.ts';
import type { Expression } from '../exec/expressions/thread.ts';
import { type Json, plain } from '../json/value.ts';
import { gatherSchema } from '../suite/json-schema/link.ts';
import type { Suite } from '../suite/model.ts';

/** A short timeout is meant for the implementation, not for the validator. */
const LEAST_MS = 1000;
/** Each so many bytes of a response earn one more second, several times what validating them takes. */
const BYTES_PER_SECOND = 100_000;

async function compile({ files, expressions }: Suite, path: string): Promise<Expression> {
  const name = `the schema ${shownPath(path)}`;
  const gathered = await gatherSchema(files, path);
  if ('problem' in gathered) throw new SuiteError(`${name} cannot be used: ${gathered.problem}`);
  const advice = 'look for a pattern that backtracks, or a $ref that leads back to itself';
  const expression = { language: 'schema', source: gathered.linked, key: path, name, advice };
  await expressions.compile(expression);
  return expression;
}

const compiled = perObject((suite: Suite) => memoize((path: string) => compile(suite, path)));

/** Gives a function that lists how a value breaks the schema. `size` is that of the value's text. */
export async function schemaChecker(
  suite: Suite,
  path: string,
  timeoutMs: number,
): Promise<(value: Json, size: number) => Promise<string[]>> {
  const expression = await compiled(suite)(path);
  return (value, size) => {
    const extraMs = 1000 * Math.floor(size / BYTES_PER_SECOND);
    return suite.expressions.evaluate(expression, plain(value), Math.max(timeoutMs, LEAST_MS), extraMs);
  };
}
