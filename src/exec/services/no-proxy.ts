import { type Environment, layered } from '../environment.ts';
import { LOOPBACK } from './service.ts';

/** Programs differ in which of the two they read. */
export const NO_PROXY_NAMES = ['no_proxy', 'NO_PROXY'];

/** The same variables, but with loopback among the hosts that no proxy is asked for. */
export function withoutProxyForLoopback(env: Environment): Environment {
  const listFor = (name: string): string => {
    const hosts = env[name] || env.no_proxy || env.NO_PROXY;
    // A star means every host only when it stands alone.
    return hosts === '*' ? hosts : [hosts, LOOPBACK].filter(Boolean).join(',');
  };
  return layered(env, Object.fromEntries(NO_PROXY_NAMES.map((name) => [name, listFor(name)])));
}
