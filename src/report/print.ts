import { errorCode, messageOf, SetupError } from '../base/errors.ts';
import { chunked } from '../base/write-file.ts';

/** Stops quietly when the reader has closed the pipe, as `head` does. Any other error, such as a full disk, is thrown. */
export async function printTo(stdout: NodeJS.WritableStream, pieces: Iterable<string>): Promise<void> {
  for (const chunk of chunked(pieces)) {
    const error = await new Promise((settle) => stdout.write(chunk, settle));
    if (errorCode(error) === 'EPIPE') return;
    if (error) throw new SetupError(`stdout cannot be written: ${messageOf(error)}`);
  }
}
