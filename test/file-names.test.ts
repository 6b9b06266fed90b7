import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './support/conform.ts';

const RESERVED = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]|[. ]$/u;
const refusedByWindows = (path) => path.split('/').some((name) => RESERVED.test(name) || FORBIDDEN.test(name));

const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').slice(0, -1);

test('Windows can check out every tracked file', () => {
  expect(tracked).toContain('package.json');
  expect(tracked.filter(refusedByWindows)).toEqual([]);
});

test('no two tracked files differ only in letter case', () => {
  const byLowerCase = new Map(tracked.map((path) => [path.toLowerCase(), path]));
  expect(tracked.filter((path) => byLowerCase.get(path.toLowerCase()) !== path)).toEqual([]);
});

test('reserved and forbidden names are told from those that only look so', () => {
  const refused = ['a/nul.json', 'AUX/b', 'Com1.tar.gz', 'con .txt', 'a:b', 'a?', 'a\\b', 'a\tb', 'a./b', 'a '];
  const allowed = ['null.json', 'after-nul.json', 'com10', '.gitignore', '^big%3Aone/a b'];
  expect([...refused, ...allowed].filter(refusedByWindows)).toEqual(refused);
});
