import type { EvaluationPlugin, ValidationContext } from '@hyperjump/json-schema/experimental';
import * as Instance from '@hyperjump/json-schema/instance/experimental';
import { plural, quoted } from '../../base/text/visible.ts';

export interface Problem {
  pointer: string;
  message: string;
}

type Context = ValidationContext & { problems?: Problem[] };
type Dependencies = [key: string, needs: string[] | string][];

function missingKeys(keys: string[], object: object): string[] {
  return keys.filter((key) => !Object.hasOwn(object, key)).map((key) => `must have the key ${quoted(key)}`);
}

function missingDependencies(dependencies: Dependencies, object: object): string[] {
  return dependencies.flatMap(([key, needs]) =>
    Array.isArray(needs) && Object.hasOwn(object, key)
      ? missingKeys(needs, object).map((message) => `${message}, as it has ${quoted(key)}`)
      : [],
  );
}

/** The library keeps the `const` of a meta-schema as one text, and conform's own keyword keeps a set. */
function allowedValues(texts: string | Iterable<string>): string {
  const allowed = typeof texts === 'string' ? [texts] : [...texts];
  if (allowed.length === 0) return 'is not allowed, as the enum is empty';
  return `must be ${allowed.length === 1 ? '' : 'one of '}${allowed.join(', ')}`;
}

function contains({ minContains: least, maxContains: most }: { minContains: number; maxContains: number }): string {
  const count = most === Number.MAX_SAFE_INTEGER ? `at least ${plural(least, 'item')}` : `${least} to ${most} items`;
  return `must have ${count} fitting "contains"`;
}

/** By keyword, from its value as the library compiled it and the value that broke it. */
const MESSAGES: Record<string, (compiled: never, value: never) => string | string[]> = {
  type: (types: string | string[]) => `must be ${[types].flat().join(' or ')}`,
  const: allowedValues,
  enum: allowedValues,
  multipleOf: (divisor: number) => `must be a multiple of ${divisor}`,
  minimum: (limit: number) => `must be >= ${limit}`,
  maximum: (limit: number) => `must be <= ${limit}`,
  exclusiveMinimum: (limit: number) => `must be > ${limit}`,
  exclusiveMaximum: (limit: number) => `must be < ${limit}`,
  minLength: (limit: number) => `must have at least ${plural(limit, 'character')}`,
  maxLength: (limit: number) => `must have at most ${plural(limit, 'character')}`,
  pattern: (pattern: RegExp) => `must match /${pattern.source}/`,
  minItems: (limit: number) => `must have at least ${plural(limit, 'item')}`,
  maxItems: (limit: number) => `must have at most ${plural(limit, 'item')}`,
  uniqueItems: () => 'must not have the same item twice',
  contains,
  minProperties: (limit: number) => `must have at least ${plural(limit, 'key')}`,
  maxProperties: (limit: number) => `must have at most ${plural(limit, 'key')}`,
  required: missingKeys,
  dependentRequired: missingDependencies,
  dependencies: missingDependencies,
  not: () => 'must not fit the schema under "not"',
  anyOf: () => 'must fit a schema under "anyOf"',
  oneOf: () => 'must fit exactly one schema under "oneOf"',
};

/** The library marks the pointer of a key, as against its value, with a `*`. */
function problemAt({ pointer }: Instance.JsonNode, message: string): Problem {
  return pointer.startsWith('*') ? { pointer: pointer.slice(1), message: `its key ${message}` } : { pointer, message };
}

/** Watches one validation, and keeps the problems that made it fail. */
export class ProblemCollector implements EvaluationPlugin<Context> {
  problems: Problem[] = [];

  afterKeyword(
    [, location, compiled]: Parameters<NonNullable<EvaluationPlugin['afterKeyword']>>[0],
    instance: Instance.JsonNode,
    conditions: Context,
    valid: boolean,
    schemaContext: Context,
  ): void {
    if (valid) return;
    const keyword = location.slice(location.lastIndexOf('/') + 1);
    const messages = [MESSAGES[keyword]?.(compiled as never, Instance.value<never>(instance)) ?? []].flat();
    schemaContext.problems ??= [];
    // An item that does not fit `contains` is no problem in itself.
    if (keyword !== 'contains') for (const problem of conditions.problems ?? []) schemaContext.problems.push(problem);
    for (const message of messages) schemaContext.problems.push(problemAt(instance, message));
  }

  afterSchema(url: string, instance: Instance.JsonNode, conditions: Context): void {
    if (conditions.ast[url] === false) {
      conditions.problems ??= [];
      conditions.problems.push(problemAt(instance, 'is not allowed'));
    }
    this.problems = conditions.problems ?? [];
  }
}
