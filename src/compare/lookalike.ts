import { nameOfCharacter } from '../base/text/visible.ts';

/** Lines that differ over a longer stretch than this are not examined, so that a diff costs the same at any size. */
const LONGEST_STRETCH = 2000;
const SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
const NOT_ASCII = /\P{ASCII}/gu;

/** As a Latin and a Cyrillic "a" may be, or a hyphen and a minus sign. */
function areConfusable(one: string, other: string): boolean {
  if (one === other) return true;
  if (/^[\p{P}\p{Sm}\p{Sk}]{2}$/u.test(one + other)) return /\P{ASCII}/u.test(one + other);
  const scripts = [one, other].map((character) => SCRIPTS.findIndex((script) => script.test(character)));
  return !scripts.includes(-1) && scripts[0] !== scripts[1];
}

function lookAlike(one: string, other: string): boolean {
  const [left, right] = [[...one.normalize('NFKD')], [...other.normalize('NFKD')]];
  return left.length === right.length && left.every((character, at) => areConfusable(character, right[at] as string));
}

/** `line`, with code points where it differs from `other`, if a reader could not tell the two apart. */
export function withLookalikesNamed(line: string, other: string, firstDifference: number): string {
  // Neither end of the stretch may halve a surrogate pair.
  const start = firstDifference - Number(/[\ud800-\udbff]/.test(line.charAt(firstDifference - 1)));
  let common = 0;
  while (common < Math.min(line.length, other.length) - start && line.at(-1 - common) === other.at(-1 - common))
    common++;
  if (/[\udc00-\udfff]/.test(line.charAt(line.length - common))) common--;
  const [own, others] = [line.slice(start, line.length - common), other.slice(start, other.length - common)];
  if (Math.max(own.length, others.length) > LONGEST_STRETCH || !lookAlike(own, others)) return line;
  return line.slice(0, start) + own.replace(NOT_ASCII, nameOfCharacter) + line.slice(line.length - common);
}
