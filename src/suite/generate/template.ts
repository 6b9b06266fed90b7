import { messageOf, type Place, SetupError } from '../../base/errors.ts';
import { nearest, suggestion } from '../../base/text/nearest.ts';
import { clip, visible } from '../../base/text/visible.ts';
import { JsonSyntaxError, parseJson } from '../../json/parse.ts';
import { type Path, valueAt } from '../../json/pointer.ts';
import { asTyped, entriesOf, isNumber, isObject, type Json, objectOf, stringifyJson } from '../../json/value.ts';
import type { Locator } from '../formats/document.ts';

const NAMES = ['file', 'dir', 'stem', 'name', 'item', 'index', 'number', 'parent', 'parent_index', 'beside'] as const;

export type Scope = Partial<Record<(typeof NAMES)[number], Json>>;

/** A value that its placeholder cannot use. The item is at fault, and whoever knows its place tells of it. */
class UnusableValue extends Error {}

const CONVERSIONS: Record<string, (text: string) => Json> = {
  trim: (text) => text.trim(),
  slug: (text) => text.toLowerCase().replaceAll(' ', '-'),
  json: (text) => parseJson(text),
};

const STEPS = String.raw`(?:\.(?:(?!\?\?)[^.{}|])+?)*`;
const KNOWN = String.raw`(?:this\.)?(?:${NAMES.join('|')})${STEPS}`;
const OR = String.raw`\s*\?\?\s*`;
const JSON_TEXT = String.raw`"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|true|false|null|\[.*?\]|\{.*?\}(?!\}{3})`;
const CONVERSION = String.raw`\s*\|\s*(?<conversion>${Object.keys(CONVERSIONS).join('|')})`;
// The first name must have a dot, since `{{name | trim}}` may be meant for a template engine that is under test.
const FULL = String.raw`(?=\w+\.)(?<names>${KNOWN}(?:${OR}${KNOWN})*)(?:${OR}(?<fallback>${JSON_TEXT}))?(?:${CONVERSION})?`;
const PLACEHOLDER = new RegExp(
  String.raw`\{\{\s*(?:${FULL}|(?<plain>${KNOWN})|(?<unknown>\w+)(?:\.[^.{}]+?)*)\s*\}\}`,
  'g',
);
const SPREAD = new RegExp(String.raw`^\{\{\s*\.\.\.${FULL}\s*\}\}`);
const LOOKALIKE = new RegExp(
  String.raw`\{\{\s*(?:\.\.\.\s*(?=\w+\.)${KNOWN}\b|(?=\w+\.)${KNOWN}\s*(?:\?\?|\|)).*?(?:\}\}|$)`,
  'm',
);

const ADVICE = `write {{item.a ?? "JSON"}}, {{this.name | trim}} (or slug, or json), or "{{...item.list}}" as a whole item of a list`;

/** One `{{…}}`. */
interface Placeholder {
  /** What stands between the braces. */
  text: string;
  /** The dotted names that it tries, in order. */
  names: Path[];
  has(scope: Scope): boolean;
  /** Gives the value in a scope that has it, or throws an UnusableValue. */
  valueIn(scope: Scope): Json;
}

export function asText(value: Json): string {
  if (typeof value === 'string') return value;
  return isNumber(value) ? asTyped(value) : stringifyJson(value);
}

function firstValue(scope: Scope, names: Path[], from = 0): Json | undefined {
  const value = valueAt(scope, names[from] as Path);
  return value === undefined && from + 1 < names.length ? firstValue(scope, names, from + 1) : value;
}

function defaultValue(text: string, place: () => Place): Json {
  try {
    return parseJson(text);
  } catch (error) {
    throw new SetupError(`a default after ?? must be JSON: ${messageOf(error)}`, place());
  }
}

function placeholderOf({ 0: whole, groups = {} }: RegExpExecArray, place: () => Place): Placeholder {
  const { plain, names: written = plain ?? '', fallback, conversion, unknown } = groups;
  if (['this', ...NAMES].some((name) => name === unknown))
    throw new SetupError(`cannot read ${whole}; ${ADVICE}`, place());
  if (unknown) {
    const step = `${suggestion(unknown, NAMES)}${nearest(unknown, NAMES) ? '' : `; an item's key is {{item.${unknown}}}`}`;
    throw new SetupError(`unknown name {{${unknown}}}; ${step}`, place());
  }
  const text = whole.slice(2, -2).trim();
  const names = written.split(new RegExp(OR)).map((name) => name.replace(/^this\./, '').split('.'));
  const otherwise = fallback === undefined ? undefined : defaultValue(fallback, place);
  return {
    text,
    names,
    has: (scope) => otherwise !== undefined || firstValue(scope, names) !== undefined,
    valueIn(scope): Json {
      const value = firstValue(scope, names);
      if (value === undefined) return otherwise as Json;
      try {
        return conversion ? (CONVERSIONS[conversion]?.(asText(value)) as Json) : value;
      } catch (error) {
        if (!(error instanceof JsonSyntaxError)) throw error;
        throw new UnusableValue(`{{${text}}} is not JSON: ${error.message}`);
      }
    },
  };
}

