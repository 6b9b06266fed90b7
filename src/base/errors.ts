import { withoutPasswords } from './text/passwords.ts';

/** A spot in a file. `file` is as the user should see it: see `shownPath`. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** Something wrong with what the user gave us. The message says what, and what to do next. */
export interface Fault {
  message: string;
  place?: Place;
}

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

export function formatFault({ message, place }: Fault): string {
  return place ? `${formatPlace(place)}  ${message}` : message;
}

/** This ends the command, with no stack trace. A URL may be typed in the place of any value, so none keeps its password. */
export class SetupError extends Error {
  override name = 'SetupError';
  readonly faults: Fault[];
  exitCode = 2;

  constructor(problem: string | Fault[], place?: Place) {
    const faults = (typeof problem === 'string' ? [{ message: problem, place }] : problem).map((fault) => ({
      ...fault,
      message: withoutPasswords(fault.message),
      ...(fault.place && { place: { ...fault.place, file: withoutPasswords(fault.place.file) } }),
    }));
    super(faults.map(formatFault).join('\n'));
    this.faults = faults;
  }
}

/** The suite is at fault, but only one case suffers: it fails with the reason `suite-error`. */
export class SuiteError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Returns the words of any thrown value. A system error loses its code, its call and its path. */
export function messageOf(error: unknown): string {
  const message = String((error as Error | undefined)?.message ?? error);
  return /^E[A-Z0-9]+: (.*?), \w+/.exec(message)?.[1] ?? message;
}

/** Runs one step of many, so that a user learns of every fault at once. Returns undefined if the step failed. */
export async function collecting<T>(faults: Fault[], step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    for (const fault of error.faults) faults.push(fault);
    return undefined;
  }
}

/** Returns undefined if the step throws, for a caller to whom the cause makes no difference. */
export function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export function succeeds(step: () => void): boolean {
  return attempt(() => [step()]) !== undefined;
}

/** Returns undefined if the step meets a fault of the suite, such as a missing file, which is reported elsewhere. */
export function unlessFaulty<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof SuiteError || error instanceof SetupError) return undefined;
    throw error;
  }
}
