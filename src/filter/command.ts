import { SuiteError } from '../base/errors.ts';
import { excerpt, quoted } from '../base/visible.ts';
import type { Launcher } from '../exec/process.ts';
import { type Filter, FilterFailure } from './filter.ts';

/** Where and how a `run` filter's process is started. */
export interface FilterHost {
  launcher: Launcher;
  cwd: string;
  env: Readonly<Record<string, string>>;
  maxOutput: number;
}

export function commandFilter(name: string, argv: readonly string[], host: FilterHost): Filter {
  const { launcher, cwd, env, maxOutput } = host;
  return {
    takes: 'bytes',
    async apply(input, timeoutMs): Promise<Buffer> {
      const { ending, stdout, stderr } = await launcher.run({ argv, cwd, env, maxOutput, timeoutMs }, input);
      const said = (what: string): string =>
        `filter ${quoted(name)} ${what}${stderr.length ? `: ${excerpt(stderr)}` : ''}`;
      switch (ending.type) {
        case 'exit':
          if (ending.code !== 0) throw new FilterFailure(said(`exited with ${ending.code}`));
          if (stdout.length === 0 && input.length > 0) throw new FilterFailure(said('printed nothing'));
          return stdout;
        case 'signal':
          throw new FilterFailure(said(`was killed by ${ending.signal}`));
        case 'output-limit':
          throw new FilterFailure(said(`printed more than ${maxOutput} bytes on ${ending.stream}`));
        case 'timeout':
          throw new SuiteError(said(`did not finish within ${timeoutMs / 1000} s`));
        case 'not-started':
          throw new SuiteError(said(`cannot start ${quoted(argv[0] ?? '')}: ${ending.cause}`));
        case 'interrupted':
          throw new SuiteError(said('was interrupted'));
      }
    },
  };
}
