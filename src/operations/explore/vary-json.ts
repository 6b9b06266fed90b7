import { entriesOf, isObject, type Json, keysOf, objectOf } from '../../json/value.ts';
import type { Dice } from './dice.ts';
import { TextVarier } from './vary-text.ts';

function childrenOf(value: Json): Json[] {
  if (Array.isArray(value)) return value;
  return isObject(value) ? Object.values(value) : [];
}

function partsOf(value: Json): Json[] {
  return [value, ...childrenOf(value).flatMap(partsOf)];
}

/** Cuts, repeats and splices JSON values, with parts of the corpus alone. */
export class JsonVarier {
  private readonly wholes: readonly Json[];
  private readonly parts: Json[];
  private readonly keys: string[];
  private readonly text: TextVarier;

  constructor(corpus: readonly Json[]) {
    this.wholes = corpus;
    this.parts = corpus.flatMap(partsOf);
    this.keys = this.parts.filter(isObject).flatMap(keysOf);
    this.text = new TextVarier([...this.parts.filter((part) => typeof part === 'string'), ...this.keys]);
  }

  /** A whole is replaced only with another whole, since a program may rely on its type. */
  vary(value: Json, dice: Dice, likes: readonly Json[] = this.wholes): Json {
    if (dice.below(6) > 0) {
      if (typeof value === 'string') return this.text.vary(value, dice);
      if (Array.isArray(value)) return this.varyList(value, dice);
      if (isObject(value)) return objectOf(this.varyMembers(entriesOf(value), dice));
    }
    return dice.pick(likes) ?? null;
  }

  private varyList(items: Json[], dice: Dice): Json[] {
    const at = dice.below(items.length);
    const item = items[at];
    const choice = dice.below(6);
    if (item === undefined || choice === 0)
      return items.toSpliced(dice.below(items.length + 1), 0, dice.pick(this.parts) ?? null);
    if (choice === 1) return items.toSpliced(at, 1);
    if (choice === 2) return items.toSpliced(dice.below(items.length + 1), 0, item);
    return items.with(at, this.vary(item, dice, this.parts));
  }

  private varyMembers(members: [string, Json][], dice: Dice): [string, Json][] {
    const at = dice.below(members.length);
    const member = members[at];
    const choice = dice.below(6);
    if (member === undefined || choice === 0)
      return [...members, [dice.pick(this.keys) ?? '', dice.pick(this.parts) ?? null]];
    const [key, value] = member;
    if (choice === 1) return members.toSpliced(at, 1);
    if (choice === 2) return members.with(at, [this.text.vary(key, dice), value]);
    return members.with(at, [key, this.vary(value, dice, this.parts)]);
  }
}
