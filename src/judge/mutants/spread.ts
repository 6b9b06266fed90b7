/** At most `most` positions below `length`, evenly spread, with the first and the last. */
export function spread(length: number, most: number): number[] {
  if (length <= most) return Array.from({ length }, (_, index) => index);
  return Array.from({ length: most }, (_, index) => Math.round((index * (length - 1)) / Math.max(1, most - 1)));
}
