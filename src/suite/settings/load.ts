import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Place, SetupError } from '../../base/errors.ts';
import { INSTALL_ROOT, isFile, shownPath } from '../../base/paths.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Launcher } from '../../exec/process/process.ts';
import type { JsonObject } from '../../json/value.ts';
import { overDefaults } from '../cases/defaults.ts';
import type { Source } from '../fetch/fetch.ts';
import { settingsOfSuite } from '../fetch/root.ts';
import { below, type Document, type Locator, readAuthored } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { KindTable } from '../model.ts';
import {
  type FilterKeys,
  type ImplementationKeys,
  type ServiceKeys,
  type SettingsKeys,
  settingsSchema,
} from './schema.ts';

/** Paths are relative to the current folder. */
export interface SuiteOptions {
  suite?: string;
  preset?: string;
  config?: string;
  cases?: string;
  /** The command, if it will write to the suite, which may then not be a fetched one. */
  writer?: string;
  /** Gets a sentence for the user before a suite is fetched. */
  onFetch?(message: string): void;
}

/** A named entry, with the folder and the place of the file that declares it. */
export type Declared<T> = T & { here: string; locate: Locator; byAdopter: boolean };

/** The three layers as one. */
export interface Settings extends Omit<SettingsKeys, 'implementations' | 'filters' | 'services' | 'requirements'> {
  root: string;
  /** Only a fetched suite has one. */
  source?: Source;
  /** The suite's own settings file. */
  file?: string;
  /** The keys that the `--config` file has. */
  adopterKeys: string[];
  /** The ladder came with a preset, or the adopter brings other cases to it. It then holds only if they fit. */
  ladderIsBorrowed?: boolean;
  /** `corpus.cases`, unless a later layer has replaced the rules that it counts. */
  corpusCases?: number;
  defaults?: JsonObject;
  implementations: Map<string, Declared<ImplementationKeys>>;
  filters: Map<string, Declared<FilterKeys>>;
  services: Map<string, Declared<ServiceKeys>>;
  /** One for each layer that has the key. */
  requirements: Declared<Document>[];
  /** The path's first step is a key of the settings. */
  locate: Locator;
}

interface Layer extends Document {
  file: string;
  value: JsonObject;
  keys: SettingsKeys;
}

export function settingsFileIn(folder: string): string | undefined {
  const [file, other] = ['conform.yaml', 'conform.yml', 'conform.json']
    .map((name) => join(folder, name))
    .filter(isFile);
  if (file && other)
    throw new SetupError(`the suite also has ${shownPath(other)}; keep one settings file`, { file: shownPath(file) });
  return file;
}

export function presetFile(name: string, place?: Place): string {
  const folder = join(INSTALL_ROOT, 'presets');
  const known = readdirSync(folder).map((file) => file.replace(/\.yaml$/, ''));
  if (known.includes(name)) return join(folder, `${name}.yaml`);
  throw new SetupError(`unknown preset ${quoted(name)}; ${suggestion(name, known)}`, place);
}

export function refuseUnknownImplementation({ implementations }: Settings, name: string, locate: Locator): void {
  if (implementations.has(name)) return;
  throw new SetupError(
    `no implementation is called ${quoted(name)}; ${suggestion(name, [...implementations.keys()])}`,
    locate(),
  );
}

function combine(root: string, layers: Layer[], adopter: Layer | undefined): Settings {
  const declared = <T>(layer: Layer, entry: T, ...path: string[]): Declared<T> => ({
    ...entry,
    here: dirname(layer.file),
    locate: below(layer.locate, ...path),
    byAdopter: layer === adopter,
  });
  const byName = <T>(
    key: string,
    table: (keys: SettingsKeys) => Record<string, T> | undefined,
  ): Map<string, Declared<T>> =>
    new Map(
      layers.flatMap((layer) =>
        Object.entries(table(layer.keys) ?? {}).map(
          ([name, entry]) => [name, declared(layer, entry, key, name)] as const,
        ),
      ),
    );
  const defaults = layers.flatMap(({ value }) =>
    value.defaults ? [withoutIgnored(value.defaults as JsonObject)] : [],
  );
  return {
    ...Object.assign({}, ...layers.map((layer) => layer.keys)),
    root,
    adopterKeys: Object.keys(adopter?.keys ?? {}),
    corpusCases: layers.findLast(({ keys }) => keys.corpus ?? keys.generate)?.keys.corpus?.cases,
    defaults: defaults.reduce<JsonObject | undefined>(overDefaults, undefined),
    implementations: byName('implementations', (keys) => keys.implementations),
    filters: byName('filters', (keys) => keys.filters),
    services: byName('services', (keys) => keys.services),
    requirements: layers.flatMap((layer) =>
      layer.keys.requirements === undefined
        ? []
        : [declared(layer, { value: layer.keys.requirements }, 'requirements')],
    ),
    locate: (path = []) =>
      layers.findLast(({ value }) => Object.hasOwn(value, path[0] ?? ''))?.locate(path) ?? { file: shownPath(root) },
  };
}

async function settingsAt(root: string, options: SuiteOptions, kinds: KindTable): Promise<Settings> {
  const schema = settingsSchema(kinds);
  const readLayer = async (file: string | undefined): Promise<Layer | undefined> => {
    if (file === undefined) return undefined;
    const { value, locate } = await readAuthored(resolve(file));
    const document = { value: (value ?? {}) as JsonObject, locate };
    return { ...document, file: resolve(file), keys: validate(schema, document) };
  };
  const own = await readLayer(settingsFileIn(root));
  if (own?.keys.options)
    throw new SetupError('a suite may not set "options"; move them to conform.config.yaml', own.locate(['options']));
  const adopter = await readLayer(options.config);
  const asking = options.preset === undefined ? [adopter, own].find((layer) => layer?.keys.preset) : undefined;
  const presetName = options.preset ?? asking?.keys.preset;
  const preset = await readLayer(
    presetName === undefined ? undefined : presetFile(presetName, asking?.locate(['preset'])),
  );
  const { cases, generate, defaults, ladder } = adopter?.value ?? {};
  const hasOtherCases = (options.cases ?? cases ?? generate ?? defaults) !== undefined;
  return {
    ...combine(
      root,
      [preset, own, adopter].filter((layer) => layer !== undefined),
      adopter,
    ),
    file: own?.file,
    ladderIsBorrowed: !ladder && (!own?.keys.ladder || hasOtherCases),
  };
}

export function loadSettings(
  options: SuiteOptions,
  { kinds, launcher }: { kinds: KindTable; launcher: Launcher },
): Promise<Settings> {
  return settingsOfSuite(options, launcher, (root) => settingsAt(root, options, kinds));
}
