import type { Fault } from '../base/errors.ts';
import { SetupError } from '../base/errors.ts';
import { groupBy } from '../base/group.ts';
import { suggestion } from '../base/text/nearest.ts';
import { plural, quoted } from '../base/text/visible.ts';
import type { Case, Rung, Suite } from './model.ts';
import type { CaseSelection } from './select.ts';
import type { Settings } from './settings/load.ts';

/** One fault for each tier, since a rule may give a wrong tier to thousands of cases. */
function misfits({ ladder = [], locate }: Settings, byTier: ReadonlyMap<string | undefined, Case[]>): Fault[] {
  const faults: Fault[] = [];
  for (const [at, tier] of ladder.entries())
    if (!byTier.has(tier))
      faults.push({
        message: `no case has the tier ${quoted(tier)}, so nothing shows that it is reached; add a case, or take it off the ladder`,
        place: locate(['ladder', String(at)]),
      });
  for (const [tier, cases] of byTier) {
    if (tier !== undefined && ladder.includes(tier)) continue;
    const first = cases[0] as Case;
    const others = cases.length > 1 ? `, like ${plural(cases.length - 1, 'other')},` : '';
    const problem =
      tier === undefined
        ? `has no tier, and the suite has a ladder; give it one of ${ladder.map((name) => quoted(name)).join(', ')}`
        : `has the tier ${quoted(tier)}, which is not on the ladder; ${suggestion(tier, ladder)}`;
    faults.push({ message: `the case ${quoted(first.id)}${others} ${problem}`, place: first.locate(['tier']) });
  }
  return faults;
}

/** Adds to `faults` where the cases do not fit the ladder. A borrowed ladder that does not fit is dropped instead. */
export function ladderOf(settings: Settings, cases: Case[], faults: Fault[]): Rung[] | undefined {
  if (!settings.ladder) return undefined;
  const byTier = groupBy(cases, ({ tier }) => tier);
  const found = misfits(settings, byTier);
  if (found.length === 0) return settings.ladder.map((tier) => ({ tier, cases: byTier.get(tier)?.length ?? 0 }));
  if (!settings.ladderIsBorrowed) faults.push(...found);
  return undefined;
}

/** The same selection, with `upTo` spelled out as tiers. */
export function withTiersUpTo<T extends CaseSelection>({ name, ladder }: Suite, selection: T): T {
  const { upTo, tiers } = selection;
  if (upTo === undefined) return selection;
  if (!ladder)
    throw new SetupError(`the suite ${quoted(name)} has no ladder to climb with up-to; select by tier instead`);
  const all = ladder.map(({ tier }) => tier);
  if (!all.includes(upTo))
    throw new SetupError(`the ladder of ${quoted(name)} has no tier ${quoted(upTo)}; ${suggestion(upTo, all)}`);
  const reached = all.slice(0, all.indexOf(upTo) + 1);
  const above = tiers.find((tier) => !reached.includes(tier));
  if (above !== undefined)
    throw new SetupError(`the tier ${quoted(above)} is not among those up to ${quoted(upTo)}; give tier or up-to`);
  return { ...selection, upTo: undefined, tiers: tiers.length ? tiers : reached };
}
