import { SetupError } from '../../base/errors.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { child, type Path } from '../../json/pointer.ts';
import { stringifyJson } from '../../json/stringify.ts';
import { asTyped, entriesOf, isNumber, isObject, type Json, type JsonObject, objectOf } from '../../json/value.ts';
import type { Locator } from '../formats/document.ts';

const NAMES = ['file', 'dir', 'stem', 'name', 'item', 'index', 'parent', 'parent_index'] as const;
const PLACEHOLDER = /\{\{\s*(\w+(?:\.[^.{}]+?)*)\s*\}\}/;

export type Scope = Partial<Record<(typeof NAMES)[number], Json>>;

export interface Template {
  /** The dotted names that it uses. */
  names: Path[];
  locate: Locator;
  /** Only for a scope in which every name has a value. */
  fill(scope: Scope): JsonObject;
}

export function valueIn(scope: Scope, name: Path): Json | undefined {
  return name.reduce<Json | undefined>(child, scope as JsonObject);
}

function asText(value: Json | undefined): string {
  if (typeof value === 'string') return value;
  return isNumber(value) ? asTyped(value) : stringifyJson(value ?? null);
}

/** An id, an argument and a variable are text, whatever the type of the value put there. */
function staysText([key, ...rest]: Path): boolean {
  return key === 'id' || ((key === 'args' || key === 'env') && rest.length > 0);
}

/** Compiled once, as a rule may have 100,000 items. Inserted values are never looked at again. */
export function compileTemplate(template: JsonObject, locate: Locator): Template {
  const names: Path[] = [];

  const compileText = (text: string, path: Path, typed: boolean): ((scope: Scope) => Json) => {
    // Odd pieces are names.
    const pieces = text.split(PLACEHOLDER).map((piece, index) => (index % 2 ? piece.split('.') : piece));
    for (const piece of pieces) {
      if (typeof piece === 'string') continue;
      const first = piece[0] as (typeof NAMES)[number];
      if (!NAMES.includes(first))
        throw new SetupError(`unknown name {{${first}}}; ${suggestion(first, NAMES)}`, locate(path));
      names.push(piece);
    }
    const [before, name, after] = pieces;
    if (name === undefined) return () => text;
    if (typed && pieces.length === 3 && !before && !after) return (scope) => valueIn(scope, name as Path) as Json;
    return (scope) =>
      pieces.map((piece) => (typeof piece === 'string' ? piece : asText(valueIn(scope, piece)))).join('');
  };

  const compile = (value: Json, path: Path): ((scope: Scope) => Json) => {
    if (typeof value === 'string') return compileText(value, path, !staysText(path));
    if (Array.isArray(value)) {
      const items = value.map((item, index) => compile(item, [...path, String(index)]));
      return (scope) => items.map((item) => item(scope));
    }
    if (!isObject(value)) return () => value;
    const members = entriesOf(value).map(
      ([key, item]) => [compileText(key, path, false), compile(item, [...path, key])] as const,
    );
    return (scope) => objectOf(members.map(([key, item]) => [key(scope) as string, item(scope)]));
  };

  return { names, locate, fill: compile(template, []) as Template['fill'] };
}
