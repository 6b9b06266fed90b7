import { type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { attempt } from './errors.ts';

/** The folder that holds action.yml, the bundled suite and the presets. It is two above this file, bundled or not. */
export const INSTALL_ROOT: string = resolve(fileURLToPath(import.meta.url), '../../..');

export function withSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

/** Returns the steps from `folder` down to `path`, with `/`, or undefined if the path lies elsewhere. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = withSlashes(relative(folder, path));
  return steps === '..' || steps.startsWith('../') || isAbsolute(steps) ? undefined : steps;
}

/** A path is shown relative inside the current folder, so that it holds in another checkout, and absolute outside. */
export function shownPath(path: string): string {
  return (pathWithin(process.cwd(), path) ?? withSlashes(resolve(path))) || '.';
}

/** Follows links. Any word may be asked about, so whatever cannot be a path simply is not there. */
export function statOf(path: string | Buffer): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false;
}

/** A config of one of these names is used unasked. `conform init` writes the first. */
export const CONFIG_NAMES = ['conform.config.yaml', 'conform.config.yml', 'conform.config.json'] as const;

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** Where conform keeps what it can make again. It need not exist yet. */
export function cacheFolder(...steps: string[]): string {
  return resolve(process.env.CONFORM_CACHE || envPaths('conform', { suffix: '' }).cache, ...steps);
}
