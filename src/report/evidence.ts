import { clip, exactLines, plural } from '../base/text/visible.ts';
import { diffCompares, hasTranscript } from '../manifest/diff-lines.ts';
import type { Result } from '../manifest/schema.ts';

// A failure's input, expected and got, less what its diff or its problems already show.

export function expectedOf({ expected, problems = [], reason, diff }: Result): string | undefined {
  // In a talk, a mismatch without a diff is one of a file or of extra output, which its problem describes.
  if (reason === 'mismatch' && hasTranscript(diff)) return undefined;
  return problems.some((problem) => problem.includes(`expected ${expected}, got `)) ? undefined : expected;
}

export function gotStream({ got_from }: Result): 'stdout' | 'stderr' {
  return got_from === 'stderr' ? 'stderr' : 'stdout';
}

/** A subset's diff leaves out the keys that came in place of a missing one, so that any such answer looks like `{}`. */
function diffShowsAnswer({ diff, problems = [] }: Result): boolean {
  return diffCompares(diff) && !problems.some((problem) => problem.includes(': missing; expected '));
}

/** Empty if nothing was printed. Undefined if that is not known, or is shown elsewhere. */
export function gotOf(result: Result): string | undefined {
  const { diff, input_bytes, left_out } = result;
  const stream = gotStream(result);
  if (diffShowsAnswer(result) || hasTranscript(diff)) return undefined;
  if (result.got_from === 'file') return result.response;
  return result[stream] ?? (input_bytes === undefined || left_out?.[stream] || diffCompares(diff) ? undefined : '');
}

const MOST_LINES = 8;
const LAST_LINES = 2;
const LINE_WIDTH = 200;

/** A few lines of a text, the first behind its label. */
export function labelled(label: string, text: string): string[] {
  const all = exactLines(text);
  const head = MOST_LINES - LAST_LINES - 1;
  const lines = all.length > MOST_LINES ? [...all.slice(0, head), '…', ...all.slice(-LAST_LINES)] : all;
  const indent = ' '.repeat(Math.min(label.length + 1, 10));
  return (lines.length ? lines : ['(empty)']).map((line, at) =>
    `${at === 0 ? `${label}:` : indent} ${clip(line, LINE_WIDTH)}`.trimEnd(),
  );
}

function argumentText(argument: string): string {
  return /^[^\s"']+$/.test(argument) ? argument : `"${argument}"`;
}

export function inputLines(result: Result): string[] {
  if (!result.input) return [];
  const { args, stdin, files = [], more_files } = result.input;
  const isAllInput = args.length === 0 && files.length === 0;
  return [
    ...(args.length ? labelled('args', args.map(argumentText).join(' ')) : []),
    ...((stdin || isAllInput) && !hasTranscript(result.diff) ? labelled('input', stdin) : []),
    ...files.flatMap(({ name, text }) => {
      const label = `file ${name}`;
      const lines = labelled('', text).map((line) => line.slice(2));
      return lines.length === 1 ? [`${label}: ${lines[0]}`] : [`${label}:`, ...lines.map((line) => `       ${line}`)];
    }),
    ...(more_files ? [`and ${plural(more_files, 'more file')}`] : []),
  ];
}
