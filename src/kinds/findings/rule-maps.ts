import type { Fault } from '../../base/errors.ts';
import { collecting } from '../../base/errors.ts';
import { loadRuleMap } from '../../judge/messages.ts';
import { requirementsOf, unknownRequirement } from '../../suite/coverage.ts';
import type { Suite } from '../../suite/model.ts';

/** Faults for the implementations' rule maps that cannot be read, and warnings for ids that the suite does not know. */
export async function checkRuleMaps(suite: Suite): Promise<{ faults: Fault[]; warnings: Fault[] }> {
  const known = new Set([...suite.requirements.keys(), ...suite.cases.flatMap((each) => requirementsOf(each) ?? [])]);
  const describe = unknownRequirement([...known]);
  const faults: Fault[] = [];
  const warnings: Fault[] = [];
  for (const implementation of suite.settings.implementations.values()) {
    for (const { rule, locate } of (await collecting(faults, () => loadRuleMap(implementation))) ?? []) {
      if (rule !== null && !known.has(rule)) warnings.push({ message: describe(rule), place: locate() });
    }
  }
  return { faults, warnings };
}
