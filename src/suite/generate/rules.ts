import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { collecting, type Fault, formatPlace, messageOf, SetupError, SuiteError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { memoize } from '../../base/memo.ts';
import { shownPath } from '../../base/paths.ts';
import { readBytes, refuseLfsPointer } from '../../base/read-file.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { plural } from '../../base/text/visible.ts';
import type { Expression, ExpressionThread } from '../../exec/expressions/thread.ts';
import type { ConditionAnswer } from '../../filter/jsonata/condition.ts';
import { parsePointer } from '../../json/pointer.ts';
import { toPortable } from '../../json/portable.ts';
import { entriesOf, type Json, type JsonObject, objectOf } from '../../json/value.ts';
import { asCaseSource } from '../cases/case-files.ts';
import { below, type Locator, readDocument, readJsonRow } from '../formats/document.ts';
import { name, withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { CaseSource } from '../model.ts';
import { countedProfiles } from '../profiles.ts';
import { filterDocument } from '../settings/filters.ts';
import type { Each, Rule } from '../settings/schema.ts';
import { type Item, itemsOf, type RuleContext } from './items.ts';
import { chooseSource, type RuleInput, STATE_THE_COUNT } from './rule-inputs.ts';
import { asText, compileTemplate, type Template } from './template.ts';

/** The thread's time limit is for one request, and must not become a limit on the size of a corpus. */
const ITEMS_PER_REQUEST = 20_000;

const TESTED_SIBLING = /\$exists\s*\(\s*beside\.([\p{L}\p{N}_]+)\s*\)|\bbeside\.([\p{L}\p{N}_]+)\s*~>\s*\$exists\b/gu;

/** A rule's `when`. */
interface Condition {
  /** The condition needs the content of the matched file. */
  readsItem: boolean;
  /** The entries of `each.beside` that it names. */
  siblingNames: string[];
  /** The entries of `each.beside` that it gives to `$exists`. */
  testedSiblings: string[];
  locate: Locator;
  /** The items for which it holds. */
  select(items: Item[]): Promise<Item[]>;
}

/** Each parent is sent once: it holds all its items, so a copy for each would take quadratic time. */
function requestFor(items: Item[]): Json {
  const parents = new Map<Json, number>();
  const positionOf = (parent: Json): number => parents.get(parent) ?? parents.set(parent, parents.size).size - 1;
  const scopes = items.map(({ scope }) =>
    objectOf(
      Object.entries(scope)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, name === 'parent' ? positionOf(value) : value]),
    ),
  );
  return { parents: [...parents.keys()], scopes };
}

async function compileCondition(source: string, locate: Locator, thread: ExpressionThread): Promise<Condition> {
  const advice = 'look for endless recursion or a regular expression that backtracks';
  const expression: Expression = { language: 'condition', source, key: source, name: 'this condition', advice };
  const refuse = (error: unknown): never => {
    throw error instanceof SuiteError ? new SetupError(messageOf(error), locate()) : error;
  };
  await thread.compile(expression).catch(refuse);

  const selectSome = async (items: Item[]): Promise<Item[]> => {
    const request = toPortable(requestFor(items), []);
    const answer = await thread.evaluate<ConditionAnswer>(expression, request, LIMITS.expressionMs).catch(refuse);
    if ('holds' in answer) return items.filter((_, position) => answer.holds[position]);
    throw new SetupError(
      `the condition at ${formatPlace(locate())} failed on this item: ${answer.problem}`,
      items[answer.position]?.locate(),
    );
  };
  const code = source.replace(/"[^"]*"|'[^']*'|`(?=[\p{L}\p{N}_]+`)|(?<=`[\p{L}\p{N}_]+)`/gu, '');
  return {
    readsItem: /\bitem\b/.test(code),
    siblingNames: code.match(/(?<=(?<![\w.$/])beside\.)[\p{L}\p{N}_]+/gu) ?? [],
    testedSiblings: Array.from(code.matchAll(TESTED_SIBLING), ([, called, piped]) => (called ?? piped) as string),
    locate,
    async select(items): Promise<Item[]> {
      const selected: Item[][] = [];
      for (let start = 0; start < items.length; start += ITEMS_PER_REQUEST)
        selected.push(await selectSome(items.slice(start, start + ITEMS_PER_REQUEST)));
      return selected.flat();
    },
  };
}

