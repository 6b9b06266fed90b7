import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { defaultName, nameWords } from '../../src/action/leg.ts';
import { mergeShards } from '../../src/manifest/merge.ts';
import { passes } from '../../src/manifest/summary.ts';
import { ROOT, read, suite } from '../support/conform.ts';
import { CURRENT_RUN, startRestService, TOKEN } from '../support/rest-service.mjs';
import { startResultsService } from '../support/results-service.mjs';
import { echoCases, messages, pullRequestEvent, startStep, step, unzip } from './step.ts';

const letters = (...more) => suite(echoCases(...more, 'a', 'b', 'c', 'd'), { name: 'letters' });
/** On main, `a` fails. So a step that fails only `a` is green with a baseline, and red with none. */
const AS_MAIN = { implementation: 'sed s/a/x/', name: 'tool' };
const shard = (v, part) => [{ shard: `${part}/2` }, { matrix: { v, part } }];
const MAIN = {
  whole: [],
  fixed: [{ implementation: 'cat' }, { attempt: 2 }],
  new1: shard('new', 1),
  new2: shard('new', 2),
};
const uploads = {};

beforeAll(async () => {
  const upload = async ([name, [inputs, options]]) => {
    const service = await startResultsService();
    await step(letters(), { ...AS_MAIN, ...inputs }, { ...options, service });
    [uploads[name]] = service.artifacts;
  };
  await Promise.all(Object.entries(MAIN).map(upload));
}, 200_000);

/** A real upload as if that run had made it, with these changes to its record, its manifest and its files. */
function artifact(which, run, { leg, manifest, files, ...rest } = {}) {
  const real = unzip(uploads[which].zip);
  const all = {
    ...real,
    'conform-leg.json': JSON.stringify({ ...JSON.parse(real['conform-leg.json']), run: String(run), ...leg }),
    'manifest.json': JSON.stringify({ ...JSON.parse(real['manifest.json']), ...manifest }),
    ...files,
  };
  const zip = zipSync(Object.fromEntries(Object.entries(all).map(([name, text]) => [name, strToU8(text)])));
  return { name: uploads[which].name, zip, ...rest };
}

/** A real shard's upload as if another matrix entry had made it. */
function ofEntry(which, run, matrix) {
  const leg = { ...JSON.parse(unzip(uploads[which].zip)['conform-leg.json']), matrix, id: JSON.stringify(matrix) };
  return artifact(which, run, { leg: { matrix, id: leg.id }, name: defaultName(nameWords(leg)) });
}

const push = (id, names = ['whole'], rest = {}) => ({
  id,
  artifacts: names.map((name) => artifact(name, id)),
  ...rest,
});
const pushOf = (id, changes) => ({ id, artifacts: [artifact('whole', id, changes)] });
/** The results of main, had it failed these cases. */
const failing = (ids) =>
  JSON.parse(unzip(uploads.whole.zip)['manifest.json']).results.map((each) =>
    ids.includes(each.id) ? { ...each, status: 'failed', ok: false, reason: 'mismatch' } : each,
  );
const GATED = { ...AS_MAIN, 'baseline-branch': 'main', token: TOKEN, 'fail-on': 'regression' };

async function pullRequest(runs, inputs = {}, { root = letters(), api: behaviour, ...options } = {}) {
  const api = await startRestService(runs, behaviour);
  const ended = await step(root, { ...GATED, ...inputs }, { ...options, env: { ...api.environment, ...options.env } });
  const manifest = ended.outputs.manifest && JSON.parse(read(ended.outputs.manifest));
  return { ...ended, api, manifest, from: manifest?.baseline_branch.runs, faults: messages(ended.errors) };
}

