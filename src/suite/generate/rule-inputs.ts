import { readdirSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { type Fault, messageOf, type Place, SetupError, SuiteError } from '../../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS, LIMITS } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import { isFolder, shownPath } from '../../base/paths.ts';
import { decodeText, readBytes, readText } from '../../base/read-file.ts';
import { lineIndex } from '../../base/text/line-index.ts';
import { anyOf, compileRegex } from '../../base/text/regex.ts';
import { quoted } from '../../base/text/visible.ts';
import { absoluteCommand, type Command } from '../../exec/command.ts';
import { type Found, GuardedRegex, REGEX_OPERATIONS, type Scanned } from '../../exec/expressions/regex.ts';
import { exitProblem } from '../../exec/process/endings.ts';
import { parseJsonOr } from '../../json/parse.ts';
import { type JsonObject, objectOf } from '../../json/value.ts';
import { below, type Document, type Locator, readDocument } from '../formats/document.ts';
import type { Each, Rule } from '../settings/schema.ts';
import { type Item, type RuleContext, refuseTooMany } from './items.ts';
import type { Scope } from './template.ts';

/** Tells how to show that a sign of a lost case is none. */
export const STATE_THE_COUNT = 'if no case is lost, state their number as "corpus: {cases: N}"';

/** The lines from `start` to `end` that are not blank, each without its indentation. */
function linesIn(text: string, start: number, end: number): { offset: number; line: string }[] {
  const found = text.slice(start, end).matchAll(/\S[^\n]*/g);
  return Array.from(found, ({ 0: line, index }) => ({ offset: start + index, line }));
}

/** A case that `each.match` misses is never run, so this looks for the first sign of one in the text. */
function findLostCase(
  text: string,
  { matches, headings }: Scanned,
  each: Each,
  isCounted: boolean,
): { offset: number; message: string } | undefined {
  if (each.prose && isCounted) return undefined;
  const headingLines = new Set(
    headings.flatMap(({ start, end }) =>
      linesIn(text, text.lastIndexOf('\n', start) + 1, end).map(({ offset }) => offset),
    ),
  );
  const outside = [...matches, { start: text.length }]
    .flatMap(({ start }, at) => linesIn(text, matches[at - 1]?.end ?? 0, start))
    .filter(({ offset }) => !headingLines.has(offset));
  const unmatched = !each.prose && outside.find(({ line }) => !/^(#|\/\/)/.test(line));
  if (unmatched) {
    const step = 'if a case is lost here, correct it or "match"; if the file has prose, set "prose: true"';
    return { offset: unmatched.offset, message: `nothing matches ${quoted(unmatched.line, 60)}; ${step}` };
  }

  const openings = matches.map(({ start, firstGroup }) => text.slice(start, firstGroup).trimStart());
  let common = /^[^\n]*\n?/.exec(openings[0] ?? '')?.[0] ?? '';
  for (const opening of openings) while (!opening.startsWith(common)) common = common.slice(0, -1);
  if (isCounted || !common) return undefined;
  // An opening that is a whole line may be followed by blanks or words, but is not the start of a longer word.
  const opens = ({ line }: { line: string }): boolean =>
    `${line} `.replace(/\s/g, ' ').startsWith(common.replace(/\s/g, ' '));
  // The same line may also part or close each case, as a bare fence does. A lone match has only its groups to go by.
  const inside = matches.map(({ start, end }) => linesIn(text, start, end).filter(opens));
  const captured =
    matches.length > 1
      ? []
      : (matches[0] as Found).groups.flatMap(([, group]) => linesIn(group, 0, Infinity).filter(opens));
  const usual = inside.reduce((least, { length }) => Math.min(least, length), Infinity) - captured.length;
  const stray = inside.find(({ length }) => length > usual)?.[Math.max(1, usual)] ?? outside.find(opens);
  const problem =
    'looks like the start of a case, but "match" starts none here; correct this case, the one above, or "match"';
  return stray && { offset: stray.offset, message: `${quoted(stray.line, 60)} ${problem}; ${STATE_THE_COUNT}` };
}

function itemsOfMatches(matches: Found[], headings: Found[], replacements: Record<string, string>): JsonObject[] {
  const replaced = anyOf(Object.keys(replacements));
  const replacementOf = (found: string): string => replacements[found] as string;
  let next = 0;
  return matches.map(({ start, groups }) => {
    while ((headings[next]?.end ?? Infinity) <= start) next++;
    const inherited = headings[next - 1]?.groups ?? [];
    return objectOf(inherited.concat(groups).map((group) => [group[0], group[1].replace(replaced, replacementOf)]));
  });
}

function readLines(file: string): string {
  const text = decodeText(readBytes(file), file, { mayHoldNul: true });
  // Among lines that end in LF, a CRLF is what its case is about.
  const lines = /(?<!\r)\n/.test(text) ? text : text.replaceAll('\r\n', '\n');
  // An editor may drop the last line's end, and the last case must not go with it.
  return lines === '' || lines.endsWith('\n') ? lines : `${lines}\n`;
}

/** Reads a file as the list of the matches of `each.match`. `locate` finds the rule's `each`. */
async function readMatches(file: string, each: Each, locate: Locator, context: RuleContext): Promise<Document> {
  const text = readLines(file);
  const patterns = [each.match, each.heading].flatMap((source) => (source ? [compileRegex(source, 'dgm')] : []));
  const regex = new GuardedRegex(each.heading ? '"match" or "heading"' : '"match"', ...patterns);
  const refuse = (error: unknown): never => {
    if (!(error instanceof SuiteError)) throw error;
    throw new SetupError(`cannot read ${shownPath(file)}: ${messageOf(error)}`, locate(['match']));
  };
  // A preset's expressions are known to end, and starting the thread would take a tenth of a quick run.
  const scanned = context.ofPreset
    ? REGEX_OPERATIONS.scan(patterns, [text, LIMITS.cases])
    : await regex.apply(context.suite.expressions, 'scan', [text, LIMITS.cases], LIMITS.expressionMs).catch(refuse);
  const { matches, headings } = scanned;
  const positionOf = once(() => lineIndex(text));
  const placeAt = (offset: number): Place => ({ file: shownPath(file), line: positionOf()(offset).line });
  refuseTooMany(matches.length, () => placeAt(0));
  const sign = findLostCase(text, scanned, each, context.isCounted);
  if (sign) context.losses.push({ message: sign.message, place: placeAt(sign.offset) });
  return {
    value: itemsOfMatches(matches, headings, each.replace ?? {}),
    locate: ([index] = []) => placeAt(matches[Number(index)]?.start ?? 0),
  };
}

const CHECK = 'check the rule, and that --suite names the right folder';

/** A file or folder that a rule matched, or its command's output. */
export interface RuleInput extends Item {
  read(): Promise<Document>;
}

function commandInput(command: Command, locate: Locator, { suite, launcher, sources }: RuleContext): RuleInput {
  const { root, env } = suite;
  const argv = absoluteCommand(command, { root, here: root });
  for (const path of suite.files.among(argv)) sources.add(path);
  const read = async (): Promise<Document> => {
    const launch = { argv, cwd: root, env, timeoutMs: DEFAULT_TIMEOUT_SECONDS * 1000, maxOutput: LIMITS.jsonBytes };
    const outcome = await launcher.run(launch, Buffer.alloc(0));
    const problem = exitProblem(outcome, launch);
    if (problem) throw new SetupError(`the rule's command ${problem}`, locate());
    const refuse = (message: string): never => {
      throw new SetupError(`the rule's command must print one JSON document: ${message}`, locate());
    };
    return { value: parseJsonOr(outcome.stdout, refuse, { lastKeyWins: true }), locate: () => locate() };
  };
  return { scope: {}, locate, read };
}

async function keepListed(
  files: string[],
  glob: string,
  list: string,
  { suite, sources }: RuleContext,
): Promise<string[]> {
  sources.add(list);
  // Most lines are another rule's, as the fixed start and end of the glob show sooner than a match does.
  const [start = '', ...rest] = glob.replace(/\/$/, '').split(/[!+@]?[*?[\]{}()\\]\/?/);
  const [inSuite, besideList] = [suite.files.resolved(''), suite.files.resolved(dirname(list))];
  const found = new Set(files.map(inSuite));
  const listed = new Set<string>();
  const missing: Fault[] = [];
  const lines = readText(list).split(/\r\n?|\n/);
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] as string).trim();
    if (line === '' || line.startsWith('#')) continue;
    const path = besideList(line);
    listed.add(path);
    const name = suite.files.nameOf(path);
    if (!name.startsWith(start) || !name.endsWith(rest.at(-1) ?? '') || found.has(path)) continue;
    if (!(await import('minimatch')).minimatch(name, glob.replace(/\/$/, ''), { dot: true })) continue;
    const message = `${quoted(name)} is listed but missing; restore the file, or take it off the list`;
    missing.push({ message, place: { file: shownPath(list), line: index + 1 } });
  }
  // Half a checkout would otherwise pass at 100%.
  if (missing.length && files.length) throw new SetupError(missing);
  return files.filter((file) => listed.has(inSuite(file)));
}

