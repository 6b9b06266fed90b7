import { hash } from 'node:crypto';
import { shapeOfHang } from './hang-shape.ts';
import { type Input, textOf } from './inputs.ts';
import type { Panel, Response } from './panel.ts';
import { shrink } from './shrink.ts';
import { agree, type Split, type Stance, splitOf } from './split.ts';

/** A shrunk input, and how fresh processes split on it. */
export interface Confirmed {
  input: Input;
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
  private readonly signatures = new Map<string, Promise<string>>();
  private readonly confirmations = new Map<string, Promise<Split | undefined>>();
  private readonly knownHangs: ((input: Input) => boolean)[] = [];
  private trusted = true;

  constructor(panel: Panel) {
    this.panel = panel;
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

  private shrunk(input: Input, { signature }: Split): Promise<Input> {
    return shrink(input, async (smaller) => !this.avoids(smaller) && (await this.signature(smaller)) === signature);
  }

  /**
   * Starting a worker takes as long as a thousand answers. So findings share new workers, once the first few have held
   * in processes of their own, and for as long as none has failed to.
   */
  private async confirm(input: Input): Promise<Split | undefined> {
    const first = [...this.confirmations.values()].slice(0, CONFIRMED_ALONE);
    const before = await this.split(input);
    if (first.length === CONFIRMED_ALONE) {
      await Promise.all(first);
      const shared = this.trusted && (await repeated(before, await this.panel.askNewWorkers(input)));
      if (shared) return shared;
    }
    const alone = await repeated(before, await this.panel.askAfresh(input));
    this.trusted &&= alone !== undefined;
    return alone;
  }

  private confirmedOnce(input: Input, confirm: () => Promise<Split | undefined>): Promise<Split | undefined> {
    const key = keyOf(input);
    const confirmation = this.confirmations.get(key) ?? confirm();
    this.confirmations.set(key, confirmation);
    return confirmation;
  }

  /** A hang is left for `examineHang`. */
  async examine(input: Input): Promise<Verdict> {
    if (this.avoids(input)) return 'avoided';
    const first = await this.split(input);
    this.allRefused &&= first.stances.every(({ outcome }) => outcome === 'refusal');
    if (first.signature === '') return 'agreed';
    if (hangs(first)) return 'timed-out';
    const small = await this.shrunk(input, first);
    const split = await this.confirmedOnce(small, () => this.confirm(small));
    if (split) return { input: small, split };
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
    const again = await splitOf(await this.panel.askAfresh(small));
    // An input that is merely slow shrinks to the edge of the time limit, and may then pass.
    const found = again.signature === first.signature ? { input: small, split: again } : { input, split: first };
    const hangsAfresh = async (other: Input): Promise<boolean> =>
      hangs(await splitOf(await this.panel.askAfresh(other)));
    this.knownHangs.push(await shapeOfHang(found.input, hangsAfresh));
    return found;
  }

  /** How many different shrunk inputs it holds answers for. */
  get held(): number {
    return this.confirmations.size;
  }
}
