import { spawnSync } from 'node:child_process';

// Paths are relative to the current folder. Outside a repository, or without git, nothing is ignored.

function gitPaths(args: string[], paths: string[] = []): string[] {
  const input = paths.map((path) => `${path}\0`).join('');
  const { stdout } = spawnSync('git', args, { input, encoding: 'utf8', maxBuffer: Infinity });
  return stdout ? stdout.split('\0').filter(Boolean) : [];
}

/** If git ignores the current folder itself, its rules are about some other project. */
export function ignoredAmong(paths: string[]): Set<string> {
  // The "./" keeps git from reading a name that starts with ":" as a pattern.
  const asked = [process.cwd(), ...paths.map((path) => `./${path}`)];
  const ignored = gitPaths(['check-ignore', '--stdin', '-z'], asked);
  return new Set(ignored[0] === asked[0] ? [] : ignored.map((path) => path.slice(2)));
}

export function ignoredFolders(): Set<string> {
  const listed = gitPaths(['ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z']);
  // That list also has folders in which each file happens to be ignored.
  return ignoredAmong(listed.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1)));
}
