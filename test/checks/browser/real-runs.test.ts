import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conform, folder, ROOT, read, run, start } from '../../support/conform.ts';
import { eventually, expectPosition, listedIds, useChromium } from './chromium.ts';

const COMMONMARK = join(ROOT, '../shared/corpora/commonmark');
const open = useChromium();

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
  expect(await page.locator('.card h2').allTextContents()).toEqual(['cmark', 'commonmark', 'markdown-it']);
  expect(await page.locator('.rate').allTextContents()).toEqual(['99.5%', '100%', '100%']);
  await expectPosition(page, '1–25 of 652');
  await page.getByLabel('Where they disagree').check();
  expect(await listedIds(page)).toEqual(failed.map(({ id }) => id));

  await page.getByRole('button', { name: failed[0].id }).click();
  expect(await page.locator('.details pre').textContent()).toContain(failed[0].diff);
  expect(await page.locator('.reproduce code').textContent()).toBe(failed[0].reproduce);
  expect(await page.locator('.facts a').first().getAttribute('href')).toMatch(/^https:\/\/spec\.commonmark\.org\//);

  const requirements = page.locator('#requirements tbody tr:visible');
  expect(await requirements.count()).toBe(8);
  await page.getByLabel('Show 18 more').check();
  expect(await requirements.count()).toBe(26);
  await requirements.filter({ hasText: 'Tabs' }).locator('.share').first().click();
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
  const row = page.locator('#scores tbody tr', { hasText: `${missed.rule} ${missed.variant}` });
  expect(await row.locator('.ratio b').allTextContents()).toEqual(['100%', '100%', 'unknown', '0%']);
  expect(await page.locator('#uncovered li').count()).toBe(
    manifests[0].requirements.filter(({ cases }) => !cases).length,
  );

  await page.getByRole('combobox', { name: 'Status' }).selectOption('skipped');
  await page.locator('.case button').first().click();
  const { note } = manifests[0].results.find(({ status }) => status === 'skipped');
  expect(await page.locator('.details').textContent()).toContain(note);

  await page.locator('.card', { hasText: 'mutool' }).getByText(`${failed.length} failed`, { exact: true }).click();
  await eventually(() => listedIds(page)).toEqual(failed.map(({ id }) => id));
  await page.locator('.case button').first().click();
  expect(await page.locator('.details pre').last().textContent()).toContain(failed[0].problems[0]);
});