/** Text that is nearly a placeholder would be sent as it is, and any program would pass by refusing it. */
function plainText(text: string, place: () => Place): string {
  const [near] = LOOKALIKE.exec(text) ?? [];
  if (near === undefined) return text;
  const keep = `to keep it as text, write {{item.none ?? ${JSON.stringify(near)}}}`;
  throw new SetupError(`cannot read ${near}; ${ADVICE}; ${keep}`, place());
}

/** Parts a template's string into plain text and placeholders. */
function piecesOf(text: string, place: () => Place): (string | Placeholder)[] {
  const pieces: (string | Placeholder)[] = [];
  let end = 0;
  for (const match of text.matchAll(PLACEHOLDER)) {
    pieces.push(plainText(text.slice(end, match.index), place), placeholderOf(match, place));
    end = match.index + match[0].length;
  }
  return [...pieces, plainText(text.slice(end), place)].filter((piece) => piece !== '');
}

export interface Template {
  placeholders: Placeholder[];
  locate: Locator;
  /** The first placeholder that has no value in the scope. */
  lacks(scope: Scope): Placeholder | undefined;
  /** Fills the template from a scope that lacks nothing. `item` is the place to blame for a value that cannot be used. */
  fill(scope: Scope, item: () => Place): Json;
}

type Filler<T = Json> = (scope: Scope) => T;

/** An id, an argument and a variable are text, whatever the type of the value put there. */
function staysText([key, ...rest]: Path): boolean {
  return key === 'id' || ((key === 'args' || key === 'env') && rest.length > 0);
}

function membersOf(placeholder: Placeholder, scope: Scope): Json[] {
  const value = placeholder.valueIn(scope);
  if (Array.isArray(value)) return value;
  throw new UnusableValue(`{{${placeholder.text}}} needs a list, but is ${visible(clip(stringifyJson(value), 80))}`);
}

/** A template is compiled once, as a rule may have 100,000 items. Inserted values are never looked at again. */
export function compileTemplate(template: Json, locate: Locator): Template {
  const placeholders: Placeholder[] = [];

  const compileText = (text: string, path: Path, typed: boolean): Filler => {
    const pieces = piecesOf(text, () => locate(path));
    const found = pieces.filter((piece) => typeof piece !== 'string');
    placeholders.push(...found);
    if (found[0] === undefined) return () => text;
    if (typed && pieces.length === 1) return found[0].valueIn;
    return (scope) =>
      pieces.map((piece) => (typeof piece === 'string' ? piece : asText(piece.valueIn(scope)))).join('');
  };

  /** Compiles `"{{...list}}"`, or `{key: "{{...list}}"}`, which wraps each member. */
  const compileSpread = (item: Json, path: Path): Filler<Json[]> | undefined => {
    const [only, other] = isObject(item) ? entriesOf(item) : [];
    const text = only && !other ? only[1] : item;
    const match = typeof text === 'string' && SPREAD.exec(text);
    if (!match || match[0] !== text) return undefined;
    const piece = placeholderOf(match, () => locate(path));
    placeholders.push(piece);
    return (scope) =>
      membersOf(piece, scope).map((member) => {
        const value = staysText(path) ? asText(member) : member;
        return only ? objectOf([[only[0], value]]) : value;
      });
  };

  const compile = (value: Json, path: Path): Filler => {
    if (typeof value === 'string') return compileText(value, path, !staysText(path));
    if (Array.isArray(value)) {
      const items = value.map((item, index): Filler<Json[]> => {
        const at = [...path, String(index)];
        const spread = compileSpread(item, at);
        if (spread) return spread;
        const one = compile(item, at);
        return (scope) => [one(scope)];
      });
      return (scope) => items.reduce<Json[]>((all, item) => all.concat(item(scope)), []);
    }
    if (!isObject(value)) return () => value;
    const members = entriesOf(value).map(([key, item]) => ({
      key: compileText(key, path, false),
      item: compile(item, [...path, key]),
    }));
    return (scope) => objectOf(members.map(({ key, item }) => [key(scope) as string, item(scope)]));
  };

  const filler = compile(template, []);
  return {
    placeholders,
    locate,
    lacks: (scope) => placeholders.find((placeholder) => !placeholder.has(scope)),
    fill(scope, item): Json {
      try {
        return filler(scope);
      } catch (error) {
        if (!(error instanceof UnusableValue)) throw error;
        throw new SetupError(`${error.message}; correct the item, or the template`, item());
      }
    },
  };
}
