const LONGEST_NAME = 255;

// `%` is encoded only where it would read as an encoding, so that no two ids share a name.
export const AMBIGUOUS_PERCENT = /%(?=[\da-f]{2})/gi;
export const WINDOWS_FORBIDS = /[<>:"\\|?*]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./g;

function percent(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

function caret(character: string): string {
  if (character === '^') return '^^';
  const small = character.toLowerCase();
  return small !== character && small.toUpperCase() === character ? `^${small}` : character;
}

/** As `idPath`, but with the characters that Windows forbids as they are. */
export function unencodedIdPath(id: string): string {
  return id.replace(/[\p{Lu}^]/gu, caret).replace(AMBIGUOUS_PERCENT, percent);
}

/** An id as a relative path that is safe on every system, and distinct where letter case is ignored: `a-S` is `a-^s`. */
export function idPath(id: string): string {
  return unencodedIdPath(id)
    .split('/')
    .map((step) => step.replace(WINDOWS_FORBIDS, percent))
    .join('/');
}

export function isTooLong(path: string): boolean {
  return Buffer.byteLength(path) > 3000 || path.split('/').some((step) => Buffer.byteLength(step) > LONGEST_NAME);
}
