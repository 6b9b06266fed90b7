import { anyOf, replaceInBytes } from '../base/text/replace-all.ts';
import { visible } from '../base/text/visible.ts';
import type { LeftFile } from '../exec/folders/left-file.ts';
import type { FileChange, Observation } from '../judge/kind.ts';

const HIDDEN = '***';
const SHORTEST_LINE = 4;
const SHORTEST_PART = 8;

export interface Secrets {
  /** The variables that are set. */
  values: Record<string, string>;
  unset: string[];
  hide(text: string): string;
  /** In every string of plain data. */
  hideIn<T>(data: T): T;
  hideBytes(bytes: Buffer): Buffer;
  /** Undefined if the observation shows no secret. */
  hideObserved(observation: Observation): Observation | undefined;
}

/** A value as it may be printed: whole, a line at a time, in a JSON string, or made visible. */
function spellings(value: string): string[] {
  const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= SHORTEST_LINE);
  return [value, ...lines].flatMap((text) => {
    const json = JSON.stringify(text).slice(1, -1);
    const escaped = (pattern: RegExp): string =>
      json.replace(pattern, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    // PHP escapes the slash, Go the characters of HTML, and Python all that is not ASCII.
    return [text, visible(text), json, json.replaceAll('/', '\\/'), escaped(/[<>&]/g), escaped(/[^ -~]/g)];
  });
}

/** A limit may cut a text in the middle of a secret. */
function hideCutEnds(piece: string, secret: string): string {
  for (let length = Math.min(secret.length, piece.length); length >= SHORTEST_PART; length--) {
    if (piece.endsWith(secret.slice(0, length))) return hideCutEnds(piece.slice(0, -length), secret) + HIDDEN;
    if (piece.startsWith(secret.slice(-length))) return HIDDEN + hideCutEnds(piece.slice(length), secret);
  }
  return piece;
}

export function secretsOf(names: readonly string[]): Secrets {
  // GitHub gives a pull request from a fork each secret as an empty value.
  const values = Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
  const replacements = new Map(
    Object.values(values)
      .flatMap(spellings)
      .map((text) => [text, HIDDEN]),
  );
  const pattern = anyOf(replacements.keys());
  const hide = (text: string): string => {
    // After the split, the pieces at odd indexes are the `…` marks that `clip` and `excerpt` leave.
    const pieces = text.replace(pattern, HIDDEN).split(/(\n?…\n?)/);
    return pieces
      .map((piece, index) => (index % 2 ? piece : [...replacements.keys()].reduce(hideCutEnds, piece)))
      .join('');
  };
  const hideBytes = (bytes: Buffer): Buffer => replaceInBytes(bytes, replacements);

  const hideIn = (data: unknown): unknown => {
    if (typeof data === 'string') return hide(data);
    if (Array.isArray(data)) return data.map(hideIn);
    return data && typeof data === 'object'
      ? Object.fromEntries(Object.entries(data).map(([key, item]) => [hide(key), hideIn(item)]))
      : data;
  };

  const hideObserved = (observation: Observation): Observation | undefined => {
    let found = false;
    const hidden = (bytes: Buffer): Buffer => {
      const result = hideBytes(bytes);
      found ||= result !== bytes;
      return result;
    };
    const hiddenFile = (change: FileChange): FileChange => {
      const bytes = change.type === 'written' && hidden(change.read());
      return bytes ? { ...change, read: () => bytes } : change;
    };
    const hiddenFiles = (files: ReadonlyMap<string, LeftFile>): Map<string, LeftFile> =>
      new Map(
        [...files].map(([name, file]) => [name, file.type === 'file' ? { ...file, bytes: hidden(file.bytes) } : file]),
      );
    const result = {
      ...observation,
      stdout: hidden(observation.stdout),
      stderr: hidden(observation.stderr),
      changes: observation.changes?.map(hiddenFile),
      replies: observation.replies?.map(({ line, files }) => ({
        line: line && hidden(line),
        files: hiddenFiles(files),
      })),
      responseFiles: observation.responseFiles && hiddenFiles(observation.responseFiles),
    };
    return found ? result : undefined;
  };

  const none = replacements.size === 0;
  return {
    values,
    unset: names.filter((name) => !process.env[name]),
    hide,
    hideBytes,
    hideIn: <T>(data: T): T => (none ? data : (hideIn(data) as T)),
    hideObserved: (observation) => (none ? undefined : hideObserved(observation)),
  };
}
