import type { Manifest, Result } from '../manifest/schema.ts';
import { isFailure } from './failure.ts';

/** Regressions first; then, with a baseline, new cases and suite errors, which also fail the run; then the rest. */
export function failuresInOrder(manifest: Manifest): Result[] {
  const regressed = new Set(manifest.changes?.regressed);
  const added = new Set(manifest.changes?.added);
  const rank = ({ id, reason }: Result): number => {
    if (regressed.has(id)) return 0;
    return manifest.changes && (added.has(id) || reason === 'suite-error') ? 1 : 2;
  };
  return manifest.results.filter(isFailure).sort((a, b) => rank(a) - rank(b));
}
