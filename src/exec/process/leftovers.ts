import { readdirSync, readFileSync } from 'node:fs';
import { attempt } from '../../base/errors.ts';

interface Process {
  pid: number;
  parent: number;
  session: number;
}

/** A negative id names a process group. */
export function killProcess(pid: number): void {
  // Usually it has ended already.
  attempt(() => process.kill(pid, 'SIGKILL'));
}

function processOf(pid: string): Process[] {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  // It may have ended since the folder was listed.
  if (stat === undefined) return [];
  // The program's name comes first, in brackets, and may hold anything.
  const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return [{ pid: Number(pid), parent: Number(parent), session: Number(session) }];
}

/** The processes of a session, and their descendants in other sessions. */
function familyOf(session: number): number[] {
  // If there is no /proc, or no descriptor to spare, the process group can still be killed.
  const names = attempt(() => readdirSync('/proc')) ?? [];
  const all = names.filter((name) => /^\d+$/.test(name)).flatMap(processOf);
  const family = new Set(all.filter((one) => one.session === session).map(({ pid }) => pid));
  for (const member of family) for (const { pid, parent } of all) if (parent === member) family.add(pid);
  return [...family];
}

/**
 * Kills what a process that led its own session has left, where no supervisor does: its group, and on Linux the rest of
 * its session. An orphan in a session of its own cannot be told from a stranger, and is spared.
 */
export function killLeftovers(leader: number): void {
  if (process.platform === 'linux') {
    const killed = new Set<number>();
    // A process may start another between our look and its death, so look until there is no new one.
    for (let round = 0; round < 100; round++) {
      const found = familyOf(leader).filter((pid) => !killed.has(pid));
      if (found.length === 0) break;
      for (const pid of found) {
        killProcess(pid);
        killed.add(pid);
      }
    }
  }
  killProcess(-leader);
}
