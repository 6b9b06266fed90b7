import { createHash, hash } from 'node:crypto';
import canonicalize from 'canonicalize';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex');
}

const ITEMS_AT_ONCE = 1000;

/** The SHA-256 of the items as one RFC 8785 array, taken a part at a time so that a large suite is never one string. */
export function digestOf(items: readonly unknown[]): string {
  const digest = createHash('sha256').update('[');
  for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) {
    const part = canonicalize(items.slice(start, start + ITEMS_AT_ONCE)) as string;
    digest.update(`${start > 0 ? ',' : ''}${part.slice(1, -1)}`);
  }
  return `sha256:${digest.update(']').digest('hex')}`;
}