describe.concurrent('the baseline is of the commit that the tested one is built on', () => {
  // Main mends `a` in c13. Every pull request here branched off at c10, and its event still names that as the base.
  const main = () => [push(13, ['fixed']), push(12), push(11), push(10)];
  const MAIN_LINE = { c13: ['c12'], c12: ['c11'], c11: ['c10'], c10: [] };
  const merged = (base, head = 'head') => ({ tested: [base, head], [head]: ['c10'], ...MAIN_LINE });

  test('so a pull request is not blamed for what main has mended since', async () => {
    const options = { event: pullRequestEvent(), api: { history: merged('c12') } };
    const { code, manifest, log, summary, api } = await pullRequest(main(), {}, options);
    expect([code, manifest.baseline_branch]).toEqual([0, { name: 'main', runs: ['12'], commits: ['c12'] }]);
    for (const text of [log, summary]) expect(text).toContain('The baseline is commit c12');
    expect(api.requests.filter(({ host }) => host === 'api')).toHaveLength(6);
  });

  test('nor excused for what main has broken since', async () => {
    const options = { event: pullRequestEvent(), api: { history: merged('c11') } };
    const { code, manifest } = await pullRequest([push(12), push(11, ['fixed']), push(10)], {}, options);
    expect([code, manifest.changes.regressed]).toEqual([1, ['a']]);
  });

  test('which for a merge is its first parent, though its other holds more of main', async () => {
    const history = { tested: ['release', 'head'], head: ['c13'], release: ['c11'], ...MAIN_LINE };
    expect((await pullRequest(main(), {}, { event: pullRequestEvent(), api: { history } })).from).toEqual(['11']);
  });

  test('also when the head is checked out, even under pull_request_target', async () => {
    const root = letters();
    const commit = 'git init -q && git -c user.name=t -c user.email=t@localhost commit -q --allow-empty -m t';
    const head = execSync(`${commit} && git rev-parse HEAD`, { cwd: root, encoding: 'utf8' }).trim();
    const options = {
      root,
      event: pullRequestEvent({ name: 'pull_request_target', head }),
      api: { history: merged('c12', head) },
    };
    expect((await pullRequest(main(), {}, options)).from).toEqual(['10']);
  });

  test.for([
    [['merge_group', {}], '11'],
    [pullRequestEvent({ name: 'pull_request_target' }), '12'],
  ])('and is GITHUB_SHA itself only where that is the base: %j', async ([event, run]) => {
    const { from } = await pullRequest(main(), {}, { event, env: { GITHUB_SHA: 'c12' } });
    expect(from).toEqual([run]);
  });

  test('or of its nearest ancestor with results, however many pages back, and reads no further', async () => {
    const runs = [{ id: 16 }, { id: 15 }, { id: 14 }, { id: 13 }, { id: 12 }, push(11), push(10), { id: 9 }];
    const history = { tested: ['c12'], c12: ['unrun'], unrun: ['c11'], c11: ['c10'], c10: ['c9'], c9: [] };
    const { from, api } = await pullRequest(runs, {}, { api: { history, pageSize: 2 } });
    const count = (list) => api.requests.filter(({ path }) => path === list).length;
    expect([from, count('commits'), count('workflows/7/runs')]).toEqual([['11'], 2, 3]);
  });

  test('and never of a push that is no ancestor', async () => {
    const { code, from, notices } = await pullRequest(main(), {}, { api: { history: { tested: ['c9'], c9: [] } } });
    expect([code, from, messages(notices)]).toEqual([
      1,
      [],
      expect.stringContaining('300 commits that this one is built on, none'),
    ]);
  });
});

