import { ENDING_KEYS, type Keys } from '../../judge/expect-keys.ts';
import { exitPart, termParts } from '../../judge/expected-parts.ts';
import type { Kind } from '../../judge/kind.ts';
import { textMutants } from '../../judge/mutants/text.ts';

export const exitOnly: Kind<Keys<typeof ENDING_KEYS>> = {
  keys: ENDING_KEYS,
  expectation: ({ testCase }) => ({
    exitCodes: testCase.expect.exit_code ?? 0,
    judge: () => ({}),
    leniency: () => 'exit-only',
  }),
  expected: ({ testCase: { expect } }) => [exitPart(expect.exit_code), ...termParts(expect)],
  // One mutant is enough to show that stdout is not checked.
  mutants: ({ stdout }) => textMutants(stdout, 'stdout', (changed) => ({ stdout: changed })).slice(0, 1),
};
