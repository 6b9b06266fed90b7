import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export const NOTHING = Buffer.alloc(0);

export function launchOf(argv, rest = {}) {
  return { argv, cwd: '/', env: { PATH: process.env.PATH }, timeoutMs: 20_000, maxOutput: 1 << 24, ...rest };
}

export function sh(script, rest = {}) {
  return launchOf(['sh', '-c', script], rest);
}

/** A zombie counts as gone: in a container nothing may ever reap it. */
export function isAlive(pid) {
  if (!existsSync('/proc/self')) return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
  try {
    return !/\) Z /.test(readFileSync(`/proc/${Number(pid)}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function blockThread(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
