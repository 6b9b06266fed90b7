import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, folder, read, start, write } from '../../support/conform.ts';
import { below, insteadOf, repository, SUITE, user } from './repository.ts';

const CAT = ['--impl', 'cat'];

test('a fetched suite has the name and digests of a checkout, and says once where it came from', async () => {
  const { path, url, commit } = repository({ ...SUITE, ...below('inner', SUITE) });
  const me = user();
  const first = await me.run('--suite', `${url}#${commit}`, ...CAT);
  const inner = await me.run('--suite', `${url}#${commit.toUpperCase()}:inner`, ...CAT);
  const local = await me.run('--suite', path, ...CAT);
  expect(first.manifest.suite).toEqual({ ...local.manifest.suite, name: 'spec', source: { url, commit } });
  expect(inner.manifest.suite).toEqual({ ...first.manifest.suite, name: 'inner' });
  expect(local.manifest.suite).not.toHaveProperty('source');
  expect([first.code, first.manifest.digest]).toEqual([0, local.manifest.digest]);
  expect(first.stderr).toMatch(/^Fetching file:.* into .*spec\n$/);
  expect(inner.stderr).toBe('');
});

test('a tag or a branch is resolved at every run, and a tag wins', async () => {
  const { url, commit, git, commitFiles } = repository(SUITE);
  const me = user();
  const commitOf = async (ref) => (await me.run('--suite', `${url}#${ref}`, ...CAT)).manifest.suite.source.commit;
  git('tag', '--annotate', '--message', 'one', 'v1');
  expect([await commitOf('v1'), await commitOf('main')]).toEqual([commit, commit]);
  const later = commitFiles({ more: '' });
  git('branch', 'v1');
  git('branch', 'a/main', commit);
  expect(await Promise.all(['main', 'HEAD', 'v1', 'refs/heads/v1'].map(commitOf))).toEqual([
    later,
    later,
    commit,
    later,
  ]);
});

test('a repository with SHA-256 names is fetched too', async () => {
  const { url } = repository(SUITE, '--object-format=sha256');
  expect((await user().run('--suite', `${url}#main`, ...CAT)).verdicts).toEqual({ a: 'passed' });
});

test('a folder with the name of an address wins', async () => {
  const me = user();
  write(me.cwd, below('host:spec#main', SUITE));
  expect(await me.run('--suite', 'host:spec#main', ...CAT)).toMatchObject({ code: 0, stderr: '' });
});

test("bytes are as committed, whatever the attributes, git's settings, hooks and variables say", async () => {
  const text = '$Id$\nline\n';
  const source = repository({ ...SUITE, 'a.txt': text, 'crlf.bin': 'a\r\n', tool: '#!/bin/sh\n' });
  symlinkSync('a.txt', join(source.path, 'link'));
  source.commitFiles({ '.gitattributes': '*.txt text eol=crlf ident filter=upper\n' });
  const other = repository({ mine: '' });
  const hook = `#!/bin/sh\ntouch ${other.path}/hooked\n`;
  const home = folder({ 'hooks/post-index-change': hook, 'hooks/reference-transaction': hook, all: '* eol=crlf\n' });
  const me = user(
    `[core]\n autocrlf = true\n symlinks = false\n hooksPath = ${home}/hooks\n attributesFile = ${home}/all\n` +
      `[init]\n templateDir = ${home}\n[filter "upper"]\n smudge = tr a-z A-Z\n`,
    {
      GIT_DIR: join(other.path, '.git'),
      GIT_WORK_TREE: other.path,
      GIT_INDEX_FILE: join(other.path, '.git/index'),
      GIT_OBJECT_DIRECTORY: join(other.path, '.git/objects'),
    },
  );
  const root = await me.fetch('--suite', `${source.url}#main`);
  expect(['a.txt', 'link', 'crlf.bin', 'tool'].map((name) => read(root, name))).toEqual([
    text,
    text,
    'a\r\n',
    '#!/bin/sh\n',
  ]);
  expect(statSync(join(root, 'tool')).mode & 0o100).toBe(0o100);
  expect(other.git('status', '--porcelain')).toBe('');
});

