import { isUtf8 } from 'node:buffer';

/** Its message is the reason. */
export class Refusal extends Error {}

// JSON.parse keeps the last of two equal keys in silence, so the keys are read again from the text.
function refuseDuplicateKeys(text) {
  const objects = [];
  for (const [token, string, colon] of text.matchAll(/("(?:[^"\\]|\\.)*")\s*(:)?|[{}]/g)) {
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (!colon) continue;
    const key = JSON.parse(string);
    if (objects.at(-1).has(key)) throw new Refusal('duplicate_key');
    objects.at(-1).add(key);
  }
}

function refuseUnsafe(key, value) {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) throw new Refusal('unsafe_number');
  if (!key.isWellFormed() || (typeof value === 'string' && !value.isWellFormed())) throw new Refusal('invalid_unicode');
  return value;
}

export function parse(bytes) {
  if (!isUtf8(bytes)) throw new Refusal('invalid_unicode');
  try {
    const value = JSON.parse(bytes.toString(), refuseUnsafe);
    refuseDuplicateKeys(bytes.toString());
    return value;
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal('syntax') : error;
  }
}

export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}
