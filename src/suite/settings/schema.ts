import * as z from 'zod/mini';
import { isObject } from '../../json/value.ts';
import { CASE_KEYS, expectOfAnyKind, type KindKeys } from '../cases/case-schema.ts';
import { COMMIT, pathProblem, urlProblem } from '../fetch/address.ts';
import {
  checked,
  choice,
  command,
  exitCodes,
  flag,
  json,
  keys,
  masks,
  name,
  names,
  number,
  oneKeyOf,
  optional,
  pointer,
  preprocessed,
  record,
  regex,
  seconds,
  someOf,
  text,
  variables,
  withoutIgnored,
  word,
  workName,
} from '../formats/schema-parts.ts';

function named<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> {
  return preprocessed(withoutIgnored, record(z.string(), schema));
}

/** This mapping is passed on untouched, so that its keys keep their order. */
const mapping = checked(json, (value) => (isObject(value) ? undefined : 'expected a mapping of keys to values')).check(
  z.meta({ type: 'object' }),
);
const substitutions = record(z.string().check(z.minLength(1, 'a token may not be empty')), word);

export const ruleMap = record(
  regex,
  z.union([name, z.null()], 'expected a requirement id, or null to ignore the message'),
);

const findings = keys({
  exit_code: optional(exitCodes, 'The exit codes of a validator that did its work. Default: [0, 1].'),
  from: optional(
    z.union([choice(['stdout', 'stderr']), keys({ file: workName })], 'expected stdout, stderr or {file: NAME}'),
    'Where the messages are: stdout (the default), stderr, or {file: NAME} in the work folder.',
  ),
  pointer: optional(pointer, 'For JSON: where each message is. Default: /findings/*/rule.'),
  pattern: optional(regex, "For text: each match's first group is a message."),
  map: optional(z.union([name, mapping]), '{regex: requirement id or null}, or a file of that. The first match wins.'),
});

const implementationKeys = keys({
  run: optional(command, "The command, relative to this file. {tool} stands for a case's command."),
  function: optional(name, 'In place of run: a file with a function to test, relative to this file.'),
  interpreter: optional(command, 'What runs the function. Default: node, python3, ruby or php.'),
  worker: optional(command, 'In place of run: a program that calls a function for each case.'),
  path: optional(z.union([name, names]), 'Folders put first on PATH.'),
  env: optional(variables, 'Extra environment variables. {root} and {here} may be used.'),
  version: optional(command, 'A command whose first line of output goes in the label.'),
  capabilities: optional(names, 'What it claims, in place of what its manifest says. Empty: all but must_claim.'),
  batch: optional(flag, 'Whether it speaks the batch protocol.'),
  substitutions: optional(substitutions, "Tokens, over the suite's."),
  findings: optional(
    checked(findings, (value) =>
      value.pointer !== undefined && value.pattern !== undefined ? 'give pointer or pattern, not both' : undefined,
    ),
    "How to read a validator's messages.",
  ),
  variants: optional(record(z.string(), word), '{NAME: TEXT}: what {variant} in run stands for. Default: the name.'),
  crash_matches: optional(regex, 'A case is a crash when stderr matches this.'),
  refusals: optional(names, 'The error classes by which it refuses input. Any other uncaught error is a crash.'),
});

const implementation = checked(
  implementationKeys,
  (value) =>
    oneKeyOf(value, ['run', 'function', 'worker']) ??
    (value.interpreter && !value.function ? 'interpreter goes with function; put it first in the command' : undefined),
);

const filter = checked(
  keys({
    jsonata: optional(name, 'A JSONata expression, from JSON to JSON.'),
    run: optional(command, 'A command, from stdin to stdout, relative to this file.'),
    module: optional(
      name,
      'A JavaScript file, relative to this one, whose default export takes a value and gives one.',
    ),
  }),
  (value) => oneKeyOf(value, ['jsonata', 'run', 'module']),
);

const service = checked(
  keys({
    serve: optional(name, "A folder to serve over HTTP, relative to the suite's root."),
    run: optional(command, 'A command that listens on 127.0.0.1 at {port}, relative to this file.'),
    timeout: optional(seconds, 'Seconds that the command may take to get ready. Default: 60.'),
    per_case: optional(flag, 'True: the command starts for each case, in its work folder, and ends with it.'),
  }),
  (value) => {
    const problem = oneKeyOf(value, ['serve', 'run']);
    const stray = (['timeout', 'per_case'] as const).find((key) => value[key]);
    if (problem || value.run === undefined) return problem ?? (stray && `${stray} goes with run`);
    return String(value.run).includes('{port}') ? undefined : 'put {port} in run, to tell the server where to listen';
  },
);
const serviceName = z.string().check(z.regex(/^[\w-]+$/, 'expected a name of letters, digits, "_" and "-"'));