describe.concurrent('baseline-branch takes', () => {
  test("the latest attempt of the parent's run, even one that failed", async () => {
    const { code, from, manifest } = await pullRequest([
      push(11, ['fixed', 'whole'], { conclusion: 'failure' }),
      push(10),
    ]);
    expect([code, from, manifest.changes.regressed]).toEqual([1, ['11'], ['a']]);
  });

  test('no run of a fork, another workflow, branch or event, none that has not ended well, and not itself', async () => {
    const unfit = [
      { head_repository: { id: 2 } },
      { head_repository: null },
      { workflow_id: 8 },
      { head_branch: 'next' },
      { event: 'pull_request' },
      { conclusion: 'cancelled' },
      { status: 'in_progress', conclusion: null },
    ].map((fields, index) => push(50 - index, ['whole'], fields));
    const { code, from } = await pullRequest(
      [push(CURRENT_RUN), ...unfit, push(10, ['fixed'])],
      {},
      { api: { unfiltered: true, pageSize: 2 } },
    );
    expect([code, from]).toEqual([1, ['10']]);
  });

  test('no results of another leg, suite or run, and none that are incomplete or damaged', async () => {
    const suite = { name: 'other', version: null, digest: '' };
    const unfit = [
      { leg: { job: 'other' } },
      { leg: { step: 'other' } },
      { leg: { os: 'macOS' } },
      { leg: { matrix: { v: '1' } } },
      { leg: { label: 'tool-2' } },
      { leg: { run: '3' } },
      { leg: { ref: 'refs/tags/main' } },
      { manifest: { suite } },
      { manifest: { complete: false } },
      { files: { 'manifest.json': '{' } },
      { files: { 'conform-leg.json': ' '.repeat(2 ** 21) } },
      { zip: Buffer.from('no zip') },
      { size: 2 ** 32 },
    ].map((changes, index) => pushOf(50 - index, changes));
    // A search opens five runs.
    const searches = await Promise.all(
      [0, 4, 8, 12].map((at) => pullRequest([...unfit.slice(at, at + 4), push(10, ['fixed'])])),
    );
    for (const { code, from } of searches) expect([code, from]).toEqual([1, ['10']]);
    expect(searches.map(({ log }) => log).join()).toMatch(/is incomplete[\s\S]*is over 1 MiB[\s\S]*is too large/);
  });

  test("all shards of its own matrix entry, and downloads no other entry's", async () => {
    const old = (run, part) => ofEntry(`new${part}`, run, { v: 'old', part });
    const runs = [
      { id: 11, artifacts: [artifact('new1', 11), old(11, '2')] },
      { id: 10, artifacts: [old(10, '1'), artifact('new1', 10), old(10, '2'), artifact('new2', 10)] },
    ];
    // The added case moves `a` to the second shard.
    const [inputs, options] = shard('new', 2);
    const { code, from, manifest, api } = await pullRequest(runs, inputs, {
      ...options,
      root: letters('0'),
      api: { pageSize: 3 },
    });
    expect([code, from, manifest.summary.failed, manifest.changes.added]).toEqual([0, ['10'], 1, []]);
    expect(api.downloads.sort()).toEqual([uploads.new1.name, uploads.new1.name, uploads.new2.name]);
  });

  test('shards that the matrix names with words', async () => {
    const runs = [
      { id: 10, artifacts: [ofEntry('new1', 10, { half: 'first' }), ofEntry('new2', 10, { half: 'second' })] },
    ];
    const { code, from } = await pullRequest(runs, { shard: '1/2' }, { matrix: { half: 'first' } });
    expect([code, from]).toEqual([0, ['10']]);
  });

  test('results under a name of their own, of an earlier version, and unpacks nothing else', async () => {
    const files = { '../../escaped': 'x' };
    const { code, temp } = await pullRequest([pushOf(10, { name: 'mine', leg: { label: 'tool@1.0' }, files })], {
      name: 'tool@1.1',
    });
    expect(code).toBe(0);
    expect(readdirSync(temp, { recursive: true }).filter((path) => /escaped|zip/.test(path))).toEqual([]);
  });

  test('the call of a reusable workflow that selected the same cases', async () => {
    const selection = { patterns: ['*'], exclude: [], tiers: [], tags: [], cases: 4 };
    const artifacts = [artifact('whole', 10), artifact('fixed', 10, { leg: { attempt: 1 }, manifest: { selection } })];
    const { manifest } = await pullRequest([{ id: 10, artifacts }], { select: '*' });
    expect(manifest.changes.regressed).toEqual(['a']);
  });

  test('what version 1.0 uploaded', async () => {
    const stored = join(ROOT, 'test/stored/format-1/artifacts');
    const artifacts = readdirSync(stored).map((file) => ({
      name: file.replace('.zip', ''),
      zip: readFileSync(join(stored, file)),
    }));
    const { code, from } = await pullRequest([{ id: 10, artifacts }], { shard: '1/2' }, { matrix: { part: 1 } });
    expect([code, from]).toEqual([0, ['10']]);
  });
});

