import { isAbsolute, resolve } from 'node:path';
import { isFile, isFolder, shownPath } from '../../base/paths.ts';
import { wordsOf } from '../../exec/command.ts';

// These turn what was written in the folder `here` into what means the same in the current folder. The result is
// relative where it can be, because it becomes a label, which must be the same on every machine.

/** Always has a slash, so that it cannot be taken for a program on PATH or for the suite "bundled". */
export function rebasedPath(path: string, here: string): string {
  const shown = shownPath(resolve(here, path));
  return shown.includes('/') || shown === '.' ? shown : `./${shown}`;
}

export function rebasedSuite(suite: string, here: string): string {
  const isAddress = suite.includes(':') && !isFolder(resolve(here, suite));
  return suite === 'bundled' || isAddress ? suite : rebasedPath(suite, here);
}

const CASE_PLACEHOLDER = /\{(?:tool|variant)\}/g;

/** As `absoluteWord` decides it, but before a case has filled in `{tool}` and `{variant}`. */
async function namesFile(word: string, here: string): Promise<boolean> {
  const pattern = word.replace(CASE_PLACEHOLDER, '*');
  if (pattern === word) return isFile(resolve(here, word));
  if (pattern === '*') return false;
  return (await import('../../suite/files/find-files.ts')).findPaths(here, pattern).length > 0;
}

async function rebasedWord(word: string, position: number, here: string): Promise<string> {
  if (/\{(root|here)\}/.test(word)) {
    const folder = shownPath(here);
    return word.replaceAll('{here}', () => (isAbsolute(folder) ? folder : `{here}/${folder}`));
  }
  const isPath = position === 0 ? /[/\\]/.test(word) : await namesFile(word, here);
  return isPath ? rebasedPath(word, here) : word;
}

/** The quoting is that which `splitWords` reads alike on every system. */
function quotedWord(word: string): string {
  return /^[^\s'"\\]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** A command with no path in it stays as it was written, since it becomes a label. */
export async function rebasedCommand(command: string, here: string): Promise<string> {
  const written = wordsOf(command);
  const words = await Promise.all(written.map((word, position) => rebasedWord(word, position, here)));
  return words.every((word, position) => word === written[position]) ? command : words.map(quotedWord).join(' ');
}
