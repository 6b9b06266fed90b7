import type { Child } from './process.ts';

/** Stands for a process that is yet to start, and passes each call on, in order, when it has. */
export function deferredChild(coming: Promise<Child | undefined>): Child {
  return {
    write: (bytes) => void coming.then((child) => child?.write(bytes)),
    closeStdin: () => void coming.then((child) => child?.closeStdin()),
    kill: () => void coming.then((child) => child?.kill()),
  };
}
