import type { Fault } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import type { Item } from './items.ts';
import { firstValue, PLACEHOLDER_ADVICE } from './placeholders.ts';
import type { Template } from './template.ts';

// A slip in a placeholder cannot be an error: a key may hold "??" or "|", and a case may be about templates.

/** For text that is nearly a placeholder, and is left as it is. */
export function lookalikeWarnings(templates: Template[]): Fault[] {
  return templates
    .flatMap(({ lookalikes }) => lookalikes)
    .map(({ text, place }) => ({
      message: `${quoted(text)} is plain text here; ${PLACEHOLDER_ADVICE}`,
      place: place(),
    }));
}

/** Watches the names in which "??" or "|" was read as part of a key, until an item has that key. */
export function watchOddKeys(templates: Template[]): { see(items: Item[]): void; warnings(): Fault[] } {
  let unseen = templates.flatMap(({ placeholders, locate }) =>
    placeholders.flatMap(({ oddNames }) => oddNames.map((name) => ({ name, locate }))),
  );
  return {
    see(items): void {
      unseen = unseen.filter(({ name }) => items.every(({ scope }) => firstValue(scope, [name]) === undefined));
    },
    warnings: () =>
      unseen.map(({ name, locate }) => ({
        message: `${quoted(name.join('.'))} is read as one name, which no item has; ${PLACEHOLDER_ADVICE}`,
        place: locate(),
      })),
  };
}
