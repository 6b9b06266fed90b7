import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFile, isFolder } from '../base/paths.ts';
import { manifestReport } from './formats/manifest.ts';
import { reportFiles } from './reporters.ts';

// Finds the reports that conform wrote earlier, by how they start: other tools also write a junit.xml or an index.html.

const HEAD_BYTES = 1 << 16;

/** How each file of the site starts. */
const OPENINGS = {
  page: /^<!doctype html>.*: conformance report<\/title>/s,
  markdown: /^## Conformance: /,
  badge: /^<svg .*role="img" aria-label=.*fill="#444d56"/s,
  endpoint: /^\{\s*"schemaVersion": ?1,/,
};

/** Ends a badge whose manifest the report wrote too. Nothing in a manifest tells that copy from one that a user keeps. */
export const MANIFEST_MARK = '<!-- conform wrote the manifest of this name -->\n';

function ifStartsWith(opening: RegExp, path: string): string[] {
  if (!isFile(path)) return [];
  const [head, descriptor] = [Buffer.alloc(HEAD_BYTES), openSync(path, 'r')];
  try {
    return opening.test(head.toString('utf8', 0, readSync(descriptor, head))) ? [path] : [];
  } finally {
    closeSync(descriptor);
  }
}

/** The manifest comes first, so that it is removed first and is never there without the others. */
export function ownReports(folder: string): string[] {
  return reportFiles(folder)
    .reverse()
    .flatMap(({ opening, path }) => ifStartsWith(opening, path));
}

/** Draft cases are not among them, since their owner may have edited them. */
export function ownFindings(folder: string): string[] {
  return [
    ...ifStartsWith(/^\{\s*"seed": \d+,\s*"runs": /, join(folder, 'findings.json')),
    ...ifStartsWith(/^<!doctype html>.*: findings<\/title>/s, join(folder, 'index.html')),
  ];
}

export function ownSiteFiles(folder: string): string[] {
  const badges = join(folder, 'badges');
  const names = isFolder(badges) ? readdirSync(badges).filter((name) => name.endsWith('.svg')) : [];
  const images = names.flatMap((name) => ifStartsWith(OPENINGS.badge, join(badges, name)));
  const manifests = images
    .flatMap((image) => ifStartsWith(new RegExp(MANIFEST_MARK), image))
    .map((image) => join(folder, 'manifests', `${basename(image, '.svg')}.json`));
  return [
    ...manifests.flatMap((file) => ifStartsWith(manifestReport.file.opening, file)),
    ...ifStartsWith(OPENINGS.page, join(folder, 'index.html')),
    ...ifStartsWith(OPENINGS.markdown, join(folder, 'report.md')),
    ...images,
    ...images.flatMap((image) => ifStartsWith(OPENINGS.endpoint, image.replace(/svg$/, 'json'))),
  ];
}