type Form = keyof NonNullable<Each['beside']>[string];

/** One entry of `each.beside`. Its template gives the file's path. */
interface Sibling extends Template {
  name: string;
  form: Form;
  /** Returns undefined where the item has no such file. */
  valueFor(item: Item): Promise<Json | undefined>;
  /** Tells whether no item had the file. With a slip in the path, each would take a default or a later template. */
  faults(): Fault[];
}

/** A byte order mark or a CRLF may be what the case is about. */
function exactText(path: string): string {
  const bytes = readBytes(path);
  refuseLfsPointer(bytes, path);
  if (isUtf8(bytes)) return bytes.toString();
  throw new SetupError('is not UTF-8; save it as that, or give its bytes to the case with {file: PATH}', {
    file: shownPath(path),
  });
}

function siblingOf(
  name: string,
  form: Form,
  template: Template,
  { suite, sources, duplicateKeys }: RuleContext,
): Sibling {
  const absent = form === 'exists' ? false : undefined;
  let firstMissing: string | undefined;
  let found = false;
  const read = memoize(async (path: string): Promise<Json | undefined> => {
    const { type } = suite.files.entry(path);
    if (type === 'outside')
      throw new SetupError('leads out of the suite; put a copy there instead', { file: shownPath(path) });
    if (type === 'missing' || !suite.files.isSpelledAsOnDisk(path)) {
      firstMissing ??= path;
      return absent;
    }
    found = true;
    sources.add(path);
    if (form === 'exists') return true;
    if (form === 'text') return exactText(path);
    const document = form === 'json' ? await readDocument(path) : readJsonRow(path);
    if (document.duplicateKeys) duplicateKeys.push(document.duplicateKeys);
    return document.value;
  });
  return {
    ...template,
    name,
    form,
    async valueFor({ scope, locate }): Promise<Json | undefined> {
      if (template.lacks(scope)) return absent;
      return read(resolve(suite.root, asText(scope.dir ?? ''), asText(template.fill(scope, locate))));
    },
    faults(): Fault[] {
      if (found || firstMissing === undefined) return [];
      const message = `no item has this file, such as ${shownPath(firstMissing)}; check the path, which starts at {{dir}}`;
      return [{ message, place: template.locate() }];
    },
  };
}

/** `locate` finds the rule's `each.beside`. */
function siblingsOf({ beside = {} }: Each, locate: Locator, context: RuleContext): Sibling[] {
  return Object.entries(beside).flatMap(([name, forms]) =>
    Object.entries(forms).map(([form, path]) =>
      siblingOf(name, form as Form, compileTemplate(path, below(locate, name, form)), context),
    ),
  );
}

/** A default would hide a misspelt name, and a condition would take it for false. */
function refuseSlipsInSiblings(templates: Template[], conditions: Condition[], siblings: Sibling[]): void {
  const known = siblings.map(({ name }) => name);
  const refuseUnknown = (name: string, written: string, locate: Locator): void => {
    if (known.includes(name)) return;
    const step = known.length ? suggestion(name, known) : 'name that file under "beside" in "each"';
    throw new SetupError(`unknown name ${written}; ${step}`, locate());
  };
  for (const { placeholders, locate } of templates) {
    for (const [first, name] of placeholders.flatMap(({ names }) => names))
      if (first === 'beside' && name !== undefined) refuseUnknown(name, `{{beside.${name}}}`, locate);
  }
  for (const { siblingNames, testedSiblings, locate } of conditions) {
    for (const name of siblingNames) refuseUnknown(name, `beside.${name}`, locate);
    // JSONata's `$exists` holds for false too, so every item would count as having the file.
    const idle = siblings.find(({ name, form }) => form === 'exists' && testedSiblings.includes(name))?.name;
    if (idle === undefined) continue;
    const message = `$exists always holds for beside.${idle}, which is true or false; write beside.${idle} alone`;
    throw new SetupError(message, locate());
  }
}

