// What copying from a web page or a chat leaves in a file, and what a parser's own message does not name.

export interface Slip {
  problem: string;
  line: number;
}

export const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/;
export const NO_BREAK_INDENT = 'this line is indented with no-break spaces; replace them with plain spaces';
export const NO_BREAK_AFTER_COLON = 'a no-break space follows the colon; replace it with a plain space';
const KEY_AND_NO_BREAK = new RegExp(String.raw`^[ -]*["']?\w[\w.-]*["']?:${NO_BREAK_SPACE.source}`);
const TAB_INDENT = 'this line is indented with tabs, which YAML forbids; replace them with spaces';
const FENCE = 'the text is inside a Markdown fence; delete this line, the closing one and whatever is outside them';

/** Whether a text starts as a key and its value would, but for a no-break space between them. */
export function hasNoBreakAfterColon(text: unknown): boolean {
  return typeof text === 'string' && KEY_AND_NO_BREAK.test(text);
}

/** For a text that does not parse. */
export function fenceIn(text: string): Slip | undefined {
  const at = text.search(/^(?:```|~~~)/m);
  return at < 0 ? undefined : { problem: FENCE, line: text.slice(0, at).split('\n').length };
}

/** For YAML that does not parse at `line`. A parser notices bad indentation up to a line early or late. */
export function slipNear(text: string, line: number): Slip | undefined {
  const lines = text.split('\n', line + 1);
  const slips = [line, line - 1, line + 1].flatMap((number) => {
    const indent = /^(?:\s|-(?=\s))*(?=[^\s#])/.exec(lines[number - 1] ?? '')?.[0] ?? '';
    if (indent.includes('\t')) return { problem: TAB_INDENT, line: number };
    return NO_BREAK_SPACE.test(indent) ? { problem: NO_BREAK_INDENT, line: number } : [];
  });
  // A key that is not one is noticed at its own line, or at the next that holds anything.
  const previous = lines.slice(0, line - 1).findLastIndex((each) => /^\s*[^\s#]/.test(each)) + 1;
  const joined = [previous, line].find((number) => hasNoBreakAfterColon(lines[number - 1]));
  return fenceIn(text) ?? slips[0] ?? (joined ? { problem: NO_BREAK_AFTER_COLON, line: joined } : undefined);
}
