import * as z from 'zod/mini';
import { SuiteError } from '../base/errors.ts';
import { exitPart } from '../judge/expected.ts';
import { NestedExpectation } from '../judge/judge.ts';
import type { Expectation, Judgement, Kind, Kinds, Mutant, Observation, PreparedCase } from '../judge/kind.ts';
import { nestedExpect } from '../suite/cases/case-schema.ts';
import { nestedCase } from '../suite/cases/nested.ts';
import { keys, name, optional, word } from '../suite/formats/schema-parts.ts';

interface RoundTripExpect {
  round_trip?: { command?: string; args?: string[] };
}

const PATH = ['round_trip', 'expect'];

async function expectation(prepared: PreparedCase, kinds: Kinds): Promise<Expectation> {
  const inner = await new NestedExpectation(prepared, PATH, kinds).load();
  if (inner.exitCodes === 'nonzero' || [inner.exitCodes].flat().some((code) => code !== 0))
    throw new SuiteError('an answer that is refused has made no round trip; take exit_code out of round_trip');
  return {
    exitCodes: 0,
    async judge({ readBack }): Promise<Judgement> {
      if (!readBack) throw new SuiteError('the answer was not read back');
      // A function skips input that is not UTF-8, but this input is its own answer.
      const judgement: Judgement =
        readBack.ending.type === 'skipped'
          ? { failure: { reason: 'bad-output', problems: ['the answer is not UTF-8'] } }
          : await inner.judge(readBack);
      const { failure } = judgement;
      if (!failure) return judgement;
      const problems = ['step 2 of the round trip, reading back, failed:', ...failure.problems];
      return { ...judgement, failure: { ...failure, problems } };
    },
    endingHeading: 'step 1 of the round trip, answering, failed:',
    leniency: (right, wrong) => inner.leniency(right.readBack as Observation, wrong.readBack as Observation),
  };
}

/** An answer that has many right forms is judged by what the same implementation reads from it. */
export function roundTrip(kinds: () => Kinds): Kind<RoundTripExpect> {
  const request = keys({
    command: optional(name, 'The subcommand of the second request. Default: none.'),
    args: optional(z.array(word), 'Its arguments, which are never made paths. Default: none.'),
    expect: nestedExpect(kinds).check(z.describe('What must come back.')),
  });
  return {
    keys: { round_trip: optional(request, 'Sends the answer to the implementation again, and judges what returns.') },
    impliedBy: 'round_trip',
    standsAlone: 'it makes a second request',
    manyAnswers: true,
    nested: ({ round_trip }) => (round_trip ? [PATH] : []),
    problem: ({ expect }) => (expect.round_trip ? undefined : 'give the second request under expect.round_trip'),
    // The answer goes back as it was given, with any real paths in it.
    observing: ({ expect }) => ({ realPaths: true, readBack: expect.round_trip }),
    expectation: (prepared) => expectation(prepared, kinds()),
    expected(written): ReturnType<Kind['expected']> {
      const testCase = nestedCase(written.testCase, PATH);
      const parts = (kinds()[testCase.expect.kind] as Kind).expected({ ...written, testCase });
      return [exitPart(), { what: 'an answer that is read back as', parts }];
    },
    *mutants({ readBack }, prepared): Generator<Mutant> {
      const nested = new NestedExpectation(prepared, PATH, kinds());
      for (const { change, apply } of readBack ? nested.kind.mutants(readBack, nested.prepared) : [])
        yield {
          change: `read back, ${change}`,
          apply: () => ({ readBack: { ...(readBack as Observation), ...apply() } }),
        };
    },
  };
}
