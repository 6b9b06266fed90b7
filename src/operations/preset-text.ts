import { stringifyJson } from '../json/stringify.ts';
import type { About } from '../suite/settings/schema.ts';

// `conform presets`, a new function's comment and the docs all describe a preset in these words.

export function protocolText({ protocol, refuses }: About): string {
  return refuses ? `${protocol} It must refuse ${refuses}.` : protocol;
}

/** The example, as labelled lines. */
export function exampleLines({ request, answer }: About): string[] {
  const content = ({ text, json }: NonNullable<About['answer']>): string | undefined =>
    json === undefined ? text : stringifyJson(json);
  const parts = {
    command: request.command,
    args: request.args?.join(' '),
    stdin: content(request),
    stdout: answer ? content(answer) : '(not compared)',
  };
  return Object.entries(parts).flatMap(([label, text]) =>
    (text?.trimEnd().split('\n') ?? []).map((line, index) => `${(index ? '' : label).padEnd(9)}${line}`),
  );
}
