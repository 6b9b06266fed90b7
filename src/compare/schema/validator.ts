import * as Browser from '@hyperjump/browser';
import * as Instance from '@hyperjump/json-schema/instance/experimental';
import '@hyperjump/json-schema/draft-07';
import '@hyperjump/json-schema/draft-2019-09';
import { randomUUID } from 'node:crypto';
import { removeUriSchemePlugin } from '@hyperjump/browser';
import {
  registerSchema,
  type SchemaObject,
  setShouldValidateFormat,
  setShouldValidateSchema,
  unregisterSchema,
  type Validator,
  validate,
} from '@hyperjump/json-schema/draft-2020-12';
import {
  addKeyword,
  defineVocabulary,
  type EvaluationPlugin,
  type Keyword,
  loadDialect,
  Validation,
  type ValidationContext,
} from '@hyperjump/json-schema/experimental';
import { memoize } from '../../base/memo.ts';
import { clip, quoted, visible } from '../../base/text/visible.ts';
import { sortedJson } from '../../json/value.ts';
import { META_SCHEMAS } from '../../suite/json-schema/drafts.ts';
import type { LinkedResource, LinkedSchema } from '../../suite/json-schema/link.ts';

// The keywords of a linked schema that the library lacks in some draft, or judges otherwise than the drafts say.

const OWN = 'urn:conform:keyword/';
const LIBRARY = 'https://json-schema.org/keyword/';

/** The shortest decimal that gives this number, as digits and a power of ten. */
function decimalOf(number: number): [digits: bigint, exponent: number] {
  const [mantissa = '', exponent = ''] = number.toExponential().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return [BigInt(whole + fraction), Number(exponent) - fraction.length];
}

/** Exact in decimal, where 19.99 is a multiple of 0.01, or in binary, where 2⁶⁰ has all its digits. */
function isMultiple(number: number, divisor: number): boolean {
  if (number % divisor === 0) return true;
  const [[digits, exponent], [divisorDigits, divisorExponent]] = [decimalOf(number), decimalOf(divisor)];
  const shift = 10n ** BigInt(Math.abs(exponent - divisorExponent));
  return (exponent > divisorExponent ? (digits * shift) % divisorDigits : digits % (divisorDigits * shift)) === 0n;
}

/** The library allows an error of 10⁻⁷, so that any small number is a multiple of anything. */
const multipleOf: Keyword<number> = {
  id: `${OWN}multipleOf`,
  compile: async (schema) => Browser.value<number>(schema),
  interpret: (divisor, instance) =>
    Instance.typeOf(instance) !== 'number' || isMultiple(Instance.value(instance), divisor),
};

/** For `const` and `enum`, whose values are JSON text. Values that JSON Schema calls equal have the same sorted text. */
const oneOfValues: Keyword<Set<string>> = {
  id: `${OWN}enum`,
  compile: async (schema) =>
    new Set([Browser.value<string | string[]>(schema)].flat().map((text) => sortedJson(JSON.parse(text)))),
  interpret: (allowed, instance) => allowed.has(sortedJson(Instance.value(instance))),
};

/** The library joins all patterns into one, which changes what their groups mean. */
const additionalProperties: Keyword<
  { isKnown(name: string): boolean; schema: string },
  Parameters<typeof Validation.interpret>[2] & { evaluatedProperties?: Set<string> }
> = {
  id: `${OWN}additionalProperties`,
  simpleApplicator: true,
  compile: async (schema, ast, parent) => {
    const { properties = {}, patternProperties = {} } = Browser.value<Record<string, object>>(parent);
    const patterns = Object.keys(patternProperties).map((source) => new RegExp(source, 'u'));
    return {
      isKnown: (name) => Object.hasOwn(properties, name) || patterns.some((pattern) => pattern.test(name)),
      schema: await Validation.compile(schema, ast, parent),
    };
  },
  interpret: ({ isKnown, schema }, instance, conditions) => {
    if (Instance.typeOf(instance) !== 'object') return true;
    let valid = true;
    for (const [key, value] of Instance.entries(instance)) {
      const name = Instance.value<string>(key);
      if (isKnown(name)) continue;
      if (!Validation.interpret(schema, value, conditions)) valid = false;
      conditions.evaluatedProperties?.add(name);
    }
    return valid;
  },
};

addKeyword(multipleOf);
addKeyword(oneOfValues);
addKeyword(additionalProperties as Keyword<unknown>);
defineVocabulary(OWN, {
  multipleOf: multipleOf.id,
  const: oneOfValues.id,
  enum: oneOfValues.id,
  additionalProperties: additionalProperties.id,
  dependencies: `${LIBRARY}draft-04/dependencies`,
  $dynamicAnchor: `${LIBRARY}draft-2020-12/dynamicAnchor`,
  $dynamicRef: `${LIBRARY}draft-2020-12/dynamicRef`,
  $recursiveRef: `${LIBRARY}draft-2020-12/dynamicRef`,
});

const VOCABULARIES = {
  '2019-09': ['core', 'applicator', 'validation'],
  '2020-12': ['core', 'applicator', 'validation', 'unevaluated'],
};

/** Tells the library of the draft with these keywords in it, and gives the `$schema` that selects it. */
function dialectFor(draft: keyof typeof VOCABULARIES): string {
  const address = `urn:conform:dialect/${draft}`;
  const vocabularies = VOCABULARIES[draft].map((name) => `https://json-schema.org/draft/${draft}/vocab/${name}`);
  loadDialect(address, Object.fromEntries([...vocabularies, OWN].map((name) => [name, true])));
  return address;
}