async function addSiblings(items: Item[], siblings: Sibling[]): Promise<void> {
  for (const item of siblings.length ? items : []) {
    const found: [string, Json][] = [];
    for (const { name, valueFor } of siblings) {
      const value = await valueFor(item);
      if (value !== undefined) found.push([name, value]);
    }
    item.scope.beside = objectOf(found);
  }
}

interface CaseTemplate extends Template {
  when?: Condition;
}

async function caseTemplate(written: JsonObject, locate: Locator, thread: ExpressionThread): Promise<CaseTemplate> {
  const keys = objectOf(entriesOf(withoutIgnored(written)).filter(([key]) => key !== 'when'));
  const template = compileTemplate(keys, locate);
  if (written.when === undefined) return template;
  const at = below(locate, 'when');
  const source = validate(name, { value: written.when, locate: at });
  return { ...template, when: await compileCondition(source, at, thread) };
}

/** `locate` finds the rule's `case`. */
function caseTemplates(rule: Rule, locate: Locator, thread: ExpressionThread): Promise<CaseTemplate[]> {
  const listed = Array.isArray(rule.case);
  const all = (rule.case === undefined ? [] : [rule.case].flat()) as JsonObject[];
  return Promise.all(
    all.map((each, index) => caseTemplate(each, listed ? below(locate, String(index)) : locate, thread)),
  );
}

function fitsNone({ scope, locate }: Item, templates: CaseTemplate[]): SetupError {
  const reasons = templates.map((template) => {
    const lacking = template.lacks(scope);
    const place = formatPlace(template.locate());
    return lacking ? `has no {{${lacking.text}}} for the one at ${place}` : `fails the "when" of the one at ${place}`;
  });
  return new SetupError(
    `this item fits no template: it ${reasons.join(', and ')}; add a template for it, or leave it out with "when"`,
    locate(),
  );
}

/** Gives each item the first template that it fits, and adds that template to `taken`. */
async function casesOf(items: Item[], templates: CaseTemplate[], taken: Set<CaseTemplate>): Promise<CaseSource[]> {
  if (templates.length === 0) return items.map(({ scope, locate }) => asCaseSource(scope.item as Json, locate));
  const chosen = new Map<Item, CaseTemplate>();
  for (const template of templates) {
    const fitting = items.filter((item) => !chosen.has(item) && !template.lacks(item.scope));
    for (const item of template.when ? await template.when.select(fitting) : fitting) chosen.set(item, template);
  }
  return items.map((item) => {
    const template = chosen.get(item);
    if (!template) throw fitsNone(item, templates);
    const { scope, locate } = item;
    taken.add(template);
    return { value: template.fill(scope, locate) as JsonObject, locate: () => locate(), template: template.locate };
  });
}

/** Whether the earlier template takes an item that the later one is for, since that needs more of the item. */
function shadows(earlier: CaseTemplate, later: CaseTemplate, items: Item[]): boolean {
  const needed = ({ placeholders }: CaseTemplate): string[] =>
    placeholders.filter(({ has, names }) => !has({}) && names[0]?.[1] !== undefined).map(({ names }) => String(names));
  const needsMore = needed(later).some((name) => !needed(earlier).includes(name));
  return !earlier.when && needsMore && items.some(({ scope }) => !earlier.lacks(scope) && !later.lacks(scope));
}

/**
 * With a slip in a template's names, every item would fall through to the next. The last template may be there for items
 * that this corpus happens not to have.
 */
function idleTemplates(templates: CaseTemplate[], taken: Set<CaseTemplate>, items: Item[]): Fault[] {
  const message = 'no item takes this template; check the names in it and the templates above it, or delete it';
  const isSpare = (template: CaseTemplate): boolean =>
    template === templates.at(-1) && !template.when && ![...taken].some((other) => shadows(other, template, items));
  return templates
    .filter((each) => !taken.has(each) && !isSpare(each))
    .map(({ locate }) => ({ message, place: locate() }));
}

