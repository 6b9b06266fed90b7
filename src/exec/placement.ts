import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  readFileSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { sep } from 'node:path';
import { systemPath } from '../base/byte-text.ts';
import type { Blueprint, FolderBlueprint } from './blueprint.ts';
import { look, namesIn, remove, sameBytes, targetOf, unlock } from './disk.ts';

export const DEV_FULL = '/dev/full';
/** Every file and folder gets this time, 2000-01-01, so that a case cannot tell when it was made or restored. */
const MADE_AT = 946_684_800;

/** A blueprint as it was put on disk. */
export interface Placed {
  blueprint: Blueprint;
  stats: Stats;
  children?: Map<string, Placed>;
  /** Found untouched since the last case ended, so that restoring need not look again. */
  checked?: boolean;
}

function sameIdentity(one: Stats, other: Stats): boolean {
  return one.ino === other.ino && one.mode === other.mode && one.uid === other.uid && one.gid === other.gid;
}

export function sameStats(one: Stats, other: Stats): boolean {
  return (
    one.ctimeMs === other.ctimeMs &&
    one.mtimeMs === other.mtimeMs &&
    one.size === other.size &&
    one.nlink === other.nlink &&
    sameIdentity(one, other)
  );
}

/**
 * Whether the file or link at `path`, which now has `stats`, holds what was placed there. No tool can set a ctime, but
 * the clock behind it is coarse: an unchanged one proves nothing unless it is older than `trustedBeforeMs`.
 */
export function holdsTheSame(path: string, stats: Stats, placed: Placed, trustedBeforeMs: number): boolean {
  const { blueprint } = placed;
  if (sameStats(stats, placed.stats) && stats.ctimeMs < trustedBeforeMs) return true;
  if (blueprint.type === 'full') return stats.isSymbolicLink() && targetOf(path) === DEV_FULL;
  if (blueprint.type === 'link') return stats.isSymbolicLink() && targetOf(path) === blueprint.target;
  if (blueprint.type === 'folder' || !stats.isFile() || stats.size !== placed.stats.size) return false;
  unlock(path, stats);
  return blueprint.type === 'copy'
    ? sameBytes(path, blueprint.source)
    : blueprint.bytes.equals(readFileSync(systemPath(path)));
}

function seal(path: string, mode: number): Stats {
  chmodSync(systemPath(path), mode);
  utimesSync(systemPath(path), MADE_AT, MADE_AT);
  return lstatSync(systemPath(path));
}

/** Fills a folder that is there and empty. */
export function fill(path: string, blueprint: FolderBlueprint): Placed {
  const children = new Map<string, Placed>();
  for (const [name, child] of blueprint.children) children.set(name, place(path + sep + name, child));
  return { blueprint, stats: seal(path, blueprint.mode), children };
}

/** Each call here fails if something is at `path` already, so nothing is ever written through a link. */
function place(path: string, blueprint: Blueprint): Placed {
  if (blueprint.type === 'folder') {
    mkdirSync(systemPath(path), 0o700);
    return fill(path, blueprint);
  }
  if (blueprint.type === 'full') {
    symlinkSync(DEV_FULL, systemPath(path));
    return { blueprint, stats: lstatSync(systemPath(path)) };
  }
  if (blueprint.type === 'link') {
    symlinkSync(systemPath(blueprint.target), systemPath(path), blueprint.toFolder ? 'dir' : 'file');
    lutimesSync(systemPath(path), MADE_AT, MADE_AT);
    return { blueprint, stats: lstatSync(systemPath(path)) };
  }
  if (blueprint.type === 'bytes') writeFileSync(systemPath(path), blueprint.bytes, { flag: 'wx' });
  else
    copyFileSync(systemPath(blueprint.source), systemPath(path), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  return { blueprint, stats: seal(path, blueprint.mode) };
}

/** A change of entries sets both times. A ctime that moved alone tells of something we cannot undo, such as an ACL. */
function onlyEntriesChanged(now: Stats, before: Stats): boolean {
  const sameAttributes = now.ctimeMs === before.ctimeMs || now.ctimeMs === now.mtimeMs;
  return sameIdentity(now, before) && now.blocks === before.blocks && sameAttributes;
}

/** Makes `path`, where `placed` was put before a tool ran, into `blueprint`, and copies only what it must. */
export function restore(path: string, blueprint: Blueprint, placed: Placed, trustedBeforeMs: number): Placed {
  if (placed.checked && blueprint === placed.blueprint) return { blueprint, stats: placed.stats };
  const stats = look(path);
  if (stats && blueprint.type === 'folder' && placed.children && onlyEntriesChanged(stats, placed.stats)) {
    const children = new Map<string, Placed>();
    for (const name of namesIn(path)) {
      if (blueprint.children.has(name) && placed.children.has(name)) continue;
      remove(path + sep + name);
      if (look(path + sep + name)) throw new Error('what the last case left cannot be removed');
    }
    for (const [name, child] of blueprint.children) {
      const [at, old] = [path + sep + name, placed.children.get(name)];
      children.set(name, old ? restore(at, child, old, trustedBeforeMs) : place(at, child));
    }
    return { blueprint, stats: seal(path, blueprint.mode), children };
  }
  const untouched = stats && blueprint === placed.blueprint && sameStats(stats, placed.stats);
  if (untouched && holdsTheSame(path, stats, placed, trustedBeforeMs)) return placed;
  remove(path);
  return place(path, blueprint);
}
