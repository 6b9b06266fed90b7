import { SuiteError } from '../base/errors.ts';
import { quoted } from '../base/visible.ts';
import { troubleOf } from '../exec/describe.ts';
import type { Launcher } from '../exec/process.ts';
import type { ExpressionThread } from '../expression/thread.ts';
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
      const trouble = troubleOf(outcome, launch) ?? (silent ? 'printed nothing' : undefined);
      if (trouble === undefined) return outcome.stdout;
      const inputMayBeAtFault = ['exit', 'signal', 'output-limit'].includes(outcome.ending.type);
      throw new (inputMayBeAtFault ? FilterFailure : SuiteError)(`filter ${quoted(name)} ${trouble}`);
    },
  };
}
