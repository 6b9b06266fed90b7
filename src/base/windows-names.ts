/** A device, whatever follows the dot; a character that is forbidden; or a dot or space at the end. */
const UNUSABLE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$)|[<>:"\\|?*\p{Cc}]|[. ]$/iu;

/** The first step of a relative path that Windows reserves or forbids, so that Git cannot check it out there. */
export function unusableOnWindows(path: string): string | undefined {
  return path.split('/').find((step) => step !== '.' && step !== '..' && UNUSABLE.test(step));
}
