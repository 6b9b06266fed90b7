import { once } from '../base/memo.ts';

/** Whether an id fits a pattern in which `*` is any text, slashes too. Linear, where a regular expression is not. */
export function wildcardTest(pattern: string): (id: string) => boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return (id) => id === first;
  return (id) => {
    if (!id.startsWith(first) || !id.endsWith(last)) return false;
    let at = first.length;
    for (const part of middle) {
      at = id.indexOf(part, at);
      if (at < 0) return false;
      at += part.length;
    }
    return at <= id.length - last.length;
  };
}

function reversed(text: string): string {
  return text.split('').reverse().join('');
}

function startingWith(sorted: readonly string[], start: string): string[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < start) low = middle + 1;
    else high = middle;
  }
  while (sorted[high]?.startsWith(start)) high++;
  return sorted.slice(low, high);
}

/** Gives the ids that a pattern fits. Only those that share its start, or its end, are tried: there may be thousands. */
export function wildcardSearch(ids: ReadonlySet<string>): (pattern: string) => string[] {
  const byStart = once(() => [...ids].sort());
  const byEnd = once(() => [...ids].map(reversed).sort());
  return (pattern) => {
    if (!pattern.includes('*')) return ids.has(pattern) ? [pattern] : [];
    const [start, end] = [pattern.slice(0, pattern.indexOf('*')), pattern.slice(pattern.lastIndexOf('*') + 1)];
    const candidates =
      end.length > start.length ? startingWith(byEnd(), reversed(end)).map(reversed) : startingWith(byStart(), start);
    return candidates.filter(wildcardTest(pattern));
  };
}