interface Problem {
  pointer: string;
  message: string;
}

type Context = ValidationContext & { problems?: Problem[] };

/** Words a keyword that failed, from its value as the library compiled it. `explained` tells that a subschema failed. */
function messagesOf(keyword: string, compiled: unknown, value: object, explained: boolean): string[] {
  if (keyword === 'type') return [`must be ${[compiled].flat().join(' or ')}`];
  if (keyword === 'required')
    return (compiled as string[]).flatMap((key) =>
      Object.hasOwn(value, key) ? [] : `must have the key ${quoted(key)}`,
    );
  // The library keeps the `const` of a meta-schema as one text, and conform's own keyword keeps a set.
  if (keyword === 'const' || keyword === 'enum')
    return [
      `must be ${typeof compiled === 'string' ? compiled : [...(compiled as string[])].join(' or ') || 'absent'}`,
    ];
  if (typeof compiled === 'number' || compiled instanceof RegExp) return [`must fit "${keyword}": ${compiled}`];
  return explained && keyword !== 'anyOf' && keyword !== 'oneOf' ? [] : [`must fit "${keyword}"`];
}

/** The library marks the pointer of a key, as against its value, with a `*`. */
function problemAt({ pointer }: Instance.JsonNode, message: string): Problem {
  return pointer.startsWith('*') ? { pointer: pointer.slice(1), message: `its key ${message}` } : { pointer, message };
}

/** Watches one validation, and hands `keep` the problems that made it fail. */
function problemCollector(keep: (problems: Problem[]) => void): EvaluationPlugin<Context> {
  return {
    afterKeyword([, location, compiled], instance, conditions, valid, schemaContext): void {
      if (valid) return;
      const keyword = location.slice(location.lastIndexOf('/') + 1);
      // An item that does not fit `contains` is no problem in itself.
      const inner = keyword === 'contains' ? [] : (conditions.problems ?? []);
      const messages = messagesOf(keyword, compiled, Instance.value(instance), inner.length > 0);
      schemaContext.problems ??= [];
      for (const problem of inner) schemaContext.problems.push(problem);
      for (const message of messages) schemaContext.problems.push(problemAt(instance, message));
    },
    afterSchema(url, instance, conditions): void {
      if (conditions.ast[url] === false) {
        conditions.problems ??= [];
        conditions.problems.push(problemAt(instance, 'is not allowed'));
      }
      keep(conditions.problems ?? []);
    },
  };
}

// This module reads no file of the suite, and takes and gives only plain data, so it can run in any thread.

for (const scheme of ['http', 'https', 'file']) removeUriSchemePlugin(scheme);
setShouldValidateFormat(false);
// The library's own check of a schema does not say what is wrong, so `refuseInvalid` stands in for it.
setShouldValidateSchema(false);

/** A linked draft 7 schema has only keywords that mean the same in 2019-09. */
function laterDraft({ draft }: LinkedResource): '2019-09' | '2020-12' {
  return draft === '7' ? '2019-09' : draft;
}

const metaValidator = memoize((draft: keyof typeof VOCABULARIES) => validate(META_SCHEMAS[draft]));

function problemsOf(validator: Validator, value: unknown): Problem[] {
  const instance = value as Parameters<Validator>[0];
  if (validator(instance).valid) return [];
  let problems: Problem[] = [];
  const collector = problemCollector((found) => (problems = found));
  validator(instance, { plugins: [collector] });
  // An empty list would read as "valid".
  return problems.length ? problems : [{ pointer: '', message: 'must fit the schema' }];
}

async function refuseInvalid(resource: LinkedResource): Promise<void> {
  const validator = await metaValidator(laterDraft(resource));
  for (const { place, schema } of resource.parts) {
    const problems = problemsOf(validator, schema);
    // Where the meta-schema allows several forms, the deepest problem is that of the form which was meant.
    const [deepest] = problems.sort((a, b) => b.pointer.split('/').length - a.pointer.split('/').length);
    if (!deepest) continue;
    const fragment = deepest.pointer && !place.includes('#') ? `#${deepest.pointer}` : deepest.pointer;
    throw new Error(visible(`${place}${fragment} ${deepest.message}`));
  }
}

function embeddedSchema(resource: LinkedResource): object {
  const [root, ...others] = resource.parts.map(({ schema }) => schema);
  return {
    ...(typeof root === 'boolean' ? { allOf: [root] } : (root as object)),
    $id: resource.address,
    $schema: dialectFor(laterDraft(resource)),
    $defs: Object.fromEntries(others.map((schema, index) => [index + 1, schema])),
  };
}

/** Gives a function that lists how a plain value breaks the schema, or rejects with what is wrong with the schema. */
export async function compileSchema(linked: LinkedSchema): Promise<(value: unknown) => string[]> {
  for (const resource of linked) await refuseInvalid(resource);
  const bundle = { $ref: linked[0]?.address, $defs: { ...linked.map(embeddedSchema) } };
  // The library has one registry for all schemas, and several may be compiling.
  const address = `urn:uuid:${randomUUID()}`;
  registerSchema(bundle as unknown as SchemaObject, address, META_SCHEMAS['2020-12']);
  const validator = await validate(address).finally(() => unregisterSchema(address));
  return (value) => {
    const lines = problemsOf(validator, value).map(
      ({ pointer, message }) => `${pointer || 'the document'}: ${message}`,
    );
    return [...new Set(lines)].map((line) => visible(clip(line, 300)));
  };
}
