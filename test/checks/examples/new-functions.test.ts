import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, suite, write } from '../../support/conform.ts';

const PRESETS = readdirSync(join(ROOT, 'presets')).map((file) => file.replace('.yaml', ''));
const literal = (value) => JSON.stringify(JSON.stringify(value));

/** Libraries with the names that a new function imports. Each answers the example, and refuses all else. */
const LANGUAGES = {
  js: {
    file: 'conform.mjs',
    library: (parts, answer) => ({
      'package.json': { type: 'module' },
      'YOUR_LIBRARY.js': `export class YOUR_ERROR extends Error {}
        export function YOUR_FUNCTION(...parts) {
          if (JSON.stringify(parts) !== ${literal(parts)}) throw new YOUR_ERROR('refused');
          return ${JSON.stringify(answer)};
        }`,
    }),
  },
  python: {
    file: 'conform.py',
    library: (parts, answer) => ({
      'YOUR_LIBRARY.py': [
        'import json',
        'class YOUR_ERROR(Exception): pass',
        'def YOUR_FUNCTION(*parts):',
        `    if list(parts) != json.loads(${literal(parts)}): raise YOUR_ERROR('refused')`,
        `    return json.loads(${literal(answer)})`,
      ].join('\n'),
    }),
  },
};

function exampleCases({ request: { command, args, text, json }, answer, refuses }) {
  const wanted = !answer
    ? { kind: 'exit-only' }
    : 'json' in answer
      ? { kind: 'json-exact', value: answer.json }
      : { kind: 'bytes', value: answer.text };
  return [
    { id: 'example', command, args, stdin: json === undefined ? text : { json }, expect: wanted },
    ...(refuses ? [{ id: 'refused', command, args, stdin: '"?"', expect: { kind: 'exit-only', exit_code: 1 } }] : []),
  ];
}

test.concurrent.each(PRESETS.flatMap((preset) => Object.keys(LANGUAGES).map((language) => [preset, language])))(
  "the new function for %s in %s gives no verdict until it is filled in, and then fits the preset's example",
  async (preset, language) => {
    const { about } = load(read(ROOT, `presets/${preset}.yaml`));
    const { file, library } = LANGUAGES[language];
    const root = folder();
    await conform(root, ['init', '--adopter', '--preset', preset, '--language', language]);
    expect(load(read(root, 'conform.config.yaml')).options).toMatchObject({ preset, function: file });

    const cases = exampleCases(about);
    const flags = ['--no-config', '--suite', suite(cases), '--function', file];
    expect(await run(root, flags)).toMatchObject({ code: 2, stderr: expect.stringContaining('YOUR_LIBRARY') });

    const { request, answer = {} } = about;
    const parts = [request.command, request.text, request.json, request.args].filter((part) => part !== undefined);
    write(root, library(parts, answer.text ?? answer.json ?? null));
    expect((await run(root, flags)).verdicts).toEqual(Object.fromEntries(cases.map(({ id }) => [id, 'passed'])));
  },
);
