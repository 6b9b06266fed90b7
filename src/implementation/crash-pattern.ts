import { messageOf, SetupError } from '../base/errors.ts';
import { compileRegex } from '../base/regex.ts';

/** The groups of the second are numbered after those of the first, and a flag of either holds for both. */
function either(first: RegExp, second: RegExp): RegExp {
  const groups = (new RegExp(`|${first.source}`, first.flags).exec('') as RegExpExecArray).length - 1;
  const renumbered = second.source.replace(/\\(?:([1-9]\d*)|.)/g, (escaped, group?: string) =>
    group ? `\\${Number(group) + groups}` : escaped,
  );
  try {
    return new RegExp(`${first.source}|${renumbered}`, [...new Set(first.flags + second.flags)].join(''));
  } catch (error) {
    throw new SetupError(
      `crash-matches cannot be joined to the implementation's crash_matches (${messageOf(error)}); write both in the setting`,
    );
  }
}

/** The flag adds to the setting: in its place, it would turn the setting's crashes into passes. */
export function crashPattern(setting: string | undefined, flag: string | undefined): RegExp | undefined {
  const [first, second] = [setting, flag].flatMap((source) => (source === undefined ? [] : compileRegex(source, 'm')));
  return first && second ? either(first, second) : first;
}
