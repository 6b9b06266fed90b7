import {
  CORE_SCHEMA,
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  EVENT_ID,
  type Event,
  floatCoreTag,
  getScalarValue,
  intCoreTag,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  SCALAR_STYLE,
  type ScalarTagDefinition,
  YAMLException,
} from 'js-yaml';
import { type Place, SetupError } from '../base/errors.ts';
import { LIMITS, MIB } from '../base/limits.ts';
import { lineIndex } from '../base/line-index.ts';
import { once } from '../base/memo.ts';
import { shownPath } from '../base/paths.ts';
import { quoted } from '../base/visible.ts';
import type { Path } from '../json/pointer.ts';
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
} from '../json/value.ts';

/** What aliases may blow a file up to, where a value counts as its text and `VALUE_WEIGHT` more. */
const EXPANDED_LIMIT = LIMITS.jsonBytes;
const VALUE_WEIGHT = 16;
const RESPELLED = /^(True|TRUE|False|FALSE|Null|NULL|~)$/;
const TOO_DEEP = `nested deeper than the limit of ${LIMITS.depth} levels; flatten it`;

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
    if (typeof key === 'object' && key && !isNumber(key))
      return 'a key must be text; quote a value that starts with "{{"';
    setMember(object, keyText(key), value as Json);
    return '';
  },
  has: (object, key) => Object.hasOwn(object, keyText(key)),
  keys: keysOf,
  get: (object, key) => object[keyText(key)],
  identify: () => false,
});

const SCHEMA = CORE_SCHEMA.withTags(spelled(intCoreTag), spelled(floatCoreTag), objectTag, mergeTag);

interface Node {
  offset: number;
  /** With every alias expanded. */
  weight: number;
  depth: number;
  members?: Map<string, { offset: number; node: Node }>;
}

/** Learns where each value is, and refuses the cycles and alias bombs that js-yaml accepts. */
function outline(
  text: string,
  events: Event[],
  refuse: (problem: string, offset: number) => never,
  withMembers: boolean,
): Node {
  const anchors = new Map<string, Node | 'open'>();
  let at = 1;
  let lastOffset = 0;
  const read = (level: number): Node => {
    const event = events[at++] as Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const target =
        anchors.get(anchor as string) ?? refuse(`no anchor "${anchor}" comes before this alias`, event.anchorStart);
      if (target === 'open')
        refuse(`the alias "${anchor}" is inside its own anchor; remove the cycle`, event.anchorStart);
      if (level + target.depth > LIMITS.depth) refuse(TOO_DEEP, event.anchorStart);
      return { ...target, offset: event.anchorStart };
    }
    lastOffset = Math.max(lastOffset, event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
    const node: Node = { offset: lastOffset, weight: VALUE_WEIGHT, depth: 0 };
    if (event.type === EVENT_ID.SCALAR) node.weight += event.valueEnd - event.valueStart;
    else {
      if (level >= LIMITS.depth) refuse(TOO_DEEP, node.offset);
      if (anchor) anchors.set(anchor, 'open');
      if (withMembers) node.members = new Map();
      for (let next = events[at]; next?.type !== EVENT_ID.POP; next = events[at]) {
        const key = event.type === EVENT_ID.MAPPING ? read(level + 1) : undefined;
        const value = read(level + 1);
        const written = key && next?.type === EVENT_ID.SCALAR ? next : undefined;
        const step = written ? getScalarValue(text, written) : String(node.members?.size);
        if (written?.style === SCALAR_STYLE.PLAIN && RESPELLED.test(step))
          refuse(`YAML does not read the key ${step} as text; put it in quotes`, written.valueStart);
        node.members?.set(step, { offset: (key ?? value).offset, node: value });
        node.weight += value.weight + (key?.weight ?? 0);
        node.depth = Math.max(node.depth, value.depth);
        if (node.weight > EXPANDED_LIMIT)
          refuse(`aliases expand to more than ${EXPANDED_LIMIT / MIB} MiB; use fewer`, value.offset);
      }
      node.depth++;
      at++;
    }
    if (anchor) anchors.set(anchor, node);
    return node;
  };
  return events.length ? read(0) : { offset: 0, weight: 0, depth: 0 };
}

export function yamlDocument(text: string, file: string): { value: Json; locate(path?: Path): Place } {
  const positionOf = once(() => lineIndex(text));
  const placeAt = (offset: number): Place => ({ file: shownPath(file), ...positionOf()(offset) });
  const refuse = (problem: string, offset: number): never => {
    throw new SetupError(problem, placeAt(offset));
  };
  const parse = (): Event[] => parseEvents(text, { maxDepth: LIMITS.depth + 2 });
  // Made again on demand, since keeping it would cost more memory than the values do.
  const root = once(() => outline(text, parse(), refuse, true));
  const locate = (path: Path = []): Place => {
    let found = { offset: root().offset, node: root() };
    for (const step of path) {
      const next = found.node.members?.get(step);
      if (!next) break;
      found = next;
    }
    return placeAt(found.offset);
  };
  try {
    const events = parse();
    outline(text, events, refuse, false);
    const [value = null, ...others] = constructFromEvents(events, {
      source: text,
      schema: SCHEMA,
      maxTotalMergeKeys: -1,
    });
    if (others.some((other) => other !== null))
      refuse('holds several YAML documents; make them one list', text.lastIndexOf('\n---') + 1);
    return { value: value as Json, locate };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position ?? 0;
    if (error.reason.includes('maxDepth')) return refuse(TOO_DEEP, offset);
    // The cause is often on the line before, and may be a character that no editor shows.
    const { line } = positionOf()(offset);
    const near = text
      .split('\n', line)
      .slice(-2)
      .map((each) => quoted(each.trimEnd(), 80));
    return refuse(`not valid YAML: ${error.reason}; correct it near ${near.join(' and ')}`, offset);
  }
}
