import { judge } from '../judge.ts';
import type { Kind, Mutant, Observation, PreparedCase } from '../kind.ts';
import { spread } from './spread.ts';

const MOST_MUTANTS = 200;
/** Each mutant costs as much as the response is long. */
const BYTE_BUDGET = 32 << 20;

export interface Survivor {
  id: string;
  change: string;
  cause: string;
}

function exitMutants({ ending }: Observation): Mutant[] {
  if (ending.type !== 'exit') return [];
  const others = ending.code === 0 ? [1] : [0, ending.code === 2 ? 1 : 2];
  return others.map((code) => ({
    change: `exit code ${ending.code} changed to ${code}`,
    apply: () => ({ ending: { type: 'exit', code } }),
  }));
}

/** Makes a passing observation wrong in small ways, and lists the ones that still pass. */
export async function survivorsOf(
  kind: Kind,
  prepared: PreparedCase,
  right: Observation,
): Promise<{ tried: number; survivors: Survivor[] }> {
  const expectation = await kind.expectation(prepared);
  const all = [...kind.mutants(right, prepared)];
  const files = [
    ...(right.responseFiles?.values() ?? []),
    ...(right.replies ?? []).flatMap(({ files }) => [...files.values()]),
  ];
  const size = files.reduce((sum, file) => sum + (file.type === 'file' ? file.bytes.length : 0), right.stdout.length);
  const most = Math.max(4, Math.min(MOST_MUTANTS, Math.floor(BYTE_BUDGET / size)));
  const mutants = [...exitMutants(right), ...spread(all.length, most).map((index) => all[index] as Mutant)];
  const survivors: Survivor[] = [];
  for (const { change, apply } of mutants) {
    const wrong = { ...right, ...apply() };
    if ((await judge(prepared, expectation, wrong)).failure) continue;
    const cause =
      wrong.ending === right.ending
        ? await expectation.leniency(right, wrong)
        : (expectation.exitLeniency ?? 'exit_code');
    survivors.push({ id: prepared.testCase.id, change, cause });
  }
  return { tried: mutants.length, survivors };
}
