import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../base/errors.ts';
import { bytesOfText, textOfBytes } from '../base/text/byte-text.ts';
import { LineBuffer } from '../exec/lines.ts';
import { describeOwnEnding, notStarted } from '../exec/process/endings.ts';
import type { Ending, Launch, ProcessResult } from '../exec/process/process.ts';
import { messageOn, readAnswer, requestLine } from '../exec/worker/protocol.ts';
import { type Call, type Callee, callAlone, workerSession } from '../exec/worker/worker.ts';
import type { Observation } from '../judge/kind.ts';
import { hostLaunch, launchIn } from './function.ts';
import type { Invocation } from './implementation.ts';

// Runs one case for `conform debug`: in conform's own session, with no timeout, and with its output shown as it comes.

/** Without `stdin`, the process gets conform's own. With `showsOnly`, it gets conform's stdout too. */
function runOnTerminal(launch: Launch, stdin?: Buffer, showsOnly = false): Promise<ProcessResult> {
  const { argv, cwd, env } = launch;
  const child = spawn(argv[0] as string, argv.slice(1), {
    cwd,
    env,
    stdio: [stdin ? 'pipe' : 'inherit', showsOnly ? 'inherit' : 'pipe', 'pipe'],
  });
  const [stdout, stderr] = [new LineBuffer(), new LineBuffer()];
  child.stdin?.on('error', () => {}).end(stdin);
  child.stdout?.on('data', (chunk) => stdout.push(chunk)).pipe(process.stdout);
  child.stderr?.on('data', (chunk) => stderr.push(chunk)).pipe(process.stderr);
  return new Promise((resolve) => {
    const end = (ending: Ending): void =>
      resolve({ ending, stdout: stdout.takeAll(), stderr: stderr.takeAll(), durationMs: 0 });
    child.on('error', (error) => end(notStarted(launch, errorCode(error))));
    child.on('close', (code, signal) =>
      end(signal ? { type: 'signal', signal } : { type: 'exit', code: code as number }),
    );
  });
}

/** The worker's messages go through two files, which leaves its stdin and stdout to a debugger. */
async function askOnTerminal(
  { launch, prepared, implementation }: Invocation,
  call: Call,
  inputs: Buffer[],
): Promise<Callee> {
  const streams = mkdtempSync(join(tmpdir(), 'conform-debug-'));
  try {
    writeFileSync(
      join(streams, 'requests'),
      inputs.map((stdin, at) => requestLine(at + 1, { ...call, stdin })).join(''),
    );
    writeFileSync(join(streams, 'answers'), '');
    const env = { ...launch.env, CONFORM_STREAMS: streams };
    const ended = await runOnTerminal(
      launchIn(prepared.folder?.cwd, implementation, hostLaunch(launch, launch.argv, env)),
      undefined,
      true,
    );
    const lines = readFileSync(join(streams, 'answers'), 'utf8').split('\n');
    const answers = lines.map((line) => messageOn(Buffer.from(line))).filter((message) => message?.id);
    const isClean = ended.ending.type === 'exit' && ended.ending.code === 0 && answers.length === inputs.length;
    const ending: Ending =
      ended.ending.type === 'exit' ? { type: 'crash', problem: describeOwnEnding(ended.ending) } : ended.ending;
    const failure = isClean ? undefined : { ...ended, ending };
    let id = 0;
    const next = (): ProcessResult => {
      const answer = answers[id++];
      return answer ? readAnswer(answer, id, id === 1 ? ended.stderr : undefined) : (failure as ProcessResult);
    };
    return { call: async () => next(), end: async () => failure };
  } finally {
    rmSync(streams, { recursive: true, force: true });
  }
}

export async function invokeOnTerminal(invocation: Invocation, call: Call): Promise<Observation> {
  const { implementation, launch, prepared, talk } = invocation;
  const input = talk?.input(prepared) ?? prepared.stdin;
  if (!implementation.isFunction) {
    const ended = await runOnTerminal(
      launch,
      input.length > 0 || prepared.testCase.stdin !== undefined ? input : undefined,
    );
    const stdout = new LineBuffer();
    stdout.push(ended.stdout);
    // A dialogue has had all its requests at once, and its replies are now read from the output.
    const finish = async (): Promise<ProcessResult> => ({ ...ended, stdout: stdout.takeAll() });
    const session = { write: () => {}, readLine: async () => stdout.takeLine(), finish, stop: finish };
    return talk ? talk.hold(prepared, async () => session) : ended;
  }
  const inputs = talk
    ? textOfBytes(input)
        .split(/(?<=\n)/)
        .map(bytesOfText)
    : [input];
  const worker = await askOnTerminal(invocation, call, inputs);
  return talk
    ? talk.hold(prepared, async () => workerSession(worker, call, launch.maxOutput))
    : callAlone(worker, call);
}
