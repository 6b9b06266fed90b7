import { type Fault, SetupError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Launcher } from '../../exec/process/process.ts';
import { child, type Path, select, valueAt } from '../../json/pointer.ts';
import type { Json } from '../../json/value.ts';
import type { Document, Locator } from '../formats/document.ts';
import type { Suite, SuiteBase } from '../model.ts';
import type { Scope } from './template.ts';

/** What a rule makes one case of. */
export interface Item {
  scope: Scope;
  locate: Locator;
}

export interface RuleContext extends Pick<Suite, 'duplicateKeys' | 'notes' | 'printed'> {
  suite: SuiteBase;
  launcher: Launcher;
  /** Gets the paths that the rules read. */
  sources: Set<string>;
  /** What each glob has matched, since several rules may have the same. */
  globbed: Map<string, string[]>;
  /** A preset's templates are known to be right, even where part of its corpus has no item for one. */
  ofPreset: boolean;
  /** `corpus.cases` counts the rule's cases, so none can be lost unseen. */
  isCounted: boolean;
  /** Gets the signs that a file was meant to give more cases. */
  losses: Fault[];
}

export function refuseTooMany(count: number, locate?: Locator): void {
  if (count > LIMITS.cases)
    throw new SetupError(`the suite has more than the limit of ${LIMITS.cases} cases; split it`, locate?.());
}

/** What the `*` at `position` of the pointer stood for. */
function starAt(document: Json, path: Path, position: number | undefined): { value?: Json; index?: Json } {
  if (position === undefined) return {};
  const container = valueAt(document, path.slice(0, position));
  const step = path[position] as string;
  return { value: child(container, step), index: Array.isArray(container) ? Number(step) : step };
}

/** `scope` has the names of the document's file. */
export function itemsOf(document: Document, pointer: Path, scope: Scope): Item[] {
  const stars = pointer.flatMap((step, position) => (step === '*' ? [position] : []));
  const selected = select(document.value, pointer, LIMITS.cases);
  refuseTooMany(selected.length, document.locate);
  const { file, dir, stem, name } = scope;
  return selected.map(({ value, path }) => {
    const parent = starAt(document.value, path, stars.at(-2));
    const index = starAt(document.value, path, stars.at(-1)).index;
    const number = typeof index === 'number' ? index + 1 : undefined;
    return {
      scope: { file, dir, stem, name, item: value, index, number, parent: parent.value, parent_index: parent.index },
      locate: (inside = []) => document.locate([...path, ...inside]),
    };
  });
}