test('insteadOf applies, and credentials reach no message, manifest or file', async () => {
  const source = repository({ ...SUITE, 'bad/conform.yaml': 'nmae: x\n' });
  const written = 'https://me:s3cret@host.invalid/spec';
  const me = user(insteadOf(source.url, written));
  const ran = await me.run('--suite', `${written}#main`, ...CAT);
  expect(ran.manifest.suite.source).toEqual({ url: 'https://host.invalid/spec', commit: source.commit });
  const refused = await Promise.all(
    ['#nope', '#main:nope', '#main:bad', `#${'1'.repeat(40)}`, '-gone#main', ''].map((end) =>
      me.conform('check', '--suite', written + end),
    ),
  );
  expect(refused.map(({ code }) => code)).toEqual([2, 2, 1, 2, 2, 2]);
  expect(JSON.stringify([ran, refused])).not.toContain('s3cret');
  expect((await start(['grep', '-r', 's3cret', join(me.cache, 'suites')]).done).code).toBe(1);
});

test('an scp-style address goes to ssh, which may not prompt', async () => {
  const source = repository(SUITE);
  const ssh = `#!/bin/sh\necho "$SSH_ASKPASS_REQUIRE $SSH_ASKPASS $1" > "$0.log"\nexec git upload-pack ${source.path}\n`;
  const program = join(folder({ 'stand-in': ssh }), 'stand-in');
  const me = user('', { GIT_ALLOW_PROTOCOL: 'ssh', GIT_SSH_COMMAND: program, GIT_SSH_VARIANT: 'simple' });
  // This server speaks git's old protocol, which offers an annotated tag and not its commit.
  source.git('tag', '--annotate', '--message', 'one', 'v1');
  source.commitFiles({ more: '' });
  const { manifest } = await me.run('--suite', 'git@host.invalid:a/spec.git#v1', ...CAT);
  expect(manifest.suite.source).toEqual({ url: 'git@host.invalid:a/spec.git', commit: source.commit });
  expect(read(`${program}.log`)).toBe('force false git@host.invalid\n');
});

/** A user for whom https://host.invalid is a server on this machine. */
async function userOfServer(answer, settings = '', variables = {}) {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  const rewrite = insteadOf(`http://127.0.0.1:${server.address().port}`, 'https://host.invalid');
  return user(rewrite + settings, { GIT_ALLOW_PROTOCOL: 'http', no_proxy: '*', ...variables });
}

test("git's credential helper is used, and nobody is asked for a password", async () => {
  const seen = [];
  const refuse = ({ headers }, response) => {
    seen.push(headers.authorization);
    response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="x"' }).end();
  };
  const ask = join(folder({ ask: '#!/bin/sh\ntouch "$0.ran"\n' }), 'ask');
  const asked = await userOfServer(refuse, `[core]\n askPass = ${ask}\n`, { GIT_ASKPASS: ask });
  const { code, stderr } = await asked.conform('fetch', '--suite', 'https://host.invalid/spec#main');
  expect([code, existsSync(`${ask}.ran`)]).toEqual([2, false]);
  expect(stderr).toMatch(/check the URL, the network and the credentials.*prompts disabled/s);
  const helper = '[credential]\n helper = "!echo username=me; echo password=$GH_TOKEN; :"\n';
  await (await userOfServer(refuse, helper, { GH_TOKEN: 'made-up' })).fetch(
    '--suite',
    'https://host.invalid/spec#main',
  );
  expect(seen).toContain(`Basic ${btoa('me:made-up')}`);
});

test('an interrupted fetch leaves nothing', async () => {
  const me = await userOfServer(() => running.child.kill('SIGINT'));
  const argv = [process.execPath, CLI, 'fetch', '--suite', `https://host.invalid/spec#${'1'.repeat(40)}`];
  const running = start(argv, { cwd: me.cwd, env: me.env });
  expect([(await running.done).code, me.cached()]).toEqual([130, []]);
});

test.each([
  ['no such commit', (url) => `${url}#${'1'.repeat(40)}`, /no such commit; check the commit/],
  ['no such branch', (url) => `${url}#mian`, /no tag or branch "mian"; check its spelling/],
  ['a short commit', (url) => `${url}#1234abc`, /give all its digits/],
  ['no repository', (url) => `${url}-gone#${'1'.repeat(40)}`, /check the URL, the network.*--suite\n {2}fatal/s],
  ['no git', (url) => `${url}#main`, /install git/, { PATH: '/nowhere' }],
  ['no cache', (url) => `${url}#main`, /set CONFORM_CACHE/, { CONFORM_CACHE: '/dev/null/cache' }],
])('%s is exit 2 with the next step', async (_, address, message, variables = {}) => {
  const me = user('', variables);
  const { code, stderr } = await me.conform('list', '--suite', address(repository(SUITE).url));
  expect(stderr).toMatch(message);
  expect([code, me.cached()]).toEqual([2, []]);
});

