import { readFileSync } from 'node:fs';
import { isFile } from '../base/paths.ts';
import type { Invocation } from '../implementation/connection.ts';
import { isFunctionFile } from '../implementation/function-command.ts';
import type { Observation } from '../judge/kind.ts';

/** Run as a program, such a file defines its function and ends. */
function definesFunction(file: string): boolean {
  if (!isFunctionFile(file) || !isFile(file)) return false;
  const source = readFileSync(file, 'utf8');
  return /^(?:(?:async )?def run\(|export default |module\.exports =)/m.test(source) && !/stdin|argv/.test(source);
}

/** The likely cause where a case wanted an answer, and a function or its file gave none. */
export function emptyOutputHints(
  { implementation, launch, args }: Invocation,
  { ending, stdout }: Observation,
): string[] {
  if (ending.type !== 'exit' || ending.code !== 0 || stdout.length > 0) return [];
  if (implementation.isFunction)
    return ['the function returned nothing; return the answer, since what it prints is stderr'];
  const command = launch.argv.slice(0, launch.argv.length - args.length);
  return command.some(definesFunction)
    ? ['the command names a file that holds a function; give that to --function']
    : [];
}
