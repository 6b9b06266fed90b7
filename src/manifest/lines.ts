import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { MIB } from '../base/limits.ts';

function* linesOf(path: string): Generator<string> {
  const descriptor = openSync(path, 'r');
  try {
    const [buffer, decoder] = [Buffer.alloc(MIB), new StringDecoder()];
    let open = '';
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      const lines = decoder.write(buffer.subarray(0, size)).split('\n');
      lines[0] = open + lines[0];
      open = lines.pop() as string;
      yield* lines;
    }
    yield open + decoder.end();
  } finally {
    closeSync(descriptor);
  }
}

/** Parses a manifest as conform lays it out, with a result a line. It may be longer than a string can be. */
export function parseManifestLines(path: string): { format?: unknown } {
  const frame: string[] = [];
  const results: unknown[] = [];
  let inResults = false;
  for (const line of linesOf(path)) {
    if (inResults && line.startsWith('    {')) results.push(JSON.parse(line.replace(/,\r?$/, '')));
    else {
      frame.push(line);
      inResults = line.startsWith('  "results": [');
    }
  }
  return { ...JSON.parse(frame.join('\n')), results };
}
