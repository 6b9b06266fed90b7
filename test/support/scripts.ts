import { run, suite } from './conform.ts';

/** With this implementation, a case's first argument is a shell script. */
export const SHELL = ['--impl', 'sh -c'];

export function script(id, text, expect = { kind: 'exit-only' }, keys = {}) {
  return { id, args: [text], expect, ...keys };
}

/** A case whose implementation prints `stdout`, which is any content. */
export function printing(id, stdout, expect, keys = {}) {
  return script(id, 'cat', expect, { stdin: stdout, ...keys });
}

export async function runScripts(cases, settings = {}, files = {}, flags = [], options = {}) {
  const root = suite(cases, settings, files);
  return { root, ...(await run(root, [...SHELL, ...flags], options)) };
}

/** For cases whose id starts with their due verdict, as in `mismatch/extra-key`: the ones that got another. */
export function surprises({ verdicts, stderr }) {
  if (Object.keys(verdicts).length === 0) return { 'nothing ran': stderr };
  return Object.fromEntries(Object.entries(verdicts).filter(([id, verdict]) => id.split('/')[0] !== verdict));
}
