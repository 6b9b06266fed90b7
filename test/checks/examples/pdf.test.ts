import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, start, write } from '../../support/conform.ts';

const VARIANTS = ['xref-stream', 'xref-table'];
const RULES = ['flate-data', 'header', 'page-tree', 'startxref', 'stream-length', 'unique-keys'];

async function build(suite, ...out) {
  expect(await start([process.execPath, 'build.mjs', ...out], { cwd: suite }).done).toMatchObject({ code: 0 });
  return suite;
}

/** The example as it is committed, in a folder of its own. */
function copy() {
  const suite = folder();
  const source = join(ROOT, 'examples/pdf');
  cpSync(source, suite, { recursive: true, filter: (path) => path !== join(source, 'corpus') });
  symlinkSync(join(ROOT, 'node_modules'), join(suite, 'node_modules'));
  return suite;
}

function verdictsWith(exceptions = {}) {
  const ids = VARIANTS.flatMap((variant) => [...RULES, 'clean', 'clean-two-pages'].map((name) => `${variant}/${name}`));
  return {
    ...Object.fromEntries(ids.map((id) => [id, exceptions[id.split('/')[1]] ?? 'passed'])),
    'signature-range': 'skipped',
  };
}

/** The scores of one variant, as `{rule: [tp, fp, fn, tn]}`. */
function matrix({ scores }, variant) {
  const rows = scores.filter((score) => score.variant === variant);
  return Object.fromEntries(rows.map(({ rule, tp, fp, fn, tn }) => [rule, [tp, fp, fn, tn]]));
}

const ALL_FOUND = {
  'flate-data': [1, 0, 0, 2],
  header: [1, 0, 0, 2],
  'page-tree': [1, 0, 0, 2],
  'signature-range': [0, 0, 0, 2],
  startxref: [1, 0, 0, 2],
  'stream-length': [1, 0, 0, 2],
  'unique-keys': [1, 0, 0, 2],
};

const suite = copy();
beforeAll(() => build(suite));

test('the suite has no faults, and its committed lock holds for a fresh build', async () => {
  expect(await conform(suite, ['check'])).toMatchObject({ code: 0 });
  expect(read(suite, 'conform.lock').match(/corpus\/.*\.pdf/g)).toHaveLength(16);
});

test('two builds into one folder at once give the same bytes as one', async () => {
  const contents = (root) => {
    const names = readdirSync(root, { recursive: true }).filter((name) => name.includes('.'));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name), 'latin1')]));
  };
  const out = folder();
  await Promise.all([build(suite, out), build(suite, out)]);
  expect(contents(out)).toEqual(contents(join(suite, 'corpus')));
});

test('a run refuses a corpus that differs from the lock', async () => {
  const changed = copy();
  cpSync(join(suite, 'corpus'), join(changed, 'corpus'), { recursive: true });
  appendFileSync(join(changed, 'corpus/xref-table/clean.pdf'), '\n');
  const { code, stderr } = await run(changed, ['--impl', 'qpdf']);
  expect(stderr).toContain('corpus/xref-table/clean.pdf');
  expect(code).toBe(2);
});

test.each([
  ['qpdf', 'finds all six rules', 0, {}, {}],
  ['mutool', 'misses a duplicate key', 1, { 'unique-keys': 'mismatch' }, { 'unique-keys': [0, 0, 1, 2] }],
])('%s %s, with one digest at one job and at four', async (impl, _what, code, failures, misses) => {
  const [one, four] = await Promise.all(['1', '4'].map((jobs) => run(suite, ['--impl', impl, '-j', jobs])));
  expect(one.verdicts).toEqual(verdictsWith(failures));
  for (const variant of VARIANTS) expect(matrix(one.manifest, variant)).toEqual({ ...ALL_FOUND, ...misses });
  expect(one.manifest.results.flatMap((result) => result.unmapped ?? [])).toEqual([]);
  expect(one.code).toBe(code);
  expect(four.manifest.scores).toEqual(one.manifest.scores);
  expect(four.manifest.digest).toBe(one.manifest.digest);
});

