import { summarize } from '../../src/manifest/summary.ts';

/** A result with this id and status. A failed or known-failing one is a mismatch unless `rest` says otherwise. */
export function result(id, status = 'passed', rest = {}) {
  const ok = ['passed', 'skipped', 'known-failure'].includes(status);
  const reason = ['failed', 'known-failure'].includes(status) ? { reason: 'mismatch' } : {};
  return { id, tier: null, ok, status, ...reason, duration_ms: 1, ...rest };
}

export function many(count, prefix, status = 'passed', rest = {}) {
  return Array.from({ length: count }, (_, at) => result(`${prefix}${at + 1}`, status, rest));
}

export function manifest(results, rest = {}) {
  const complete = results.every(({ status }) => status !== 'not-run');
  return {
    format: 1,
    implementation: 'calc@1.2.0',
    manifest: null,
    suite: { name: 'sums', version: '2.0', digest: `sha256:${'a'.repeat(64)}` },
    ran_at: '2026-04-26T15:00:00Z',
    tiers: [...new Set(results.flatMap(({ tier }) => tier ?? []))],
    shard: null,
    ok: results.every(({ ok }) => ok),
    complete,
    summary: summarize(results),
    digest: `sha256:${'b'.repeat(64)}`,
    results,
    ...rest,
  };
}

export const WRONG_NUMBER = {
  tier: '1',
  location: { file: 'golden/exponent.json', line: 3 },
  requirements: ['R1'],
  problems: ['/value: expected 1e+21, got 1000'],
  diff: '- [1e+21]\n+ [1000]',
  stderr: 'first\nsecond',
  exit_code: 0,
  reproduce: './calc < fixtures/exponent.json',
};

export const REQUIREMENTS = [
  { id: 'R1', title: 'Numbers', url: 'https://example.org/spec#numbers', cases: 1 },
  { id: 'R2', title: 'Dates', url: 'https://example.org/spec#dates', cases: 0 },
];

/** One case of each status that a complete run can have, and one error. */
export function mixedRun(rest = {}) {
  const results = [
    result('a/crash', 'failed', { tier: '2', reason: 'crash', problems: ['killed by SIGSEGV'] }),
    result('a/exponent', 'failed', WRONG_NUMBER),
    result('a/x', 'passed', { tier: '1' }),
    result('b/full', 'skipped', { tier: '2', note: 'there is no /dev/full' }),
    result('b/known', 'known-failure', { tier: '2', note: 'rounding' }),
    result('b/x', 'unexpected-pass', { tier: '2', location: { file: 'known.txt', line: 2 } }),
  ];
  return manifest(results, { requirements: REQUIREMENTS, ...rest });
}

/** A run with `text` wherever a manifest can hold text. */
export function runFullOf(text) {
  const everywhere = { tier: text, note: text, description: text, tags: [text], requirements: [text] };
  const evidence = {
    ...everywhere,
    problems: [text, text],
    diff: `- ${text}\n+ ${text}\n${text}`,
    location: { file: text, line: 1 },
    stderr: text,
    reproduce: text,
    verdict: text,
    metrics: { [text]: text },
    unmapped: [text],
  };
  const results = [
    result(text, 'failed', evidence),
    result(`1${text}`, 'failed', { ...evidence, reason: 'crash' }),
    result(`2${text}`, 'passed', everywhere),
    result(`3${text}`, 'skipped', everywhere),
    result(`4${text}`, 'known-failure', evidence),
    result(`5${text}`, 'unexpected-pass', everywhere),
  ];
  return manifest(results, {
    implementation: text,
    command: text,
    platform: text,
    ran_at: text,
    suite: { name: text, version: text, digest: text },
    digest: text,
    selection: { patterns: [text], exclude: [text], tiers: [text], tags: [text], cases: 6 },
    warnings: [text],
    requirements: [
      { id: text, title: text, url: text, cases: 6 },
      { id: `1${text}`, title: text, url: text, cases: 0 },
    ],
    scores: [{ rule: text, variant: text, tp: 1, fp: 0, fn: 0, tn: 0 }],
    changes: { regressed: [text], fixed: [`2${text}`], added: [`1${text}`], removed: [`6${text}`] },
  });
}

export function joined(pieces) {
  return [...pieces].join('');
}
