import { pathArgument } from '../suite/cases/inputs.ts';
import type { Case, Suite } from '../suite/model.ts';
import type { Implementation } from './implementation.ts';

/** Whether this validator answers the case in a file, for which the case needs a work folder. */
export function reportsInFile({ messages }: Implementation, { inputs }: Case): boolean {
  return messages.file !== undefined && inputs.labels !== undefined;
}

/** The case as it would be written for this implementation alone. */
export function caseFor(implementation: Implementation, testCase: Case, suite: Suite): Case {
  if (!reportsInFile(implementation, testCase)) return testCase;
  // An isolated case's plain arguments are passed as they are, and these must still lead to the suite's files.
  const args = testCase.args?.map((argument) => {
    const path = typeof argument === 'string' ? pathArgument(argument, testCase, suite) : undefined;
    return path === undefined ? argument : { file: `./${suite.files.nameOf(path)}` };
  });
  const expect = { ...testCase.expect, response_file: testCase.expect.response_file ?? implementation.messages.file };
  return { ...testCase, args, expect, isolate: true };
}