describe.concurrent('with no baseline there is a notice, and every failure counts', () => {
  test.for([
    ['has a finished run', () => []],
    ['run 11 have expired', () => [pushOf(11, { expired: true }), push(10)]],
    ['run 12 have expired', () => [pushOf(12, { gone: true }), push(10)]],
    ['no case of this suite passed', () => [pushOf(10, { manifest: { results: failing('abcd') } })]],
    [
      'set the input "name"',
      () => [{ id: 10, artifacts: [{}, { leg: { id: 'twin' } }].map((changes) => artifact('whole', 10, changes)) }],
    ],
  ])('%s', async ([why, runs]) => {
    const { code, from, notices } = await pullRequest(runs());
    expect([code, from, messages(notices)]).toEqual([1, [], expect.stringContaining(why)]);
  });

  test.for([
    [40, 8],
    [2, 7],
  ])('and with %i earlier runs, the search costs %i requests', async ([count, requests]) => {
    const artifacts = Array.from({ length: 32 }, (_, at) => ({ name: `coverage-${at}`, zip: Buffer.from('other') }));
    const runs = Array.from({ length: count }, (_, at) => ({ id: 2000 - at, artifacts }));
    const line = ['tested', ...Array.from({ length: 2000 }, (_, at) => `c${2000 - at}`)];
    const history = Object.fromEntries(line.map((sha, at) => [sha, line.slice(at + 1, at + 2)]));
    const { code, notices, api } = await pullRequest(runs, {}, { api: { history } });
    expect([code, messages(notices), api.requests.length]).toEqual([1, expect.stringContaining('searched)'), requests]);
  });
});

test('a merge keeps the verdict of each shard, whichever of them had a baseline', async () => {
  // The first shard holds `a`, which fails on main too, and the second `b`.
  const shardOf = async (part, run) => {
    const inputs = { implementation: 'sed s/[ab]/x/', shard: `${part}/2` };
    return (await pullRequest(run ? [run] : [], inputs)).manifest;
  };
  const [excusedA, aloneA, excusedB, regressedB, aloneB] = await Promise.all([
    shardOf(1, push(10)),
    shardOf(1),
    shardOf(2, pushOf(11, { manifest: { results: failing('ab') } })),
    shardOf(2, push(10)),
    shardOf(2),
  ]);
  const passing = (shard) => ({
    ...shard,
    results: shard.results.map((each) => ({ ...each, status: 'passed', ok: true })),
  });
  const merges = [
    [excusedA, excusedB, true],
    [excusedA, passing(aloneB), true],
    [passing(aloneA), passing(aloneB), true],
    [aloneA, excusedB, false],
    [excusedA, aloneB, false],
    [passing(aloneA), regressedB, false],
  ];
  expect(merges.map(([first, second]) => passes(mergeShards([first, second])))).toEqual(merges.map((each) => each[2]));
});