function scopeOf(file: string, glob: string): Scope {
  const steps = glob.replace(/\/$/, '').split('/');
  const fixed = steps.findIndex((step) => /[*?[{(]/.test(step));
  const name = file.split('/').slice(fixed).join('/');
  if (glob.endsWith('/')) return { file, dir: file, stem: posix.basename(file), name };
  const { dir, name: stem, ext } = posix.parse(file);
  return { file, dir: dir || '.', stem, name: name.slice(0, name.length - ext.length) };
}

async function matching(glob: string, root: string, locate: Locator): Promise<string[]> {
  if (/^(\/|\.\.(\/|$))/.test(glob))
    throw new SetupError(
      `${quoted(glob)} leads out of the suite; make it relative to the suite's root`,
      locate(['files']),
    );
  // Loading the library takes longer than reading a corpus that is one file.
  if (/^[\w.-]+$/.test(glob)) return readdirSync(root).includes(glob) && !isFolder(resolve(root, glob)) ? [glob] : [];
  const { findPaths } = await import('../files/find-files.ts');
  return findPaths(root, glob);
}

function fileInput(file: string, glob: string, each: Each, locate: Locator, context: RuleContext): RuleInput {
  const path = context.suite.files.resolved('')(file);
  const place = (): Place => ({ file: shownPath(path) });
  if (context.suite.files.entry(path).type === 'outside')
    throw new SetupError('leads out of the suite; put a copy there instead', place());
  context.sources.add(path);
  const read = (): Promise<Document> => (each.match ? readMatches(path, each, locate, context) : readDocument(path));
  return { scope: scopeOf(file, glob), locate: place, read };
}

/** Of a rule's `each`, which `at` finds, the first that has a command or matches a file. */
export async function chooseSource(
  written: Rule['each'],
  at: Locator,
  context: RuleContext,
  isOptional: boolean,
): Promise<{ each: Each; locate: Locator; inputs: RuleInput[] } | undefined> {
  const { root } = context.suite;
  const tried: string[] = [];
  for (const [index, each] of [written].flat().entries()) {
    const locate = Array.isArray(written) ? below(at, String(index)) : at;
    if (each.run) return { each, locate, inputs: [commandInput(each.run, () => locate(['run']), context)] };
    const glob = posix.normalize(each.files as string);
    const matched = context.globbed.get(glob) ?? (await matching(glob, root, locate));
    context.globbed.set(glob, matched);
    tried.push(quoted(glob));
    if (matched.length === 0) continue;
    const files = each.listed_in ? await keepListed(matched, glob, resolve(root, each.listed_in), context) : matched;
    if (files.length)
      return { each, locate, inputs: files.map((file) => fileInput(file, glob, each, locate, context)) };
    throw new SetupError(
      `nothing that ${quoted(glob)} matches is listed in ${each.listed_in}; ${CHECK}`,
      locate(['files']),
    );
  }
  if (isOptional) return undefined;
  throw new SetupError(`${tried.join(' or ')} matches nothing in ${shownPath(root)}; ${CHECK}`, at(['files']));
}
