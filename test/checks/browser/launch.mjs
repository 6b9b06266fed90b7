import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

/** Firefox can be given a colour scheme only at its start. It gets the dark one, so that each scheme has a browser. */
const DARK = { 'layout.css.prefers-color-scheme.content-override': 0 };

/** Starts "chromium" or "firefox" from PATH. */
export function launch(name) {
  const find = (line) => execFileSync('sh', ['-c', line], { encoding: 'utf8' }).trim();
  const common = { timeout: 120_000, defaultViewport: { width: 1200, height: 700 } };
  if (name === 'firefox') {
    const executablePath = find('command -v firefox-esr || command -v firefox');
    return puppeteer.launch({ ...common, browser: 'firefox', executablePath, extraPrefsFirefox: DARK });
  }
  // Chromium does not start as root with its sandbox.
  const args = ['--disable-component-update', '--disable-quic', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  return puppeteer.launch({ ...common, executablePath: find('command -v chromium'), args });
}
