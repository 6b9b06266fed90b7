import { refuseFaults, withContext } from '../engine/context.ts';
import { stringifyJson } from '../json/stringify.ts';
import { keysOfCase } from '../suite/cases/collect.ts';
import type { Case } from '../suite/model.ts';
import { selectCases, shardOf } from '../suite/select.ts';
import type { RunOptions } from './options/options.ts';

/** The cases that a run with these options would have. */
export function listCases(options: RunOptions): Promise<Case[]> {
  return withContext(options, undefined, ({ suite }) => {
    refuseFaults(suite);
    return shardOf(selectCases(suite, options), options.shard);
  });
}

/** The case as its author could have written it, with the defaults filled in. */
export function caseAsJson(testCase: Case): string {
  return stringifyJson(keysOfCase(testCase));
}
