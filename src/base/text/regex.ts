/** Compiles a user's regular expression. A leading `(?i)` ignores letter case. Throws a SyntaxError. */
export function compileRegex(source: string, flags = ''): RegExp {
  const caseless = source.startsWith('(?i)');
  const body = caseless ? source.slice(4) : source;
  const all = caseless && !flags.includes('i') ? `${flags}i` : flags;
  // Only the u flag gives these two escapes their meaning, and it refuses common ones such as `\-`.
  return new RegExp(body, /\\[pPu]\{/.test(body) ? `${all}u` : all);
}
