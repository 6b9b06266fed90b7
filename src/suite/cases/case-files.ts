import { extname, join, resolve } from 'node:path';
import { collecting, type Fault, SetupError } from '../../base/errors.ts';
import { isFolder, shownPath, statOf } from '../../base/paths.ts';
import { isObject, type Json } from '../../json/value.ts';
import { below, type Locator, readAuthored } from '../formats/document.ts';
import { hasNoBreakAfterColon, NO_BREAK_AFTER_COLON } from '../formats/slips.ts';
import type { CaseSource } from '../model.ts';
import type { Settings } from '../settings/load.ts';

const EXTENSION = /\.case\.(json|yaml|yml)$/;

/** A case file's name, or what a slip or an editor makes of one: `b.case.YAML`, `b.cases.yaml`, `b.case.yaml.txt`. */
export const NEAR_CASE_NAME = /\.cases?\.(json[c5]?|ya?ml)(\.txt)?\s*$/i;

export interface CaseFile {
  path: string;
  /** Its path below the cases folder, less the extension: the id of a case that is alone in it. */
  name: string;
}

export async function caseFilesIn(folder: string, wanted: RegExp = EXTENSION): Promise<CaseFile[]> {
  const { findPaths } = await import('../files/find-files.ts');
  const files: CaseFile[] = [];
  for (const name of findPaths(folder, '**/*')) {
    const path = join(folder, name);
    // A broken link whose name has no extension was most likely a folder of cases, which must not vanish.
    if (!extname(name) && !statOf(path))
      throw new SetupError('cannot be read; check its permissions, or where it links to', { file: shownPath(path) });
    if (wanted.test(name)) files.push({ path, name: name.replace(EXTENSION, '') });
  }
  return files;
}

const WHERE_OPTIONS_GO = 'Flags are also read from the key "options" of conform.config.yaml, in the current folder';

export function casesFolder(settings: Settings, flag: string | undefined): string {
  return flag === undefined ? resolve(settings.root, settings.cases ?? 'cases') : resolve(flag);
}

/** The case files, and those whose names just miss being so. */
export async function findCaseFiles(
  settings: Settings,
  flag: string | undefined,
): Promise<{ files: CaseFile[]; misnamed: CaseFile[] }> {
  const folder = casesFolder(settings, flag);
  if (isFolder(folder) || (settings.generate?.length && (flag ?? settings.cases) === undefined)) {
    const all = isFolder(folder) ? await caseFilesIn(folder, NEAR_CASE_NAME) : [];
    const isExact = ({ path }: CaseFile): boolean => EXTENSION.test(path);
    return { files: all.filter(isExact), misnamed: all.filter((file) => !isExact(file)) };
  }
  const step =
    settings.file || flag !== undefined || settings.cases
      ? 'check the path'
      : `name a suite with --suite or a standard with --preset (see "conform presets"), or start a suite with "conform init". ${WHERE_OPTIONS_GO}`;
  throw new SetupError(
    `there is no folder of cases at ${shownPath(folder)}; ${step}`,
    settings.cases && flag === undefined ? settings.locate(['cases']) : undefined,
  );
}

export function asCaseSource(value: Json, locate: Locator): CaseSource {
  if (isObject(value)) return { value, locate };
  if (hasNoBreakAfterColon(value)) throw new SetupError(NO_BREAK_AFTER_COLON, locate());
  throw new SetupError('expected a case: a mapping with keys such as id, stdin and expect', locate());
}

async function readCaseFile({ path, name }: CaseFile): Promise<CaseSource[]> {
  const { value, locate } = await readAuthored(path);
  const sources = Array.isArray(value)
    ? value.map((item, index) => asCaseSource(item, below(locate, String(index))))
    : [asCaseSource(value, locate)];
  const [only] = sources;
  if (only && sources.length === 1 && only.value.id === undefined) only.value = { id: name, ...only.value };
  return sources;
}

export async function* readCaseFiles(files: CaseFile[], faults: Fault[]): AsyncGenerator<CaseSource[]> {
  for (const file of files) yield (await collecting(faults, () => readCaseFile(file))) ?? [];
}
