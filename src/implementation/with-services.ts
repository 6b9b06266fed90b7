import type { Observation } from '../judge/kind.ts';
import type { Connection } from './connection.ts';
import type { Host } from './probe.ts';

/** The same connection, but it throws a SuiteError unless the case's services were up both before it and after it. */
export function withServices({ services, secrets }: Host, connection: Connection): Connection {
  if (services.urls.size === 0) return connection;
  const waiting = new Set<Promise<void>>();
  return {
    concurrency: connection.concurrency,
    async invoke(invocation, onTurn): Promise<Observation> {
      const names = invocation.services;
      const started = services.start(names);
      waiting.add(started);
      await started;
      waiting.delete(started);
      services.refuseOutage(names, secrets.hideBytes);
      const observation = await connection.invoke(invocation, onTurn);
      await services.check(names);
      services.refuseOutage(names, secrets.hideBytes);
      return observation;
    },
    async close(): Promise<void> {
      // The cases that wait for a service have yet to be passed on.
      await Promise.allSettled(waiting);
      await connection.close();
    },
  };
}
