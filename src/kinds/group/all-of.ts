import { SuiteError } from '../../base/errors.ts';
import { firstProblems } from '../../compare/problems.ts';
import { acceptsExit } from '../../judge/judge.ts';
import type { Expectation, Failure, Judgement, Kind, Kinds } from '../../judge/kind.ts';
import { codesOf, groupKind, type Judged, judgeMembers, type Member } from './group.ts';

function failureOfAll(judged: Judged[]): Failure | undefined {
  const [first, ...others] = judged.filter(({ failure }) => failure);
  if (!first?.failure) return undefined;
  const heading =
    judged.length > 1 ? [`not all of the ${judged.length} members hold; against ${first.member.label}:`] : [];
  const more = others.map(
    ({ member, failure }) => `against ${member.label}: ${failure?.problems.slice(0, 2).join(' ')}`,
  );
  return { ...first.failure, problems: [...heading, ...first.failure.problems, ...firstProblems(more)] };
}

function allThatHold(judged: Judged[]): Judgement {
  const evaluated = judged.filter(({ verdict }) => verdict !== undefined);
  const { verdict, metrics } = evaluated.find(({ failure }) => failure) ?? evaluated[0] ?? {};
  const chose = judged.flatMap(({ chose }) => chose ?? []).join(', ') || undefined;
  return { failure: failureOfAll(judged), chose, verdict, metrics };
}

function expectation(members: Member[]): Expectation {
  const exitCodes = codesOf(members).filter((code) => members.every((member) => acceptsExit(member.exitCodes, code)));
  if (exitCodes.length === 0)
    throw new SuiteError('no exit code fits every member of all_of; each has its own exit_code, which is 0 by default');
  return {
    exitCodes,
    judge: (observation) => judgeMembers(members, observation, allThatHold),
    async leniency(right, wrong): Promise<string> {
      // Every member let the change pass. One that compares stdout is the likeliest to have been meant to catch it.
      const causes: string[] = [];
      for (const member of members) causes.push(await member.leniency(right, wrong));
      return causes.find((cause) => cause !== 'exit-only') ?? 'exit-only';
    },
    exitLeniency: members.find(({ exitLeniency }) => exitLeniency)?.exitLeniency,
  };
}

export function allOf(kinds: () => Kinds): Kind {
  const description = 'Whole expectations, which must all hold.';
  return groupKind({ key: 'all_of', description, heading: 'all of', alternatives: false, expectation }, kinds);
}
