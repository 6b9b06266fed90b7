import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { ROOT, read } from './support/conform.ts';
import { PAGES } from './support/pages.ts';

test("the README's table of inputs is that of action.yml", () => {
  const rows = Object.entries(load(read(ROOT, 'action.yml')).inputs)
    .filter(([, { description }]) => !description.startsWith('Leave this unset'))
    .map(([name, input]) => `| \`${name}\` | ${input.description.trim().replaceAll('|', '\\|')} |`);
  expect(read(ROOT, 'README.md')).toContain(`| input | meaning |\n|---|---|\n${rows.join('\n')}\n\n`);
});

test('every link between pages leads to a file and a heading', () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const links = PAGES.flatMap((page) =>
    [...read(ROOT, page).matchAll(/\]\((?!http)([^)#\s]*)#?([^)\s]*)\)/g)].map(([, file, anchor]) => ({
      page,
      file,
      anchor,
    })),
  );
  const broken = links.filter(({ page, file, anchor }) => {
    const target = join(ROOT, file ? join(dirname(page), file) : page);
    return (
      !existsSync(target) ||
      (anchor &&
        !read(target)
          .match(/^#+ .*/gm)
          .map(slug)
          .includes(anchor))
    );
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});
