import { delimiter, resolve } from 'node:path';
import type { Fault } from '../../base/errors.ts';
import { memoize } from '../../base/memo.ts';
import { isFile } from '../../base/paths.ts';
import { quoted } from '../../base/text/visible.ts';
import { absoluteCommand, type Command, wordsOf } from '../../exec/command.ts';
import { fixtureFolder } from '../../suite/cases/inputs.ts';
import type { Case, Suite } from '../../suite/model.ts';

/** A word that an interpreter takes for a program's file. */
const SCRIPT = /^[^\s=-][^\s=]*\w\.(?:[cm]?[jt]s|py|sh|bash|rb|pl|php|jar|lua|R|jl|go|tcl|awk|jq|ps1)$/;
const EXTENSIONS = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat'] : [''];

/** Faults for the evaluators whose program or script is not there. Each is told once. */
export function missingPrograms<E>(cases: Case<E>[], suite: Suite, evaluatorsOf: (expect: E) => Command[]): Fault[] {
  const folders = (suite.env.PATH ?? '').split(delimiter);
  const isInstalled = memoize((program: string) =>
    folders.some((folder) => EXTENSIONS.some((extension) => isFile(resolve(folder, program + extension)))),
  );
  const missingWord = (command: Command, testCase: Case): string | undefined => {
    const [program = '', ...rest] = absoluteCommand(command, { root: suite.root, here: suite.root });
    if (!isInstalled(program)) return wordsOf(command)[0];
    const cwd = testCase.isolate ? (fixtureFolder(testCase, suite) ?? suite.root) : '.';
    return rest.find(
      (word) => SCRIPT.test(word) && !isFile(resolve(cwd, word)) && testCase.files?.[word] === undefined,
    );
  };
  const faults = new Map<string, Fault>();
  for (const testCase of cases.filter(({ skip }) => !skip)) {
    for (const command of evaluatorsOf(testCase.expect)) {
      const word = missingWord(command, testCase);
      if (word === undefined || faults.has(word)) continue;
      const message = `${quoted(testCase.id)}: the evaluator needs ${quoted(word)}, which is not there; install or build it, or give its path from the suite's root`;
      faults.set(word, { message, place: testCase.locate(['expect']) });
    }
  }
  return [...faults.values()];
}
