import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { paced } from '../base/interrupt.ts';
import { memoize, perObject } from '../base/memo.ts';
import { isFile } from '../base/paths.ts';
import { readBytes } from '../base/read-file.ts';
import { absoluteCommand, wordsOf } from '../exec/command.ts';
import { digestOf, sha256 } from '../json/digest.ts';
import { sortedJson } from '../json/value.ts';
import { CASE_KEYS } from './cases/case-schema.ts';
import { type Content, inlineBytes, isTemplate } from './cases/content.ts';
import type { Case, Suite } from './model.ts';
import { countedProfiles, declaredProfiles, requiresAny } from './profiles.ts';
import { moduleFile } from './settings/filters.ts';
import { pathsOfService } from './settings/services.ts';

/** The keys that a case may write count as they are, except that `stdin` and `files` count by their bytes. */
const DIGEST_KEYS = ['id', 'expect', ...Object.keys(CASE_KEYS)]
  .filter((key) => key !== 'stdin' && key !== 'files')
  .sort();

export const folderHashes = perObject(({ files }: Suite) =>
  memoize((folder: string) =>
    sha256(sortedJson(files.list(folder).map((name) => [name, files.hash(join(folder, name))]))),
  ),
);

function contentHash({ files }: Suite, source: Content, { fixture_dir }: Case): string | null {
  if (typeof source === 'string') return sha256(source);
  if (source.file !== undefined) return files.hash(files.pathOf(source.file, fixture_dir));
  return (isTemplate(source) ? 'template:' : '') + sha256(inlineBytes(source));
}

/** Returns undefined for a suite without services, whose digest must stay what it was. */
function servicesPart(suite: Suite): object | undefined {
  const services = [...suite.settings.services].map(([name, service]) => {
    const { run, timeout, per_case } = service;
    const hashes = pathsOfService(suite, service).map((path) =>
      run ? suite.files.hash(path) : folderHashes(suite)(path),
    );
    return [name, { run, timeout, per_case, hashes }];
  });
  return services.length > 0 ? Object.fromEntries(services) : undefined;
}

/** A preset that is not shipped counts by its keys, and by the files beside it that its commands name. */
function presetPart({ settings: { presetFile, filters, services }, root }: Suite): object | undefined {
  if (!presetFile || presetFile.shippedAs) return undefined;
  const scripts = [...filters.values(), ...services.values()]
    .filter(({ here }) => here === dirname(presetFile.path))
    // A path that was written in full, such as /bin/sh, is a file of the machine.
    .flatMap(({ run = [], here }) =>
      absoluteCommand(run, { root, here }).filter((word) => !wordsOf(run).includes(word)),
    )
    .filter((word) => isAbsolute(word) && isFile(word));
  return { keys: presetFile.value, scripts: scripts.map((path) => sha256(readBytes(path))) };
}

function settingsHash(suite: Suite): string {
  const { settings, files, root } = suite;
  const filters = [...settings.filters].map(([name, filter]) => {
    const { jsonata, run, here } = filter;
    const module = moduleFile(filter, root);
    const scripts = run ? files.among(absoluteCommand(run, { root, here })).map(files.hash) : [];
    return [name, { jsonata, run, scripts, module: module && sha256(readBytes(module)) }];
  });
  const uncounted = [...declaredProfiles(settings)].flatMap(([name, { cases }]) => (cases ? [] : name));
  const must_claim = Array.isArray(settings.must_claim) || uncounted.length > 0 ? uncounted : undefined;
  const { masks, prefix_args, unset_env, secrets, substitutions } = settings;
  return sha256(
    sortedJson({
      must_claim,
      masks,
      prefix_args,
      unset_env,
      secrets,
      substitutions,
      filters: Object.fromEntries(filters),
      services: servicesPart(suite),
      preset: presetPart(suite),
    }),
  );
}

/** What both a case's line in a digest and its fingerprint are made of. */
export interface CaseTexts {
  expect: string;
  /** The hash of each of the case's contents. */
  contents: (string | null)[];
}

/** The case's keys, and the hash of all that it reads. */
function caseLine(suite: Suite, testCase: Case, { expect, contents }: CaseTexts): string {
  const { inputs, files: written } = testCase;
  let keys = '';
  for (const key of DIGEST_KEYS) {
    const value = testCase[key as keyof Case];
    if (value !== undefined) keys += `${keys ? ',' : '{'}"${key}":${key === 'expect' ? expect : sortedJson(value)}`;
  }
  let line = `${keys}}${written ? sortedJson(Object.keys(written)) : ''}`;
  for (const hash of contents) line += ` ${hash}`;
  for (const path of inputs.files) line += ` ${suite.files.hash(path)}`;
  for (const folder of inputs.folders) line += ` ${folderHashes(suite)(folder)}`;
  for (const hash of inputs.hashes ?? []) line += ` sha256:${hash.sha256}`;
  return `${line}\n`;
}

/**
 * Covers the cases, the bytes that they read, and the settings that judge them; never where the suite lies. RFC 8785
 * would round a long integer and refuse a lone surrogate, so each part stands as the hash of its exact text. With
 * `profile`, it covers that profile's cases. Without, it leaves out the profiles that a copy of the suite may lack.
 * `onCase` hears every case of the suite, covered or not.
 */
export async function suiteDigest(
  suite: Suite,
  stopped: AbortSignal,
  { profile, onCase }: { profile?: string; onCase?(testCase: Case, texts: CaseTexts): void },
): Promise<string> {
  const apart = countedProfiles(suite.settings);
  const cases = createHash('sha256');
  await paced(suite.cases, stopped, (testCase) => {
    const isCovered = profile ? requiresAny(testCase, [profile]) : !requiresAny(testCase, apart);
    if (!isCovered && !onCase) return;
    const contents = testCase.inputs.contents.map((source) => contentHash(suite, source, testCase));
    const texts = { expect: sortedJson(testCase.expect), contents };
    if (isCovered) cases.update(caseLine(suite, testCase, texts));
    onCase?.(testCase, texts);
  });
  return digestOf([settingsHash(suite), cases.digest('hex')]);
}
