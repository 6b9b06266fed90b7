import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, write } from '../../support/conform.ts';

const COREUTILS = join(ROOT, 'examples/coreutils');
const LEGACY = join(ROOT, 'examples/legacy-mode');

function copyOf(example) {
  const copy = join(folder(), 'another place');
  cpSync(example, copy, { recursive: true });
  return copy;
}

function bytesIn(root) {
  const files = readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(root, name), 'latin1')]));
}

function notPassed({ verdicts }) {
  return Object.fromEntries(Object.entries(verdicts).filter(([, verdict]) => verdict !== 'passed'));
}

describe('the coreutils example', () => {
  test("the GNU tools pass, and skip the case that is the port's alone", async () => {
    const ran = await run(COREUTILS, []);
    expect(notPassed(ran)).toEqual({ 'dos2unix/in-place': 'skipped' });
    expect(ran.manifest.summary.passed).toBeGreaterThanOrEqual(40);
    expect(ran.code).toBe(0);
  });

  test("the goldens hold when the temporary folder's name has a space", async () => {
    const TMPDIR = join(folder({ 'a space/.keep': '' }), 'a space');
    expect((await run(COREUTILS, [], { env: { TMPDIR } })).code).toBe(0);
  });

  test('BusyBox 1.35 fails just the cases that the docs explain', async () => {
    const ran = await run(COREUTILS, ['--impl', 'busybox']);
    const failures = {
      'gzip/no-overwrite': 'exit-code',
      'sort/human-sizes': 'exit-code',
      'sort/missing-file': 'mismatch',
      'sort/stdout-full': 'exit-code',
      'tr/repeat': 'mismatch',
      'uniq/flag-D': 'exit-code',
      'wc/all-counts': 'mismatch',
    };
    expect(notPassed(ran)).toEqual(failures);
    expect(ran.code).toBe(1);
    for (const id of Object.keys(failures)) expect(read(COREUTILS, 'README.md')).toContain(`| \`${id}\` |`);
  });

  test("BusyBox's archives pass only because they are compared decoded", async () => {
    const copy = copyOf(COREUTILS);
    const cases = read(copy, 'cases/gzip.case.yaml');
    write(copy, { 'cases/gzip.case.yaml': cases.replace('{ decode: { "*.gz": gunzip } }', '{}') });
    const { verdicts } = await run(copy, ['--impl', 'busybox', 'gzip/keep']);
    expect(verdicts).toEqual({ 'gzip/keep': 'mismatch' });
  });

  test.each(['gnu', 'busybox'])('%s gets one digest at any job count and in any folder', async (impl) => {
    const serial = await run(COREUTILS, ['--impl', impl, '-j', '1']);
    const parallel = await run(COREUTILS, ['--impl', impl, '-j', '8']);
    const moved = await run(ROOT, ['--impl', impl, '--suite', copyOf(COREUTILS)]);
    expect(parallel.manifest.digest).toBe(serial.manifest.digest);
    expect(moved.manifest.digest).toBe(serial.manifest.digest);
  });
});

describe('the legacy-mode example', () => {
  test.each(['sum', 'cksum'])('%s passes every case', async (impl) => {
    const ran = await run(LEGACY, ['--impl', impl]);
    expect(notPassed(ran)).toEqual({});
    expect(ran.code).toBe(0);
  });

  test('cksum fails every case without its prefix', async () => {
    const config = join(folder({ 'plain.json': { prefix_args: [] } }), 'plain.json');
    const { verdicts } = await run(LEGACY, ['--impl', 'cksum', '--config', config]);
    expect([...new Set(Object.values(verdicts))]).toEqual(['mismatch']);
  });
});

test.each(['coreutils', 'legacy-mode'])(
  'recording %s from nothing gives the committed goldens, and recording again changes no byte',
  async (name) => {
    const example = join(ROOT, 'examples', name);
    const copy = copyOf(example);
    rmSync(join(copy, 'golden'), { recursive: true });
    for (const pass of ['first', 'second']) {
      expect((await conform(copy, ['golden'])).code, pass).toBe(0);
      expect(bytesIn(copy), pass).toEqual(bytesIn(example));
    }
  },
);
