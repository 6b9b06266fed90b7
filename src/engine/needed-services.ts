import { SetupError, SuiteError } from '../base/errors.ts';
import type { Placeholders } from '../implementation/placeholders.ts';
import { kindOf } from '../kinds/table.ts';
import type { Case, Suite } from '../suite/model.ts';
import { textsToFill } from '../suite/settings/services.ts';

/** The services that the case names, or `others`, which are the texts that the implementation adds to every case. */
export function neededServices(
  suite: Suite,
  testCase: Case,
  placeholders: Placeholders,
  others: readonly string[] = [],
): string[] {
  if (suite.services.size === 0) return [];
  const texts = [...others, ...textsToFill(testCase)];
  const fill = (text: string): string => {
    texts.push(text);
    return placeholders.inText(text, '');
  };
  try {
    // A dialogue also replaces placeholders in plain text and in files, which only its kind knows.
    kindOf(testCase).expected({ suite, testCase, fill });
  } catch (error) {
    // What cannot be read is reported when the case is judged.
    if (!(error instanceof SuiteError || error instanceof SetupError)) throw error;
  }
  return placeholders.servicesIn(texts);
}