test('without a lock, the hash in the index finds a changed file, and qpdf is not scored on it', async () => {
  const changed = copy();
  rmSync(join(changed, 'conform.lock'));
  cpSync(join(suite, 'corpus'), join(changed, 'corpus'), { recursive: true });
  appendFileSync(join(changed, 'corpus/xref-table/header.pdf'), '\n');
  const { code, verdicts, manifest } = await run(changed, ['--impl', 'qpdf']);
  expect(verdicts).toEqual({ ...verdictsWith(), 'xref-table/header': 'suite-error' });
  expect(matrix(manifest, 'xref-table')).toEqual({ ...ALL_FOUND, header: [0, 0, 0, 2] });
  expect(code).toBe(1);
  const checked = await conform(changed, ['check']);
  expect(checked.stdout + checked.stderr).toContain('corpus/xref-table/header.pdf has the SHA-256');
  expect(checked.code).not.toBe(0);
});

test("qpdf fails when it is given one variant's flag for the other", async () => {
  const swapped = copy();
  rmSync(join(swapped, 'conform.lock'));
  cpSync(join(suite, 'corpus'), join(swapped, 'corpus'), { recursive: true });
  const settings = read(suite, 'conform.yaml').replace('--object-streams=preserve', '--ignore-xref-streams');
  write(swapped, { 'conform.yaml': settings });
  const { results } = await run(swapped, ['--impl', 'qpdf', '*/clean']);
  expect([results['xref-table/clean'].status, results['xref-stream/clean'].status]).toEqual(['passed', 'failed']);
});

test('the scoreboard puts qpdf before mutool, and calls the skipped rule not tested', async () => {
  const runs = await Promise.all(['mutool', 'qpdf'].map((impl) => run(suite, ['--impl', impl])));
  const out = folder();
  await conform(suite, ['report', ...runs.map((each) => join(each.out, 'manifest.json')), '--out', out]);
  const report = read(out, 'report.md');
  for (const row of [
    '| qpdf | 12 | 0 | 0 | 28 | 100% | 100% | 100% | 100% |',
    '| mutool | 10 | 0 | 2 | 28 | 100% | 83.3% | 90.9% | 95% |',
    '| unique-keys | mutool | 0 | 0 | 2 | 4 | unknown | 0% | 0% | 66.7% |',
    '| xref-stream | mutool | 5 | 0 | 1 | 14 | 100% | 83.3% | 90.9% | 95% |',
    '| signature-range | qpdf | 0 | 0 | 0 | 4 | not tested | not tested | not tested | not tested |',
  ])
    expect(report).toContain(row);
  expect(report).not.toContain('By requirement');
  expect(read(out, 'index.html')).toMatch(/class="rank">1<\/b>\s*<h3>[^\n]*qpdf/);
});

test('requirements come from the workbook, and two have no case that runs', async () => {
  const { requirements } = (await run(suite, ['--impl', 'qpdf', 'xref-table/header'])).manifest;
  expect(Object.fromEntries(requirements.map(({ id, cases }) => [id, cases]))).toEqual({
    ...Object.fromEntries(RULES.map((rule) => [rule, 2])),
    endobj: 0,
    'signature-range': 0,
  });
  expect(requirements.find(({ id }) => id === 'page-tree').title).toBe('ISO 32000-1 §7.7.3: The page tree has no loop');
});

test('adding a rule is one function', async () => {
  const [rule] = /^endobj: .*$/m.exec(read(ROOT, 'examples/pdf/README.md'));
  const larger = copy();
  write(larger, { 'rules.mjs': read(larger, 'rules.mjs').replace('export const rules = {', `$&${rule}`) });
  await build(larger);
  expect(await conform(larger, ['lock'])).toMatchObject({ code: 0 });
  const { code, manifest } = await run(larger, ['--impl', 'qpdf']);
  for (const variant of VARIANTS) expect(matrix(manifest, variant)).toEqual({ ...ALL_FOUND, endobj: [1, 0, 0, 2] });
  expect(code).toBe(0);
});

test('adding an engine is settings only', async () => {
  expect(read(ROOT, 'examples/pdf/README.md')).toContain(read(suite, 'another-engine.yaml'));
  const { verdicts, results } = await run(suite, ['--config', 'another-engine.yaml', '--impl', 'mutool-info']);
  expect(verdicts).toEqual(
    verdictsWith({ 'flate-data': 'mismatch', 'stream-length': 'mismatch', 'unique-keys': 'mismatch' }),
  );
  expect(results['xref-table/header'].unmapped).toEqual(['trying to repair broken xref', 'repairing PDF document']);
});
