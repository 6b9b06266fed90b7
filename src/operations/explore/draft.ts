import { stringifyJson } from '../../json/stringify.ts';
import type { Json, JsonObject } from '../../json/value.ts';
import { acceptsExit, BadResponse } from '../../judge/judge.ts';
import { kindOf } from '../../kinds/table.ts';
import { contentOf } from '../../suite/cases/content.ts';
import type { Suite } from '../../suite/model.ts';
import type { Confirmed } from './examiner.ts';
import { stdinOf } from './inputs.ts';
import { exitCodesOf, termsOf } from './origins.ts';
import type { Stance } from './split.ts';

/** JSON is YAML, once the characters that YAML forbids or takes for line breaks are escaped. */
function yamlValue(value: Json): string {
  return stringifyJson(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function yamlLines(keys: JsonObject, margin = ''): string[] {
  return Object.entries(keys).map(([key, value]) => `${margin}${key}: ${yamlValue(value)}`);
}

async function expectOf(suite: Suite, { input: { origin } }: Confirmed, stance?: Stance): Promise<JsonObject> {
  if (stance?.outcome === 'refusal') {
    const mustReject = suite.cases.map(exitCodesOf).find((codes) => !acceptsExit(codes, 0));
    return { kind: 'exit-only', exit_code: mustReject ?? 'nonzero' };
  }
  if (!stance || !origin.model) return { kind: 'exit-only', exit_code: 0 };
  const { prepared, observation } = stance;
  const { schema, ...terms } = termsOf(origin.model);
  // A schema with no slash in its name lies in the fixture_dir, which the draft may not have.
  if (schema && (String(schema).includes('/') || origin.model.fixture_dir === origin.request.fixture_dir))
    terms.schema = schema;
  try {
    const keys = await kindOf(origin.model).answers?.expect?.(prepared, observation);
    if (keys) return { ...terms, ...keys };
  } catch (error) {
    if (!(error instanceof BadResponse)) throw error;
  }
  return { kind: 'bytes', value: contentOf(observation.stdout) };
}

/** The text of a case file that expects the commonest answer. */
export async function draftOf(suite: Suite, labels: string[], name: string, found: Confirmed): Promise<string> {
  const { input, split } = found;
  const stanceOf = (side: number[] = []): Stance | undefined => split.stances[side[0] ?? -1];
  const [side] = split.sides.filter((each) => !stanceOf(each)?.problem).sort((a, b) => b.length - a.length);
  const { id, requires_capabilities } = input.origin.testCase;
  const source = side ? `This is the answer of ${side.map((at) => labels[at]).join(', ')}.` : 'Nothing gave an answer.';
  const lines = [
    'skip: undecided',
    ...yamlLines({
      id: `explored/${name}`,
      description: `Found by varying ${id}. ${source}`,
      ...(requires_capabilities && { requires_capabilities }),
      ...input.origin.request,
      stdin: stdinOf(input) as Json,
    }),
    'expect:',
    ...yamlLines(await expectOf(suite, found, stanceOf(side)), '  '),
  ];
  return `${lines.join('\n')}\n`;
}
