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
