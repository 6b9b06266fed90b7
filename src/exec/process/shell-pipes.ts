import { spawn } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';

// The fourth field after a process's name, in its `stat` file, is its session, and the third its group.
const KILL_SESSION = `for file in /proc/[0-9]*/stat; do
  read -r stat < $file && set -- \${stat##*) } && [ "$4" = $leader ] && kill -9 -$3
done`;
// Node can make only sockets, which a program cannot reopen as /dev/stdin or /dev/stdout. So a shell makes three pipes
// and we open their ends through /proc. The shell stays, to kill the process's session should conform be killed.
const HOLD = `exec 6<&0 <&5; echo $$; read leader && { read _ || { kill -9 -$leader; ${KILL_SESSION}; }; }`;
const SCRIPT = `exec 5<&0; : | { exec 3<&0; : | { exec 4<&0; : | /bin/sh -c '${HOLD}'; }; }`;

export interface Pipes {
  /** The process's ends of stdin, stdout and stderr. */
  theirs: number[];
  ours: [Socket, Socket, Socket];
  /** Call once the process has started, or failed to. */
  handedTo(pid: number | undefined): void;
  release(): void;
}

/** Real pipes for one process. Undefined where there is no /proc or no shell. */
export async function shellPipes(): Promise<Pipes | undefined> {
  if (process.platform !== 'linux') return undefined;
  const shell = spawn('/bin/sh', ['-c', SCRIPT], { env: {}, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
  shell.stdin?.on('error', () => {});
  const holder = await new Promise<number>((resolve) => {
    shell.on('error', () => resolve(0)).on('close', () => resolve(0));
    shell.stdout?.on('data', (line) => resolve(Number(String(line))));
  });
  const opened: number[] = [];
  const open = (descriptor: number, flags: number): number => {
    opened.push(openSync(`/proc/${holder}/fd/${descriptor}`, flags));
    return opened.at(-1) as number;
  };
  try {
    const { O_RDONLY, O_WRONLY } = constants;
    const theirs = [open(6, O_RDONLY), open(3, O_WRONLY), open(4, O_WRONLY)];
    const [input, output, errors] = [open(6, O_WRONLY), open(3, O_RDONLY), open(4, O_RDONLY)];
    const reader = (fd: number): Socket => new Socket({ fd, writable: false });
    return {
      theirs,
      ours: [new Socket({ fd: input, readable: false }), reader(output), reader(errors)],
      handedTo(pid): void {
        for (const descriptor of theirs) closeSync(descriptor);
        if (pid) shell.stdin.write(`${pid}\n`);
        else shell.stdin.end();
      },
      release: () => void shell.stdin.end('\n'),
    };
  } catch {
    for (const descriptor of opened) closeSync(descriptor);
    shell.stdin?.end();
    return undefined;
  }
}
