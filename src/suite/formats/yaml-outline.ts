import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import { LIMITS, MIB } from '../../base/limits.ts';
import { memoize } from '../../base/memo.ts';
import type { Path } from '../../json/pointer.ts';
import { NO_BREAK_INDENT, NO_BREAK_SPACE } from './slips.ts';

/** What aliases may blow a file up to, where a value counts as its text and `VALUE_WEIGHT` more. */
const EXPANDED_LIMIT = LIMITS.jsonBytes;
const VALUE_WEIGHT = 16;
const RESPELLED = /^(True|TRUE|False|FALSE|Null|NULL|~)$/;
export const KEY_NOT_TEXT = 'a key must be text; quote a value that starts with "{{"';
export const TOO_DEEP = `nested deeper than the limit of ${LIMITS.depth} levels; flatten it`;

/** Where each value of a YAML text is. */
export interface Outline {
  /** Of the key that leads to the value at `path`, or of the nearest value above it. */
  offsetOf(path: Path): number;
}

/** By the position of the node's event. Typed arrays take a tenth of the room that the events do. */
interface Nodes {
  offsets: Int32Array;
  /** For a scalar, where its text ends. */
  ends: Int32Array;
  /** The position of the next event that is not inside this node. */
  following: Int32Array;
  /** For an alias, the position of what it stands for. */
  targets: Map<number, number>;
  isMapping: Uint8Array;
}

/** A node's size with every alias expanded. */
interface Extent {
  position: number;
  weight: number;
  depth: number;
}

function lookUpIn(text: string, { offsets, ends, following, targets, isMapping }: Nodes): Outline {
  const membersOf = memoize((position: number) => {
    const members = new Map<string, [key: number, value: number]>();
    // The last event inside a collection closes it.
    for (let key = position + 1; key < (following[position] as number) - 1; ) {
      const value = isMapping[position] ? (following[key] as number) : key;
      members.set(isMapping[position] ? text.slice(offsets[key], ends[key]) : String(members.size), [key, value]);
      key = following[value] as number;
    }
    return members;
  });
  return {
    offsetOf(path): number {
      let [key, value] = [1, 1];
      for (const step of path) {
        const member = membersOf(targets.get(value) ?? value).get(step);
        if (!member) break;
        [key, value] = member;
      }
      return offsets[key] ?? 0;
    },
  };
}

function keyProblem(text: string, key: Event | undefined): string | undefined {
  if (key?.type === EVENT_ID.MAPPING || key?.type === EVENT_ID.SEQUENCE) return KEY_NOT_TEXT;
  if (key?.type !== EVENT_ID.SCALAR || key.style !== SCALAR_STYLE.PLAIN) return undefined;
  const name = getScalarValue(text, key);
  if (RESPELLED.test(name)) return `YAML does not read the key ${name} as text; put it in quotes`;
  if (!NO_BREAK_SPACE.test(name.charAt(name.startsWith('-') ? 1 : 0))) return undefined;
  const before = text.slice(text.lastIndexOf('\n', key.valueStart) + 1, key.valueStart);
  return before.trim() === '' ? NO_BREAK_INDENT : undefined;
}

/** Also refuses what js-yaml accepts and nobody means: cycles, alias bombs, and keys that are not what they seem. */
export function outlineOf(text: string, events: Event[], refuse: (problem: string, offset: number) => never): Outline {
  const { length } = events;
  const nodes: Nodes = {
    offsets: new Int32Array(length),
    ends: new Int32Array(length),
    following: new Int32Array(length),
    targets: new Map(),
    isMapping: new Uint8Array(length),
  };
  const anchors = new Map<string, Extent | 'open'>();
  let at = 1;
  let offset = 0;

  const readMembers = (extent: Extent, level: number): void => {
    while (events[at]?.type !== EVENT_ID.POP) {
      if (nodes.isMapping[extent.position]) {
        const problem = keyProblem(text, events[at]);
        extent.weight += read(level + 1).weight;
        if (problem) refuse(problem, offset);
      }
      const value = read(level + 1);
      extent.weight += value.weight;
      extent.depth = Math.max(extent.depth, value.depth);
      if (extent.weight > EXPANDED_LIMIT)
        refuse(`aliases expand to more than ${EXPANDED_LIMIT / MIB} MiB; use fewer`, offset);
    }
    extent.depth++;
    at++;
  };

  const read = (level: number): Extent => {
    const position = at++;
    const event = events[position] as Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    // An empty scalar has no start of its own.
    const start = event.type === EVENT_ID.ALIAS ? event.anchorStart : 'start' in event ? event.start : event.valueStart;
    offset = Math.max(offset, start);
    nodes.offsets[position] = offset;
    nodes.following[position] = at;
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(anchor as string) ?? refuse(`no anchor "${anchor}" comes before this alias`, offset);
      if (target === 'open') refuse(`the alias "${anchor}" is inside its own anchor; remove the cycle`, offset);
      if (level + target.depth > LIMITS.depth) refuse(TOO_DEEP, offset);
      nodes.targets.set(position, target.position);
      return target;
    }
    const extent = { position, weight: VALUE_WEIGHT, depth: 0 };
    if (event.type === EVENT_ID.SCALAR) {
      extent.weight += event.valueEnd - event.valueStart;
      nodes.ends[position] = Math.max(offset, event.valueEnd);
    } else {
      if (level >= LIMITS.depth) refuse(TOO_DEEP, offset);
      if (anchor) anchors.set(anchor, 'open');
      nodes.isMapping[position] = Number(event.type === EVENT_ID.MAPPING);
      readMembers(extent, level);
      nodes.following[position] = at;
    }
    if (anchor) anchors.set(anchor, extent);
    return extent;
  };

  if (length > 0) read(0);
  return lookUpIn(text, nodes);
}
