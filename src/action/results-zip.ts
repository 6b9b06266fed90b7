import { readFileSync, rmSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { MIB } from '../base/limits.ts';
import { writeWhole } from '../base/write-file.ts';
import { readManifest } from '../manifest/read.ts';
import type { Manifest } from '../manifest/schema.ts';
import { LEG_FILE, type Leg, parseLeg } from './leg.ts';

export const LARGEST_ZIP = 512 * MIB;
const LARGEST_MANIFEST = 1024 * MIB;

/** Unpacks one entry into memory, and no more of it than it declares. No name in the zip ever becomes a path. */
function entryOf(zip: string, name: string, limit: number): Uint8Array | undefined {
  const filter = (entry: { name: string; size: number; originalSize: number }): boolean => {
    if (entry.name !== name) return false;
    if (Math.max(entry.size, entry.originalSize) > limit) throw new Error(`its ${name} is over ${limit / MIB} MiB`);
    return true;
  };
  return unzipSync(readFileSync(zip), { filter })[name];
}

export function legInZip(zip: string): Leg | undefined {
  const bytes = entryOf(zip, LEG_FILE, MIB);
  return bytes && parseLeg(new TextDecoder().decode(bytes));
}

export function manifestInZip(zip: string): Manifest {
  const file = `${zip}.manifest.json`;
  writeWhole(file, entryOf(zip, 'manifest.json', LARGEST_MANIFEST) ?? '');
  try {
    return readManifest(file);
  } finally {
    rmSync(file);
  }
}
