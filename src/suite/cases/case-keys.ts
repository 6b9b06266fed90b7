import * as z from 'zod/mini';
import {
  checked,
  flag,
  name,
  names,
  optional,
  record,
  seconds,
  text,
  variables,
  word,
  workName,
} from '../formats/schema-parts.ts';
import { CONTENT_KEYS, content, textOr } from './content.ts';

function idProblem(id: string): string | undefined {
  if (/[\p{Cc}\p{Cs}]/u.test(id)) return 'an id may not hold a control character';
  if (id.includes('*') || id.includes(' #'))
    return 'an id may not hold "*" or " #", which have a meaning in lists of ids';
  if (id !== id.trim()) return 'an id may not start or end with a space';
  return /(^|\/)\.{0,2}(\/|$)/.test(id) ? 'an id may not have an empty, "." or ".." step between slashes' : undefined;
}

const literal = optional(word, 'Text that is passed as it is: no placeholder is replaced, and it is no path.');
const argument = checked(textOr({ file: CONTENT_KEYS.file, literal }), (value) =>
  typeof value === 'string' && value.includes('\0') ? 'an argument cannot hold a NUL; use stdin' : undefined,
);

/** All but `id` and `expect`. */
export const CASE_KEYS = {
  description: optional(text, 'What the case checks. Shown when it fails.'),
  tier: optional(name, 'The level of conformance that the case belongs to.'),
  tags: optional(names, 'For selecting with --tag.'),
  requirements: optional(names, 'The ids of the requirements that the case covers.'),
  requires_capabilities: optional(names, 'The case is skipped unless the implementation claims them all.'),
  skip: optional(name, 'Why the case is not run. Reported as a gap, never as a pass.'),
  live: optional(flag, 'The case gets the secrets, and is skipped without --allow-live.'),
  command: optional(name, 'The subcommand, or the tool that stands for {tool}.'),
  args: optional(
    z.array(argument),
    "The arguments. {file} is passed as that file's absolute path, and {literal} as it is.",
  ),
  path_args: optional(flag, 'False: arguments that name files are passed as they are, not as absolute paths.'),
  fixture_dir: optional(name, "The case's input folder, relative to the suite's root."),
  stdin: optional(content, 'What the implementation reads. Default: nothing.'),
  env: optional(variables, 'Extra environment variables.'),
  timeout: optional(seconds, 'Seconds. Default: 60.'),
  isolate: optional(flag, 'Run in a fresh copy of fixture_dir, with a fixed environment.'),
  files: optional(record(workName, content), 'Files written into the work folder first. Implies isolate.'),
  full: optional(z.array(workName), 'Names made as links to /dev/full. Implies isolate.'),
  stdout_full: optional(flag, 'Send stdout to /dev/full. Implies isolate.'),
  home: optional(workName, 'A folder made in the work folder to be HOME, so that goldens see it. Implies isolate.'),
  golden_impl: optional(name, "The named implementation that this case's golden is recorded from."),
};

export const caseId = checked(word, idProblem).check(
  z.describe("Unique in the suite. Default for a file with one case: the file's path."),
);

export type CaseKeys = z.output<z.ZodMiniObject<typeof CASE_KEYS>>;
