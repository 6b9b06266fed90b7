import { SuiteError } from '../base/errors.ts';
import { bytesOfText, textOfBytes } from '../base/text/byte-text.ts';
import { compileRegex } from '../base/text/regex.ts';
import { clip, visible } from '../base/text/visible.ts';
import type { Rules } from '../compare/json.ts';
import { GuardedRegex } from '../exec/expressions/regex.ts';
import { type Filter, FilterFailure } from '../filter/filter.ts';
import { parsePointer } from '../json/pointer.ts';
import { type Json, stringifyJson } from '../json/value.ts';
import type { Mask } from '../suite/formats/schema-parts.ts';
import { BadResponse } from './judge.ts';
import type { PreparedCase } from './kind.ts';

/** The filters of one side of a comparison, in their order. The side says whose fault a failure is. */
export class FilterChain {
  private readonly filters: Filter[];
  private readonly timeoutMs: number;
  private readonly side: 'expected' | 'response';

  constructor({ suite, conditions }: PreparedCase, side: 'expected' | 'response', ...names: (string | undefined)[]) {
    this.filters = names.filter((name) => name !== undefined).map((name) => suite.filters.get(name) as Filter);
    this.timeoutMs = conditions.timeoutMs;
    this.side = side;
  }

  takes(input: Filter['takes']): boolean {
    return this.filters.some((filter) => filter.takes === input);
  }

  private async apply<T>(takes: Filter['takes'], input: T): Promise<T> {
    let value = input;
    try {
      for (const filter of this.filters) {
        if (filter.takes === takes) value = (await filter.apply(value as never, this.timeoutMs)) as T;
      }
      return value;
    } catch (error) {
      if (!(error instanceof FilterFailure)) throw error;
      if (this.side === 'expected') throw new SuiteError(`on the expected side, ${error.message}`);
      throw new BadResponse('bad-output', visible(clip(error.message, 1000)));
    }
  }

  /** Applies the `run` filters, which come before parsing. */
  onBytes(bytes: Buffer): Promise<Buffer> {
    return this.apply('bytes', bytes);
  }

  onJson(value: Json): Promise<Json> {
    return this.apply('json', value);
  }

  async onText(text: string): Promise<string> {
    const value = await this.onJson(text);
    return typeof value === 'string' ? value : stringifyJson(value, { pretty: true, sortKeys: true });
  }

  /** Applies both sorts of filter, for a comparison of bytes. */
  async onAll(bytes: Buffer): Promise<Buffer> {
    const filtered = await this.onBytes(bytes);
    return this.takes('json') ? bytesOfText(await this.onText(textOfBytes(filtered))) : filtered;
  }
}

type Masked = PreparedCase<{ masks?: Mask[] }>;

/** If this were empty, output that lacks the masked part would pass. */
const DEFAULT_REPLACEMENT = '<masked>';

function masksOf({ suite, testCase }: Masked): Mask[] {
  return (suite.settings.masks ?? []).concat(testCase.expect.masks ?? []);
}

export function rulesOf(prepared: Masked & PreparedCase<Omit<Rules, 'subset' | 'masks'>>, subset: boolean): Rules {
  const { tolerance, numbers } = prepared.testCase.expect;
  const masks = masksOf(prepared).filter(({ pointer }) => pointer !== undefined);
  return { subset, masks: masks.map(({ pointer }) => parsePointer(pointer as string)), tolerance, numbers };
}

export function hasTextMasks(prepared: Masked): boolean {
  return masksOf(prepared).some(({ pattern }) => pattern !== undefined);
}

export async function maskText(prepared: Masked, text: string): Promise<string> {
  let masked = text;
  for (const { pattern, replace = DEFAULT_REPLACEMENT } of masksOf(prepared)) {
    if (pattern === undefined) continue;
    const regex = new GuardedRegex('the mask', compileRegex(pattern, 'gm'));
    masked = await regex.apply(prepared.suite.expressions, 'replace', [masked, replace], prepared.conditions.timeoutMs);
  }
  return masked;
}
