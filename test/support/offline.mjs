import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A preset fetches its corpus unasked, and no test may reach a network or the user's own cache. */
export default function setup() {
  const cache = realpathSync(mkdtempSync(join(tmpdir(), 'test-cache-')));
  Object.assign(process.env, { GIT_ALLOW_PROTOCOL: 'file', CONFORM_CACHE: cache });
  // Nor may the caller's choice of colours change what the tests read.
  delete process.env.NO_COLOR;
  delete process.env.FORCE_COLOR;
  return () => rmSync(cache, { recursive: true, force: true });
}
