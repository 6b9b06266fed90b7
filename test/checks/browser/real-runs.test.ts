import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, start } from '../../support/conform.ts';
import { click, expectPosition, listedIds, texts, useBrowser } from './browsers.ts';

const COMMONMARK = join(ROOT, '../shared/corpora/commonmark');
const open = useBrowser('chromium');

async function report(runs) {
  const [out, manifests] = [folder(), []];
  for (const args of runs) {
    const ran = await run(ROOT, args);
    expect(ran.manifest, ran.stderr).toBeDefined();
    manifests.push({ ...ran.manifest, file: join(ran.out, 'manifest.json') });
  }
  expect(await conform(ROOT, ['report', ...manifests.map(({ file }) => file), '--out', out])).toMatchObject({
    code: 0,
  });
  return { out, manifests };
}

test('the report of three CommonMark implementations shows where cmark differs', async () => {
  const corpus = ['--suite', COMMONMARK, '--preset', 'commonmark'];
  const library = (name) => [
    '--name',
    name,
    '--batch',
    '--impl',
    `node test/checks/browser/markdown-worker.mjs ${name}`,
  ];
  const { out, manifests } = await report([
    [...corpus, '--name', 'cmark', '--impl', 'cmark --unsafe'],
    [...corpus, ...library('commonmark')],
    [...corpus, ...library('markdown-it')],
  ]);
  const failed = manifests[0].results.filter(({ ok }) => !ok);
  expect(failed).toHaveLength(3);
  expect(JSON.parse(read(out, 'badges/cmark.json')).message).toMatch(/^99\.5% /);

  const page = await open(out);
  expect(await texts(page, '.ranking h3')).toEqual(['commonmark', 'markdown-it', 'cmark']);
  expect(await texts(page, '.rank, .rate')).toEqual(['1', '100%', '1', '100%', '3', '99.5%']);
  await expectPosition(page, '1–25 of 652');
  await click(page, '[name=disagree]');
  expect(await listedIds(page)).toEqual(failed.map(({ id }) => id));

  await click(page, '.case button', failed[0].id);
  expect((await texts(page, '.details pre'))[0]).toContain(failed[0].diff);
  expect(await texts(page, '.reproduce code')).toEqual([failed[0].reproduce]);
  expect(await page.$eval('.facts a', ({ href }) => href)).toMatch(/^https:\/\/spec\.commonmark\.org\//);

  expect(await texts(page, '#requirements tbody tr')).toHaveLength(8);
  await click(page, '.unfold', 'Show 18 more');
  expect(await texts(page, '#requirements tbody tr')).toHaveLength(26);
  await click(page, '.share[href$="requirement=Tabs"]');
  await expectPosition(page, '1–11 of 11');
});

test('the report of two PDF checkers shows what each catches', async () => {
  const suite = folder();
  cpSync(join(ROOT, 'examples/pdf'), suite, { recursive: true });
  expect(await start(['node', 'examples/pdf/build.mjs', join(suite, 'corpus')]).done).toMatchObject({ code: 0 });
  const { out, manifests } = await report(['qpdf', 'mutool'].map((name) => ['--suite', suite, '--impl', name]));
  const missed = manifests[1].scores.find(({ tp, fn }) => fn > 0 && tp === 0);
  const failed = manifests[1].results.filter(({ status }) => status === 'failed');

  const page = await open(out);
  const cell = `#scores-by-both td:has([href$="run=mutool&error=fn&rule=${missed.rule}&variant=${missed.variant}"])`;
  expect(await texts(page, `${cell} .ratio b`)).toEqual(['unknown', '0%', '0%', '66.7%']);
  expect(await texts(page, '#requirements')).toEqual([]);
  expect(await texts(page, '#uncovered li')).toHaveLength(
    manifests[0].requirements.filter(({ cases }) => !cases).length,
  );

  await click(page, '#scores a', 'skipped');
  await click(page, '.case button');
  const { note } = manifests[0].results.find(({ status }) => status === 'skipped');
  expect((await texts(page, '.details'))[0]).toContain(note);

  await click(page, '#scores tfoot a', 'FN');
  expect(await listedIds(page)).toEqual(failed.map(({ id }) => id));
  await click(page, `${cell} a`);
  await expectPosition(page, `1–${missed.fn} of ${missed.fn}`);
  await click(page, '.case button');
  expect((await texts(page, '.details pre')).at(-1)).toContain(`missed "${missed.rule}"`);
});
