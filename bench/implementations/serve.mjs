import { readFileSync } from 'node:fs';

/** Makes a function from arguments and stdin to stdout into an implementation that also speaks `batch`. */
export function serve(respond) {
  const args = process.argv.slice(2);
  if (args[0] !== 'batch') return void process.stdout.write(respond(args, readFileSync(0, 'utf8')));
  const answer = (line) => {
    const { id, args, stdin } = JSON.parse(line);
    return `${JSON.stringify({ id, exit_code: 0, stdout: respond(args, stdin), stderr: '' })}\n`;
  };
  let unfinished = '';
  process.stdin.setEncoding('utf8').on('data', (chunk) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    process.stdout.write(lines.map(answer).join(''));
  });
}
