export type Environment = Readonly<Record<string, string>>;

// These variables hold the GitHub runner's tokens, and name the files through which a step controls the runner.
// RUNNER_TRACKING_ID is passed on, because the runner uses it to find orphaned processes.
const RUNNER_ONLY =
  /^(ACTIONS_.*|INPUT_.*|STATE_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/s;

/** Windows ignores letter case in these names, and spells one of them `Path`. */
export function canonicalName(name: string): string {
  return process.platform === 'win32' ? name.toUpperCase() : name;
}

export function inheritedEnvironment(without: readonly string[]): Record<string, string> {
  const removed = new Set(without.map(canonicalName));
  const variables = Object.entries(process.env).map(([name, value]) => [canonicalName(name), value ?? ''] as const);
  return Object.fromEntries(variables.filter(([name]) => !removed.has(name) && !RUNNER_ONLY.test(name)));
}

/** Each layer goes over those before it. On Windows a variable keeps the spelling that came first. */
export function layered(...layers: (Environment | undefined)[]): Environment {
  const variables = new Map<string, [string, string]>();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {})))
    variables.set(canonicalName(name), [variables.get(canonicalName(name))?.[0] ?? name, value]);
  return Object.fromEntries(variables.values());
}
