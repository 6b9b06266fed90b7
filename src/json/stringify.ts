import { isObject, type Json, keysOf, Numeral } from './value.ts';

export interface Layout {
  /** Two spaces a level, and a member a line. */
  pretty?: boolean;
  sortKeys?: boolean;
}

/** Like `JSON.stringify`, but numbers keep their spelling and keys their order. */
export function stringifyJson(value: Json, layout: Layout = {}, margin = '\n'): string {
  if (value instanceof Numeral) return value.text;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = layout.pretty ? `${margin}  ` : '';
  const members: string[] = [];
  if (isObject(value)) {
    for (const key of layout.sortKeys ? Object.keys(value).sort() : keysOf(value)) {
      const item = value[key];
      if (item !== undefined)
        members.push(`${JSON.stringify(key)}:${inner && ' '}${stringifyJson(item, layout, inner)}`);
    }
  } else {
    for (const item of value) members.push(stringifyJson(item, layout, inner));
  }
  const body = members.length ? inner + members.join(`,${inner}`) + (inner && margin) : '';
  return isObject(value) ? `{${body}}` : `[${body}]`;
}
