import { ENDING_KEYS, type Keys } from '../../judge/expect-keys.ts';
import type { Kind } from '../../judge/kind.ts';
import { textMutants } from '../../judge/mutants/text.ts';

export const exitOnly: Kind<Keys<typeof ENDING_KEYS>> = {
  keys: ENDING_KEYS,
  expectation: ({ testCase }) => ({
    exitCodes: testCase.expect.exit_code ?? 0,
    judge: () => ({}),
    leniency: () => 'exit-only',
  }),
  // One shows it: any other change to stdout would pass for the same reason.
  mutants: ({ stdout }) => textMutants(stdout, 'stdout', (changed) => ({ stdout: changed })).slice(0, 1),
};
