import { causeOf, SuiteError } from '../base/errors.ts';
import { memoize } from '../base/memo.ts';
import { shownPath } from '../base/paths.ts';
import { guarded } from '../base/time-guard.ts';
import { type Json, plain } from '../json/value.ts';
import type { SuiteFiles } from '../suite/files.ts';
import { gatherSchema } from '../suite/json-schema/link.ts';
import { compileSchema, type SchemaValidator } from './schema-validator.ts';

async function compile(files: SuiteFiles, path: string): Promise<SchemaValidator> {
  const unusable = (problem: string): never => {
    throw new SuiteError(`the schema ${shownPath(path)} cannot be used: ${problem}`);
  };
  const gathered = await gatherSchema(files, path);
  if ('problem' in gathered) return unusable(gathered.problem);
  return compileSchema(gathered.linked).catch((error) => unusable(causeOf(error)));
}

const compiled = memoize((files: SuiteFiles) => memoize((path: string) => compile(files, path)));

/** Gives a function that lists how a value breaks the schema. */
export async function schemaChecker(
  files: SuiteFiles,
  path: string,
  timeoutMs: number,
): Promise<(value: Json) => Promise<string[]>> {
  const problemsOf = await compiled(files)(path);
  return (value) => {
    const data = plain(value);
    return guarded(`a pattern in ${shownPath(path)}`, timeoutMs, () => problemsOf(data));
  };
}
