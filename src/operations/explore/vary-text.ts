import { groupBy } from '../../base/group.ts';
import type { Dice } from './dice.ts';

/** A word, a number, or any other character. */
const TOKEN = /\p{L}+|\d+|./gsu;
const SORTS = [/^\p{L}/u, /^\d/, /^\s/];
/** A text may grow by this many characters. */
const MOST_GROWTH = 4096;

function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

function sortOf(token: string): number {
  return SORTS.findIndex((sort) => sort.test(token));
}

/** Where a stretch of a list starts and ends. Short ones are the likeliest. */
function stretchOf({ length }: readonly unknown[], dice: Dice): [number, number] {
  const start = dice.below(length);
  return [start, Math.min(length, start + 1 + dice.below(2 ** dice.below(5)))];
}

/** Cuts, repeats and splices text, with pieces of the corpus alone. No character is ever split. */
export class TextVarier {
  private readonly texts: string[][];
  /** Each is listed once, so a rare one is as likely as a common one. */
  private readonly characters: string[];
  private readonly tokensBySort: Map<number, string[]>;
  private readonly charactersBySort: Map<number, string[]>;

  constructor(corpus: readonly string[]) {
    this.texts = [...new Set(corpus)].map(tokensOf);
    const tokens = [...new Set(this.texts.flat())];
    this.characters = [...new Set(tokens.join(''))];
    this.tokensBySort = groupBy(tokens, sortOf);
    this.charactersBySort = groupBy(this.characters, sortOf);
  }

  vary(text: string, dice: Dice): string {
    const byCharacter = dice.below(2) === 0;
    const parts = byCharacter ? [...text] : tokensOf(text);
    const [start, end] = stretchOf(parts, dice);
    const donor = dice.pick(this.texts) ?? [];
    const put = (from: number, to: number, piece = ''): string =>
      parts.slice(0, from).join('') + piece + parts.slice(to).join('');
    const piece = (): string | undefined =>
      dice.below(2) ? dice.pick(this.characters) : donor.slice(...stretchOf(donor, dice)).join('');
    const insert = (): string => {
      const at = dice.below(parts.length + 1);
      return put(at, at, piece());
    };
    // A digit for a digit, or a word for a word, often leaves the input valid where the grammar is strict.
    const replaceWithLike = (): string => {
      const likes = (byCharacter ? this.charactersBySort : this.tokensBySort).get(sortOf(parts[start] ?? ''));
      return put(start, start + 1, dice.pick(likes ?? []));
    };
    const repeat = (): string => {
      const stretch = parts.slice(start, end).join('');
      const times = 1 + dice.below(2 ** dice.below(dice.below(8) ? 3 : 12));
      return put(end, end, stretch.repeat(Math.min(times, Math.floor(MOST_GROWTH / (stretch.length || 1)))));
    };
    const changes = [
      insert,
      insert,
      replaceWithLike,
      replaceWithLike,
      repeat,
      () => put(start, end),
      () => put(start, end, piece()),
      () => put(dice.below(parts.length + 1), parts.length, donor.slice(dice.below(donor.length + 1)).join('')),
    ];
    return (dice.pick(changes) as () => string)();
  }
}
