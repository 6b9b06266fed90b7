import { isUtf8 } from 'node:buffer';
import * as z from 'zod/mini';
import { stringifyJson } from '../../json/value.ts';
import { checked, json, keys, name, oneKeyOf, optional, text } from '../formats/schema-parts.ts';

const exactText = checked(text, (value) =>
  value.isWellFormed() ? undefined : 'UTF-8 cannot hold a lone surrogate; give the bytes as {hex}',
);

function encoded(pattern: RegExp, rightLength: (length: number) => boolean, form: string): z.ZodMiniType<string> {
  return checked(text, (value) => {
    const digits = value.replace(/\s/g, '');
    return pattern.test(digits) && rightLength(digits.replace(/=+$/, '').length) ? undefined : `expected ${form}`;
  });
}

export const sha256Hex = checked(text, (value) =>
  /^[\da-f]{64}$/i.test(value) ? undefined : 'expected 64 hex digits',
);

export const PIN_KEY = {
  sha256: optional(sha256Hex, 'With file: its SHA-256, in hex. Other bytes are a suite-error.'),
};

export const CONTENT_KEYS = {
  file: optional(
    name,
    "A file's bytes. Without a / it is in fixture_dir; with one it is relative to the suite's root.",
  ),
  hex: optional(
    encoded(/^[\da-f]*$/i, (length) => length % 2 === 0, 'pairs of hex digits'),
    'Bytes in hex. White space is ignored.',
  ),
  base64: optional(
    encoded(/^[\w+/-]*={0,2}$/, (length) => length % 4 !== 1, 'base64'),
    'Bytes in base64.',
  ),
  json: optional(json, 'A value, written as compact JSON. Numbers keep their spelling.'),
  template: optional(exactText, 'Text in which {cwd}, {root}, {impl}, {url:NAME} and substitutions are replaced.'),
};

/** Text, or a mapping with exactly one of `forms`. Beside `file`, `sha256` is its pin and no form. */
export function textOr<Shape extends z.core.$ZodShape>(
  forms: Shape,
): z.ZodMiniType<string | (z.output<z.ZodMiniObject<Shape>> & { sha256?: string })> {
  const names = Object.keys(forms);
  const besidePin = names.filter((form) => form !== 'sha256');
  const shape: z.core.$ZodShape = { ...forms, sha256: forms.sha256 ?? PIN_KEY.sha256 };
  const mapping = checked(keys(shape), (value) => {
    if (value.file !== undefined) return oneKeyOf(value, besidePin);
    return value.sha256 === undefined || forms.sha256 ? oneKeyOf(value, names) : 'sha256 goes with file';
  }) as z.ZodMiniType<z.output<z.ZodMiniObject<Shape>> & { sha256?: string }>;
  return z.union([exactText, mapping], `expected text, or one of ${names.map((form) => `{${form}}`).join(', ')}`);
}

export const content = textOr(CONTENT_KEYS);
export type Content = z.output<typeof content>;

export function fileOf(source: Content): string | undefined {
  return typeof source === 'string' ? undefined : source.file;
}

export function isTemplate(source: Content): boolean {
  return typeof source !== 'string' && source.template !== undefined;
}

export function contentOf(bytes: Buffer): string | { base64: string } {
  return isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString('base64') };
}

/** The bytes of content that names no file. A template is left as it is written. */
export function inlineBytes(source: Content): Buffer {
  if (typeof source === 'string') return Buffer.from(source);
  if (source.hex !== undefined) return Buffer.from(source.hex.replace(/\s/g, ''), 'hex');
  if (source.base64 !== undefined) return Buffer.from(source.base64, 'base64');
  return Buffer.from(source.template ?? stringifyJson(source.json ?? null));
}
