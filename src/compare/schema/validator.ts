import { randomUUID } from 'node:crypto';
import { removeUriSchemePlugin } from '@hyperjump/browser';
import '@hyperjump/json-schema/draft-07';
import '@hyperjump/json-schema/draft-2019-09';
import {
  registerSchema,
  type SchemaObject,
  setShouldValidateFormat,
  setShouldValidateSchema,
  unregisterSchema,
  type Validator,
  validate,
} from '@hyperjump/json-schema/draft-2020-12';
import { once } from '../../base/memo.ts';
import { clip, visible } from '../../base/text/visible.ts';
import { META_SCHEMAS } from '../../suite/json-schema/drafts.ts';
import type { LinkedResource, LinkedSchema } from '../../suite/json-schema/link.ts';
import { dialectFor } from './keywords.ts';
import { type Problem, ProblemCollector } from './problems.ts';

// This module reads no file of the suite, and takes and gives only plain data, so it can run in any thread.

/** Lists how a value, as `JSON.parse` gives it, breaks the schema. */
export type SchemaValidator = (value: unknown) => string[];

for (const scheme of ['http', 'https', 'file']) removeUriSchemePlugin(scheme);
setShouldValidateFormat(false);
// The library's own check of a schema does not say what is wrong, so `refuseInvalid` stands in for it.
setShouldValidateSchema(false);

/** A linked draft 7 schema has only keywords that mean the same in 2019-09. */
function laterDraft({ draft }: LinkedResource): '2019-09' | '2020-12' {
  return draft === '7' ? '2019-09' : draft;
}

const META_VALIDATORS = {
  '2019-09': once(() => validate(META_SCHEMAS['2019-09'])),
  '2020-12': once(() => validate(META_SCHEMAS['2020-12'])),
};

function problemsOf(validator: Validator, value: unknown): Problem[] {
  const instance = value as Parameters<Validator>[0];
  if (validator(instance).valid) return [];
  const collector = new ProblemCollector();
  validator(instance, { plugins: [collector] });
  // An empty list would read as "valid".
  return collector.problems.length ? collector.problems : [{ pointer: '', message: 'must fit the schema' }];
}

async function refuseInvalid(resource: LinkedResource): Promise<void> {
  const validator = await META_VALIDATORS[laterDraft(resource)]();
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

/** Rejects with what is wrong with the schema. The function that it gives is synchronous. */
export async function compileSchema(linked: LinkedSchema): Promise<SchemaValidator> {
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
