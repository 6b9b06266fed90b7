import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, isFolder } from '../base/paths.ts';
import { reportPaths } from './files.ts';

// Finds the reports that conform wrote earlier. A name is not enough: other tools write a junit.xml or an index.html too.

const HEAD_BYTES = 1 << 16;

/** How each report starts. */
const OPENINGS = {
  tap: /^TAP version 14\r?\n# conform: /,
  junit: /^<\?xml .*<property name="suite\.digest"/s,
  manifest: /^\{\s*"format": \d+,\s*"implementation": /,
  page: /^<!doctype html>.*: conformance report<\/title>/s,
  markdown: /^## Conformance: /,
  badge: /^<svg .*role="img" aria-label=.*fill="#444d56"/s,
};

function ifItIs(report: keyof typeof OPENINGS, path: string): string[] {
  if (!isFile(path)) return [];
  const [head, descriptor] = [Buffer.alloc(HEAD_BYTES), openSync(path, 'r')];
  try {
    return OPENINGS[report].test(head.toString('utf8', 0, readSync(descriptor, head))) ? [path] : [];
  } finally {
    closeSync(descriptor);
  }
}

export function ownManifest(file: string): string[] {
  return ifItIs('manifest', file);
}

export function ownReports(folder: string): string[] {
  const { tap, junit, manifest } = reportPaths(folder);
  return [...ownManifest(manifest), ...ifItIs('tap', tap), ...ifItIs('junit', junit)];
}

export function ownSiteFiles(folder: string): string[] {
  const badges = join(folder, 'badges');
  const names = isFolder(badges) ? readdirSync(badges).filter((name) => name.endsWith('.svg')) : [];
  const images = names.flatMap((name) => ifItIs('badge', join(badges, name)));
  return [
    ...ifItIs('page', join(folder, 'index.html')),
    ...ifItIs('markdown', join(folder, 'report.md')),
    ...images,
    ...images.map((image) => image.replace(/svg$/, 'json')).filter(isFile),
  ];
}
