import type { Path } from '../json/pointer.ts';
import { nestedCase } from '../suite/cases/nested.ts';
import { judge } from './judge.ts';
import type { Expectation, Judgement, Kind, Kinds, Observation, PreparedCase } from './kind.ts';

/** An expectation that is nested in a case's own, at a path that its kind's `nested` gives. */
export class NestedExpectation {
  readonly kind: Kind;
  readonly prepared: PreparedCase;

  constructor(outer: PreparedCase, path: Path, kinds: Kinds) {
    this.prepared = { ...outer, testCase: nestedCase(outer.testCase, path) };
    this.kind = kinds[this.prepared.testCase.expect.kind] as Kind;
  }

  /** The observation as it would be if this expectation stood alone. Another one may have kept the real paths in it. */
  view(observation: Observation): Observation {
    const { suite, testCase, namePaths } = this.prepared;
    if (this.kind.observing?.(testCase, suite).realPaths) return observation;
    return { ...observation, stdout: namePaths(observation.stdout), stderr: namePaths(observation.stderr) };
  }

  /** Throws a SuiteError. The result's `judge` takes every step, from the exit code on, and gives a fault as a failure. */
  async load(): Promise<Expectation> {
    const expectation = await this.kind.expectation(this.prepared);
    return {
      ...expectation,
      judge: (observation): Promise<Judgement> => judge(this.prepared, expectation, this.view(observation)),
      leniency: (right, wrong) => expectation.leniency(this.view(right), this.view(wrong)),
    };
  }
}
