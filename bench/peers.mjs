import { need } from './measure.mjs';
import { documentOf, inputOf, lines, range, write } from './work.mjs';

const LIT_CONFIG = `import lit.formats
config.name = 'bench'
config.suffixes = ['.test']
config.test_format = lit.formats.ShTest(execute_external=True)
`;

/** The cases of a `catSuite` in each peer's own format: one `cat` a case, whose output is checked. */
export function peers(cwd, size) {
  const [shelltest, cram, bats, lit] = need('shelltest', 'cram3', 'bats', 'lit');
  const cases = range(size).map((index) => ({
    index,
    command: `cat ${cwd}/${inputOf(index)}`,
    line: JSON.stringify(documentOf(index)),
  }));
  const test = ({ command, line }) => `test "$(${command})" = '${line}'`;
  // cram and bats run one test at a time, so each gets two files, run side by side.
  const halves = (extension, format) => {
    const names = [0, 1].map((half) => `peers/${half}.${extension}`);
    const textOf = (half) => cases.map((one) => (one.index % 2 === half ? format(one) : '')).join('');
    write(cwd, [...names.map((name, half) => [name, textOf(half)]), [`peers/${extension}`, names.join('\n')]]);
    return ['xargs', '-a', `peers/${extension}`, '-P2', '-n1'];
  };
  write(cwd, [
    ['peers/all.test', cases.map(({ command, line }) => `$ ${command}\n${line}\n>= 0\n\n`).join('')],
    ['peers/lit/lit.cfg', LIT_CONFIG],
    ...cases.map((one) => [`peers/lit/${one.index}.test`, `RUN: ${test(one)}\n`]),
  ]);
  return [
    {
      name: 'shelltestrunner',
      argv: [shelltest, '-j2', 'peers/all.test'],
      verify: (text) => lines(text, /\[OK\]/) === size,
    },
    {
      name: 'cram',
      argv: [...halves('t', ({ command, line }) => `  $ ${command}\n  ${line}\n`), cram],
      verify: (text) => lines(text, /Ran 1 tests, 0 skipped, 0 failed/) === 2,
    },
    { name: 'LLVM lit', argv: [lit, '-j2', 'peers/lit'], verify: (text) => lines(text, /^PASS:/) === size },
    {
      name: 'bats',
      argv: [...halves('bats', (one) => `@test "${one.index}" {\n  ${test(one)}\n}\n`), bats, '--tap'],
      verify: (text) => lines(text, /^ok /) === size,
    },
  ].map((peer) => ({ ...peer, cwd }));
}
