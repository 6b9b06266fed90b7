import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, start, write } from '../../support/conform.ts';

const DOWNLOADS = join(ROOT, 'examples/downloads');

function copy() {
  const root = join(folder(), 'another place');
  cpSync(DOWNLOADS, root, { recursive: true });
  return root;
}

test('curl passes every case', async () => {
  const { code, manifest } = await run(DOWNLOADS, []);
  expect(manifest.summary.passed).toBe(7);
  expect(code).toBe(0);
});

test('the careless port fails each case that the README explains', async () => {
  const { verdicts } = await run(DOWNLOADS, ['--impl', 'careless']);
  const failures = {
    'api/redirect': 'mismatch',
    'api/unavailable': 'exit-code',
    'files/head': 'mismatch',
    'files/missing': 'exit-code',
    'files/range': 'mismatch',
    'home/untouched': 'mismatch',
  };
  expect(verdicts).toEqual({ ...failures, 'files/save': 'passed' });
  for (const id of Object.keys(failures)) expect(read(DOWNLOADS, 'README.md')).toContain(`| \`${id}\` |`);
});

test('a proxy in the environment is not asked', async () => {
  const proxy = start([
    process.execPath,
    '-e',
    "require('http').createServer((_, r) => r.writeHead(502).end()).listen(0, '127.0.0.1', function () { console.log(this.address().port) })",
  ]);
  try {
    const port = await new Promise((resolve) => proxy.child.stdout.once('data', resolve));
    const address = `http://127.0.0.1:${Number.parseInt(port, 10)}`;
    const env = { http_proxy: address, ALL_PROXY: address, no_proxy: '', NO_PROXY: '' };
    expect((await run(DOWNLOADS, [], { env })).manifest.summary.passed).toBe(7);
  } finally {
    proxy.child.kill();
  }
});

test("curl's refusal does not pass when the server dies of the request", async () => {
  const root = copy();
  write(root, { 'server.mjs': read(root, 'server.mjs').replace('response.writeHead(503).end()', 'process.exit(3)') });
  expect((await run(root, ['api/unavailable'])).verdicts).toEqual({ 'api/unavailable': 'suite-error' });
});

test('recording from nothing, on other ports and in another place, gives the same suite', async () => {
  const root = copy();
  rmSync(join(root, 'golden'), { recursive: true });
  expect((await conform(root, ['golden'])).code).toBe(0);
  expect(read(root, 'golden/api/redirect/stdout')).toBe('You have arrived.\n{url:api}/new\n');
  expect((await run(root, [])).manifest.digest).toBe((await run(DOWNLOADS, [])).manifest.digest);
});
