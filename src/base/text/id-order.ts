const ZERO = 48;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function skip(text: string, from: number, wanted: (code: number) => boolean): number {
  let at = from;
  while (at < text.length && wanted(text.charCodeAt(at))) at++;
  return at;
}

function isZero(code: number): boolean {
  return code === ZERO;
}

/** Compares by code unit, in no locale, except that runs of digits compare as numbers: `a2` before `a10`. */
export function compareIds(a: string, b: string): number {
  // Most ids start alike. That part is passed over, up to the start of any number that it ends in.
  let i = 0;
  while (i < a.length && i < b.length && a.charCodeAt(i) === b.charCodeAt(i)) i++;
  while (i > 0 && isDigit(a.charCodeAt(i - 1))) i--;
  let j = i;
  while (i < a.length && j < b.length) {
    let run = 1;
    if (isDigit(a.charCodeAt(i)) && isDigit(b.charCodeAt(j))) {
      i = skip(a, i, isZero);
      j = skip(b, j, isZero);
      run = skip(a, i, isDigit) - i;
      const longer = run - (skip(b, j, isDigit) - j);
      if (longer) return longer;
    }
    for (; run > 0; run--) {
      const difference = a.charCodeAt(i++) - b.charCodeAt(j++);
      if (difference) return difference;
    }
  }
  return a.length - i - (b.length - j) || Number(a > b) - Number(a < b);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return compareIds(a.id, b.id);
}
