import { sha256 } from '../json/digest.ts';
import { isObject, type Json, type JsonObject, setMember, sortedJson } from '../json/value.ts';
import { fileOf } from '../suite/cases/content.ts';
import { type CaseTexts, folderHashes } from '../suite/digest.ts';
import type { Case, Suite } from '../suite/model.ts';
import { pathNamedBy } from './case-input.ts';

// Users store fingerprints in lists and baselines. If one changes, its case is known by its id alone until they are renewed.

const DIGITS = 12;

/** Leaves out the keys that name one of these files, since the file's bytes count in its place. */
function withoutNames(value: Json, names: readonly string[]): Json {
  if (Array.isArray(value)) return value.map((item) => withoutNames(item, names));
  if (!isObject(value)) return value;
  const rest: JsonObject = {};
  for (const key of Object.keys(value)) {
    const isName = (key === 'file' || key === 'schema') && names.includes(value[key] as string);
    if (!isName) setMember(rest, key, withoutNames(value[key] as Json, names));
  }
  return rest;
}

/** Returns a short hash of what the case sends and expects. Files count by content, and not by name. */
export function fingerprintOf(suite: Suite, testCase: Case, texts: CaseTexts): string {
  const { command = null, env = null, full = null, stdout_full = null, home = null } = testCase;
  const { args = [], files = {}, stdin, inputs, isolate } = testCase;
  const written = { suite, testCase, fill: String };
  const sent = args.map((argument) => {
    const path = pathNamedBy(written, argument);
    if (path !== undefined)
      return [suite.files.entry(path).type === 'folder' ? folderHashes(suite)(path) : suite.files.hash(path)];
    return typeof argument === 'string' ? argument : (argument.literal ?? null);
  });
  const names = inputs.contents.map(fileOf).filter((name) => name !== undefined);
  const expect = names.length > 0 ? sortedJson(withoutNames(testCase.expect as unknown as Json, names)) : texts.expect;
  // A case that is not isolated gets only the files that it names, and not their folder.
  const folders = isolate ? inputs.folders.map((folder) => folderHashes(suite)(folder)) : [];
  const keys = sortedJson([command, env, full, stdout_full, home]);
  const input = `${keys},${sortedJson(sent)},${stdin !== undefined},${sortedJson(Object.keys(files))}`;
  return sha256(`[${input},${expect},${sortedJson(texts.contents)},${sortedJson(folders)}]`).slice(0, DIGITS);
}