describe.concurrent('the token', () => {
  test('goes to the API and nowhere else', async () => {
    const [root, service] = [letters(), await startResultsService()];
    const inputs = {
      setup: `env > seen; echo GITHUB_API_URL=${service.environment(1).ACTIONS_RESULTS_URL} >> "$GITHUB_ENV"`,
      implementation: 'sh -c "env >> seen; sed s/a/x/"',
    };
    const ended = await pullRequest([{ id: 11 }, push(10)], inputs, { root, service, api: { pageSize: 1 } });
    const elsewhere = ended.api.requests.filter(({ host }) => host !== 'api');
    expect([ended.code, elsewhere.length]).toEqual([0, 1]);
    const seen = [elsewhere, ended.log, ended.summary, read(root, 'seen'), unzip(service.artifacts[0].zip)];
    expect(JSON.stringify(seen)).not.toContain(TOKEN);
  });

  test("goes through the runner's proxy, and to no other port of the API's host", async () => {
    const { code, api } = await pullRequest([push(10)], {}, { api: { proxied: true } });
    const withToken = api.requests.filter(({ text }) => text.includes(TOKEN)).map(({ host }) => host);
    expect([code, api.downloads.length, [...new Set(withToken)]]).toEqual([0, 1, ['api']]);
  });

  const refusing = (status, only = '') => ({
    trouble: (path) => (path.endsWith(only) ? [status, { message: `no ${TOKEN}` }] : undefined),
  });
  test.for([
    ['missing', { token: '' }],
    ['wrong', { token: 'wrong' }],
    ['of two lines', { token: 'one\ntwo' }],
    ['blind to the repository', {}, refusing(404)],
    ['refused only a download', {}, refusing(403, '/zip')],
  ])('is a set-up error that shows the lines to add, if %s', async ([, inputs, api]) => {
    const { code, faults, log } = await pullRequest([push(10)], { ...inputs, 'fail-on': 'never' }, { api });
    expect([code, faults]).toEqual([1, expect.stringMatching(/token: \$\{\{ github\.token }}[\s\S]*actions: read/)]);
    expect(log).not.toContain(TOKEN);
  });

  test('may be given with an empty baseline-branch, which may not be given with baseline', async () => {
    expect((await step(letters(), { implementation: 'cat', token: TOKEN })).code).toBe(0);
    expect((await pullRequest([], { baseline: 'manifest.json' })).faults).toContain('contradict each other');
  });
});

describe.concurrent('trouble at GitHub', () => {
  test('is tried again', async () => {
    const firstTries = {
      [`runs/${CURRENT_RUN}`]: [[403, {}, { 'retry-after': '1' }]],
      'workflows/7/runs': ['reset'],
      'runs/10/artifacts': [[502, '']],
      '/store/0': [[403, ''], 'damaged'],
    };
    const { code, from } = await pullRequest(
      [push(10)],
      {},
      { api: { trouble: (path, nth) => firstTries[path]?.[nth] } },
    );
    expect([code, from]).toEqual([0, ['10']]);
  });

  const inAnHour = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600) };
  test.for([
    [[403, {}, inAnHour], /rate limit.*again in \d+ minutes/, 1],
    [[503, ''], /answered 503; run the job again later/, 5],
  ])('that lasts fails the step, and does not blame the token: %j', async ([answer, message, tries]) => {
    const { code, faults, api } = await pullRequest([], { implementation: 'cat' }, { api: { trouble: () => answer } });
    expect([code, faults, api.requests.length]).toEqual([1, expect.stringMatching(message), tries]);
    expect(faults).not.toContain('token');
  });

  test('does not hold up a step that is cancelled', async () => {
    const api = await startRestService([push(10)], {
      trouble: (path) => (path === '/store/0' ? 'silence' : undefined),
    });
    const { child, ended } = startStep(letters(), GATED, { env: api.environment });
    await vi.waitUntil(() => api.requests.some(({ host }) => host === 'store'), { timeout: 50_000 });
    child.kill('SIGINT');
    const { code, errors, log } = await ended;
    expect([code, messages(errors)]).toEqual([1, expect.stringContaining('cancelled')]);
    expect(log).not.toContain('tried again');
  });
});
