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
  const comma = `,${inner}`;
  let body = '';
  if (isObject(value)) {
    const colon = inner ? ': ' : ':';
    for (const key of layout.sortKeys ? Object.keys(value).sort() : keysOf(value)) {
      const item = value[key];
      if (item !== undefined)
        body += (body ? comma : inner) + JSON.stringify(key) + colon + stringifyJson(item, layout, inner);
    }
  } else {
    for (const item of value) body += (body ? comma : inner) + stringifyJson(item, layout, inner);
  }
  if (body && inner) body += margin;
  return isObject(value) ? `{${body}}` : `[${body}]`;
}
