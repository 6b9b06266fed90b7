import { join } from 'node:path';
import * as z from 'zod/mini';
import { collecting, type Fault, type Place, SetupError } from '../../base/errors.ts';
import { once } from '../../base/memo.ts';
import { isFile, pathWithin, shownPath } from '../../base/paths.ts';
import { readBytes } from '../../base/read-file.ts';
import { quoted } from '../../base/text/visible.ts';
import { writeWhole } from '../../base/write-file.ts';
import { sha256 } from '../../json/digest.ts';
import { child, stepsOf } from '../../json/pointer.ts';
import { stringifyJson } from '../../json/stringify.ts';
import { type JsonObject, objectOf } from '../../json/value.ts';
import { below, readAuthored } from '../formats/document.ts';
import { validate } from '../formats/validate.ts';
import type { Suite } from '../model.ts';
import { commandPins, filePins, inputFiles, linkPins, modePins, type Pins } from './pins.ts';

interface PinKind {
  /** Undefined where this system cannot tell. */
  current(suite: Suite): Pins | undefined;
  change(before: string | undefined, now: string | undefined, name: string): string;
  /** Where to show a change. Default: the file that the pin is named for. */
  place?(suite: Suite): Place;
  /** Not written when it has no pins, so that the releases which lack the kind can read the lock. */
  sparse?: true;
}

/**
 * The sections of a format 2 lock besides `files`. One that a lock lacks is not compared, so a kind can be added here
 * without a new format.
 */
const PIN_KINDS: Record<string, PinKind> = {
  links: {
    current: linkPins,
    change: (before, now) =>
      now === undefined ? `is no longer a link to ${quoted(before as string)}` : `has become a link to ${quoted(now)}`,
  },
  modes: {
    current: modePins,
    change: (_, now) => (now === undefined ? 'is no longer executable' : 'has become executable'),
  },
  commands: {
    current: commandPins,
    change: (before, now, name) => {
      const change = before === undefined ? 'was added' : now === undefined ? 'is no longer used' : 'gives other cases';
      return `the command ${quoted(name)} ${change}`;
    },
    place: ({ settings }) => settings.locate(['generate']),
    sparse: true,
  },
};

const NEWER = 'this lock is from a newer conform; upgrade, or run "conform lock" again';
const RESTORE = 'restore or rebuild the suite, or accept this with "conform lock"';

const pinsSchema = z.record(z.string(), z.string());
const lockSchema = z.object({ format: z.literal([1, 2], NEWER), files: pinsSchema });

interface Lock {
  format: 1 | 2;
  files: Pins;
  sections: Map<PinKind, Pins>;
}

export function lockFile({ root }: Suite): string {
  return join(root, 'conform.lock');
}

function sorted(pins: Pins): JsonObject {
  return objectOf([...pins].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Gives the number of files pinned. */
export function writeLock(suite: Suite): number {
  const files = filePins(suite, 2);
  const lock: JsonObject = { format: 2, files: sorted(files) };
  for (const [name, kind] of Object.entries(PIN_KINDS)) {
    const pins = kind.current(suite);
    if (pins && (pins.size > 0 || !kind.sparse)) lock[name] = sorted(pins);
  }
  writeWhole(lockFile(suite), `${stringifyJson(lock, { pretty: true })}\n`);
  return files.size;
}

async function readLock(suite: Suite): Promise<Lock | undefined> {
  if (!isFile(lockFile(suite))) return undefined;
  const document = await readAuthored(lockFile(suite));
  const { format, files } = validate(lockSchema, document);
  const sections: Lock['sections'] = new Map();
  for (const name of format === 1 ? [] : stepsOf(document.value)) {
    if (name === 'format' || name === 'files') continue;
    const section = { value: child(document.value, name) ?? null, locate: below(document.locate, name) };
    // To pass over pins of an unknown kind would accept a suite that its lock refuses.
    if (!Object.hasOwn(PIN_KINDS, name)) throw new SetupError(`${quoted(name)} is unknown; ${NEWER}`, section.locate());
    sections.set(PIN_KINDS[name] as PinKind, new Map(Object.entries(validate(pinsSchema, section))));
  }
  return { format, files: new Map(Object.entries(files)), sections };
}

function differences(locked: Pins, current: Pins): [name: string, before?: string, now?: string][] {
  return [...new Set([...locked.keys(), ...current.keys()])]
    .filter((name) => locked.get(name) !== current.get(name))
    .map((name) => [name, locked.get(name), current.get(name)]);
}

/** Whether the file has this hash once all its lines end in LF, or all in CRLF. */
function matchesButForLineEnds(path: string, hash: string): boolean {
  const text = readBytes(path).toString('latin1');
  return ['\n', '\r\n'].some((end) => sha256(Buffer.from(text.replace(/\r?\n/g, end), 'latin1')) === hash);
}

function changeFault(path: string, change: string, step: string = RESTORE): Fault {
  return { message: `${change} since conform.lock was written; ${step}`, place: { file: shownPath(path) } };
}

function fileFaults(suite: Suite, locked: Pins, current: Pins): Fault[] {
  const inputs = once(() => inputFiles(suite));
  // With `--cases`, a case file may lie outside the suite.
  const authored = once(() => new Map([...suite.authored].map((path) => [suite.files.nameOf(path), path])));
  return differences(locked, current).flatMap(([name, before, now]) => {
    const path = authored().get(name) ?? join(suite.root, name);
    if (before === undefined) return changeFault(path, 'was added');
    if (now === undefined) {
      if (pathWithin(suite.root, path) === undefined || !isFile(path)) return changeFault(path, 'is missing');
      // A case with a fault was not loaded, and may still use this file.
      return suite.faults.length ? [] : changeFault(path, 'is no longer used');
    }
    if (!isFile(path) || !matchesButForLineEnds(path, before)) return changeFault(path, 'was changed');
    if (suite.authored.has(path) && !inputs().has(path)) return [];
    const step = 'only its line ends differ, so mark it -text in .gitattributes and check it out again';
    return changeFault(path, 'was changed', `${step}, or accept this with "conform lock"`);
  });
}

/** How the suite differs from its lock, if it has one. */
export async function lockFaults(suite: Suite): Promise<Fault[]> {
  const lock = await readLock(suite);
  if (!lock) return [];
  const faults = fileFaults(suite, lock.files, filePins(suite, lock.format));
  // The other pins of a file that came or went would say the same again, and a faulty case's fixture is not known.
  if (faults.length || suite.faults.length) return faults;
  return [...lock.sections].flatMap(([kind, locked]) =>
    differences(locked, kind.current(suite) ?? locked).map(([name, before, now]) => {
      const fault = changeFault(join(suite.root, name), kind.change(before, now, name));
      return { ...fault, place: kind.place?.(suite) ?? fault.place };
    }),
  );
}

/** Suggests renewing a format 1 lock. That a lock cannot be read is for `lockFaults` to say. */
export async function lockWarnings(suite: Suite): Promise<Fault[]> {
  const lock = await collecting([], () => readLock(suite));
  if (lock?.format !== 1) return [];
  const gaps = "a fixture's links and run bits, and some files that schemas refer to";
  const message = `this lock is in format 1, which does not pin ${gaps}; renew it with "conform lock"`;
  return [{ message, place: { file: shownPath(lockFile(suite)) } }];
}
