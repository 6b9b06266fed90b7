import { SetupError } from '../base/errors.ts';
import { hasDevFull } from '../exec/folders/work-folders.ts';
import type { Implementation } from '../implementation/implementation.ts';
import { LIVE_NOTE } from '../manifest/constants.ts';
import type { Case } from '../suite/model.ts';
import { splitProfiles } from '../suite/profiles.ts';
import type { RunContext } from './context.ts';

/** A profile is claimed by `--claim`, as a capability, or under `profiles` in the answer to `manifest`. */
export function claimsOf(
  { suite, options }: RunContext,
  { capabilities, manifest }: Implementation,
): ReturnType<typeof splitProfiles> {
  // `conform debug` asks for one case by name, and makes no `manifest` call.
  const debugged = options.debug ? suite.cases.find(({ id }) => id === options.patterns?.[0]) : undefined;
  return splitProfiles(
    suite,
    [options.claim, debugged?.requires_capabilities, capabilities, manifest?.profiles].flat(),
  );
}

/** Why the case is not run, if it is not. */
export function skipNote(context: RunContext, implementation: Implementation, testCase: Case): string | undefined {
  const { capabilities, isReference, name } = implementation;
  const { skip, golden_impl, requires_capabilities, live, full, stdout_full } = testCase;
  if (skip) return skip;
  if (isReference && golden_impl !== undefined && golden_impl !== name)
    return `its golden is recorded from ${golden_impl}, not from the reference`;
  const unclaimed = requires_capabilities?.filter((needed) => {
    const { claimed, unclaimed } = claimsOf(context, implementation);
    if (claimed.includes(needed)) return false;
    return unclaimed.includes(needed) || (capabilities.length > 0 && !capabilities.includes(needed));
  });
  if (unclaimed?.length) return `the implementation does not claim ${unclaimed.join(', ')}`;
  if (live && !context.allowLive)
    return `${LIVE_NOTE}${context.options.allowLive ? ' and secrets that a fork lacks' : ''}`;
  return (full?.length || stdout_full) && !hasDevFull() ? 'this system has no /dev/full' : undefined;
}

export function refuseUnsetSecrets({ allowLive, secrets, suite }: RunContext, cases: readonly Case[]): void {
  if (!allowLive || secrets.unset.length === 0 || !cases.some(({ live, skip }) => live && !skip)) return;
  throw new SetupError(
    `live cases need ${secrets.unset.join(' and ')} in the environment; set that, or leave out --allow-live`,
    suite.settings.locate(['secrets']),
  );
}
