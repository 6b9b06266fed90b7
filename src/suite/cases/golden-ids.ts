import type { Fault } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import { idPath, isTooLong } from '../files/id-path.ts';
import type { Case } from '../model.ts';

/** The ids among these that cannot be the name of a golden's folder. */
export function goldenIdFaults(all: Case[]): Fault[] {
  const cases = all.filter(({ inputs }) => inputs.golden !== undefined);
  const ids = new Set(cases.map(({ id }) => id));
  return cases.flatMap(({ id, locate }) => {
    const steps = id.split('/');
    const outer = steps.map((_, length) => steps.slice(0, length).join('/')).find((start) => ids.has(start));
    if (outer !== undefined)
      return [
        {
          message: `the golden of ${quoted(id)} would lie inside that of ${quoted(outer)}; rename one`,
          place: locate(['id']),
        },
      ];
    return isTooLong(idPath(id))
      ? [{ message: `the id ${quoted(id, 400)} is too long for a golden's folder; shorten it`, place: locate(['id']) }]
      : [];
  });
}
