import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { conform, folder, run, write } from '../../support/conform.ts';

const PLAIN_GIT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_ALLOW_PROTOCOL: 'file',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
};

/** A git repository called `spec`, with these files committed on `main`. */
export function repository(files, ...initFlags) {
  const path = join(folder(), 'spec');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: path,
      env: PLAIN_GIT,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const commitFiles = (more) => {
    write(path, more);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'files');
    return git('rev-parse', 'HEAD');
  };
  write(path, files);
  git('init', '--quiet', '--initial-branch=main', ...initFlags);
  git('config', 'uploadpack.allowFilter', 'true');
  return { path, url: pathToFileURL(path).href, git, commitFiles, commit: commitFiles({}) };
}

/** Someone with an empty folder, an empty cache and these git settings. */
export function user(gitSettings = '', variables = {}) {
  const [cwd, cache] = [folder(), folder()];
  const settings = join(folder({ gitconfig: gitSettings }), 'gitconfig');
  const env = { CONFORM_CACHE: cache, GIT_CONFIG_GLOBAL: settings, GIT_CONFIG_NOSYSTEM: '1', ...variables };
  const suites = join(cache, 'suites');
  return {
    cwd,
    cache,
    env,
    conform: (...args) => conform(cwd, args, { env }),
    run: (...args) => run(cwd, args, { env }),
    fetch: async (...args) => (await conform(cwd, ['fetch', ...args], { env })).stdout.trim(),
    cached: () => (existsSync(suites) ? readdirSync(suites) : []),
  };
}

export const insteadOf = (real, written) => `[url "${real}"]\n  insteadOf = ${written}\n`;

/** A suite that `cat` passes. */
export const SUITE = {
  'conform.json': { manifest: false },
  'cases/a.case.json': { id: 'a', stdin: { file: 'data/in.txt' }, expect: { kind: 'bytes', file: 'data/out.txt' } },
  'data/in.txt': 'one\ntwo\n',
  'data/out.txt': 'one\ntwo\n',
};

export const below = (top, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${top}/${name}`, content]));
