import type { Mutant, Observation } from '../kind.ts';
import { spread } from './spread.ts';

const MOST_LINES = 20;

/** Another character of the same sort, so that a mask for digits or letters still applies. */
function otherCharacter(character: string): string {
  if (/\d/.test(character)) return character === '1' ? '2' : '1';
  if (/[A-Z]/.test(character)) return character === 'A' ? 'B' : 'A';
  return character === 'a' ? 'b' : 'a';
}

/** The text with one character changed: a digit if it has one, and otherwise the one in the middle. */
export function withOneChange(text: string): string {
  const digit = text.search(/\d\D*$/);
  const at = digit >= 0 ? digit : text.length >> 1;
  return text.slice(0, at) + otherCharacter(text[at] ?? '') + text.slice(at + 1);
}

/** `what` names the bytes, and `put` puts changed ones back in the observation. */
export function textMutants(bytes: Buffer, what: string, put: (changed: Buffer) => Partial<Observation>): Mutant[] {
  const lines = bytes.toString('latin1').split('\n');
  const mutant = (change: string, at: number, count: number, ...added: string[]): Mutant => ({
    change: `${what}: ${change}`,
    apply: () => put(Buffer.from(lines.toSpliced(at, count, ...added).join('\n'), 'latin1')),
  });
  const mutants = [mutant('a line added at the start', 0, 0, 'x')];
  const filled = lines.flatMap((line, index) => (line.trim() ? [index] : []));
  for (const position of spread(filled.length, MOST_LINES)) {
    const at = filled[position] as number;
    const [line, next] = [lines[at] as string, lines[at + 1]];
    mutants.push(
      mutant(`a byte of line ${at + 1} changed`, at, 1, withOneChange(line)),
      mutant(`line ${at + 1} dropped`, at, 1),
    );
    if (next?.trim() && next !== line) mutants.push(mutant(`lines ${at + 1} and ${at + 2} swapped`, at, 2, next, line));
  }
  return mutants;
}
