import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, read, run, write } from '../support/conform.ts';

const STORED = join(import.meta.dirname, 'format-1/goldens');

function copy() {
  const root = folder();
  cpSync(STORED, root, { recursive: true, verbatimSymlinks: true });
  return root;
}

test('goldens of format 1 pass untouched, with their lock and their digest', async () => {
  const stored = JSON.parse(read(STORED, 'manifest.json'));
  const { code, manifest } = await run(STORED, ['--baseline', 'manifest.json']);
  expect(code).toBe(0);
  expect(manifest).toMatchObject({ summary: stored.summary, suite: stored.suite, digest: stored.digest });
  expect((await conform(copy(), ['golden'])).stdout).toContain('0 added, 0 changed, 11 unchanged');
});

test("--upgrade records them anew, and loses no file of a person's own", async () => {
  const root = copy();
  const first = await conform(root, ['golden', '--upgrade']);
  expect([first.code, first.stdout]).toEqual([1, expect.stringContaining('10 changed, 0 unchanged, 1 refused')]);
  expect(first.stdout).toContain('golden/own-files/format is a file of your own');
  expect(first.stdout).not.toContain('did not pass');
  renameSync(join(root, 'golden/own-files/format'), join(root, 'golden/own-files/format.txt'));
  expect((await conform(root, ['golden', '--upgrade'])).stdout).toContain('1 changed, 10 unchanged');
  const entries = {
    'own-files/format.txt': 'The output is plain text.\n',
    'own-files/NOTES': 'Kept by hand.\n',
    'link-in-fixture/stdout': 'a link\n',
    'suite-path/stdout': '{root}/fixtures/data.txt\n',
    'executable/tree.json': '{\n  "run.sh": "executable"\n}\n',
    'removed-folder/deleted': 'd/\nd/x\n',
    'git-files/files/%2Egitignore': '*\n',
  };
  for (const [name, text] of Object.entries(entries)) expect(read(root, 'golden', name), name).toBe(text);
  await conform(root, ['lock']);
  expect((await run(root, [])).manifest.summary).toMatchObject({ total: 11, passed: 11 });
});

test('one that fails is run again in the new way, and then passes', async () => {
  const root = write(copy(), { 'golden/link-in-fixture/stdout': 'stale\n' });
  const { stdout } = await conform(root, ['golden']);
  expect(stdout).toMatch(/link-in-fixture .*did not pass before.*\n.*1 changed, 10 unchanged/);
  expect(read(root, 'golden/link-in-fixture/files/file')).toBe('text\nmore\n');
  await conform(root, ['lock']);
  expect((await run(root, [])).code).toBe(0);
});
