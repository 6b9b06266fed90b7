import { type Input, textOf } from './inputs.ts';

/** The letter that shrinking leaves where a character does not matter. */
const FILLER = 'a';

function holdsInOrder(text: string, characters: string[]): boolean {
  let at = 0;
  return characters.every((character) => {
    at = text.indexOf(character, at) + 1;
    return at > 0;
  });
}

/**
 * Gives a test for inputs that would shrink to this hang, and so are likely to hang too. It first finds out whether the
 * hang's characters must stand at the start, at the end or side by side, so that as few inputs as possible are left out.
 */
export async function shapeOfHang(
  hang: Input,
  hangs: (input: Input) => Promise<boolean>,
): Promise<(input: Input) => boolean> {
  const text = textOf(hang);
  const characters = [...text];
  if (characters.length === 0) return () => false;
  const matters = async (value: string): Promise<boolean> =>
    !hang.origin.isJson && value !== text && !(await hangs({ ...hang, value }));
  const [atStart, atEnd, together] = await Promise.all(
    [FILLER + text, text + FILLER, characters.join(FILLER)].map(matters),
  );
  return (input) => {
    if (input.origin.family !== hang.origin.family) return false;
    const other = textOf(input);
    return (
      (!atStart || other.startsWith(characters[0] as string)) &&
      (!atEnd || other.endsWith(characters.at(-1) as string)) &&
      (together ? other.includes(text) : holdsInOrder(other, characters))
    );
  };
}
