const POSIX_PIECE = /[ \t\r\n]+|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])|([^ \t\r\n'"\\]+)/y;
const WINDOWS_PIECE = /[ \t\r\n]+|'([^']*)'|"([^"]*)"|(\\)|([^ \t\r\n'"\\]+)/y;

/** Splits by POSIX quoting rules, with no expansion; on Windows a backslash stays. Undefined if a quote is left open. */
export function splitWords(line: string, windows: boolean = process.platform === 'win32'): string[] | undefined {
  const piece = new RegExp(windows ? WINDOWS_PIECE : POSIX_PIECE);
  const words: string[] = [];
  let inWord = false;
  while (piece.lastIndex < line.length) {
    const match = piece.exec(line);
    if (!match) return undefined;
    const [, single, double, escaped, bare] = match;
    if (escaped === '\n') continue;
    const text = single ?? escaped ?? bare ?? (windows ? double : double?.replace(/\\(?:\n|([$`"\\]))/g, '$1'));
    if (text !== undefined) words.push(inWord ? words.pop() + text : text);
    inWord = text !== undefined;
  }
  return words;
}
