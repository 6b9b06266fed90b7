import { extname, join, resolve } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type Place, SetupError } from '../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../base/limits.ts';
import { INSTALL_ROOT, isFile, shownPath, withSlashes } from '../base/paths.ts';
import { readBytes } from '../base/read-file.ts';
import { excerpt, quoted } from '../base/text/visible.ts';
import { type Anchors, absoluteCommand, type Command, commandProblem, withAnchors } from '../exec/command.ts';
import { describeEnding, programFiles } from '../exec/process/endings.ts';
import type { Launch, ProcessResult } from '../exec/process/process.ts';
import type { WorkerLaunch } from '../exec/worker/worker.ts';

const WINDOWS = process.platform === 'win32';

interface Language {
  name: string;
  extension: RegExp;
  host: string;
  interpreter(path: string): string;
}

const LANGUAGES: Language[] = [
  { name: 'js', extension: /^\.([cm]?[jt]s|[jt]sx)$/, host: 'node.cjs', interpreter: nodeOn },
  { name: 'python', extension: /^\.py$/, host: 'python.py', interpreter: () => (WINDOWS ? 'python' : 'python3') },
  { name: 'ruby', extension: /^\.rb$/, host: 'ruby.rb', interpreter: () => 'ruby' },
  { name: 'php', extension: /^\.php$/, host: 'php.php', interpreter: () => 'php' },
];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(extname(file).toLowerCase()));
}

/** A runner need have no Node but the one that runs the action. */
function nodeOn(path: string): string {
  return programFiles('node', process.cwd(), path).length > 0 ? 'node' : withSlashes(process.execPath);
}

/** A function as the user named it. */
export interface NamedFunction {
  file: string;
  anchors: Anchors;
  place?: Place;
  interpreter?: { command: Command; anchors: Anchors };
}

/** Returns the interpreter's words, the host and the user's file. `path` is the value of PATH that they will run with. */
export function functionCommand({ file, anchors, place, interpreter }: NamedFunction, path = ''): string[] {
  const absolute = resolve(anchors.here, withAnchors(file, anchors));
  const refuse = (problem: string): never => {
    throw new SetupError(`the function ${quoted(shownPath(absolute))} ${problem}`, place);
  };
  if (!isFile(absolute)) refuse('is not a file; name the file that holds the function');
  const language =
    languageOf(absolute) ??
    refuse(
      'is not JavaScript, TypeScript, Python, Ruby or PHP, to judge by its name; for Go, Rust, Java or C, see "conform init --help"',
    );
  const problem = interpreter && commandProblem(interpreter.command);
  if (problem) refuse(`has an interpreter that cannot be run: ${problem}`);
  return [
    ...(interpreter ? absoluteCommand(interpreter.command, interpreter.anchors) : [language.interpreter(path)]),
    withSlashes(join(INSTALL_ROOT, 'hosts', language.host)),
    withSlashes(absolute),
  ];
}

/** Node's report of an uncaught error has its own frames too, and the host's. */
const NODE_LINES =
  /^(\s+at .*\b(node:internal|hosts[/\\]node\.cjs)\b.*|node:internal.*\n.*\n.*|Node\.js v[\d.]+)\r?$\n?/gm;
const LACKS_TYPESCRIPT = /Unknown file extension|strip-only mode|[Ss]tripping types/;
/** Each interpreter names the other's host when it cannot read it. */
const WRONG_LANGUAGE = /hosts[/\\](node\.cjs", line|python\.py(?!"))/;

/** Loading has a time of its own, which a short --timeout does not cut. */
export function hostLaunch(
  { timeout = 0, maxOutput }: { timeout?: number; maxOutput: number },
  argv: Launch['argv'],
  env: Launch['env'],
): WorkerLaunch {
  const timeoutMs = Math.max(timeout, DEFAULT_TIMEOUT_SECONDS) * 1000;
  return { argv, env, cwd: process.cwd(), maxOutput, timeoutMs, greets: true };
}

/** A host enters the folder by itself, since an interpreter such as npx finds its project in conform's own. */
export function launchIn(
  folder: string | undefined,
  { functionFile }: { functionFile?: string },
  launch: WorkerLaunch,
): WorkerLaunch {
  if (!folder) return launch;
  return functionFile ? { ...launch, env: { ...launch.env, CONFORM_FOLDER: folder } } : { ...launch, cwd: folder };
}

/** Says why the function's file did not load. A user's own worker has no such file. */
export function loadProblem(launch: Launch, failure: ProcessResult, file: string | undefined): string {
  const said = excerpt(Buffer.from(failure.stderr.toString().replace(NODE_LINES, '').trim()), 4000);
  if (file === undefined)
    return `the worker ${describeEnding(failure, launch)}, and sent no greeting; a program that answers one case goes to --impl${said && `. It said:\n${said}`}`;
  const subject = `the function ${quoted(shownPath(file))}`;
  if (WRONG_LANGUAGE.test(said))
    return `${subject} is in another language than the interpreter ${quoted(launch.argv[0] as string)} runs; name another with --interpreter`;
  const isPlainTypeScript = /\.([cm]?ts|[jt]sx)$/i.test(file) && launch.argv.length === 3;
  let problem = said ? 'does not load' : describeEnding(failure, launch);
  if (failure.ending.type === 'timeout')
    problem = `did not load within ${launch.timeoutMs / 1000} s; raise --timeout if it needs longer`;
  else if (getBOMEncoding(readBytes(file))?.startsWith('utf-16')) problem = 'is in UTF-16; save it as UTF-8';
  else if (LACKS_TYPESCRIPT.test(said) || (isPlainTypeScript && /Cannot find module/.test(said)))
    problem = 'does not load in Node alone; for TypeScript, try --interpreter "npx tsx"';
  return `${subject} ${problem}${said && `. It said:\n${said}`}`;
}