const SIBLING_KEYS = {
  text: optional(name, 'Its text.'),
  json: optional(name, 'Its value, as JSON, or as YAML by its name.'),
  json_row: optional(name, 'The list of the JSON documents that stand in it one after another.'),
  exists: optional(name, 'Whether it is there.'),
};
const sibling = checked(keys(SIBLING_KEYS), (value) => oneKeyOf(value, Object.keys(SIBLING_KEYS)));

const withGroups = checked(regex, (source) =>
  /\(\?<[^=!]/.test(source) ? undefined : 'name each part to keep, as in (?<input>.*)',
);

const eachKeys = keys({
  files: optional(name, 'A glob. One that ends in / matches folders.'),
  run: optional(command, 'A command that prints JSON.'),
  listed_in: optional(name, 'Keep only the files that this list names, relative to the list.'),
  match: optional(
    withGroups,
    'A regular expression. Each match in a text file is an item, with its named groups as keys.',
  ),
  heading: optional(
    withGroups,
    'A regular expression. An item also gets the named groups of its last match before it.',
  ),
  replace: optional(substitutions, '{TEXT: REPLACEMENT}, for the text of each group.'),
  prose: optional(flag, 'True: other text lies between the matches, and is no fault.'),
  filter: optional(name, 'The name of a filter that reshapes each document, or each list of matches.'),
  items: optional(pointer, 'A JSON Pointer with * to the items of each document.'),
  beside: optional(named(sibling), 'Other files of an item: {NAME: {text, json, json_row or exists: PATH}}.'),
  when: optional(name, 'A JSONata condition. Items for which it does not hold are left out.'),
});

export type Each = z.output<typeof eachKeys>;

const GOES_WITH = { listed_in: 'files', match: 'files', heading: 'match', replace: 'match', prose: 'match' } as const;

const each = checked(eachKeys, (value) => {
  const alone = Object.entries(GOES_WITH).find(([key, other]) => key in value && !(other in value));
  return oneKeyOf(value, ['files', 'run']) ?? alone?.join(' goes with ');
});

const rule = keys({
  each: z
    .union([someOf(each), each], 'expected a mapping of keys to values, or a list of them')
    .check(z.describe('Where the items come from. Of a list, the first whose files exist is used.')),
  case: optional(
    z.union([someOf(mapping), mapping]),
    'A template with {{names}}, or a list of which an item takes the first that fits. Default: each item is a case.',
  ),
});

export const REQUIREMENT_KEYS = {
  title: optional(text, 'Shown beside failures.'),
  url: optional(text, 'Where the standard says it.'),
};
export const requirementTable = named(keys(REQUIREMENT_KEYS));
export const requirementSource = keys({
  file: name.check(z.describe('A JSON, YAML or .xlsx file.')),
  filter: optional(name, 'The name of a filter that makes {ID: {title, url}} from it.'),
});

const path = checked(name, pathProblem);

const caseCount = number(z.number().check(z.positive('expected a number of cases above 0')));

const corpusKeys = keys({
  url: optional(name, 'Where it is published. Default: the repository.'),
  holds: optional(
    z.array(z.union([name, someOf(name)], 'expected a path, or a list of paths')),
    "Paths that must exist in the suite's root. Of a list inside, one must.",
  ),
  repository: optional(checked(name, urlProblem), 'The git URL to fetch it from: https, ssh or file.'),
  commit: optional(
    checked(name, (value) => (COMMIT.test(value) ? undefined : 'expected a commit, with all its digits')),
    'The commit to fetch.',
  ),
  folder: optional(path, "The suite's root within the repository. Default: its top."),
  paths: optional(z.array(path), 'What to fetch besides the paths of holds. * stands for any part of a name.'),
  cases: optional(caseCount, 'How many cases the suite has. Any other number is an error. This key may stand alone.'),
  contains: optional(
    z.record(z.string(), z.array(name)),
    '{FILE: [TEXT]}. A file of holds in the current folder that lacks one of its texts is not the corpus.',
  ),
});

const corpus = checked(corpusKeys, (value) => {
  const { url, repository, commit, folder, paths, cases, holds } = value;
  if (cases && Object.keys(value).length === 1) return undefined;
  if (!holds) return 'give holds, the paths that the corpus must have; only cases may stand alone';
  if (repository) return commit ? undefined : 'repository needs a commit';
  if (commit || folder || paths) return 'commit, folder and paths go with repository';
  return url ? undefined : 'give url, or repository and commit';
});

const about = keys({
  title: name.check(z.describe('One line: the standard, the corpus and its licence.')),
  protocol: name.check(z.describe('What a program gets and must answer, in a sentence or two.')),
  request: keys({
    command: optional(name, 'The subcommand.'),
    args: optional(z.array(word), 'The arguments.'),
    text: optional(text, 'Standard input, as text.'),
    json: optional(json, 'Standard input, as JSON.'),
  }).check(z.describe('An example of what a program gets. A new function reads these parts of its request.')),
  answer: optional(
    checked(keys({ text: z.optional(text), json: z.optional(json) }), (value) => oneKeyOf(value, ['text', 'json'])),
    'What it answers to that. Default: its output is not compared.',
  ),
  refuses: optional(name, 'What it must refuse, such as "invalid TOML". Default: nothing.'),
});

const ladder = checked(someOf(name), (tiers) =>
  new Set(tiers).size < tiers.length ? 'a tier stands twice; give each once, lowest first' : undefined,
);

const profile = keys({
  description: optional(name, 'What an implementation must do for it.'),
  cases: optional(
    caseCount,
    'How many cases it has, apart from corpus.cases. Any other number is an error if it is claimed.',
  ),
});

export const SETTINGS_KEYS = {
  preset: optional(name, 'The settings that these go over: a shipped name, ./FILE or URL#REF:FILE.'),
  name: optional(name, "Shown in every report. Default: the folder's name."),
  version: optional(name, 'Shown in every report.'),
  corpus: optional(
    corpus,
    'How many cases the suite has, the published files that it runs on, and where to fetch them.',
  ),
  about: optional(about, 'In a preset: what conform presets and conform init say of it.'),
  cases: optional(name, 'The folder of *.case.json and *.case.yaml files. Default: cases.'),
  case_filter: optional(name, 'A filter that reshapes each case of a case file, for cases in another format.'),
  golden: optional(name, 'The folder of recorded results. Default: golden.'),
  generate: optional(z.array(rule), 'Rules that make cases from files or from a command.'),
  masks: optional(masks, 'What may differ between two correct runs.'),
  filters: optional(named(filter), 'Filters by name, for project, normalize, decode and rules.'),
  requirements: optional(
    json.check(z.meta({ anyOf: [{ type: 'string' }, { type: 'object' }] })),
    '{ID: {title, url}}, the name of a file that holds that, {file, filter} that makes it from one, or one {title, url} for all.',
  ),
  ladder: optional(
    z.union([ladder, someOf(ladder)], 'expected a list of tiers'),
    'Every tier, lowest first. Reports then say which one was reached. Of several lists, the first that fits is used.',
  ),
  must_claim: optional(
    z.union([names, named(profile)], 'expected a list of names, or {NAME: {description, cases}}'),
    'The optional profiles, which run only if they are claimed: a list of capabilities, or {NAME: {description, cases}}.',
  ),
  services: optional(
    preprocessed(withoutIgnored, record(serviceName, service)),
    'Servers by name, which cases reach at {url:NAME}.',
  ),
  implementations: optional(named(implementation), 'Implementations by name, for --impl.'),
  reference: optional(name, 'The implementation that goldens are recorded from, and that runs without --impl.'),
  manifest: optional(flag, 'False: never call the manifest subcommand.'),
  prefix_args: optional(z.array(word), "Put before each case's args, for every implementation but the reference."),
  unset_env: optional(names, 'Variables removed for every case.'),
  reuse_folders: optional(flag, "True: restore a large fixture's copy for the next case. Quicker, but not exact."),
  secrets: optional(names, 'Variables given only to live cases, and hidden in all output.'),
  substitutions: optional(substitutions, 'Tokens replaced wherever placeholders are.'),
};

export type SettingsKeys = z.output<z.ZodMiniObject<typeof SETTINGS_KEYS>> & { options?: unknown };
export type About = z.output<typeof about>;
export type ImplementationKeys = z.output<typeof implementation>;
export type FilterKeys = z.output<typeof filter>;
export type ServiceKeys = z.output<typeof service>;
export type ProfileKeys = z.output<typeof profile>;
export type Rule = z.output<typeof rule>;

/** The keys of `options` are the flags, which are known only to the layers above this one. */
export function settingsSchema(kinds: KindKeys, options: z.ZodMiniType = mapping): z.ZodMiniType<SettingsKeys> {
  const defaults = keys({ ...CASE_KEYS, expect: optional(expectOfAnyKind(kinds), "Merged under each case's own.") });
  return keys({
    ...SETTINGS_KEYS,
    defaults: optional(defaults, 'Case keys that every case starts from.'),
    options: optional(options, 'In a --config file only: flags by their long names.'),
  });
}
