import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { sep } from 'node:path';
import { canonical, parse, Refusal } from './canonical.mjs';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const print = (value) => console.log(canonical(value));

let wantsDetails = false;

const failure = (code, details) => ({ error: wantsDetails ? { code, details } : { code } });

function hello(request) {
  wantsDetails = request.details === true;
  return { result: { protocol: 1, root: process.cwd().replaceAll(sep, '/'), sdk: 'worker-js/1.0' } };
}

function run(request) {
  for (const field of ['input', 'output']) {
    if (typeof request[field] !== 'string') return failure('bad_request', { field });
  }
  if (!fs.existsSync(request.input)) return failure('not_found', { path: request.input });
  const text = canonical(parse(fs.readFileSync(request.input)));
  fs.writeFileSync(request.output, text);
  return { result: { sha256: sha256(text), size: Buffer.byteLength(text) } };
}

function answer(line) {
  let request;
  try {
    const frame = parse(line);
    if (typeof frame !== 'object' || frame === null || Array.isArray(frame)) throw new Refusal('not_an_object');
    request = { id: null, ...frame };
    if (request.op === 'hello') return { id: request.id, ...hello(request) };
    if (request.op === 'run') return { id: request.id, ...run(request) };
    return { id: request.id, ...failure('bad_request', { field: 'op' }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { id: request?.id ?? null, ...failure(request ? 'refused' : 'bad_frame', { reason: error.message }) };
  }
}

const commands = {
  canonical: () => process.stdout.write(canonical(parse(fs.readFileSync(0)))),
  identity: (type) => print({ identity: `${type}:${sha256(`${type}\0${canonical(parse(fs.readFileSync(0)))}`)}` }),
  seed: (digest) => print({ seed: Number(BigInt(`0x${digest.slice(0, 14)}`) >> 3n) }),
  lint() {
    const findings = [];
    try {
      canonical(parse(fs.readFileSync(0)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      findings.push({ rule: error.message });
    }
    fs.writeFileSync('report.json', canonical({ findings }));
  },
  // Not readline, which would hide bytes that are not UTF-8 and end a line at a carriage return.
  async serve() {
    let rest = '';
    for await (const chunk of process.stdin.setEncoding('latin1')) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop();
      for (const line of lines) print(answer(Buffer.from(line, 'latin1')));
    }
  },
};

try {
  await commands[process.argv[2]](...process.argv.slice(3));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  print({ refused: error.message });
  process.exitCode = 1;
}
