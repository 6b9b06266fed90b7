import { basename, isAbsolute, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'glob';
import { attempt } from '../base/errors.ts';
import { groupBy } from '../base/group.ts';
import { once, perObject } from '../base/memo.ts';
import { isFile, pathWithin, withSlashes } from '../base/paths.ts';
import { clip, visible } from '../base/text/visible.ts';
import type { Frame, RaisedError } from '../exec/process/process.ts';
import type { RaisedAt } from '../manifest/schema.ts';
import type { RunContext } from './context.ts';

// This file finds the line of the implementation that raised an error.

const LONGEST_FILE = 300;

/** Such a name as throwError, raise_at, fail or SyntaxError.new says that its caller decided on the error. */
const ERROR_HELPER =
  /^(?:throw|raise|fail|die|panic|abort|bail|fatal|croak|assert|unexpected)(?: |$)|(?:^| )(?:err|error|errorf|exception|failure)(?: at)?$/;
/** The greedy start finds the last such folder, and so the innermost package. */
const DEPENDENCY =
  /^(?:.*\/)?(?:node_modules|(?:site|dist)-packages|vendor|third[_-]party|gems|pkg\/mod|\.cargo\/registry\/src\/[^/]+)\/(.+)/;
const NOT_SOURCES = ['node_modules', 'vendor', 'site-packages', 'target', 'build'].map((name) => `**/${name}/**`);

function onlyRaises({ name = '' }: Frame): boolean {
  const steps = name.replace(/ \[as .*|::\{\{closure\}\}/g, '').split(/::|->|[.#]/);
  const words = (text = ''): string => (text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).join(' ').toLowerCase();
  const own = words(steps.at(-1));
  // Every method of an error's own class builds one.
  return ERROR_HELPER.test(own) || /(?:^| )(?:error|exception)$/.test(words(steps.at(-2)));
}

/** Returns the innermost frame that is in a file, and in no function that only builds or throws errors. */
export function raisingFrame({ frames }: RaisedError): Frame | undefined {
  const inFiles = frames.filter(
    ({ file, line }) => Number.isSafeInteger(line) && line > 0 && /^(?!<|node:)./.test(file),
  );
  return inFiles.find((frame) => !onlyRaises(frame)) ?? inFiles[0];
}

function workspace(): string {
  const { GITHUB_WORKSPACE } = process.env;
  return GITHUB_WORKSPACE && pathWithin(GITHUB_WORKSPACE, '.') !== undefined ? resolve(GITHUB_WORKSPACE) : resolve();
}

/** The workspace is listed at most once in a run, and only for a relative path. */
const sourcesByName = perObject((_context: RunContext) =>
  once(() =>
    groupBy(globSync('**', { cwd: workspace(), ignore: NOT_SOURCES, nodir: true, absolute: true }), (path) =>
      basename(path),
    ),
  ),
);

/** A compiler's relative path starts at some source root, so it means the one file of the workspace that ends so. */
function pathOf(context: RunContext, file: string): string {
  if (file.startsWith('file:')) return attempt(() => fileURLToPath(file)) ?? basename(file);
  if (isAbsolute(file) || isFile(file)) return resolve(file);
  const end = withSlashes(file).replace(/^(?:\.\.?\/)+/, '');
  const namesakes = sourcesByName(context)().get(basename(end)) ?? [];
  const [only, other] = namesakes.filter((path) => withSlashes(path).endsWith(`/${end}`));
  return only && !other ? only : end;
}

/** Places the error. A path outside the workspace is cut down to what is the same on every machine. */
export function raisedAt(context: RunContext, error: RaisedError): RaisedAt | undefined {
  const frame = raisingFrame(error);
  if (!frame) return undefined;
  const path = pathOf(context, frame.file);
  const within = isAbsolute(path) ? pathWithin(workspace(), path) : undefined;
  const inPackage = DEPENDENCY.exec(within ?? withSlashes(path))?.[1];
  const isOwn = within !== undefined && inPackage === undefined && isFile(path);
  const file = isOwn ? withSlashes(relative('.', path)) : (inPackage ?? (isAbsolute(path) ? basename(path) : path));
  const shown = visible(clip(context.secrets.hide(file), LONGEST_FILE));
  return { file: shown, line: frame.line, in_workspace: (isOwn && shown === file) || undefined };
}
