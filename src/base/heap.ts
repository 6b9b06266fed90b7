import { setFlagsFromString } from 'node:v8';

/** From here on, the evidence that a manifest has no room for is most of a run's garbage. */
export const MANY_FAILURES = 5000;

/**
 * V8 lets garbage pile up to as much as four times the live heap. This trades some speed for memory, for the rest of the
 * process, so it is only for work that is known to be huge.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=10');
}
