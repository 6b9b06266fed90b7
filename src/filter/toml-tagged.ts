import { isObject, type Json, type JsonObject, keysOf, member, setMember } from '../json/value.ts';

// Each valid value is rewritten to one valid spelling of itself, and any other is left alone. So an invalid value can
// equal nothing but its own spelling.

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const DATE = String.raw`(?<date>\d{4}-\d\d-\d\d)`;
// toml-test reads times with Go, which allows an hour of one digit and a decimal comma.
const TIME = String.raw`(?<time>\d\d?:\d\d:\d\d)(?:[.,](?<fraction>\d+))?`;
const OFFSET = String.raw`(?<offset>Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)`;

function float(text: string): string {
  if (/^[+-]?nan$/i.test(text)) return 'nan';
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text.startsWith('-') ? '-inf' : 'inf';
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

function instant(layout: string): (text: string) => string {
  const pattern = new RegExp(`^${layout}$`, 'i');
  return (text) => {
    const parts = pattern.exec(text)?.groups;
    if (!parts) return text;
    const { date, time, fraction = '', offset } = parts;
    const wallClock = `${date ?? '2000-01-01'}T${time?.padStart(8, '0') ?? '00:00:00'}`;
    // Date carries February 30 over into March, and 24:00 into the next day.
    if (!new Date(`${wallClock}Z`).toJSON()?.startsWith(wallClock)) return text;
    const [day, clock] = new Date(wallClock + (offset?.toUpperCase() ?? 'Z')).toJSON().slice(0, -5).split('T');
    const nanoseconds = `.${fraction.slice(0, 9)}`.replace(/\.?0*$/, '');
    return [date && day, time && clock + nanoseconds].filter(Boolean).join('T') + (offset ? 'Z' : '');
  };
}

const SPELLINGS: Record<string, (text: string) => string> = {
  float,
  bool: (text) => (/^(?:true|false)$/i.test(text) ? text.toLowerCase() : text),
  datetime: instant(`${DATE}[T ]${TIME}${OFFSET}`),
  'datetime-local': instant(`${DATE}[T ]${TIME}`),
  'date-local': instant(DATE),
  'time-local': instant(TIME),
};

/** toml-test's comparison as a normal form: an object of just `type` and `value`, both strings, is a typed leaf. */
export function normalizeTagged(document: Json): Json {
  if (Array.isArray(document)) return document.map(normalizeTagged);
  if (!isObject(document)) return document;
  const { type, value } = document;
  const keys = keysOf(document);
  if (typeof type === 'string' && typeof value === 'string' && keys.length === 2)
    return { type, value: member(SPELLINGS, type)?.(value) ?? value };
  const normal: JsonObject = {};
  for (const key of keys) setMember(normal, key, normalizeTagged(document[key] as Json));
  return normal;
}
