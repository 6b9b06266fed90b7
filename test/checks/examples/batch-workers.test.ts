import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT, run, start, suite } from '../../support/conform.ts';

const answers = (id, stdin, value, keys) => ({ id, stdin, expect: { kind: 'bytes', value }, ...keys });
const CASES = [
  answers('empty', '', ''),
  answers('escapes', 'a"\\\n\r\t\b\f\0\u001b<', 'A"\\\n\r\t\b\f\0\u001b<'),
  answers('not-ascii', '\ufeffé\u2028😀', '\ufeffÉ\u2028😀'),
  answers('long', 'a'.repeat(300_000), 'A'.repeat(300_000)),
  answers('arguments', 'a', 'parse --flag  éA', { command: 'parse', args: ['--flag', '', 'é'] }),
  ...['ff', '61ff', '6162ff', 'f09f98'].map((hex) => ({
    id: `not-utf-8/${hex}`,
    stdin: { hex },
    expect: { kind: 'exit-only', exit_code: 1, stderr_matches: 'not UTF-8' },
  })),
  ...Array.from({ length: 100 }, (_, index) => answers(`many/${index}`, `n${index}`, `N${index}`)),
];

test.concurrent.each([
  ['go', ['go', 'build', '-o', 'worker', 'main.go']],
  ['rust', ['rustc', '--edition', '2021', '-o', 'worker', 'main.rs']],
])(
  'the %s worker passes every case, alone and batched in one process',
  async (language, build) => {
    const copy = folder();
    cpSync(join(ROOT, `examples/batch-${language}`), copy, { recursive: true });
    expect(await start(build, { cwd: copy }).done).toMatchObject({ code: 0, stderr: '' });
    const root = suite(CASES);
    const impl = ['--impl', join(copy, 'worker')];
    const [alone, batched] = await Promise.all([run(root, impl), run(root, [...impl, '--batch', '-j', '1'])]);
    expect(alone.manifest.summary).toMatchObject({ total: CASES.length, passed: CASES.length });
    expect(batched.manifest.digest).toBe(alone.manifest.digest);
    // A worker that broke the protocol would be warned of, and its cases run alone.
    expect(batched.manifest.warnings ?? []).toEqual([]);
  },
  300_000,
);
