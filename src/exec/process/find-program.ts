import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { isFile } from '../../base/paths.ts';

const EXTENSIONS = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat'] : [''];

export function mayRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The files that a command's first word may mean, in the order of `searchPath`, whether or not they can be run. */
export function programFiles(program: string, cwd: string, searchPath: string | undefined): string[] {
  const folders = program.includes('/') ? [''] : (searchPath?.split(delimiter) ?? []);
  return folders
    .flatMap((folder) => EXTENSIONS.map((extension) => resolve(cwd, folder, program + extension)))
    .filter(isFile);
}
