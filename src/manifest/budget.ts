import { MIB } from '../base/limits.ts';
import { byId } from '../base/text/id-order.ts';
import type { Result } from './schema.ts';

/** The bytes that all results of a manifest together may spend on each key that grows with what a program prints. */
export const BUDGETS = {
  problems: 32 * MIB,
  diff: 32 * MIB,
  input: 16 * MIB,
  expected: 8 * MIB,
  stdout: 16 * MIB,
  read_back: 4 * MIB,
  stderr: 16 * MIB,
  response: 16 * MIB,
  raised_at: 16 * MIB,
  reproduce: 32 * MIB,
  metrics: 32 * MIB,
  unmapped: 16 * MIB,
  rule_errors: 16 * MIB,
} as const satisfies Partial<Record<keyof Result, number>>;

type Key = keyof typeof BUDGETS;

interface Claim {
  result: Result;
  rank: number;
  bytes: number;
}

interface Account {
  key: Key;
  budget: number;
  claims: Claim[];
  /** The first claim that did not fit. Later ones can only take more room before it. */
  refused?: Claim;
  /** The bytes that were taken in since the claims were last weighed. */
  unsettled: number;
}

/** Regressions are served first, then other failures, then the rest. The known failures must be applied already. */
export function rankOf({ ok }: Result, regressed: boolean): number {
  if (regressed) return 0;
  return ok ? 2 : 1;
}

/** Frees the evidence of a result that is held through a run only for its outcome. */
export function dropEvidence(result: Result): void {
  for (const key of Object.keys(BUDGETS) as Key[]) if (key in result) result[key] = undefined;
}

function leaveOut(key: Key, { result, bytes }: Claim): void {
  result[key] = undefined;
  // Sorted, since the order in which keys run out of room depends on the order in which cases end.
  result.left_out = Object.fromEntries(Object.entries({ ...result.left_out, [key]: bytes }).sort());
}

function inOrder(a: Claim, b: Claim): number {
  return a.rank - b.rank || byId(a.result, b.result);
}

function settle(account: Account): void {
  const { key, claims } = account;
  claims.sort(inOrder);
  let room = account.budget;
  let served = 0;
  for (const claim of claims) {
    room -= claim.bytes;
    if (room < 0) leaveOut(key, claim);
    else served++;
  }
  account.refused = claims[served] ?? account.refused;
  claims.length = served;
  account.unsettled = 0;
}

/**
 * Results are served by rank and then by id. From the first whose value does not fit, that key is taken out of the
 * results themselves. The outcome does not depend on the order of `add`, and a value that a shard left out still counts
 * with its size, so any number of jobs or shards keeps the same values.
 */
export class ManifestBudget {
  private readonly accounts = new Map<string, Account>();

  constructor(budgets: Partial<Record<Key, number>> = BUDGETS) {
    for (const [key, budget] of Object.entries(budgets))
      this.accounts.set(key, { key: key as Key, budget, claims: [], unsettled: 0 });
  }

  add(result: Result, rank: number): void {
    for (const name in result.left_out ? BUDGETS : result) {
      const account = this.accounts.get(name);
      if (!account) continue;
      const { key, budget, claims, refused } = account;
      const value = result[key];
      const bytes = result.left_out?.[key] ?? (value === undefined ? 0 : Buffer.byteLength(JSON.stringify(value)));
      if (bytes === 0) continue;
      const claim = { result, rank, bytes };
      // A value that could never fit must not cost the later ones their room.
      if (bytes > budget || (refused && inOrder(refused, claim) < 0)) leaveOut(key, claim);
      else claims.push(claim);
      // Settling along the way keeps memory close to the budget.
      if (result[key] !== undefined) account.unsettled += bytes;
      if (account.unsettled > budget / 4) settle(account);
    }
  }

  /** Leaves out what does not fit. Call it after the last `add`. */
  settle(): void {
    this.accounts.forEach(settle);
  }
}
