import type { About } from '../../suite/settings/schema.ts';
import { exampleLines, protocolText } from '../preset-text.ts';

// An unfilled function imports a library that does not exist. So it is one set-up error, and never a verdict: it can pass
// no case, whatever `refusals` holds, and no known-failures file can be fitted to it.

const COMMENT_LINE = /\S.{0,96}(?=\s|$)|\S+/g;

function header(about: About, mark: string): string[] {
  const lines = [
    about.title,
    '',
    ...(protocolText(about).match(COMMENT_LINE) ?? []),
    '',
    ...exampleLines(about).map((line) => `  ${line}`),
    '',
    'Replace the names in capitals with those of your library.',
  ];
  return lines.map((line) => `${mark} ${line}`.trimEnd());
}

/** The parts of a function's request that the example has. */
function partsOf({ request }: About): string[] {
  return (['command', 'text', 'json', 'args'] as const).filter((part) => request[part] !== undefined);
}

const REFUSALS = 'The exceptions by which the library refuses. Any other is a crash.';

function javascript(about: About): string[] {
  const { answer, refuses } = about;
  const parts = partsOf(about).join(', ');
  const call = `await YOUR_FUNCTION(${parts})`;
  const body = answer ? `return ${answer.json === undefined ? call : `JSON.stringify(${call})`}` : call;
  return [
    ...header(about, '//'),
    `import { ${refuses ? 'YOUR_ERROR, ' : ''}YOUR_FUNCTION } from './YOUR_LIBRARY.js';`,
    '',
    ...(refuses ? [`// ${REFUSALS}`, 'export const refusals = [YOUR_ERROR];', ''] : []),
    `export default async ({ ${parts} }) => {`,
    `  ${body};`,
    '};',
  ];
}

function python(about: About): string[] {
  const { answer, refuses } = about;
  const serialises = answer?.json !== undefined;
  const parts = partsOf(about).map((part) => `request.${part}`);
  const call = `YOUR_FUNCTION(${parts.join(', ')})`;
  return [
    ...header(about, '#'),
    ...(serialises ? ['import json', ''] : []),
    `from YOUR_LIBRARY import ${refuses ? 'YOUR_ERROR, ' : ''}YOUR_FUNCTION`,
    ...(refuses ? ['', `# ${REFUSALS}`, 'refusals = [YOUR_ERROR]'] : []),
    '',
    '',
    'def run(request):',
    `    ${answer ? `return ${serialises ? `json.dumps(${call})` : call}` : call}`,
  ];
}

const LANGUAGES = {
  js: { name: 'conform.mjs', lines: javascript },
  python: { name: 'conform.py', lines: python },
};

/** A function to fill in, made from what a preset says of itself. */
export function functionFile(about: About, language: keyof typeof LANGUAGES): { name: string; text: string } {
  const { name, lines } = LANGUAGES[language];
  return { name, text: `${lines(about).join('\n')}\n` };
}
