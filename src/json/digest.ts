import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex');
}

/** The SHA-256 of the items as one RFC 8785 array. */
export function digestOf(items: readonly unknown[]): string {
  return `sha256:${sha256(canonicalize(items) as string)}`;
}
