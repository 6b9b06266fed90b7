import { distance } from 'fastest-levenshtein';

/** The candidate that `word` most likely is a slip for, if any is close enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < word.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** The next step after an unknown name: the nearest known one, or else what there is to choose from. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const near = nearest(word, candidates);
  if (near !== undefined) return `did you mean "${near}"?`;
  if (candidates.length === 0) return 'there are none';
  return `choose from ${candidates.slice(0, 30).join(', ')}${candidates.length > 30 ? ', …' : ''}`;
}
