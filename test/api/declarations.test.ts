import { join } from 'node:path';
import { expect, test } from 'vitest';
import { declarations } from '../../scripts/declarations.mjs';
import { folder, ROOT, start } from '../support/conform.ts';

const AGREEMENT = `
import type * as source from ${JSON.stringify(join(ROOT, 'src/index.ts'))};
import type * as declared from './declared.js';

type Source = typeof source;
type Declared = typeof declared;
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Manifests<Api extends Declared> = Awaited<ReturnType<Api['run']>>;
type RunKeys<Api extends Declared> = keyof NonNullable<Parameters<Api['run']>[0]>;

export const keepsEveryPromise = (api: Source): Declared => api;
export const sameExports: Same<keyof Source, keyof Declared> = true;
export const sameOptions: Same<RunKeys<Source>, RunKeys<Declared>> = true;
export const sameManifest: Same<Manifests<Source>, Manifests<Declared>> = true;
`;

const USE = `
import { diff, merge, report, run } from './declared.js';

const manifest = await run({ tier: [1, '2'], tag: 'x', shard: '1/2', noBatch: true, onResult: ({ id }) => id.length });
const regressed: string[] = (await diff('old.json', await merge([manifest, 'other.json']))).regressed;
// @ts-expect-error
await run({ failOn: 'sometimes' });
// @ts-expect-error
await run({ verbose: true });
// @ts-expect-error
await report(manifest, {});
`;

async function typeCheck(main, config) {
  const cwd = folder({ 'declared.d.ts': await declarations(), 'main.mts': main, 'tsconfig.json': config });
  const { code, stdout } = await start([join(ROOT, 'node_modules/.bin/tsc'), '--noEmit'], { cwd }).done;
  expect([code, stdout]).toEqual([0, '']);
}

test('the declarations say what the source does', async () => {
  const compilerOptions = { rootDir: '/', typeRoots: [join(ROOT, 'node_modules/@types')] };
  await typeCheck(AGREEMENT, {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions,
    include: ['main.mts', join(ROOT, 'src')],
  });
});

test('the declarations need no other package, and refuse wrong options', async () => {
  await typeCheck(USE, { compilerOptions: { strict: true, types: [], module: 'preserve', target: 'es2022' } });
});
