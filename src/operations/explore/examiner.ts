import { hash } from 'node:crypto';
import { type Deadline, OutOfTime } from './deadline.ts';
import { shapeOfHang } from './hang-shape.ts';
import { type Input, textOf } from './inputs.ts';
import type { Panel, Response } from './panel.ts';
import { shrink } from './shrink.ts';
import { agree, type Split, type Stance, splitOf } from './split.ts';

interface Shrunk {
  input: Input;
  /** The time was up before it was as small as it can be. */
  unfinished?: true;
}

/** A shrunk input, and how fresh processes split on it. */
export interface Confirmed extends Shrunk {
  split: Split;
}

export type Verdict = Confirmed | 'agreed' | 'unconfirmed' | 'timed-out' | 'avoided';

/** How many signatures are remembered. Shrinking asks for the same few small inputs again and again. */
const REMEMBERED = 20_000;
const CONFIRMED_ALONE = 8;

function keyOf(input: Input): string {
  // JSON spells out a stray byte, which hashing would turn into U+FFFD.
  return hash('sha1', JSON.stringify([input.origin.family, textOf(input)]), 'base64');
}

function hangs({ stances }: Split): boolean {
  return stances.some(({ outcome }) => outcome === 'hang');
}

function crashed({ outcome }: Stance): boolean {
  return outcome === 'crash';
}

/**
 * Each must give the same answer again: one that prints the time, say, differs even from itself. A second crash is
 * enough by itself, since a stack overflows in another place each time.
 */
async function repeated(before: Split, responses: Response[]): Promise<Split | undefined> {
  const again = await splitOf(responses);
  if (again.signature === '') return undefined;
  if (again.stances.some((stance, at) => crashed(stance) && crashed(before.stances[at] as Stance))) return again;
  const same = await Promise.all(again.stances.map((stance, at) => agree(stance, before.stances[at] as Stance)));
  return same.every(Boolean) ? again : undefined;
}

/** Takes one input from its first answers to a finding. */
export class Examiner {
  /** Stays true until an implementation does anything but refuse. */
  allRefused = true;
  private readonly panel: Panel;
  private readonly deadline: Deadline;
  private readonly signatures = new Map<string, Promise<string>>();
  private readonly confirmations = new Map<string, Promise<Split | undefined>>();
  /** The confirmations that no other finding shared, and on which sharing depends. */
  private readonly firsts: Promise<unknown>[] = [];
  /** The signatures of those. */
  private readonly splits = new Set<string>();
  private readonly knownHangs: ((input: Input) => boolean)[] = [];
  private trusted = true;

  constructor(panel: Panel, deadline: Deadline) {
    this.panel = panel;
    this.deadline = deadline;
  }

  /** Each hang costs the whole time limit. */
  private avoids(input: Input): boolean {
    return this.knownHangs.some((fits) => fits(input));
  }

  private async split(input: Input): Promise<Split> {
    return splitOf(await this.panel.ask(input));
  }

  private signature(input: Input): Promise<string> {
    const key = keyOf(input);
    const signature = this.signatures.get(key) ?? this.split(input).then((split) => split.signature);
    // A map keeps the order of insertion, so its first key is the one that was used longest ago.
    this.signatures.delete(key);
    this.signatures.set(key, signature);
    if (this.signatures.size > REMEMBERED) this.signatures.delete(this.signatures.keys().next().value as string);
    return signature;
  }

  /** As small as it has become when the time is up. */
  private async shrunk(whole: Input, { signature }: Split): Promise<Shrunk> {
    let smallest = whole;
    const holds = async (smaller: Input): Promise<boolean> => {
      this.deadline.throwIfPassed();
      if (this.avoids(smaller) || (await this.signature(smaller)) !== signature) return false;
      smallest = smaller;
      return true;
    };
    try {
      return { input: await shrink(whole, holds) };
    } catch (error) {
      if (error instanceof OutOfTime) return { input: smallest, unfinished: true };
      throw error;
    }
  }

  private async confirmAlone(input: Input, onTurn?: () => void): Promise<Split | undefined> {
    const alone = await repeated(await this.split(input), await this.panel.askAfresh(input, onTurn));
    this.trusted &&= alone !== undefined;
    return alone;
  }

  /**
   * Starting a worker takes as long as a thousand answers. So findings share new workers, once the first few and the
   * first of their split have held in processes of their own, and for as long as none has failed to.
   */
  private async confirm(input: Input, { signature }: Split): Promise<Split | undefined> {
    if (this.firsts.length < CONFIRMED_ALONE || !this.splits.has(signature)) {
      const alone = this.confirmAlone(input);
      this.firsts.push(alone);
      this.splits.add(signature);
      return alone;
    }
    const before = await this.split(input);
    await Promise.all(this.firsts);
    const shared = this.trusted && (await repeated(before, await this.panel.askNewWorkers(input)));
    return shared || this.confirmAlone(input, () => this.deadline.throwIfPassed());
  }

  private confirmedOnce(input: Input, confirm: () => Promise<Split | undefined>): Promise<Split | undefined> {
    const key = keyOf(input);
    const confirmation = this.confirmations.get(key) ?? confirm();
    this.confirmations.set(key, confirmation);
    return confirmation;
  }

  /** A hang is left for `examineHang`. Throws OutOfTime only if another input has split the implementations alike. */
  async examine(input: Input): Promise<Verdict> {
    if (this.avoids(input)) return 'avoided';
    const first = await this.split(input);
    this.allRefused &&= first.stances.every(({ outcome }) => outcome === 'refusal');
    if (first.signature === '') return 'agreed';
    if (hangs(first)) return 'timed-out';
    const small = await this.shrunk(input, first);
    // Many are half shrunk when the time is up, and most would have become the same finding.
    if (small.unfinished && this.splits.has(first.signature)) throw new OutOfTime();
    const split = await this.confirmedOnce(small.input, () => this.confirm(small.input, first));
    if (split) return { ...small, split };
    if (!first.stances.some(crashed)) return 'unconfirmed';
    // An input that overflows a stack shrinks to the edge of it, and may then pass.
    const whole = await this.confirmedOnce(input, async () => repeated(first, await this.panel.askAfresh(input)));
    return whole ? { input, split: whole } : 'unconfirmed';
  }

  /** It changes which inputs are avoided, so nothing else may be under way. */
  async examineHang(input: Input): Promise<Verdict> {
    if (this.avoids(input)) return 'avoided';
    const first = await splitOf(await this.panel.askAfresh(input));
    if (!hangs(first)) return first.signature === '' ? 'timed-out' : this.examine(input);
    const small = await this.shrunk(input, first);
    const again = await splitOf(await this.panel.askAfresh(small.input));
    // An input that is merely slow shrinks to the edge of the time limit, and may then pass.
    const found = again.signature === first.signature ? { ...small, split: again } : { input, split: first };
    const hangsAfresh = async (other: Input): Promise<boolean> =>
      hangs(await splitOf(await this.panel.askAfresh(other)));
    if (!this.deadline.passed) this.knownHangs.push(await shapeOfHang(found.input, hangsAfresh));
    return found;
  }

  /** How many different shrunk inputs it holds answers for. */
  get held(): number {
    return this.confirmations.size;
  }
}
