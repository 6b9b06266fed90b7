import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

/** Starts Chromium for a test file. A test fails if its page logs an error or asks for anything but itself. */
export function useChromium() {
  let browser = null;
  let troubles = [];
  beforeAll(async () => {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(site, { hash = '', ...options } = {}) {
    const address = pathToFileURL(join(site, 'index.html')).href;
    const page = await browser.newPage(options);
    page.on('request', (request) => request.url().split('#')[0] === address || troubles.push(request.url()));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('pageerror', (error) => troubles.push(error.message));
    await page.goto(address + hash);
    return page;
  };
}

export function listedIds(page) {
  return page.locator('.case button').allTextContents();
}

/** Following a link within the page takes a turn of its event loop. */
export function eventually(read) {
  return expect.poll(read, { timeout: 30_000 });
}

export function expectPosition(page, text) {
  return eventually(() => page.getByRole('status').textContent()).toBe(text);
}
