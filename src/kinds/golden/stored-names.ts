import { bytesOfText, textOfBytes } from '../../base/text/byte-text.ts';
import { AMBIGUOUS_PERCENT, WINDOWS_FORBIDS } from '../../suite/files/id-path.ts';

// A case may write a file of any name, but its golden must survive git and a checkout on any system. Characters that
// would not survive are percent-encoded.

const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** Git obeys or refuses `.git…`, and Windows' short name for it. */
const GIT_HEEDS = /^\.(?=git)|~(?=\d)/gi;
const NOT_ASCII = /[^ -~]/gu;
const HAS_TWIN = /[A-Z]|[^ -~]/gu;

function percent(character: string): string {
  return bytesOfText(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

/** A name that fits on a line. */
export function encodeName(name: string): string {
  return name.replace(AMBIGUOUS_PERCENT, percent).replace(UNPRINTABLE, percent);
}

export function decodeName(stored: string): string {
  return stored.replace(/(%[\da-f]{2})+/gi, (run) => textOfBytes(Buffer.from(run.replaceAll('%', ''), 'hex')));
}

function folded(step: string): string {
  return step.normalize('NFD').toUpperCase().toLowerCase();
}

function encodeStep(step: string, hasTwin: boolean): string {
  const patterns = [UNPRINTABLE, WINDOWS_FORBIDS, GIT_HEEDS];
  if (hasTwin) patterns.push(HAS_TWIN);
  // Git on macOS would compose the name.
  if (step !== step.normalize('NFC')) patterns.push(NOT_ASCII);
  const unsafe = new Set(
    [AMBIGUOUS_PERCENT, ...patterns].flatMap((pattern) => Array.from(step.matchAll(pattern), ({ index }) => index)),
  );
  // Windows reserves its names in any letter case.
  if (step.toLowerCase().search(WINDOWS_FORBIDS) === 0) unsafe.add(0);
  return step.replace(/./gsu, (character, index) => (unsafe.has(index) ? percent(character) : character));
}

/** Gives the stored name of each of these paths. Of names that differ only in letter case, the capitals are encoded. */
export function storedNames(paths: string[]): (path: string) => string {
  const keyOf = (steps: string[], index: number): string =>
    [...steps.slice(0, index), folded(steps[index] as string)].join('/');
  const spellings = new Map<string, Set<string>>();
  for (const steps of paths.map((path) => path.split('/'))) {
    for (const [index, step] of steps.entries())
      spellings.set(keyOf(steps, index), (spellings.get(keyOf(steps, index)) ?? new Set<string>()).add(step));
  }
  return (path) =>
    path
      .split('/')
      .map((step, index, steps) => encodeStep(step, (spellings.get(keyOf(steps, index))?.size ?? 0) > 1))
      .join('/')
      // The folder `a.sha256` must not meet the digest of a large file `a`.
      .replaceAll('.sha256/', '%2Esha256/');
}
