import {
  CORE_SCHEMA,
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  floatCoreTag,
  intCoreTag,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  type ScalarTagDefinition,
  YAMLException,
} from 'js-yaml';
import { type Place, SetupError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import { shownPath } from '../../base/paths.ts';
import { lineIndex } from '../../base/text/line-index.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Path } from '../../json/pointer.ts';
import {
  asTyped,
  isNumber,
  type Json,
  type JsonNumber,
  type JsonObject,
  keysOf,
  Numeral,
  numberSpelled,
  setMember,
} from '../../json/value.ts';
import { slipNear } from './slips.ts';
import { KEY_NOT_TEXT, type Outline, outlineOf, TOO_DEEP } from './yaml-outline.ts';
import { refuseTooDense } from './yaml-size.ts';

function numberTyped(typed: string): JsonNumber {
  const text = /^0[xob]/.test(typed)
    ? BigInt(typed).toString()
    : typed.replace(/^\+?(-?)0*(?=\d)|^\+?(-?)(?=\.)/, (_, sign, bare) => sign ?? `${bare}0`).replace(/\.(?!\d)/, '.0');
  return text === typed ? numberSpelled(text) : new Numeral(text, typed);
}

/** Keeps a number's spelling. JSON has no `.inf` or `.nan`, so those stay text. */
function spelled(tag: ScalarTagDefinition<number>): ScalarTagDefinition<JsonNumber> {
  const isJsonNumber = (typed: string): boolean =>
    /^[-+]?\d+$/.test(typed) || Number.isFinite(tag.resolve(typed, false, tag.tagName));
  return defineScalarTag(tag.tagName, {
    ...tag,
    resolve: (typed) => (isJsonNumber(typed) ? numberTyped(typed) : NOT_RESOLVED),
  });
}

function keyText(key: unknown): string {
  return isNumber(key) ? asTyped(key) : String(key);
}

const objectTag = defineMappingTag<JsonObject>('tag:yaml.org,2002:map', {
  create: () => ({}),
  addPair(object, key, value) {
    if (typeof key === 'object' && key && !isNumber(key)) return KEY_NOT_TEXT;
    setMember(object, keyText(key), value as Json);
    return '';
  },
  has: (object, key) => Object.hasOwn(object, keyText(key)),
  keys: keysOf,
  get: (object, key) => object[keyText(key)],
  identify: () => false,
});

const SCHEMA = CORE_SCHEMA.withTags(spelled(intCoreTag), spelled(floatCoreTag), objectTag, mergeTag);

function parse(text: string, refuse: (problem: string, offset: number) => never): { value: Json; outline: Outline } {
  const events = parseEvents(text, { maxDepth: LIMITS.depth + 2 });
  const outline = outlineOf(text, events, refuse);
  const [value = null, ...others] = constructFromEvents(events, {
    source: text,
    schema: SCHEMA,
    maxTotalMergeKeys: -1,
  });
  if (others.some((other) => other !== null))
    refuse('holds several YAML documents; make them one list', text.lastIndexOf('\n---') + 1);
  return { value: value as Json, outline };
}

export function yamlDocument(text: string, file: string): { value: Json; locate(path?: Path): Place } {
  const positionOf = once(() => lineIndex(text));
  const placeAt = (offset: number): Place => ({ file: shownPath(file), ...positionOf()(offset) });
  const refuse = (problem: string, offset: number): never => {
    throw new SetupError(problem, placeAt(offset));
  };
  refuseTooDense(text, file);
  try {
    const { value, outline } = parse(text, refuse);
    return { value, locate: (path = []) => placeAt(outline.offsetOf(path)) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position ?? 0;
    if (error.reason.includes('maxDepth')) return refuse(TOO_DEEP, offset);
    const { line } = positionOf()(offset);
    const slip = slipNear(text, line);
    if (slip) throw new SetupError(slip.problem, { file: shownPath(file), line: slip.line });
    // The cause is often on the line before, and may be a character that no editor shows.
    const near = text
      .split('\n', line)
      .slice(-2)
      .map((each) => quoted(each.trimEnd(), 80));
    return refuse(`not valid YAML: ${error.reason}; correct it near ${near.join(' and ')}`, offset);
  }
}
