// A URL that was taken for a path has lost a slash. A password may hold one, so a colon makes all before the @ suspect.
const BEFORE_HOST = /\b((https?|ssh|git):\/+)([^\s/:"]*)(?::\S*|[^\s/]*)@/gi;
const WITHOUT_SCHEME = /(?<![^\s"])[^\s"/]+@(?=[\w.-]+\.[a-z]+\/[^\s"#]*#)/gi;

/** Takes the credentials out of each URL in a text, even a mistyped one. The user of an ssh URL is no secret. */
export function withoutPasswords(text: string): string {
  if (!text.includes('@')) return text;
  return text
    .replace(BEFORE_HOST, (_, start, scheme, user) => (scheme === 'ssh' ? `${start}${user}@` : start))
    .replace(WITHOUT_SCHEME, '');
}
