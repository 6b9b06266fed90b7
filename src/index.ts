// The Node API. What is exported here is promised; scripts/declarations.mjs writes its types for the package.
import { SetupError } from './base/errors.ts';
import type { Exploration } from './manifest/findings.ts';
import type { Changes, Manifest, Result } from './manifest/schema.ts';
import { type Checked, checkSuite } from './operations/check.ts';
import { type ApiOptions, parseApiOptions } from './operations/options/api.ts';
import type { SuiteOptions } from './operations/options/options.ts';
import { withFileOptions, withSetup } from './operations/options/with-file.ts';
import { diffRuns, type ManifestSource, mergeRuns, reportRuns } from './operations/results.ts';
import { runAndWrite } from './operations/run.ts';
import { caseAsJson, listCases } from './operations/suite.ts';
import { outputsOf, removeEarlier } from './report/own-files.ts';

export { SetupError };

/** The API leaves the process's signals to its host. */
const NEVER: AbortSignal = new AbortController().signal;

type FetchHook = Pick<SuiteOptions, 'onFetch'>;

interface Hooks extends FetchHook {
  signal?: AbortSignal;
  onResult?(result: Result): void;
}

function listOf(manifests: ManifestSource | readonly ManifestSource[]): ManifestSource[] {
  const sources = [manifests].flat();
  if (sources.length === 0) throw new SetupError('the list of manifests is empty; give one or more');
  return sources;
}

/**
 * The caller's function gets a copy, so that nothing it does to a result can change the verdict. Its first error, thrown
 * or rejected, stops the run and is kept in `errors`.
 */
function guarded(onResult: (result: Result) => unknown, errors: unknown[], stop: () => void): (result: Result) => void {
  const fail = (error: unknown): void => {
    errors.push(error);
    stop();
  };
  return (result) => {
    try {
      if (errors.length === 0) Promise.resolve(onResult(structuredClone(result))).catch(fail);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/** This comes before the options are checked, so that a bad one leaves no earlier report. Any other path may be an input. */
function removeStaleReports(command: string, options: unknown, manifests?: unknown): void {
  const { out, manifestOut, suite, cases, impl, name, keep, ...others } = Object(options);
  const isPath = (value: unknown): value is string => typeof value === 'string' && value !== '';
  const places = { ...(isPath(out) && { out }), ...(isPath(manifestOut) && { manifestOut }) };
  removeEarlier(outputsOf(command, places), [manifests, ...Object.values(others)].flat().filter(isPath));
}

export async function run(options: ApiOptions<'run'> & Hooks = {}): Promise<Manifest> {
  removeStaleReports('run', options);
  const parsed = parseApiOptions('run', options, ['signal', 'onResult', 'onFetch']);
  const { signal, onResult } = options;
  const errors: unknown[] = [];
  const stopper = new AbortController();
  const hooks = {
    signal: signal ? AbortSignal.any([signal, stopper.signal]) : stopper.signal,
    onResult: onResult && guarded(onResult, errors, () => stopper.abort()),
  };
  const manifest = await withSetup('run', parsed, (all) => runAndWrite(all, hooks), { signal: hooks.signal });
  if (errors.length > 0) throw errors[0];
  return manifest;
}

export async function list(
  options: ApiOptions<'list'> & FetchHook = {},
): Promise<{ id: string; [key: string]: unknown }[]> {
  const cases = await listCases(await withFileOptions('list', parseApiOptions('list', options, ['onFetch'])));
  return cases.map((testCase) => JSON.parse(caseAsJson(testCase)));
}

export async function check(options: ApiOptions<'check'> & FetchHook = {}): Promise<Checked> {
  return withSetup('check', parseApiOptions('check', options, ['onFetch']), checkSuite, { signal: NEVER });
}

export async function explore(options: ApiOptions<'explore'> & Omit<Hooks, 'onResult'> = {}): Promise<Exploration> {
  removeStaleReports('explore', options);
  const parsed = parseApiOptions('explore', options, ['signal', 'onFetch']);
  const { signal = NEVER } = options;
  const { exploreSuite } = await import('./operations/explore/explore.ts');
  return withSetup('explore', parsed, (all) => exploreSuite(all, { signal }), { signal });
}

export async function merge(
  manifests: ManifestSource | readonly ManifestSource[],
  options: ApiOptions<'merge'> = {},
): Promise<Manifest> {
  removeStaleReports('merge', options, manifests);
  const { out } = parseApiOptions('merge', options);
  return mergeRuns(listOf(manifests), { out });
}

export async function diff(older: ManifestSource, newer: ManifestSource): Promise<Changes> {
  return diffRuns(older, newer).changes;
}

export async function report(
  manifests: ManifestSource | readonly ManifestSource[],
  options: ApiOptions<'report'> = {},
): Promise<Manifest[]> {
  removeStaleReports('report', options, manifests);
  const { out, history } = parseApiOptions('report', options);
  if (out === undefined) throw new SetupError('option "out" is needed; name the folder to write to');
  return reportRuns(listOf(manifests), out, history);
}
