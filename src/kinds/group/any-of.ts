import type { Fault } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import { firstProblems } from '../../compare/problems.ts';
import type { ENDING_KEYS, Keys, STDOUT_KEY } from '../../judge/expect-keys.ts';
import { acceptsExit, exitCodesText } from '../../judge/judge.ts';
import type { Expectation, Failure, Judgement, Kind, Kinds } from '../../judge/kind.ts';
import type { Case, Expect } from '../../suite/model.ts';
import { codesOf, groupKind, type Judged, judgeMembers, type Member } from './group.ts';

/** The later the step at which a member failed, the likelier it is the one that the implementation meant. */
const PROGRESS: Partial<Record<Failure['reason'], number>> = { 'bad-output': 1, schema: 2, verdict: 3, mismatch: 3 };

function progressOf({ failure }: Judged): number {
  return PROGRESS[(failure as Failure).reason] ?? 0;
}

function summaryOf(judged: Judged): string {
  const { member, failure } = judged;
  // A member's own words for another exit code would speak of a must-reject case, or of a crash.
  if (progressOf(judged) === 0) return `${member.label} needs ${exitCodesText(member.exitCodes)}`;
  return `against ${member.label}: ${failure?.problems.slice(0, 2).join(' ')}`;
}

function noneHolds(judged: Judged[]): Judgement {
  const [{ member, ...nearest }, ...others] = judged.toSorted((a, b) => progressOf(b) - progressOf(a)) as [
    Judged,
    ...Judged[],
  ];
  const failure = nearest.failure as Failure;
  const heading = others.length ? [`none of the ${judged.length} right answers fits; against ${member.label}:`] : [];
  const problems = [...heading, ...failure.problems, ...firstProblems(others.map(summaryOf))];
  return { ...nearest, failure: { ...failure, problems } };
}

function firstThatHolds(judged: Judged[]): Judgement {
  const held = judged.find(({ failure }) => !failure);
  if (!held) return noneHolds(judged);
  const { member, ...judgement } = held;
  return { ...judgement, chose: [member.name, judgement.chose].filter(Boolean).join('/') || undefined };
}

function expectation(members: Member[]): Expectation {
  return {
    exitCodes: codesOf(members),
    judge: (observation) => judgeMembers(members, observation, firstThatHolds),
    async leniency(right, wrong): Promise<string> {
      for (const member of members) {
        if (!(await member.judge(right)).failure && !(await member.judge(wrong)).failure)
          return member.leniency(right, wrong);
      }
      return 'any_of';
    },
    exitLeniency: 'any_of',
  };
}

type AnyOfCase = Case<{ any_of?: (Expect & Keys<typeof ENDING_KEYS & typeof STDOUT_KEY>)[] }>;

/** A refusal that lacks its exit_code accepts every answer, however wrong. */
function catchAllWarnings({ id, expect: { any_of = [] }, locate }: AnyOfCase): Fault[] {
  const index = any_of.findIndex(
    ({ kind, exit_code, stdout_matches, stderr_matches }) =>
      kind === 'exit-only' && (exit_code ?? stdout_matches ?? stderr_matches) === undefined,
  );
  if (index < 0 || !any_of.some(({ exit_code = 0 }, at) => at !== index && acceptsExit(exit_code, 0))) return [];
  const message =
    `${quoted(id)}: this member accepts any output with exit code 0, so no wrong answer fails; ` +
    'if it stands for a refusal, give it its exit_code, and otherwise write exit_code: 0';
  return [{ message, place: locate(['expect', 'any_of', String(index)]) }];
}

export function anyOf(kinds: () => Kinds): Kind {
  const description = 'Whole expectations, of which one must hold.';
  const group = { key: 'any_of', description, heading: 'any of', alternatives: true, expectation };
  return {
    ...groupKind(group, kinds),
    manyAnswers: true,
    check: async (cases) => ({ faults: [], warnings: (cases as AnyOfCase[]).flatMap(catchAllWarnings) }),
  };
}
