import { basename, posix, resolve } from 'node:path';
import type { Fault } from '../../base/errors.ts';
import { memoize } from '../../base/memo.ts';
import { shownPath, statOf } from '../../base/paths.ts';
import { quoted } from '../../base/text/visible.ts';
import { absoluteCommand, type Command, wordsOf } from '../../exec/command.ts';
import { layered } from '../../exec/environment.ts';
import { mayRun, programFiles } from '../../exec/process/find-program.ts';
import { fixtureFolder } from '../../suite/cases/inputs.ts';
import type { Case, Suite } from '../../suite/model.ts';

interface Interpreter {
  name: RegExp;
  /** Flags that take no value. After any other, such as -c, the next word need not be a script. */
  switches: RegExp;
  /** What it adds to the name of a script that it does not find. */
  extension?: string;
}

const INTERPRETERS: Interpreter[] = [
  { name: /^(ba|da|k|z)?sh$/, switches: /^-[eux]+$/ },
  { name: /^(python|pypy)[\d.]*$/, switches: /^-[BEIOSsu]+$/ },
  { name: /^node(js)?$/, switches: /^--(no-warnings|(?!eval|print|run)[\w-]+=.*)$/, extension: '.js' },
  { name: /^(perl|ruby)$/, switches: /^-w$/ },
  { name: /^(php|lua|Rscript)$/, switches: /^--vanilla$/ },
];

/** Where a case's evaluators run. */
interface Setting {
  cwd: string;
  searchPath: string;
  /** The names of the case's `files`. */
  written: string[];
}

function searchPathOf({ env }: Case, suite: Suite, cwd: string): string {
  const { PATH = '' } = layered({ PATH: suite.env.PATH ?? '' }, env);
  const tokens = { ...suite.settings.substitutions, '{root}': suite.root, '{cwd}': cwd };
  return Object.entries(tokens).reduce((path, [token, value]) => path.split(token).join(value), PATH);
}

function missingScript([program = '', ...rest]: string[], { cwd, searchPath, written }: Setting): string | undefined {
  const interpreter = INTERPRETERS.find(({ name }) => name.test(basename(program, '.exe')));
  const script = interpreter && rest.find((word) => !interpreter.switches.test(word));
  if (!script || /^[-+]/.test(script)) return undefined;
  const isThere = (name: string): boolean =>
    Boolean(statOf(resolve(cwd, name))) || written.includes(posix.normalize(name));
  // bash looks on PATH too.
  const onPath = programFiles(script, cwd, searchPath).length > 0;
  return onPath || isThere(script) || isThere(script + (interpreter.extension ?? '')) ? undefined : script;
}

function problemOf(command: Command, { root }: Suite, setting: Setting): string | undefined {
  const argv = absoluteCommand(command, { root, here: root });
  const files = programFiles(argv[0] as string, setting.cwd, setting.searchPath);
  if (files[0] && !files.some(mayRun))
    return `${quoted(shownPath(files[0]))}, which is not executable; run chmod +x on it, or put its interpreter first`;
  const missing = files[0] ? missingScript(argv, setting) : wordsOf(command)[0];
  return (
    missing && `${quoted(missing)}, which is not there; install or build it, or give its path from the suite's root`
  );
}

/** Faults for the evaluators whose program or script is not there. Each is told once. */
export function missingPrograms<E>(cases: Case<E>[], suite: Suite, evaluatorsOf: (expect: E) => Command[]): Fault[] {
  // Most cases share their evaluator and its setting, so the disk is asked once for each pair.
  const problemOnce = memoize((pair: string) => {
    const [command, setting] = JSON.parse(pair) as [Command, Setting];
    return problemOf(command, suite, setting);
  });
  const faults = new Map<string, Fault>();
  for (const testCase of cases.filter(({ skip }) => !skip)) {
    const cwd = testCase.isolate ? (fixtureFolder(testCase, suite) ?? suite.root) : process.cwd();
    const searchPath = searchPathOf(testCase, suite, cwd);
    const written = Object.keys(testCase.files ?? {}).map((name) => posix.normalize(name));
    for (const command of evaluatorsOf(testCase.expect)) {
      const problem = problemOnce(JSON.stringify([command, { cwd, searchPath, written }]));
      if (problem === undefined || faults.has(problem)) continue;
      const message = `${quoted(testCase.id)}: the evaluator needs ${problem}`;
      faults.set(problem, { message, place: testCase.locate(['expect']) });
    }
  }
  return [...faults.values()];
}
