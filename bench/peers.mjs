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
  // cram and bats run one test at a time, so two of each run side by side, on half of the cases.
  const halves = (name, perFile, format) => {
    const files = range(size / perFile).map((file) => [
      `peers/${name}/${file}.t`,
      cases
        .slice(file * perFile, (file + 1) * perFile)
        .map(format)
        .join(''),
    ]);
    write(cwd, [...files, [`peers/${name}.list`, files.map(([file]) => file).join('\n')]]);
    return ['xargs', '-a', `peers/${name}.list`, '-P2', `-n${files.length / 2}`];
  };
  const transcript = ({ command, line }) => `  $ ${command}\n  ${line}\n`;
  const cramPassed = (tests) => (text) => lines(text, new RegExp(`Ran ${tests} tests, 0 skipped, 0 failed`)) === 2;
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
    { name: 'cram', argv: [...halves('cram', 1, transcript), cram], verify: cramPassed(size / 2) },
    {
      // A verdict in cram is for a whole file, so this does less: it shows what a bare shell costs.
      name: 'cram, two scripts and two verdicts',
      argv: [...halves('scripts', size / 2, transcript), cram],
      verify: cramPassed(1),
      forReference: true,
    },
    { name: 'LLVM lit', argv: [lit, '-j2', 'peers/lit'], verify: (text) => lines(text, /^PASS:/) === size },
    {
      name: 'bats',
      argv: [...halves('bats', size / 2, (one) => `@test "${one.index}" {\n  ${test(one)}\n}\n`), bats, '--tap'],
      verify: (text) => lines(text, /^ok /) === size,
    },
  ].map((peer) => ({ ...peer, cwd }));
}
