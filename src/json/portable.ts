import { entriesOf, isObject, type Json, Numeral, objectOf } from './value.ts';

// A message to another thread loses a Numeral's class, the order of an object's keys, and the identity of what is sent
// back. This form keeps them.

export type Portable =
  | null
  | boolean
  | number
  | string
  | Portable[]
  | Map<string, Portable>
  | { text: string; typed: string }
  /** The container at this position of the list that the receiver made when it sent a value. */
  | { same: number };

/** Adds each container to `containers`, inner ones first. One that is in `received` is sent as its position there. */
export function toPortable(value: Json, containers: Json[], received?: ReadonlyMap<Json, number>): Portable {
  if (value instanceof Numeral) return { text: value.text, typed: value.typed };
  if (typeof value !== 'object' || value === null) return value;
  const same = received?.get(value);
  if (same !== undefined) return { same };
  const convert = (item: Json): Portable => toPortable(item, containers, received);
  const portable = isObject(value)
    ? new Map(entriesOf(value).map(([key, item]) => [key, convert(item)]))
    : value.map(convert);
  containers.push(value);
  return portable;
}

/** Adds each container to `containers`, in the order of `toPortable`. `sent` is that function's list. */
export function fromPortable(portable: Portable, containers: Json[], sent: readonly Json[] = []): Json {
  if (typeof portable !== 'object' || portable === null) return portable;
  if ('text' in portable) return new Numeral(portable.text, portable.typed);
  if ('same' in portable) return sent[portable.same] as Json;
  const convert = (item: Portable): Json => fromPortable(item, containers, sent);
  const value = Array.isArray(portable)
    ? portable.map(convert)
    : objectOf(Array.from(portable, ([key, item]) => [key, convert(item)]));
  containers.push(value);
  return value;
}
