import { dirname, join, resolve } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import { isFile, shownPath } from '../../base/paths.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Launcher } from '../../exec/process/process.ts';
import type { JsonObject } from '../../json/value.ts';
import type { KindKeys } from '../cases/case-schema.ts';
import { refuseSubmodules, type SuiteOptions, settingsOfSuite } from '../fetch/root.ts';
import { type Locator, readAuthored } from '../formats/document.ts';
import { validate } from '../formats/validate.ts';
import { changesIn, combine, type Layer, LEVEL, type PresetFile, type Settings } from './layers.ts';
import { findPreset, isPresetPath } from './preset.ts';
import { settingsSchema } from './schema.ts';

export function settingsFileIn(folder: string): string | undefined {
  const [file, other] = ['conform.yaml', 'conform.yml', 'conform.json']
    .map((name) => join(folder, name))
    .filter(isFile);
  if (file && other)
    throw new SetupError(`the suite also has ${shownPath(other)}; keep one settings file`, { file: shownPath(file) });
  return file;
}

export function refuseUnknownImplementation({ implementations }: Settings, name: string, locate: Locator): void {
  if (implementations.has(name)) return;
  throw new SetupError(
    `no implementation is called ${quoted(name)}; ${suggestion(name, [...implementations.keys()])}`,
    locate(),
  );
}

type PresetFinder = (name: string, asking?: Layer) => Promise<PresetFile>;

async function settingsAt(root: string, options: SuiteOptions, kinds: KindKeys, find: PresetFinder): Promise<Settings> {
  const schema = settingsSchema(kinds);
  const readLayer = async (level: number, file: string | undefined): Promise<Layer | undefined> => {
    if (file === undefined) return undefined;
    const { value, locate } = await readAuthored(resolve(file));
    const document = { value: (value ?? {}) as JsonObject, locate };
    return { ...document, level, file: resolve(file), keys: validate(schema, document) };
  };
  const own = await readLayer(LEVEL.suite, settingsFileIn(root));
  if (own?.keys.options)
    throw new SetupError('a suite may not set "options"; move them to conform.config.yaml', own.locate(['options']));
  const adopter = await readLayer(LEVEL.config, options.config);
  const asking = options.preset === undefined ? [adopter, own].find((layer) => layer?.keys.preset) : undefined;
  const presetName = options.preset ?? asking?.keys.preset;
  const presetFile = presetName === undefined ? undefined : await find(presetName, asking);
  const preset = await readLayer(LEVEL.preset, presetFile?.path);
  for (const key of ['options', 'preset'] as const)
    if (preset?.keys[key]) throw new SetupError(`a preset may not set "${key}"; delete it`, preset.locate([key]));
  const isOwnPreset = (name: string): boolean =>
    isPresetPath(name) && own ? resolve(dirname(own.file), name) === presetFile?.path : name === presetName;
  const { cases, generate, defaults, ladder } = adopter?.value ?? {};
  const hasOtherCases = (options.cases ?? cases ?? generate ?? defaults) !== undefined;
  const layers = [preset, own, adopter].filter((layer) => layer !== undefined);
  const settings = combine(root, layers);
  if (options.cases !== undefined) settings.caseFolders.push({ path: resolve(options.cases), level: LEVEL.flag });
  return {
    ...settings,
    file: own?.file,
    hasOwnName: own?.keys.name !== undefined,
    presetFile: presetFile && { ...presetFile, value: preset?.value ?? {} },
    presetIsImposed: own && (own.keys.preset === undefined ? preset !== undefined : !isOwnPreset(own.keys.preset)),
    adopter: adopter?.keys,
    changes: changesIn(root, layers),
    ladderIsBorrowed: !ladder && (!own?.keys.ladder || hasOtherCases),
    profilesAreBorrowed: !own?.keys.must_claim && !adopter?.keys.must_claim,
  };
}

export async function loadSettings(
  options: SuiteOptions,
  { kinds, launcher }: { kinds: KindKeys; launcher: Launcher },
): Promise<Settings> {
  // The settings may be read at several roots, and a branch must not move in between.
  const fetched = new Map<string, Promise<PresetFile>>();
  const find: PresetFinder = (name, asking) => {
    const fetcher = { launcher, onFetch: options.onFetch };
    const found =
      fetched.get(name) ?? findPreset(name, fetcher, asking && dirname(asking.file), asking?.locate(['preset']));
    if (!isPresetPath(name)) fetched.set(name, found);
    return found;
  };
  const settings = await settingsOfSuite(options, launcher, (root) => settingsAt(root, options, kinds, find));
  refuseSubmodules([settings.root, ...settings.caseFolders.map(({ path }) => path)]);
  return settings;
}
