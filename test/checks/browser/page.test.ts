import { expect, test } from 'vitest';
import { visible } from '../../../src/base/text/visible.ts';
import { writeSite } from '../../../src/report/site.ts';
import { manifest, many, mixedRun, result, runFullOf, WRONG_NUMBER } from '../../report/manifests.ts';
import { HOSTILE } from '../../report/readers.ts';
import { folder } from '../../support/conform.ts';
import { eventually, expectPosition, listedIds, useChromium } from './chromium.ts';

const open = useChromium();

async function site(...runs) {
  const out = folder();
  await writeSite(runs, out);
  return out;
}

function twoRuns() {
  const passes = mixedRun().results.map(({ id, tier }) => result(id, 'passed', { tier }));
  return site(mixedRun(), manifest(passes, { implementation: 'reference' }));
}

test('the filters narrow the list together, and Clear undoes them', async () => {
  const page = await open(await twoRuns());
  await page.getByLabel('Where they disagree').check();
  expect(await listedIds(page)).toEqual(['a/crash', 'a/exponent', 'b/full', 'b/known']);
  await page.getByRole('combobox', { name: 'Tier' }).selectOption('2');
  expect(await listedIds(page)).toEqual(['a/crash', 'b/full', 'b/known']);
  await page.getByRole('combobox', { name: 'Status' }).selectOption('failed');
  expect(await listedIds(page)).toEqual(['a/crash']);
  await page.getByRole('combobox', { name: 'Implementation' }).selectOption('reference');
  await expectPosition(page, 'No case matches.');
  await page.getByRole('button', { name: 'Clear' }).click();
  await expectPosition(page, '1–6 of 6');
  await page.getByRole('searchbox').fill('sigsegv KILLED');
  expect(await listedIds(page)).toEqual(['a/crash']);
  await page.reload();
  expect(await listedIds(page)).toEqual(['a/crash']);
});

test('the keyboard alone filters, opens a failure and copies its command', async () => {
  const page = await open(await twoRuns(), { permissions: ['clipboard-read', 'clipboard-write'] });
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 50; presses++) {
      await page.keyboard.press('Tab');
      if (await page.locator(`${selector}:focus-visible`).count()) return;
    }
    expect.unreachable(`Tab never reached ${selector}`);
  };
  await tabTo('[type=search]');
  await page.keyboard.type('exponent\n');
  await tabTo('.case button');
  await page.keyboard.press('Enter');
  expect(await page.locator('pre .expected').textContent()).toBe('- [1e+21]\n');
  await tabTo('.reproduce button');
  await page.keyboard.press('Space');
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(WRONG_NUMBER.reproduce);
});

test('a link opens its case on whatever page it is, and says so when there is none', async () => {
  const id = 'z/a&b=c#d %41+é';
  const out = await site(manifest([...many(60, 'a'), result(id, 'failed', WRONG_NUMBER)]));
  const first = await open(out);
  await first.getByRole('button', { name: 'Next' }).click({ clickCount: 2 });
  await first.getByRole('button', { name: id }).click();
  const hash = await first.getByRole('link', { name: 'Link to this case' }).getAttribute('href');

  const page = await open(out, { hash });
  await expectPosition(page, '51–61 of 61');
  expect(await page.locator('[aria-expanded=true]:focus').textContent()).toBe(id);
  expect((await page.locator('.details').boundingBox()).y).toBeLessThan(page.viewportSize().height);
  await expectPosition(await open(out, { hash: '#case=gone' }), 'This report has no case "gone".');
});

test('hostile ids, labels, notes and output stay text', async () => {
  const page = await open(await site(...HOSTILE.map(runFullOf)));
  expect(await page.getByRole('note').textContent()).toContain('they have different suites and selections');
  for (const text of HOSTILE) {
    await page.evaluate((query) => location.assign(`#${query}`), String(new URLSearchParams({ case: visible(text) })));
    await eventually(() => page.locator('[aria-expanded=true]').allTextContents()).toEqual([visible(text)]);
    expect(await page.locator('.reproduce code').textContent()).toBe(visible(text));
    expect(await page.locator('img, [onload], [onerror], a:not([href^="#"])').count()).toBe(0);
  }
  expect(await page.locator('script').count()).toBe(2);
});

test('the policy stops a script that is not the page’s own', async () => {
  const page = await open(await twoRuns());
  page.removeAllListeners('console');
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Trusted|Security Policy/);
  expect(await page.title()).toBe('sums 2.0: conformance report');
});

test('the page follows the colour scheme, and fits a phone with a failure open', async () => {
  const out = await site(
    manifest([result('a'.repeat(200), 'failed', { ...WRONG_NUMBER, diff: `+ ${'0'.repeat(400)}` })]),
    mixedRun(),
  );
  const lightness = async (colorScheme) => {
    const page = await open(out, { colorScheme, viewport: { width: 360, height: 700 } });
    await page.locator('.case button', { hasText: 'aaa' }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await page.locator('pre').boundingBox()).width).toBeLessThan(360);
    return Number(/\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)));
  };
  expect(await lightness('light')).toBeGreaterThan(200);
  expect(await lightness('dark')).toBeLessThan(50);
});

test('100,000 cases can be searched while the page holds few of them', async () => {
  const results = many(100_000, 'case-');
  const worse = results.with(76_542, result('case-76543', 'failed', WRONG_NUMBER));
  const page = await open(await site(manifest(results), manifest(worse)));
  await expectPosition(page, '1–25 of 100000');
  expect(await page.locator('.rate').allTextContents()).toEqual(['100%', '99.9%']);
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.getByRole('searchbox').fill('case-9999');
  await expectPosition(page, '1–11 of 11');
  await page.getByRole('link', { name: '1 failed', exact: true }).click();
  await expectPosition(page, '1–1 of 1');
  expect(await listedIds(page)).toEqual(['case-76543']);
});
