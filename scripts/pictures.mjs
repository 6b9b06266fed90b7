// Makes the README's pictures from real runs. It runs dist/, and needs chromium, cmark and jq on PATH.
// Usage: node scripts/pictures.mjs [FOLDER], where FOLDER holds CommonMark's spec.json.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { escapeUTF8 } from 'entities/escape';
import { launch } from '../test/checks/browser/launch.mjs';

const ROOT = resolve(import.meta.dirname, '..');
const CORPUS = resolve(process.argv[2] ?? join(ROOT, '../shared/corpora/commonmark'));

const TERMINAL_STYLE = `
  body { margin: 0; }
  pre { margin: 0; padding: 22px 26px; border-radius: 10px; background: #14181f; color: #dfe4ea; white-space: pre-wrap;
        font: 13.5px/1.5 ui-monospace, Menlo, "DejaVu Sans Mono", monospace; }
  .s1 { font-weight: bold; color: #fff; } .s2 { color: #8e99a8; } .s31 { color: #ff7b82; } .s32 { color: #56d08f; }
  .s33 { color: #e2ab45; } .s36 { color: #6cc5e0; }`;

function conform(...args) {
  const env = { ...process.env, FORCE_COLOR: '1', NO_COLOR: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli/index.js', ...args], { cwd: ROOT, env });
  if (status !== 0 && status !== 1) throw new Error(`conform ${args.join(' ')}\n${stderr}`);
  return stdout.toString();
}

async function dashboard(browser, scratch) {
  const library = (name) => [
    `${name}@${JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'))).version}`,
    `node test/checks/browser/markdown-worker.mjs ${name}`,
    '--batch',
  ];
  const cmark = [`cmark@${/[\d.]+/.exec(execFileSync('cmark', ['--version']))}`, 'cmark --unsafe'];
  const corpus = ['--suite', CORPUS, '--preset', 'commonmark'];
  const manifests = [cmark, library('commonmark'), library('markdown-it')].map(([name, ...impl]) => {
    const file = join(scratch, `${name}.json`);
    conform('run', ...corpus, '--name', name, '--manifest-out', file, '--impl', ...impl);
    return file;
  });
  conform('report', ...manifests, '--out', scratch);
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 1200, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(join(scratch, 'index.html')).href);
  // The picture ends above the cases, whose text belongs to the corpus.
  const { y } = await (await page.$('#cases')).boundingBox();
  await page.screenshot({
    path: join(ROOT, 'docs/images/dashboard.png'),
    clip: { x: 0, y: 0, width: 1100, height: y },
  });
}

/** The report at the end, less its tables of totals. */
function trimmed(output) {
  const [, ...blocks] = output.trimEnd().split('\n\n');
  return blocks.filter((block) => !block.includes('pass rate')).join('\n\n');
}

async function failingRun(browser) {
  const output = trimmed(conform('run', '--suite', 'bundled', '--impl', 'jq -cjS .', '--reporter', 'pretty'));
  const markup = escapeUTF8(`$ conform run --suite bundled --impl "jq -cjS ."\n${output}`)
    .split('\x1b')
    .map((piece) => piece.replace(/^\[(22|39)m/, '</span>').replace(/^\[(\d+)m/, '<span class="s$1">'))
    .join('');
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 400, deviceScaleFactor: 1.5 });
  await page.setContent(`<style>${TERMINAL_STYLE}</style><pre>${markup}</pre>`);
  await (await page.$('pre')).screenshot({ path: join(ROOT, 'docs/images/failing-run.png'), omitBackground: true });
}

const browser = await launch('chromium');
const scratch = mkdtempSync(join(tmpdir(), 'pictures-'));
try {
  await dashboard(browser, scratch);
  await failingRun(browser);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
