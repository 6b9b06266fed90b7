import { compileRegex } from '../base/regex.ts';

/** Joined with `|`, two expressions would share their flags and the numbers of their groups. */
class EitherPattern extends RegExp {
  private readonly second: RegExp;

  constructor(first: RegExp, second: RegExp) {
    super(first);
    this.second = second;
  }

  override test(text: string): boolean {
    return super.test(text) || this.second.test(text);
  }
}

/** The flag adds to the setting: in its place, it would turn the setting's crashes into passes. */
export function crashPattern(setting: string | undefined, flag: string | undefined): RegExp | undefined {
  const [first, second] = [setting, flag].flatMap((source) => (source === undefined ? [] : compileRegex(source, 'm')));
  return first && second ? new EitherPattern(first, second) : first;
}
