import { quoted } from '../base/text/visible.ts';
import type { WrittenCase } from './kind.ts';

/** The file of the work folder that is judged in place of stdout, if one is. */
export function responseFileOf({ testCase, promisedFile }: WrittenCase): string | undefined {
  return promisedFile ?? testCase.expect.response_file;
}

/** What a message calls the response. */
export function responseName(written: WrittenCase): string {
  const name = responseFileOf(written);
  return name === undefined ? 'stdout' : `the file ${quoted(name)}`;
}
