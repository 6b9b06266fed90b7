import { SuiteError } from '../base/errors.ts';
import { quoted } from '../base/text/visible.ts';
import type { ExpressionThread } from '../exec/expressions/thread.ts';
import { exitProblem } from '../exec/process/describe.ts';
import type { Launcher } from '../exec/process/process.ts';
import { type Filter, FilterFailure } from './filter.ts';

/** Where and how filters run. */
export interface FilterHost {
  launcher: Launcher;
  expressions: ExpressionThread;
  cwd: string;
  env: Readonly<Record<string, string>>;
  maxOutput: number;
}

export function commandFilter(name: string, argv: readonly string[], host: FilterHost): Filter {
  const { launcher, cwd, env, maxOutput } = host;
  return {
    takes: 'bytes',
    async apply(input, timeoutMs): Promise<Buffer> {
      const launch = { argv, cwd, env, maxOutput, timeoutMs };
      const outcome = await launcher.run(launch, input);
      const silent = outcome.stdout.length === 0 && input.length > 0;
      const problem = exitProblem(outcome, launch) ?? (silent ? 'printed nothing' : undefined);
      if (problem === undefined) return outcome.stdout;
      const inputMayBeAtFault = ['exit', 'signal', 'output-limit'].includes(outcome.ending.type);
      throw new (inputMayBeAtFault ? FilterFailure : SuiteError)(`filter ${quoted(name)} ${problem}`);
    },
  };
}