/** A matched file need not be a document at all. */
function readsContent(each: Each, templates: CaseTemplate[], conditions: Condition[]): boolean {
  return (
    [each.items, each.filter, each.run, each.match].some((key) => key !== undefined) ||
    conditions.some(({ readsItem }) => readsItem) ||
    templates.some(({ placeholders }) => placeholders.some(({ names }) => names.some(([name]) => name === 'item')))
  );
}

/** `locate` finds the rule's `each`. */
async function itemsIn(input: RuleInput, each: Each, locate: Locator, context: RuleContext): Promise<Item[]> {
  const read = await input.read();
  if (read.duplicateKeys) context.duplicateKeys.push(read.duplicateKeys);
  const document = each.filter
    ? await filterDocument(context.suite, each.filter, read, () => locate(['filter']))
    : read;
  const pointer = each.items ?? (each.match ? '/*' : '');
  const items = itemsOf(document, parsePointer(pointer), input.scope);
  if (items.length === 0 && !context.isCounted) {
    const lack = each.match ? 'nothing that "match" finds' : `no item at ${pointer}`;
    const message = `has ${lack}, so it makes no case; correct it, or leave it out of "files"; ${STATE_THE_COUNT}`;
    context.losses.push({ message, place: input.locate() });
  }
  return items;
}

/** A copy of the suite may lack a profile whose count is checked when it is claimed. */
function mayMakeNothing(rule: Rule, { suite }: RuleContext): boolean {
  const counted: Json[] = countedProfiles(suite.settings);
  const templates = [rule.case ?? {}].flat() as JsonObject[];
  return templates.every(({ requires_capabilities = [] }) =>
    [requires_capabilities].flat().some((name) => counted.includes(name)),
  );
}

/** Makes the cases of the rule that `at` finds. */
export async function expandRule(
  rule: Rule,
  at: Locator,
  context: RuleContext,
  faults: Fault[],
): Promise<CaseSource[]> {
  const { expressions } = context.suite;
  const templates = await caseTemplates(rule, below(at, 'case'), expressions);
  const isOptional = mayMakeNothing(rule, context);
  const source = await chooseSource(rule.each, below(at, 'each'), context, isOptional);
  if (!source) return [];
  const { each, locate, inputs } = source;
  const when = each.when ? await compileCondition(each.when, below(locate, 'when'), expressions) : undefined;
  const siblings = siblingsOf(each, below(locate, 'beside'), context);
  const conditions = [when, ...templates.map((template) => template.when)].flatMap((condition) => condition ?? []);
  refuseSlipsInSiblings(templates, conditions, siblings);
  const reads = templates.length === 0 || readsContent(each, [...templates, ...siblings], conditions);
  const taken = new Set<CaseTemplate>();
  const faultsBefore = faults.length;
  const selected: Item[][] = [];
  const cases: CaseSource[][] = [];
  let itemCount = 0;
  for (const input of inputs) {
    await collecting(faults, async () => {
      const items = reads ? await itemsIn(input, each, locate, context) : [input];
      itemCount += items.length;
      await addSiblings(items, siblings);
      selected.push(when ? await when.select(items) : items);
      cases.push(await casesOf(selected.at(-1) as Item[], templates, taken));
    });
  }
  const all = cases.flat();
  if (faults.length > faultsBefore || (isOptional && all.length === 0)) return all;
  if (all.length === 0) {
    const key = itemCount > 0 ? 'when' : each.match && !each.items ? 'match' : 'items';
    throw new SetupError(`the rule makes no case, as "${key}" selects no item; check it`, locate([key]));
  }
  faults.push(...context.losses);
  if (!context.ofPreset)
    faults.push(
      ...siblings.flatMap((sibling) => sibling.faults()),
      ...idleTemplates(templates, taken, selected.flat()),
    );
  const leftOut = itemCount - all.length;
  if (leftOut > 0)
    context.notes.push({
      message: `"when" leaves out ${leftOut} of ${plural(itemCount, 'item')}`,
      place: locate(['when']),
    });
  if (each.run) context.printed.push({ command: each.run, cases: all });
  return all;
}
