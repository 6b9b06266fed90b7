import { hash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Dice {
  /** From 0 up to, and not including, `count`. */
  below(count: number): number;
  /** Undefined if there are no items. */
  pick<T>(items: readonly T[]): T | undefined;
}

/** Each input has dice of its own, so it depends on nothing but the seed and its number. */
export function diceFor(seed: number, index: number): Dice {
  const digest = hash('sha256', `${seed} ${index}`, 'buffer');
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  const below = (count: number): number => (count > 1 ? uniformInt(generator, 0, count - 1) : 0);
  return { below, pick: (items) => items[below(items.length)] };
}
