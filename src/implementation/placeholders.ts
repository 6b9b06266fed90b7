import { withSlashes } from '../base/paths.ts';
import { anyOf } from '../base/text/replace-all.ts';
import type { Environment } from '../exec/environment.ts';

export interface Placeholders {
  inText(text: string, cwd: string): string;
  inValues(variables: Environment, cwd: string): Environment;
}

const BUILT_IN = ['{cwd}', '{root}', '{impl}'];
const BUILT_IN_PATTERN = anyOf(BUILT_IN);

/** In one pass: what is put in is never looked at again, except that a token's value may hold the three placeholders. */
export function placeholders(root: string, impl: string, tokens: Readonly<Record<string, string>>): Placeholders {
  const pattern = anyOf([...BUILT_IN, ...Object.keys(tokens)]);
  const builtIn = (name: string, cwd: string): string =>
    name === '{impl}' ? impl : withSlashes(name === '{cwd}' ? cwd : root);
  const inText = (text: string, cwd: string): string =>
    text.replace(pattern, (token) =>
      BUILT_IN.includes(token)
        ? builtIn(token, cwd)
        : (tokens[token] as string).replace(BUILT_IN_PATTERN, (name) => builtIn(name, cwd)),
    );
  return {
    inText,
    inValues: (variables, cwd) =>
      Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, inText(value, cwd)])),
  };
}
