import { strayByte, textOfBytes } from './byte-text.ts';

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\p{DI}]|(?! )\p{Zs}/gu;
const NAMES: Record<string, string> = { '\t': 'TAB', '\n': 'LF', '\r': 'CR' };

function hex(code: number, digits: number): string {
  return code.toString(16).toUpperCase().padStart(digits, '0');
}

/** The name is no backslash escape, since `\r` as two characters and a real CR must not look alike in a diff. */
export function nameOfCharacter(character: string): string {
  const code = character.codePointAt(0) as number;
  const byte = code < 0x80 ? code : strayByte(character);
  return `‹${NAMES[character] ?? (byte === undefined ? `U+${hex(code, 4)}` : `0x${hex(byte, 2)}`)}›`;
}

/** Returns one printable line: controls, odd spaces and stray bytes are named, as in `‹CR›`, `‹U+200B›` and `‹0xFF›`. */
export function visible(text: string): string {
  // Most text is plain ASCII, and the larger pattern is slow to compile.
  return /[^ -~]/.test(text) ? text.replace(INVISIBLE, nameOfCharacter) : text;
}

/** Does as `visible` does, but keeps line feeds. */
export function visibleLines(text: string): string {
  return text.split('\n').map(visible).join('\n');
}

/** The printable lines of a text in which white space counts. A last line feed starts no line. */
export function exactLines(text: string): string[] {
  const lines = text ? text.replace(/\n$/, '').split('\n').map(visible) : [];
  const named = (spaces: string): string => '‹SP›'.repeat(spaces.length);
  if (lines.at(-1) === '') lines[lines.length - 1] = nameOfCharacter('\n');
  // Among several lines, indentation shows by itself.
  return lines.map((line) => line.replace(lines.length > 1 ? /(?<! ) +$/ : /^ +|(?<! ) +$/g, named));
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // The text is copied through an array, since a slice would keep all of a huge text alive.
  return `${Array.from(text.slice(0, length + 1))
    .slice(0, -1)
    .join('')}…`;
}

/** A short, printable quotation for a message. */
export function quoted(text: string, length = 200): string {
  return `"${visible(clip(text, length))}"`;
}

/** Steps back to the start of a character, so that a cut leaves no stray bytes. */
function characterStart(bytes: Buffer, offset: number): number {
  let at = offset;
  while (at > offset - 3 && ((bytes[at] as number) & 0xc0) === 0x80) at--;
  return at;
}

/** The start and the end of a stream, printable: a compiler says most at the start, a traceback at the end. */
export function exactExcerpt(bytes: Buffer, size = 2000): string {
  const show = (part: Buffer): string => visibleLines(textOfBytes(part));
  if (bytes.length <= size) return show(bytes);
  const [head, tail] = [characterStart(bytes, size >> 1), characterStart(bytes, bytes.length - (size >> 1))];
  const start = show(bytes.subarray(0, head)).replace(/\n$/, '');
  return `${start}\n… ${tail - head} bytes left out …\n${show(bytes.subarray(tail))}`;
}

/** Returns an excerpt for a message, where white space at the end says nothing. */
export function excerpt(bytes: Buffer, size?: number): string {
  return exactExcerpt(bytes, size).trimEnd();
}

/** GitHub's runner obeys `::command::` at the start of a line, and `##[command]` anywhere. A bare CR starts a line. */
export function logSafe(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^((?:[^\S\r\n]|\u0085)*)::/gm, '$1\\::');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}
