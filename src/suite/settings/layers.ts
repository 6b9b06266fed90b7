import { dirname, resolve } from 'node:path';
import { shownPath } from '../../base/paths.ts';
import { BUILT_IN_FILTERS } from '../../filter/create.ts';
import { type Json, type JsonObject, sortedJson } from '../../json/value.ts';
import { overDefaults } from '../cases/case-schema.ts';
import type { Source } from '../fetch/address.ts';
import { below, type Document, type Locator } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import type { FilterKeys, ImplementationKeys, ServiceKeys, SettingsKeys } from './schema.ts';

/** The layers, lowest first. The suite's folder is a layer even without a file, and `--cases` is the last. */
export const LEVEL = { preset: 0, suite: 1, config: 2, flag: 3 } as const;

export interface Layer extends Document {
  level: number;
  file: string;
  value: JsonObject;
  keys: SettingsKeys;
}

/** A key by which a layer changed what those below it had. */
export interface Change {
  key: string;
  level: number;
}

/** The cases that one folder or one rule added. */
export interface CaseTally extends Change {
  cases: number;
}

/** A named entry, with the folder and the place of the file that declares it. */
export type Declared<T> = T & { here: string; locate: Locator; byAdopter: boolean };

export interface PresetFile {
  path: string;
  /** The name of a preset that came with conform, whose expressions and templates are known to be right. */
  shippedAs?: string;
  /** Only a fetched preset has a source. Its file starts at the repository's top. */
  source?: Source & { file: string };
}

interface CaseFolder {
  path: string;
  level: number;
  /** No layer names the folder, so it need not exist. */
  isDefault?: boolean;
  locate?: Locator;
}

type Combined = 'implementations' | 'filters' | 'services' | 'requirements' | 'cases' | 'corpus';

/** The three layers as one. */
export interface Settings extends Omit<SettingsKeys, Combined> {
  root: string;
  /** Only a fetched suite has a source. */
  source?: Source;
  /** The suite's own settings file. */
  file?: string;
  /** The suite's own file gives it a name. */
  hasOwnName?: boolean;
  presetFile?: PresetFile & { value: JsonObject };
  /** The suite has a file that does not ask for the preset. */
  presetIsImposed?: boolean;
  /** The keys of the `--config` file. */
  adopter?: SettingsKeys;
  changes: Change[];
  /** The ladder came with a preset, or the adopter brings other cases to it. It then holds only if they fit. */
  ladderIsBorrowed?: boolean;
  /** `must_claim` came with a preset. */
  profilesAreBorrowed?: boolean;
  corpus?: SettingsKeys['corpus'] & { holds: (string | string[])[] };
  /** `corpus.cases`, with the layer that states it. */
  count?: { cases: number; level: number; locate: Locator };
  /** The folders of cases, with that of the lowest layer first. */
  caseFolders: CaseFolder[];
  /** The layer of each rule of `generate`. */
  ruleLevels: number[];
  defaults?: JsonObject;
  implementations: Map<string, Declared<ImplementationKeys>>;
  filters: Map<string, Declared<FilterKeys>>;
  services: Map<string, Declared<ServiceKeys>>;
  /** Each layer that has the key `requirements` gives one entry. */
  requirements: Declared<Document>[];
  /** The path's first step is a key of the settings. */
  locate: Locator;
}

/** A higher layer adds to these lists. */
const ADDED_KEYS = ['generate', 'masks', 'unset_env', 'secrets'] as const;

function isSame(one: unknown, other: unknown): boolean {
  return sortedJson(one ?? null) === sortedJson(other ?? null);
}

/** The entries of a list in all layers, less those that a lower layer has already. */
function entriesIn(layers: Layer[], key: (typeof ADDED_KEYS)[number]): (Document & { level: number })[] {
  const entries = layers.flatMap(({ keys, locate, level }) =>
    (keys[key] ?? []).map((value, index) => ({ value: value as Json, level, locate: below(locate, key, `${index}`) })),
  );
  return entries.filter(({ value, level }) => !entries.some((low) => low.level < level && isSame(low.value, value)));
}

function locatorOf(root: string, layers: Layer[]): Locator {
  return (path = []) => {
    const [key = '', index, ...rest] = path;
    const list = ADDED_KEYS.find((added) => added === key);
    const entry = list && entriesIn(layers, list)[Number(index)];
    if (entry) return entry.locate(rest);
    return layers.findLast(({ value }) => Object.hasOwn(value, key))?.locate(path) ?? { file: shownPath(root) };
  };
}

