import { delimiter, extname, join, resolve } from 'node:path';
import { type Place, SetupError } from '../base/errors.ts';
import { INSTALL_ROOT, isFile, shownPath, withSlashes } from '../base/paths.ts';
import { quoted } from '../base/text/visible.ts';
import { type Anchors, absoluteCommand, type Command, commandProblem, withAnchors } from '../exec/command.ts';

const WINDOWS = process.platform === 'win32';

interface Language {
  extension: RegExp;
  host: string;
  interpreter(path: string): string;
}

const LANGUAGES: Language[] = [
  { extension: /^\.([cm]?[jt]s|[jt]sx)$/, host: 'node.cjs', interpreter: nodeOn },
  { extension: /^\.py$/, host: 'python.py', interpreter: () => (WINDOWS ? 'python' : 'python3') },
];

export function isFunctionFile(file: string): boolean {
  return LANGUAGES.some(({ extension }) => extension.test(extname(file).toLowerCase()));
}

/** A runner need have no Node but the one that runs the action. */
function nodeOn(path: string): string {
  const names = WINDOWS ? ['node.exe', 'node.cmd'] : ['node'];
  const found = path.split(delimiter).some((folder) => names.some((name) => isFile(join(folder, name))));
  return found ? 'node' : withSlashes(process.execPath);
}

/** A function as the user named it. */
export interface NamedFunction {
  file: string;
  anchors: Anchors;
  place?: Place;
  interpreter?: { command: Command; anchors: Anchors };
}

/** The interpreter's words, the host and the user's file. `path` is the value of PATH that they will run with. */
export function functionCommand({ file, anchors, place, interpreter }: NamedFunction, path = ''): string[] {
  const absolute = resolve(anchors.here, withAnchors(file, anchors));
  const refuse = (problem: string): never => {
    throw new SetupError(`the function ${quoted(shownPath(absolute))} ${problem}`, place);
  };
  if (!isFile(absolute)) refuse('is not a file; name the file that holds the function');
  const language =
    LANGUAGES.find(({ extension }) => extension.test(extname(absolute).toLowerCase())) ??
    refuse('is not JavaScript, TypeScript or Python, to judge by its name; for another language, use --impl');
  const problem = interpreter && commandProblem(interpreter.command);
  if (problem) refuse(`has an interpreter that cannot be run: ${problem}`);
  return [
    ...(interpreter ? absoluteCommand(interpreter.command, interpreter.anchors) : [language.interpreter(path)]),
    withSlashes(join(INSTALL_ROOT, 'hosts', language.host)),
    withSlashes(absolute),
  ];
}
