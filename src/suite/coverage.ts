import { requirementsOf } from '../engine/result.ts';
import type { Requirement } from '../manifest/schema.ts';
import type { Suite } from './model.ts';

/** Each requirement of the settings, with the number of cases that cover it. A skipped case covers nothing. */
export function coverageOf({ requirements, cases }: Suite): Requirement[] {
  const table = new Map([...requirements].map(([id, { title, url }]) => [id, { id, title, url, cases: 0 }]));
  for (const testCase of table.size ? cases : []) {
    for (const id of testCase.skip ? [] : new Set(requirementsOf(testCase))) {
      const requirement = table.get(id);
      if (requirement) requirement.cases++;
    }
  }
  return [...table.values()];
}
