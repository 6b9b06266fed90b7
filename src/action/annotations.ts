import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { error, info, notice, warning } from '@actions/core';
import { type Fault, formatFault, type Place } from '../base/errors.ts';
import { isFolder, pathWithin } from '../base/paths.ts';
import { clip, logSafe, visibleLines } from '../base/text/visible.ts';

// GitHub shows ten annotations of a level for each step, and cuts a message at 4,096 characters.
export const ANNOTATIONS_SHOWN = 10;
const MESSAGE_LENGTH = 4000;

const COMMANDS = { error, warning, notice };

export interface Annotation {
  message: string;
  title?: string;
  place?: Place;
}

export function log(text: string): void {
  info(logSafe(visibleLines(text)));
}

function inWorkspace(file: string): string | undefined {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!workspace || !isFolder(workspace)) return undefined;
  // The current folder has its links resolved; the workspace's path may not.
  return pathWithin(workspace, resolve(file)) ?? pathWithin(realpathSync(workspace), resolve(file));
}

export function annotate(level: keyof typeof COMMANDS, { message, title = 'conform', place }: Annotation): void {
  const file = place && inWorkspace(place.file);
  COMMANDS[level](clip(logSafe(visibleLines(message)), MESSAGE_LENGTH), {
    title: logSafe(clip(title, 200)),
    ...(file && { file, startLine: place.line, startColumn: place.column }),
  });
}

/** Annotates as many as GitHub shows, and logs the rest. The log shows only messages, so each includes its place. */
export function annotateFaults(level: 'error' | 'warning', faults: readonly Fault[], room = ANNOTATIONS_SHOWN): void {
  for (const fault of faults.slice(0, room)) annotate(level, { ...fault, message: formatFault(fault) });
  const rest = faults.slice(room);
  for (const fault of rest) log(formatFault(fault));
  if (rest.length > 0) {
    annotate('notice', { message: `${rest.length} of ${faults.length} ${level}s are not annotated; see the log.` });
  }
}
