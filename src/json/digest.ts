import { createHash, hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { chunked } from '../base/write-file.ts';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex');
}

function sha256OfPieces(pieces: Iterable<string>): string {
  const digest = createHash('sha256');
  for (const chunk of chunked(pieces)) digest.update(chunk);
  return digest.digest('hex');
}

function* canonicalArray(items: Iterable<unknown>): Generator<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield separator + canonicalize(item);
    separator = ',';
  }
  yield ']';
}

/** The SHA-256 of the items as one RFC 8785 array, taken an item at a time so that a large suite is never one string. */
export function digestOf(items: Iterable<unknown>): string {
  return `sha256:${sha256OfPieces(canonicalArray(items))}`;
}
