import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where conform keeps what it can make again. It need not exist yet. */
export function cacheFolder(...steps: string[]): string {
  return resolve(process.env.CONFORM_CACHE || envPaths('conform', { suffix: '' }).cache, ...steps);
}
