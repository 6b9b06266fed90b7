import { lstatSync, readdirSync, realpathSync, rmSync, truncateSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, messageOf, SetupError } from '../base/errors.ts';
import { isFile, isFolder, shownPath, statOf } from '../base/paths.ts';
import { headOf } from '../base/read-file.ts';
import { refuseUnwritable } from '../base/write-file.ts';
import { REPORT_FILES, type ReporterOptions, reportPaths } from './reporters.ts';

// conform replaces and removes only what it wrote, and never an input. It knows its reports by how they start, since other
// tools also write a junit.xml or an index.html.

const HEAD_BYTES = 1 << 16;

/** A file that a command writes. */
interface Output {
  path: string;
  opening: RegExp;
}

export const OPENINGS = {
  manifest: REPORT_FILES.manifest.opening,
  page: /^<!doctype html>.*: (conformance report|findings)<\/title>/s,
  markdown: /^## Conformance: .*\n\| implementation \|/s,
  badge: /^<svg .*role="img" aria-label=.*fill="#444d56"/s,
  endpoint: /^\{\s*"schemaVersion": 1,\s*"label": .*\s*"message": ".* of .*\s*"color": "[\da-f]{6}"\s*\}/,
  findings: /^\{\s*"seed": \d+,\s*"runs": /,
};

/** Ends a badge whose manifest the report wrote too. Nothing in a manifest tells that copy from one that a user keeps. */
export const MANIFEST_MARK = '<!-- conform wrote the manifest of this name -->\n';

function isOurs({ path, opening }: Output): boolean {
  return isFile(path) && opening.test(headOf(path, HEAD_BYTES));
}

/** Returns the files of the site that is in the folder now. Its badges tell which runs it has. */
function earlierSite(folder: string): Output[] {
  const badges = join(folder, 'badges');
  const images = (isFolder(badges) ? readdirSync(badges) : [])
    .map((name) => ({ path: join(badges, name), opening: OPENINGS.badge }))
    .filter((image) => image.path.endsWith('.svg') && isOurs(image));
  const marked = images.filter(({ path }) => isOurs({ path, opening: new RegExp(MANIFEST_MARK) }));
  const json = (part: string, image: Output): string => join(folder, part, `${basename(image.path, '.svg')}.json`);
  return [
    ...marked.map((image) => ({ path: json('manifests', image), opening: OPENINGS.manifest })),
    { path: join(folder, 'index.html'), opening: OPENINGS.page },
    { path: join(folder, 'report.md'), opening: OPENINGS.markdown },
    ...images.flatMap((image) => [{ path: json('badges', image), opening: OPENINGS.endpoint }, image]),
  ];
}

/** Lists what a command writes. Manifests come first, so that they are removed first and never stand alone. */
export function outputsOf(command: string, { out, manifestOut }: ReporterOptions): Output[] {
  const inOut = (name: string, opening: RegExp): Output[] =>
    out === undefined ? [] : [{ path: resolve(out, name), opening }];
  if (command === 'report') return out === undefined ? [] : earlierSite(out);
  // Draft cases are not among them, since their owner may have edited them.
  if (command === 'explore')
    return [...inOut('findings.json', OPENINGS.findings), ...inOut('index.html', OPENINGS.page)];
  if (command !== 'run' && command !== 'merge') return [];
  const reports = Object.values(REPORT_FILES).flatMap(({ name, opening }) => inOut(name, opening));
  return [
    ...(manifestOut === undefined ? [] : [{ path: manifestOut, opening: OPENINGS.manifest }]),
    ...reports.reverse(),
  ];
}

/** Follows links as far as the path exists, since an input may be a list that the run is yet to make. */
function realPath(path: string): string {
  if (dirname(path) === path) return path;
  return attempt(() => realpathSync.native(path)) ?? join(realPath(dirname(path)), basename(path));
}

/** An input that is a folder stands for the reports of the run in it. */
export function inputTest(inputs: readonly string[]): (path: string) => boolean {
  const files = inputs.flatMap((input) => (isFolder(input) ? Object.values(reportPaths(input)) : input));
  const real = new Set(files.map((file) => realPath(resolve(file))));
  return (path) => real.has(realPath(resolve(path)));
}

/** Removes the outputs that conform wrote, so that nobody takes them for the results of a command that gives none. */
export function removeEarlier(outputs: readonly Output[], inputs: readonly string[]): void {
  const isInput = inputTest(inputs);
  for (const { path } of outputs.filter((output) => isOurs(output) && !isInput(output.path))) {
    try {
      // The link is the user's, and the next report is to go where it leads.
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) truncateSync(path);
      else rmSync(path, { force: true });
    } catch (error) {
      throw new SetupError(`is an earlier report, and cannot be removed: ${messageOf(error)}`, {
        file: shownPath(path),
      });
    }
  }
}

/** Makes way for a command's reports, or throws a SetupError that names each file in the way. */
export function makeWayFor(outputs: readonly Output[], inputs: readonly string[]): void {
  removeEarlier(outputs, inputs);
  const isInput = inputTest(inputs);
  const faults = outputs.flatMap(({ path }) => {
    const [place, stats] = [{ file: shownPath(path) }, statOf(path)];
    if (stats && !stats.isFile()) return [];
    if (isInput(path)) return { place, message: 'is an input, and a report would replace it; write reports elsewhere' };
    if (!stats?.size) return [];
    return { place, message: 'is not a report that conform wrote; move it, or write reports elsewhere' };
  });
  if (faults.length > 0) throw new SetupError(faults);
  // One new file shows whether its folder can take the others.
  const toTry = new Map(outputs.toReversed().map(({ path }) => [statOf(path) ? path : dirname(path), path]));
  for (const path of toTry.values()) refuseUnwritable(path);
}
