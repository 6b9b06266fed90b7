import { expect, test } from 'vitest';
import { splitWords } from '../../src/base/shell-words.ts';
import { HELP_FLAG, parseArguments } from '../../src/cli/flags.ts';
import { ROOT, read } from '../support/conform.ts';
import { blocksOf } from '../support/pages.ts';

test('the commands that cannot be run here, and those in the help, use flags that exist', async () => {
  const commandOf = async (name) => (await import(`../../src/cli/${name}.ts`)).command;
  const written = blocksOf('sh').flatMap(
    ({ text }) => text.replaceAll('\\\n', ' ').match(/^conform [^#>|&\n]*/gm) ?? [],
  );
  const names = read(ROOT, 'src/cli/main.ts').match(/(?<=import\('\.\/)\w+/g);
  const examples = (await Promise.all(names.map(commandOf))).flatMap((command) => command.examples);
  expect(written.length).toBeGreaterThan(5);
  for (const line of [...written, ...examples]) {
    const [, name, ...rest] = splitWords(line);
    const { flags, words } = await commandOf(name);
    expect(parseArguments(rest, name, { ...flags, ...HELP_FLAG }).words.length, line).toBeLessThanOrEqual(words[1]);
  }
});
