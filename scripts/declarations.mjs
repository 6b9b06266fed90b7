// The Node API's type declarations: one file that imports nothing, so that it needs no other package.
// The options come from the table of options, and the manifest from its JSON Schema. The signatures are written here,
// and test/api/declarations.test.ts holds them to src/index.ts.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { importSource } from './import-source.mjs';

const ROOT = resolve(import.meta.dirname, '..');

const SIGNATURES = `export type Changes = NonNullable<Manifest['changes']>;

/** A manifest, or the path of one. */
export type ManifestSource = string | Manifest;

/** Something wrong in what was given. The message says what to do next. */
export interface Fault {
  message: string;
  place?: { file: string; line?: number; column?: number };
}

/** What every function rejects with when it has no verdict to give. */
export declare class SetupError extends Error {
  constructor(problem: string | Fault[]);
  readonly faults: Fault[];
}

export interface FetchHook {
  /** Gets a sentence for the user before a suite is fetched. */
  onFetch?(message: string): void;
}

export interface RunHooks extends FetchHook {
  /** Aborting ends the processes. The manifest then has \`complete: false\`. */
  signal?: AbortSignal;
  /** Called as each case ends. If it throws, the run stops and rejects with that error. */
  onResult?(result: Result): void;
}

/** Runs the cases against an implementation. A failed case is no error: see the manifest's \`ok\`. */
export declare function run(options?: RunOptions & RunHooks): Promise<Manifest>;

/** The selected cases, with rules expanded and defaults filled in. */
export declare function list(options?: ListOptions & FetchHook): Promise<{ id: string; [key: string]: unknown }[]>;

/** Finds every fault of a suite, and runs no implementation. */
export declare function check(
  options?: CheckOptions & FetchHook,
): Promise<{ suite: string; cases: number; faults: Fault[]; warnings: Fault[] }>;

/** Finds inputs on which implementations disagree, crash or hang. Aborting gives what was found until then. */
export declare function explore(options?: ExploreOptions & Omit<RunHooks, 'onResult'>): Promise<Exploration>;

/** Joins the shards of one run. */
export declare function merge(
  manifests: ManifestSource | readonly ManifestSource[],
  options?: MergeOptions,
): Promise<Manifest>;

/** Compares two runs case by case. */
export declare function diff(older: ManifestSource, newer: ManifestSource): Promise<Changes>;

/** Writes a dashboard and badges, and gives the runs that they show, with shards merged. */
export declare function report(
  manifests: ManifestSource | readonly ManifestSource[],
  options: ReportOptions & { out: string },
): Promise<Manifest[]>;
`;

function objectType(members) {
  const lines = members.flatMap(({ key, optional, type, comment }) => [
    ...(comment ? [`/** ${comment} */`] : []),
    `${key}${optional ? '?' : ''}: ${type};`,
  ]);
  return `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`;
}

function oneOf(values) {
  return values.map((value) => JSON.stringify(value)).join(' | ');
}

function typeOfSchema({ type, const: only, enum: values, anyOf, items, properties, required, additionalProperties }) {
  if (only !== undefined || values) return oneOf(values ?? [only]);
  if (anyOf) return anyOf.map(typeOfSchema).join(' | ');
  if (items) return `Array<${typeOfSchema(items)}>`;
  if (properties) {
    return objectType(
      Object.entries(properties).map(([key, schema]) => ({
        key,
        optional: !required?.includes(key),
        type: typeOfSchema(schema),
        comment: schema.description,
      })),
    );
  }
  if (additionalProperties) return `Record<string, ${typeOfSchema(additionalProperties)}>`;
  return [type ?? 'unknown'].flat().join(' | ').replace('integer', 'number');
}

function typeOfOption({ parser: { choices, types }, repeats }) {
  const one = choices ? oneOf(choices) : types.join(' | ');
  return repeats ? `${one} | ReadonlyArray<${one}>` : one;
}

export async function declarations() {
  const { apiKeyOf, apiRowsOf, helpOf } = await importSource(
    "export * from './src/operations/options/api.ts'; export * from './src/operations/options/table.ts';",
  );
  const options = ['Run', 'List', 'Check', 'Explore', 'Merge', 'Report'].map((name) => {
    const command = name.toLowerCase();
    const members = apiRowsOf(command).map((row) => ({
      key: apiKeyOf(row),
      optional: true,
      type: `${typeOfOption(row)} | undefined`,
      comment: helpOf(row, command),
    }));
    return `export interface ${name}Options ${objectType(members)}`;
  });
  const manifest = JSON.parse(readFileSync(join(ROOT, 'schemas/manifest.schema.json'), 'utf8'));
  const findings = JSON.parse(readFileSync(join(ROOT, 'schemas/findings.schema.json'), 'utf8'));
  const { results } = manifest.properties;
  const withNamedResults = { ...manifest.properties, results: { ...results, items: { type: 'Result' } } };
  return [
    ...options,
    `export interface Result ${typeOfSchema(results.items)}`,
    `export interface Manifest ${typeOfSchema({ ...manifest, properties: withNamedResults })}`,
    `export interface Exploration ${typeOfSchema(findings)}`,
    SIGNATURES,
  ].join('\n\n');
}
