import { asTyped, binary64, exactForm, type JsonNumber, numberSpelled } from '../../json/value.ts';

// JSONata knows only binary64. An integer beyond that travels as a stand-in with the same sign and rank, so that it can
// be moved, compared and sorted exactly. Computing with a stand-in is refused: see exact-functions.ts.

const FIRST_STAND_IN = 2 ** 53;

export function isHuge(value: number): boolean {
  return Math.abs(value) >= FIRST_STAND_IN;
}

/** The exact value of a huge number in plain digits, with no sign. */
function magnitudeOf(number: JsonNumber): string {
  const [digits = '', exponent] = exactForm(number).replace(/^-/, '').split('e');
  const shift = Number(exponent);
  return shift < 0 ? `${digits.slice(0, shift)}.${digits.slice(shift)}` : digits + '0'.repeat(shift);
}

function bySize(left: string, right: string): number {
  const wholeDigits = (magnitude: string): number => magnitude.search(/\.|$/);
  return wholeDigits(left) - wholeDigits(right) || (left < right ? -1 : 1);
}

const BITS = new DataView(new ArrayBuffer(8));

/** The binary64 that lies `steps` further from zero. */
function nudged(value: number, steps: number): number {
  BITS.setFloat64(0, value);
  BITS.setBigUint64(0, BITS.getBigUint64(0) + BigInt(steps));
  return BITS.getFloat64(0);
}

/** The numbers of one input and one expression, by the value that JSONata sees. */
export class NumberTable {
  private readonly magnitudes: string[];
  private readonly ranks: Map<string, number>;
  private readonly spellings = new Map<number, JsonNumber[]>();

  constructor(numbers: readonly JsonNumber[], hugeLiterals: readonly JsonNumber[]) {
    const all = numbers.concat(hugeLiterals);
    const huge = all.filter((number) => isHuge(binary64(number)));
    this.magnitudes = [...new Set(huge.map(magnitudeOf))].sort(bySize);
    this.ranks = new Map(this.magnitudes.map((magnitude, rank) => [magnitude, rank]));
    for (const number of all) {
      const value = this.valueOf(number);
      if (!this.spellings.has(value)) this.spellings.set(value, [number]);
      else if (this.spellingIndex(number) < 0) this.spellings.get(value)?.push(number);
    }
  }

  private spellingIndex(number: JsonNumber): number {
    return (this.spellings.get(this.valueOf(number)) ?? []).findIndex((known) => asTyped(known) === asTyped(number));
  }

  valueOf(number: JsonNumber): number {
    const value = binary64(number);
    if (!isHuge(value)) return value;
    return Math.sign(value) * (FIRST_STAND_IN + 2 * (this.ranks.get(magnitudeOf(number)) as number));
  }

  /** As `valueOf`, but each unusual spelling is moved by a few last bits, which tell it from every other. */
  markerOf(number: JsonNumber): number {
    const value = this.valueOf(number);
    return typeof number === 'number' || isHuge(value) ? value : nudged(value, this.spellingIndex(number) + 1);
  }

  isRespelled(value: number): boolean {
    return !isHuge(value) && (this.spellings.get(value) ?? []).some((number) => typeof number !== 'number');
  }

  digitsOf(standIn: number): string {
    return `${standIn < 0 ? '-' : ''}${this.magnitudes[(Math.abs(standIn) - FIRST_STAND_IN) / 2]}`;
  }

  /** `marker` is what the marked run gave in the place of `value`. It can choose a spelling, never another value. */
  restore(value: number, marker: unknown): JsonNumber {
    if (!Number.isFinite(value)) throw new Error(`it yielded ${value}, which is not JSON`);
    const known = this.spellings.get(value) ?? [];
    const only = known.length === 1 ? known[0] : undefined;
    if (isHuge(value)) return only ?? numberSpelled(this.digitsOf(value));
    // Adding zero turns a computed -0 into 0.
    if (marker === value) return value + 0;
    return known.find((number) => this.markerOf(number) === marker) ?? only ?? value + 0;
  }
}