function caseFolders(root: string, layers: Layer[]): Settings['caseFolders'] {
  const named = layers.flatMap(({ keys: { cases }, level, locate }) =>
    cases === undefined ? [] : { path: resolve(root, cases), level, locate: below(locate, 'cases') },
  );
  if (named.some(({ level }) => level <= LEVEL.suite)) return named;
  return [{ path: resolve(root, 'cases'), level: LEVEL.suite, isDefault: true }, ...named];
}

/** Merges the layers into one. */
export function combine(root: string, layers: Layer[]): Settings {
  const declared = <T>(layer: Layer, entry: T, ...path: string[]): Declared<T> => ({
    ...entry,
    here: dirname(layer.file),
    locate: below(layer.locate, ...path),
    byAdopter: layer.level === LEVEL.config,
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
  const lists = ADDED_KEYS.filter((key) => layers.some(({ keys }) => keys[key])).map((key) => ({
    [key]: entriesIn(layers, key).map(({ value }) => value),
  }));
  const counting = layers.findLast(({ keys }) => keys.corpus);
  const cases = counting?.keys.corpus?.cases;
  return {
    ...Object.assign({}, ...layers.map((layer) => layer.keys), ...lists),
    root,
    // A count that stands alone leaves the corpus below it as it is.
    corpus: layers.findLast(({ keys }) => keys.corpus?.holds)?.keys.corpus,
    count: counting && cases && { cases, level: counting.level, locate: below(counting.locate, 'corpus', 'cases') },
    caseFolders: caseFolders(root, layers),
    ruleLevels: entriesIn(layers, 'generate').map(({ level }) => level),
    defaults: defaults.reduce<JsonObject | undefined>(overDefaults, undefined),
    implementations: byName('implementations', (keys) => keys.implementations),
    filters: byName('filters', (keys) => keys.filters),
    services: byName('services', (keys) => keys.services),
    requirements: layers.flatMap((layer) =>
      layer.keys.requirements === undefined
        ? []
        : [declared(layer, { value: layer.keys.requirements }, 'requirements')],
    ),
    locate: locatorOf(root, layers),
  };
}

/** Whether an entry of `low` is another one in `high`. A command or a module is relative to its file. */
function isReplaced(low: Settings, high: Settings, key: 'filters' | 'services'): boolean {
  const meaning = ({ here, locate, byAdopter, ...entry }: Declared<object>): object =>
    'run' in entry || 'module' in entry ? { ...entry, here } : entry;
  return [...low[key]].some(([name, entry]) => !isSame(meaning(entry), meaning(high[key].get(name) ?? entry)));
}

/** The keys by which `high`, which has one layer more, judges otherwise than `low`. */
function changedKeys(low: Settings, high: Settings): string[] {
  const differs = (key: keyof Settings, absent: unknown): boolean => !isSame(low[key] ?? absent, high[key] ?? absent);
  // A time limit is about the adopter's machine, unless the suite has set one.
  const defaultsOf = ({ defaults }: Settings): object => ({
    ...defaults,
    timeout: low.defaults?.timeout && defaults?.timeout,
  });
  const pinOf = ({ corpus }: Settings): unknown => low.corpus?.commit && [corpus?.commit, corpus?.folder];
  const changed = {
    corpus: !isSame(pinOf(low), pinOf(high)) || (low.count && low.count.cases !== high.count?.cases),
    case_filter: differs('case_filter', null),
    defaults: !isSame(defaultsOf(low), defaultsOf(high)),
    filters:
      isReplaced(low, high, 'filters') ||
      Object.keys(BUILT_IN_FILTERS).some((name) => high.filters.has(name) && !low.filters.has(name)),
    golden: resolve(low.root, low.golden ?? 'golden') !== resolve(high.root, high.golden ?? 'golden'),
    ladder: differs('ladder', []),
    masks: differs('masks', []),
    must_claim: differs('must_claim', []),
    prefix_args: differs('prefix_args', []),
    services: isReplaced(low, high, 'services'),
    substitutions: differs('substitutions', {}),
  };
  return Object.entries(changed).flatMap(([key, isChanged]) => (isChanged ? key : []));
}

/** Lists what each layer changes, apart from added cases, which are known only once they are read. */
export function changesIn(root: string, layers: Layer[]): Change[] {
  const upTo = (count: number): Settings => combine(root, layers.slice(0, count));
  return layers.flatMap(({ level }, at) => changedKeys(upTo(at), upTo(at + 1)).map((key) => ({ key, level })));
}
