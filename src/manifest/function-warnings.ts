import { groupBy } from '../base/group.ts';
import { compareIds } from '../base/text/id-order.ts';
import { plural } from '../base/text/visible.ts';
import type { Result } from './schema.ts';

// Stored manifests hold these openings, and `merge` knows a shard's warnings by them.
const NOT_UTF8 = 'the library never saw some inputs: ';
const UNDECLARED = 'a refusal may be undeclared: ';
const MOST_TYPES = 5;

export function isFunctionWarning(warning: string): boolean {
  return warning.startsWith(NOT_UTF8) || warning.startsWith(UNDECLARED);
}

function notUtf8Warnings(results: readonly Result[]): string[] {
  const { length } = results.filter(({ not_utf8 }) => not_utf8);
  if (length === 0) return [];
  return [
    `${NOT_UTF8}${plural(length, 'case')} passed because the input was not UTF-8, which "text" and "json" refuse. ` +
      'To leave that to the library, give it "bytes"',
  ];
}

/** The most frequent classes first. A known failure needs no advice. */
function undeclaredWarnings(results: readonly Result[]): string[] {
  const errors = results.flatMap(({ status, undeclared }) => (status === 'failed' && undeclared) || []);
  return [...groupBy(errors, ({ type }) => type)]
    .sort(([a, these], [b, those]) => those.length - these.length || compareIds(a, b))
    .slice(0, MOST_TYPES)
    .map(([type, same]) => {
      const { line, fault } = same[0] as (typeof errors)[number];
      const advice = fault ? 'That is most often a bug. Only if it is' : 'If that is';
      return (
        `${UNDECLARED}${plural(same.length, 'must-reject case')} crashed with ${type}. ` +
        `${advice} how the library refuses, put this in the function's file: ${line}`
      );
    });
}

export function functionWarnings(results: readonly Result[]): string[] {
  return [...undeclaredWarnings(results), ...notUtf8Warnings(results)];
}