test('FOLDER cannot be a link out of the checkout', async () => {
  const source = repository(SUITE);
  symlinkSync(folder(SUITE), join(source.path, 'out'));
  source.commitFiles({});
  const { code, stderr } = await user().conform('list', '--suite', `${source.url}#main:out`);
  expect([code, stderr]).toEqual([2, expect.stringContaining('is a link out of the repository')]);
});

test('golden, lock and generate do not write to a fetched suite, however it is named', async () => {
  const rule = { each: { files: 'data/in.txt' }, case: { id: 'made', expect: { kind: 'exit-only' } } };
  const address = `${repository({ ...SUITE, 'conform.json': { manifest: false, generate: [rule] } }).url}#main`;
  const me = user();
  const root = await me.fetch('--suite', address);
  for (const suite of [address, root]) {
    for (const words of [['golden', ...CAT], ['lock'], ['generate', join(root, 'cases/made')]]) {
      const { code, stderr } = await me.conform(...words, '--suite', suite);
      expect([code, stderr]).toEqual([2, expect.stringContaining(`"conform ${words[0]}" would write to a fetched`)]);
    }
  }
  expect((await me.conform('generate', 'mine', '--suite', address)).code).toBe(0);
  expect(readdirSync(join(me.cwd, 'mine'))).toHaveLength(1);
  expect(await me.fetch('--suite', address)).toBe(root);
});

test("a failure's location and reproduce line lead to the fetched files", async () => {
  const { url } = repository(SUITE);
  const me = user();
  const { location, reproduce } = (await me.run('--suite', `${url}#main`, '--impl', 'sort -r')).results.a;
  expect(location.file).toMatch(/\/spec\/data\/out\.txt$/);
  expect(read(location.file)).toBe('one\ntwo\n');
  expect(execFileSync('sh', ['-c', reproduce], { cwd: me.cwd, encoding: 'utf8' })).toBe('two\none\n');
});

test('the source survives a merge, even with a shard from a checkout', async () => {
  const { path, url, commit } = repository({
    ...SUITE,
    'cases/b.case.json': { ...SUITE['cases/a.case.json'], id: 'b' },
  });
  const me = user();
  const shards = [
    await me.run('--suite', path, '--shard', '1/2', ...CAT),
    await me.run('--suite', `${url}#main`, '--shard', '2/2', ...CAT),
  ];
  await me.conform('merge', ...shards.map(({ out }) => join(out, 'manifest.json')), '--out', 'all');
  expect(JSON.parse(read(me.cwd, 'all/manifest.json')).suite.source).toEqual({ url, commit });
});

test('a changed copy is refused when it is named by its folder', async () => {
  const me = user();
  const address = `${repository(below('inner', SUITE)).url}#main:inner`;
  const root = await me.fetch('--suite', address);
  expect((await me.run('--suite', root, ...CAT)).code).toBe(0);
  rmSync(join(root, 'data/in.txt'));
  for (const flags of [
    ['--suite', root],
    ['--cases', join(root, 'cases')],
  ])
    expect(await me.run(...flags, ...CAT)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"conform fetch" again'),
    });
  expect((await me.run('--suite', await me.fetch('--suite', address), ...CAT)).code).toBe(0);
});

test('a submodule that a suite can reach is refused, since its cases would be lost', async () => {
  const source = repository({ ...SUITE, ...below('inner', SUITE), ...below('linked', SUITE) });
  symlinkSync('../../cases/more', join(source.path, 'linked/cases/more'));
  source.git('add', '--all');
  source.git('update-index', '--add', '--cacheinfo', `160000,${source.commit},cases/more`);
  source.git('commit', '--quiet', '--message', 'submodule');
  const me = user();
  for (const end of ['', ':linked']) {
    const { code, stderr } = await me.run('--suite', `${source.url}#main${end}`, ...CAT);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/cases\/more +is a submodule.*--recurse-submodules/)]);
  }
  expect((await me.run('--suite', `${source.url}#main:inner`, ...CAT)).code).toBe(0);
});

test.each([
  ['fetch', 'https://me:s3cret@host.invalid/spec#main'],
  ['check', `https://me:${'s3cret'.repeat(50)}@host.invalid/spec#main`],
  ['check', '--suite', 's3cret@host.invalid/spec#main'],
  ['check', '--cases', 'https://me:s3cret@host.invalid/spec#main'],
  ['list', '--config', 'https://s3cret@host.invalid/spec#main'],
  ['list', '--preset', 'https://me:12/s3cret@host.invalid/spec#main'],
])('a URL in the wrong place loses its password: %s %s', async (...words) => {
  const { stdout, stderr } = await user().conform(...words);
  expect(stdout + stderr).toMatch(/^(?!.*s3cret).*host\.invalid/s);
});
