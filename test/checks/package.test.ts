// These test what is committed, dist/ included: that is what users get.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { step, unzip } from '../action/step.ts';
import { folder, ROOT, read, start } from '../support/conform.ts';
import { startResultsService } from '../support/results-service.mjs';

const UWMD = join(ROOT, '../shared/corpora/uwmd');
const REPLAY = `node "${join(ROOT, '../shared/tools/replay.mjs')}" "${UWMD}" conforming`;
const NODES = { 20: 'node', 24: join(process.env.NODE24_BIN ?? '', 'node') };

async function output(cwd, ...argv) {
  const { code, stdout, stderr } = await start(argv, { cwd }).done;
  expect(code, `${argv.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function passesIn(tap) {
  return tap.match(/^ok \d+ (?!.*# SKIP)/gm)?.length ?? 0;
}

const clone = join(folder(), 'fresh clone');

beforeAll(async () => {
  await output(ROOT, 'git', 'clone', '--quiet', ROOT, clone);
});

test('npm start passes the bundled suite in a fresh clone with nothing installed', async () => {
  expect(passesIn(await output(clone, 'npm', 'start'))).toBeGreaterThanOrEqual(120);
  expect(await output(clone, 'git', 'status', '--porcelain', '--ignored')).toBe('');
});

test('the bundle carries its licences, and nothing of the checkout that built it', () => {
  for (const name of ['cli', 'action']) {
    const files = readdirSync(join(clone, 'dist', name));
    expect(files.filter((file) => !file.endsWith('.js'))).toEqual(['licenses.txt', 'package.json']);
    expect(files.filter((file) => read(clone, 'dist', name, file).includes(`${ROOT}/`))).toEqual([]);
    expect(read(clone, 'dist', name, 'licenses.txt')).toMatch(/^canonicalize$[\s\S]*^junit-report-builder$/m);
  }
});

describe.concurrent('installed in another folder', () => {
  const sources = {
    'a tarball': async (cwd) => `./${(await output(cwd, 'npm', 'pack', '--silent', clone)).trim()}`,
    'a git URL': () => `git+${pathToFileURL(ROOT)}`,
  };

  test.for(Object.keys(sources))('from %s, conform runs the bundled suite and a preset, and inits', async (source) => {
    const cwd = folder({ 'package.json': { private: true } });
    await output(cwd, 'npm', 'install', '--offline', '--no-audit', '--no-fund', await sources[source](cwd));
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['conform-action']);
    const conform = (...args) => output(cwd, join(cwd, 'node_modules/.bin/conform'), ...args);

    const example = 'node node_modules/conform-action/examples/jcs/jcs.mjs';
    expect(passesIn(await conform('run', '--suite', 'bundled', '--impl', example, '--batch'))).toBeGreaterThanOrEqual(
      120,
    );
    expect(passesIn(await conform('run', '--suite', UWMD, '--preset', 'uwmd', '--impl', REPLAY))).toBe(32);
    await conform('init', 'mine');
    expect(existsSync(join(cwd, 'mine/.github/workflows/conform.yml'))).toBe(true);
  });
});

describe.concurrent.for(Object.entries(NODES))('on Node %s with no node_modules', ([major, node]) => {
  beforeAll(async () => expect(await output(clone, node, '--version'), 'set NODE24_BIN').toMatch(`v${major}.`));

  test('the command runs a suite and writes its reports', async () => {
    const cwd = folder();
    const conform = (...args) => output(cwd, node, join(clone, 'dist/cli/index.js'), ...args);
    await conform('init');
    await conform('check');
    expect(passesIn(await conform('run', '--out', 'out'))).toBe(6);
    await conform('report', 'out/manifest.json', '--out', 'site');
    expect(read(cwd, 'site/index.html')).toContain('durations-reference');
  });

  test('the action runs its own suite and presets from outside the workspace, and reports on them', async () => {
    const options = { service: await startResultsService(), program: [node, join(clone, 'dist/action/index.js')] };
    const steps = [
      { implementation: `node "${clone}/examples/jcs/jcs.mjs"`, batch: true },
      { implementation: REPLAY, suite: UWMD, preset: 'uwmd', tier: 1 },
      { mode: 'report', needs: '{"test": {"result": "success"}}' },
    ];
    for (const inputs of steps) {
      const { code, log } = await step(folder(), inputs, options);
      expect(code, log).toBe(0);
    }
    const report = unzip(options.service.artifacts[2].zip)['report.md'];
    expect(report).toContain('rfc8785');
    expect(report).toMatch(/uw ?m/i);
  });
});
