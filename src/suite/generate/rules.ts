import { collecting, type Fault, formatPlace, SetupError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { child, type Path, parsePointer, select } from '../../json/pointer.ts';
import type { Json, JsonObject } from '../../json/value.ts';
import { asCaseSource } from '../cases/case-files.ts';
import { below, type Document, type Locator } from '../formats/document.ts';
import { withoutIgnored } from '../formats/schema-parts.ts';
import type { CaseSource } from '../model.ts';
import { filterDocument } from '../settings/filters.ts';
import type { Settings } from '../settings/load.ts';
import type { Rule } from '../settings/schema.ts';
import { type RuleContext, ruleInputs } from './rule-inputs.ts';
import { compileTemplate, type Scope, type Template, valueIn } from './template.ts';

export function refuseTooMany(count: number, locate?: Locator): void {
  if (count > LIMITS.cases)
    throw new SetupError(`the suite has more than the limit of ${LIMITS.cases} cases; split it`, locate?.());
}

function templatesOf(rule: Rule, locate: Locator): Template[] {
  const compile = (template: Json, at: Locator): Template =>
    compileTemplate(withoutIgnored(template as JsonObject), at);
  if (rule.case === undefined) return [];
  if (!Array.isArray(rule.case)) return [compile(rule.case, locate)];
  return rule.case.map((template, index) => compile(template, below(locate, String(index))));
}

/** What the `*` at `position` of the pointer stood for. */
function starAt(document: Json, path: Path, position: number | undefined): { value?: Json; index?: Json } {
  if (position === undefined) return {};
  const container = path.slice(0, position).reduce<Json | undefined>(child, document);
  const step = path[position] as string;
  return { value: child(container, step), index: Array.isArray(container) ? Number(step) : step };
}

function caseOf(templates: Template[], scope: Scope, locate: Locator): CaseSource {
  if (templates.length === 0) return asCaseSource(scope.item as Json, locate);
  const lacks = ({ names }: Template): Path | undefined => names.find((name) => valueIn(scope, name) === undefined);
  const template = templates.find((candidate) => !lacks(candidate));
  if (template) return { value: template.fill(scope), locate: () => locate(), template: template.locate };
  const reasons = templates.map((each) => `{{${lacks(each)?.join('.')}}} for the one at ${formatPlace(each.locate())}`);
  throw new SetupError(
    `this item fits no template: it has no ${reasons.join(', and no ')}; add a template for it, or leave it out with a filter`,
    locate(),
  );
}

function casesOfDocument(document: Document, items: Path, templates: Template[], scope: Scope): CaseSource[] {
  const stars = items.flatMap((step, position) => (step === '*' ? [position] : []));
  const selected = select(document.value, items, LIMITS.cases);
  refuseTooMany(selected.length, document.locate);
  return selected.map(({ value, path }) => {
    const parent = starAt(document.value, path, stars.at(-2));
    const index = starAt(document.value, path, stars.at(-1)).index;
    return caseOf(
      templates,
      { ...scope, item: value, index, parent: parent.value, parent_index: parent.index },
      below(document.locate, ...path),
    );
  });
}

async function expandRule(rule: Rule, locate: Locator, context: RuleContext, faults: Fault[]): Promise<CaseSource[]> {
  const { items, filter, run } = rule.each;
  const templates = templatesOf(rule, below(locate, 'case'));
  // A matched file need not be a document at all.
  const readsDocuments =
    [items, filter, run].some((key) => key !== undefined) ||
    templates.length === 0 ||
    templates.some(({ names }) => names.some(([name]) => name === 'item'));
  const faultsBefore = faults.length;
  const cases: CaseSource[][] = [];
  for (const input of await ruleInputs(rule.each, below(locate, 'each'), context)) {
    await collecting(faults, async () => {
      if (!readsDocuments) return cases.push([caseOf(templates, input.scope, input.locate)]);
      const read = await input.read();
      const document = filter
        ? await filterDocument(context.suite, filter, read, () => locate(['each', 'filter']))
        : read;
      const made = casesOfDocument(document, parsePointer(items ?? ''), templates, input.scope);
      if (made.length === 0)
        context.warnings.push({ message: `has no item at ${items}, so it makes no case`, place: input.locate() });
      return cases.push(made);
    });
  }
  const all = cases.flat();
  if (faults.length > faultsBefore) return all;
  if (all.length > 0) {
    // With a slip in one of its names, every item would fall through to the next template.
    const taken = new Set(all.map(({ template }) => template));
    for (const { locate: at } of templates.slice(0, -1).filter((template) => !taken.has(template.locate))) {
      context.warnings.push({ message: 'no item fits this template; check the names in it', place: at() });
    }
    return all;
  }
  throw new SetupError(
    `the rule makes no case, as ${items} leads to nothing; check the pointer`,
    locate(['each', 'items']),
  );
}

export async function* expandRules(
  settings: Settings,
  context: RuleContext,
  faults: Fault[],
): AsyncGenerator<CaseSource[]> {
  for (const [index, rule] of (settings.generate ?? []).entries()) {
    const locate = below(settings.locate, 'generate', String(index));
    yield (await collecting(faults, () => expandRule(rule, locate, context, faults))) ?? [];
  }
}
